"""A replay's timeline, in the margin along the top of the screen."""

import pygame
from pygame import Rect

from game.content.theme import theme
from game.view.hud.frame import MARGIN
from game.view.ink import Ink, Spot, Style

THICKNESS, KNOB = 6, 8  # px


class Timeline:
    def __init__(self, ink: Ink) -> None:
        self._ink, self._margin = ink, ink.px(MARGIN)
        self._bar = Rect(0, 0, ink.bounds.width - 2 * self._margin, ink.px(THICKNESS))
        self._bar.center = ink.bounds.centerx, self._margin // 2

    def covers(self, spot: Spot) -> bool:
        return spot[1] <= self._margin

    def share_at(self, spot: Spot) -> float:
        return min(max((spot[0] - self._bar.left) / self._bar.width, 0.0), 1.0)

    def draw(self, shown: float, sought: float) -> None:
        """The bar is filled as far as is `shown`, and the knob stands where that is going."""
        self._ink.bar(self._bar, shown, theme().own)
        pygame.draw.aacircle(self._ink.surface, theme().text, (self._x(sought), self._bar.centery), self._ink.px(KNOB))

    def draw_tip(self, share: float, text: str) -> None:
        ink = self._ink
        words = ink.render(text, Style.NOTE, theme().text)
        plate = words.get_rect().inflate(ink.px(16), ink.px(8)).move_to(midtop=(self._x(share), self._margin))
        ink.panel(plate := plate.clamp(ink.bounds), theme().own)
        ink.place(words, plate.center, "center")

    def _x(self, share: float) -> float:
        return self._bar.left + share * self._bar.width
