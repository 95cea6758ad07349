"""Losing the ship. It is insured, so the game always goes on."""

import math

from game.content.frontier.economy import economy
from game.content.frontier.politics import politics
from game.play.frontier.bands import in_orbit
from game.play.frontier.core import ME, Frontier
from game.play.frontier.offers import Terms, action, first
from game.play.frontier.refit import design_of
from game.play.frontier.stations import bearing_of
from game.sim.ships import Ship
from game.sim.units import ticks_in
from game.sim.yard import rebuild
from game.world.orbits import Orbit

RESCUE_TICKS = ticks_in(5)  # long enough to see what happened


def lose_ship(game: Frontier, how: str) -> None:
    if game.state.rescue_at is None:
        game.state.rescue_at = game.sim.tick + RESCUE_TICKS
        excess = _excess(game)
        game.gain({"credits": -excess})
        game.sway(-politics().contracts.support)
        game.count("wreck")
        game.tell(
            f"{how} You are picked up, and a new ship costs you {excess} credits and some support.", "bad", alert=True
        )


@action
def abandon_ship(game: Frontier) -> Terms:
    """The way out for a ship too broken to get home."""
    about = f"A new one waits at the nearest shipyard, for {_excess(game)} credits and some support."
    obstacle = first((game.state.rescue_at is not None, "Help is on its way."))
    return Terms(
        "Abandon ship", about, {}, obstacle, lambda: lose_ship(game, "You have abandoned your ship."), grave=True
    )


def _excess(game: Frontier) -> int:
    rules = economy().yard
    return math.floor(min(game.held("credits") * rules.excess, rules.worst_excess))


def nearest_yard(game: Frontier) -> tuple[Orbit, float]:
    """The orbit and bearing of the player's nearest shipyard, or else of the start."""
    here = game.trail[-1] if game.trail else (0.0, 0.0)
    yards = [(game.orbit_of(hab), bearing_of(game, hab)) for hab in game.my_habs if "shipyard" in hab.modules]
    yards.append((game.system.orbit(economy().start.orbit), 0.0))
    return min(yards, key=lambda yard: math.dist(here, yard[0].place(yard[1])))


def new_ship(game: Frontier, orbit: Orbit, bearing: float) -> Ship:
    start = economy().start
    if ME in game.sim.ships:
        game.sim.remove_bodies([ME])
    game.bring_in([in_orbit(game, orbit, bearing, id=ME, name=start.ship, design=start.design, pilot="player")])
    rebuild(game.sim, game.sim.ships[ME], design_of(game.state.grid))
    game.state.rescue_at = None
    return game.sim.ships[ME]
