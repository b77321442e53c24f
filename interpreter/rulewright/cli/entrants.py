"""Judges the teams and the campaign file of `check`, and says what it found."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from rulewright.cli import console
from rulewright.diagnostics import Diagnostic, PackError, Report
from rulewright.engine.errors import Refused
from rulewright.game.rules import Rules


class Entrants:
    def __init__(
        self, typed: Sequence[str], settings: Mapping[str, str], campaign: Path | None
    ) -> None:
        self.typed, self.settings, self.campaign = typed, settings, campaign
        self.teams: list[dict[str, Any]] = []
        self.annotations: list[Diagnostic] = []  # one for each illegal team that came in a file

    @property
    def are_given(self) -> bool:
        return bool(self.typed or self.campaign)

    @property
    def are_legal(self) -> bool:
        return all(team["legal"] for team in self.teams)

    def judge(self, rules: Rules) -> list[Diagnostic]:
        """Gives the mistakes in the files."""
        from rulewright.campaign import Campaign, with_records
        from rulewright.game.legality import Verdict, verdict
        from rulewright.game.setup import Setup, owners, picks_of, seating_of
        from rulewright.game.teams import read_team, setup_with

        seating_of(rules, Setup(settings=tuple(self.settings.items())))  # refuses a wrong --set
        try:
            contents, found = Campaign(self.campaign).read(rules) if self.campaign else (None, [])
        except PackError as failure:
            contents, found = None, failure.diagnostics
        for typed in self.typed:
            team = read_team(rules, typed, report := Report())
            found += report.diagnostics
            judged = Verdict([own.message for own in report.diagnostics if own.severity == "error"])
            try:
                picks_of(rules, team.cards)
            except Refused as unknown:
                judged.reasons.append(str(unknown))
            if not judged.reasons:
                setup = setup_with([team], None, self.settings)
                judged = verdict(rules, with_records(setup, contents, owners(rules, setup)))
                if judged.reasons and team.span:
                    message = " ".join(judged.reasons)
                    self.annotations.append(Diagnostic("error", "illegal-team", message, team.span))
            about = {"team": typed, "name": team.name or typed, "legal": not judged.reasons}
            self.teams.append(about | judged._asdict())
        return found

    def print(self) -> None:
        for team in self.teams:
            cost, limit = team["cost"], team["limit"]
            price = "" if cost is None else f" It costs {cost}."
            if cost is not None and limit is not None:
                price = f" It costs {cost}, and the limit is {limit}."
            word = ("legal", "bold green") if team["legal"] else ("illegal", "bold red")
            file = f" ({team['team']})" if team["name"] != team["team"] else ""
            console.say((team["name"], "bold"), file, " is ", word, ".", price)
            for reason in team["reasons"]:
                console.say(f"  - {reason}")
