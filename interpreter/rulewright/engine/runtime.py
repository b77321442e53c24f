"""Everything that generated code can reach. It gets no other globals and no Python built-ins."""

from collections.abc import Sequence
from types import CodeType
from typing import Any

from rulewright.engine import (
    actions,
    bodies,
    departed,
    handlers,
    listings,
    loans,
    notices,
    operators,
    pools,
    questions,
    scheduler,
    script,
    secrets,
    showing,
    things,
    traits,
)
from rulewright.engine.errors import GENERATED_FILE
from rulewright.engine.library import BUILTINS
from rulewright.engine.program import Missing

_HELPERS: tuple[Any, ...] = (
    *(any, bool, len, max, min, range, sorted, str, tuple),
    *(actions.among, actions.is_allowed, actions.offer, actions.perform, actions.refusal),
    *(bodies.reshape, bodies.spot, bodies.place),
    *(handlers.fire, handlers.fire_instead),
    *(operators.bounded, operators.clamp, operators.flat, operators.is_exactly, operators.is_of),
    *(operators.join, operators.numbers, operators.refuse, operators.scan, operators.text),
    *(operators.still, operators.union, operators.weigh, operators.without, operators.without_one),
    *(operators.exact, operators.is_among, operators.is_same, operators.whole),
    *(operators.without_cards, operators.without_one_card, operators.remembering),
    *(pools.each, pools.sorted_by, pools.where, pools.without_faces),
    *(questions.choose, questions.may, questions.together),
    *(scheduler.conclude, scheduler.end_game, scheduler.outlive, scheduler.play),
    *(script.expect, script.given, script.lay_down, script.note, script.note_sum),
    *(showing.explain, showing.numeral, showing.modifier_terms, showing.negated, showing.paid),
    *(showing.hears, showing.plain, showing.say, showing.show, showing.tell),
    *(things.create, things.hand_over, things.remove, notices.enter, notices.leave),
    *(loans.catch_up, loans.end_loan, loans.enter_until, loans.give, loans.lend),
    *(departed.have_left, departed.last_stood, departed.with_departed),
    *(things.borne_by, things.matching_parts, things.start_timer, things.timer_rings),
    *(traits.borne, traits.counted, traits.has_like, traits.in_force, traits.is_like),
    listings.fired,
    *(actions.arguments, actions.resume, handlers.run_within, notices.back_out),
    *(secrets.forget, secrets.reveal),
    Missing,
)


def link(code: CodeType, constants: Sequence[Any]) -> dict[str, Any]:
    """Defines the generated functions, and returns them by name."""
    namespace: dict[str, Any] = {"__builtins__": {}, "__name__": GENERATED_FILE, "K": constants}
    namespace.update((helper.__name__, helper) for helper in _HELPERS)
    namespace.update((f"builtin_{name}", entry.charged) for name, entry in BUILTINS.items())
    exec(code, namespace)
    return namespace
