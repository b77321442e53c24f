"""Shows a question as numbered options, and works out which one a typed line means."""

import shutil
from collections.abc import Sequence
from math import ceil

from rulewright.cli import console
from rulewright.cli.terminal.position import Position
from rulewright.engine.errors import Refused
from rulewright.game import Game, run_of
from rulewright.game.scene import Choice, Pair, choices_of
from rulewright.game.typed import read_pair
from rulewright.names import closest, fold, listed
from rulewright.units import parse_number

_REASONS_SHOWN = 4
_LABELS_PER_REASON = 3
_ONE_COLUMN = 6  # options


class Menu:
    def __init__(self, game: Game, position: Position) -> None:
        question, ask = game.question, run_of(game).ask
        assert question is not None and ask is not None
        self.question, self.ask, self.position = question, ask, position
        choices = choices_of(game)
        self.options = [choice for choice in choices if choice.index is not None]
        self.refusals = [choice for choice in choices if choice.index is None]
        self.numbered = _numbered(self.options)

    def marks(self) -> dict[int, Pair]:
        """Where on the board the options are. A thing that has a tag needs no mark."""
        tags, places = self.position.tags, self.position.places
        untagged = {thing: place for thing, place in places.items() if not tags[thing]}
        found = {
            key: option.point or option.square or untagged.get(option.thing or 0)
            for key, option in self.numbered.items()
        }
        return {key: place for key, place in found.items() if place}

    def show(self) -> None:
        console.say()
        console.say((self.question.prompt, "bold"))
        if note := self.position.scene.turn_note:
            console.say((f"  {note}", "dim"))
        if self.question.takes_points and not self.ask.values:
            console.say("  No legal place was found, though the search may have missed one.")
        self._show_options()
        self.show_refusals(_REASONS_SHOWN)
        if self.question.takes_points:
            unit = self.position.scene.unit
            console.say((f"  Or type any point as x, y ({unit} across, then up).", "dim"))

    def _show_options(self) -> None:
        digits = len(str(len(self.numbered)))
        entries = [(f"  {key:{digits}}", f"  {self._label(key)}") for key in self.numbered]
        width = max(len(key + label) for key, label in entries) + 2
        fitting = max(1, (shutil.get_terminal_size().columns - 1) // width)
        columns = min(fitting, ceil(len(entries) / _ONE_COLUMN))
        rows = ceil(len(entries) / columns)
        for row in range(rows):
            *others, (last_key, last_label) = entries[row::rows]
            parts: list[console.Part] = []
            for key, label in others:
                parts += [(key, "bold yellow"), label.ljust(width - len(key))]
            console.say(*parts, (last_key, "bold yellow"), last_label)

    def _label(self, key: int) -> str:
        choice = self.numbered[key]
        if choice.is_dead_end:
            return f"{choice.label} (no place found)"
        tag = self.position.tags.get(choice.thing or 0)
        return f"{choice.label} [{tag}]" if tag and tag not in choice.label else choice.label

    def show_refusals(self, most: int | None = None) -> None:
        by_reason: dict[str, list[str]] = {}
        for refusal in sorted(self.refusals, key=_is_dull):
            reason = "nothing to choose" if most and _is_dull(refusal) else refusal.reason
            by_reason.setdefault(reason, []).append(refusal.label)
        for reason, labels in list(by_reason.items())[:most]:
            if most and len(labels) > _LABELS_PER_REASON:
                kept = _LABELS_PER_REASON - 1
                labels = [*labels[:kept], f"{len(labels) - kept} more"]
            console.say((f"  -  {listed(labels)}: {reason}", "dim"))
        if most and len(by_reason) > most:
            console.say(("  -  `why` lists the rest", "dim"))

    def exact(self, typed: str) -> Choice | None:
        """The option with this number or this whole label."""
        if (number := parse_number(typed)) is not None:
            alike = (option for option in self.options if parse_number(option.label) == number)
            return self.numbered.get(number) or next(alike, None)
        return next((each for each in self.options if each.label.lower() == typed.lower()), None)

    def understand(self, typed: str) -> Choice:
        """Also takes a square, a tag, yes or no, or part of a label. Raises `Refused`."""
        if found := self.exact(typed):
            return found
        if parse_number(typed) is not None:
            raise Refused(f"choose a number from 1 to {len(self.numbered)}")
        if self.ask.decline is not None and typed.lower() in ("n", "no"):
            return self.options[-1]
        if (
            self.ask.decline is not None
            and typed.lower() in ("y", "yes")
            and len(self.options) == 2
        ):
            return self.options[0]
        fitting = self._fitting(typed, self.options) or self._fitting(typed, self.refusals)
        if fitting and fitting[0].index is None:
            raise Refused(f"{fitting[0].label} is not allowed: {fitting[0].reason}")
        if len(fitting) > 1:
            keys = [str(key) for key, option in self.numbered.items() if option in fitting]
            raise Refused(f"`{typed}` could be {listed(keys, 'or')}: type the number")
        if not fitting and read_pair(typed, None) and (self.marks() or self.position.scene.grid):
            raise Refused(f"there is nothing to choose at {typed}")
        if not fitting:
            match = closest(typed, [option.label for option in self.options])
            hint = f"did you mean `{match}`?" if match else "type its number, or `help`"
            raise Refused(f"`{typed}` is not one of the options: {hint}")
        return fitting[0]

    def _fitting(self, typed: str, choices: Sequence[Choice]) -> list[Choice]:
        tags, places = self.position.tags, self.position.places
        if square := read_pair(typed, None):
            return [
                each for each in choices if square == (each.square or places.get(each.thing or 0))
            ]
        key = fold(typed)
        if not key:
            return []
        labels = {choice: fold(choice.label) for choice in choices}
        return (
            [each for each in choices if key in (labels[each], fold(tags.get(each.thing or 0, "")))]
            or [each for each in choices if labels[each].startswith(key)]
            or [each for each in choices if key in labels[each] and len(key) > 2]
        )


def _is_dull(refusal: Choice) -> bool:
    """Whether no rule gave the reason, and there was simply nothing to do it to."""
    return refusal.reason.startswith("no ") and refusal.reason.endswith(" to choose")


def _numbered(options: Sequence[Choice]) -> dict[int, Choice]:
    """Numbers from 1. An option called `3` is number 3, so that typing 3 means one thing."""
    keys = range(1, len(options) + 1)
    own = {
        key: each for each in reversed(options) if (key := parse_number(each.label) or 0) in keys
    }
    placed = {option.index for option in own.values()}
    others = (option for option in options if option.index not in placed)
    return {key: own.get(key) or next(others) for key in keys}
