"""Draws rocks: as meshes up close, and from sprites of those meshes farther off."""

import math
import random
from collections.abc import Iterator
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.looks import looks
from game.sim.outlines import OUTLINES, rock_outline
from game.sim.rocks import Carving
from game.view.art.carved import carved_mesh
from game.view.art.facets import Corner, Facet, Mesh, draw_mesh, mesh_of
from game.view.art.pixels import Floats, Pixels, pixels_of, ramp
from game.view.art.stamps import draw_stamps, stamps
from game.view.viewport import Viewport

AMBIENT, SUNSHINE = 0.3, 1.05  # gains on a facet's colour
SHADOW = 0.45  # of full light: a rock in shadow is still a hazard
TURNS = 16  # directions of the light that sprites are made for
SIDES = 64, 32, 16, 8, 4  # texels across a sprite
FILL = 0.9  # of a sprite that the rock spans, which leaves room for its soft edge
MESH_FROM = 28.0  # px in radius
TRUE_FROM = 9.0  # px in radius: smaller rocks are drawn larger than they are, so that they can be seen
SWELL = 0.58  # the power of their true size that they are drawn at
MIN_RADIUS = 1.3  # px: any smaller and a rock would blink as it crossed pixels
CHIPS_FROM = 70.0  # px in radius at which each facet starts to break into smaller ones
REST_FRAMES = 12  # between making the meshes of two small carved rocks
PITS = 0.05  # of those smaller facets have a hollow


class RockArt:
    def __init__(self) -> None:
        self._meshes = [mesh_of(_facets(number)) for number in range(OUTLINES)]
        self._sheet = _sprite_sheet(self._meshes)
        self._carved: WeakKeyDictionary[Carving, Mesh] = WeakKeyDictionary()
        self._rest = 0  # frames until another may be made
        self._sides = np.array(SIDES)
        self._starts = (np.cumsum(self._sides**2) - self._sides**2) * (OUTLINES * TURNS)

    def draw(
        self,
        surface: pygame.Surface,
        view: Viewport,
        x: Floats,
        y: Floats,
        angle: Floats,
        radius: Floats,
        outline: NDArray[np.integer[Any]],
        light: Floats,
        opacity: Floats,
    ) -> None:
        self._rest -= 1
        px, py = view.to_screen(np.asarray(x, np.float64), np.asarray(y, np.float64))
        size = radius * view.scale
        reach = size + TRUE_FROM
        seen = (abs(px - view.width / 2) < view.width / 2 + reach) & (
            abs(py - view.height / 2) < view.height / 2 + reach
        )
        far = np.flatnonzero(seen & (size < MESH_FROM))
        columns = px, py, angle, size, outline % OUTLINES, SHADOW + (1 - SHADOW) * light, opacity.clip(0, 1)
        if len(far):
            self._draw_sprites(surface, *(column[far] for column in columns))
        for i in np.flatnonzero(seen & (size >= MESH_FROM)).tolist():
            at_x, at_y, turn, scale, number, gain, solid = (column[i].item() for column in columns)
            mesh = self._meshes[number]
            draw_mesh(surface, mesh, (at_x, at_y), turn, scale, AMBIENT * gain, SUNSHINE * gain, solid)

    def draw_carved(
        self,
        surface: pygame.Surface,
        view: Viewport,
        carving: Carving,
        outline: int,
        x: float,
        y: float,
        angle: float,
        light: float,
    ) -> bool:
        """Returns whether it drew the rock. A mesh takes a millisecond or two, so small rocks wait their turn."""
        if carving not in self._carved and (self._rest <= 0 or carving.whole_radius * view.scale > MESH_FROM):
            self._carved[carving], self._rest = carved_mesh(self._meshes[outline], carving), REST_FRAMES
        if (mesh := self._carved.get(carving)) is None:
            return False
        gain, scale = SHADOW + (1 - SHADOW) * light, carving.whole_radius * view.scale
        draw_mesh(surface, mesh, view.to_screen(x, y), angle, scale, AMBIENT * gain, SUNSHINE * gain)
        return True

    def _draw_sprites(self, surface: pygame.Surface, *columns: NDArray[Any]) -> None:
        x, y, angle, size, outline, gain, opacity = columns
        size = size.astype(np.float32) + 1e-6
        half = np.maximum(np.maximum(size, TRUE_FROM * (size / TRUE_FROM) ** SWELL), MIN_RADIUS) / FILL
        level = np.log2(SIDES[0] / 1.9 / half).astype(np.intp).clip(0, len(SIDES) - 1)
        side = self._sides[level]
        turn = np.rint(angle * (TURNS / math.tau)).astype(np.intp) & (TURNS - 1)
        rest = (angle - turn * (math.tau / TURNS)).astype(np.float32)
        start = self._starts[level] + (outline.astype(np.intp) * TURNS + turn) * side * side
        rows = stamps(len(x), x=x, y=y, cos=np.cos(rest), sin=np.sin(rest), start=start, side=side)
        rows["length"] = rows["breadth"] = half
        rows["red"] = rows["green"] = rows["blue"] = gain * opacity
        rows["opacity"] = opacity
        draw_stamps(surface, self._sheet, rows)


def _sprite_sheet(meshes: list[Mesh]) -> Pixels:
    """By size, then outline, then turn."""
    side, count = SIDES[0], OUTLINES * TURNS
    strip = pygame.Surface((side, side * count), pygame.SRCALPHA)
    for i in range(count):
        at, angle = (side / 2, (i + 0.5) * side), i % TURNS * math.tau / TURNS
        draw_mesh(strip, meshes[i // TURNS], at, angle, side / 2 * FILL, AMBIENT, SUNSHINE)
    strips = [strip]
    for side in SIDES[1:]:
        strips.append(pygame.transform.smoothscale(strips[-1], (side, side * count)))
    return np.concatenate([pixels_of(strip).ravel() for strip in strips])


def _facets(number: int) -> tuple[Facet, ...]:
    """The outline, rising through a shoulder to a peak."""
    dice = random.Random(number)
    colour = ramp(looks().rocks, np.array(dice.random())).tolist()
    rim = [(x, y, 0.0) for x, y in rock_outline(number)]
    peak = dice.uniform(-0.2, 0.2), dice.uniform(-0.16, 0.16), dice.uniform(0.52, 0.68)
    shoulder = []
    for (x0, y0, _), (x1, y1, _) in zip(rim, rim[1:] + rim[:1], strict=True):
        inward = dice.uniform(0.26, 0.43)
        shoulder.append(((x0 + x1) * inward, (y0 + y1) * inward, dice.uniform(0.36, 0.54)))
    facets = [Facet(rock_outline(number), [0.8 * value for value in colour])]
    chips: list[Facet] = []
    for i in range(len(rim)):
        before, here = shoulder[i - 1], shoulder[i]
        for points in (rim[i - 1], rim[i], before), (rim[i], here, before), (before, here, peak):
            tone = dice.uniform(0.9, 1.06)
            facets.append(Facet([p[:2] for p in points], [tone * value for value in colour], _tilt(*points)))
            chips += _chips(facets[-1], dice)
    pits = [wall for chip in chips if dice.random() < PITS for wall in _pit(chip, dice)]
    return (*facets, *chips, *pits)


def _tilt(*points: tuple[float, float, float]) -> Corner:
    a, b, c = map(pygame.Vector3, points)
    normal = (b - a).cross(c - a)
    return normal.x / normal.z, normal.y / normal.z


def _chips(facet: Facet, dice: random.Random) -> Iterator[Facet]:
    """Three uneven corners of a triangle, each knocked a little out of its plane."""
    corners = [pygame.Vector2(corner) for corner in facet.corners]
    cuts = [corners[i - 1].lerp(corners[i], dice.uniform(0.3, 0.7)) for i in range(3)]
    for i in range(3):
        tilt = facet.tilt[0] + dice.gauss(0, 0.14), facet.tilt[1] + dice.gauss(0, 0.14)
        tone = dice.uniform(0.92, 1.06)
        points = [(point.x, point.y) for point in (cuts[i - 1], corners[i - 1], cuts[i])]
        yield Facet(points, [tone * value for value in facet.colour], tilt, CHIPS_FROM)


def _pit(facet: Facet, dice: random.Random) -> Iterator[Facet]:
    """A hollow inside a triangle's incircle, whose walls face inward."""
    a, b, c = map(pygame.Vector2, facet.corners)
    sides = (b - c).length(), (c - a).length(), (a - b).length()
    centre = (a * sides[0] + b * sides[1] + c * sides[2]) / sum(sides)
    radius = abs((b - a).cross(c - a)) / sum(sides) * dice.uniform(0.6, 1.0)
    spokes = [pygame.Vector2(radius, 0).rotate(60 * i + dice.uniform(-18, 18)) for i in range(6)]
    for first, second in zip(spokes, spokes[1:] + spokes[:1], strict=True):
        tilt = pygame.Vector2(facet.tilt) - (first + second) * (0.2 / radius)
        corners = [(point.x, point.y) for point in (centre, centre + first, centre + second)]
        yield Facet(corners, [0.86 * value for value in facet.colour], (tilt.x, tilt.y), CHIPS_FROM)
