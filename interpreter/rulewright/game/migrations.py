"""Brings a save of any release back to life, with the story that it had.

The engine knows only today's meaning of a pack. Where a correction has changed that, the save's own
sources are rewritten to state the old meaning, and stay so only if its story depends on it.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, zip_longest
from typing import NamedTuple

from rulewright.diagnostics import PackError, Span
from rulewright.engine.errors import Refused
from rulewright.engine.run import Run
from rulewright.game import cache
from rulewright.game.corrections import CORRECTIONS, Correction
from rulewright.game.corrections.rewriting import Rewrite, compiled
from rulewright.game.record import Recorder, chapters, judged, standing_of
from rulewright.game.rules import Rules, Sources, restored, uncollected
from rulewright.game.saves import NumberedSave, Save, SaveError, damaged
from rulewright.names import counted
from rulewright.syntax import tree

_Place = tuple[str, int, int]
_MOST_SKIPPED = 1_000  # questions in a row


class Opened(NamedTuple):
    recorder: Recorder
    notices: tuple[str, ...] = ()


def opened(save: Save | NumberedSave, name: str) -> Opened:
    """Nothing in a save is trusted: its packs are checked, and each answer is judged again."""
    revision = save.revision if isinstance(save, Save) else 0
    if revision > len(CORRECTIONS):
        raise damaged(name, "it is from a later release", "update Rulewright")
    later = CORRECTIONS[revision:]
    with uncollected():
        for retype in filter(None, (correction.retype for correction in later)):
            save = save._replace(setup=retype(save.sources, save.setup))
    try:
        if isinstance(save, Save) and not later:
            return Opened(_replayed(save, restored(save.sources)))
        return _migrated(save, *_touching(save.sources, later))
    except Refused as problem:
        raise damaged(name, str(problem)) from None
    except PackError as problem:
        raise SaveError(problem.diagnostics) from None


def _migrated(
    save: Save | NumberedSave,
    undone: list[Correction],
    likeliest: list[Correction],
    restated: Sources,
) -> Opened:
    """Replays the old meaning, then takes up each correction that leaves its story alone."""
    if isinstance(save, NumberedSave):
        recorder = _numbered(save, restated)
        if not undone:
            return Opened(recorder)
        save = _named(save, recorder)
    else:
        recorder = _replayed(save, compiled(restated))
    if undone and (corrected := _agreeing(save, [])):
        return Opened(corrected)
    # Most often the story depends only on those that changed what the last pack itself says.
    if 0 < len(likeliest) < len(undone) and (corrected := _agreeing(save, likeliest)):
        recorder, undone = corrected, likeliest
    for correction in undone[:]:
        others = [other for other in undone if other is not correction]
        if others and (corrected := _agreeing(save, others)):
            recorder, undone = corrected, others
    notices = [f"This game goes on as it began: {each.old_meaning}." for each in undone]
    return Opened(recorder, tuple(notices))


@uncollected()
def _touching(
    sources: Sources, corrections: list[Correction]
) -> tuple[list[Correction], list[Correction], Sources]:
    """The corrections that change these sources, the likeliest to matter, and the new text."""

    def tried_in_turn() -> tuple[dict[int, bool], Sources]:
        found, restated = {}, sources
        for number, correction in enumerate(corrections):
            before, restated = restated, _restated(restated, [correction])
            if restated != before:
                found[number] = restated["packs"][-1] != before["packs"][-1]
        return found, restated

    meanings = [correction.old_meaning for correction in corrections]
    found, restated = cache.worked_out((meanings, sources), tried_in_turn)
    touching = [corrections[number] for number in found]
    likeliest = [corrections[number] for number in found if found[number]]
    return touching, likeliest or touching[:1], restated


def _restated(sources: Sources, corrections: Sequence[Correction]) -> Sources:
    for correction in corrections:
        sources = _restated_once(correction, json.dumps(sources))
    return sources


@lru_cache(maxsize=64)
@uncollected()
def _restated_once(correction: Correction, sources: str) -> Sources:
    return correction.restate(json.loads(sources))


def _agreeing(save: Save, undone: Sequence[Correction]) -> Recorder | None:
    try:
        return _replayed(save, compiled(_restated(save.sources, undone)))
    except (Refused, PackError):
        return None


def _replayed(save: Save, rules: Rules) -> Recorder:
    """Raises `Refused` at the first answer where the game is not the one that was saved."""
    recorder = Recorder(rules, save.setup, save.seed)
    misfit = recorder.follow(save.answers)
    told, given, moment = 0, 0, "before its first answer"
    story = chapters(recorder.rules, save.setup, save.seed, recorder.log)
    for group, lines in zip(recorder.record.groups, story, strict=False):
        if group and not group[0].is_forced:
            moment = f"after answer {given + 1}, `{group[0].key}`"
        for new, old in zip_longest(lines, save.transcript[told : told + len(lines)]):
            if new != old:
                raise Refused(f"{moment}, {_retold(old, new)}")
        told, given = told + len(lines), given + len(group)
    if misfit is not None:
        raise Refused(str(misfit))
    if told < len(save.transcript):
        raise Refused(f"{moment}, {_retold(save.transcript[told], None)}")
    if standing_of(recorder.run) != save.standing:
        raise Refused(f"after {counted(given, 'answer')}, the game is not where it was left")
    return recorder


def _retold(old: str | None, new: str | None) -> str:
    was, now = (f"“{line.strip()}”" if line is not None else "nothing" for line in (old, new))
    return f"its story said {was} and now says {now}"


# Format 1


def _numbered(save: NumberedSave, sources: Sources) -> Recorder:
    recorder = Recorder(compiled(sources), save.setup, save.seed)
    offers = _optional_offers(json.dumps(sources))
    for number, answer in enumerate(save.answers, 1):
        options = _next_menu(recorder, offers)
        if not isinstance(answer, int):
            recorder.play(judged(recorder.run, answer))
        elif answer < len(options):
            recorder.play(options[answer])
        else:
            raise Refused(f"answer {number} is not one of the options")
    _next_menu(recorder, offers)
    return recorder


def _next_menu(recorder: Recorder, offers: set[_Place]) -> list[int]:
    """Where format 1's next options stand today. What it did not ask is answered as it did."""
    for _ in range(_MOST_SKIPPED):
        if (ask := recorder.run.ask) is None:
            return []
        # It knew only what a suggested point can complete.
        known, decline = [*range(ask.proven)], [*range(len(ask.values), ask.size)]
        if ask.topic == "may":
            known = [option for option in known if _was_usable(recorder.run, option, offers)]
        if len(known) > 1 or (known and (decline or ask.judge or ask.size == 1)):
            return known + decline
        recorder.play([*known, *decline, 0][0])
    raise Refused("its game goes on without end")


def _was_usable(run: Run, option: int, offers: set[_Place]) -> bool:
    assert run.ask is not None
    rule, _ = run.ask.values[option]
    if _place(rule.span) not in offers:
        return True
    fork = run.fork()
    with suppress(PackError):
        fork.answer(option)
    return fork.ask is None or fork.ask.proven > 0


@lru_cache(maxsize=16)
@uncollected()
def _optional_offers(sources: str) -> set[_Place]:
    """The places of the `may` rules that open with an `offer`, and are not asked if it is empty."""
    places = set()
    for node in Rewrite(json.loads(sources)).nodes:
        if isinstance(node, tree.Handler):
            first = next((each for each in node.body if not isinstance(each, tree.Note)), None)
            if isinstance(first.value if isinstance(first, tree.Let) else first, tree.Offer):
                places.add(_place(node.moment.span))
    return places


def _place(span: Span) -> _Place:
    return span.source.text, span.line, span.column


def _named(save: NumberedSave, recorder: Recorder) -> Save:
    transcript = [*chain(*chapters(recorder.rules, save.setup, save.seed, recorder.log))]
    answers, standing = recorder.record.answers, standing_of(recorder.run)
    return Save(save.sources, save.setup, save.seed, 0, answers, transcript, standing, save.extras)
