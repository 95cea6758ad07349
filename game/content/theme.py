"""The HUD's colours. Each has one meaning, which assets/theme.yaml gives."""

from functools import cache

from game.content.fields import Colour, Model
from game.content.shipped import read_asset


class Palette(Model):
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


class Theme(Model):
    usual: Palette
    colour_blind: Palette


_chosen: list[Palette] = []


@cache
def palettes() -> Theme:
    return read_asset("theme.yaml", Theme)


def choose_palette(colour_blind: bool) -> None:
    _chosen[:] = [palettes().colour_blind if colour_blind else palettes().usual]


def theme() -> Palette:
    return _chosen[0] if _chosen else palettes().usual
