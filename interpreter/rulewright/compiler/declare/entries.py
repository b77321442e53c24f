"""Makes each YAML entry a kind of its own, with the fields and rules that it declares."""

from collections.abc import Sequence

from rulewright.compiler.declare.declarations import Declarer
from rulewright.compiler.model.symbols import Card, Field
from rulewright.compiler.model.types import Kind
from rulewright.diagnostics import Excerpt, Span
from rulewright.names import fold, suggest
from rulewright.packs import TOP_LEVEL_KEYS, Entry, Pack, check_not_relative, limits, merge
from rulewright.packs.nodes import Items, Mapping, Node, Scalar, is_blank, members, rule_text
from rulewright.syntax import declared_names, parse, tree

NOTE_KEYS = ("source", "ruling", "assumption")
_NOT_INHERITED = frozenset(map(fold, ("name", "like", "rules", "examples", *NOTE_KEYS)))
Layers = Sequence[tuple[Pack, Mapping]]


class Entries:
    def __init__(self, declarer: Declarer) -> None:
        self.declarer = declarer
        self.model = declarer.model
        self.report = declarer.report
        self._kinds: dict[Entry, Kind | None] = {}
        self._waiting = 0  # entries whose `like` is being followed

    def declare_all(self) -> list[Kind]:
        model = self.model
        for key, places in model.stack.section_keys.items():
            if key in model.sections:
                continue
            known = [kind.section or "" for kind in model.sections.values()]
            for place in () if key in model.unreadable else places:
                hint = suggest(place.text, [*known, *TOP_LEVEL_KEYS]) or _list_sections(known)
                message = f"this game has no section called `{place.text}`"
                self.report.error("unknown-section", message, place.span, hint)
            model.unreadable.update([key, *model.stack.sections[key]])
            for entry in model.stack.sections[key].values():
                for _, layer in entry.layers:
                    self.pass_over(layer)
        kinds = [
            self._declare(entry, model.view(entry.home).section(key) or model.sections[key])
            for key, entries in model.stack.sections.items()
            if key in model.sections
            for entry in entries.values()
        ]
        for kind in kinds:
            model.entries.setdefault(fold(kind.name), []).append(kind)
            model.homes[fold(kind.name)].add(kind.home)
        return kinds

    def pass_over(self, node: Node) -> None:
        """Excuses the names that are declared in YAML which a mistake has left unread."""
        if isinstance(node, Mapping):
            if isinstance(rules := node.get("rules"), Scalar):
                names = declared_names(Excerpt(rules.span.source, rules.text))
                self.model.unreadable.update(map(fold, names))
            inner = node.values()
        else:
            inner = node.items if isinstance(node, Items) else []
        for each in inner:
            self.pass_over(each)

    def _declare(self, entry: Entry, section: Kind) -> Kind:
        if kind := self._kinds.get(entry):
            return kind
        self._kinds[entry] = None
        parent = self._parent(entry, section)
        kind = self.new_entry(entry.name, entry.span, parent or section, entry.standing)
        kind.section, kind.disabled = section.section, entry.disabled or kind.disabled
        kind.has_gaps |= parent is None
        # Whoever could name the entry can name its fields, even if another pack has replaced it.
        kind.home = entry.home
        for member in kind.members.values():
            member.home = entry.home
        self._kinds[entry] = kind
        return kind

    def _parent(self, entry: Entry, section: Kind) -> Kind | None:
        likes = (layer.get("like") for _, layer in reversed(entry.standing))
        like = next(filter(None, likes), None)
        if like is None:
            return section
        if not isinstance(like, Scalar) or like.is_null:
            return None  # The entry's schema will refuse it.
        stack, key = self.model.stack, fold(section.section or "")
        siblings = stack.sections[key]
        other = siblings.get(stack.entry_key(key, like.text, self.model.pack_of(like.span)))
        if other is None:
            names = [sibling.name for sibling in siblings.values()]
            self.model.unknown(f"entry in `{section.section}`", like.text, like.span, names)
        elif other in self._kinds and self._kinds[other] is None:
            self.report.error("circular", f"`{entry.name}` ends up like itself", like.span)
        elif self._waiting == limits.ANCESTORS:
            self.model.too_deep(entry.name, like.span)
        else:
            self._waiting += 1
            parent = self._declare(other, section)
            self._waiting -= 1
            self.model.refer(like.span, parent)
            if sum(kind.is_entry for kind in parent.lineage()) <= limits.ANCESTORS:
                return parent
            self.model.too_deep(entry.name, like.span)
        return None

    def new_entry(self, name: str, span: Span, parent: Kind, layers: Layers) -> Kind:
        kind = self.model.new_kind(name, span, layers[0][0], parent)
        kind.is_entry, kind.disabled, kind.has_gaps = True, parent.disabled, parent.has_gaps
        assert kind.card is not None
        self.describe(kind.card, parent, layers)
        blocks: list[tuple[Pack, Node]] = []
        for pack, layer in layers:
            rules = layer.get("rules")
            if isinstance(rules, Mapping) and len(rules.pairs) == 1 and (more := rules.get("add")):
                blocks.append((pack, more))
            elif rules is not None:
                blocks, kind.replaces_rules = [] if is_blank(rules) else [(pack, rules)], True
        for pack, layer in layers:
            examples = layer.get("examples")
            if examples is not None and pack in self.model.tested_packs:
                blocks.append((pack, examples))
        for pack, block in blocks:
            excerpt = rule_text(block, self.report)
            kind.has_gaps |= excerpt is None
            if excerpt is not None:
                nodes = parse(excerpt, self.report, examples=pack in self.model.tested_packs)
                self.declarer.declare_body(nodes, pack, kind)
        return kind

    def describe(self, card: Card, parent: Kind, layers: Layers) -> None:
        """Gives a card its YAML: that of the entry it is like, under its own layers."""
        inherited = parent.card.data if parent.card else None
        pairs = inherited.pairs if inherited else {}
        data = Mapping(card.span, {key: pairs[key] for key in pairs if key not in _NOT_INHERITED})
        for place, (_, layer) in enumerate(layers):
            if place or parent.is_entry:
                self._check_over_defaults(parent, data, layer)
            data = merge(data, layer, self.report)
        card.data = data
        for word in NOTE_KEYS:
            for note in members(data.get(word)):
                if isinstance(note, Scalar):
                    card.notes.append(tree.Note(note.span, word, note.text.strip()))  # type: ignore[arg-type]

    def _check_over_defaults(self, kind: Kind, data: Mapping, change: Mapping) -> None:
        """Merging only sees the numbers that a card writes, not those that it has by default."""
        for field in kind.all_members():
            if isinstance(field, Field) and (new := _written(change, field)):
                default = kind.default_of(field).default
                if default is not None and _written(data, field) is None:
                    check_not_relative(default.span.text, new, self.report)


def _written(data: Mapping, field: Field) -> Node | None:
    place = data.get(field.group) if field.group else data
    return place.get(field.name) if isinstance(place, Mapping) else None


def _list_sections(known: list[str]) -> str:
    if not known:
        return "name the game that this pack adds to, such as `requires: [tic-tac-toe]`"
    return "its sections are " + ", ".join(f"`{section}`" for section in known)
