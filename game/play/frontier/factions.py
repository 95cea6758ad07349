"""The rival factions: what they do each month, and the player's dealings with them and with the public."""

import math

from game.content.frontier.economy import Module
from game.content.frontier.politics import PLAYER, Port, politics
from game.play.frontier.calendar import MONTHS
from game.play.frontier.core import Frontier
from game.play.frontier.offers import Offer, Terms, action, first
from game.play.frontier.prospecting import reveal
from game.play.frontier.state import FactionState, Hab
from game.play.frontier.stations import place_station
from game.world.worlds import World

STAGGER = 5  # months between one rival's moves and the next's
YARD_TIER = 2  # from which a port has a shipyard


def name_of(faction: str) -> str:
    return politics().factions[faction].name


def rivals() -> list[str]:
    return [faction for faction in politics().factions if faction != PLAYER]


def opposers() -> str:
    return next(key for key, power in politics().factions.items() if power.opposes_expansion)


def capacity_of(game: Frontier, faction: str) -> int:
    return game.capacity if faction == PLAYER else game.cut_capacity(politics().factions[faction].capacity)


def found_factions(game: Frontier) -> None:
    for key, power in politics().factions.items():
        game.state.factions[key] = FactionState(support=power.support, surveyed=list(power.surveyed))
        for port in power.ports:
            _build_port(game, key, port)


def pass_month(game: Frontier) -> None:
    rules, state = politics(), game.state
    opposed = state.factions[opposers()].support - rules.factions[opposers()].support
    for key, power in rules.factions.items():
        settles = power.support - rules.opinion.opposition * opposed * (key == PLAYER)
        game.sway((settles - state.factions[key].support) * rules.opinion.drift, key)
    for number, key in enumerate(rivals()):
        month = game.month + STAGGER * number
        if month % rules.dealings.survey_every == 0:
            _survey(game, key)
        if month % rules.dealings.settle_every == 0:
            _settle(game, key)
        for port in rules.factions[key].ports:
            if state.lost_ports.get(port.id, math.inf) <= game.month:
                del state.lost_ports[port.id]
                _build_port(game, key, port)
                game.tell(f"The {name_of(key)} has rebuilt {port.name}.")


def _build_port(game: Frontier, faction: str, port: Port) -> None:
    modules: list[Module] = ["defence"] * port.defences
    if port.tier >= YARD_TIER:
        modules.append("shipyard")
    world = game.system.world(game.system.orbit(port.orbit).well.id)
    hab = Hab(
        id=port.id, name=port.name, world=world.id, orbit=port.orbit, tier=port.tier, modules=modules, owner=faction
    )
    place_station(game, hab, game.dice().uniform(0, math.tau))


def _survey(game: Frontier, faction: str) -> None:
    state = game.state.factions[faction]
    if left := [key for key in game.system.home if key not in state.surveyed]:
        world = game.system.world(game.dice().choice(left))
        state.surveyed.append(world.id)
        if state.sharing and state.standing >= 0 and reveal(game, world):
            game.tell(f"The {name_of(faction)} shares its survey of {world.name}.", "good")


def _settle(game: Frontier, faction: str) -> None:
    """It takes the best free site of some world, but never a world's last."""
    if sum(hab.owner == faction for hab in game.state.habs.values()) >= capacity_of(game, faction):
        return
    world = game.system.world(game.dice().choice(game.state.factions[faction].surveyed))
    free = [site for site in world.sites if game.base_at(site) is None and site != game.site_here]
    if len(free) > 1:
        site = max(free, key=lambda site: sum(world.yields[site.number].values()))
        name, base = f"{site.name} Claim", game.new_id("base")
        game.state.habs[base] = Hab(
            id=base, name=name, world=world.id, site=site.number, modules=["mine"], owner=faction
        )
        game.tell(f"The {name_of(faction)} has claimed {site.name} on {world.name}.")


def secrets_of(game: Frontier, faction: str) -> list[World]:
    """The worlds that it has surveyed and the player has not."""
    worlds = map(game.system.world, game.state.factions[faction].surveyed)
    return [world for world in worlds if not game.is_surveyed(world)]


def faction_offers(game: Frontier, faction: str) -> list[Offer]:
    if faction == PLAYER:
        return [campaign(game)]
    return [share_intel(game, faction), turn_agent(game, faction), send_gift(game, faction)]


@action
def share_intel(game: Frontier, faction: str) -> Terms:
    rules, state = politics().dealings, game.state.factions[faction]

    def agree() -> None:
        state.sharing = True
        _learn(game, faction, f"The {name_of(faction)} now shares its surveys")

    obstacle = first(
        (state.sharing, "You have an agreement."),
        (
            state.standing < rules.intel_standing,
            f"It takes a standing of {rules.intel_standing:g}. Do their contracts.",
        ),
    )
    about = f"Their surveys, now and to come. New to you now: {len(secrets_of(game, faction))}."
    return Terms("Agree to share intel", about, rules.intel_cost, obstacle, agree)


@action
def turn_agent(game: Frontier, faction: str) -> Terms:
    rules, secrets = politics().dealings, secrets_of(game, faction)

    def turn() -> None:
        game.please(faction, rules.agent_standing)
        _learn(game, faction, f"An agent has copied the surveys of the {name_of(faction)}")

    about = f"Their surveys so far, of which {len(secrets)} are new to you. {rules.agent_standing:+g} standing."
    return Terms("Turn an agent", about, rules.agent_cost, first((not secrets, "They know no more than you.")), turn)


def _learn(game: Frontier, faction: str, news: str) -> None:
    names = [world.name for world in secrets_of(game, faction) if reveal(game, world)]
    game.tell(f"{news}: {', '.join(names)}." if names else f"{news}.", "good")


@action
def send_gift(game: Frontier, faction: str) -> Terms:
    rules = politics().dealings
    obstacle = first((game.state.factions[faction].standing >= rules.intel_standing, "Money can buy no more goodwill."))
    about = f"{rules.gift_standing:+g} standing."
    return Terms("Fund their work", about, rules.gift_cost, obstacle, lambda: game.please(faction, rules.gift_standing))


@action
def campaign(game: Frontier) -> Terms:
    rules, year = politics().opinion, game.month // len(MONTHS)

    def run() -> None:
        game.state.campaigned = year
        game.sway(rules.campaign_gain)

    obstacle = first((game.state.campaigned == year, "You have campaigned this year."))
    return Terms("Campaign on Earth", f"{rules.campaign_gain:+g} public support.", rules.campaign_cost, obstacle, run)
