"""Any pack as a PettingZoo AEC environment. It needs the `rl` extra."""

from typing import Any

try:
    from pettingzoo.utils import OrderEnforcingWrapper
except ModuleNotFoundError as missing:
    missing.add_note('Install the extra with: pip install "rulewright[rl]"')
    raise

from rulewright.game import Rules
from rulewright.pettingzoo.environment import Environment

__all__ = ["env"]


def env(rules: Rules, **options: Any) -> Any:
    """The options are those of `Environment`."""
    return OrderEnforcingWrapper(Environment(rules, **options))
