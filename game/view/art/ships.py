"""Draws ships, with their plumes and RCS puffs."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame

from game.content.designs import SECTION_SIZE, Design, Section, designs, repainted
from game.content.factions import factions
from game.content.looks import looks
from game.content.stations import station_design
from game.sim.bodies import copy_rows
from game.sim.hull import Hull
from game.view.art.facets import Mesh, draw_mesh
from game.view.art.hulls import NOSE, TAIL, hull_of
from game.view.art.jets import burns, draw_jets, jet_sheet, plumes, puffs
from game.view.art.pixels import Floats
from game.view.viewport import Viewport

AMBIENT, SUNSHINE = 0.52, 0.76  # gains on a facet's colour
READABLE_LENGTH = 30.0  # m: the ship that the sizes below are for
READABLE_PX = 22.0, 40.0  # at 1080p: the least it is drawn at, with a whole cell in view and nearer
READABLE_SCALES = 0.05, 0.16  # px/m at 1080p at which those hold
SIZE_POWER = 0.4  # of their true length that ships keep, when all are enlarged
LEAST_SIZE = 0.88  # of those sizes, however short the ship
SQUEEZED = 0.45  # of its readable size: the least that a ship shrinks to, to make room for another
SOOT_STEPS = 3
JET_REACH = 8  # sections past the hull


class ShipArt:
    def __init__(self) -> None:
        jet_sheet()
        for design in (*designs().values(), *(station_design(tier, 0) for tier in (1, 2, 3))):
            for trim in {faction.trim for faction in factions().factions.values()}:
                hull_of(repainted(design, trim) if trim else design)

    def length_px(self, view: Viewport, design: Design) -> float:
        length = _length(design)
        return length * _scale(view, length)

    def shares_of_room(self, view: Viewport, ships: Sequence[Design], x: Floats, y: Floats) -> list[float]:
        """How much of its readable size each ship can have without overlapping its neighbours."""
        kinds = {design.grid: design for design in ships}
        halves = {grid: self.length_px(view, design) / 2 for grid, design in kinds.items()}
        half = np.array([halves[design.grid] for design in ships])
        room = np.hypot(x - x[:, None], y - y[:, None]) * view.scale / (half + half[:, None])
        np.fill_diagonal(room, 1.0)
        return list(map(float, np.maximum(room.min(axis=1, initial=1.0), SQUEEZED)))

    def draw_distant(
        self,
        surface: pygame.Surface,
        view: Viewport,
        design: Design,
        hull: Hull,
        x: float,
        y: float,
        angle: float,
        opacity: float,
        enlarged: float,
    ) -> None:
        """A plain hull with no soot or jets, at a third of the cost, for a ship that is only a mark."""
        unit = SECTION_SIZE * max(enlarged * _scale(view, _length(design)), view.scale)
        draw_mesh(surface, _plain(design, hull), view.to_screen(x, y), angle, unit, AMBIENT, SUNSHINE, opacity)

    def draw(
        self,
        surface: pygame.Surface,
        view: Viewport,
        design: Design,
        centre: tuple[float, float],
        x: float,
        y: float,
        angle: float,
        drive: float,
        strafe: tuple[float, float],
        turn: float,
        health: tuple[float, ...],
        seconds: float,
        opacity: float = 1.0,
        enlarged: float = 1.0,
    ) -> None:
        """`enlarged` is the share of its readable size that it gets. It is never drawn smaller than it is."""
        length = _length(design)
        unit = SECTION_SIZE * max(enlarged * _scale(view, length), view.scale)
        if not view.shows(x, y, (len(design.grid) + length / SECTION_SIZE + JET_REACH) * unit / view.scale):
            return
        column, row = centre[0] / SECTION_SIZE, centre[1] / SECTION_SIZE
        cos, sin = math.cos(angle), math.sin(angle)
        px, py = view.to_screen(x, y)
        origin = px - (column * cos - row * sin) * unit, py + (column * sin + row * cos) * unit
        mesh, working = _scorched(design, _coarse(health))
        draw_mesh(surface, mesh, origin, angle, unit, AMBIENT, SUNSHINE, opacity)
        jets = [
            *burns(design.sections, health, unit),
            *plumes(working, drive, unit, seconds),
            *puffs(working, (column, row), strafe, turn, seconds),
        ]
        draw_jets(surface, jets, origin, angle, unit)


@lru_cache(maxsize=16)
def _scale(view: Viewport, length: float) -> float:
    """The px/m that a ship is drawn at."""
    screen = view.height / 1080
    (far, near), (small, large) = READABLE_SCALES, READABLE_PX
    nearness = min(max(math.log(view.scale / screen / far) / math.log(near / far), 0), 1)
    least = (
        (small + (large - small) * nearness)
        * max(screen, 0.8)
        * max((length / READABLE_LENGTH) ** SIZE_POWER, LEAST_SIZE)
    )
    return max(view.scale, float(least) / length)


@lru_cache(maxsize=64)
def _length(design: Design) -> float:
    columns = [section.column for section in design.sections]
    return (max(columns) - min(columns) + 1 + NOSE + TAIL) * SECTION_SIZE


@lru_cache(maxsize=256)
def _plain(design: Design, hull: Hull) -> Mesh:
    """Each section's first facet, which is its whole outline, and what is painted in the trim."""
    (facets, corners), owners = hull_of(design)
    trim = (facets["red"] == design.paint.trim[0]) & (facets["shows_at"] == 0)
    kept = np.flatnonzero(np.isin(owners, hull.present) & (trim | (np.arange(len(owners)) < len(design.sections))))
    return Mesh(facets.take(kept), corners.take(kept, axis=0) - np.divide(hull.centre, SECTION_SIZE))


@lru_cache(maxsize=512)
def _coarse(health: tuple[float, ...]) -> tuple[float, ...]:
    """In a few steps, so that a mesh outlasts many hits."""
    return tuple([-(-left * SOOT_STEPS // 1) / SOOT_STEPS for left in health])


@lru_cache(maxsize=256)
def _scorched(design: Design, health: tuple[float, ...]) -> tuple[Mesh, list[Section]]:
    """What is left of the hull, and its thrusters."""
    mesh, owners = hull_of(design)
    left = np.clip(health, 0, 1)[owners]
    kept = np.flatnonzero(left)
    patchy = 0.5 + 0.5 * np.sin(np.arange(len(owners)) * 2.4)
    soot = (1 - left) * (0.45 + 0.45 * patchy)
    facets = copy_rows(mesh.facets)
    for channel, value in zip(("red", "green", "blue"), looks().ships.soot, strict=True):
        facets[channel] += (value - facets[channel]) * soot
    working = [section for section, sound in zip(design.sections, health, strict=True) if sound and section.kind.thrust]
    return Mesh(facets.take(kept), mesh.corners.take(kept, axis=0)), working
