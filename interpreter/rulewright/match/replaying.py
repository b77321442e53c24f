"""Plays a match's answers again under changed rules, and says what became of them.

What it says is fit for the screen, so it names no answer that another seat may have kept secret.
"""

from typing import NamedTuple

from rulewright.diagnostics import PackError
from rulewright.engine.seams import guarded
from rulewright.game import Game, Rules, run_of
from rulewright.game.game import log_of, replayed, rewind, saved
from rulewright.game.questions import label_of
from rulewright.game.record import Misfit
from rulewright.game.rules import program_of
from rulewright.match.controller import Match
from rulewright.match.history import is_sealed


class Replay(NamedTuple):
    match: Match
    is_whole: bool  # every answer still fits
    account: str
    turning_point: tuple[str, str] | None  # the first line of the story that differs: old and new


def replay(old: Match, rules: Rules) -> Replay:
    """Raises `Refused` or `PackError` if the game cannot even begin under these rules."""
    game, misfit = replayed(old.game, rules)
    match = Match(game, old.players, old.extras | old.standing.extras())
    stories = zip(old.shared_story(), match.shared_story(), strict=False)
    turning_point = next(((was, now) for was, now in stories if was != now), None)
    if misfit:
        return Replay(match, False, _where_it_stopped(old, match, misfit), turning_point)
    outcome = "its story has changed" if turning_point else "its story is the same so far"
    account = f"The game was replayed under the new rules. Every answer fits, and {outcome}."
    return Replay(match, True, account, turning_point)


def _where_it_stopped(old: Match, new: Match, misfit: Misfit) -> str:
    earlier = saved(old.game).answers[: misfit.number]
    given = sum(not answer.is_forced for answer in earlier[:-1])
    when = f"in round {new.game.rounds}" if new.game.rounds else "while setting up"
    account = f"The replay had to stop {when}, after {given} of {len(log_of(old.game))} answers"
    if new.ask is None:
        return f"{account}: the game is now over by then."
    words = "" if earlier[-1].is_forced else _answer_in_words(old, given)
    if isinstance(misfit.problem, PackError):
        fault = misfit.problem.diagnostics[0]
        is_plain = not program_of(new.game.rules).secrets  # or its message may name a hidden thing
        return f"{account}: a rule then breaks at {fault.span}{f': {fault.message}' * is_plain}."
    if not words:
        return f"{account}: the next no longer fits."
    question = new.game.question
    refusals = dict(question.refusals) if question and _is_public(new, new.game) else {}
    if misfit.problem and not isinstance(log_of(old.game)[given], int):
        refusals[words] = str(misfit.problem).partition(": ")[2] or str(misfit.problem)
    reason = f"is no longer allowed: {refusals[words]}" if words in refusals else "no longer fits"
    return f"{account}: “{words}” {reason.rstrip('.')}."


def _answer_in_words(match: Match, given: int) -> str:
    rewind(past := match.game.clone(), given)
    run, answer = run_of(past), log_of(match.game)[given]
    if run.ask is None or not _is_public(match, past):
        return ""
    with guarded(run.machine):
        return label_of(run.ask, answer) if isinstance(answer, int) else run.ask.label(answer)


def _is_public(match: Match, game: Game) -> bool:
    """Whether everyone at the screen may read this game's question."""
    ask = run_of(game).ask
    is_own = ask is not None and match.humans == [ask.seat]
    return is_own or not (program_of(game.rules).secrets or is_sealed(game))
