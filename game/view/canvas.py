"""A view of space being drawn, on which no label overlaps another."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import pygame
from pygame import Rect, Surface

from game.content.theme import theme
from game.view.ink import Colour, Ink, Spot, Style
from game.view.viewport import Viewport


@dataclass
class Canvas:
    ink: Ink
    view: Viewport
    taken: list[Rect] = field(default_factory=list, kw_only=True)  # by panels and labels

    def discs(self) -> Sequence[tuple[Spot, float]]:
        """The worlds on screen, in pixels. A label over one gets a plate to be read against."""
        return ()

    def label(self, text: str, at: Spot, away: Spot, colour: Colour, gap: float = 10, sides: int = 4) -> Rect | None:
        """Writes beside a spot: toward `away` if there is room, or else on another side, or not at all."""
        if not self.ink.bounds.collidepoint(at):
            return None
        lines = [self.ink.render(line, Style.NOTE, colour, self.ink.px(340)) for line in text.split("\n")]
        rect = Rect(0, 0, max(line.width for line in lines), sum(line.height for line in lines))
        length, gap = math.hypot(*away) or 1.0, self.ink.px(gap)
        ux, uy = away[0] / length, away[1] / length
        for dx, dy in ((ux, uy), (-ux, -uy), (-uy, ux), (uy, -ux))[:sides]:
            reach = gap + abs(dx) * rect.width / 2 + abs(dy) * rect.height / 2
            rect.center = round(at[0] + dx * reach), round(at[1] + dy * reach)
            if self.is_clear(rect):
                self.taken.append(rect.inflate(6, 2))
                self.write(lines, rect)
                return rect
        return None

    def is_clear(self, rect: Rect) -> bool:
        return self.ink.bounds.contains(rect) and rect.collidelist(self.taken) < 0

    def needs_plate(self, rect: Rect) -> bool:
        centre, half = rect.center, rect.width / 2
        return any(math.dist(centre, middle) < size + half for middle, size in self.discs())

    def write(self, lines: Sequence[Surface], rect: Rect) -> None:
        if self.needs_plate(rect):
            pygame.draw.rect(self.ink.surface, theme().panel, rect.inflate(8, 2), border_radius=4)
        for index, line in enumerate(lines):
            self.ink.place(line, (rect.x, rect.y + index * line.height))
