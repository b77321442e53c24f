"""Describes what packs declare as plain data, for `show`, the editor and the printable cards.

`Catalogue` needs only a model, even one with mistakes in it. `printed_card` needs the compiled
program too, because a card's numbers depend on the rules of its traits.
"""

from rulewright.analysis.catalogue.changes import alterations
from rulewright.analysis.catalogue.index import Catalogue
from rulewright.analysis.catalogue.printed import PrintedField, printed_card, printed_cards
from rulewright.analysis.catalogue.sheets import Sheet

__all__ = ["Catalogue", "PrintedField", "Sheet", "alterations", "printed_card", "printed_cards"]
