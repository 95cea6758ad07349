"""Weapons. assets/weapons.yaml explains each number."""

from functools import cache
from typing import Literal

from game.content.fields import Model, Name, NonNegative, Positive
from game.content.shipped import read_asset


class Weapon(Model):
    name: Name
    kind: Literal["turret", "railgun", "torpedo", "beam", "probe"]
    period: Positive
    magazine: int = 0
    reload: NonNegative = 0.0
    charge: NonNegative = 0.0
    speed: NonNegative = 0.0
    life: NonNegative = 0.0
    range: NonNegative = 0.0
    arc: NonNegative = 180.0
    traverse: NonNegative = 0.0
    spread: NonNegative = 0.0
    fumble: NonNegative = 0.0
    damage: NonNegative = 0.0
    blast: NonNegative = 0.0
    fuse: NonNegative = 0.0
    crater: NonNegative = 0.0
    mass: NonNegative = 0.0
    thrust: NonNegative = 0.0
    health: NonNegative = 0.0
    point_defence: bool = False
    lobs: bool = False

    @property
    def is_gun(self) -> bool:
        return self.kind in ("turret", "railgun")


class Weapons(Model):
    weapons: dict[str, Weapon]


@cache
def _table() -> dict[str, Weapon]:
    return read_asset("weapons.yaml", Weapons).weapons


@cache
def weapons() -> tuple[Weapon, ...]:
    """By the number that mounts and rounds carry."""
    return tuple(_table().values())


def weapon_keys() -> list[str]:
    return list(_table())


def weapon_number(key: str) -> int:
    return weapon_keys().index(key)
