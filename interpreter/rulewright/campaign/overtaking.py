"""What a game changed, when the file has moved on since the game began.

Adding differences is right for a total, but not for a best score or a streak. So the game's own
rules decide: it is played again with the same answers and today's records, for as many tracks as
leave it the same game. A number that would have changed the play is brought in as the game ends.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.engine.seams import Machine
from rulewright.engine.seams.tracks import Change, catch_up, changes, differ_only_in_kept
from rulewright.game import Game, kept
from rulewright.game.game import named_answers, run_of, setup_of
from rulewright.game.record import Recorder
from rulewright.game.rules import program_of
from rulewright.names import fold


def changes_since(game: Game, today: list[kept.Record]) -> list[Change]:
    """The `before` of each change is today's value, wherever that could be honoured."""
    began = kept.decode(setup_of(game).kept)
    tracks = dict.fromkeys(fold(track) for _, track, _ in (*began, *today))
    stale = [track for track in tracks if _of(began, [track]) != _of(today, [track])]

    def again(early: list[str], late: list[str]) -> Machine | None:
        records = _of(began, tracks.keys() - early) + _of(today, early)
        return _same_game(game, records, _of(today, late))

    best = again(stale, []) if stale else None
    early, late = list[str](), list[str]()
    for track in stale if best is None else ():
        if found := again([*early, track], late):
            best, early = found, [*early, track]
        elif found := again(early, [*late, track]):
            best, late = found, [*late, track]
    return [*changes(best or run_of(game).machine)]


def _of(records: list[kept.Record], tracks: Iterable[str]) -> list[kept.Record]:
    wanted = set(tracks)
    return [record for record in records if fold(record[1]) in wanted]


def _same_game(game: Game, records: list[kept.Record], late: list[kept.Record]) -> Machine | None:
    with suppress(PackError, Refused):
        setup = setup_of(game)._replace(kept=kept.encode(records))
        ledger = kept.ledger_for(program_of(game.rules), (), kept.encode(late))
        twin = Recorder(game.rules, setup, game.seed, on_ending=partial(catch_up, ledger))
        is_whole = twin.follow(named_answers(game)) is None and twin.run.ask is None
        if is_whole and differ_only_in_kept(run_of(game).machine, twin.run.machine):
            return twin.run.machine
    return None
