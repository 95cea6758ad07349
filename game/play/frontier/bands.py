"""The ships that raids and contracts put into space, which have a body only while the player is near."""

import math
from collections import Counter
from typing import Any

from game.content.designs import designs, section_kinds
from game.content.frontier.politics import politics
from game.content.orders import Order
from game.content.plurals import counted
from game.content.scenario import ShipSpec
from game.content.weapons import weapon_number, weapons
from game.play.frontier.core import ME, Frontier
from game.play.frontier.handiwork import earn
from game.play.frontier.offers import joined
from game.play.frontier.state import Band
from game.play.frontier.stations import clear_bearing
from game.play.raids import approach
from game.sim.ships import Ship
from game.world.orbits import Orbit
from game.world.worlds import World

NEAR = 17_000.0  # m from a world at which what waits there gets a body: beyond any sensor
FAR = 30_000.0  # m at which it loses it again
RUN_IN = 9000.0  # m from a world at which raiders appear when the player is already there
ON_GUARD = 4000.0  # m beyond a world's reach, or from a raider, within which the player is there


def in_orbit(game: Frontier, orbit: Orbit, near: float, **details: Any) -> ShipSpec:
    bearing = clear_bearing(game, orbit, near)
    at, heading = orbit.place(bearing), math.degrees(bearing) + (-90 if orbit.clockwise else 90)
    return ShipSpec(at=at, velocity=orbit.velocity(*at), heading=heading, **details)


def band_for(game: Frontier, world_id: str, name: str = "Raider") -> Band:
    """Raiders grow bolder with the player's holdings."""
    rules = politics().raids
    step = min(int(game.holdings / rules.habs_a_band), len(rules.bands) - 1)
    return Band(world=world_id, name=name, designs=list(rules.bands[step]))


def line_up(game: Frontier, band: Band) -> str:
    """With the odds, for a player who is wondering whether to refit first."""
    ships = joined([counted(count, design) for design, count in Counter(band.designs).items()])
    theirs = sum(_weapons_on(designs()[design].grid) for design in band.designs)
    return f"Expect {ships}: {counted(theirs, 'weapon')} to your {_weapons_on(game.state.grid)}."


def _weapons_on(grid: tuple[str, ...]) -> int:
    kinds = (section_kinds().get(letter) for letter in "".join(grid).lower())
    fitted = (weapons()[weapon_number(kind.weapon)] for kind in kinds if kind and kind.weapon)
    return sum(weapon.is_gun or weapon.kind == "torpedo" for weapon in fitted)


def is_near(game: Frontier, ship: Ship) -> bool:
    return game.player is not None and math.dist(game.player.motion[:2], ship.motion[:2]) < ON_GUARD


def is_at(game: Frontier, world: World) -> bool:
    return game.range_to(world) < world.well.reach + ON_GUARD


def is_there(game: Frontier, band: Band) -> bool:
    """Whether the player is at the band's world, or in a fight with it that has drifted away."""
    world, ships = game.system.world(band.world), filter(None, map(game.sim.ships.get, band.ships))
    return any(is_near(game, ship) for ship in ships) or is_at(game, world)


def tend_band(game: Frontier, band: Band, lurking: bool, prey: str = "") -> None:
    """Once a second. A lurking band waits in orbit; any other flies in when the player gets to its world."""
    world, hunted = game.system.world(band.world), game.sim.ships.get(prey)
    far = min(game.range_to(world), math.dist(hunted.motion[:2], world.at) if hunted else math.inf)
    if band.ships:
        _count_beaten(game, band)
        if far > FAR and game.player:
            game.sim.remove_bodies(band.ships)
            band.ships = []
    elif band.designs and (is_there(game, band) or (lurking and far < NEAR)):
        _launch(game, band)
    _set_on_player(game, band)


def _set_on_player(game: Frontier, band: Band) -> None:
    """Raiders deal with a defender first, and turn on stations and freighters only if none stays to fight."""
    defended = is_there(game, band) and game.state.rescue_at is None
    order = Order(verb="attack", target=ME) if defended else Order(verb="picket", target=band.world)
    for ship_id in band.ships:
        if (crew := game.crews.get(ship_id)) and crew.verb != order.verb:
            game.give(ship_id, order)


def _count_beaten(game: Frontier, band: Band) -> None:
    for ship_id in list(band.ships):
        if not ((ship := game.sim.ships.get(ship_id)) and ship.fighting):
            del band.designs[band.ships.index(ship_id)]
            band.ships.remove(ship_id)
            game.count("raider")
            game.tell(f"{band.name} is out of the fight: {earn(game, politics().raids.prize)}.", "good")
            _move_on(game, band, ship_id)


def _move_on(game: Frontier, band: Band, beaten: str) -> None:
    """The player's ATTACK passes to the next raider, or ends in orbit, and does not chase a hulk or a runaway."""
    if not (game.crew and game.crew.mind and game.crew.verb == "attack" and game.crew.mind.foe == beaten):
        return
    if band.ships:
        game.give(ME, Order(verb="attack", target=band.ships[0]))
    else:
        game.give(ME, Order(verb="goto", target=band.world))
        game.tell(f"The fight is over. The computer is parking you at {game.name_of(band.world)}.")


def _launch(game: Frontier, band: Band) -> None:
    world, dice = game.system.world(band.world), game.dice()
    places = approach(game.sim, world.at, world.well.reach + RUN_IN, len(band.designs), dice)
    flying_in, bearing = is_there(game, band), dice.uniform(0, math.tau)
    if flying_in and not places:
        return
    for number, design in enumerate(band.designs):
        name = f"{band.name} {number + 1}" if len(band.designs) > 1 else band.name
        details: dict[str, Any] = {"id": game.new_id("raider"), "name": name, "design": design}
        details |= {"pilot": "ai", "faction": "raiders", "order": Order(verb="picket", target=world.id)}
        spec = (
            ShipSpec(at=places[number], **details)
            if flying_in
            else in_orbit(game, world.orbits[-1], bearing, **details)
        )
        game.bring_in([spec])
        band.ships.append(spec.id)


def sweep_strays(game: Frontier) -> None:
    """Lets go of hulks, runaways and wreckage that no sector owns, once they are far behind."""
    if (player := game.player) is None:
        return
    state, here = game.state, player.motion[:2]
    bands = [each.band for each in (state.raid, *state.contracts) if each and each.band]
    kept = {ME, *state.habs, *(each.ship for each in state.contracts), *(ship for band in bands for ship in band.ships)}
    loose = (ship for ship in game.sim.ships.values() if ship.id not in kept and not ship.body["sector"])
    if strays := [ship.id for ship in loose if math.dist(ship.motion[:2], here) > NEAR]:
        game.sim.remove_bodies(strays)
