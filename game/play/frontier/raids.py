"""Raids on the player's habs: announced ahead, and met in person or left to the defences."""

import math

from game.content.frontier.happenings import happenings
from game.content.frontier.mining import RESOURCES, Good
from game.content.frontier.politics import politics
from game.content.plurals import counted
from game.play.frontier.bands import band_for, is_there, tend_band
from game.play.frontier.calendar import is_months_off, months_on
from game.play.frontier.contracts import travel_months
from game.play.frontier.core import Frontier
from game.play.frontier.debris import add_clouds, destroy_hab, lowest_orbit
from game.play.frontier.habs import wreck_modules
from game.play.frontier.offers import listed
from game.play.frontier.state import Hab, Raid

LAST_CALL = 2  # months before a raid: time enough to cross the home system


def defences_at(game: Frontier, world_id: str) -> int:
    return sum(hab.modules.count("defence") for hab in game.my_habs if hab.world == world_id)


def plan_raid(game: Frontier) -> None:
    """Once a month."""
    rules, state = politics().raids, game.state
    if state.raid or not game.player or game.month < max(rules.first, state.next_raid) or not game.my_habs:
        return
    dice = game.dice()
    hab, state.next_raid = dice.choice(game.my_habs), game.month + dice.randint(*rules.gap)
    world, band = game.system.world(hab.world), band_for(game, hab.world)
    months = rules.warning + travel_months(game.range_to(world))
    state.raid = Raid(hab=hab.id, band=band, due=months_on(game.sim.tick, months))
    game.tell(f"Raiders will strike {hab.name}, at {world.name}, in {months:g} months.", "bad", alert=True)


def tend_raid(game: Frontier) -> None:
    """Once a second. It does not fall due while the player is there."""
    if (raid := game.state.raid) is None:
        return
    tend_band(game, raid.band, lurking=False)
    hab = game.state.habs.get(raid.hab)
    if not raid.band.designs:
        game.state.raid = None
        game.sway(politics().raids.support)
        game.count("raid")
        game.tell(f"The raid is beaten off: {politics().raids.support:+g} public support.", "good")
    elif not is_there(game, raid.band) and (hab is None or game.sim.tick >= raid.due):
        game.state.raid = None
        game.sim.remove_bodies(raid.band.ships)
        if hab:
            _strike(game, hab, len(raid.band.designs))
    elif hab and not raid.band.ships and is_months_off(LAST_CALL, raid.due - game.sim.tick):
        game.tell(f"Raiders strike {hab.name} in {LAST_CALL} months. {stakes(game, raid)}", "bad", alert=True)


def stakes(game: Frontier, raid: Raid) -> str:
    """What comes of a raid if the player stays away."""
    rules, through = politics().raids, len(raid.band.designs) - defences_at(game, raid.band.world)
    if through <= 0:
        return "Your defences there can stop them."
    hab = game.state.habs.get(raid.hab)
    harm = f"wreck {counted(through, 'module')}" if hab and hab.modules else "destroy it"
    return f"Unless you are there, they will {harm} and take {rules.plunder:.0%} of your resources."


def _strike(game: Frontier, hab: Hab, raiders: int) -> None:
    rules, stopped = politics().raids, min(raiders, defences_at(game, hab.world))
    add_clouds(game, lowest_orbit(game, hab), stopped * happenings().debris.ship_clouds)
    if stopped == raiders:
        game.tell(f"The defences of {hab.name} have shot the raiders down.", "good")
        return
    loot: dict[Good, float] = {resource: math.floor(game.held(resource) * rules.plunder) for resource in RESOURCES}
    game.gain(loot, -1)
    game.sway(-rules.support)
    game.tell(f"Raiders have taken {listed(loot)}: {-rules.support:g} support.", "bad", True)
    if hab.modules:
        lost = wreck_modules(game, hab, raiders - stopped, game.dice())
        game.tell(f"{hab.name} has lost: {lost}. You can go there and rebuild.", "bad")
    else:
        destroy_hab(game, hab, "raiders")
