"""Runs a game among people and bots. However it stops before its end, it leaves a save."""

from __future__ import annotations

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from time import monotonic

import click

from rulewright.analysis.bots import MOST_ANSWERS, make_bot, stalled
from rulewright.cli import INTERRUPTED, console
from rulewright.cli.terminal import keeping, keyboard, story
from rulewright.cli.terminal.person import Person, Quit
from rulewright.cli.terminal.position import Position
from rulewright.cli.terminal.sitting import Sitting
from rulewright.game.game import run_of, submit
from rulewright.game.scene import scene_of
from rulewright.game.setup import HUMAN

_PATIENCE = 1.5  # seconds that a person waits for bots before hearing what they are doing


def run_match(sitting: Sitting, *, autosave: bool, as_json: bool) -> None:
    """With `as_json`, whatever is meant for people goes to standard error."""
    status, kept = 0, False
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        try:
            with _hangups_as_interrupts():
                _play(sitting, autosave, silent=as_json and not sitting.people)
        except (Quit, EOFError, KeyboardInterrupt) as stop:
            status, kept = INTERRUPTED * isinstance(stop, KeyboardInterrupt), True
            _leave_save(sitting, "Saved", err=False)
        except Exception as failure:
            if sitting.people or autosave or not isinstance(failure, BrokenPipeError):
                _leave_save(sitting, "The game cannot go on. It is saved", err=True)
            raise
        if autosave and not kept:
            kept = True
            console.say(f"Saved as {sitting.save()}.")
    if as_json:
        extras = {"players": sitting.players, "save": str(sitting.home) if kept else None}
        console.print_json(story.result_json(sitting.game) | extras)
    if status:
        raise click.exceptions.Exit(status)


def _play(sitting: Sitting, autosave: bool, *, silent: bool) -> None:
    game, person = sitting.game, Person(sitting)
    bots = {
        seat: make_bot(name, game.seed + seat)
        for seat, name in enumerate(sitting.players)
        if name != HUMAN
    }
    if not silent:
        _introduce(sitting)
    unattended, waiting_since = 0, monotonic()
    while (ask := sitting.ask) is not None:
        sitting.untold()
        habit = None if person.insists else sitting.habits.answer(ask)
        if ask.seat not in bots and habit is None:
            if autosave:
                sitting.save()
            person.take_turn()
            unattended, waiting_since = 0, monotonic()
            continue
        if unattended == MOST_ANSWERS:
            raise stalled(run_of(game), unattended)
        impatient = keyboard.is_live() and monotonic() - waiting_since > _PATIENCE
        if not silent and (impatient or not sitting.people):
            story.tell(sitting.news())
        unattended += 1
        if ask.seat in bots:
            bots[ask.seat].play(game)
        elif habit is not None:
            submit(game, habit)
    news = sitting.news()
    if not silent:
        story.tell(news)
        Position(scene_of(game, None)).show()
        story.tell_result(game, sitting.players)


def _introduce(sitting: Sitting) -> None:
    game = sitting.game
    console.say(
        (game.rules.title, "bold"), f": {' against '.join(sitting.players)}. Seed {game.seed}."
    )
    if sitting.people:
        console.say(("Type an option's number. Also: look, undo, save, help, quit.", "dim"))


def _leave_save(sitting: Sitting, opening: str, *, err: bool) -> None:
    path = sitting.save()
    with suppress(OSError):  # The terminal itself may be what has gone.
        console.say(
            f"{opening} as {path}. To carry on: ", (keeping.resume_command(path), "bold"), err=err
        )


@contextmanager
def _hangups_as_interrupts() -> Iterator[None]:
    """A closed window or a `kill` then leaves a save, as Ctrl-C does."""
    numbers = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]
    if threading.current_thread() is not threading.main_thread():
        numbers = []
    defaults = [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]
    for number in defaults:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in defaults:
            signal.signal(number, signal.SIG_DFL)
