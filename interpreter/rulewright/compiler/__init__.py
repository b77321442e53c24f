"""Checks a stack of packs, and compiles it into a program for the engine.

Each folder is a pass, and imports only those before it: `model` (what they share), `declare`,
`check`, `lint`, `codegen` and `validity`. `pipeline` runs them. docs/architecture.md follows a rule
through.
"""

from rulewright.compiler.model.symbols import Model
from rulewright.compiler.pipeline import analyse, build

__all__ = ["Model", "analyse", "build"]
