"""The pages of the handbook, each with a small scenario that runs as its diagram."""

from functools import cache

from game.content.actions import Prompt
from game.content.fields import Model, Name, Point, Positive
from game.content.scenario import Scenario
from game.content.shipped import read_asset


class Page(Model):
    text: tuple[Prompt, ...]
    scene: Scenario  # whose name is the page's
    middle: Point = (0.0, 0.0)
    half_height: Positive  # m shown
    seconds: Positive  # of flight before it starts again
    pace: Positive = 2.0  # times the clock's
    band: bool = False
    gauges: dict[str, Name]  # the bodies whose pull is shown, with what they are called


class Handbook(Model):
    pages: tuple[Page, ...]


@cache
def handbook() -> tuple[Page, ...]:
    return read_asset("handbook.yaml", Handbook).pages
