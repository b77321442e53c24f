"""The numbers on a thing's card as they stand in a game, with every modifier in force."""

from rulewright.analysis.catalogue.printed import Numbers
from rulewright.compiler import Model
from rulewright.compiler.model.types import LENGTH, NUMBER
from rulewright.engine.seams import Machine, forgiven
from rulewright.engine.seams.things import field_of, info, made, modified_by
from rulewright.engine.seams.views import is_masked


class PresentNumbers:
    def __init__(self, model: Model, view: Machine) -> None:
        """Takes the position that is `visible` to the reader."""
        self._model, self._view = model, view
        self._modifiers = {rule.hooks: rule.index for rule in model.rules if rule.verb == "modify"}
        # Any modifier may read a hidden thing, and so give it away.
        self._is_safe = False
        with forgiven(view):
            self._is_safe = not any(is_masked(view, thing) for thing in made(view))

    def of(self, thing: int) -> Numbers:
        """There are none while anything is hidden from the reader."""
        view, found = self._view, []
        fields = self._model.cards[info(view, thing).card].kind.card_fields()
        for field in fields if self._is_safe else ():
            if field.type in (NUMBER, LENGTH) and field.pack is not self._model.prelude:
                value = field_of(view, thing, field.name)
                if (modifier := self._modifiers.get(field)) is not None and value is not None:
                    value = modified_by(view, range(len(view.things)), modifier, thing, value)
                found.append((field, value))
        return tuple(found)
