"""Draws what is in space, between the last two ticks."""

import math
import zlib
from collections.abc import Callable
from typing import cast

import numpy as np
import pygame

from game.content.tuning import tuning
from game.play.flight import Flight
from game.play.targets import Target, locate
from game.sim.bodies import Kind, Motion
from game.sim.compiled import Records
from game.sim.events import Event
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.units import DT
from game.sim.wells import Well
from game.view.art.dust import Dust
from game.view.art.effects import Effects
from game.view.art.globes import Globes
from game.view.art.light import sunlight
from game.view.art.pixels import Floats
from game.view.art.rocks import RockArt
from game.view.art.ships import ShipArt
from game.view.art.sky import Sky
from game.view.viewport import Viewport

PUFF_FLOOR = 0.04  # of the RCS: smaller corrections show no puff


def between(rows: Records, key: str, blend: float) -> Floats:
    last, now = rows["last_" + key], rows[key]
    return cast(Floats, last + (now - last) * blend)


def drawn_at(sim: Simulation, target: Target, blend: float) -> Motion | None:
    """Where a target is drawn this frame."""
    if isinstance(target, str) and target in sim.bodies.row_of:
        body = sim.bodies.rows[sim.bodies.row_of[target]]
        return Motion(*map(float, (between(body, "x", blend), between(body, "y", blend), body["vx"], body["vy"])))
    return locate(sim, target)


def seed_of(well: Well) -> int:
    return zlib.crc32(f"{well.id} {well.name}".encode())


class Scene:
    """Holds the art, which is slow to make, so one serves every flight."""

    def __init__(self) -> None:
        self.sky, self.globes, self.ships = Sky(), Globes(), ShipArt()
        self._dust, self._rocks, self._effects = Dust(), RockArt(), Effects()

    def clear(self) -> None:
        self._effects = Effects()

    def notice(self, event: Event, sim: Simulation) -> None:
        facts = event.facts
        if event.type == "destroyed":
            (x, y), (vx, vy) = facts["at"], facts["velocity"]
            self._effects.explosion(x, y, vx, vy, facts["radius"])
        elif event.type == "contact" and (other := sim.locate(facts["b"])):
            strength = min(1.0, facts["speed"] / tuning().impact.wreck_speed)
            if strength > 0.1 or facts["a"] in sim.ships:
                self._effects.sparks(facts["at"][0], facts["at"][1], other.vx, other.vy, strength)

    def draw(
        self,
        surface: pygame.Surface,
        view: Viewport,
        flight: Flight,
        blend: float,
        underlay: Callable[[], None] | None = None,
    ) -> None:
        """`underlay` draws what belongs over worlds and rocks, but under ships."""
        sim = flight.sim
        seconds = sim.seconds - (1 - blend) * DT
        self.sky.draw(surface, view)
        for ring, well in flight.rings:
            if view.shows(well.x, well.y, ring.outer):
                mu = -well.mu if ring.clockwise else well.mu
                self._dust.draw(
                    surface, view, well.x, well.y, ring.inner, ring.outer, mu, well.solid_radius, seed_of(well), seconds
                )
        for well in sim.wells.reaching(view.x, view.y, view.radius):
            self.draw_world(surface, view, well)
        self._draw_rocks(surface, view, sim, blend)
        if underlay:
            underlay()
        for ship in sorted(sim.ships.values(), key=lambda ship: ship is flight.player):
            self._draw_ship(surface, view, ship, blend, seconds)
        self._effects.draw(surface, view, seconds)

    def draw_world(self, surface: pygame.Surface, view: Viewport, well: Well) -> None:
        if not well.anchor:
            self.globes.draw(surface, view, well.look, seed_of(well), well.x, well.y, well.radius)

    def _draw_rocks(self, surface: pygame.Surface, view: Viewport, sim: Simulation, blend: float) -> None:
        rows = sim.bodies.rows
        near = np.maximum(np.abs(rows["x"] - view.x), np.abs(rows["y"] - view.y)) - rows["radius"] < view.radius + 60
        rocks = rows.take(np.flatnonzero(near & (rows["kind"] == Kind.ASTEROID)))
        x, y = between(rocks, "x", blend), between(rocks, "y", blend)
        light = np.ones(len(rocks))
        if (owned := rocks["owner"] >= 0).any():
            wells = sim.wells.table
            owners = rocks["owner"][owned]
            solid = np.maximum(wells["solid"][owners], 1e-6)
            light[owned] = sunlight(
                (x[owned] - wells["x"][owners]) / solid, (y[owned] - wells["y"][owners]) / solid, 1.0
            )
        angle, opacity = between(rocks, "angle", blend), np.ones(len(rocks))
        self._rocks.draw(surface, view, x, y, angle, rocks["radius"], rocks["outline"], light, opacity)

    def _draw_ship(self, surface: pygame.Surface, view: Viewport, ship: Ship, blend: float, seconds: float) -> None:
        body, command = ship.body, ship.command
        x, y, angle = (float(between(body, key, blend)) for key in ("x", "y", "angle"))
        turning = ship.handling.turning
        turn = float(body["spin_up"]) / turning if turning else 0.0
        forward, port, turn = (
            push if abs(push) > PUFF_FLOOR else 0.0 for push in (command.forward, command.port, turn)
        )
        drive = math.sqrt(command.throttle) if ship.handling.drive else 0.0  # so that a hover still shows
        self.ships.draw(
            surface,
            view,
            ship.design,
            ship.hull.centre,
            x,
            y,
            angle,
            drive,
            (forward, port),
            turn,
            ship.health,
            seconds,
        )
