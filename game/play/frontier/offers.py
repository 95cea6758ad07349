"""The one shape of everything that a player can do, apart from flying."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial, wraps
from typing import Concatenate, NamedTuple, ParamSpec

from game.content.frontier.economy import economy
from game.content.frontier.mining import GOODS, Good
from game.play.frontier.core import Frontier

P = ParamSpec("P")
ROUNDING = 1e-6


class Terms(NamedTuple):
    label: str
    about: str
    cost: Mapping[Good, float]
    obstacle: str | None  # other than the cost
    do: Callable[[], None]
    grave: bool = False


@dataclass(frozen=True)
class Offer:
    """As things stood when it was asked for."""

    label: str
    about: str
    cost: Mapping[Good, float]
    refusal: str | None  # in words for the player
    grave: bool  # it throws something away, so the player should be asked twice
    _game: Frontier
    _terms: Callable[[], Terms]

    def take(self) -> str | None:
        """Pays and does it, as things stand now, or returns why not."""
        game, terms = self._game, self._terms()
        if (refusal := _refusal(game, terms)) is None:
            game.gain(terms.cost, -1)
            terms.do()
        return refusal


def action(terms_of: Callable[Concatenate[Frontier, P], Terms]) -> Callable[Concatenate[Frontier, P], Offer]:
    @wraps(terms_of)
    def offer(game: Frontier, /, *args: P.args, **named: P.kwargs) -> Offer:
        ask = partial(terms_of, game, *args, **named)
        terms = ask()
        return Offer(terms.label, terms.about, terms.cost, _refusal(game, terms), terms.grave, game, ask)

    return offer


def _refusal(game: Frontier, terms: Terms) -> str | None:
    short = {good: amount - game.held(good) for good, amount in terms.cost.items()}
    short = {good: math.ceil(amount) for good, amount in short.items() if amount > ROUNDING}
    return terms.obstacle or (f"You are short of {listed(short)}." if short else None)


def first(*obstacles: tuple[object, str] | str | None) -> str | None:
    """The first that stands: a reason, or a reason with a condition that is true."""
    reasons = (each if not isinstance(each, tuple) else each[1] if each[0] else None for each in obstacles)
    return next(filter(None, reasons), None)


def unresearched(game: Frontier, project: str | None) -> str | None:
    if project is None or project in game.state.research:
        return None
    return f"Research {economy().research[project].name} first."


def listed(goods: Mapping[Good, float]) -> str:
    parts = [
        f"{goods[good]:,.{0 if goods[good] >= 10 else 1}f}".removesuffix(".0") + f" {good}"
        for good in GOODS
        if round(goods.get(good, 0), 1)
    ]
    return joined(parts)


def joined(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:]))) or "nothing"


def scaled(goods: Mapping[Good, float], times: float) -> dict[Good, float]:
    return {good: amount * times for good, amount in goods.items()}


def summed(*lots: Mapping[Good, float]) -> dict[Good, float]:
    total: dict[Good, float] = {}
    for lot in lots:
        for good, amount in lot.items():
            total[good] = total.get(good, 0.0) + amount
    return {good: total[good] for good in GOODS if total.get(good)}
