"""Turns moments into examples that pass. Each is compiled and run before it is handed over.

Every expectation is taken from the game. Where the scene cannot be made to match it, such as for
want of a timer, the example does less and says so.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from textwrap import wrap
from typing import Any, NamedTuple

from rulewright.analysis.examples import run_example
from rulewright.analysis.moments.recording import Deed, Moment
from rulewright.analysis.moments.scene import Scene
from rulewright.analysis.moments.writing import Words, text_of
from rulewright.compiler import Model, analyse
from rulewright.compiler.model.rules import Provider
from rulewright.compiler.model.symbols import Event
from rulewright.compiler.model.types import LENGTH, NUMBER, POINT, SQUARE, Kind, ListType, Type
from rulewright.diagnostics import Excerpt, PackError, Report, Source, Span
from rulewright.engine.errors import Refused
from rulewright.engine.seams import guarded
from rulewright.engine.seams.arranging import stored
from rulewright.engine.seams.things import info, made
from rulewright.engine.seams.views import is_masked, name_of
from rulewright.game.rules import Rules, program_of, rules_from, sources_of, uncollected
from rulewright.packs import Pack, restore

_MOST_SAID, _MOST_REPAIRS, _MOST_NESTED, _WIDTH = 12, 3, 3, 96
_PLAIN_TYPES = {"number": NUMBER, "length": LENGTH, "point": POINT, "square": SQUARE}
_LACKING = "An example cannot set timers, spent limits or what is hidden"
_NOT_ALL = f"{_LACKING}, so what differs from the game is left in comments."
_NO_ACTION = f"{_LACKING}, and here the action needs them. This is only the position before it."


class Written(NamedTuple):
    text: str
    shortfall: str  # empty if it does all that the game did


@dataclass(eq=False)
class _Draft:
    title: str
    lines: list[str]
    shortfall: str = ""

    @property
    def text(self) -> str:
        note = [f"# {line}" for line in wrap(self.shortfall, _WIDTH)]
        heading = f"example {text_of(self.title, is_plain=True)}:"
        return "\n".join([heading, *(f"  {line}" for line in (*self.lines, *note))]) + "\n"

    @property
    def left_out(self) -> list[str]:
        return [line for line in self.lines if line.startswith("#")]

    @property
    def losses(self) -> tuple[bool, int]:
        return self.shortfall == _NO_ACTION, len(self.left_out)

    def leave_out(self, spans: list[Span]) -> None:
        for place in {span.line - 2 for span in spans} & {*range(len(self.lines))}:
            self.lines[place] = f"# {self.lines[place]}"
            self.shortfall = self.shortfall or _NOT_ALL


def as_examples(model: Model, rules: Rules, moments: Sequence[Moment]) -> list[Written]:
    """Raises `Refused` if not even a moment's position can be written."""
    words = Words(model)
    choices = [[*_drafts(Scene(words, moment), moment)] for moment in moments]
    passing = _passing(rules, [draft for drafts in choices for draft in drafts])
    passed = ([draft for draft in drafts if draft in passing] for drafts in choices)
    best = [min(drafts, key=lambda draft: draft.losses, default=None) for drafts in passed]
    if None in best:
        raise Refused("this moment cannot be written as an example that passes: try another")
    return [Written(draft.text, draft.shortfall) for draft in best if draft]


def _drafts(scene: Scene, moment: Moment) -> Iterator[_Draft]:
    """The plainest first: the action alone, then inside more of what was running, then none."""
    if deed := moment.deed:
        script, claims = _script(scene, deed), [f"expect {own}" for own in _changes(scene, deed)]
        stand_ins = [*scene.stand_ins()]
        for acting in _ways_to_act(scene, deed):
            later = [*script, *acting, *claims]
            yield _Draft(moment.title, [*scene.lines(later), *later])
            if stand_ins:
                yield _Draft(moment.title, [*scene.lines(stand_ins + later), *stand_ins, *later])
    later = [f"expect {claim}" for claim in _captions(scene)]
    yield _Draft(moment.title, [*scene.lines(later), *later], _NO_ACTION * bool(deed))


def _ways_to_act(scene: Scene, deed: Deed) -> Iterator[list[str]]:
    """To act `during` an event, a timer acts as it begins, and cancels the rest of it."""
    provider = scene.words.model.rules[deed.rule.index]
    assert isinstance(provider, Provider)
    if (action := _doing(scene, provider.action, deed.arguments)) is None:
        return
    yield (lines := [action])
    for event, values in deed.within[: -_MOST_NESTED - 1 : -1]:
        if doing := _doing(scene, event, values):
            inner = [f"  {line}" for line in (*lines, "cancel")]
            yield (lines := [f"before next {event.name}, first:", *inner, doing])


def _doing(scene: Scene, event: Event, values: list[Any]) -> str | None:
    arguments = []
    for place, (parameter, value) in enumerate(zip(event.parameters, values, strict=False)):
        if parameter.word != "fixed" or place == 0:  # the first says whose action it is
            if (written := scene.words.value(value, parameter.type, scene.names)) is None:
                return None
            arguments.append(f"{parameter.name} = {written}")
    return f"do {event.name}" + f"({', '.join(arguments)})" * bool(arguments)


def _script(scene: Scene, deed: Deed) -> list[str]:
    def answer(value: Any, shape: str, label: str) -> str:
        type_ = scene.words.model.thing if shape == "thing" else _PLAIN_TYPES.get(shape)
        written = value is not None and scene.words.value(value, type_, scene.names)
        return written or text_of(label)

    answers = [answer(value, shape.name, label) for value, shape, label in deed.answers]
    dice = [scene.words.dice(deed.dice, scene.names)] * bool(deed.dice)
    return dice + [f"answer {', '.join(answers)}"] * bool(answers)


def _changes(scene: Scene, deed: Deed) -> Iterator[str]:
    before, after, words = scene.position, deed.after, scene.words
    # An example is told the referee's story, in which nothing goes by its back.
    with guarded(after):
        backs = {name_of(after, own).lower() for own in made(after) if is_masked(after, own)}
    lines = [line for line in deed.lines if not any(back in line.lower() for back in backs)]
    yield from (f"said({text_of(line)})" for line in dict.fromkeys(lines[:_MOST_SAID]))
    names = {thing: name for thing, name in scene.names.items() if scene.is_seen(thing, after)}
    for thing in scene.kinds:
        own = info(after, thing)
        if thing and thing not in names:
            continue
        if not own.in_play:
            if own.holder is None or info(after, own.holder).in_play:
                yield f"not {names[thing]}.in_play"
            continue
        for field in scene.fields_of(thing):
            value = stored(after, thing, field.name)
            if value == stored(before, thing, field.name) or scene.is_shuffled(thing, field):
                continue
            if not _hides_any(scene, deed, value, field.type) and (
                written := words.value(value, field.type, names)
            ):
                place = scene.place(thing, field)
                yield f"{f'base({place})' if field.modifiers else place} = {written}"
        for part in own.parts:
            if part not in made(before) and scene.is_seen(part, after) and thing:
                trait = info(after, part)
                if trait.lender is None and (name := words.kind(words.model.kinds[trait.kind])):
                    yield f"{names[thing]} has {name}"
    yield "game_over()" if after.winners is not None else "not game_over()"


def _hides_any(scene: Scene, deed: Deed, value: Any, type_: Type | None) -> bool:
    if isinstance(type_, ListType):
        return any(_hides_any(scene, deed, item, type_.item) for item in value or ())
    return isinstance(type_, Kind) and value is not None and not scene.is_seen(value, deed.after)


def _captions(scene: Scene) -> Iterator[str]:
    position = scene.position
    yield f"round = {position.game_field('round')}"
    with suppress(PackError), guarded(position):
        players = position.all("Player")
        listed = [thing for player in players for thing in position.value("roster", player) or ()]
        for thing in dict.fromkeys((*players, *listed)):
            if thing in scene.names and (caption := position.value("caption", thing)):
                yield f"caption({scene.names[thing]}) = {text_of(caption)}"


def _passing(rules: Rules, drafts: list[_Draft]) -> set[_Draft]:
    """Those that pass, once any lines that do not compile or hold are left out."""
    for _ in range(_MOST_REPAIRS):
        sources = {Source(str(number), draft.text): draft for number, draft in enumerate(drafts)}
        model = _with_examples(rules, [*sources])
        errors = [found.span for found in model.report.diagnostics if found.severity == "error"]
        if not errors:
            break
        for source, draft in sources.items():
            draft.leave_out([span for span in errors if span.source is source])
    else:
        return set()
    tried, passing = rules_from(model), set()
    for example in program_of(tried).examples:
        draft, unmet = sources[example.span.source], list[Span]()
        failure = run_example(tried, example, unmet=unmet).failure
        draft.leave_out(unmet)
        has_acted = not any(line.lstrip("# ").startswith("do ") for line in draft.left_out)
        if not failure and has_acted and any(line.startswith("expect ") for line in draft.lines):
            passing.add(draft)
    return passing


@uncollected()
def _with_examples(rules: Rules, sources: list[Source]) -> Model:
    """As a mod of all these packs would have them."""
    stack = restore(sources_of(rules), report := Report())
    mod = Pack("a moment", Span(sources[0]), unit=stack.unit)
    mod.ancestors = frozenset(pack.name for pack in stack.packs)
    mod.files = {source.name: source for source in sources}
    mod.rules = [Excerpt(source, source.text) for source in sources]
    stack.packs, stack.named = [*stack.packs, mod], [mod]
    return analyse(stack, report)
