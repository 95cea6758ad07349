"""The HUD's colours. Each has one meaning, which assets/theme.yaml gives."""

from functools import cache

from game.content.fields import Colour, Model
from game.content.shipped import read_asset


class Theme(Model):
    text: Colour
    dim: Colour
    faint: Colour
    panel: Colour
    edge: Colour
    own: Colour
    goal: Colour
    target: Colour
    plan: Colour
    danger: Colour
    good: Colour
    dust: Colour


@cache
def theme() -> Theme:
    return read_asset("theme.yaml", Theme)
