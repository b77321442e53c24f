"""Applies `replace`, `disable`, `extend` and placed phases, and finds mods that disagree."""

from rulewright.compiler.declare.declarations import Amendment, Declarer
from rulewright.compiler.model.symbols import Event, Field, Model, Part, Removal, RuleGroup, Value
from rulewright.compiler.model.types import Scale
from rulewright.diagnostics import Related, Span
from rulewright.names import fold, is_uncased
from rulewright.packs import Pack
from rulewright.syntax import tree


class Amender:
    def __init__(self, declarer: Declarer) -> None:
        self.declarer = declarer
        self.model = declarer.model
        self.changes: dict[object, list[tuple[Pack, Span, bool]]] = {}

    def apply_all(self) -> None:
        order = [self.model.prelude, *self.model.stack.packs]
        for amendment in sorted(self.declarer.amendments, key=lambda by: order.index(by.pack)):
            match amendment.node:
                case tree.Event() as phase:
                    self._place_phase(phase)
                case tree.Extend() as extension:
                    self._extend(extension, amendment)
                case tree.Disable() as removal:
                    self._disable(removal, amendment)
                case tree.Replace() as replacement:
                    self._replace(replacement, amendment)

    def tag_all(self) -> None:
        """Comes last, since a card's variants and inline parts may declare actions too."""
        model = self.model
        for action in model.events.values():
            for name in action.node.tags if isinstance(action.node, tree.Event) else ():
                tag = model.view(name.span).tag(name.text)
                if tag is None:
                    known = [other.name for other in model.tags.values()]
                    model.unknown("tag", name.text, name.span, known)
                elif tag not in action.tags:
                    model.refer(name.span, tag)
                    action.tags.append(tag)
                    tag.tagged.append(action)

    def _claim(
        self, symbol: object, verb: str, name: str, by: Amendment, whole: bool = True
    ) -> None:
        """Records a change. Two mods may both change parts of one thing, but not the whole."""
        pack, span = by.pack, by.node.span
        span = span._replace(end_line=span.line, end_column=len(span.source.line(span.line)) + 1)
        for other, other_span, other_whole in self.changes.setdefault(symbol, []):
            if (whole or other_whole) and not pack.related_to(other):
                message = f"`{pack.name}` and `{other.name}` both change `{name}`"
                hint = f"use only one of them, or let `{pack.name}` require `{other.name}`"
                related = [Related(other_span, f"`{other.name}` changes it here")]
                self.model.report.error("conflicting-rules", message, span, hint, related)
        self.changes[symbol].append((pack, span, whole))
        if verb:
            self.model.amendments.append((pack, verb, name, span))

    def _event(self, name: tree.Name, what: str = "event, action or phase") -> Event | None:
        model = self.model
        if event := model.view(name.span).event(name.text):
            model.refer(name.span, event)
            return event
        model.unknown(what, name.text, name.span, [event.name for event in model.events.values()])
        return None

    def _part(self, owner: tree.Name, name: tree.Name, verb: str, by: Amendment) -> Part | None:
        event = self._event(owner)
        part = self.model.part_named(event, name, event.parts) if event else None
        if event and part:
            self._claim(event, "", event.name, by, whole=False)
            self._claim(part, verb, f"{event.name}.{part.name}", by)
        return part

    def _group(self, name: tree.Name, owner: str | None = None) -> RuleGroup | None:
        model = self.model
        named = [
            each for each in model.groups if each.name and owner in (None, fold(each.owner.name))
        ]
        view = model.view(name.span)
        found = view.visible(name.text, [group for group in named if group.name == name.text])
        found = view.nearest([group for group in found if group.owner is model.game] or found)
        if not found:
            model.unknown("rule", name.text, name.span, [group.name for group in named])
        elif len(found) > 1:
            message = f"several rules are called `{name.text}`"
            hint = f"say whose, such as `{found[0].owner.name}.{name.text}`"
            model.report.error("ambiguous-name", message, name.span, hint)
        else:
            model.refer(name.span, found[0])
            return found[0]
        return None

    def _place_phase(self, node: tree.Event) -> None:
        assert node.anchor is not None
        view = self.model.view(node.span)
        phase, anchor = view.event(node.name.text), view.event(node.anchor.text)
        flows = [self.model.events["setup"], self.model.events["round"]]
        for flow in flows:
            if anchor in flow.phases:
                if phase and phase.node is node:
                    flow.phases.insert(
                        flow.phases.index(anchor) + (node.placement == "after"), phase
                    )
                return
        names = [other.name for flow in flows for other in flow.phases]
        self.model.unknown("phase", node.anchor.text, node.anchor.span, names)

    def _extend(self, node: tree.Extend, by: Amendment) -> None:
        model, name = self.model, node.name
        if node.body and isinstance(addition := node.body[0], tree.Scale):
            scale = model.view(name.span).type(name.text)
            if isinstance(scale, Scale):
                self._claim(scale, "extended", scale.name, by, whole=False)
                self.declarer.add_steps(scale, addition.members, by.pack)
            else:
                scales = [type_.name for type_ in model.types.values() if isinstance(type_, Scale)]
                model.unknown("scale", name.text, name.span, scales)
        elif event := model.view(name.span).event(name.text):
            self._claim(event, "extended", event.name, by, whole=False)
            if event.disabled:
                related = [Related(event.disabled.span, "it is disabled here")]
                message = "this extends something that is disabled"
                way_out = "`replace` brings it back"
                model.warnings.warning("never-run", message, name.span, way_out, related)
            event.notes += by.notes
            additions = [inner for inner in node.body if not isinstance(inner, tree.Replace)]
            self.declarer.extend_event(event, additions, by.pack)
            for inner in node.body:
                if isinstance(inner, tree.Replace):
                    owned = tree.Replace(inner.span, inner.owner or name, inner.declaration)
                    self._replace(owned, by._replace(node=inner, notes=[]))
        else:
            known = [symbol.name for symbol in (*model.events.values(), *model.types.values())]
            hint = _use_patch(model, name)
            model.unknown("kind, event, action or phase", name.text, name.span, known, hint)
            for inner in node.body:
                if isinstance(inner, tree.Field | tree.Value | tree.Step):
                    model.unreadable.add(fold(inner.name.text))

    def _disable(self, node: tree.Disable, by: Amendment) -> None:
        model, name = self.model, node.name
        target: Event | Part | RuleGroup | None
        is_event = model.view(name.span).event(name.text) is not None
        if node.part and is_event:
            target = self._part(name, node.part, "disabled", by)
        else:
            if node.part:
                target = self._group(node.part, fold(name.text))
            elif not (name.capitalised or (is_event and self._is_uncased_event(name))):
                target = self._group(name)
            elif not is_event and (hint := _use_patch(model, name)):
                model.unknown("rule, action or phase", name.text, name.span, [], hint)
                return
            else:
                target = self._event(name, "action or phase")
            if target is not None:
                self._claim(target, "disabled", target.name, by)
        if target is not None:
            target.disabled = Removal(by.pack, node.span)

    def _is_uncased_event(self, name: tree.Name) -> bool:
        return is_uncased(name.text) and all(own.name != name.text for own in self.model.groups)

    def _replace(self, node: tree.Replace, by: Amendment) -> None:
        model = self.model
        match node.declaration:
            case tree.Step() | tree.Requirement() as new if node.owner:
                part = self._part(node.owner, new.name, "replaced", by)
                if part and type(part.node) is type(new):
                    part.node, part.pack, part.span = new, by.pack, new.name.span
                    _revive(part, by)
                elif part:
                    word = "step" if isinstance(part.node, tree.Step) else "requires"
                    hint = f"under `extend {node.owner.text}:`, write `replace {word} {part.name}:`"
                    message = f"`{part.name}` is another sort of part"
                    model.report.error("misplaced", message, new.name.span, hint)
            case tree.Rule() | tree.Requirement() as new:
                owner = None if by.owner is model.game else fold(by.owner.name)
                if group := self._group(new.name, owner):
                    self._claim(group, "replaced", new.name.text, by)
                    group.body = new.body if isinstance(new, tree.Rule) else [new]
                    group.pack, group.notes = by.pack, by.notes
                    group.span = new.name.span
                    _revive(group, by)
            case tree.Value() | tree.Field() as new:
                self._replace_member(new, by)
            case tree.Event() | tree.Situation() as new:
                word = new.word if isinstance(new, tree.Event) else "situation"
                events = (*model.events.values(), *model.situations.values(), *model.tags.values())
                alike = [each for each in events if each.word == word and each.node]
                namesakes = [each for each in alike if fold(each.name) == fold(new.name.text)]
                if event := model.view(by.pack).pick(new.name.text, namesakes):
                    self._claim(event, "replaced", event.name, by)
                    self.declarer.define_event(event, new, by.pack, by.notes)
                    _revive(event, by)
                else:
                    names = [event.name for event in alike]
                    model.unknown(word, new.name.text, new.name.span, names)
            case other:
                model.misplaced(other, "after `replace`", "only something with a name is replaced")

    def _replace_member(self, node: tree.Value | tree.Field, by: Amendment) -> None:
        members, name = by.owner.members, node.name
        sort = Value if isinstance(node, tree.Value) else Field
        alike = [member for member in members.values() if isinstance(member, sort)]
        old = self.model.view(by.pack).pick(
            name.text, [own for own in alike if own.name == name.text]
        )
        if old is None:
            what = "value" if isinstance(node, tree.Value) else node.word
            hint = None
            if other := members.get(name.text):
                word = other.word if isinstance(other, Field) else "value"
                hint = None if word in ("field", "builtin", "holder") else f"write `replace {word}`"
            self.model.unknown(what, name.text, name.span, [own.name for own in alike], hint)
        elif old.pack is self.model.prelude:
            hint = "change it with `modify` or `set`"
            self.model.report.error("read-only", f"`{name.text}` is built in", name.span, hint)
        else:
            self._claim(old, "replaced", name.text, by)
            if isinstance(old, Value) and isinstance(node, tree.Value):
                declared = old.declared
                self.declarer.define_value(old, node, by.pack, by.notes)
                old.declared = old.declared or declared
            elif isinstance(old, Field) and isinstance(node, tree.Field):
                old.span, old.pack, old.notes = name.span, by.pack, by.notes
                old.earlier_defaults.append(old.default)
                old.default, old.declared = node.default, node.type or old.declared


def _revive(replaced: Event | Part | RuleGroup, by: Amendment) -> None:
    """Nobody writes a new version of what an earlier pack has disabled in order to leave it off."""
    if replaced.disabled and replaced.disabled.pack is not by.pack:
        replaced.disabled = None


def _use_patch(model: Model, name: tree.Name) -> str | None:
    if entries := model.entries.get(fold(name.text)):
        return f"`{entries[0].name}` is a YAML entry: use `patch:` or `disable:` there"
    return None
