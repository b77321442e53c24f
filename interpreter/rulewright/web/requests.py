"""Reads the JSON that the page sends, which may be anything, and words a failure as a reply."""

from collections.abc import Callable
from typing import Any, TypeVar

from rulewright.diagnostics import PackError
from rulewright.engine.errors import Refused
from rulewright.web.picture import Json

Value = TypeVar("Value")
NOT_UNDERSTOOD = "the table does not understand that request"
_FARTHEST = 10**9


def or_error(work: Callable[[], Json]) -> Json:
    try:
        return work()
    except (Refused, PackError) as failure:
        return {"error": str(failure)}


def checked(value: Any, kind: type[Value]) -> Value:
    if type(value) is not kind:
        raise Refused(NOT_UNDERSTOOD)
    return value


def list_in(sent: Json, key: str, kind: type[Value]) -> list[Value]:
    return [checked(item, kind) for item in checked(sent.get(key, []), list)]


def pair(value: Any) -> tuple[int, int]:
    numbers = [checked(number, int) for number in checked(value, list)]
    if len(numbers) != 2 or max(map(abs, numbers)) > _FARTHEST:
        raise Refused("that is not a place on the board")
    return numbers[0], numbers[1]
