"""The flight orders that take the ship to an orbit, a site or a hab."""

import math

from game.content.orders import Order
from game.play.frontier.core import Frontier
from game.play.frontier.state import Hab
from game.world.orbits import Orbit
from game.world.worlds import Site


def order_to_orbit(orbit: Orbit) -> Order:
    sense = "clockwise" if orbit.clockwise else "anticlockwise"
    return Order.model_validate({"verb": "goto", "target": orbit.well.id, "radius": orbit.radius, "sense": sense})


def order_to_site(site: Site) -> Order:
    return Order(verb="land", target=site.well.id, bearing=site.bearing)


def order_to_hab(game: Frontier, hab: Hab) -> Order:
    return Order(verb="dock", target=hab.id) if hab.orbit else order_to_site(game.site_of(hab))


def routed(game: Frontier, order: Order) -> Order:
    """A plain GOTO ends in the lowest orbit and a plain LAND at a site, and DOCK can set out for a far station."""
    target = order.target or ""
    if order.verb == "land" and order.bearing is None and (site := _nearest_site(game, order.target)):
        return order_to_site(site)
    if order.verb == "goto" and order.radius is None and (orbits := game.system.orbits_round(target)):
        return order_to_orbit(orbits[0])
    if order.verb == "dock" and target not in game.sim.ships and (hab := game.state.habs.get(target)) and hab.orbit:
        game.state.bound_for = target
        return order_to_orbit(game.orbit_of(hab))
    return order


def _nearest_site(game: Frontier, world_id: str | None) -> Site | None:
    """Of those that no rival holds, on the world named or else the one below."""
    if (ship := game.player) is None:
        return None
    well = game.sim.find_well(world_id) if world_id else game.sim.owner_of(ship.row)
    world = game.system.find(well.id) if well and not well.anchor else None
    if world is None or (game.site_here and game.surface_here is world):
        return None
    below = math.degrees(math.atan2(ship.motion.y - world.well.y, ship.motion.x - world.well.x))
    sites = [site for site in world.sites if (base := game.base_at(site)) is None or base.mine]
    return min(sites, key=lambda site: abs(math.remainder(site.bearing - below, 360)), default=None)


def resumed(game: Frontier) -> Order | None:
    """The DOCK that the ship set out for, once the station has a body, unless the pilot has turned elsewhere."""
    hab, plan = game.state.habs.get(game.state.bound_for or ""), game.plan
    on_course = hab and plan and plan.well == game.orbit_of(hab).well and plan.ring == game.orbit_of(hab).radius
    if hab and on_course and hab.id not in game.sim.ships:
        return None
    game.state.bound_for = None
    return order_to_hab(game, hab) if hab and on_course else None
