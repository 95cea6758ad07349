"""Founding, enlarging, fitting out and losing habs."""

import math
import random
from itertools import count

from game.content.frontier.economy import Module, economy
from game.content.frontier.mining import Good
from game.content.frontier.politics import politics
from game.play.frontier.core import Frontier
from game.play.frontier.income import hab_income
from game.play.frontier.offers import Offer, Terms, action, first, listed, scaled, summed, unresearched
from game.play.frontier.state import Hab
from game.play.frontier.stations import place_station, reshape
from game.world.orbits import Orbit
from game.world.worlds import Site, World

TOP_TIER = 3


def title_of(hab: Hab) -> str:
    rules = economy().tiers[hab.tier]
    return rules.station if hab.orbit else rules.base


def slots_of(hab: Hab) -> int:
    return economy().tiers[hab.tier].slots


def hab_offers(game: Frontier, hab: Hab) -> list[Offer]:
    """Everything that can be done with a hab. A rival's offers nothing."""
    if not hab.mine:
        return []
    wanted = (module for module in economy().modules if _suits(game, hab, module) and not _has_enough(hab, module))
    additions = [add_module(game, hab, module) for module in wanted]
    removals = [scrap_module(game, hab, module) for module in dict.fromkeys(hab.modules)]
    growth, is_full = [enlarge(game, hab)] * (hab.tier < TOP_TIER), len(hab.modules) >= slots_of(hab)
    return [*(growth + additions if is_full else additions + growth), *removals, abandon(game, hab)]


@action
def found_base(game: Frontier, site: Site) -> Terms:
    world, taken = game.system.world(site.well.id), game.base_at(site)

    def found() -> None:
        hab = Hab(id=game.new_id("base"), name=f"{site.name} Base", world=world.id, site=site.number, modules=["mine"])
        game.state.habs[hab.id] = hab
        game.count("base", f"base {world.id}", *["base kuiper"] * world.kuiper)
        game.tell(f"{hab.name} is founded on {world.name}.", "good")

    obstacle = first(
        f"{taken.name} stands here." if taken else None,
        (not game.is_surveyed(world), f"Survey {world.name} first."),
        _over_capacity(game),
        (game.site_here != site, f"Land at {site.name} first."),
    )
    return Terms("Found a base", "An outpost with one mine.", _founding_cost(world), obstacle, found)


@action
def found_station(game: Frontier, orbit: Orbit) -> Terms:
    world = game.system.world(orbit.well.id)
    x, y, vx, vy = game.player.motion if game.player else (0.0, 0.0, 0.0, 0.0)
    dx, dy = x - orbit.well.x, y - orbit.well.y

    def found() -> None:
        game.count("station")
        names = (f"{orbit.well.name} Station {number}".removesuffix(" 1") for number in count(1))
        name = next(name for name in names if all(hab.name != name for hab in game.state.habs.values()))
        hab = Hab(id=game.new_id("station"), name=name, world=world.id, orbit=orbit.id)
        place_station(game, hab, math.atan2(dy, dx))
        game.tell(f"{hab.name} is built in {orbit.title}.", "good")

    obstacle = first(
        (_places_taken(game, orbit) >= orbit.cap, f"This orbit is full: it holds {orbit.cap}."),
        _over_capacity(game),
        (game.orbit_here != orbit, f"Fly to {orbit.title} first."),
        ((dx * vy - dy * vx < 0) != orbit.clockwise, "You are going the wrong way round. Fly to the orbit again."),
    )
    about = "A platform to dock with." + " From here it runs the bases below while you are away." * orbit.interface
    return Terms("Build a station", about, _founding_cost(world), obstacle, found)


@action
def enlarge(game: Frontier, hab: Hab) -> Terms:
    tier, world = min(hab.tier + 1, TOP_TIER), game.system.world(hab.world)
    rules, mine = economy().tiers[tier], list[Module]() if hab.orbit else ["mine"]
    grown = hab.model_copy(update={"tier": tier, "modules": [*hab.modules, *mine]})

    def grow() -> None:
        hab.tier, hab.modules = tier, grown.modules
        reshape(game, hab)
        game.count(f"tier {tier}")
        game.tell(f"{hab.name} is now a tier {tier} {title_of(hab).lower()}.", "good")

    obstacle = first(
        (hab.tier >= world.max_tier, f"{world.name} allows no hab above tier {world.max_tier}."),
        unresearched(game, rules.research),
        _out_of_touch(game, hab),
    )
    about = f"{title_of(grown)}, with {rules.slots} slots{' and one more mine' * bool(mine)}."
    return Terms(f"Enlarge to tier {tier}", about + _gain_from(game, hab, grown), rules.cost, obstacle, grow)


@action
def add_module(game: Frontier, hab: Hab, module: Module) -> Terms:
    kind = economy().modules[module]

    def fit() -> None:
        hab.modules.append(module)
        reshape(game, hab)
        game.count(module)

    obstacle = first(
        (not _suits(game, hab, module), f"A {kind.name.lower()} is of no use here."),
        unresearched(game, kind.research),
        _has_enough(hab, module),
        (len(hab.modules) >= slots_of(hab), "Every slot is taken. Enlarge it, or scrap a module."),
        _out_of_touch(game, hab),
    )
    more = hab.model_copy(update={"modules": [*hab.modules, module]})
    about = kind.about + (_gain_from(game, hab, more) if _suits(game, hab, module) else "")
    return Terms(f"Add {kind.name.lower()}", about, kind.cost, obstacle, fit)


@action
def scrap_module(game: Frontier, hab: Hab, module: Module) -> Terms:
    def scrap() -> None:
        hab.modules.remove(module)
        reshape(game, hab)

    name = economy().modules[module].name.lower()
    obstacle = first((module not in hab.modules, f"It has no {name}."), _out_of_touch(game, hab))
    return Terms(f"Scrap {name}", "Frees its slot. Nothing is refunded.", {}, obstacle, scrap, grave=True)


@action
def abandon(game: Frontier, hab: Hab) -> Terms:
    def leave() -> None:
        remove_hab(game, hab)
        game.tell(f"{hab.name} is abandoned.")

    obstacle = first(_not_yours(game, hab), (game.port is hab, "Cast off from it first."))
    about = "Frees control capacity for a better place. Nothing is refunded."
    return Terms("Abandon", about, {}, obstacle, leave, grave=True)


def remove_hab(game: Frontier, hab: Hab) -> None:
    state = game.state
    del state.habs[hab.id]
    state.boards.pop(hab.id, None)
    state.decisions = [decision for decision in state.decisions if decision.hab != hab.id]
    if hab.id in game.sim.ships:
        game.sim.remove_bodies([hab.id])


def wreck_modules(game: Frontier, hab: Hab, most: int, dice: random.Random) -> str:
    """Returns their names."""
    lost = dice.sample(hab.modules, min(most, len(hab.modules)))
    for module in lost:
        hab.modules.remove(module)
    reshape(game, hab)
    return ", ".join(economy().modules[module].name.lower() for module in lost) or "nothing"


def _gain_from(game: Frontier, hab: Hab, improved: Hab) -> str:
    gain = summed(hab_income(game, improved), scaled(hab_income(game, hab), -1))
    return f" +{listed(gain)} a month." if gain else ""


def _founding_cost(world: World) -> dict[Good, float]:
    """Supplies cost more the farther out they go, in step with what the ground there yields."""
    return {good: round(amount * world.richness) for good, amount in economy().tiers[1].cost.items()}


def _places_taken(game: Frontier, orbit: Orbit) -> int:
    """A port's is kept for it while it is being rebuilt."""
    ports = (port for port in politics().ports.values() if port.orbit == orbit.id)
    return len(game.stations_in(orbit)) + sum(port.id in game.state.lost_ports for port in ports)


def _suits(game: Frontier, hab: Hab, module: Module) -> bool:
    if hab.orbit is None:
        return module not in ("shipyard", "collector")
    return module != "mine" and (module != "collector" or game.orbit_of(hab).antimatter > 0)


def _has_enough(hab: Hab, module: Module) -> str | None:
    fitted = hab.modules.count(module)
    return first(
        (module == "mine" and fitted >= hab.tier, "A base runs one mine for each tier."),
        (module == "shipyard" and fitted, "It has a shipyard."),
    )


def _over_capacity(game: Frontier) -> str | None:
    if len(game.my_habs) < game.capacity:
        return None
    return f"You can run only {game.capacity} habs. Research raises that, or you can abandon one."


def _not_yours(game: Frontier, hab: Hab) -> str | None:
    return first((game.state.habs.get(hab.id) is not hab, "It is gone."), (not hab.mine, "It is not yours."))


def _out_of_touch(game: Frontier, hab: Hab) -> str | None:
    """Work on a station needs the ship in its orbit; on a base, the ship or a station in touch with the surface."""
    if reason := _not_yours(game, hab):
        return reason
    if hab.orbit:
        orbit = game.orbit_of(hab)
        return None if game.port is hab or game.orbit_here == orbit else f"Dock with it, or fly to {orbit.title}."
    world = game.system.world(hab.world)
    above = any(h.orbit and h.world == world.id and game.orbit_of(h).interface for h in game.my_habs)
    return None if above or game.surface_here is world else f"Fly to an interface orbit of {world.name}, or land there."
