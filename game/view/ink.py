"""Text, panels and bars, at the scale of the window."""

import re
from collections.abc import Callable
from enum import Enum
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeVar, cast

import pygame
from pygame import Rect, Surface

from game.content.keys import key_label, keys
from game.content.theme import choose_palette, theme

Colour = tuple[int, int, int]
Spot = tuple[float, float]

DESIGN_SIZE = 1920, 1080  # every size in the HUD is in pixels of this screen
MIN_SCALE = 0.7  # at a UI scale of 100%: below it the smallest text is hard to read
SMALL_PLATE = 60  # px high: the many chips and buttons are kept, but a large panel is quicker drawn anew
SMALL_WINDOW = 1024, 600  # in a smaller one everything shrinks further, so that it still fits
LEAST_ROOM = 1463, 857  # pixels of the design size that every screen fits: the small window at the least scale

F = TypeVar("F", bound=Callable[..., Any])
_BRACE = "\ue000"  # a letter for private use
_painted: list[Any] = []


def painted(maxsize: int | None) -> Callable[[F], F]:
    """A cache of what is drawn in the palette's colours, emptied when the palette changes."""

    def keep(function: F) -> F:
        _painted.append(lru_cache(maxsize)(function))
        return cast(F, _painted[-1])

    return keep


def restyle(zoom: float, colour_blind: bool) -> None:
    Ink.zoom = zoom
    choose_palette(colour_blind)
    for each in _painted:
        each.cache_clear()


class Style(tuple[str, int], Enum):
    TITLE = "NotoSans-Bold", 84
    HEADLINE = "NotoSans-Bold", 36
    LEAD = "NotoSans-Regular", 23
    BODY = "NotoSans-Regular", 18
    CAPTION = "NotoSans-Bold", 16
    DIAL = "FiraCode-Regular", 48
    FIGURE = "FiraCode-Regular", 18
    NOTE = "FiraCode-Regular", 15


def literal(text: str) -> str:
    """A user's text, made safe for a paragraph, where a word in braces would become a key."""
    return text.replace("{", _BRACE)


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


@painted(None)
def faded(colour: Colour, strength: float) -> Colour:
    return mix(theme().panel, colour, strength)


@lru_cache(maxsize=64)
def _font(name: str, pixels: int) -> pygame.Font:
    pygame.font.init()
    spec = find_spec("pygame_gui")  # for the fonts that it ships, without the time it takes to import
    assert spec and spec.origin
    return pygame.Font(Path(spec.origin).parent / "data" / f"{name}.ttf", pixels)


def mono_font(pixels: int) -> pygame.Font:
    return _font(Style.NOTE[0], pixels)


@lru_cache(maxsize=1024)
def _render(font: pygame.Font, text: str, colour: Colour, width: int) -> Surface:
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    if font.size(text)[0] > width:
        while text and font.size(text + "…")[0] > width:
            text = text[: -1 - len(text) // 40]
        text += "…"
    # SDL_ttf refuses text of no width, such as a lone combining mark.
    return font.render(text if font.size(text)[0] else " ", True, colour)


def _plate(surface: Surface, rect: Rect, fill: Colour, edge: Colour, corner: int) -> None:
    pygame.draw.rect(surface, fill, rect, border_radius=corner)
    pygame.draw.rect(surface, edge, rect, 1, border_radius=corner)


@lru_cache(maxsize=128)
def _small_plate(size: tuple[int, int], fill: Colour, edge: Colour, corner: int) -> Surface:
    plate = Surface(size, depth=32)
    _plate(plate, plate.get_rect(), fill, edge, corner)
    plate.set_colorkey("black", pygame.RLEACCEL)  # several times as fast to draw as alpha
    return plate


@cache
def _key_pattern() -> re.Pattern[str]:
    return re.compile(rf"\{{({'|'.join(keys())})\}}", re.IGNORECASE)


@lru_cache(maxsize=256)
def _actions_in(text: str) -> tuple[str, ...]:
    return tuple(action.lower() for action in _key_pattern().findall(text))


@painted(128)
def _paragraph(
    font: pygame.Font, key_font: pygame.Font, text: str, labels: tuple[str, ...], colour: Colour, width: int
) -> Surface:
    """Wrapped text in which each {action} is drawn as a key, with the next of the labels on it."""
    caps = (_key_cap(key_font, label) for label in labels)
    space, line = font.size(" ")[0], font.get_linesize() + 2
    placed, x, y, widest = [], 0, 0, 1
    for word in text.split():
        parts = [
            next(caps) if index % 2 else _render(font, part.replace(_BRACE, "{"), colour, width)
            for index, part in enumerate(_key_pattern().split(word))
            if part
        ]
        if x and x + sum(part.width for part in parts) > width:
            x, y = 0, y + line
        for part in parts:
            placed.append((part, (x, y + (line - part.height) // 2)))
            x += part.width
        widest, x = max(widest, x), x + space
    block = Surface((widest, y + line), pygame.SRCALPHA)
    block.fblits(placed)
    return block


@painted(128)
def _key_cap(font: pygame.Font, label: str) -> Surface:
    text = _render(font, label, theme().goal, 1000)
    size = max(text.width + text.height * 2 // 3, text.height + 2), text.height + 2
    cap = Surface(size, pygame.SRCALPHA)
    _plate(cap, cap.get_rect(), faded(theme().goal, 0.12), faded(theme().goal, 0.55), 4)
    if label in (".", ","):  # at their own size, these are specks on the cap's edge
        large = _render(mono_font(2 * font.point_size), label, theme().goal, 1000)
        text = large.subsurface(large.get_bounding_rect())
    cap.blit(text, text.get_rect(center=cap.get_rect().center))
    return cap


class Ink:
    zoom = 1.0  # the player's UI scale

    def __init__(self, surface: Surface, room: tuple[float, float] = LEAST_ROOM) -> None:
        """The scale is the player's, as far as that leaves `room` for what is to be drawn."""
        self.surface = surface
        self.bounds = surface.get_rect()
        least = MIN_SCALE * min(1.0, surface.width / SMALL_WINDOW[0], surface.height / SMALL_WINDOW[1])
        usual = max(least, min(surface.width / DESIGN_SIZE[0], surface.height / DESIGN_SIZE[1]))
        self.scale = min(usual * self.zoom, max(usual, min(surface.width / room[0], surface.height / room[1])))

    def on(self, surface: Surface) -> "Ink":
        """For a part of the screen that is drawn apart, at the same scale."""
        ink = Ink(surface)
        ink.scale = self.scale
        return ink

    def px(self, size: float) -> int:
        return round(size * self.scale)

    def font(self, style: Style) -> pygame.Font:
        return _font(style[0], round(style[1] * self.scale))

    def render(self, text: str, style: Style, colour: Colour, width: int = 4000) -> Surface:
        return _render(self.font(style), text, colour, width)

    def paragraph(self, text: str, style: Style, colour: Colour, width: int) -> Surface:
        labels = tuple(map(key_label, _actions_in(text)))
        return _paragraph(self.font(style), self.font(Style.NOTE), text, labels, colour, width)

    def key_cap(self, label: str) -> Surface:
        return _key_cap(self.font(Style.NOTE), label)

    def place(self, image: Surface, at: Spot, anchor: str = "topleft") -> Rect:
        rect = image.get_rect(**{anchor: at})
        self.surface.blit(image, rect)
        return rect

    def text(
        self, text: str, at: Spot, style: Style, colour: Colour, anchor: str = "topleft", width: int = 4000
    ) -> Rect:
        return self.place(self.render(text, style, colour, width), at, anchor)

    def panel(self, rect: Rect, accent: Colour | None = None) -> None:
        fill, edge = (faded(accent, 0.2), accent) if accent else (theme().panel, theme().edge)
        if 0 < rect.height < self.px(SMALL_PLATE) and rect.width > 0:
            self.surface.blit(_small_plate(rect.size, fill, edge, self.px(7)), rect)
        else:
            _plate(self.surface, rect, fill, edge, self.px(7))

    def bar(self, rect: Rect, share: float, colour: Colour) -> None:
        corner = rect.height // 2
        pygame.draw.rect(self.surface, faded(theme().edge, 0.7), rect, border_radius=corner)
        if (width := round(rect.width * min(max(share, 0.0), 1.0))) > 0:
            pygame.draw.rect(self.surface, colour, (rect.topleft, (width, rect.height)), border_radius=corner)
