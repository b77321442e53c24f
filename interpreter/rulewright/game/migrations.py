"""Brings a save of any release back to life, with the story that it had.

The engine knows only today's meaning of a pack. Where a correction has changed that, the save's own
sources are rewritten to state the old meaning, and stay so only if its story depends on it.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from typing import NamedTuple

from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.game.corrections import CORRECTIONS, Correction
from rulewright.game.record import Recorder, chapters, judged, standing_of
from rulewright.game.rules import Sources, restored
from rulewright.game.saves import NumberedSave, Save, SaveError, damaged
from rulewright.names import counted


class Opened(NamedTuple):
    recorder: Recorder
    notices: tuple[str, ...] = ()


def opened(save: Save | NumberedSave, name: str) -> Opened:
    """Nothing in a save is trusted: its packs are checked, and each answer is judged again."""
    revision = save.revision if isinstance(save, Save) else 0
    if revision > len(CORRECTIONS):
        raise damaged(name, "it is from a later release", "update Rulewright")
    try:
        return _migrated(save, _touching(save.sources, CORRECTIONS[revision:]))
    except Refused as problem:
        raise damaged(name, str(problem)) from None
    except PackError as problem:
        raise SaveError(problem.diagnostics) from None


def _migrated(save: Save | NumberedSave, undone: list[Correction]) -> Opened:
    """Replays the old meaning, then takes up each correction that leaves its story alone."""
    if isinstance(save, NumberedSave):
        recorder = _numbered(save, _restated(save.sources, undone))
        if not undone:
            return Opened(recorder)
        save = _named(save, recorder)
    else:
        recorder = _replayed(save, _restated(save.sources, undone))
    if undone and (corrected := _agreeing(save, [])):
        return Opened(corrected)
    for correction in undone[:]:
        others = [other for other in undone if other is not correction]
        if others and (corrected := _agreeing(save, others)):
            recorder, undone = corrected, others
    notices = [f"This game goes on as it began: {each.old_meaning}." for each in undone]
    return Opened(recorder, tuple(notices))


def _touching(sources: Sources, corrections: Sequence[Correction]) -> list[Correction]:
    found = []
    for correction in corrections:
        if (restated := _restated(sources, [correction])) != sources:
            found.append(correction)
            sources = restated
    return found


def _restated(sources: Sources, corrections: Sequence[Correction]) -> Sources:
    for correction in corrections:
        sources = _restated_once(correction, json.dumps(sources))
    return sources


@lru_cache(maxsize=64)
def _restated_once(correction: Correction, sources: str) -> Sources:
    return correction.restate(json.loads(sources))


def _agreeing(save: Save, undone: Sequence[Correction]) -> Recorder | None:
    try:
        return _replayed(save, _restated(save.sources, undone))
    except (Refused, PackError):
        return None


def _replayed(save: Save, sources: Sources) -> Recorder:
    """Raises `Refused` at the first answer where the game is not the one that was saved."""
    recorder = Recorder(restored(sources), save.setup, save.seed)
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
    recorder = Recorder(restored(sources), save.setup, save.seed)
    for number, answer in enumerate(save.answers, 1):
        ask = recorder.run.ask
        if not isinstance(answer, int):
            judged(recorder.run, answer)
        elif ask is None or answer >= ask.size:
            raise Refused(f"answer {number} is not one of the options")
        recorder.play(answer)
    return recorder


def _named(save: NumberedSave, recorder: Recorder) -> Save:
    transcript = [*chain(*chapters(recorder.rules, save.setup, save.seed, recorder.log))]
    answers, standing = recorder.record.answers, standing_of(recorder.run)
    return Save(save.sources, save.setup, save.seed, 0, answers, transcript, standing, save.extras)
