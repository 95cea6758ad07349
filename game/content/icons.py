"""The icons that stand for resources, habs and the like."""

from functools import cache

from game.content.fields import Colour, Model
from game.content.shipped import read_asset

SIDE = 20  # of the square that an icon's paths are drawn on


class Icon(Model):
    colour: Colour | None = None
    fill: str = ""  # an SVG path
    line: str = ""


class Icons(Model):
    icons: dict[str, Icon]


@cache
def icons() -> dict[str, Icon]:
    return read_asset("icons.yaml", Icons).icons
