"""The built-in functions. Importing a module enters its functions in the table."""

from rulewright.engine.library import chance, drafts, examples, grid, lists, numbers, table
from rulewright.engine.library.registry import BUILTINS, Builtin

TOPICS = (lists, numbers, chance, table, grid, drafts, examples)

__all__ = ["BUILTINS", "TOPICS", "Builtin"]
