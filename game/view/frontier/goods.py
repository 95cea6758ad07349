"""How goods are shown: stocks with their income, prices, and yields as bars."""

import math
from collections.abc import Iterable, Mapping
from functools import partial

from pygame import Rect, Surface

from game.content.frontier.mining import GOODS, RESOURCES, Good
from game.content.theme import theme
from game.play.frontier.core import Frontier
from game.play.frontier.offers import ROUNDING
from game.view.hud.sheet import Sheet
from game.view.icons import colour_of, in_a_row, tagged
from game.view.ink import Ink, Style
from game.world.worlds import World
from game.world.yields import Yields


def amount(value: float) -> str:
    """In at most five letters."""
    if value >= 10_000:
        return f"{value // 1000:.0f}k" if value < 1e6 else f"{value // 1e6:.0f}M"
    if 0 < value < 0.095:
        return f"{value:.2f}"
    return f"{value:,.0f}" if value >= 9.95 else f"{value:.1f}".removesuffix(".0")


def stock_of(game: Frontier, good: Good) -> str:
    """Rounded down, so that it never seems enough for what it cannot buy."""
    return amount(math.floor(game.held(good) + ROUNDING))


def price_tag(ink: Ink, game: Frontier, cost: Mapping[Good, float]) -> Surface:
    colours = {good: theme().text if game.held(good) + ROUNDING >= cost[good] else theme().danger for good in cost}
    return in_a_row(ink, (tagged(ink, good, amount(cost[good]), colours[good]) for good in GOODS if cost.get(good)), 10)


def gains(ink: Ink, goods: Mapping[Good, float]) -> Surface:
    return in_a_row(ink, (tagged(ink, g, f"+{amount(goods[g])}", theme().good) for g in GOODS if goods.get(g)), 8)


def richest(game: Frontier, worlds: Iterable[World]) -> float:
    """The greatest known yield of any resource, which fills a bar."""
    return max((max(yields.values()) for yields in map(game.best_yields, worlds) if yields), default=0.0)


def bar_share(value: float, best: float) -> float:
    """By the square root, so that the scarce resources show on the same scale as the plentiful."""
    return math.sqrt(value / best) if best else 0.0


def add_yields(sheet: Sheet, yields: Yields, best: float) -> None:
    ink = sheet.ink

    def draw(resource: Good, value: float, share: float, row: Rect) -> None:
        ink.place(tagged(ink, resource, resource.capitalize(), theme().dim, Style.BODY), row.midleft, "midleft")
        ink.text(amount(value), row.midright, Style.FIGURE, theme().text if value else theme().faint, "midright")
        bar = Rect(row.x + ink.px(112), row.centery - ink.px(5), row.width - ink.px(170), ink.px(10))
        ink.bar(bar, share, colour_of(resource))

    for resource in RESOURCES:
        sheet.add(ink.px(27), partial(draw, resource, yields[resource], bar_share(yields[resource], best)))


def yield_columns(area: Rect) -> list[Rect]:
    width = area.width // len(RESOURCES)
    return [Rect(area.x + number * width, area.y, width, area.height) for number in range(len(RESOURCES))]


def draw_yields(ink: Ink, area: Rect, yields: Yields, best: float) -> None:
    """Side by side, each a figure over a bar."""
    for resource, cell in zip(RESOURCES, yield_columns(area), strict=True):
        value, bar = (
            yields[resource],
            Rect(cell.x + ink.px(4), cell.bottom - ink.px(8), cell.width - ink.px(8), ink.px(4)),
        )
        ink.text(amount(value), bar.midtop, Style.NOTE, theme().text if value else theme().faint, "midbottom")
        ink.surface.fill(theme().edge, bar)
        ink.surface.fill(colour_of(resource), (*bar.topleft, math.ceil(bar.width * bar_share(value, best)), bar.h))
