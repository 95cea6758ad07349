"""Flying by hand, which multiplies what the ship earns."""

from collections.abc import Mapping

from game.content.frontier.economy import economy
from game.content.frontier.mining import Good
from game.play.frontier.core import ME, Frontier
from game.play.frontier.offers import listed, scaled


def take_the_stick(game: Frontier) -> None:
    """Starts the count. A ship that only coasts is not being flown."""
    game.state.hand_seconds = game.state.hand_seconds or 1


def count_hand(game: Frontier) -> None:
    """Once a second. A planned burn is the pilot's own work, and time spent moored is none."""
    verb = game.crew.verb if game.crew else None
    if verb == "burn":
        take_the_stick(game)
    elif verb or not game.player:
        game.state.hand_seconds = 0
    if game.state.hand_seconds and not game.sim.is_moored(ME):
        game.state.hand_seconds += 1


def hand_share(game: Frontier) -> float:
    """Of the time that it takes, from 0 to 1."""
    return min(game.state.hand_seconds / economy().by_hand.seconds, 1.0)


def earn(game: Frontier, goods: Mapping[Good, float]) -> str:
    """Pays for something that the ship has done, and returns that in words."""
    times = economy().by_hand.times if hand_share(game) == 1 else 1
    game.gain(goods, times)
    if times == 1:
        return f"+{listed(goods)}"
    game.count("by hand")
    return f"+{listed(scaled(goods, times))} (×{times:g} by hand)"
