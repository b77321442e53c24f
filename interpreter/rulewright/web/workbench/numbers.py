"""Opens numbers to their terms, each with its file and line: a thing's fields, a story's sums."""

from collections.abc import Sequence

from rulewright.compiler.model.symbols import Field
from rulewright.compiler.model.types import LENGTH, NUMBER
from rulewright.diagnostics import Span
from rulewright.engine.seams import Machine, Sourced, Sum, forgiven, guarded
from rulewright.engine.seams.things import field_of, info, modifiers_of, traits_in_force
from rulewright.engine.seams.views import is_masked
from rulewright.game import Game, run_of
from rulewright.game.game import log_of, setup_of
from rulewright.game.record import public_lines
from rulewright.game.setup import start
from rulewright.packs.merge import value_at
from rulewright.printing.deck import Deck
from rulewright.units import format_length
from rulewright.web.picture import Json
from rulewright.web.present import hides_nothing
from rulewright.web.workbench.quoting import quoted

_MOST_PARTS = 60


def numbers_of(deck: Deck, view: Machine, thing: int) -> list[Json]:
    """Those of a thing and of all that it bears, as far as the view's readers may see them."""
    modifiers = {rule.hooks: rule.index for rule in deck.model.rules if rule.verb == "modify"}
    with guarded(view):
        if is_masked(view, thing):
            return []
    is_open = hides_nothing(view)
    family, found = [thing], []
    for member in family:
        with forgiven(view):
            parts = [part for part in traits_in_force(view, member) if not is_masked(view, part)]
            family += parts[: _MOST_PARTS - len(family)]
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
            if field in modifiers and not is_open:
                reason += ", before modifiers, which could give a secret away"
            terms: list[Sourced] = [(base, reason, (field.span, member, field.name))]
            if field in modifiers and is_open:
                terms += modifiers_of(view, modifiers[field], member, base)
            opened = _opened(deck, view, terms, is_length=field.type is LENGTH)
            found.append({"owner": own.name, "name": label} | opened)
    return found


def sums_in(deck: Deck, machine: Machine, lines: Sequence[str]) -> dict[int, list[Json]]:
    """By line, for a machine that has narrated these lines and listed what it `explained`."""
    found: dict[int, list[Json]] = {}
    for own in machine.explained or ():
        if own.line < len(lines) and own.text in lines[own.line]:
            found.setdefault(own.line, []).append(sum_json(deck, machine, own))
    return found


def sum_json(deck: Deck, machine: Machine, own: Sum) -> Json:
    return {"owner": "", "name": own.name} | _opened(deck, machine, own.sources)


def story_sums(deck: Deck, game: Game, viewer: int | None) -> dict[int, list[Json]]:
    """Those of the story as that seat is told it."""
    players = run_of(game).machine.all("Player")
    readers = players if viewer is None else players[viewer : viewer + 1]
    readers = readers if deck.program.secrets else ()
    run = start(game.rules, setup_of(game), game.seed, narrated=True, readers=readers)
    run.machine.explained = []
    for answer in log_of(game):
        run.answer(answer)
    return sums_in(deck, run.machine, public_lines(run.machine))


def _opened(deck: Deck, machine: Machine, terms: list[Sourced], *, is_length: bool = False) -> Json:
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
