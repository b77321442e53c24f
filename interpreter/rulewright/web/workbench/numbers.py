"""Opens numbers to their terms, each with its file and line: a thing's fields, a story's sums."""

from collections.abc import Sequence
from contextlib import suppress

from rulewright.compiler.model.symbols import Field
from rulewright.compiler.model.types import LENGTH, NUMBER
from rulewright.diagnostics import Span
from rulewright.engine.program import CORE, Program
from rulewright.engine.seams import Machine, Run, Sourced, forgiven
from rulewright.engine.seams.chance import rolling_at
from rulewright.engine.seams.things import field_of, info, modifiers_of, traits_in_force
from rulewright.game import Game
from rulewright.game.game import log_of, setup_of
from rulewright.game.record import public_lines
from rulewright.game.setup import seated
from rulewright.packs.merge import value_at
from rulewright.printing.deck import Deck
from rulewright.units import format_length
from rulewright.web.picture import Json
from rulewright.web.workbench.quoting import quoted

_MOST_PARTS = 60


def numbers_of(deck: Deck, view: Machine, thing: int) -> list[Json]:
    """Those of a thing and of all that it bears, in a view that is `without_secrets`."""
    modifiers = {rule.hooks: rule.index for rule in deck.model.rules if rule.verb == "modify"}
    family, found = [thing], []
    for member in family:
        with forgiven(view):
            family += traits_in_force(view, member)[: _MOST_PARTS - len(family)]
        own = info(view, member)
        card = deck.model.cards[own.card]
        for field in card.kind.card_fields():
            is_shown = field.pack is not deck.model.prelude or field in card.all_values()
            base = field_of(view, member, field.name)
            if field.type not in (NUMBER, LENGTH) or base is None or not is_shown:
                continue
            label = deck.display.label(field.name)
            reason = label
            if base != field_of(view, own.card, field.name):
                reason += (
                    ", as play has left it" if field.is_set else ", without its counted traits"
                )
            terms: list[Sourced] = [(base, reason, (field.span, member, field.name))]
            if field in modifiers:
                terms += modifiers_of(view, modifiers[field], member, base)
            number = opened(deck, view, terms, is_length=field.type is LENGTH)
            found.append({"owner": own.name, "name": label} | number)
    return found


def sums_in(deck: Deck, machine: Machine, lines: Sequence[str]) -> dict[int, list[Json]]:
    """By line, for a machine that has narrated these lines and listed what it `explained`.

    A line of a `Story` that has numbers and no sum gets the statement that said it.
    """
    found: dict[int, list[Json]] = {}
    for own in machine.explained or ():
        if own.line < len(lines) and own.text in lines[own.line]:
            heading = {"owner": "", "name": own.name}
            found.setdefault(own.line, []).append(heading | opened(deck, machine, own.sources))
    said_at = machine.lines.said_at if isinstance(machine.lines, Story) else {}
    for number, line in enumerate(lines):
        if number not in found and line in said_at and any(map(str.isdigit, line)):
            terms = [{"amount": "", "label": "", "place": quoted(said_at[line])}]
            found[number] = [{"owner": "", "name": "said by", "total": "", "terms": terms}]
    return found


def modifiers_json(deck: Deck, machine: Machine, sources: Sequence[Sourced]) -> Json:
    """The terms that follow a roll's first, which may be a die."""
    terms = opened(deck, machine, [(0, "", None), *sources])["terms"][1:]
    return {"total": f"{sum(amount for amount, _, _ in sources):+}", "terms": terms}


def rules_applied(program: Program, fired: Sequence[int]) -> list[Json]:
    """The abilities and other entries whose rules have fired, each with the first such rule."""
    places = {
        feature.name: quoted(program.rules[min(used)].span)
        for feature in program.features
        if feature.category not in CORE
        if (used := [rule for rule in feature.rules if fired[rule]])
    }
    return [{"amount": "", "label": label, "place": place} for label, place in places.items()]


class Story(list[str]):
    """A machine's `lines`, which also keeps the statement that said each."""

    def __init__(self, program: Program) -> None:
        self._program, self.said_at = program, dict[str, Span]()

    def append(self, line: str) -> None:
        with suppress(StopIteration):  # the engine's own lines have no statement
            self.said_at[line] = rolling_at(self._program)
        super().append(line)


def story_sums(deck: Deck, game: Game, viewer: int | None) -> dict[int, list[Json]]:
    """Those of the story as that seat is told it."""
    machine = seated(game.rules, setup_of(game), game.seed)
    players = machine.all("Player")
    readers = players if viewer is None else players[viewer : viewer + 1]
    machine.readers = readers if deck.program.secrets else ()
    machine.lines, machine.explained = Story(machine.program), []
    run = Run(machine)
    for answer in log_of(game):
        run.answer(answer)
    return sums_in(deck, machine, public_lines(machine))


def opened(deck: Deck, machine: Machine, terms: list[Sourced], *, is_length: bool = False) -> Json:
    def written(amount: int | None, sign: str = "") -> str:
        if amount is None:
            return "none"
        text = format_length(amount, deck.program.unit) if is_length else str(amount)
        return sign * (amount >= 0) + text

    rows = [
        {
            "amount": written(amount, "+" * bool(place)),
            "label": label,
            "place": origin and quoted(_written_at(deck, machine, *origin)),
        }
        for place, (amount, label, origin) in enumerate(terms)
    ]
    return {"total": written(sum(term[0] or 0 for term in terms)), "terms": rows}


def _written_at(deck: Deck, machine: Machine, span: Span, thing: int | None, name: str) -> Span:
    """A field's number stands on its card, or else it is the default."""
    if thing is None:
        return span
    card = deck.model.cards[info(machine, thing).card]
    fields: list[Field] = [own for own in card.kind.card_fields() if own.name == name]
    for field in fields[:1]:
        path = (field.group, name) if field.group else (name,)
        for source in filter(None, (card, card.base)):
            if node := value_at(source.data, path):
                return node.span
            if field in source.values:
                return source.span
        return card.kind.default_of(field).span
    return span
