"""Opens the numbers in captions, and in the note under the question, to their terms."""

import re

from rulewright.engine.seams import GAME, Machine, Numeral, forgiven, guarded, positions
from rulewright.engine.seams.supposing import without_secrets
from rulewright.engine.seams.things import info, made, traits_in_force
from rulewright.engine.seams.views import is_masked
from rulewright.engine.seams.watching import NUMERAL_MARK
from rulewright.printing.deck import Deck
from rulewright.web.picture import Json
from rulewright.web.workbench.numbers import numbers_of, opened
from rulewright.web.workbench.quoting import quoted

_MARKS = re.compile(f"{NUMERAL_MARK}([0-9]+){NUMERAL_MARK}")
_CLAUSE_ENDS = re.compile(r"[,;] ")  # as the page has them
_SECRET = "Something hidden bears on it, so it has no terms."


def numbers_on(deck: Deck, view: Machine, thing: int) -> list[Json]:
    """All that the page shows of a thing, as far as the view's readers may know them."""
    with guarded(view):
        if thing != GAME and (thing not in made(view) or is_masked(view, thing)):
            return []
    blind = without_secrets(view)
    fields = [] if thing == GAME else numbers_of(deck, blind, thing)
    return [*_captions(deck, view, blind, thing), *fields]


def _captions(deck: Deck, view: Machine, blind: Machine, thing: int) -> list[Json]:
    """A thing's and its traits'. The game's are its turn note, its players' and its zones'."""
    owners, found = [thing], []
    with forgiven(view):
        if thing == GAME:
            owners += (*view.all("Player"), *view.all("Zone"))
        else:
            owners += traits_in_force(view, thing)
    for owner in owners:
        with forgiven(view):
            if owner == GAME:
                found += _numbers(deck, view, blind, "This turn", "turn_note")
            elif not is_masked(view, owner):
                label = view.value("label", owner) if thing == GAME else info(view, owner).name
                found += _numbers(deck, view, blind, label, "caption", owner)
    return found


def _numbers(
    deck: Deck, view: Machine, blind: Machine, owner: str, value: str, *about: int
) -> list[Json]:
    shown = view.value(value, *about) or ""
    if not re.search(r"\d", shown):
        return []
    traced, marked, numerals = positions.copy(blind), "", list[Numeral]()
    traced.numerals = numerals
    with forgiven(traced):
        marked = traced.value(value, *about) or ""
    if is_known := NUMERAL_MARK not in shown and _MARKS.sub("", marked) == shown:
        writers = deck.model.game.members.all(value)[0].modifiers
        places = [quoted(rule.span) for rule in writers if traced.fired[rule.index]]
        plain: list[Json] = [{"amount": "", "label": "", "place": place} for place in places[-1:]]
    else:
        plain = [{"amount": "", "label": _SECRET, "place": None}]
    found: list[Json] = []
    for part in _CLAUSE_ENDS.split(marked if is_known else shown):
        clause = _MARKS.sub("", part)
        own = [numerals[int(number)] for number in _MARKS.findall(part)] if is_known else []
        heading = {"owner": owner, "clause": clause, "name": clause}
        for numeral in own:
            name = f"{clause}: {numeral.name}" if len(own) > 1 else clause
            terms = opened(deck, blind, numeral.sources, is_length=numeral.is_length)
            found.append(heading | terms | {"name": name})
        if not own and re.search(r"\d", clause):
            found.append(heading | {"total": "", "terms": plain})
    return found
