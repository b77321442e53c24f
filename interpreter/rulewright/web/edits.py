"""What saves of the packs do to the game on the table, and the game as it was before them."""

from dataclasses import dataclass
from pathlib import Path

from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.game import Rules
from rulewright.game.game import log_of
from rulewright.game.rules import versions_of
from rulewright.match import Match
from rulewright.match.replaying import Replay, replay
from rulewright.match.starting import CAMPAIGN
from rulewright.paths import real
from rulewright.printing.deck import Deck
from rulewright.web.picture import Json

_AS_IT_WAS = "it keeps the rules that it had"


@dataclass
class Edits:
    before: tuple[Match, Deck] | None = None  # as a person last left it
    kept_in: Path | None = None  # its save, which nothing writes again
    is_played_on: bool = True  # a person has answered since the last replay
    _longest: Match | None = None  # what the last replay could not finish
    _last: Replay | None = None
    _obstacle: str = ""  # why the game did not follow the last save

    def is_meant_for(self, match: Match, earlier: Rules) -> bool:
        """Whether a save of the packs, which gave the `earlier` rules, is a reason to replay."""
        if [*versions_of(match.game.rules)] != [*versions_of(earlier)]:
            self._obstacle = f"The game on the table has other packs, so {_AS_IT_WAS}."
        elif match.ask is None and self.is_played_on:
            self._obstacle = f"The game on the table is over, so {_AS_IT_WAS}."
        else:
            return True
        return False

    def replayed(self, match: Match, shown: Deck, rules: Rules) -> Match | None:
        """Until a person plays on, answers that were cut off are tried again at every save."""
        if CAMPAIGN in match.extras:
            self._obstacle = f"The game on the table counts for a campaign, so {_AS_IT_WAS}."
            return None
        source = match if self.is_played_on else self._longest or match
        try:
            result = replay(source, rules)
        except (Refused, PackError) as failure:
            self._obstacle = (
                f"The game cannot begin under the new rules, so {_AS_IT_WAS}: {failure}"
            )
            return None
        if self.is_played_on and log_of(match.game):
            self.before, self.kept_in = (match, shown), None
        self._longest = None if result.is_whole else source
        self._last, self._obstacle, self.is_played_on = result, "", False
        return result.match

    def report(self) -> Json | None:
        if self._last is None and not self._obstacle:
            return None
        last = None if self._obstacle else self._last
        return {
            "account": last.account if last else self._obstacle,
            "is_whole": bool(last and last.is_whole),
            "turning_point": last and last.turning_point,
            "can_go_back": self.before is not None,
            "kept_in": self.kept_in and str(real(self.kept_in)),
        }
