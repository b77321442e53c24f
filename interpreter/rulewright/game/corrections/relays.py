"""Moves a save's `Enter` and `Leave` rules onto events of its own, which its rules can run."""

from rulewright.game.corrections.rewriting import Rewrite
from rulewright.names import fold
from rulewright.syntax import tree


def relay(rewrite: Rewrite, prefix: str, timing: str, notice: str, *body: str) -> None:
    """`after Enter` becomes `after {prefix}afterEnter`. In the body, `{}` stands for that event."""
    event = f"{prefix}{timing}{notice}"
    for node in rewrite.nodes:
        if not isinstance(node, tree.Moment):
            continue
        if (node.timing, fold(node.pattern.name.text)) == (timing, fold(notice)):
            rewrite.replace(node.pattern.name.span, event)
    header = f"{timing} {notice} if not granted(thing), even within itself:"
    lines = "".join(f"  {line.format(event)}\n" for line in body)
    rewrite.add_to_game(f"event {event}(thing: Thing)\n{header}\n{lines}")
