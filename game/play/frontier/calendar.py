"""The calendar, which runs on the simulation's ticks."""

from game.content.frontier.economy import economy
from game.sim.units import TICK_RATE, ticks_in

MONTH_TICKS = ticks_in(60)
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def date_of(tick: int) -> str:
    year, month = divmod(tick // MONTH_TICKS, len(MONTHS))
    return f"{MONTHS[month]} {economy().start.year + year}"


def is_months_off(months: int, ticks: int) -> bool:
    """True for one second, so a check made each second sees it once."""
    return ticks // TICK_RATE == months * MONTH_TICKS // TICK_RATE


def months_on(tick: int, months: float) -> int:
    return tick + round(months * MONTH_TICKS)
