"""The controls, and what hints call each of them."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from game.content.fields import Model, Name
from game.content.shipped import read_asset

Where = Literal["flight", "replay", "table", "anywhere"]
MENU_HINTS = "confirm", "back", "next", "previous", "arrows"


class Control(Model):
    does: Name
    keys: Annotated[tuple[Name, ...], Field(min_length=1)]
    pad: tuple[Name, ...] = ()
    stick: Name | None = None  # what does it on a gamepad with no button bound
    held: bool = False


class Group(Model):
    name: Name
    where: Where
    actions: dict[str, Control]


class Keys(Model):
    groups: tuple[Group, ...]
    menus: dict[str, Control]


_legend: dict[str, str] = {}


@cache
def controls() -> Keys:
    return read_asset("keys.yaml", Keys)


@cache
def actions() -> dict[str, Control]:
    return {action: control for group in controls().groups for action, control in group.actions.items()}


@cache
def keys() -> tuple[str, ...]:
    """Every name that a hint may put in braces."""
    return *actions(), *MENU_HINTS


def set_legend(labels: Mapping[str, str]) -> None:
    _legend.update(labels)


def key_label(action: str) -> str:
    """What the player presses for an action, on the device last used."""
    return _legend[action]
