"""What the sector generator draws from. assets/generator.yaml explains each."""

from functools import cache

from game.content.fields import Model, Name, Positive
from game.content.shipped import read_asset

Span = tuple[Positive, Positive]
Count = tuple[int, int]


class WorldKind(Model):
    titles: tuple[Name, ...]
    mass: Span
    pull: Span


class MoonKind(Model):
    looks: tuple[str, ...]
    mass: Span
    pull: Span
    distance: Span


class Place(Model):
    weight: Positive
    looks: tuple[str, ...] = ()
    anchor: bool = False
    ring: bool = False
    moons: Count = (0, 0)
    loose: Count = (0, 0)
    halo: Count = (0, 0)
    belt: Count = (0, 0)
    wrecks: Count = (0, 0)


class NameParts(Model):
    first: tuple[str, ...]
    middle: tuple[str, ...]
    last: tuple[str, ...]
    wrecks: tuple[Name, ...]


class Recipes(Model):
    worlds: dict[str, WorldKind]
    moons: MoonKind
    anchor_mass: Span
    rock_radius: Span
    ring_spacing: Span
    belt_width: Span
    wreck_designs: tuple[str, ...]
    escort_designs: tuple[str, ...]
    places: dict[str, Place]
    home: str
    names: NameParts


@cache
def recipes() -> Recipes:
    return read_asset("generator.yaml", Recipes)
