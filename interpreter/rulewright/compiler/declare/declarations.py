"""The first pass: gives every declaration a symbol, without looking inside any expression."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rulewright.compiler.model.namespaces import Symbol
from rulewright.compiler.model.symbols import (
    Event,
    Example,
    Field,
    Member,
    Model,
    Part,
    RuleGroup,
    Value,
)
from rulewright.compiler.model.types import PRIMITIVES, TEXT, TRUTH, UNKNOWN, Kind, Scale, ScaleStep
from rulewright.names import fold, suggest
from rulewright.packs import Pack
from rulewright.syntax import tree

RULES = (tree.Modify, tree.Handler, tree.Switch, tree.Permission)
Notes = list[tree.Note]


class Amendment(NamedTuple):
    """A change to other declarations, which waits until they are all known."""

    node: tree.Node
    pack: Pack
    owner: Kind
    notes: Notes


class Declarer:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.report = model.report
        self.amendments: list[Amendment] = []
        for name in ("Setup", "Round"):
            stage = Event(name, model.prelude.span, model.prelude, "phase", model.game)
            model.events.add(fold(name), stage)

    def declare_packs(self, packs: Sequence[tuple[Pack, list[tree.Node]]]) -> None:
        """Kinds come first, so that the order of files never matters."""
        model = self.model
        kinds: list[tuple[Kind, tree.Kind]] = []
        for pack, nodes in packs:
            for node in nodes:
                if isinstance(node, tree.Kind):
                    kind = model.new_kind(node.name.text, node.name.span, pack, model.thing)
                    kinds += [(kind, node)] if self._add_type(kind, "extend") else []
        self._declare_builtin_fields()
        for kind, node in kinds:
            self._link_kind(kind, node)
        bodies = [(kind, kind.pack, node.body) for kind, node in kinds]
        for pack, nodes in packs:
            for extension in nodes:
                if isinstance(extension, tree.Extend) and (extended := self._kind(extension.name)):
                    bodies.append((extended, pack, extension.body))
        # Parents before children, so that a child finds the fields that it declares again.
        for kind, pack, body in sorted(bodies, key=lambda item: len([*item[0].lineage()])):
            self.declare_body(body, pack, kind)
        for pack, nodes in packs:
            self.declare_body(nodes, pack, model.game)

    def _kind(self, name: tree.Name) -> Kind | None:
        found = self.model.view(name.span).type(name.text)
        return found if isinstance(found, Kind) else None

    def _add_type(self, new: Kind | Scale, verb: str) -> bool:
        model, key, hint = self.model, fold(new.name), "rename it, or use `extend`"
        is_reserved = new.name in PRIMITIVES or key in ("thing", "player")
        if is_reserved and new.home is not model.prelude:
            model.duplicate(new.name, new.span, model.prelude.span, hint)
        elif model.claim(new, model.types.all(key), f"write `{verb} {new.name}:`", hint):
            model.types.add(key, new)
            return True
        return False

    def _add_member(self, owner: Kind, new: Member) -> bool:
        model, namesakes = self.model, owner.namesakes(new.name)
        change, hint = f"write `replace {new.word}`", None
        for other in namesakes:
            # A card's keys are merged by name, whichever pack wrote them.
            if other.word == "builtin" or other.word == new.word == "field":
                model.duplicate(new.name, new.span, other.span, "rename one of them")
                return False
            if other.home is model.prelude or not owner.is_game:
                change, hint = "use `modify`", "rename it, or `modify` the other"
        if model.claim(new, namesakes, change, hint):
            owner.members.add(new.name, new)
            if isinstance(new, Field):
                owner.own_fields.append(new)
            return True
        return False

    def _declare_builtin_fields(self) -> None:
        model, thing = self.model, self.model.thing
        types = {"name": TEXT, "in_play": TRUTH, "card": thing, "player": model.kind("Player")}
        for name, type_ in types.items():
            own = Field(name, thing.span, thing.pack, thing, type=type_, word="builtin")
            self._add_member(thing, own)

    def _link_kind(self, kind: Kind, node: tree.Kind) -> None:
        model = self.model
        if node.parent and (parent := self._kind_named(node.parent)):
            kind.parent = parent
        if node.holder:
            holder = self._kind_named(node.holder)
            kind.own_holder, kind.has_gaps = holder or model.thing, holder is None
            name = node.holder_field.text if node.holder_field else "bearer"
            own = Field(name, kind.span, kind.pack, kind, type=holder or UNKNOWN, word="holder")
            self._add_member(kind, own)
        if node.section:
            name, span = node.section.text, node.section.span
            if earlier := _in_pack(kind.home, model.sections.all(fold(name))):
                model.duplicate(name, span, earlier.span, "rename one")
            else:
                kind.section = name
                model.sections.add(fold(name), kind)

    def _kind_named(self, name: tree.Name) -> Kind | None:
        """`parents` has reported any name that means no kind."""
        if found := self._kind(name):
            self.model.refer(name.span, found)
        return found

    def declare_body(self, nodes: Iterable[tree.Node], pack: Pack, owner: Kind) -> None:
        notes: Notes = []
        for node in nodes:
            if not isinstance(node, tree.Note):
                self._declare(node, pack, owner, notes)
                notes = []
            elif owner is self.model.game:
                notes.append(node)
            else:
                owner.notes.append(node)
        owner.notes += notes

    def _declare(self, node: tree.Node, pack: Pack, owner: Kind, notes: Notes) -> None:
        model = self.model
        outermost = owner is model.game
        match node:
            case tree.Unreadable():
                model.unreadable.update(map(fold, node.names))
                owner.has_gaps = not outermost
            case tree.Kind() if outermost:
                if found := self._kind(node.name):
                    found.notes += notes
            case tree.Extend() if outermost and (extended := self._kind(node.name)):
                extended.notes += notes
            case tree.Scale():
                self._declare_scale(node, pack)
            case tree.Field() if node.word == "track" or outermost == (node.word == "setting"):
                self._declare_field(node, pack, owner, None, notes)
            case tree.Group() if not outermost:
                self._declare_group(node, pack, owner)
            case tree.Value():
                self._declare_value(node, pack, owner, notes)
            case tree.Event(word="phase") if outermost and node.anchor:
                self._declare_event(node, pack, owner, notes)
                self.amendments.append(Amendment(node, pack, owner, []))
            case tree.Event() if node.word != "phase":
                self._declare_event(node, pack, owner, notes)
            case tree.Situation():
                self._declare_event(node, pack, model.game, notes)
            case tree.Flow() if outermost:
                self._declare_flow(node, pack, notes)
            case tree.Rule():
                self._declare_rule(node, pack, owner, notes)
            case tree.Requirement() | tree.For(verb="for") if _requires(node):
                self._declare_requirements([node], [], pack, owner, notes)
            case tree.Example():
                if pack in model.tested_packs:
                    model.examples.append(Example(node, pack, notes))
            case tree.Extend() | tree.Replace() | tree.Disable() if not owner.is_entry:
                self.amendments.append(Amendment(node, pack, owner, notes))
            case _ if isinstance(node, RULES):
                self._add_group(RuleGroup("", node.span, pack, owner, [node], notes=notes))
            case _:
                where = "by itself" if outermost else f"among {owner.name}'s rules"
                model.misplaced(node, where, _placement_hint(node))

    def _declare_scale(self, node: tree.Scale, pack: Pack) -> None:
        if self._add_type(scale := Scale(node.name.text, node.name.span, pack), "extend scale"):
            self.add_steps(scale, node.members, pack)

    def add_steps(self, scale: Scale, names: list[tree.Name], pack: Pack) -> None:
        """Packs that add the same step to a scale share it."""
        model = self.model
        for name in names:
            if _in_pack(
                pack, [own for own in model.scale_steps.all(name.text) if own.scale is scale]
            ):
                model.duplicate(name.text, name.span, scale.members[name.text], "remove one")
            else:
                scale.members.setdefault(name.text, name.span)
                model.scale_steps.add(name.text, ScaleStep(scale, pack))
                model.homes[fold(name.text)].add(pack)

    def _declare_group(self, node: tree.Group, pack: Pack, owner: Kind) -> None:
        for inner in node.body:
            if isinstance(inner, tree.Field) and inner.word == "field":
                self._declare_field(inner, pack, owner, node.name.text, [])
            elif isinstance(inner, tree.Note):
                owner.notes.append(inner)
            else:
                self.model.misplaced(inner, f"among the fields under `{node.name.text}:`")

    def _declare_field(
        self, node: tree.Field, pack: Pack, owner: Kind, group: str | None, notes: Notes
    ) -> None:
        field = make_field(node, pack, owner, notes)
        field.group = group
        view = self.model.view(pack)
        earlier = view.member(owner, field.name)
        if (
            isinstance(earlier, Field)
            and view.sees(earlier)
            and earlier.owner is not owner
            and earlier.word in ("field", "track")
            and earlier not in owner.defaults
        ):
            owner.defaults[earlier] = field
        else:
            self._add_member(owner, field)

    def _declare_value(self, node: tree.Value, pack: Pack, owner: Kind, notes: Notes) -> None:
        if self._add_member(owner, value := Value(node.name.text, node.name.span, pack, owner)):
            self.define_value(value, node, pack, notes)

    def define_value(self, value: Value, node: tree.Value, pack: Pack, notes: Notes) -> None:
        value.node, value.declared, value.pack, value.notes = node, node.type, pack, notes
        value.span = node.name.span
        value.parameters = self._parameters(node.parameters, pack, value)
        if value.owner is not self.model.game and isinstance(value.owner, Kind):
            subject = Field("self", value.span, pack, value, type=value.owner, word="passed")
            value.parameters.insert(0, subject)

    def _parameters(
        self, nodes: list[tree.Parameter], pack: Pack, owner: Event | Value
    ) -> list[Field]:
        found: dict[str, Field] = {}
        is_action = isinstance(owner, Event) and owner.word == "action"
        for node in nodes:
            name = node.name
            field = Field(name.text, name.span, pack, owner, node.type, word="passed")
            field.default, field.showing = node.options or node.default, node.showing
            field.bounds = node.bounds
            if is_action and node.type is None:
                field.word = "chosen" if node.options else "fixed"
            elif node.options and not is_action:
                hint = f"write `{name.text}: Type`, or make this an `action`"
                message = "only an action's parameter is chosen"
                self.report.error("misplaced", message, node.span, hint)
                field.default, field.type = None, UNKNOWN
            if name.text in found:
                self.model.duplicate(name.text, name.span, found[name.text].span, "rename one")
            found.setdefault(name.text, field)
            self.model.homes[fold(name.text)].add(pack)
        return list(found.values())

    def _declare_event(
        self, node: tree.Event | tree.Situation, pack: Pack, owner: Kind, notes: Notes
    ) -> Event | None:
        model = self.model
        word = node.word if isinstance(node, tree.Event) else "situation"
        names = {"tag": model.tags, "situation": model.situations}.get(word, model.events)
        key, provider = fold(node.name.text), owner if word == "action" else model.game
        event = Event(node.name.text, node.name.span, pack, word, provider)
        if not model.claim(event, names.all(key), f"write `replace {word}`"):
            return None
        names.add(key, event)
        self.define_event(event, node, pack, notes)
        if word == "action":
            self._add_group(RuleGroup("", event.span, pack, owner, [], event))
        return event

    def define_event(
        self, event: Event, node: tree.Event | tree.Situation, pack: Pack, notes: Notes
    ) -> None:
        event.node, event.pack, event.span, event.notes = node, pack, node.name.span, notes
        event.parameters = self._parameters(node.parameters, pack, event)
        event.tracks, event.parts = [], []
        if isinstance(node, tree.Event):
            self.extend_event(event, node.body, pack)
            # Whoever could name the old event's tracks and steps can name these.
            for own in (*event.fields, *event.parts):
                own.home = event.home
        else:
            event.notes += [line for line in node.body if isinstance(line, tree.Note)]

    def extend_event(self, event: Event, body: list[tree.Node], pack: Pack) -> None:
        statements: list[tree.Statement] = []
        had_steps = bool(event.steps)
        for node in body:
            match node:
                case tree.Note():
                    event.notes.append(node)
                case tree.Field(word="track") if event.word in ("event", "action"):
                    track = make_field(node, pack, event, [])
                    namesakes = [own for own in event.fields if own.name == track.name]
                    if self.model.claim(track, namesakes, "`set` it in a rule", "rename one"):
                        event.tracks.append(track)
                case tree.Step() if event.word != "tag":
                    self._add_part(event, node, pack)
                case tree.Requirement() if event.word == "action":
                    self._add_part(event, node, pack)
                case tree.Statement() if event.word != "tag":
                    statements.append(node)
                case _:
                    self.model.misplaced(node, f"in this {event.word}", _placement_hint(node))
        if statements and event.steps:
            hint = "put it in a step of its own" + ("" if had_steps else ", or use no steps at all")
            self.model.misplaced(statements[0], f"between the steps of `{event.name}`", hint)
        elif statements:
            step = tree.Step(event.span, tree.Name(event.span, "main"), None, None, statements)
            event.parts.append(Part("main", event.span, pack, step, event))

    def _add_part(self, event: Event, node: tree.Step | tree.Requirement, pack: Pack) -> None:
        model, name, place = self.model, node.name, len(event.parts)
        part = Part(name.text, name.span, pack, node, event)
        namesakes = [other for other in event.parts if other.name == name.text]
        change = f"write `replace {event.name}.{name.text}:`"
        if not model.claim(part, namesakes, change, f"rename one, or {change}"):
            return
        if isinstance(node, tree.Step) and node.anchor:
            anchor = model.part_named(event, node.anchor, event.parts, "step")
            place = event.parts.index(anchor) + (node.placement == "after") if anchor else place
        event.parts.insert(place, part)

    def _declare_flow(self, node: tree.Flow, pack: Pack, notes: Notes) -> None:
        flow = self.model.events[node.word]
        flow.notes += notes
        for inner in node.body:
            if isinstance(inner, tree.Event) and inner.word == "phase":
                phase = self._declare_event(inner, pack, self.model.game, [])
                if inner.anchor:
                    self.amendments.append(Amendment(inner, pack, self.model.game, []))
                elif phase:
                    flow.phases.append(phase)
            elif isinstance(inner, tree.Note):
                flow.notes.append(inner)
            else:
                self.model.misplaced(inner, f"directly in `{node.word}:`", "put it in a `phase`")

    def _declare_rule(self, node: tree.Rule, pack: Pack, owner: Kind, notes: Notes) -> RuleGroup:
        new = RuleGroup(node.name.text, node.name.span, pack, owner, node.body, notes=notes)
        namesakes = [group for group in owner.groups if group.name == new.name]
        if self.model.claim(new, namesakes, "write `replace rule`"):
            self._add_group(new)
        return new

    def _declare_requirements(
        self,
        nodes: Iterable[tree.Node],
        loops: list[tree.For],
        pack: Pack,
        owner: Kind,
        notes: Notes,
    ) -> None:
        for node in nodes:
            match node:
                case tree.For(verb="for"):
                    self._declare_requirements(node.body, [*loops, node], pack, owner, notes)
                case tree.Requirement():
                    rule = tree.Rule(node.span, node.name, [node])
                    self._declare_rule(rule, pack, owner, [*notes]).loops = loops
                case tree.Note():
                    owner.notes.append(node)
                case _:
                    self.model.misplaced(node, "among `requires` lines")

    def _add_group(self, group: RuleGroup) -> None:
        group.owner.groups.append(group)
        self.model.groups.append(group)


def _in_pack(pack: Pack, symbols: Iterable[Symbol]) -> Symbol | None:
    return next((symbol for symbol in symbols if symbol.home is pack), None)


def _requires(node: tree.Node) -> bool:
    """Whether it is a `requires`, or a loop that holds one."""
    if isinstance(node, tree.For):
        return any(map(_requires, node.body))
    return isinstance(node, tree.Requirement)


def make_field(node: tree.Field, pack: Pack, owner: Kind | Event, notes: Notes) -> Field:
    made = Field(node.name.text, node.name.span, pack, owner, node.type, None, notes, node.word)
    made.default = node.default
    made.is_kept, made.is_at_once = node.keeping == "kept", node.keeping == "at once"
    return made


def _placement_hint(node: tree.Node) -> str | None:
    match node:
        case tree.Event(word="phase"):
            return "put it under `round:` or `setup:`, or say where it goes: `phase X after Y:`"
        case tree.Group():
            return suggest(node.name.text, ["setup", "round"])
        case tree.Field(word="field"):
            return "write `track` before it"
        case tree.Requirement():
            return "it belongs in an action or a kind, or at the left margin"
        case tree.If(body=body) if any(map(_requires, body)):
            return (
                "put the test in the condition: `requires name: dice = none or dice > 0 else ...`"
            )
        case tree.Step():
            return "it belongs in an action or event; to add it to one, use `extend Name:`"
        case tree.Extend() | tree.Replace() | tree.Disable() | tree.Kind() | tree.Flow():
            return "move it to the pack's own `rules:`, at the left margin"
        case tree.If(body=[first, *_]) if isinstance(first, RULES):
            return "a rule's condition comes at its end: `modify score by +1 if condition`"
        case tree.Change(verb="set", place=tree.Name(text=name)):
            return f"say when it happens; or for a setting, write `replace setting {name} = ...`"
        case tree.Statement() if not isinstance(node, RULES):
            return "say when it happens, such as `after Round: ...`"
    return None
