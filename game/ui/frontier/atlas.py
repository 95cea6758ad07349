"""The atlas: every known world, in any order."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect

from game.content.frontier.mining import RESOURCES, Resource
from game.content.theme import theme
from game.play.frontier.goals import aims
from game.play.frontier.prospecting import lab_points, probe, probe_all
from game.play.frontier.routes import order_to_orbit
from game.ui.frontier.board import Control
from game.ui.frontier.page import GAP, SIDE, Browser, Clerk, Option
from game.view.frontier import cards
from game.view.frontier.goods import draw_yields
from game.view.frontier.orrery import draw_globe
from game.view.hud.sheet import Sheet
from game.view.icons import icon, in_a_row, tagged
from game.view.ink import Ink, Style
from game.view.symbols import world_colour
from game.world.worlds import World

HEADS = 48  # px
YIELDS_FROM = 0.565  # of a row's width
STARTS = {"World": 0.0, "Class": 0.17, "Range": 0.335, "Sites": 0.425, "Habs": 0.495} | {
    resource: YIELDS_FROM + number * (1 - YIELDS_FROM) / len(RESOURCES) for number, resource in enumerate(RESOURCES)
}


class Atlas(Browser[World]):
    title = "Atlas"

    def __init__(self, desk: Clerk) -> None:
        super().__init__(desk)
        self.sorted_by = "Range"

    def rows(self) -> Sequence[World]:
        game = self.game
        self._habs = Counter(hab.world for hab in game.my_habs)
        self._wanted = {aim.target for aim in aims(game)}
        here = game.player.motion[:2] if game.player else (0.0, 0.0)
        keys: dict[str, Callable[[World], float | str]] = {
            "World": lambda world: world.name,
            "Class": lambda world: world.title,
            "Range": lambda world: math.dist(here, world.at),
            "Sites": lambda world: -len(world.sites),
            "Habs": lambda world: -self._habs[world.id],
            **{resource: partial(self._poverty, resource) for resource in RESOURCES},
        }
        return sorted(game.known_worlds(), key=keys[self.sorted_by])

    def _poverty(self, resource: Resource, world: World) -> float:
        """Worlds that are not surveyed go last, so that the order gives nothing away."""
        return -yields[resource] if (yields := self.game.best_yields(world)) else math.inf

    def sort(self, column: str) -> None:
        self.sorted_by = column
        self.listing.show(self.rows(), 0)

    def choose(self, row: World) -> None:
        self.desk.turn_to("Inspect", row)

    def options_for(self, row: World) -> Sequence[Option]:
        game, orbit = self.game, row.orbits[0]
        flight = self.flight_to(f"Fly to {row.name}", "", order_to_orbit(orbit), orbit.title)
        return [flight, *[probe(game, row)] * (not game.is_surveyed(row)), probe_all(game), self.inspection_of(row)]

    def describe(self, sheet: Sheet, row: World) -> None:
        ink = sheet.ink

        def draw(rect: Rect) -> None:
            draw_globe(ink, self.desk.shell.scene, row, (rect.right - ink.px(46), rect.centery), ink.px(40))
            ink.text(row.name, rect.topleft, Style.LEAD, theme().text, width=rect.width - ink.px(100))
            ink.text(row.title.upper(), (rect.x, rect.y + ink.px(34)), Style.CAPTION, theme().own)
            ink.place(tagged(ink, *cards.survey_state(self.game, row)), (rect.x, rect.y + ink.px(64)))

        sheet.add(ink.px(92), draw)
        cards.add_best_yields(sheet, self.game, row, self.desk.best)
        if self.game.state.worlds[row.id] != "studied":
            sheet.gap(6)
            sheet.figure("A visit with a lab", f"+{lab_points(self.game, row)} research", theme().good)

    def draw(self, ink: Ink, area: Rect) -> None:
        table = Rect(area.x, area.y, area.width - ink.px(SIDE + GAP), area.height)
        self.draw_list(ink, table, ink.px(HEADS))
        if row := next(iter(self.listing.places.values()), None):
            self._draw_heads(
                ink, Rect(row.x + ink.px(10), area.y + ink.px(8), row.width - ink.px(20), ink.px(HEADS - 8))
            )
            below = table.x + ink.px(18), max(rect.bottom for rect in self.listing.places.values()) + ink.px(26)
            if below[1] + ink.px(30) < area.bottom:
                ink.text("More are found by flying farther out, and by some research.", below, Style.BODY, theme().dim)
        self.draw_side(ink, area)

    def _draw_heads(self, ink: Ink, area: Rect) -> None:
        ends, colours = [*list(STARTS.values())[1:], 1.0], theme()
        for (column, start), end in zip(STARTS.items(), ends, strict=True):
            rect = Rect(area.x + area.width * start, area.y, area.width * (end - start) - 2, area.height)
            if self.board.add(column, Control(rect, partial(self.sort, column))):
                ink.panel(rect, colours.own)
            colour = colours.goal if column == self.sorted_by else colours.dim
            head = ink.render(column.capitalize(), Style.CAPTION, colour)
            if column in RESOURCES and head.width + ink.px(30) < rect.width:
                head = in_a_row(ink, (icon(ink, column), head), 4)
            shown = ink.place(
                head, *((rect.center, "center") if column in RESOURCES else ((rect.x + 4, rect.centery), "midleft"))
            )
            if column == self.sorted_by:
                ink.place(icon(ink, "down", colour, 14), (shown.centerx, rect.bottom + ink.px(2)), "midbottom")

    def draw_row(self, ink: Ink, row: World, rect: Rect) -> None:
        game, colours = self.game, theme()

        def write(column: str, text: str, style: Style = Style.NOTE, indent: float = 4) -> None:
            at = rect.x + rect.width * STARTS[column] + ink.px(indent), rect.centery
            ink.text(text, at, style, colours.dim if style is Style.NOTE else colours.text, "midleft")

        if row.id in self._wanted:
            ink.place(icon(ink, "goal", colours.goal), rect.midleft, "midleft")
        else:
            pygame.draw.aacircle(ink.surface, world_colour(row.well), (rect.x + ink.px(9), rect.centery), ink.px(7))
        write("World", row.name, Style.BODY, 24)
        write("Class", row.title.removesuffix(" planet") if len(row.title) > 17 else row.title)
        write("Range", f"{game.range_to(row) / 1000:,.0f} km" if game.player else "")
        write("Sites", str(len(row.sites)))
        write("Habs", str(self._habs[row.id] or ""))
        if game.state.worlds[row.id] == "studied":
            lab = icon(ink, cards.survey_state(game, row)[0], colours.good, 14)
            ink.place(lab, (rect.x + rect.width * STARTS["Class"] - ink.px(4), rect.centery), "midright")
        area = Rect(rect.x + rect.width * YIELDS_FROM, rect.y, rect.width * (1 - YIELDS_FROM), rect.height)
        if row.sites and (yields := game.best_yields(row)):
            draw_yields(ink, area, yields, self.desk.best)
        else:
            ink.place(tagged(ink, *cards.survey_state(game, row)), area.center, "center")
