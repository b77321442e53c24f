"""Works out which traits may come from a `grant`, and which rules would hear of that."""

from rulewright.compiler.model import checked
from rulewright.compiler.model.rules import Grant, Handler
from rulewright.compiler.model.symbols import Model
from rulewright.compiler.model.types import Kind
from rulewright.names import fold
from rulewright.packs import Scalar


def granted_kinds(model: Model) -> set[Kind]:
    cards = [own.card for rule in model.rules if isinstance(rule, Grant) for own in rule.specimens]
    named = {card.type for card in cards if isinstance(card, checked.Constant)}
    chosen = {card.type for card in cards if not isinstance(card, checked.Constant)}
    return {own for own in model.kinds if own in named or not chosen.isdisjoint(own.lineage())}


def listeners(model: Model) -> dict[Handler, set[Kind]]:
    """The `Enter` and `Leave` rules that a granted trait could set off, each with those traits."""
    granted, found = granted_kinds(model), {}
    for rule in model.rules:
        if isinstance(rule, Handler) and is_notice(model, rule):
            tests = checked.conjuncts([*rule.tests, rule.condition])
            if heard := {kind for kind in granted if not any(_bars(own, kind) for own in tests)}:
                found[rule] = heard
    return found


def is_notice(model: Model, rule: Handler) -> bool:
    return rule.hooks.pack is model.prelude and rule.hooks.name in ("Enter", "Leave")


def again(trait: Kind) -> str:
    """What a second one does."""
    word = trait.card and trait.card.data and trait.card.data.get("again")
    return fold(word.text) if isinstance(word, Scalar) else "refresh"


def original(trait: Kind) -> Kind:
    """A card's variant of a trait counts as that trait. An entry `like` it is another."""
    while trait.parent and trait.parent.is_entry and trait.parent.name == trait.name:
        trait = trait.parent
    return trait


def _bars(test: checked.Expr, kind: Kind) -> bool:
    """Whether the test is sure to fail when the thing is a granted trait of that kind."""
    match test := checked.unnoted(test):
        case checked.Junction():
            return (all if test.operator == "or" else any)(_bars(own, kind) for own in test.tests)
        case checked.IsKind():
            return _is_the_thing(test.thing) and not kind.is_a(test.kind)
        case checked.Binary(operator="=" | "in") if _is_the_thing(test.left):
            other = getattr(test.right.type, "item", test.right.type)
            return isinstance(other, Kind) and not kind.is_a(other)
        case checked.Unary(operator="not"):
            call = checked.unnoted(test.operand)
            if isinstance(call, checked.Call) and call.builtin.name == "granted":
                return _is_the_thing(call.arguments[0])
    return False


def _is_the_thing(value: checked.Expr) -> bool:
    return checked.parameter_of(checked.unnoted(value)) is not None
