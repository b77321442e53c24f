"""How a front end starts a game or takes one up: with legal teams, and in its campaign.

A campaign is read with the packs' YAML reader, which is imported only if there is one.
"""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rulewright.diagnostics import Diagnostic, PackError
from rulewright.engine.errors import Refused
from rulewright.game import Game, Rules
from rulewright.game.game import begun
from rulewright.game.legality import require_legal
from rulewright.game.setup import Setup

if TYPE_CHECKING:
    from rulewright.campaign import Campaign

CAMPAIGN = "campaign"  # the key of a save's extras that remembers the file
SITTING = "sitting"  # and the one that tells the game from others with its seed


def new_game(
    rules: Rules, setup: Setup, seed: int | None, campaign_file: Path | None
) -> tuple[Game, Campaign | None, list[Diagnostic]]:
    """Also gives the campaign file's warnings."""
    campaign, warnings = None, list[Diagnostic]()
    if campaign_file is not None:
        from rulewright.campaign import Campaign

        campaign = Campaign(campaign_file)
        setup, warnings = campaign.recall(rules, setup)
    require_legal(rules, setup)
    game = begun(rules, setup, seed)
    if campaign is not None:
        campaign.admit(game)
    return game, campaign, warnings


def remembered(extras: Mapping[str, Any]) -> Path | None:
    """The file of the campaign that a saved game belongs to."""
    path = extras.get(CAMPAIGN)
    return Path(path) if isinstance(path, str) and "\0" not in path else None


def campaign_of(game: Game, extras: Mapping[str, Any], named: Path | None) -> Campaign | None:
    """Where a saved game counts: in the named file, or else in its own if that is still there.

    A save may come from anyone, so by itself it leads only to a campaign that has begun.
    """
    if (path := named or remembered(extras)) is None:
        return None
    from rulewright.campaign import Campaign

    try:
        campaign = Campaign(path, str(extras.get(SITTING, "")))
        if named is None:
            campaign.read()
        campaign.admit(game)
    except (OSError, PackError, Refused):
        if named:
            raise
        notice = f"This game will not be counted, since its campaign {path} cannot be used."
        game.notices += (f"{notice} To count it, resume it with --campaign.",)
        return None
    return campaign
