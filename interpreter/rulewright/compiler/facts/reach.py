"""Works out what an action may do, through every event, hook and value that it can reach.

It errs toward yes: a hook counts whether or not its bearer is in play.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from rulewright.compiler.facts.grants import listeners
from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Denial, Grant, Handler, Modifier, Rule
from rulewright.compiler.model.symbols import Event, Example, Member, Model, Value
from rulewright.compiler.model.types import LENGTH, NUMBER, Kind
from rulewright.engine.program import Facts

if TYPE_CHECKING:
    from rulewright.compiler.model.index import Owner

    Successors = Callable[[Owner], set[Owner]]

Vertex = TypeVar("Vertex")
_REPORTED = ("score", "survived", "damage_dealt", "damage_taken")


def reached_from(
    roots: Iterable[Vertex], leads_to: Callable[[Vertex], Iterable[Vertex]]
) -> set[Vertex]:
    """The roots, and all that they lead to in any number of steps. Each is asked about once."""
    reached: set[Vertex] = set()
    fresh = set(roots)
    while fresh:
        reached |= fresh
        fresh = set().union(*map(leads_to, fresh)) - reached
    return reached


def successors(model: Model) -> Successors:
    """Gives what running or reading something can lead to directly."""
    hooks: dict[object, list[Rule]] = defaultdict(list)
    for rule in model.rules:
        hooks[rule.hooks].append(rule)

    @cache
    def leads_to(owner: Owner) -> set[Owner]:
        found = {each for node in model.index.within(owner) for each in _named(model, node)}
        if isinstance(owner, Event):
            found.update([model.events["backout"]] if owner.word == "action" else [])
            found.update(owner.fields, owner.parts, *(hooks[tag] for tag in owner.tags))
        return found.union(hooks[owner], owner.parameters if isinstance(owner, Value) else ())

    return leads_to


def facts_of_actions(model: Model, leads_to: Successors) -> dict[Event, Facts]:
    # Any rule that fires may first ask whether its trait is in force.
    switches: list[Owner] = [rule for rule in model.rules if isinstance(rule, Grant | Denial)]
    # Any change may begin or end a grant.
    switches += listeners(model)
    rolling = {owner for call, owner in model.index.every(checked.Call) if call.builtin.rolls}
    asking: set[Owner] = {
        rule for rule in model.rules if isinstance(rule, Handler) and rule.choosers
    }
    for sort in (checked.Choose, checked.May, checked.Offer, checked.Perform):
        asking.update(owner for _, owner in model.index.every(sort))

    always = reached_from(switches, leads_to)
    names = {own: own.qualified_name for kind in model.kinds for own in kind.members.values()}

    def facts(action: Event) -> Facts:
        roots: list[Owner] = [action]
        reached = always | reached_from(roots, lambda own: () if own in always else leads_to(own))
        reads = frozenset(name for member, name in names.items() if member in reached)
        return Facts(not reached.isdisjoint(rolling), not reached.isdisjoint(asking), reads)

    return {event: facts(event) for event in model.events.values() if event.word == "action"}


def rolling_test(model: Model, leads_to: Successors) -> Callable[[checked.Node], bool]:
    """Tells whether a node, apart from its children, rolls dice or runs something that may."""
    running = [*model.events.values(), *model.situations.values()]
    doers: list[Owner] = [*running, *(part for event in running for part in event.parts)]
    doers += [rule for rule in model.rules if isinstance(rule, Handler)]
    rolling = {owner for call, owner in model.index.every(checked.Call) if call.builtin.rolls}
    while fresh := {own for own in doers if own not in rolling and leads_to(own) & rolling}:
        rolling |= fresh

    def rolls(node: checked.Node) -> bool:
        if isinstance(node, checked.Call):
            return node.builtin.rolls
        return isinstance(node, checked.Statement) and not rolling.isdisjoint(_named(model, node))

    return rolls


def tallies(model: Model, leads_to: Successors) -> set[Member]:
    """The tracks that are kept only for `sim` and the bot, and that play never depends on."""
    index = model.index
    reported = {own for name in _REPORTED for own in model.game.members.all(name)}
    reads = [*index.every(checked.Read)]
    roots = {own for _, own in reads if not _waits_to_be_read(own)}
    roots |= {own for own in model.game.members.values() if own.pack is model.prelude} - reported
    reached = reached_from(roots, leads_to)
    changed: set[Member] = set()
    adding: set[checked.Node] = set()  # the reads that only lead back into the same field
    for change, _ in index.every(checked.Assign):
        if isinstance(place := change.place, checked.Read) and place.member.pack != model.prelude:
            changed.add(place.member)
            within = checked.walk([change.value])
            adding.update([place], (own for own in within if _is_read_of(own, place.member)))
    needed = {read.member for read, own in reads if own in reached and read not in adding}
    return {own for own in changed - needed if isinstance(own.owner, Kind) and own.type is NUMBER}


def caption_numbers(model: Model, leads_to: Successors) -> set[checked.Node]:
    """Where a caption or the turn note spells out a number that holds no text of its own."""
    texts: list[Owner] = [
        own for name in ("caption", "turn_note") for own in model.game.members.all(name)
    ]
    return {
        node
        for owner in reached_from(texts, leads_to)
        for node in model.index.within(owner)
        if isinstance(node, checked.Unary) and node.operator == "shown"
        if node.operand.type in (NUMBER, LENGTH)
        if not any(isinstance(own, checked.Text) for own in checked.walk([node]))
    }


def _waits_to_be_read(owner: Owner) -> bool:
    return isinstance(owner.hooks if isinstance(owner, Modifier) else owner, Value | Example)


def _is_read_of(node: checked.Node, member: Member) -> bool:
    return isinstance(node, checked.Read) and node.member is member


def _named(model: Model, node: checked.Node) -> Iterator[Owner]:
    match node:
        case checked.Read():
            yield node.member
        case checked.Do():
            yield node.event
        case checked.Resume():
            yield from node.event.actions
        case checked.RunSituation():
            yield node.situation
        case checked.Offer() | checked.Perform():
            yield from node.proposal.actions
        case checked.Legality():
            for action in node.proposal.actions:
                yield from action.parameters
                yield from action.requirements
        case checked.Create():
            yield from (model.events["enter"], model.events["leave"])
        case checked.Command(verb="win" | "draw"):
            yield model.events["gameend"]
        case checked.Command(verb="remove" | "expire"):
            yield model.events["leave"]
