"""Builds the engine's program from the checked model."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.compiler.check import access, events, members
from rulewright.compiler.codegen import ir, legality, rows
from rulewright.compiler.codegen.generate import Generator
from rulewright.compiler.lint import defaults
from rulewright.compiler.model.symbols import Event, Field, Model, Part, Rule, Turns, Value
from rulewright.compiler.model.types import Kind, shape_of
from rulewright.engine import program as engine
from rulewright.engine.layout import GAME, Row
from rulewright.engine.runtime import link
from rulewright.names import fold
from rulewright.packs import Scalar

_LISTED_KINDS = ("Player", "Piece", "Terrain", "Tile", "Zone")


class Assembler:
    """Goes over the model twice: first to learn which functions it needs, then to link them."""

    def __init__(self, model: Model, cards: list[Row], slots: dict[str, int]) -> None:
        self.model, self.cards, self.slots = model, cards, slots
        self.generator = Generator()
        self.namespace: dict[str, Any] = {}
        self._made: dict[object, ir.Function | None] = {}
        self._levels: dict[Event, list[legality.Level]] = {}
        self._packs = {pack: place for place, pack in enumerate(model.stack.packs)}
        for name in _LISTED_KINDS:
            model.kind(name).listed = model.kind(name).listed or ir.Cell()

    def rehearse(self) -> None:
        """Fails wherever `assemble` would, in about half the time."""
        self._name_functions()
        self.generator.finish(only_doubtful=True)

    def _name_functions(self) -> None:
        declared = [kind for kind in self.model.kinds if _may_need_functions(kind)]
        self._program(self.generator.finish(), declared)

    def assemble(self) -> engine.Program:
        generator = self.generator
        self._name_functions()
        code = generator.finish()
        self.namespace = link(code, generator.constants)
        return self._program(code, self.model.kinds)

    def _link(self, function: ir.Function | None) -> Any:
        return function and self.namespace.get(self.generator.name(function))

    def _make(self, key: object, make: Callable[[], ir.Function | None]) -> Any:
        if key not in self._made:
            self._made[key] = make()
        return self._link(self._made[key])

    def _cell(self, cell: ir.Cell | None) -> int | None:
        return None if cell is None else self.generator.cell(cell)

    def _cells(self, cells: list[ir.Cell | None]) -> tuple[int, ...]:
        return tuple(self.generator.cell(cell) for cell in cells if cell is not None)

    def _program(self, code: Any, kinds: list[Kind]) -> engine.Program:
        model = self.model
        rules = [self._rule(rule) for rule in model.rules]
        shared = model.game.members.values()
        entries = [kind for named in model.entries.values() for kind in named if kind.card]
        return engine.Program(
            span=model.stack.packs[-1].span,
            code=code,
            constants=self.generator.constants,
            lines=self.generator.spans,
            kinds=[self._kind(kind, rules) for kind in kinds],
            rules=rules,
            cards=self.cards,
            sections={
                section.section or "": tuple(
                    sorted(x.card.id for x in entries if x.card and x.section == section.section)
                )
                for section in model.sections.values()
            },
            counted={
                card.id: counted for card in model.cards if (counted := (card.base or card).counted)
            },
            cells=self.generator.cells,
            setup=self._phase(model.events["setup"]),
            round=self._phase(model.events["round"]),
            enter=self._hooks(model.events["enter"]),
            leave=self._hooks(model.events["leave"]),
            settings=tuple(
                self._key(x, x.slot) for x in shared if isinstance(x, Field) and x.word == "setting"
            ),
            situations={key: self._situation(x) for key, x in model.situations.items()},
            examples=[
                engine.Example(x.node.title, x.node.span, x.pack.name, self._link(x.function))
                for x in model.examples
            ],
            routines=[self._routine(x) for x in self.generator.routines],
            features=_features(model),
            unit=model.stack.unit,
            slots=self.slots,
            lists={name: self._cells([model.kind(name).listed])[0] for name in _LISTED_KINDS},
            values={
                x.name: self._entry_point(x)
                for x in shared
                if isinstance(x, Value) and x.pack is model.prelude
            },
            player=model.kind("Player").card.id,  # type: ignore[union-attr]
        )

    def _routine(self, function: ir.Function) -> engine.Routine:
        linked = self._link(function)
        if linked is None:
            return engine.Routine(linked, False, False)
        code = linked.__code__
        merges = "fuel" in code.co_names or 93 in code.co_code[::2]
        return engine.Routine(linked, bool(code.co_flags & 32), merges)

    def _entry_point(self, value: Value) -> Any:
        return self._make(value, lambda: access.entry_point(self.model, value))

    def _rule(self, rule: Rule) -> engine.CompiledRule:
        options = {
            name: self._link(value) if isinstance(value, ir.Function) else value
            for name, value in rule.options.items()
        }
        if limit := options.get("limit"):
            options["limit"] = engine.Limit(self.generator.cell(limit[0]), *limit[1:])
        if field := options.get("adjusts"):
            options["adjusts"] = engine.Adjustment(field.owner.index, field.slot)
        if action := options.get("action"):
            options["action"] = self._action(action)
        options["pool"] = self._cell(options.get("pool"))
        rank = (rule.band, self._packs.get(rule.group.pack, -1))
        function, cells = self._link(rule.function), self._cells([*rule.cells])
        return engine.CompiledRule(
            rule.index, rule.label, rule.span, function, cells, rank, **options
        )

    def _action(self, action: Event) -> engine.Action:
        if action not in self._levels:
            self._levels[action] = legality.levels(self.model, action)
        start, *levels = self._levels[action]

        def parameter(field: Field, level: legality.Level) -> engine.ActionParameter:
            return engine.ActionParameter(
                field.name,
                shape_of(members.type_of(self.model, field)),
                field.word == "chosen",
                legality.is_open(field),
                self._make(field, lambda: legality.candidates(field)),
                self._link(field.functions.get("showing")),
                self._link(level.gate),
                self._link(level.completes),
            )

        return engine.Action(
            action.name,
            tuple(map(parameter, action.parameters, levels)),
            self._link(start.gate),
            self._link(start.completes),
            [False, GAME, *[None] * len(action.fields)],
            self._link(events.runner(self.model, action)),
            self._cell(action.running),
        )

    def _kind(self, kind: Kind, rules: list[engine.CompiledRule]) -> engine.CompiledKind:
        model, lineage = self.model, list(kind.lineage())
        every = [rule for group in kind.rule_groups() for rule in group.rules]
        live = [x for x in every if not (kind.disabled and x.group.owner.is_entry)]
        computed = [(x, kind.default_of(x)) for x in defaults.in_order(kind)]
        again = kind.card and kind.card.data and kind.card.data.get("again")
        return engine.CompiledKind(
            name=kind.name,
            lineage=frozenset(ancestor.index for ancestor in lineage),
            slots={field.name: field.slot for field in rows.stored_fields(kind)},
            rules=tuple(rules[x.index] for x in live if x.verb != "grant"),
            grants=tuple(rules[x.index] for x in live if x.verb == "grant"),
            adjustments=tuple(rules[x.index] for x in every if "adjusts" in x.options),
            lists=self._cells([ancestor.listed for ancestor in lineage]),
            denials=self._cells([ancestor.denials for ancestor in lineage]),
            initialisers=tuple(
                (field.slot, self._initialiser(source, source.base))
                for field, source in computed
                if source.base is not None
            ),
            part_lists=tuple((x.slot, trait.index) for x, trait in rows.part_lists(model, kind)),
            holder=kind.holder.index if kind.holder else None,
            solid=rows.solidity(model, kind),
            again=fold(again.text) if isinstance(again, Scalar) else "refresh",
            disabled=kind.disabled,
        )

    def _initialiser(self, field: Field, default: ir.Expr) -> Any:
        return self._make(field, lambda: ir.returning(field.span, ["me"], default))

    def _hooks(self, event: Event, step: Part | None = None) -> engine.Hooks:
        timings = ("before", "instead of", "after")
        return engine.Hooks(*(self._cell(event.hooks.get((step, timing))) for timing in timings))

    def _phase(self, phase: Event) -> engine.Stage:
        inner = [self._phase(x) for x in phase.phases]
        inner += [
            engine.Stage(step.name, self._hooks(phase, step), True, work=self._work(step))
            for step in phase.steps
            if step.function or step.turns
        ]
        if phase.disabled:
            return engine.Stage(phase.name, engine.Hooks())
        cells = self._cell(phase.running), self._cell(phase.uses)
        return engine.Stage(phase.name, self._hooks(phase), False, *cells, tuple(inner))

    def _work(self, step: Part) -> Any:
        turns: Turns | None = step.turns
        if turns is None:
            return self._link(step.function)
        flags = (word in turns.words for word in ("highest by", "ties together", "repeating"))
        highest, together, repeating = flags
        who, key, body = map(self._link, (turns.members, turns.key, turns.body))
        return engine.Turns(who, key, highest, together, repeating, body)

    def _key(self, field: Field, position: int) -> engine.Key:
        shape = shape_of(members.type_of(self.model, field))
        default = " ".join(field.default.span.text.split()) if field.default else None
        return engine.Key(field.name, shape, position, default)

    def _situation(self, situation: Event) -> engine.Situation:
        exports = situation.exports or {}
        keys = tuple(self._key(x, situation.slot_of(x)) for x in situation.parameters)
        outcomes = tuple(
            engine.Key(name, shape_of(exports[name]), list(exports).index(name))
            for name in dict.fromkeys(situation.outcomes)
        )
        run = self._link(situation.function)
        return engine.Situation(situation.name, situation.span, keys, outcomes, run)


def _may_need_functions(kind: Kind) -> bool:
    """An entry that declares no fields needs only the functions of the kind that it is of."""
    return not kind.is_entry or any(
        x.is_entry and (x.members or x.defaults) for x in kind.lineage()
    )


def _features(model: Model) -> list[engine.Feature]:
    found = []
    for kind in model.kinds:
        own = frozenset(rule.index for group in kind.groups for rule in group.rules)
        is_marker = kind.holder is not None and kind.tested is not None
        if kind.is_entry and not kind.disabled and (own or is_marker):
            section = next(
                x.section for x in (*kind.lineage(), model.game) if x.section or not x.parent
            )
            marks = kind.index if kind.holder else None
            found.append(
                engine.Feature(
                    kind.name, section or "entries", kind.span, kind.pack.name, own, marks
                )
            )
    for group in model.groups:
        name = group.action.name if group.action else group.name
        if name and group.rules and not (group.action and group.owner.is_entry):
            own = frozenset(rule.index for rule in group.rules)
            category = "actions" if group.action else "rules"
            found.append(engine.Feature(name, category, group.span, group.pack.name, own))
    return found
