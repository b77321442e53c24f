"""Judging distances by eye. Looking ahead measures exactly, so the bot must add its own error."""

from __future__ import annotations

from math import dist
from random import Random

from rulewright.analysis.bots.basic import below
from rulewright.engine.seams import Ask, Machine, guarded
from rulewright.engine.seams.things import body_of, stand_at
from rulewright.engine.seams.views import is_hidden

ERRORS = (-25, -15, -10, -5, 0, 0, 5, 10, 15, 25)  # in percent, each as likely as the next

Guesses = dict[int, tuple[int, int]]


def may_measure(machine: Machine) -> bool:
    return bool(machine.game_field("measuring"))


def guessed_places(position: Machine, seat: int, chance: Random) -> Guesses:
    """Where the seat takes the others' pieces to be, of those that it may not measure to.

    It has their bearing from the piece in the spotlight, or else from its own nearest, and errs in
    the gap between them. So what is in contact stays so.
    """
    if may_measure(position):
        return {}
    viewer, guesses = position.all("Player")[seat], Guesses()
    bodies = {each: body for each in position.all("Piece") if (body := body_of(position, each))}
    with guarded(position):
        lit = position.value("spotlight")
        own = [each for each in bodies if position.player_of(each) == viewer]
        eyes = [bodies[each] for each in ([lit] if lit in own else own)]
        for piece, body in bodies.items() if eyes else ():
            is_seen = piece not in own and not is_hidden(position, piece, [viewer])
            if is_seen and not position.value("measurable", piece, viewer):
                eye = min(eyes, key=lambda eye: dist((eye.x, eye.y), (body.x, body.y)))
                away = dist((eye.x, eye.y), (body.x, body.y))
                gap = max(0, away - eye.radius - body.radius)
                stretch = gap * ERRORS[below(chance, len(ERRORS))] / 100 / (away or 1)
                x, y = body.x + (body.x - eye.x) * stretch, body.y + (body.y - eye.y) * stretch
                guesses[piece] = round(x), round(y)
    return guesses


def as_guessed(machine: Machine, guesses: Guesses) -> Machine:
    """The guesses come from the first deal. Another may lack a piece that the seat never saw."""
    for piece in filter(guesses.__contains__, machine.all("Piece") if guesses else ()):
        stand_at(machine, piece, guesses[piece])
    return machine


def asks_length(machine: Machine, ask: Ask | None) -> bool:
    """Whether this asks for a length in a game where players may not measure."""
    return ask is not None and ask.shape.name == "length" and not may_measure(machine)


def misjudged(ask: Ask, option: int, error: int) -> int:
    """The option nearest to the one meant, once it is out by so many percent."""
    if option >= len(ask.values) or None in ask.values:
        return option
    seen = ask.values[option] * (100 + error)
    return min(range(len(ask.values)), key=lambda place: abs(ask.values[place] * 100 - seen))
