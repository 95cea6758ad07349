"""What a month brings in."""

from typing import cast

from game.content.frontier.economy import economy
from game.content.frontier.mining import Good
from game.content.frontier.politics import politics
from game.play.frontier.core import Frontier
from game.play.frontier.offers import scaled, summed
from game.play.frontier.state import Hab


def idle_habs(game: Frontier) -> list[Hab]:
    """The newest, when there are more than the player can run. They make nothing."""
    return game.my_habs[game.capacity :]


def hab_income(game: Frontier, hab: Hab) -> dict[Good, float]:
    """While it is running."""
    rules = economy()
    lots = [scaled(rules.modules[module].gives, rules.tiers[hab.tier].labs) for module in hab.modules]
    if mines := hab.modules.count("mine"):
        boost = rules.tiers[hab.tier].mining * (1 + sum(project.mining for project in game.projects))
        lots.append(scaled(cast("dict[Good, float]", game.yields_at(game.site_of(hab)) or {}), mines * boost))
    if collectors := hab.modules.count("collector"):
        lots.append({"antimatter": collectors * game.orbit_of(hab).antimatter * game.state.setup.rate})
    return summed(*lots)


def earth_income(game: Frontier) -> float:
    """In credits."""
    return game.support * politics().opinion.grant * game.kept_share(game.state.income_penalty)


def income(game: Frontier) -> dict[Good, float]:
    running = game.my_habs[: game.capacity]
    return summed({"credits": earth_income(game)}, *(hab_income(game, hab) for hab in running))
