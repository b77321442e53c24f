"""Fills each entry's card from its YAML, looking up the entries that it names.

Whatever is read here has been validated, and a value that was refused is passed over in silence.
"""

import re
from typing import Any

from rulewright.compiler.check.entries.scalars import scalar_value
from rulewright.compiler.check.entries.schemas import NAME, value_schema
from rulewright.compiler.check.entries.validation import Validation
from rulewright.compiler.check.members import part_lists, type_of
from rulewright.compiler.declare.entries import Entries
from rulewright.compiler.model.symbols import Card, Field
from rulewright.compiler.model.types import Kind, ListType, Type
from rulewright.names import PLACEHOLDER, closest, fold, listed, suggest
from rulewright.packs.nodes import Items, Mapping, Node, Scalar, is_blank, members
from rulewright.packs.schema import PAIRS

_BREAK = re.compile(r"[ (]")
_LONGEST_REFERENCE = 200
# A card's own versions of traits, by folded name: the name as written, and the changes.
Variants = dict[str, tuple[Scalar, Node]]


class Cards:
    def __init__(self, entries: Entries) -> None:
        self.entries = entries
        self.model = entries.model
        self.report = entries.report
        self.validation = Validation(self.model)
        self._made: dict[tuple[Node, Kind, tuple[Node, ...]], Card] = {}
        self._variants: dict[tuple[Node, Kind], Kind] = {}
        self._declared_variants: dict[Node, Scalar] = {}
        self._references: list[tuple[Card, Scalar]] = []

    def fill_all(self, kinds: list[Kind]) -> None:
        for kind in kinds:
            assert kind.card is not None
            self._fill(kind.card, {})
        for card, place in self._references:
            if missing := [field for field in card.unfilled() if field in card.kind.parameters()]:
                names = listed([f"`{field.name}`" for field in missing])
                hint = f"write it after the name, such as `{card.name} 1`"
                message = f"{card.name} needs its {names}"
                self.report.error("missing-field", message, place.span, hint)
        used = {node for node, _ in self._variants}
        for node, key in self._declared_variants.items():
            if node not in used and self.model.unreadable:
                self.entries.pass_over(node)  # What lists it may be among the unread.
            if node not in used and fold(key.text) not in self.model.entries:
                known = [kinds[0].name for kinds in self.model.entries.values()]
                self.model.unknown("trait", key.text, key.span, known)
            elif node not in used and not self.model.unreadable:
                message = f"nothing here has `{key.text}`, so this variant is never used"
                self.report.warning("unused-variant", message, key.span)

    def _fill(self, card: Card, variants: Variants) -> None:
        assert card.data is not None
        data, fields = card.data, card.kind.card_fields()
        written = self._written(data, fields)
        types = {field: type_of(self.model, field) for field in written}
        self.validation.check_entry(card, data)
        counted: list[Node] = []
        for source in (*self._named_directly(written), data):
            if isinstance(own := source.get("variants"), Mapping):
                self._declared_variants.update({body: key for key, body in own.pairs.values()})
                variants = variants | own.pairs
            counted += members(source.get("counted"))
        for field, node in written.items():
            card.values[field] = self._read(node, types[field], variants)
        traits = self._read_list(Items(card.span, counted), self.model.thing, variants)
        card.counted = tuple(dict.fromkeys(trait for trait in traits if trait is not None))
        self._check_text(card, data.get("text"), fields)
        self._check_counted(card, data)

    def _written(self, data: Mapping, fields: list[Field]) -> dict[Field, Node]:
        """The fields that the YAML gives, in its order."""
        written: dict[Field, Node] = {}
        by_key = {(fold(field.group or ""), fold(field.name)): field for field in fields}
        for outer, pair in data.pairs.items():
            inner = pair[1].pairs if isinstance(pair[1], Mapping) else {}
            places = {("", outer): pair} | {(outer, key): part for key, part in inner.items()}
            for place, (word, node) in places.items():
                if field := by_key.get(place):
                    written[field] = node
                    self.model.refer(word.span, field)
        return written

    def _check_text(self, card: Card, text: Node | None, fields: list[Field]) -> None:
        own = sorted(field.name for field in fields)
        if isinstance(text, Scalar) and "text" not in own and not card.kind.has_gaps:
            for name in filter(None, PLACEHOLDER.findall(text.text)):
                if not card.kind.namesakes(name):
                    self.model.unknown(f"field of {card.name}", name, text.span, own)

    def _named_directly(self, written: dict[Field, Node]) -> list[Mapping]:
        """The YAML of the entries, such as a faction, that single fields name."""
        found = []
        for field, node in written.items():
            wanted = type_of(self.model, field)
            if isinstance(wanted, Kind) and isinstance(node, Scalar) and not wanted.holder:
                kinds = self._lookup(node.text, wanted, node)
                found += [kind.card.data for kind in kinds[:1] if kind.card and kind.card.data]
        return found

    def _check_counted(self, card: Card, data: Mapping) -> None:
        """Only what the entry itself lists: one that is `like` it may drop a trait on purpose."""
        parent = card.kind.parent if card.kind.card is card else card.kind
        inherited = parent and parent.card and parent.card.data and parent.card.data.get("counted")
        listed_here = None if data.get("counted") is inherited else data.get("counted")
        for node in members(listed_here) if card.kind.holder is None else ():
            held = part_lists(self.model, card.kind)
            for trait in self._lookup(getattr(node, "text", ""), self.model.thing, node)[:1]:
                lists = [x for x in card.kind.card_fields() if x in held and trait.is_a(held[x])]
                parts = [part for field in lists for part in card.values.get(field, ()) if part]
                borne = [self.model.cards[part].kind for part in parts]
                if lists and not any(kind.is_a(trait) for kind in borne):
                    message = (
                        f"{card.name} lacks `{trait.name}`, so its numbers will not play as written"
                    )
                    hint = "list the trait on the card, or take it out of `counted`"
                    self.model.warnings.warning("never-given", message, node.span, hint)

    def _read(self, node: Node, wanted: Type, variants: Variants) -> Any:
        if isinstance(wanted, ListType):
            return self._read_list(node, wanted.item, variants)
        if is_blank(node):
            return None
        if not isinstance(wanted, Kind):
            return scalar_value(node, wanted, self.model.pack_of(node.span).unit)
        card = None
        if isinstance(node, Scalar):
            card = self._reference(node, wanted, variants)
        elif isinstance(node, Mapping):
            card = self._inline_entry(node, wanted, variants)
        if card is None:
            return None
        for kind in card.kind.lineage():
            kind.obtainable = True
        return card.id

    def _read_list(self, node: Node, item: Type, variants: Variants) -> tuple[Any, ...]:
        nodes, values = members(node), []
        while nodes:
            first = nodes.pop(0)
            if nodes and isinstance(item, Kind) and self._is_split_name(first, nodes[0], item):
                nodes.pop(0)
            elif not is_blank(first):
                values.append(self._read(first, item, variants))
        return tuple(values)

    def _is_split_name(self, first: Node, second: Node, wanted: Kind) -> bool:
        if not (isinstance(first, Scalar) and isinstance(second, Scalar)):
            return False
        whole = self._lookup(f"{first.text}, {second.text}", wanted, first)
        if not whole or self._lookup(first.text, wanted, first) or "," not in whole[0].name:
            return False
        message = f"the comma splits `{whole[0].name}` into two names"
        hint = f'put it in quotes: "{whole[0].name}"'
        self.report.error("split-name", message, first.span.through(second.span), hint)
        return True

    def _lookup(self, name: str, wanted: Kind, place: Node) -> list[Kind]:
        found = [kind for kind in self.model.view(place.span).entries(name) if kind.is_a(wanted)]
        # Where anything fits, as under `counted`, a trait is meant before a card of the same name.
        return sorted(found, key=lambda kind: kind.holder is None)

    def _entry_named(
        self, node: Scalar, wanted: Kind, variants: Variants
    ) -> tuple[Kind, str] | None:
        """The entry with the longest name that starts the text, and the rest of the text."""
        text = node.text.strip()
        cuts = [match.start() for match in _BREAK.finditer(text[:_LONGEST_REFERENCE])]
        for cut in (len(text), *reversed(cuts)):
            kinds = self._lookup(text[:cut], wanted, node)
            if kinds and (cut == len(text) or self._variant(kinds[0], variants).parameters()):
                self.model.refer(node.span, kinds[0])
                return self._variant(kinds[0], variants), text[cut:]
        every = [kind for kinds in self.model.entries.values() for kind in kinds]
        names = [kind.name for kind in every if kind.is_a(wanted)]
        stem = re.sub(r"\s*(\(.*|[-+\d/ ]+)$", "", text[:_LONGEST_REFERENCE]) or text
        hint = None
        if elsewhere := self.model.entries.get(fold(text)):
            hint = f"`{elsewhere[0].name}` is in `{elsewhere[0].section}`"
        elif home := self.model.stack.home_of(text):
            hint = f"it is only written inside {home[0].name}: copy its line from there"
        elif "\n" in node.span.text and self._lookup(node.span.text.split("\n")[0], wanted, node):
            hint = "if these lines are two names, end the first with a comma"
        elif plain := self._lookup(stem, wanted, node):
            hint = f"`{plain[0].name}` takes nothing after its name"
        elif stem != text and (meant := closest(stem, names)):
            hint = suggest(text, [*names, meant + text[len(stem) :]])
        if not any(kind.has_gaps for kind in self._lookup(stem, wanted, node)):
            what = "entry" if wanted is self.model.thing else wanted.name
            self.model.unknown(what, text, node.span, names, hint)
        return None

    def _variant(self, kind: Kind, variants: Variants) -> Kind:
        key, changes = variants.get(fold(kind.name), (None, None))
        if key is None or changes is None or kind.holder is None:
            return kind
        if (changes, kind) not in self._variants:
            self.validation.check_value(changes, PAIRS, "a variant")
            self._variants[changes, kind] = kind
            if isinstance(changes, Mapping):
                layers = [(self.model.pack_of(changes.span), changes)]
                variant = self.entries.new_entry(kind.name, key.span, kind, layers)
                self._variants[changes, kind] = variant
                assert variant.card is not None
                self._fill(variant.card, {})
        return self._variants[changes, kind]

    def _reference(self, node: Scalar, wanted: Kind, variants: Variants) -> Card | None:
        found = self._entry_named(node, wanted, variants)
        if found is None:
            return None
        kind, rest = found
        card = kind.card
        assert card is not None
        if rest:
            # An inherited `Penetrate 1` is the very same card, so that rules can compare them.
            key = (node, kind, tuple(changes for _, changes in variants.values()))
            if key not in self._made:
                self._made[key] = self._with_parameters(card, rest, node, variants)
            card = self._made[key]
        self._references.append((card, node))
        return card

    def _with_parameters(self, base: Card, rest: str, node: Scalar, variants: Variants) -> Card:
        card = self.model.new_card(base.kind, base.name, node.span)
        card.base, card.data = base, base.data
        parameters = base.kind.parameters()
        is_spaced = len(parameters) > 1 and not re.search(r"[/,(]", rest)
        separator = r"\s+" if is_spaced else r"[/,]"
        words = [word.strip() for word in re.split(separator, rest.strip(" ()"))]
        for place, field in enumerate(parameters[: len(words)]):
            wanted = type_of(self.model, field)
            value: Node = Scalar(node.span, words[place])
            if isinstance(wanted, ListType) and field is parameters[-1]:
                value = Items(node.span, [Scalar(node.span, word) for word in words[place:]])
                del words[place + 1 :]
            self.validation.check_value(value, value_schema(wanted), f"`{field.name}`")
            card.values[field] = self._read(value, wanted, variants)
        if len(words) > len(parameters):
            names = listed([f"`{field.name}`" for field in parameters])
            self.report.error("wrong-value", f"{base.name} takes only {names}", node.span)
        return card

    def _inline_entry(self, node: Mapping, wanted: Kind, variants: Variants) -> Card | None:
        key = (node, wanted, tuple(changes for _, changes in variants.values()))
        if key in self._made:
            return self._made[key]
        parent, rest = wanted, ""
        like, name = node.get("like"), node.get("name")
        if like is not None and not self.validation.check_value(like, NAME, "`like`"):
            return None
        if isinstance(like, Scalar):
            found = self._entry_named(like, wanted, variants)
            if found is None:
                return None
            parent, rest = found
        title = name.text if isinstance(name, Scalar) else parent.name
        span = name.span if name else node.span
        layers = [(self.model.pack_of(node.span), node)]
        if node.get("rules") or node.get("examples") or node.get("again"):
            card = self.entries.new_entry(title, span, parent, layers).card
            assert card is not None
        else:
            card = self.model.new_card(parent, title, span)
            self.entries.describe(card, parent, layers)
        self._made[key] = card
        if isinstance(like, Scalar) and parent.card is not None:
            self._references.append((card, like))
            if rest:
                card.values.update(self._with_parameters(parent.card, rest, like, variants).values)
        self._fill(card, variants)
        return card
