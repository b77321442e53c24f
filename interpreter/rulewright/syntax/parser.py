"""Runs the grammar's LALR table over words, building nodes as it goes.

Lark works the table out. Its own loop over it is five times slower than this one, chiefly because
every operand passes through a dozen rules of precedence that build nothing.
"""

from __future__ import annotations

from typing import Any

from rulewright.syntax.grammar import END, State, grammar
from rulewright.syntax.word import Word


class NoRoom(Exception):
    """The grammar does not allow that word here."""


class Parser:
    __slots__ = ("_states", "_values")

    def __init__(self) -> None:
        self._states = [grammar().start]
        self._values: list[Any] = []

    def choices(self) -> State:
        """The terminals that may come next, and perhaps a few more."""
        return self._states[-1]

    def accepts(self) -> set[str]:
        """Exactly the terminals that may come next."""
        return {name for name in self.choices() if name.isupper() and self._has_room(name)}

    def _has_room(self, terminal: str) -> bool:
        states = self._states[:]
        while type(action := states[-1].get(terminal)) is tuple:
            rule, size, _ = action
            del states[len(states) - size :]
            states.append(states[-1][rule])
        return action is not None

    def feed(self, word: Word) -> None:
        states, values, terminal = self._states, self._values, word.type
        action = states[-1].get(terminal)
        while type(action) is tuple:
            rule, size, build = action
            if build is None:
                states[-1] = state = states[-2][rule]
            else:
                first = len(values) - size
                values[first:] = (build(values[first:]),)
                state = states[first][rule]
                states[first + 1 :] = (state,)
            action = state.get(terminal)
        if action is None:
            raise NoRoom
        states.append(action)
        values.append(word)

    def finish(self, end: Word) -> Any:
        """What the words so far have built."""
        assert end.type == END
        self.feed(end)
        return self._values[0]
