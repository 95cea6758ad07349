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
from game.sim.compiled import Record, Records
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
from game.view.fades import Fades, Sighting
from game.view.viewport import Viewport

OVERSCAN, OVERSCAN_PX = 60.0, 80  # m and px beyond the screen: a tick of travel, and an enlarged ship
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
        self._dust, self._rocks = Dust(), RockArt()
        self.clear()

    def clear(self) -> None:
        self._effects, self._fades = Effects(), Fades()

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
        dt: float,
        underlay: Callable[[], None] | None = None,
    ) -> None:
        """`underlay` draws what belongs over worlds and rocks, but under ships."""
        sim = flight.sim
        seconds = sim.seconds - (1 - blend) * DT
        self.sky.draw(surface, view)
        for ring, well in flight.rings:
            if view.shows(well.x, well.y, ring.outer):
                mu, shade = -well.mu if ring.clockwise else well.mu, well.solid_radius
                self._dust.draw(
                    surface, view, well.x, well.y, ring.inner, ring.outer, mu, shade, seed_of(well), seconds
                )
        for well in sim.wells.reaching(view.x, view.y, view.radius):
            self.draw_world(surface, view, well)
        seen = _sighting(view, flight)
        self._fades.update(flight.streamer.live.values() if flight.streamer else (), seen, dt, seconds)
        layers = [(ghost, np.full(len(ghost.rows), opacity)) for ghost, opacity in self._fades.ghosts(seconds)]
        layers.append((seen, self._fades.opacity(seen.rows)))
        for (rows, _), opacity in layers:
            self._draw_rocks(surface, view, sim, rows, opacity, blend)
        if underlay:
            underlay()
        for (rows, ships), opacity in layers:
            for place, ship in ships.items():
                self._draw_ship(surface, view, ship, rows[place], blend, seconds, float(opacity[place]))
        self._effects.draw(surface, view, seconds)

    def draw_world(self, surface: pygame.Surface, view: Viewport, well: Well) -> None:
        if not well.anchor:
            self.globes.draw(surface, view, well.look, seed_of(well), well.x, well.y, well.radius)

    def _draw_rocks(
        self, surface: pygame.Surface, view: Viewport, sim: Simulation, rows: Records, opacity: Floats, blend: float
    ) -> None:
        x, y, light = between(rows, "x", blend), between(rows, "y", blend), np.ones(len(rows))
        wells = sim.wells.table
        if (owned := (rows["owner"] >= 0) & (rows["owner"] < len(wells))).any():
            owners = rows["owner"][owned]
            solid = np.maximum(wells["solid"][owners], 1e-6)
            light[owned] = sunlight(
                (x[owned] - wells["x"][owners]) / solid, (y[owned] - wells["y"][owners]) / solid, 1.0
            )
        rocks = rows["kind"] == Kind.ASTEROID
        columns = x, y, between(rows, "angle", blend), rows["radius"], rows["outline"], light, opacity
        self._rocks.draw(surface, view, *(column[rocks] for column in columns))

    def _draw_ship(
        self,
        surface: pygame.Surface,
        view: Viewport,
        ship: Ship,
        body: Record,
        blend: float,
        seconds: float,
        opacity: float,
    ) -> None:
        command, turning = ship.command, ship.handling.turning
        x, y, angle = (float(between(body, key, blend)) for key in ("x", "y", "angle"))
        pushes = (command.forward, command.port, float(body["spin_up"]) / turning) if turning else (0.0, 0.0, 0.0)
        forward, port, turn = (push if abs(push) > PUFF_FLOOR else 0.0 for push in pushes)
        drive = math.sqrt(max(command.throttle, 0.0)) if ship.handling.drive else 0.0  # so that a hover still shows
        pose = ship.hull.centre, x, y, angle
        self.ships.draw(surface, view, ship.design, *pose, drive, (forward, port), turn, ship.health, seconds, opacity)


def _sighting(view: Viewport, flight: Flight) -> Sighting:
    sim, rows = flight.sim, flight.sim.bodies.rows
    room = rows["radius"] + (OVERSCAN + OVERSCAN_PX / view.scale)
    near = np.abs(rows["x"] - view.x) < room + view.width / 2 / view.scale
    near &= np.abs(rows["y"] - view.y) < room + view.height / 2 / view.scale
    picks = np.flatnonzero(near & (rows["kind"] != Kind.FREE))
    seen = rows.take(picks)
    places = np.flatnonzero(seen["kind"] == Kind.SHIP).tolist()
    ships = ((place, sim.ships[sim.bodies.ids[picks[place]]]) for place in places)
    return Sighting(seen, dict(sorted(ships, key=lambda pair: pair[1] is flight.player)))
