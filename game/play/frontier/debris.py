"""Clouds of debris in named orbits: what makes them, what clears them, and their sting."""

import math
import random

from game.content.frontier.happenings import happenings
from game.content.frontier.politics import politics
from game.play.frontier.core import ME, Frontier
from game.play.frontier.habs import remove_hab
from game.play.frontier.state import Hab
from game.sim.events import Event
from game.sim.ships import Ship
from game.sim.units import DT, TICK_RATE
from game.world.orbits import Orbit

STING_TICKS = 6  # between two looks for a crossing
STING_SPEED = 100.0  # m/s: the unit of speed in the tuning of a sting


def earth_orbits(game: Frontier) -> list[Orbit]:
    return [orbit for orbit in game.system.world("earth").orbits if orbit.interface]


def earth_clouds(game: Frontier) -> int:
    return sum(map(game.clouds_in, earth_orbits(game)))


def add_clouds(game: Frontier, orbit_id: str, count: int) -> None:
    """Or removes them, if the count is negative."""
    if (total := game.state.clouds.get(orbit_id, 0) + count) > 0:
        game.state.clouds[orbit_id] = total
    else:
        game.state.clouds.pop(orbit_id, None)
    game.revision += 1


def _litter(game: Frontier, well_id: str | None, at: tuple[float, float], count: int) -> None:
    """Puts clouds in the nearest named orbit of the dominant well, if there is one."""
    if orbits := game.system.orbits_round(well_id) if well_id else ():
        add_clouds(game, min(orbits, key=lambda orbit: abs(orbit.gap(*at))).id, count)


def count_kill(game: Frontier, event: Event) -> None:
    """A ship makes its cloud once: as it becomes a hulk, or else as it breaks up."""
    facts, sim, clouds = event.facts, game.sim, happenings().debris.ship_clouds
    if facts.get("by") in sim.shooters and facts["id"] not in game.state.hulks:
        if event.type == "destroyed" and facts["kind"] == "ship":
            _litter(game, facts["well"], facts["at"], clouds)
        elif event.type == "disabled" and (hulk := sim.ships.get(facts["id"])):
            well = sim.owner_of(hulk.row)
            _litter(game, well.id if well else None, hulk.motion[:2], clouds)
            game.state.hulks.append(hulk.id)


def forget_hulks(game: Frontier) -> None:
    game.state.hulks = [key for key in game.state.hulks if (ship := game.sim.ships.get(key)) and ship.is_hulk]


def lowest_orbit(game: Frontier, hab: Hab) -> str:
    """A station's own, or the one nearest to a base."""
    return hab.orbit or game.system.world(hab.world).orbits[0].id


def destroy_hab(game: Frontier, hab: Hab, by: str) -> None:
    """By violence."""
    remove_hab(game, hab)
    add_clouds(game, lowest_orbit(game, hab), hab.tier * happenings().debris.clouds_a_tier)
    game.tell(f"{hab.name} is destroyed.", "bad", alert=hab.mine)
    if not hab.mine:
        rules = politics().dealings
        game.state.lost_ports[hab.id] = game.month + rules.rebuild_months
        if by == ME:
            game.please(hab.owner, rules.attack_standing)
            game.sway(-politics().raids.support)


def decayed(clouds: int, dice: random.Random) -> int:
    """How many of an orbit's clouds fall out of it on 1 January."""
    rules = happenings().debris
    if clouds < rules.few:
        return int(dice.random() < rules.few_chance)
    return round(clouds * dice.uniform(0, rules.many_share))


def pass_year(game: Frontier) -> None:
    dice = game.dice()
    for orbit_id, clouds in list(game.state.clouds.items()):
        add_clouds(game, orbit_id, -decayed(clouds, dice))


def sting_ships(game: Frontier) -> None:
    """Call every STING_TICKS. A ship is stung as it enters a ring, and each second that it stays."""
    sim, half = game.sim, happenings().debris.ring_width / 2
    for ship in sim.piloted.values():
        if ship.id in sim.stations or (well := sim.owner_of(ship.row)) is None:
            continue
        x, y, vx, vy = ship.motion
        for orbit in game.system.orbits_round(well.id):
            if clouds := game.clouds_in(orbit):
                now, before = orbit.gap(x, y), orbit.gap(x - vx * STING_TICKS * DT, y - vy * STING_TICKS * DT)
                entered = abs(before) > half and (abs(now) <= half or now * before < 0)
                if entered or (abs(now) <= half and sim.tick % TICK_RATE == 0):
                    _sting(game, ship, orbit, clouds)


def _sting(game: Frontier, ship: Ship, orbit: Orbit, clouds: int) -> None:
    rules, (x, y, vx, vy) = happenings().debris, ship.motion
    excess = math.dist((vx, vy), orbit.velocity(x, y)) - rules.safe_speed
    if excess > 0:
        section = random.Random(f"{game.sim.seed} {game.sim.tick} sting").choice(ship.hull.present)
        ship.wound({section: min(rules.sting * clouds * excess / STING_SPEED, rules.worst_sting)})
        game.sim.wounded[ship.id] = "debris"
        game.sim.report("stung", ship=ship.id, orbit=orbit.id, at=(x, y), clouds=clouds)
