"""What each checked node costs to run, apart from any work that the engine charges for itself.

The writer adds these up, and has a loop, query or function pay for its body. So a node that is not
named here is charged too, and no rule can do more for a step by being long.
"""

from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Value
from rulewright.compiler.model.types import TEXT, ListType

A_STEP = 40  # in the units of `cost_of`, each of which is about one of Python's own operations
_A_CALL = 6
A_FRACTION = 8  # steps, for working out and checking one of the finest that are allowed
_FIELDS_COPIED = 16  # for one unit


def cost_of(node: checked.Node, widest_row: int) -> int:
    match node:
        case checked.Read(member=member):
            return 2 * _A_CALL if isinstance(member, Value) or member.modifiers else 1
        case checked.Call(builtin=builtin):
            return _A_CALL + (A_STEP * builtin.cost if isinstance(builtin.cost, int) else _A_CALL)
        case checked.Binary(operator="in", right=checked.Constant(value=tuple(members))):
            return 2 + len(members)
        case checked.Binary(operator="=") if node.left.type is TEXT:
            return 1 if isinstance(node.right, checked.Constant) else 4 * _A_CALL
        case checked.Binary():
            return 2 * _A_CALL if isinstance(node.right.type, ListType) else 2
        case checked.Unary(operator="exact" | "whole"):
            return A_FRACTION * A_STEP
        case checked.Assign(place=checked.Read()):
            return _A_CALL + widest_row // _FIELDS_COPIED
        case checked.Query() | checked.Text() | checked.Effect() | checked.Choose():
            return 3 * _A_CALL
        case checked.Constant() | checked.Local() | checked.Implied() | checked.Parameter():
            return 1
        case checked.Junction() | checked.Conditional() | checked.Let() | checked.If():
            return 1
    return _A_CALL
