"""Draws worlds, and keeps their textures."""

import threading
from collections import OrderedDict
from concurrent.futures import Future
from functools import cache
from time import monotonic
from typing import NamedTuple

import numpy as np
import pygame

from game.content.looks import looks
from game.view.art.disc import draw_disc, grain_tiles
from game.view.art.glow import draw_glow, ring_bearings
from game.view.art.light import SUN_X, SUN_Y
from game.view.art.pixels import Floats, Pixels, pack, resized, smoothstep
from game.view.art.terrain import noise_tiles, paint_world
from game.view.viewport import Viewport

COARSE, MEDIUM, FINE = 40, 256, 1024  # texels across: made at once, in about 15 ms, and in about 200
KEPT = {COARSE: 128, MEDIUM: 14, FINE: 5}  # textures: some 2, 7 and 42 MB with their smaller copies
IN_USE = 1.0  # s since it was drawn: such a texture is kept over and above those, or a crowd would be painted for ever
TINY = 14.0  # px in radius: below it, worlds of one look share a texture, so that a map opens at once
MIP_STEP = 2**-0.5  # between copies of a texture: close enough that a change of copy does not show
SHARPNESS = 0.72  # fewest texels for each px
RIM_WIDTH, RIM_SHARE = 7.0, 0.03  # px, and the most that it takes of the radius
HALO_DETAIL = 40.0  # px
HALO_UNDERLAP = 0.04  # of the halo's height, beneath the ground, so that coarse samples leave no gap


class _Order(NamedTuple):
    look: str
    seed: int
    side: int


class Globes:
    def __init__(self) -> None:
        noise_tiles()
        grain_tiles()
        self._shelves: dict[int, OrderedDict[_Order, Future[list[Pixels]]]] = {side: OrderedDict() for side in KEPT}
        self._used: dict[_Order, float] = {}
        self._painter = _Painter()

    def prepare(self, look: str, seed: int) -> None:
        """Asks for a world's textures ahead of need."""
        for side in MEDIUM, FINE:
            self._order(_Order(look, seed, side))

    def wait(self) -> None:
        """Blocks until every texture asked for so far is painted."""
        for shelf in self._shelves.values():
            for texture in shelf.values():
                texture.result()

    def draw(
        self, surface: pygame.Surface, view: Viewport, look: str, seed: int, x: float, y: float, radius: float
    ) -> None:
        recipe = looks().worlds[look]
        if radius <= 0 or not view.shows(x, y, radius * (1 + recipe.halo)):
            return
        at, px = view.to_screen(x, y), radius * view.scale
        height = px * recipe.halo
        if height > 1:
            draw_glow(surface, at, px - height * HALO_UNDERLAP, px + height, *_halo(look), HALO_DETAIL)
        texture = self._texture(look, seed if px > TINY else 0, 2 * px * SHARPNESS)
        draw_disc(surface, texture, at, px, recipe.grain)
        if px > TINY:
            draw_glow(surface, at, px - min(RIM_WIDTH, px * RIM_SHARE), px, *_rim(look), HALO_DETAIL)

    def _texture(self, look: str, seed: int, wanted: float) -> Pixels:
        """The smallest copy with so many texels across, or else the largest that is ready."""
        ready: list[Pixels] = []
        for side in KEPT:
            texture = self._order(_Order(look, seed, side))
            if texture.done():
                ready = texture.result()
            if side >= wanted:
                break
        return next((copy for copy in reversed(ready) if len(copy) >= wanted), ready[0])

    def _order(self, order: _Order) -> Future[list[Pixels]]:
        shelf = self._shelves[order.side]
        if order not in shelf:
            shelf[order] = Future()
            if order.side == COARSE:
                _paint(order, shelf[order])
            else:
                self._painter.ask(order, shelf[order])
        shelf.move_to_end(order)
        self._used[order] = now = monotonic()
        while len(shelf) > KEPT[order.side] and now - self._used[oldest := next(iter(shelf))] > IN_USE:
            del self._used[oldest]
            shelf.pop(oldest).cancel()
        return shelf[order]


class _Painter:
    """One thread that lives only while there is work, and never holds up the end of the process."""

    def __init__(self) -> None:
        self._orders: list[tuple[_Order, Future[list[Pixels]]]] = []
        self._lock = threading.Lock()
        self._working = False

    def ask(self, order: _Order, texture: Future[list[Pixels]]) -> None:
        with self._lock:
            self._orders.append((order, texture))
            self._orders.sort(key=lambda waiting: waiting[0].side)
            if not self._working:
                self._working = True
                threading.Thread(target=self._work, name="globes", daemon=True).start()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._orders:
                    self._working = False
                    return
                order, texture = self._orders.pop(0)
            _paint(order, texture)


def _paint(order: _Order, texture: Future[list[Pixels]]) -> None:
    if not texture.set_running_or_notify_cancel():
        return
    try:
        copies = [paint_world(looks().worlds[order.look], order.seed, order.side)]
        while (side := round(len(copies[-1]) * MIP_STEP)) >= 6:
            copies.append(resized(copies[max(len(copies) - 2, 0)], side, side))
        texture.set_result(copies)
    except Exception as error:  # raised again in whoever next wants the texture
        texture.set_exception(error)


@cache
def _rim(look: str) -> tuple[Pixels, Floats]:
    """A thin light inside the edge of the night side, which shows a pilot where the ground begins."""
    colour = 0.14 * np.array(looks().worlds[look].air) + 0.7 * np.array(looks().night)
    out = np.linspace(0, 1, 64)
    return pack(np.outer(colour, out**2 * np.minimum(8 * (1 - out), 1))), 1 - _halo(look)[1]


@cache
def _halo(look: str) -> tuple[Pixels, Floats]:
    recipe = looks().worlds[look]
    height = np.maximum(np.linspace(-HALO_UNDERLAP, 1, 512), 0)
    density = 0.85 * (0.5 * np.exp(-8 * height) + 0.5 * (1 - height) ** 3)
    x, y = ring_bearings()
    around = 0.2 + 0.8 * smoothstep(-0.6, 0.9, x * SUN_X + y * SUN_Y)
    return pack(np.outer(recipe.air, density * recipe.haze)), around
