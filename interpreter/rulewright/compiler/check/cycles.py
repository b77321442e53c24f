"""Finds values that depend on themselves, through their bases or their modifiers."""

from __future__ import annotations

from rulewright.compiler.model.symbols import Member, Model, Read, Value
from rulewright.compiler.model.types import UNKNOWN
from rulewright.diagnostics import Related

_Node = tuple[Member, bool]


def report_cycles(model: Model) -> None:
    done: set[_Node] = set()
    for kind in model.kinds:
        for member in kind.members.values():
            _search(model, Read(member, False, member.span), [], done)


def _reads(read: Read) -> list[Read]:
    member = read.member
    base = member.base_reads if isinstance(member, Value) else []
    return base if read.unmodified else base + member.modifier_reads


def _search(model: Model, read: Read, path: list[Read], done: set[_Node]) -> None:
    if read[:2] in done:
        return
    for start, earlier in enumerate(path):
        if earlier[:2] == read[:2]:
            _report(model, [*path[start + 1 :], read])
            return
    for following in _reads(read):
        _search(model, following, [*path, read], done)
    done.add(read[:2])


def _report(model: Model, cycle: list[Read]) -> None:
    if any(read.member.type is UNKNOWN for read in cycle):
        return
    # The latest pack's modifier is the likeliest to have closed the circle.
    packs = {file: n for n, pack in enumerate(model.stack.packs) for file in pack.files.values()}
    blamed = max(
        range(len(cycle)),
        key=lambda n: (
            packs.get(cycle[n].span.source, 0),
            cycle[n] in cycle[n - 1].member.modifier_reads,
        ),
    )
    cycle = cycle[blamed:] + cycle[:blamed]
    names = " needs ".join(f"`{read.member.name}`" for read in (cycle[-1], *cycle))
    model.report.error(
        "value-cycle",
        f"these values go round in a circle: {names}",
        cycle[0].span,
        "wrap this in `base(...)` to read it without its modifiers",
        [Related(read.span, f"`{read.member.name}` is read here") for read in cycle[1:]],
    )
