"""Draws icons, and figures that carry one."""

import io
from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.content.icons import SIDE, icons
from game.content.theme import theme
from game.view.ink import Colour, Ink, Spot, Style

SIZE = 18  # px, beside a line of text


def colour_of(name: str) -> Colour:
    return icons()[name].colour or theme().text


@lru_cache(maxsize=256)
def _painted(name: str, pixels: int, colour: Colour) -> Surface:
    recipe, paint = icons()[name], "#" + bytes(colour).hex()
    drawing = (
        f'<svg width="{pixels}" height="{pixels}" viewBox="0 0 {SIDE} {SIDE}"><path d="{recipe.fill}" fill="{paint}"/>'
        f'<path d="{recipe.line}" fill="none" stroke="{paint}" stroke-width="1.9" stroke-linejoin="round"'
        ' stroke-linecap="round"/></svg>'
    )
    image = Surface((pixels, pixels), pygame.SRCALPHA)  # in the screen's order of channels, which blits faster
    image.blit(pygame.image.load(io.BytesIO(drawing.encode()), "icon.svg"))
    return image


def icon(ink: Ink, name: str, colour: Colour | None = None, size: float = SIZE) -> Surface:
    return _painted(name, ink.px(size), colour or colour_of(name))


def tagged(ink: Ink, name: str, text: str, colour: Colour, style: Style = Style.NOTE) -> Surface:
    """An icon, and text after it."""
    return _joined((icon(ink, name, icons()[name].colour or colour), ink.render(text, style, colour)), ink.px(5))


def in_a_row(ink: Ink, images: Iterable[Surface], gap: float = 12) -> Surface:
    return _joined(tuple(images), ink.px(gap))


@lru_cache(maxsize=512)
def _joined(images: tuple[Surface, ...], gap: int) -> Surface:
    width, height = sum(image.width + gap for image in images) - gap, max((i.height for i in images), default=0)
    row, x = Surface((max(width, 0), height), pygame.SRCALPHA), 0
    for image in images:
        x = row.blit(image, (x, (height - image.height) // 2)).right + gap
    return row


def badge(ink: Ink, name: str, at: Spot, colour: Colour, size: float = 13) -> Rect:
    """An icon on a dark disc, which shows against any ground."""
    rect = pygame.draw.aacircle(ink.surface, theme().panel, at, ink.px(size))
    pygame.draw.aacircle(ink.surface, colour, at, ink.px(size), 1)
    ink.place(icon(ink, name, colour, size * 1.2), at, "center")
    return rect
