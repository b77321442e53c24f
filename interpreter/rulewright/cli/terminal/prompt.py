"""Puts a question to the people at the keyboard, and carries out what they type."""

import os
from collections import Counter
from pathlib import Path

from rulewright.cli import console
from rulewright.cli.terminal import keyboard, story
from rulewright.cli.terminal.canvas import ink
from rulewright.cli.terminal.card_text import cards_called, texts_of
from rulewright.cli.terminal.menu import Menu
from rulewright.cli.terminal.position import Position
from rulewright.engine.errors import Refused
from rulewright.game.game import log_of, story_of
from rulewright.game.scene import Choice, Scene, scene_of
from rulewright.game.typed import read_pair
from rulewright.match.standing import Subject, names_of
from rulewright.match.storage import Keeper
from rulewright.names import listed
from rulewright.units import parse_number

_SHORT_NEWS = 8  # lines: this much goes under the picture, beside the question that it explains
_RECAP = 8  # lines of the story so far, when a save is resumed
_RECENT = 20
_MOST_DESCRIBED = 8
HELP = {
    "3": "Choose option 3. Its first letters, a tag such as B2, or a square also do.",
    "12, 3.5": "Name a point, where the question takes one.",
    "look [NAME]": "Show the position, or all about one thing, card or trait.",
    "zoom": "Show the table close up.",
    "why": "List all that is not on offer, with the reasons.",
    "log [N]": "Show the last lines of the story.",
    "always [N]": "Use this optional rule from now on without being asked.",
    "never [N]": "Decline it from now on.",
    "ask": "Forget your always and never.",
    "undo": "Go back to your last decision.",
    "save [FILE]": "Save, and play on.",
    "quit": "Save and leave.",
}


class Quit(Exception):
    """The person has asked to leave."""


class Prompt:
    """One keyboard and screen, however many seats share them."""

    def __init__(self, keeper: Keeper) -> None:
        self.match = match = keeper.match
        self.keeper = keeper
        self.told = max(0, len(match.shared_story()) - _RECAP) if log_of(match.game) else 0
        self.seen: dict[int, int] = {}  # how many of the lines told each seat was there for
        self.heard: dict[int, int] = {}  # how much of its own story each seat has read
        self.drawn: Scene | None = None
        self.secrets_of: int | None = None  # the seat whose secrets are on the screen
        self.asked: Counter[Subject] = Counter()

    def news(self) -> list[str]:
        lines = self.match.shared_story(self.told)
        self.told += len(lines)
        return lines

    def take_turn(self) -> None:
        """Returns once the game has moved, forwards or back."""
        assert self.match.ask is not None
        seat = self.match.ask.seat
        position = Position(scene_of(self.match.game, seat))
        if self.secrets_of != seat:
            self._hand_over(seat, position.scene)
        self.match.reveal()
        menu = Menu(self.match.game, position)
        self._present(menu)
        self.seen[seat] = self.told
        turn = _Turn(self, menu)
        while not turn.is_over:
            try:
                turn.obey(keyboard.read_line(f"{position.scene.sides[seat].name}> "))
            except Refused as refusal:
                console.say((_sentence(str(refusal)), "red"))
            except OSError as problem:
                if isinstance(problem, BrokenPipeError) or not problem.filename:
                    raise
                console.say((_sentence(console.describe_os_error(problem)), "red"))

    def _present(self, menu: Menu) -> None:
        news, marks, scene = self.news(), menu.marks(), menu.position.scene
        seat, own = menu.ask.seat, self.match.transcript
        if own != self.match.shared_story():
            news = own[self.heard.get(seat, 0) :]
        self.heard[seat] = len(own)
        short = len(news) <= _SHORT_NEWS
        story.tell([] if short else news)
        if marks or scene != self.drawn:
            menu.position.show(marks)
            self.drawn = scene
            if news and short and not news[0].startswith("# "):
                console.say()
        story.tell(news if short else [])
        menu.show()
        subjects = self.match.standing.subjects(menu.ask)
        self.asked.update(set(subjects))
        if any(self.asked[subject] > 1 for subject in subjects):
            console.say(("  `always` or `never` answers this from now on.", "dim"))

    def _hand_over(self, seat: int, scene: Scene) -> None:
        """Where people share the screen, clears it of secrets and waits for the right eyes."""
        private = self.match.is_private
        if keyboard.is_live() and (private or self.secrets_of is not None):
            if self.secrets_of is not None:
                keyboard.wipe()
                self.drawn, self.told = None, min(self.told, self.seen.get(seat, 0))
            story.tell(self.news())
            side = scene.sides[seat]
            console.say()
            secret = " Everyone else should look away." * private
            name = (side.name, f"bold {ink(side.thing)}")
            console.say("Pass the keyboard to ", name, f".{secret}")
            keyboard.read_line("Press Enter when ready. ")
        self.secrets_of = seat if private else None


class _Turn:
    """What may be typed at one question."""

    def __init__(self, prompt: Prompt, menu: Menu) -> None:
        self.prompt, self.match, self.menu = prompt, prompt.match, menu
        self.is_over = False

    def obey(self, typed: str) -> None:
        menu = self.menu
        if not typed and len(menu.options) > 1:
            menu.show()
        elif found := menu.exact(typed or "1"):
            self.choose(found)
        else:
            self.command(typed)

    def command(self, typed: str) -> None:
        menu = self.menu
        first, _, rest = typed.partition(" ")
        # `Save the hostage` may be an option.
        is_option = any(each.label.lower().startswith(typed.lower()) for each in menu.options)
        match "" if rest and is_option else first.lower(), rest.strip():
            case "help" | "h" | "?", "":
                for words, meaning in HELP.items():
                    console.say((f"  {words:12}", "bold"), f" {meaning}")
            case "undo" | "u" | "back", "":
                self.undo()
            case "quit" | "q" | "exit", "":
                raise Quit
            case "zoom" | "z", "":
                menu.position.show(menu.marks(), close=True)
                menu.show()
            case "why", "":
                if not menu.refusals:
                    console.say("Nothing is ruled out here.")
                menu.show_refusals()
            case "ask", "":
                self.forget()
            case "look" | "l", name:
                self.look(name)
            case "save" | "s", name:
                self.save(name)
            case "log", words:
                self.log(words)
            case "always" | "never" as wish, words:
                self.settle(words, wish == "always")
            case _ if menu.question.takes_points and (
                point := read_pair(typed, menu.position.scene.unit)
            ):
                self.match.answer(point)
                self.is_over = True
            case _:
                self.choose(menu.understand(typed))

    def choose(self, option: Choice) -> None:
        assert option.index is not None
        console.say((f"  {option.label}", "dim"))
        self.match.answer(option.index)
        self.is_over = True

    def undo(self) -> None:
        self.match.undo()
        self.prompt.told = len(self.match.shared_story())
        self.prompt.heard = {n: len(story_of(self.match.game, n)) for n in self.match.humans}
        console.say(("Taken back.", "yellow"))
        self.is_over = True

    def look(self, name: str) -> None:
        position = self.menu.position
        if not name:
            position.show()
            self.menu.show()
            return
        rules, things = self.match.game.rules, position.find(name)[:_MOST_DESCRIBED]
        cards = [thing.card for thing in things if thing.card is not None] or cards_called(
            rules, name
        )
        texts = texts_of(rules, cards)
        if not things and not texts:
            raise Refused(f"there is nothing called `{name}` to be seen")
        for thing in things:
            position.describe(thing)
        for label, text in texts:
            console.say((f"  {label}: ", "bold"), text)

    def log(self, words: str) -> None:
        wanted = parse_number(words) if words else _RECENT
        if wanted is None or wanted < 1:
            raise Refused("say how many lines, as in `log 40`")
        story.tell(self.match.transcript[-wanted:] or ["Nothing has happened yet."])

    def save(self, name: str) -> None:
        if not name.isprintable():
            raise Refused("that is not a file name")
        keeper = self.prompt.keeper
        if name:
            keeper.move_to(Path(os.path.expanduser(name.strip("\"'"))))  # noqa: PTH111 - never raises
        else:
            keeper.store()
        console.say(f"Saved as {keeper.path}.")

    def settle(self, words: str, wish: bool) -> None:
        ask, standing = self.menu.ask, self.match.standing
        subjects = standing.subjects(ask)
        if not subjects:
            raise Refused("`always` and `never` are for optional rules, and this is not one")
        if words:
            index = self.menu.understand(words).index or 0
            subjects = subjects[index : index + 1]
        if not subjects or (wish and len(set(subjects)) > 1):
            raise Refused(f"say which rule, as in `{'always' if wish else 'never'} 1`")
        names = listed(names_of(subjects))
        console.say(f"{'Always' if wish else 'Never'}: {names}. `ask` forgets this.")
        self.is_over = self.match.settle(subjects, wish)

    def forget(self) -> None:
        names = listed(self.match.standing.forget(self.menu.ask.seat))
        console.say(
            f"You will be asked again about {names}." if names else "You have no always or never."
        )


def _sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:] + "." * (clause[-1:] not in ".?!")
