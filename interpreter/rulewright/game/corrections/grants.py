"""Each grant used to add a copy of its trait, which counted beside any other.

Lists showed that copy whether or not its condition held, and rules heard of it only when it entered
or left play along with its holder. Today that is `again: stack`, lists read through `base`, and
`Enter` and `Leave` rules that pass over what is `granted`.
"""

import json
from collections import defaultdict

from rulewright.compiler import Model
from rulewright.compiler.check.members import listed_trait
from rulewright.compiler.facts.grants import again, granted_kinds, listeners, original
from rulewright.compiler.model import checked
from rulewright.compiler.model.types import Kind
from rulewright.game.corrections.relays import relay
from rulewright.game.corrections.rewriting import Rewrite, one_line
from rulewright.game.rules import Sources
from rulewright.syntax import tree

_WITH_ITS_GRANTS = "for each_one in [thing] + (parts(thing) where granted(it)): do {}(each_one)"


def restate(sources: Sources) -> Sources:
    rewrite = Rewrite(sources)
    if (model := rewrite.model) and (granted := granted_kinds(model)):
        _keep_replacing(rewrite, model, _stacked(rewrite, model, granted))
        _keep_unheard(rewrite, model)
        _list_every_copy(rewrite, model, granted)
    return rewrite.sources()


def _stacked(rewrite: Rewrite, model: Model, granted: set[Kind]) -> list[Kind]:
    """Patches the granted entries to stack. Gives the kinds that did not, and now do."""
    single = {original(kind) for kind in granted if again(kind) != "stack"}
    spans = {kind.span for kind in single}
    entries = [own for section in rewrite.stack.sections.values() for own in section.values()]
    for pack in rewrite.stack.packs:
        patch: dict[str, dict[str, object]] = defaultdict(dict)
        for entry in entries:
            if entry.pack is pack and entry.span in spans:
                patch[entry.section][entry.name] = {"again": "stack"}
        if patch:
            rewrite.add_file(pack, json.dumps({"patch": patch}, ensure_ascii=False), "yaml")
    heirs = [kind for kind in model.kinds if not single.isdisjoint(kind.lineage())]
    return [kind for kind in heirs if again(kind) != "stack"]


def _keep_replacing(rewrite: Rewrite, model: Model, stacked: list[Kind]) -> None:
    """`give` must still do what the trait's `again` used to say."""
    lets = {node.value: node for node in rewrite.nodes if isinstance(node, tree.Let)}
    for span, give in {own.span: own for own, _ in model.index.every(checked.Create)}.items():
        card, holder, node = give.specimen.card, give.specimen.holder, rewrite.at.get(span)
        if holder is None or not isinstance(node, tree.Create) or not isinstance(card.type, Kind):
            continue
        is_named = isinstance(card, checked.Constant)
        kinds = [own for own in stacked if (own is card.type if is_named else own.is_a(card.type))]
        if not kinds:
            continue
        names = json.dumps([kind.name for kind in kinds], ensure_ascii=False)
        test = f"copy.name in {names} and not granted(copy)"
        test += "" if is_named else f" and copy.name = {one_line(card.span)}.name"
        earlier = rewrite.fresh_name("earlier")
        lines = [f"let {earlier} = parts{one_line(holder.span)} as copy where {test}"]
        statement = lets.get(node, node).span
        if is_named and again(card.type) == "ignore" and node not in lets:
            rewrite.start_lines(statement, lines)
            rewrite.insert_before(span, f"if not any({earlier}): ")
        elif any(type(own) is checked.Trait for own in checked.walk(give.specimen.fields.values())):
            rewrite.insert_after(span, f"{rewrite.start_lines(statement, lines)}remove {earlier}")
        else:
            rewrite.start_lines(statement, [*lines, f"remove {earlier}"])


def _keep_unheard(rewrite: Rewrite, model: Model) -> None:
    for timing, notice in {(own.timing, own.hooks.name): None for own in listeners(model)}:
        relay(rewrite, "AsSavedGrant", timing, notice, _WITH_ITS_GRANTS)


def _list_every_copy(rewrite: Rewrite, model: Model, granted: set[Kind]) -> None:
    def is_granted(trait: Kind | None) -> bool:
        return trait is not None and bool(trait.holder) and any(own.is_a(trait) for own in granted)

    queries = model.index.every(checked.Query)
    of_lists = {own.body: own.span for own, _ in queries if own.operator == "each flattened"}
    for span, read in {own.span: own for own, _ in model.index.every(checked.Read)}.items():
        member, node = read.member, rewrite.at.get(of_lists.get(read, span))
        if read.unmodified or member.modifiers or not is_granted(listed_trait(model, member)):
            continue
        if isinstance(node, tree.Member) and read in of_lists:
            rewrite.wrap(node.owner.span, "flatten((", ") each base(it")
            rewrite.insert_after(node.name.span, "))")
        elif isinstance(node, tree.Member) or getattr(node, "text", "") == member.name:
            rewrite.wrap(span, "base(", ")")
    for span, every in {own.span: own for own, _ in model.index.every(checked.Every)}.items():
        if isinstance(node := rewrite.at.get(span), tree.All) and is_granted(every.kind):
            rewrite.replace(span, f"(all Thing where it is {node.kind.text})")
