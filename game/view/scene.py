"""Draws what is in space, between the last two ticks."""

import zlib
from collections.abc import Callable

import numpy as np
import pygame

from game.content.tuning import tuning
from game.play.flight import Flight
from game.play.targets import Target, locate
from game.sim import kinds
from game.sim.bodies import Motion, between, motion_of, pose_of
from game.sim.events import Event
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
from game.view.art.tracers import STORM, Flashes
from game.view.art.warm import warm_up
from game.view.fades import Fades, Sighting
from game.view.fleet import Fleet
from game.view.gunfire import draw_gunfire
from game.view.scenery import draw_scenery
from game.view.ties import Place, draw_ties, load_shifts
from game.view.viewport import Viewport

OVERSCAN, OVERSCAN_PX = 60.0, 80  # m and px beyond the screen: a tick of travel, and an enlarged ship
SHAPED_FROM, CARVED_FROM = 5.0, 9.0  # px in radius: smaller wreckage, or a smaller carved rock, is drawn as any pebble
BIG_BLAST = 70.0  # m


def drawn_at(sim: Simulation, target: Target, blend: float) -> Motion | None:
    """Where a target is drawn this frame."""
    if isinstance(target, str) and target in sim.bodies.row_of:
        body = sim.bodies.rows[sim.bodies.row_of[target]]
        return Motion(*pose_of(body, blend)[:2], *motion_of(body)[2:])
    return locate(sim, target)


def seed_of(well: Well) -> int:
    return zlib.crc32(f"{well.id} {well.name}".encode())


class Scene:
    """Holds the art, which is slow to make, so one serves every flight."""

    def __init__(self) -> None:
        warm_up()  # a kernel that compiled in the middle of a frame would keep the screen locked until a collection
        self.sky, self.globes, self.ships = Sky(), Globes(), ShipArt()
        self._dust, self._rocks = Dust(), RockArt()
        self.calm = False  # no bright flashes, and no flicker
        self.clear()

    def clear(self) -> None:
        self._effects, self._fades, self.flashes = Effects(), Fades(), Flashes()

    def watch(self, flight: Flight) -> None:
        """Call after every tick."""
        for event in flight.events:
            self._notice(event, flight.sim)

    def _notice(self, event: Event, sim: Simulation) -> None:
        facts = event.facts
        if event.type in ("destroyed", "blast"):
            (x, y), (vx, vy), radius = facts["at"], facts["velocity"], facts["radius"]
            if event.type == "destroyed" and facts["kind"] == "ship" and sim.wells.world_under(x, y, 2 * radius):
                vx = vy = 0.0  # a crash burns where it hit
            if event.type == "destroyed" and facts["kind"] == "ship":
                self._effects.explosion(x, y, vx, vy, radius)
            elif event.type == "blast" and self._effects.has_room and len(sim.rounds.rows) <= STORM:
                self._effects.explosion(x, y, vx, vy, 0.3 * radius, min(0.7, radius / BIG_BLAST))
            else:
                self.flashes.add(x, y, vx, vy, sim.seconds, 2.0)
        elif event.type in ("hit", "scooped") and (struck := sim.locate(facts.get("target", facts["ship"]))):
            self.flashes.add(facts["at"][0], facts["at"][1], struck.vx, struck.vy, sim.seconds)
        elif event.type == "splashed":
            self.flashes.add(facts["at"][0], facts["at"][1], 0.0, 0.0, sim.seconds)
        elif event.type == "contact" and (other := sim.locate(facts["b"])):
            strength = min(1.0, facts["speed"] / tuning().impact.wreck_speed)
            if facts["a"] in sim.piloted or (strength > 0.1 and self._effects.has_room):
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
        self._draw_ground(surface, view, flight, seconds)
        shifts = load_shifts(view, sim, self.ships, blend)
        seen = _sighting(view, flight, shifts)
        self._fades.update(flight.streamer.live.values() if flight.streamer else (), seen, dt, seconds)
        layers = [(ghost, np.full(len(ghost.rows), opacity)) for ghost, opacity in self._fades.ghosts(seconds)]
        layers.append((seen, self._fades.opacity(seen.rows)))
        for layer, opacity in layers:
            self._draw_rocks(surface, view, sim, layer, opacity, blend)
        if underlay:
            underlay()
        draw_ties(surface, view, sim, blend, shifts)
        fleet = Fleet(surface, view, flight, self.ships, blend, 0.0 if self.calm else seconds)
        for layer, opacity in layers:
            fleet.draw(layer, opacity)
        draw_gunfire(surface, view, flight, seen.rows, blend)
        self.flashes.draw(surface, view, seconds, self.calm)
        self._effects.draw(surface, view, seconds, self.calm)

    def _draw_ground(self, surface: pygame.Surface, view: Viewport, flight: Flight, seconds: float) -> None:
        """All that is no body: the sky, dust, worlds and what stands on them."""
        self.sky.draw(surface, view)
        for ring, well in flight.rings:
            if view.shows(well.x, well.y, ring.outer):
                mu, shade = -well.mu if ring.clockwise else well.mu, well.solid_radius
                self._dust.draw(
                    surface, view, well.x, well.y, ring.inner, ring.outer, mu, shade, seed_of(well), seconds
                )
        for well in flight.sim.wells.reaching(view.x, view.y, view.radius):
            self.draw_world(surface, view, well)
        draw_scenery(surface, view, flight)

    def draw_world(self, surface: pygame.Surface, view: Viewport, well: Well) -> None:
        if not well.anchor:
            self.globes.draw(surface, view, well.look, seed_of(well), well.x, well.y, well.radius)

    def _draw_rocks(
        self, surface: pygame.Surface, view: Viewport, sim: Simulation, seen: Sighting, opacity: Floats, blend: float
    ) -> None:
        rows = seen.rows
        x, y, light = between(rows, "x", blend), between(rows, "y", blend), np.ones(len(rows))
        wells = sim.wells.table
        if (owned := (rows["owner"] >= 0) & (rows["owner"] < len(wells))).any():
            owners = rows["owner"][owned]
            solid = np.maximum(wells["solid"][owners], 1e-6)
            light[owned] = sunlight(
                (x[owned] - wells["x"][owners]) / solid, (y[owned] - wells["y"][owners]) / solid, 1.0
            )
        angle, small = between(rows, "angle", blend), rows["radius"] * view.scale < SHAPED_FROM
        rocks = (
            (rows["kind"] == kinds.ASTEROID) | (rows["kind"] == kinds.ORE) | (small & (rows["kind"] == kinds.WRECKAGE))
        )
        for place, carving in seen.carvings.items():
            pose = x[place], y[place], angle[place]
            rocks[place] = not self._rocks.draw_carved(
                surface, view, carving, int(rows["outline"][place]), *pose, light[place]
            )
        columns = x, y, angle, rows["radius"], rows["outline"], light, opacity
        self._rocks.draw(surface, view, *(column[rocks] for column in columns))


def _sighting(view: Viewport, flight: Flight, shifts: dict[str, Place]) -> Sighting:
    sim, rows = flight.sim, flight.sim.bodies.rows
    room = rows["radius"] + (OVERSCAN + OVERSCAN_PX / view.scale)
    near = np.abs(rows["x"] - view.x) < room + view.width / 2 / view.scale
    near &= np.abs(rows["y"] - view.y) < room + view.height / 2 / view.scale
    picks = np.flatnonzero(near & (rows["kind"] != kinds.FREE))
    seen = rows.take(picks)
    shaped = seen["radius"] * view.scale >= SHAPED_FROM
    places = np.flatnonzero((seen["kind"] == kinds.SHIP) | (shaped & (seen["kind"] == kinds.WRECKAGE))).tolist()
    ships = [(place, sim.ships[sim.bodies.ids[picks[place]]]) for place in places]
    ships = sorted((pair for pair in ships if flight.shows(pair[1].id)), key=lambda pair: pair[1] is flight.player)
    for place, ship in ships if shifts else ():
        for axis, shift in zip("xy", shifts.get(ship.id, ()), strict=False):
            seen[axis][place] += shift
            seen[f"last_{axis}"][place] += shift
    rocks = (
        np.flatnonzero((seen["radius"] * view.scale >= CARVED_FROM) & (seen["kind"] == kinds.ASTEROID)).tolist()
        if sim.carvings
        else ()
    )
    return Sighting(
        seen, dict(ships), {place: sim.carvings[row] for place in rocks if (row := picks[place]) in sim.carvings}
    )
