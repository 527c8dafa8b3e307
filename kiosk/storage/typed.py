"""The one place where stored data becomes the model's types, or is refused."""

from typing import Any, TypeVar

import msgspec

from kiosk.model.text import printable

T = TypeVar("T")


def read(data: object, kind: type[T]) -> T:
    """Raises ValueError. Text loses whatever a terminal, a pad or the TV would obey."""
    return msgspec.convert(_cleaned(data), kind)


def _cleaned(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _cleaned(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return list(map(_cleaned, data))
    return printable(data) if isinstance(data, str) else data
