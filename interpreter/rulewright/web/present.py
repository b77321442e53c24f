"""The numbers on a thing's card as they stand in a game, with every modifier in force."""

from functools import cache

from rulewright.analysis.catalogue.printed import Numbers
from rulewright.compiler import Model
from rulewright.compiler.model.symbols import Field
from rulewright.compiler.model.types import LENGTH, NUMBER
from rulewright.engine.seams import Machine
from rulewright.engine.seams.things import field_of, info, modified_by


class PresentNumbers:
    def __init__(self, model: Model) -> None:
        self._model, self._fields = model, cache(self._numeric_fields)
        self._modifiers = {rule.hooks: rule.index for rule in model.rules if rule.verb == "modify"}

    def _numeric_fields(self, card: int) -> list[Field]:
        fields = self._model.cards[card].kind.card_fields()
        own = [field for field in fields if field.pack is not self._model.prelude]
        return [field for field in own if field.type in (NUMBER, LENGTH)]

    def of(self, view: Machine, thing: int) -> Numbers:
        found = []
        for field in self._fields(info(view, thing).card):
            value = field_of(view, thing, field.name)
            if (modifier := self._modifiers.get(field)) is not None and value is not None:
                value = modified_by(view, range(len(view.things)), modifier, thing, value)
            found.append((field, value))
        return tuple(found)
