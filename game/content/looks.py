"""Recipes for the procedural art."""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from game.content.fields import Colour, Model, NonNegative, Point, Positive
from game.content.shipped import read_asset

Share = Annotated[float, Field(ge=0, le=1)]
Ramp = Annotated[tuple[Colour, ...], Field(min_length=2)]  # evenly spaced stops


class Sea(Model):
    level: Share  # of the ground ramp
    colours: Ramp  # from the deep to the shore


class Cracks(Model):
    colour: Colour
    size: Positive  # of a plate between cracks, in world radii
    width: Positive  # as a share of a plate
    glow: Share = 0.0  # how much they shine by their own light


class Clouds(Model):
    colour: Colour
    cover: Share


class Caps(Model):
    colour: Colour
    size: Share  # of the way from a pole to the equator


class WorldLook(Model):
    ground: Ramp  # from low to high
    swirl: NonNegative  # how far the land is stirred, in world radii
    relief: NonNegative  # steepness of the hills
    craters: Annotated[int, Field(ge=0, le=1000)] = 0
    bands: NonNegative = 0.0  # belts from pole to pole, in place of land
    sea: Sea | None = None
    cracks: Cracks | None = None
    clouds: Clouds | None = None
    caps: Caps | None = None
    cities: Colour | None = None  # their lights, on low land at night
    air: Colour
    haze: Share  # strength of the rim and the halo
    halo: Positive  # height, in world radii
    grain: Share  # roughness up close


class SkyLook(Model):
    void: Colour
    nebulae: tuple[Ramp, ...]  # each from thin to thick
    stars: Ramp


class DustLook(Model):
    haze: Colour
    motes: Ramp


class Fitting(Model):
    """A convex plate on a section, which spans -0.5 to 0.5 each way."""

    paint: Literal["hull", "trim"] | Colour
    shape: Annotated[tuple[Point, ...], Field(min_length=3, max_length=8)]  # anticlockwise
    tone: Positive = 1.0
    tilt: Point = (0.0, 0.0)  # toward the nose and to port
    mirrored: bool = False  # has a twin across the section's axis
    overhangs: bool = False  # is not cut to the section's outline
    fine: bool = False  # shows only up close


class ShipLook(Model):
    frame: Colour
    soot: Colour
    plume: Ramp  # from cold to hot
    puff: Colour
    starship: tuple[str, ...]  # the grid of the ship that a Frontier game ends with
    fittings: dict[str, tuple[Fitting, ...]]  # by a section's name in lower case, or failing that its role


class Looks(Model):
    night: Colour  # the light that reaches where the sun does not
    sky: SkyLook
    worlds: dict[str, WorldLook]
    rocks: Ramp
    dust: DustLook
    ships: ShipLook
    fire: Ramp  # from cold to hot


@cache
def looks() -> Looks:
    return read_asset("looks.yaml", Looks)
