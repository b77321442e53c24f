"""Writes entries as a spreadsheet that a manifest's `sheets:` reads back."""

from rulewright.analysis.export.files import as_csv, as_xlsx
from rulewright.analysis.export.layout import Table, table_of

__all__ = ["Table", "as_csv", "as_xlsx", "table_of"]
