"""Finds the defaults that would be worked out before something that they need."""

from rulewright.compiler.check.defaults import computed, in_order, needs
from rulewright.compiler.model.symbols import Model
from rulewright.diagnostics import Related, Report
from rulewright.names import listed


def circular_defaults(model: Model, report: Report) -> None:
    for kind in model.kinds:
        if not (kind.is_entry or kind.members or kind.defaults):
            continue
        # A circle of plain fields is broken by any card that gives one of them.
        fields = [own for own in computed(kind) if kind.is_entry or own.word != "field"]
        if not (stuck := in_order(model, kind, fields)[1]):
            continue
        path = stuck[:1]
        while path.count(path[-1]) == 1:
            needed = needs(model, kind.default_of(path[-1]), surely=True)
            path.append(next(own for own in stuck if own in needed))
        first, *others = map(kind.default_of, path[path.index(path[-1]) : -1])
        through = f", through {listed([f'`{own.name}`' for own in others])}" if others else ""
        message = f"the default of `{first.name}` needs itself{through}, and will find `none`"
        hint = "start it from something else, such as a plain number"
        related = [Related(own.span, f"`{own.name}` is declared here") for own in others]
        report.warning("too-early", message, first.span, hint, related)


def defaults_before_seating(model: Model, report: Report) -> None:
    player = model.kind("Player")
    for default in map(player.default_of, computed(player)):
        needed = needs(model, default, surely=False)
        for shared in computed(model.game):
            if shared in needed:
                message = f"the players are seated before `{shared.name}` is worked out"
                hint = f"make `{shared.name}` a `value`, or `set` this in a `setup` phase"
                report.warning("too-early", message, default.span, hint)
