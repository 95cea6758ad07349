"""Follows each kind of contract in flight, and says when it is done or has failed."""

import math
from collections.abc import Callable

from game.content.frontier.politics import ContractKind, politics
from game.content.orders import Order
from game.play.frontier.bands import FAR, NEAR, in_orbit, tend_band
from game.play.frontier.calendar import is_months_off
from game.play.frontier.contracts import settle, words_for
from game.play.frontier.core import Frontier
from game.play.frontier.dock import freight_aboard
from game.play.frontier.routes import order_to_orbit
from game.play.frontier.state import Contract

ALONGSIDE, STEADY = 150.0, 15.0  # m and m/s within which a derelict can be stripped
STRIP_SECONDS = 5
LEFT_BEHIND = 70_000.0  # m between a freighter and its escort: the simulation's wells end not far beyond
Progress = bool | str  # whether it is done, or why it has failed


def tend_contracts(game: Frontier) -> None:
    """Once a second."""
    for contract in list(game.state.contracts):
        if contract.band:
            tend_band(game, contract.band, lurking=True, prey=contract.ship)
        progress, left = _JOBS[contract.kind](game, contract), contract.due - game.sim.tick
        if progress:
            settle(game, contract, progress if isinstance(progress, str) else None)
        elif left <= 0:
            settle(game, contract, "time ran out")
        elif is_months_off(1, left):
            game.tell(f"One month is left: {words_for(game, contract)[0]}.", alert=True)


def warn_of_harm(game: Frontier, ship_id: str) -> None:
    """Call when a ship is hit. A freighter calls for help at the first."""
    for contract in game.state.contracts:
        if contract.kind == "escort" and contract.ship == ship_id and not contract.called:
            contract.called = True
            game.tell(f"The {contract.name} is under fire.", "bad", alert=True)


def deliver(game: Frontier) -> None:
    """On docking, so that the pay can be spent there and then."""
    for contract in [each for each in game.state.contracts if each.kind == "haul" and _haul(game, each) is True]:
        settle(game, contract)


def _survey(game: Frontier, contract: Contract) -> Progress:
    return game.state.worlds.get(contract.world) == "studied"


def _haul(game: Frontier, contract: Contract) -> Progress:
    if game.player is None or game.player.cargo < freight_aboard(game) - 1:
        return "the freight is lost"
    return game.port is not None and game.port.id == contract.port


def _bounty(_: Frontier, contract: Contract) -> Progress:
    return not (contract.band and contract.band.designs)


def _salvage(game: Frontier, contract: Contract) -> Progress:
    world, derelict = game.system.world(contract.world), game.sim.ships.get(contract.ship)
    if not contract.ship:
        if game.range_to(world) < NEAR:
            contract.ship, bearing = game.new_id("derelict"), game.dice().uniform(0, math.tau)
            spec = in_orbit(game, world.orbits[-1], bearing, id=contract.ship, name=contract.name, design="hauler")
            game.bring_in([spec])
    elif derelict is None:
        return f"the {contract.name} is destroyed"
    elif game.range_to(world) > FAR:
        game.sim.remove_bodies([contract.ship])
        contract.ship = ""
    elif game.player:
        offset = game.player.motion.relative_to(derelict.motion)
        contract.seconds += math.hypot(offset.x, offset.y) < ALONGSIDE and offset.speed < STEADY
        if contract.seconds >= STRIP_SECONDS:
            derelict.name = "Stripped hull"
    return contract.seconds >= STRIP_SECONDS


def _escort(game: Frontier, contract: Contract) -> Progress:
    world, freighter, player = game.system.world(contract.world), game.sim.ships.get(contract.ship), game.player
    if not contract.ship:
        if player and not game.port:
            _bring_out_freighter(game, contract)
        return False
    if freighter is None or freighter.is_hulk:
        return f"the {contract.name} is lost"
    if player is None or math.dist(player.motion[:2], freighter.motion[:2]) > LEFT_BEHIND:
        return f"you left the {contract.name} behind"
    contract.seconds += 1
    if contract.seconds == politics().contracts.head_start:
        game.give(contract.ship, order_to_orbit(world.orbits[0]))
        game.tell(f"The {contract.name} has set out for {world.name}.")
    arrived = math.dist(freighter.motion[:2], world.at) < world.well.reach
    return arrived and contract.band is not None and not contract.band.designs


def _bring_out_freighter(game: Frontier, contract: Contract) -> None:
    """It waits in the highest orbit of the world just left, to give its escort a start."""
    start, goal = game.nearest_world(), game.system.world(contract.world)
    bearing = math.atan2(goal.well.y - start.well.y, goal.well.x - start.well.x)
    contract.ship, order = game.new_id("freighter"), Order(verb="orbit")
    details = {"id": contract.ship, "name": contract.name, "design": "hauler", "pilot": "ai", "faction": "patrol"}
    game.bring_in([in_orbit(game, start.orbits[-1], bearing, order=order, **details)])


_JOBS: dict[ContractKind, Callable[[Frontier, Contract], Progress]] = {
    "survey": _survey,
    "haul": _haul,
    "salvage": _salvage,
    "escort": _escort,
    "bounty": _bounty,
}
