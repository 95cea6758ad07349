"""The page of research: every project, as a tree."""

import math
from functools import cache, partial

import pygame
from pygame import Rect

from game.content.frontier.economy import economy
from game.content.theme import theme
from game.play.frontier.research import research
from game.ui.frontier.board import Control
from game.ui.frontier.page import GAP, Page
from game.view.frontier.goods import price_tag
from game.view.icons import icon
from game.view.ink import Ink, Style, faded

CARD, BETWEEN = 74, 44  # px: the tallest that a card is, and the gap between columns
LANE = 10  # px between the lines from two projects that a third needs
DETAIL = 96  # px


@cache
def _places() -> dict[str, tuple[int, int]]:
    """A project's column follows all that it needs. The first that follows from it shares its row."""
    projects, places = economy().research, dict[str, tuple[int, int]]()

    def depth(key: str) -> int:
        return max((depth(each) + 1 for each in projects[key].after), default=0)

    def lay_out(parent: str | None, row: int) -> int:
        children = [key for key, project in projects.items() if next(iter(project.after), None) == parent]
        for key in children:
            places[key] = depth(key), row
            row = lay_out(key, row)
        return row + (not children)

    lay_out(None, 0)
    return places


class Research(Page):
    title = "Research"

    def refresh(self) -> None:
        self._offers = {key: research(self.game, key) for key in _places()}
        left = [key for key in self._offers if key not in self.game.state.research] or list(self._offers)
        projects = economy().research
        self.board.focus = self.board.focus or min(
            left, key=lambda k: (bool(self._offers[k].refusal), projects[k].points)
        )

    def draw(self, ink: Ink, area: Rect) -> None:
        tree = Rect(area.x, area.y, area.width, area.height - ink.px(DETAIL + GAP))
        ink.panel(tree)
        cards = self._lay_out(ink, tree.inflate(-ink.px(40), -ink.px(20)))
        links = [(before, key) for key, project in economy().research.items() for before in project.after]
        for before, key in sorted(links, key=lambda link: link[1] == self.board.focus):
            lane = economy().research[key].after.index(before) * ink.px(LANE)
            start, bend = cards[before].midright, cards[key].left - ink.px(BETWEEN / 2) + lane
            end = cards[key].left, cards[key].centery + math.copysign(2 * lane, start[1] - cards[key].centery)
            colour = faded(theme().good, 0.6) if before in self.game.state.research else theme().edge
            corners = start, (bend, start[1]), (bend, end[1]), end
            pygame.draw.lines(ink.surface, theme().own if key == self.board.focus else colour, False, corners, 2)
        for key, rect in cards.items():
            self._draw_card(ink, key, rect)
        if self.board.focus in cards:
            self._draw_detail(ink, self.board.focus, Rect(area.x, area.bottom - ink.px(DETAIL), area.w, ink.px(DETAIL)))

    def _lay_out(self, ink: Ink, area: Rect) -> dict[str, Rect]:
        columns, rows = (max(place[axis] for place in _places().values()) + 1 for axis in (0, 1))
        width, height = (area.width + ink.px(BETWEEN)) // columns, area.height // rows
        size = width - ink.px(BETWEEN), min(ink.px(CARD), height - ink.px(10))
        return {
            key: Rect((0, 0), size).move_to(midleft=(area.x + column * width, area.y + (row + 0.5) * height))
            for key, (column, row) in _places().items()
        }

    def _draw_card(self, ink: Ink, key: str, rect: Rect) -> None:
        offer, colours, known = self._offers[key], theme(), self.game.state.research
        done, unlocked = key in known, set(economy().research[key].after) <= set(known)
        lit = self.board.add(key, Control(rect, partial(self.desk.take, offer)))
        accent = faded(colours.good, 0.55) if done else None if offer.refusal else colours.goal
        ink.panel(rect, colours.own if lit else accent)
        inside = rect.inflate(-ink.px(24), 0)
        ink.text(offer.label, inside.midleft, Style.BODY, colours.text if unlocked else colours.dim, "bottomleft")
        under = inside.x, inside.centery + ink.px(4)
        ink.place(
            ink.render("done", Style.NOTE, colours.good) if done else price_tag(ink, self.game, offer.cost), under
        )
        if done or not unlocked:
            ink.place(
                icon(ink, *(("done", colours.good) if done else ("locked", colours.faint))), inside.midright, "midright"
            )
        elif offer.refusal:
            bar = Rect(inside.x + ink.px(84), under[1] + ink.px(7), inside.width - ink.px(84), ink.px(5))
            ink.bar(bar, self.game.held("research") / offer.cost["research"], colours.own)
        else:
            ink.text("ready", (inside.right, under[1]), Style.NOTE, colours.goal, "topright")

    def _draw_detail(self, ink: Ink, key: str, area: Rect) -> None:
        offer, colours, x = self._offers[key], theme(), area.x + ink.px(20)
        ink.panel(area)
        name = ink.text(offer.label, (x, area.y + ink.px(30)), Style.LEAD, colours.text, "midleft")
        ink.text(offer.about, (name.right + ink.px(18), name.centery + 1), Style.BODY, colours.text, "midleft")
        needs = " and ".join(economy().research[each].name for each in economy().research[key].after)
        advice = f"Follows {needs}. " * bool(needs) + (offer.refusal or "{confirm} researches it now.")
        advice += " Research comes from surveys, contracts, labs and markets." * (key not in self.game.state.research)
        ink.place(ink.paragraph(advice, Style.BODY, colours.goal, area.width), (x, area.y + ink.px(66)), "midleft")
