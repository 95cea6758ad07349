"""A station's services: repair, rearming and trade."""

import math
from itertools import accumulate

from game.content.frontier.economy import economy
from game.content.frontier.mining import Good
from game.content.frontier.politics import politics
from game.play.frontier.core import ME, Frontier
from game.play.frontier.factions import name_of
from game.play.frontier.offers import Offer, Terms, action, first, listed, scaled
from game.sim import yard

TONNE = 1000.0  # kg


def not_served(game: Frontier) -> str | None:
    rules = politics().dealings
    if (port := game.port) is None:
        return "Dock at a station first."
    if not port.mine and port.id != rules.home_port and game.state.factions[port.owner].standing < rules.barred_below:
        return f"The {name_of(port.owner)} will not deal with you. Fund their work to make amends."
    return None


def dock_offers(game: Frontier) -> list[Offer]:
    return [repair(game), rearm(game)]


@action
def repair(game: Frontier) -> Terms:
    """The home port mends a ship for whatever its pilot has, so that nobody is ever stuck with a cripple."""
    damage = 1 - game.player.integrity if game.player else 0.0
    price: float = math.ceil(damage * economy().yard.repair)
    if game.port and game.port.id == politics().dealings.home_port:
        price = min(price, math.floor(game.held("credits")))
    obstacle = first(not_served(game), (not damage, "Your ship is sound."))
    about = "Mends every section, and replaces the lost ones."
    return Terms("Repair", about, {"credits": price}, obstacle, lambda: yard.repair(game.sim, game.sim.ships[ME]))


@action
def rearm(game: Frontier) -> Terms:
    spent = yard.ordnance_spent(game.sim, game.player) if game.player else 0
    mounts = game.sim.mounts[game.sim.mounts["ship"] == game.player.row] if game.player else game.sim.mounts[:0]
    obstacle = first(not_served(game), ((mounts["ammo"] == mounts["magazine"]).all(), "There is nothing to reload."))
    cost: dict[Good, float] = {"credits": spent * economy().yard.reload}
    about = "Reloads torpedoes and probes. Rounds are free."
    return Terms("Rearm", about, cost, obstacle, lambda: yard.rearm(game.sim, game.sim.ships[ME]))


def price_of(game: Frontier, good: Good, buying: bool, after: int = 0) -> int:
    """In credits a lot at this port, `after` so many more. Each lot bought raises it and each sold lowers it."""
    market, here = economy().market, game.port.id if game.port else ""
    local = port.prices.get(good, 1.0) if (port := politics().ports.get(here)) else 1.0
    demand = math.exp(market.shift * (game.state.markets.get(here, {}).get(good, 0.0) + (after if buying else -after)))
    price = market.prices[good] * market.lots[good] * local * demand
    return math.ceil(price) if buying else math.floor(price * market.buy_back)


def most_lots(game: Frontier, good: Good, buying: bool) -> int:
    """As many as the player can pay for or part with, until the price has moved too far; and one at least."""
    market = economy().market
    prices = [price_of(game, good, buying, after) for after in range(int(math.log(market.most_shift) / market.shift))]
    costs = prices if buying else [market.lots[good] for price in prices if price]
    return max(1, sum(total <= game.held("credits" if buying else good) for total in accumulate(costs)))


def bill(game: Frontier, good: Good, buying: bool, count: int) -> int:
    return sum(price_of(game, good, buying, after) for after in range(count))


@action
def trade(game: Frontier, good: Good, buying: bool, count: int = 1) -> Terms:
    lot: dict[Good, float] = {good: count * economy().market.lots[good]}
    money: dict[Good, float] = {"credits": bill(game, good, buying, count)}
    cost, got = (money, lot) if buying else (lot, money)

    def deal() -> None:
        game.gain(got)
        lots = game.state.markets.setdefault(game.sim.docked[ME].target, {})
        lots[good] = lots.get(good, 0.0) + (count if buying else -count)

    obstacle = first(
        not_served(game),
        (game.port and game.port.mine, "Only the other factions' stations have a market."),
        (not money["credits"], "The market is glutted."),
    )
    return Terms(f"{'Buy' if buying else 'Sell'} {listed(lot)}", f"You get {listed(got)}.", cost, obstacle, deal)


def ease_prices(game: Frontier) -> None:
    """Once a month."""
    game.state.markets = {
        port: scaled(lots, 1 - economy().market.recovery) for port, lots in game.state.markets.items()
    }


def freight_aboard(game: Frontier) -> float:
    return politics().contracts.freight * sum(contract.kind == "haul" for contract in game.state.contracts)


def load_cargo(game: Frontier, kg: float) -> None:
    if ship := game.player:
        ship.cargo = max(0.0, ship.cargo + kg)
        ship.refit()
        game.sim.reshape(ship.row)


def unload_ore(game: Frontier) -> None:
    """At any station, or at a base of the player's."""
    if game.player and (ore := game.player.cargo - freight_aboard(game)) > 1:
        load_cargo(game, -ore)
        game.gain(smelted := scaled(economy().market.ore, ore / TONNE))
        game.count("ore")
        game.tell(f"Unloaded your ore: +{listed(smelted)}.", "good")
