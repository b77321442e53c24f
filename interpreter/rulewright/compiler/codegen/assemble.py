"""Builds the engine's program from the checked model."""

from collections import defaultdict
from functools import cache, partial
from typing import Any

from rulewright.compiler.check import defaults
from rulewright.compiler.check.members import part_lists, type_of
from rulewright.compiler.check.whole.kept import kept_tracks
from rulewright.compiler.codegen import events, legality, members, rows, rules, statements
from rulewright.compiler.codegen.cells import LISTED_KINDS, Cell, cells_of
from rulewright.compiler.codegen.expressions import expression, holds_things, shape_of
from rulewright.compiler.codegen.features import features_of
from rulewright.compiler.codegen.secrets import ranked_kinds, secrets_of
from rulewright.compiler.codegen.writer import Writer
from rulewright.compiler.facts import grants
from rulewright.compiler.facts.reach import facts_of_actions
from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import (
    TIMINGS,
    Grant,
    Handler,
    Modifier,
    Provider,
    Requirement,
    Rule,
)
from rulewright.compiler.model.symbols import Event, Field, Model, Part, Value
from rulewright.compiler.model.types import LENGTH, NUMBER, Kind, ListType, is_ordered
from rulewright.diagnostics import Span
from rulewright.engine import program as engine
from rulewright.engine.layout import GAME
from rulewright.engine.runtime import link
from rulewright.names import fold

# Modifiers apply in this order, each layer with its three bands.
_LAYERS = ("to", "by", "times", "at least", "at most")
_NO_FACTS = engine.Facts(True, True, frozenset())


def assemble(model: Model) -> engine.Program:
    """Goes over the model twice: first to learn which functions it needs, then to link them."""
    writer = Writer(model)
    facts = facts_of_actions(model, writer.leads_to)
    _Assembler(writer, facts, {}).tables(
        [kind for kind in model.kinds if _may_need_functions(kind)]
    )
    writer.finish()
    return _linked(writer, facts)


def assemble_requirements(model: Model) -> engine.Program:
    """A program that can seat its players and judge `requires` lines, and has no other code."""
    writer = Writer(model, is_for_play=False)
    facts = defaultdict[Event, engine.Facts](lambda: _NO_FACTS)
    _Assembler(writer, facts, {}).write_requirements()
    return _linked(writer, facts)


def _linked(writer: Writer, facts: dict[Event, engine.Facts]) -> engine.Program:
    model, code = writer.model, writer.compiled()
    return engine.Program(
        **_Assembler(writer, facts, link(code, writer.constants)).tables(model.kinds),
        span=model.stack.packs[-1].span,
        code=code,
        constants=writer.constants,
        text=writer.text,
        lines=writer.spans,
        readings=writer.readings,
        standing={
            file: len(pack.ancestors) for pack in model.stack.packs for file in pack.files.values()
        },
        cells=writer.cells.initial,
        cards=rows.card_rows(model, writer.slots),
        sections={kind.section or "": _cards_in(model, kind) for kind in model.sections.values()},
        own_names={card.id: fold(card.name) for card in model.cards if card.shares_its_kind},
        counted={card.id: own for card in model.cards if (own := (card.base or card).counted)},
        features=features_of(model),
        unit=model.stack.unit,
        slots=rows.prelude_slots(model, writer.slots),
        player=model.kind("Player").card.id,  # type: ignore[union-attr]
    )


def _may_need_functions(kind: Kind) -> bool:
    """An entry that declares no fields needs only the functions of the kind that it is of."""
    declares = (own.is_entry and (own.members or own.defaults) for own in kind.lineage())
    return not kind.is_entry or any(declares)


def _cards_in(model: Model, section: Kind) -> tuple[int, ...]:
    """Those that a player can name: of namesakes, the latest pack's."""
    entries = [kind for named in model.entries.values() for kind in named]
    cards = {fold(own.name): own.card for own in entries if own.section == section.section}
    return tuple(sorted(card.id for card in cards.values() if card))


def _shapes(fields: tuple[Field, ...]) -> dict[str, engine.Shape]:
    return {own.name: shape_of(own.type) for own in reversed(fields) if own.type}


def _adds_up(field: Field) -> bool:
    return field.is_adjusted and (
        field.type in (NUMBER, LENGTH) or isinstance(field.type, ListType)
    )


class _Assembler:
    """Makes the tables that point at generated functions."""

    def __init__(
        self, writer: Writer, facts: dict[Event, engine.Facts], functions: dict[str, Any]
    ) -> None:
        self.writer, self.model, self.cells = writer, writer.model, writer.cells
        self._facts, self._functions = facts, functions
        self._shapes = cache(_shapes)  # so that the entries of a kind share theirs
        self._packs = {pack: place for place, pack in enumerate(self.model.stack.packs)}
        self._ranked, self._timers = ranked_kinds(self.model), set(self.model.timers)
        self._keeps = any(
            isinstance(own, Field) and own.is_kept
            for kind in self.model.kinds
            for own in (*kind.members.values(), *kind.defaults.values())
        )

    def _link(self, name: str | None) -> Any:
        return name and self._functions.get(name)

    def tables(self, kinds: list[Kind]) -> dict[str, Any]:
        model, writer = self.model, self.writer
        compiled = [self._rule(rule) for rule in model.rules]
        shared = model.game.members.values()
        built_in = [own for own in shared if isinstance(own, Value) and own.pack is model.prelude]
        return {
            "rules": compiled,
            "kinds": [self._kind(kind, compiled) for kind in kinds],
            "setup": self._phase(model.events["setup"]),
            "round": self._phase(model.events["round"]),
            "enter": self._hooks(model.events["enter"]),
            "leave": self._hooks(model.events["leave"]),
            "back_out": self._hooks(model.events["backout"]),
            "secrets": secrets_of(model, writer.slots, self._hooks(model.events["redeal"])),
            "ledger": self.cells.number(Cell("ledger", None)) if self._keeps else None,
            "has_payoffs": bool(model.game.members["payoff"].modifiers),
            "watched": self.cells.number(Cell("watched", None)),
            "heard": self.cells.number(Cell("heard", None)),
            "lapsing": self.cells.number(Cell("lapsing", None)),
            "drafts": self.cells.number(Cell("drafts", None)),
            "settings": tuple(
                self._key(own) for own in model.game.fields() if own.word == "setting"
            ),
            "requirements": [self._requirement(own) for own in model.requirements],
            "situations": {
                fold(own.name): self._situation(own) for own in model.situations.values()
            },
            "examples": [
                engine.Example(
                    own.node.title,
                    own.node.span,
                    own.pack.name,
                    self._link(events.example_runner(writer, own)),
                )
                for own in model.examples
            ],
            "routines": [self._routine(run) for run in writer.routines],
            "lists": {
                name: self.cells.number(Cell("things", model.kind(name))) for name in LISTED_KINDS
            },
            "values": {value.name: self._value(value) for value in built_in},
        }

    def write_requirements(self) -> None:
        """Writes them with all that they lead to, of the rules in force before a game starts."""
        model, seated = self.model, (self.model.game, *self.model.kind("Player").lineage())
        for requirement in model.requirements:
            self._requirement(requirement)
        self._value(model.game.members["label"])  # type: ignore[arg-type]
        for kind in (*seated, *(own.group.owner for own in model.requirements)):
            self._initialisers(kind)
        # A player may start with traits.
        waiting = [
            rule
            for rule in model.rules
            if any(own in seated for own in (rule.group.owner, rule.group.owner.holder))
        ]
        while True:
            self.writer.finish()
            reached = [own for own in waiting if isinstance(own, Grant) or self.cells.reach(own)]
            if not reached:
                return
            for rule in reached:
                waiting.remove(rule)
                self._rule(rule)

    def _requirement(self, requirement: Requirement) -> engine.Requirement:
        group, span, names = requirement.group, requirement.span, requirement.members
        owner = group.owner
        kinds = [kind for kind in self.model.kinds if kind.is_a(owner) and not kind.disabled]
        if owner.is_entry:
            kinds = [kind for kind in kinds if group in kind.rule_groups()]
        return engine.Requirement(
            group.name if owner.is_game else f"{owner.name}.{group.name}",
            span,
            frozenset(kind.index for kind in kinds),
            tuple(
                self._returning(items, span, "me", *names[:depth])
                for depth, items in enumerate(requirement.lists)
            ),
            self._returning(requirement.condition, span, "me", *names),
            self._returning(requirement.reason, span, "me", *names),
        )

    def _initialisers(self, kind: Kind) -> tuple[tuple[int, Any], ...]:
        ordered, stuck = defaults.in_order(self.model, kind, defaults.computed(kind))
        computed = {self.writer.slots[field]: kind.default_of(field) for field in ordered + stuck}
        return tuple(
            (slot, self._returning(own.base, own.span, "me"))
            for slot, own in computed.items()
            if own.base
        )

    def _returning(
        self, result: checked.Expr, span: Span, *parameters: str | checked.LocalName
    ) -> Any:
        writer = self.writer
        return self._link(
            writer.returning(result, span, parameters, lambda: expression(writer, result))
        )

    def _value(self, value: Value) -> Any:
        writer, names = self.writer, members.subjects(value)
        read = partial(members.read_member, writer, value, names)
        return self._link(writer.returning(value, value.span, names, read))

    def _routine(self, run: Event | Part) -> engine.Routine:
        function = self._link(events.runner(self.writer, run))
        is_segmented = isinstance(run, Event) and events.is_segmented(self.writer, run)
        return engine.Routine(function, isinstance(run, Event), run.span, is_segmented)

    def _rule(self, rule: Rule) -> engine.CompiledRule:
        writer, cells = self.writer, self.cells
        layer = 3 * _LAYERS.index(rule.operation) if isinstance(rule, Modifier) else 0
        # Within its band, a handler that settles whom an event is about goes ahead of the others.
        band = 2 * rule.band - bool(rule.redirections) if isinstance(rule, Handler) else rule.band
        compiled = engine.CompiledRule(
            rule.index,
            rule.label,
            rule.span,
            self._link(rules.main_function(writer, rule)),
            cells.find_all(cells_of(rule)),
            (layer + band, self._packs.get(rule.group.pack, -1)),
            lasting=rule.lasting,
            showing=self._link(rules.showing(writer, rule)),
            body=self._link(rules.body(writer, rule)),
            chooser=self._link(rules.chooser(writer, rule)),
            lapsed=self._link(rules.lapsed(writer, rule)),
        )
        if rule.limit:
            uses, period = rule.limit
            name = period.name if period else "Game"
            compiled.limit = engine.Limit(cells.number(Cell("uses", period)), uses, name)
        match rule:
            case Handler():
                compiled.exclusive, compiled.reentrant = rule.exclusive, rule.reentrant
            case Provider():
                compiled.action = self._action(rule)
            case Modifier(hooks=member):
                if rule.exclusive and is_ordered(type_of(self.model, member)):
                    compiled.pool = cells.number(Cell("pool", rule))
                if (
                    rule.operation == "by"
                    and member.word != "value"
                    and isinstance(member.owner, Kind)
                ):
                    compiled.adjusts = engine.Adjustment(member.owner.index, writer.slots[member])
        return compiled

    def _action(self, rule: Provider) -> engine.Action:
        writer, action = self.writer, rule.action

        def parameter(level: int, field: Field) -> engine.ActionParameter:
            return engine.ActionParameter(
                field.name,
                shape_of(type_of(self.model, field)),
                field.word == "chosen",
                legality.is_open(field),
                self._link(legality.candidates(writer, field)),
                self._link(legality.label(writer, field)),
                self._link(legality.gate(writer, action, level)),
                self._link(legality.completes(writer, action, level)),
            )

        return engine.Action(
            action.name,
            tuple(parameter(*numbered) for numbered in enumerate(action.parameters, 1)),
            self._link(legality.gate(writer, action, 0)),
            self._link(legality.completes(writer, action, 0)),
            [False, GAME, *[None] * len(action.fields), rule.index],
            self._link(events.runner(writer, action)),
            self.cells.find(Cell("running", action)),
            self._facts[action],
        )

    def _kind(self, kind: Kind, compiled: list[engine.CompiledRule]) -> engine.CompiledKind:
        model, slots, lineage = self.model, self.writer.slots, list(kind.lineage())
        every = [rule for group in kind.rule_groups() for rule in group.rules]
        live = [rule for rule in every if not (kind.disabled and rule.group.owner.is_entry)]
        stored = rows.stored_fields(kind)
        again, parameters = grants.again(kind), tuple(slots[own] for own in kind.parameters())
        is_granted = grants.original(kind) in self.writer.granted
        lists = self.cells.find_all([Cell("things", ancestor) for ancestor in lineage])
        if any(isinstance(rule, Handler) and rule.lapsed for rule in live):
            lists += (self.cells.number(Cell("lapsing", None)),)
        return engine.CompiledKind(
            name=kind.name,
            lineage=frozenset(ancestor.index for ancestor in lineage),
            slots={own.name: slots[own] for own in reversed(stored)},
            shapes=self._shapes(tuple(stored)),
            links=tuple(slots[own] for own in stored if holds_things(own.type)),
            tallies=frozenset(slots[own] for own in stored if own in self.writer.tallies),
            tracks=tuple(
                self._key(own) for own in stored if own.owner is kind and own.word == "track"
            ),
            kept=tuple(map(self._key, kept_tracks(kind))) if self._keeps else (),
            never_drafted=frozenset(slots[own] for own in stored if own.is_at_once),
            adjusted=frozenset(slots[own] for own in stored if _adds_up(own)),
            is_timer=kind in self._timers,
            is_ranked=not self._ranked.isdisjoint(lineage),
            original=grants.original(kind).index,
            parameters=parameters,
            modified=tuple(self._modified(own) for own in kind.fields() if own.modifiers),
            rules=tuple(compiled[rule.index] for rule in live if not isinstance(rule, Grant)),
            grants=tuple(compiled[rule.index] for rule in live if isinstance(rule, Grant)),
            adjustments=tuple(own for rule in every if (own := compiled[rule.index]).adjusts),
            lists=lists,
            denials=self.cells.find_all([Cell("denials", ancestor) for ancestor in lineage]),
            initialisers=self._initialisers(kind),
            part_lists=tuple(
                (slots[own], trait.index) for own, trait in part_lists(model, kind).items()
            ),
            holder=kind.holder.index if kind.holder else None,
            solid=rows.solidity(model, kind),
            square=slots[tile.members["square"]] if kind.is_a(tile := model.kind("Tile")) else 0,
            again=again,
            gives_way=is_granted and bool(parameters) and again == "refresh",
            is_heard=kind in self.writer.heard,
            disabled=kind.disabled,
        )

    def _modified(self, field: Field) -> engine.ModifiedField:
        cell, read = self.cells.number(Cell("modifiers", field)), members.reader(self.writer, field)
        return engine.ModifiedField(self.writer.slots[field], cell, self._link(read))

    def _hooks(self, event: Event, step: Part | None = None) -> engine.Hooks:
        return engine.Hooks(*(self.cells.find(Cell(timing, event, step)) for timing in TIMINGS))

    def _phase(self, phase: Event) -> engine.Stage:
        if phase.disabled:
            return engine.Stage(phase.full_name, engine.Hooks())
        inner = [self._phase(own) for own in phase.phases]
        inner += [
            engine.Stage(step.name, self._hooks(phase, step), True, work=self._work(step))
            for step in phase.steps
            if not step.disabled
        ]
        running, uses = (
            self.cells.find(Cell("running", phase)),
            self.cells.find(Cell("uses", phase)),
        )
        return engine.Stage(phase.full_name, self._hooks(phase), False, running, uses, tuple(inner))

    def _work(self, step: Part) -> Any:
        writer, turns = self.writer, step.turns
        if turns is None:
            return self._link(events.runner(writer, step))
        body = partial(statements.block, writer, turns.body)
        return engine.Turns(
            self._returning(turns.items, turns.span),
            self._returning(turns.key, turns.key.span, turns.member) if turns.key else None,
            "highest by" in turns.clauses,
            "ties together" in turns.clauses,
            "repeating" in turns.clauses,
            self._link(writer.function(turns, turns.span, ["ev", turns.taker], body)),
        )

    def _key(self, field: Field) -> engine.Key:
        shape, slot = shape_of(type_of(self.model, field)), self.writer.slots[field]
        default = " ".join(field.default.span.text.split()) if field.default else None
        # `--set` means the latest pack's setting, and needs the pack's name for an earlier one.
        is_hidden = (
            field.word == "setting" and self.model.game.members.all(field.name)[-1] is not field
        )
        name = f"{field.home.name}.{field.name}" if is_hidden else field.name
        return engine.Key(name, shape, slot, default)

    def _situation(self, situation: Event) -> engine.Situation:
        exports = situation.exports or {}
        outcomes = tuple(
            engine.Key(name, shape_of(exports[name].type), position)
            for position, name in enumerate(dict.fromkeys(situation.outcomes))
        )
        keys, run = (
            tuple(map(self._key, situation.parameters)),
            events.outcomes_runner(self.writer, situation) if outcomes else None,
        )
        return engine.Situation(situation.name, situation.span, keys, outcomes, self._link(run))
