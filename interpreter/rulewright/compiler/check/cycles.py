"""Finds values that depend on themselves, through their bases or their modifiers."""

from rulewright.compiler.model.checked import Read, walk
from rulewright.compiler.model.symbols import Member, Model, Value
from rulewright.compiler.model.types import UNKNOWN
from rulewright.diagnostics import Related

# A member, and whether it is read without its modifiers.
_Key = tuple[Member, bool]
NO_RECURSION = (
    "a value cannot use itself, even with other arguments: "
    "go over a list with `sum` or `each`, or use a loop in an event"
)


def report_cycles(model: Model) -> None:
    done: set[_Key] = set()
    for kind in model.kinds:
        for member in kind.members.values():
            _search(model, Read(member.span, UNKNOWN, member, []), {}, done)


def _modifier_reads(member: Member) -> list[Read]:
    """A modifier's label is no part of the value, so it may read that value."""
    roots = [node for rule in member.modifiers for node in (*rule.tests, rule.total)]
    return [node for node in walk(roots) if isinstance(node, Read)]


def _search(model: Model, read: Read, path: dict[_Key, Read], done: set[_Key]) -> None:
    key = member, unmodified = read.member, read.unmodified
    if key in done:
        return
    if key in path:
        _report(model, [*[*path.values()][[*path].index(key) + 1 :], read])
        return
    path[key] = read
    base = model.index.reads(member) if isinstance(member, Value) else []
    for following in base if unmodified else base + _modifier_reads(member):
        _search(model, following, path, done)
    del path[key]
    done.add(key)


def _report(model: Model, cycle: list[Read]) -> None:
    if any(read.member.type is UNKNOWN for read in cycle):
        return
    # The latest pack's modifier is the likeliest to have closed the circle.
    packs = [model.prelude, *model.stack.packs]
    blamed = max(
        range(len(cycle)),
        key=lambda n: (
            packs.index(model.pack_of(cycle[n].span)),
            cycle[n] in _modifier_reads(cycle[n - 1].member),
        ),
    )
    cycle = cycle[blamed:] + cycle[:blamed]
    # `base` only breaks the circle at a value that goes on by way of a modifier.
    ways_out = [
        read
        for read, following in zip(cycle, [*cycle[1:], cycle[0]], strict=True)
        if following not in model.index.reads(read.member) or not isinstance(read.member, Value)
    ]
    hint = NO_RECURSION
    if ways_out:
        hint = f"write `base({ways_out[0].span.text})` to read it without its modifiers"
    names = " needs ".join(f"`{read.member.name}`" for read in (cycle[-1], *cycle))
    message = f"these values go round in a circle: {names}"
    related = [Related(read.span, f"`{read.member.name}` is read here") for read in cycle[1:]]
    model.report.error("value-cycle", message, cycle[0].span, hint, related)
