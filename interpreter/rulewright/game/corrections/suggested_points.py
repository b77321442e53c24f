"""`is allowed`, `is refused` and `refusal` used to try only the points that an action suggests.

To say so today, each such test passes `only_suggested = true`, which the action holds its point to.
Menus need no rewriting: their new options can be left unchosen.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from rulewright.compiler import Model
from rulewright.compiler.codegen.legality import is_open
from rulewright.compiler.model.rules import Provider
from rulewright.game.corrections.rewriting import Rewrite
from rulewright.game.rules import Sources
from rulewright.names import fold
from rulewright.syntax import tree

_FLAG = "only_suggested"


def restate(sources: Sources) -> Sources:
    rewrite = Rewrite(sources)
    actions: dict[str, list[tree.Event]] = defaultdict(list)  # by their own names and their tags
    for node in rewrite.nodes:
        if isinstance(node, tree.Event) and node.word == "action" and node.body:
            for name in (node.name, *node.tags):
                actions[fold(name.text)].append(node)
    tests = [*_tests(rewrite.nodes)]
    points = _points(rewrite.model) if tests else None
    held: dict[tree.Event, list[tree.Parameter]] = {}
    for name, arguments, test in tests:
        passed = {argument.name.text for argument in arguments if argument.name}
        is_touched = False
        for action in actions[fold(name.text)]:
            lists = _lists(action, points)
            later = action.parameters[len(arguments) - len(passed) :]
            if any(each in later and each.name.text not in passed for each in lists):
                held[action], is_touched = lists, True
        if is_touched and arguments:
            rewrite.insert_after(arguments[-1].span, f", {_FLAG} = true")
        elif is_touched:
            rewrite.replace(test.span, f"{name.text}({_FLAG} = true)")
    for action, lists in held.items():
        _hold(rewrite, action, lists)
    return rewrite.sources()


def _tests(nodes: list[tree.Node]) -> Iterator[tuple[tree.Name, list[tree.Argument], tree.Expr]]:
    """Each action that is tested: its name, its arguments, and the two together."""
    for node in nodes:
        match node:
            case (
                tree.Binary(operator="is", left=test, right=tree.Name(text="allowed" | "refused"))
                | tree.Call(callee=tree.Name(text="refusal"), arguments=[tree.Argument(value=test)])
            ):
                if isinstance(test, tree.Name):
                    yield test, [], test
                elif isinstance(test, tree.Call) and isinstance(test.callee, tree.Name):
                    yield test.callee, test.arguments, test


def _points(model: Model | None) -> set[tuple[str, str]] | None:
    """Each action and parameter that takes any point. Unknown, if a later correction is needed."""
    if model is None or model.report.failed:
        return None
    actions = [rule.action for rule in model.rules if isinstance(rule, Provider)]
    return {
        (fold(action.name), parameter.name)
        for action in actions
        for parameter in action.parameters
        if is_open(parameter)
    }


def _lists(action: tree.Event, points: set[tuple[str, str]] | None) -> list[tree.Parameter]:
    """The parameters to hold to their lists. That does no harm to one that is not a point."""
    return [
        parameter
        for parameter in action.parameters
        if parameter.options
        and (points is None or (fold(action.name.text), parameter.name.text) in points)
    ]


def _hold(rewrite: Rewrite, action: tree.Event, lists: list[tree.Parameter]) -> None:
    rewrite.insert_after(action.parameters[-1].span, f", {_FLAG}: Truth = false")
    listed = " and ".join(
        f"{each.name.text} in ({each.options.span.text})" for each in lists if each.options
    )
    requirement = f'requires is_suggested: not {_FLAG} or ({listed}) else "not a suggested point"'
    rewrite.insert_line_before(action.body[0].span, action.span, requirement)
