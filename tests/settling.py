"""Short ways to put a Frontier game into some state."""

import json
import math

from game.content.frontier.economy import economy
from game.content.frontier.mining import GOODS
from game.play.frontier import habs
from game.play.frontier.calendar import MONTH_TICKS
from game.play.frontier.flight import FrontierFlight
from game.play.frontier.state import Hab, Setup
from game.play.frontier.stations import bearing_of
from game.play.snapshot import capture
from game.sim.moorings import make_fast
from tests.flights import fly


def new_game(rich=False, **setup):
    game = FrontierFlight.new(Setup(**setup))
    if rich:
        game.state.stock = dict.fromkeys(GOODS, 1e5)
        game.state.research = list(economy().research)
    return game


def reloaded(game):
    return FrontierFlight.resume(capture(game), json.loads(json.dumps(game.extra())))


def put_in(game, orbit_id, bearing=0.0):
    game._board(game.system.orbit(orbit_id), bearing)
    while game.streamer.busy or len(game.streamer.live) > 9:
        game.step()
    fly(game, 1.2)
    return game.system.orbit(orbit_id)


def dock_at(game, station_id):
    station = game.state.habs[station_id]
    put_in(game, station.orbit, bearing_of(game, station))
    game.crew.stand_down("docking")
    x, y, vx, vy = game.sim.locate(station_id)
    body = game.player.body
    body["x"], body["y"], body["vx"], body["vy"], body["line_x"] = x + 50, y, vx, vy, math.inf
    make_fast(game.sim, game.player, game.sim.ships[station_id])
    fly(game, 0.1)
    assert game.port is station
    return station


def station_in(game, orbit_id, *modules):
    assert habs.found_station(game, put_in(game, orbit_id)).take() is None
    station = game.my_habs[-1]
    for module in modules:
        assert habs.add_module(game, station, module).take() is None
    return station


def base_on(game, world, site=0, modules=("mine",), tier=1):
    game.state.worlds[world] = "studied"
    base = Hab(id=game.new_id("base"), name="Base", world=world, site=site, modules=list(modules), tier=tier)
    game.state.habs[base.id] = base
    return base


def skip_months(game, months=1):
    """The calendar alone: nothing flies meanwhile."""
    for _ in range(months):
        game.sim.tick += MONTH_TICKS - game.sim.tick % MONTH_TICKS
        game.end_month()


def news(game):
    return " ".join(line.text for line in game.state.news)
