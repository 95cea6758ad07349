"""Checks that a loaded state names only what there is, so that a bad save fails as it opens and never in play."""

from collections.abc import Iterable

from game.content.designs import designs
from game.content.faults import quote
from game.content.frontier.economy import economy
from game.content.frontier.happenings import happenings
from game.content.frontier.politics import politics
from game.play.frontier.core import ME, Frontier
from game.play.frontier.refit import design_of
from game.play.frontier.state import Band, Contract, Decision, Hab


def audit(game: Frontier) -> None:
    """Raises ValueError or LookupError. It also works out every known world, so that no frame has to."""
    state, powers = game.state, politics().factions
    contracts = [*state.contracts, *(contract for board in state.boards.values() for contract in board.contracts)]
    contracts += [decision.contract for decision in state.decisions if decision.contract]
    bands = [each.band for each in (state.raid, *contracts) if each and each.band]
    placed: list[Hab | Contract | Band] = [*state.habs.values(), *contracts, *bands]
    worlds = [*state.worlds, *state.probes, *(each.world for each in placed)]
    for world_id in {*worlds, *(key for faction in state.factions.values() for key in faction.surveyed)}:
        _require((world := game.system.world(world_id)).id == world_id, f"a world, not {quote(world_id)}")
        game.best_yields(world)
    _all_among("faction", powers, state.factions)
    _all_among("faction", [*state.factions, *(contract.faction for contract in contracts)], powers)
    _all_among("project", state.research, economy().research)
    _all_among("design", (design for band in bands for design in band.designs), designs())
    _require(all(len(band.ships) in (0, len(band.designs)) for band in bands), "a design for each raider")
    _require(all(bool(c.band) == (c.kind in ("bounty", "escort")) for c in contracts), "raiders only where they fit")
    _require(game.streamer and state.worlds and (ME in game.sim.piloted or state.rescue_at), "a ship among worlds")
    design_of(state.grid)
    for orbit_id in state.clouds:
        game.system.orbit(orbit_id)
    for key, hab in state.habs.items():
        _audit_hab(game, key, hab)
    for decision in state.decisions:
        _audit_decision(game, decision)


def _audit_hab(game: Frontier, key: str, hab: Hab) -> None:
    place = game.orbit_of(hab) if hab.orbit else game.site_of(hab)
    _all_among("faction", [hab.owner], politics().factions)
    _require(key == hab.id and game.system.world(place.well.id).id == hab.world, f"{quote(hab.name)} where it is")
    _require(("mine" if hab.orbit else "collector") not in hab.modules, f"modules that suit {quote(hab.name)}")


def _audit_decision(game: Frontier, decision: Decision) -> None:
    _all_among("event", [decision.event], happenings().events)
    _all_among("hab", filter(None, [decision.hab]), game.state.habs)
    _all_among("faction", filter(None, [decision.faction]), politics().factions)
    if decision.orbit:
        game.system.orbit(decision.orbit)
    if decision.hab and decision.resource:
        game.site_of(game.state.habs[decision.hab])


def _all_among(kind: str, names: Iterable[str], known: Iterable[str]) -> None:
    for name in set(names).difference(known):
        raise ValueError(f"expected a known {kind}, not {quote(name)}")


def _require(holds: object, expected: str) -> None:
    if not holds:
        raise ValueError(f"expected {expected}")
