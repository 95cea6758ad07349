"""What the parts of the HUD share while one frame is drawn."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import pygame
from pygame import Rect

from game.content.theme import theme
from game.pilot.nodes import Node
from game.play.flight import Flight
from game.play.foresight import Foresight
from game.play.targets import Target
from game.sim.bodies import Motion
from game.view.ink import Colour, Ink, Spot, Style
from game.view.scene import Scene, drawn_at
from game.view.viewport import Viewport

MARGIN = 24  # px between a panel and the edge of the screen


class Chip(NamedTuple):
    """A key hint, which can be clicked too."""

    action: str
    label: str
    lit: bool = False
    key: str | None = None  # when it is not simply the action's key


@dataclass
class Cockpit:
    """The player's own state, which is no part of the flight."""

    target: Target | None = None
    node: Node | None = None
    aim: float | None = None  # the bearing of the cursor, while the turrets are worked by hand
    prompts: bool = True
    inspecting: bool = False
    chips: Sequence[Chip] = ()  # verbs
    context_chips: Sequence[Chip] = ()
    minor_chips: Sequence[Chip] = ()  # always the same ones, so that they keep their places
    status: str = ""  # paused, warping or replaying


@dataclass
class Frame:
    ink: Ink
    view: Viewport
    eye: Motion  # the ship, or where it was lost
    flight: Flight
    foresight: Foresight
    cockpit: Cockpit
    scene: Scene
    blend: float
    on_map: bool
    named: set[Target] = field(default_factory=set)  # what the markers have labelled
    panels: list[Rect] = field(default_factory=list)
    links: list[tuple[Rect, Target]] = field(default_factory=list)  # pointers and names, which can be clicked
    taken: list[Rect] = field(default_factory=list)  # by panels and labels, so that no label overlaps another

    def spot(self, place: Motion | tuple[float, float]) -> Spot:
        return self.view.to_screen(place[0], place[1])

    @cached_property
    def _discs(self) -> list[tuple[Spot, float]]:
        wells = self.flight.sim.wells.reaching(self.view.x, self.view.y, self.view.radius)
        return [(self.spot((w.x, w.y)), size) for w in wells if (size := w.solid_radius * self.view.scale) > 20]

    def where(self, target: Target | None) -> Motion | None:
        return None if target is None else drawn_at(self.flight.sim, target, self.blend)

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
            if self.ink.bounds.contains(rect) and rect.collidelist(self.taken) < 0:
                self.taken.append(rect.inflate(6, 2))
                if any(math.dist(rect.center, middle) < size + rect.width / 2 for middle, size in self._discs):
                    pygame.draw.rect(self.ink.surface, theme().panel, rect.inflate(8, 2), border_radius=4)
                for index, line in enumerate(lines):
                    self.ink.place(line, (rect.x, rect.y + index * line.height))
                return rect
        return None
