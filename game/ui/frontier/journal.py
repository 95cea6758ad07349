"""The page of goals, with whatever has a deadline above them, and the page of news."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.content.frontier.happenings import Goal, goals
from game.content.frontier.mining import Good
from game.content.theme import theme
from game.play.frontier import events
from game.play.frontier.calendar import date_of
from game.play.frontier.contracts import drop_contract
from game.play.frontier.goals import (
    Aim,
    build_starship,
    contract_aim,
    decision_aim,
    goal_aim,
    is_starship_yard,
    raid_aim,
)
from game.play.frontier.routes import order_to_orbit
from game.play.frontier.state import Contract, Decision, News, Raid, Tone
from game.ui.frontier.listing import Listing
from game.ui.frontier.page import Browser, Clerk, Option, Page
from game.view.frontier import cards
from game.view.frontier.briefs import time_left
from game.view.frontier.goods import gains
from game.view.hud.sheet import Sheet
from game.view.icons import icon, tagged
from game.view.ink import Colour, Ink, Style

DATE = 170  # px


def tone_colour(tone: Tone) -> Colour:
    return {"good": theme().good, "bad": theme().danger}.get(tone, theme().text)


class Task(NamedTuple):
    aim: Aim
    source: Goal | Contract | Decision | Raid
    kind: str
    symbol: str
    reward: Mapping[Good, float]


class Journal(Browser[Task]):
    title = "Goals"

    def rows(self) -> Sequence[Task | str]:
        game, state = self.game, self.game.state
        pressing = [Task(decision_aim(game, each), each, "Event", "warning", {}) for each in state.decisions]
        pressing += [Task(raid_aim(game, state.raid), state.raid, "Raid", "defence", {})] if state.raid else []
        pressing += [Task(contract_aim(game, each), each, "Contract", "contract", each.pay) for each in state.contracts]
        rows: list[Task | str] = [*["With a deadline"] * bool(pressing), *pressing]
        met: list[Task] = []
        for kind, table in ("First goal", goals().guided), ("Milestone", goals().milestones):
            done = [self._task(goal, kind, "done") for key, goal in table.items() if key in state.goals]
            if left := [self._task(goal, kind, "goal") for key, goal in table.items() if key not in state.goals]:
                rows += [f"{kind}s: {len(done)} of {len(table)} met", *left]
            met += done
        return [*rows, *["Met"] * bool(met), *met]

    def _task(self, goal: Goal, kind: str, symbol: str) -> Task:
        return Task(goal_aim(self.game, goal), goal, kind, symbol, goal.reward)

    def refresh(self) -> None:
        if not self.board.focus:
            self.listing.select(0)
        super().refresh()

    def show(self, subject: object) -> None:
        self.listing.find(lambda task: task.source is subject)
        self.board.focus = self.options.name

    def options_for(self, row: Task) -> Sequence[Option]:
        game, source = self.game, row.source
        if isinstance(source, Decision):
            return events.choices(game, source)
        options: list[Option] = []
        port = source.port if isinstance(source, Contract) else source.marker if isinstance(source, Goal) else None
        place = (
            source.world if isinstance(source, Contract) else source.band.world if isinstance(source, Raid) else port
        )
        if hab := game.state.habs.get(port or ""):
            options += self.visit(hab)
        elif world := game.system.find(place or ""):
            orbit = world.orbits[0]
            options += [self.flight_to(f"Fly to {world.name}", "", order_to_orbit(orbit), orbit.title)]
            options += [self.inspection_of(world)] * (world.id in game.state.worlds)
        if isinstance(source, Contract):
            options.append(drop_contract(game, source))
        elif isinstance(source, Goal) and source.count == "starship":
            yards = [hab for hab in game.my_habs if is_starship_yard(game, hab) and hab is not game.port]
            options += [build_starship(game), *(way for yard in yards for way in self.visit(yard))]
        return options

    def describe(self, sheet: Sheet, row: Task) -> None:
        cards.add_title(sheet, row.aim.title, row.kind + ", met" * (row.symbol == "done"))
        sheet.paragraph(row.aim.hint, Style.BODY, theme().text)
        if row.aim.due is not None:
            sheet.figure("Time left", *time_left(self.game, row.aim.due))
        if row.aim.progress is not None:
            sheet.meter("Done", row.aim.progress, theme().goal)

    def draw_row(self, ink: Ink, row: Task, rect: Rect) -> None:
        colours, done = theme(), row.symbol == "done"
        ink.place(icon(ink, row.symbol, colours.good if done else colours.goal), rect.midleft, "midleft")
        at = rect.x + ink.px(28), rect.centery
        ink.text(row.aim.title, at, Style.BODY, colours.dim if done else colours.text, "midleft")
        middle = rect.x + rect.width // 2, rect.centery
        if row.aim.due is not None:
            ink.place(tagged(ink, "clock", *time_left(self.game, row.aim.due)), middle, "midleft")
        elif row.aim.progress is not None and not done:
            ink.bar(Rect(middle[0], middle[1] - ink.px(3), ink.px(120), ink.px(7)), row.aim.progress, colours.goal)
        if not done:
            ink.place(gains(ink, row.reward), rect.midright, "midright")


class Log(Page):
    title = "Log"

    def __init__(self, desk: Clerk) -> None:
        super().__init__(desk)
        self.listing = Listing[News]("news")

    def refresh(self) -> None:
        self.listing.show(self.game.state.news[::-1], 0)

    def draw(self, ink: Ink, area: Rect) -> None:
        ink.panel(area)
        if not self.listing.rows:
            ink.text("Nothing has happened yet.", area.center, Style.LEAD, theme().dim, "center")
        width = area.width - ink.px(DATE + 90)

        def wrap(news: News) -> Surface:
            return ink.paragraph(news.text, Style.BODY, tone_colour(news.tone), width)

        def draw_row(news: News, rect: Rect) -> None:
            ink.text(date_of(news.tick), rect.midleft, Style.NOTE, theme().dim, "midleft")
            ink.place(wrap(news), (rect.x + ink.px(DATE), rect.centery), "midleft")

        inside = area.inflate(-ink.px(16), -ink.px(16))
        self.listing.draw(ink, self.board, inside, lambda news: wrap(news).height + ink.px(8), draw_row)
