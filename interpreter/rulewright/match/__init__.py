"""A game with its players: the one set of rules by which the terminal and the browser run it.

`controller` has the `Match`. `history` knows what undo takes back, `standing` holds `always` and
`never`, and `storage` keeps it on disk. Nothing here prints, or waits for a person.
"""

from rulewright.match.controller import Match, saved_players, usual_players

__all__ = ["Match", "saved_players", "usual_players"]
