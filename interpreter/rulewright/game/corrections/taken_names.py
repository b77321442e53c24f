"""A mod's value that was named like a built-in used to take its place in every pack.

To say so today, the game declares that value and the mod replaces it.
"""

from rulewright.compiler.model import checked
from rulewright.compiler.model.symbols import Value
from rulewright.game.corrections.rewriting import Rewrite
from rulewright.game.rules import Sources


def restate(sources: Sources) -> Sources:
    rewrite = Rewrite(sources)
    if (model := rewrite.model) is None:
        return sources
    called = {call.builtin.name for call, _ in model.index.every(checked.Call)}
    for value in model.game.members.values():
        if not (isinstance(value, Value) and value.name in called and value.pack.ancestors):
            continue
        if value.node and value.type:
            parameters = ", ".join(own.span.text for own in value.node.parameters)
            rewrite.add_to_game(f"value {value.name}({parameters}): {value.type.name} = none\n")
            rewrite.insert_before(value.node.span, "replace ")
    return rewrite.sources()
