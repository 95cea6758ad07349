"""Gives stations a body while their sector is live, and finds clear places in their orbits."""

import math

from game.content.cells import cell_at
from game.content.stations import station_design
from game.play.frontier.core import Frontier
from game.play.frontier.state import Hab
from game.sim.yard import add_station, rebuild
from game.world.orbits import Orbit

BERTH = 200.0  # m kept between anything put into an orbit and what is there


def bearing_of(game: Frontier, station: Hab) -> float:
    """In rad round its orbit, now."""
    return station.bearing + game.orbit_of(station).turn_rate * game.sim.seconds


def clear_bearing(game: Frontier, orbit: Orbit, start: float) -> float:
    """The first from `start` on, in the orbit's own sense, that no ship or station is near; or else the clearest."""
    taken = [orbit.place(bearing_of(game, station)) for station in game.stations_in(orbit)]
    taken += [ship.motion[:2] for ship in game.sim.ships.values() if abs(orbit.gap(*ship.motion[:2])) < BERTH]

    def room(bearing: float) -> float:
        return min([BERTH, *(math.dist(orbit.place(bearing), at) for at in taken)])

    step = math.copysign(BERTH / 4 / orbit.radius, orbit.turn_rate)
    bearings = [start + step * count for count in range(int(math.tau / abs(step)))]
    return next((bearing for bearing in bearings if room(bearing) >= BERTH), None) or max(bearings, key=room)


def place_station(game: Frontier, station: Hab, near: float) -> None:
    """Enters a new station in the state, as close ahead of a bearing as there is room for."""
    orbit = game.orbit_of(station)
    station.bearing = (clear_bearing(game, orbit, near) - orbit.turn_rate * game.sim.seconds) % math.tau
    game.state.habs[station.id] = station
    if _is_live(game, station):
        _bring_in(game, station)


def tend_stations(game: Frontier) -> bool:
    """Brings one station in or takes one out. False if none needed it."""
    for hab in game.state.habs.values():
        if hab.orbit and _is_live(game, hab) != (hab.id in game.sim.ships):
            if hab.id in game.sim.ships:
                game.sim.remove_bodies([hab.id])
            else:
                _bring_in(game, hab)
            return True
    return False


def _is_live(game: Frontier, hab: Hab) -> bool:
    return game.streamer is not None and cell_at(*game.system.world(hab.world).at) in game.streamer.live


def _bring_in(game: Frontier, hab: Hab) -> None:
    orbit, side = game.orbit_of(hab), "survey" if hab.mine else "traders"
    ring = orbit.well, orbit.radius, math.degrees(bearing_of(game, hab)), orbit.clockwise
    add_station(game.sim, hab.id, hab.name, hab.tier, hab.modules.count("defence"), side, *ring)


def reshape(game: Frontier, hab: Hab) -> None:
    """Call when a hab's tier or modules have changed."""
    design = station_design(hab.tier, hab.modules.count("defence"))
    if (body := game.sim.ships.get(hab.id)) and body.design.grid != design.grid:
        rebuild(game.sim, body, design)
