"""Checks a stack of packs and compiles it into a program for the engine.

The passes, in order: `headers` and `declare` name everything; `entries` and `cards` read the YAML;
`amend` applies the mods; `members`, `events`, `rules` and `scenes` check every expression and lower
it to `ir`; `cycles` and `lint` look at the whole; `assemble` and `generate` write the Python.
"""

from rulewright.compiler.model.symbols import Model
from rulewright.compiler.pipeline import analyse, build

__all__ = ["Model", "analyse", "build"]
