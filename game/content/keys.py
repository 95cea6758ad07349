"""Which keys do what."""

from functools import cache
from typing import Annotated

from pydantic import Field

from game.content.fields import Model, Name
from game.content.shipped import read_asset

_SIGNS = {
    "Comma": ",",
    "Period": ".",
    "LeftBracket": "[",
    "RightBracket": "]",
    "Equals": "+",
    "Minus": "−",
    "Escape": "Esc",
    "Return": "Enter",
    "LShift": "Shift",
}


class Keys(Model):
    actions: dict[str, Annotated[tuple[Name, ...], Field(min_length=1)]]


@cache
def keys() -> dict[str, tuple[str, ...]]:
    return read_asset("keys.yaml", Keys).actions


def key_label(action: str) -> str:
    """What is printed on the first key of an action."""
    name = keys()[action][0]
    return _SIGNS.get(name, name)
