"""Orders the defaults that are worked out at creation, so that each follows those that it reads."""

from __future__ import annotations

from rulewright.compiler.codegen import rows
from rulewright.compiler.model.symbols import Field, Member, Model, Value
from rulewright.compiler.model.types import Kind
from rulewright.diagnostics import Related, Report
from rulewright.names import listed


def in_order(kind: Kind) -> list[Field]:
    """The fields with such a default. Where nothing decides, they stay as declared."""
    ordered, stuck = _sorted(kind, _computed(kind))
    return ordered + stuck


def warn(model: Model, report: Report) -> None:
    """Finds the defaults that no order can help."""
    for kind in model.kinds:
        if kind.is_entry or kind.members or kind.defaults:
            _find_circle(kind, report)
    player = model.kind("Player")
    for field in _computed(player):
        needs = _needs(player.default_of(field), surely=False)
        for shared in _computed(model.game):
            if shared in needs:
                message = f"the players are seated before `{shared.name}` is worked out"
                hint = f"make `{shared.name}` a `value`, or `set` this in a `setup` phase"
                report.warning("too-early", message, player.default_of(field).span, hint)


def _find_circle(kind: Kind, report: Report) -> None:
    # A circle of plain fields is broken by any card that gives one of them.
    fields = [x for x in _computed(kind) if kind.is_entry or x.word != "field"]
    stuck = _sorted(kind, fields)[1]
    if not stuck:
        return
    path = stuck[:1]
    while path.count(path[-1]) == 1:
        needs = _needs(kind.default_of(path[-1]), surely=True)
        path.append(next(x for x in stuck if x in needs))
    first, *others = (kind.default_of(x) for x in path[path.index(path[-1]) : -1])
    through = f", through {listed([f'`{x.name}`' for x in others])}" if others else ""
    report.warning(
        "too-early",
        f"the default of `{first.name}` needs itself{through}, and will find `none`",
        first.span,
        "start it from something else, such as a plain number",
        [Related(x.span, f"`{x.name}` is declared here") for x in others],
    )


def _computed(kind: Kind) -> list[Field]:
    filled = kind.card.all_values() if kind.card else {}
    bases = [(x, kind.default_of(x).base) for x in rows.stored_fields(kind) if x not in filled]
    return [field for field, base in bases if base is not None and base.constant is None]


def _sorted(kind: Kind, fields: list[Field]) -> tuple[list[Field], list[Field]]:
    """The fields that can be put in order, and those that wait on a circle."""
    # `x.level` may be another thing's, so it only counts while it leaves a way forward.
    maybe = {x: _needs(kind.default_of(x), surely=False) - {x} for x in fields if fields[1:]}
    surely = {x: _needs(kind.default_of(x), surely=True) for x in fields}
    ordered: list[Field] = []
    waiting = dict.fromkeys(fields)
    while ready := [x for x in waiting if waiting.keys().isdisjoint(surely[x])]:
        safe = [x for x in ready if waiting.keys().isdisjoint(maybe.get(x, ()))]
        for field in safe or ready[:1]:
            ordered.append(field)
            del waiting[field]
    return ordered, [*waiting]


def _needs(default: Field, *, surely: bool) -> set[Member]:
    """What a default reads, also by way of values. `surely` keeps to reads of the thing itself."""
    found: set[Member] = set()
    reads = default.base_reads[:]
    while reads:
        member, _, _, is_own = reads.pop()
        if member not in found and (is_own or not surely):
            found.add(member)
            reads += member.base_reads if isinstance(member, Value) else []
            reads += [] if surely else member.modifier_reads
    return found
