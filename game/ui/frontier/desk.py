"""The desk: the Frontier's pages under one header. Time stands still while it is open."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from textwrap import shorten

from pygame import Event, Rect, Surface

from game.content.designs import Design
from game.content.frontier.economy import economy
from game.content.frontier.mining import GOODS
from game.content.orders import Order
from game.content.theme import theme
from game.play.frontier.core import Frontier
from game.play.frontier.flight import FrontierFlight
from game.play.frontier.goals import aims, reward_goals
from game.play.frontier.refit import design_of
from game.play.frontier.research import research_offers
from game.sim import events as sim_events
from game.ui.controls import nav_of, pressed_action
from game.ui.flying import Flying
from game.ui.frontier.atlas import Atlas
from game.ui.frontier.board import Board, is_click
from game.ui.frontier.dialogs import ask_first
from game.ui.frontier.dock import Dock
from game.ui.frontier.factions import Factions
from game.ui.frontier.habs import Habs
from game.ui.frontier.inspection import Inspection
from game.ui.frontier.journal import Journal, Log
from game.ui.frontier.page import GAP, Link, Option
from game.ui.frontier.refit import Refit
from game.ui.frontier.research import Research
from game.ui.screen import Screen, Shell
from game.view.frontier.blueprint import draw_section
from game.view.frontier.briefs import control_colour, monthly_income
from game.view.frontier.goods import amount, richest, stock_of
from game.view.icons import icon, tagged
from game.view.ink import Colour, Ink, Style
from game.view.viewport import Viewport

PAGES = Inspection, Atlas, Habs, Research, Factions, Journal, Log, Dock, Refit
SHORTCUTS = {"inspect": "Inspect", "atlas": "Atlas", "ledger": "Habs", "log": "Log", "dock": "Dock"}
MARGIN, HEADER, TABS, FOOTER = 14, 62, 40, 62  # px
DATE, CLOSE, KEYS = 175, 110, 235  # px of width
WIDEST = 2200  # px
SAID_MOST = 210  # letters: two lines of the narrowest footer
SAID_FOR = 7.0  # s
CELLS_A_FRAME = 4  # that are charted, in some 3 ms


def calling(game: Frontier) -> list[str]:
    """The pages on which something waits for the player, most pressing first."""
    affordable = any(not offer.refusal for offer in research_offers(game))
    return ["Goals"] * bool(game.state.decisions) + ["Research"] * affordable


class Desk(Screen):
    def __init__(self, shell: Shell, flying: Flying, game: FrontierFlight) -> None:
        super().__init__(shell)
        self.game: Frontier = game
        self.board, self.seconds, self._flying, self._charting = Board(shell.speaker), 0.0, flying, game.charting
        self.pages = {page.title: page(self) for page in PAGES}
        self.page = self.pages["Inspect"]
        self.said: tuple[str, Colour] | None = None  # what came of the last choice
        self._said_for = 0.0
        self._unasked = False  # it opened by itself, so a hint may still say to press its key
        self.read: list[sim_events.Event] = []  # the news shown here, which the flight need not show again

    def open(
        self, title: str, subject: object = None, unasked: bool = False, news: Sequence[sim_events.Event] = ()
    ) -> None:
        """`news` is of the moment at which it opens."""
        self.board.cursor, self._said_for = None, 0.0
        self.shell.push(self)
        self.read.clear()
        self._take_stock()
        self.said = (told, theme().good) if (told := self._fresh_news(news)) else None
        self.pages["Inspect"].show(self.game.nearest_world())
        self.turn_to(title, subject)
        self._unasked = unasked

    def rehearsal(self) -> Iterator[Callable[[Surface], object]]:
        """Things to draw unseen, one a frame, so that no page waits for its fonts, icons and pictures."""
        self._take_stock()
        ship = design_of(self.game.state.grid)
        for letter in economy().yard.sections:
            yield partial(self._rehearse_section, ship, letter)
        for title in reversed(self.pages):
            yield partial(self._rehearse_page, title)

    def _rehearse_section(self, ship: Design, letter: str, surface: Surface) -> None:
        draw_section(Ink(surface), ship, letter, (0, 0))

    def _rehearse_page(self, title: str, surface: Surface) -> None:
        self.turn_to(title)
        self._draw_panels(Ink(surface))

    def turn_to(self, title: str, subject: object = None) -> None:
        self.page, self.board.focus, self._unasked = self.pages[title], "", False
        self.board.begin()
        self.page.refresh()
        if subject is not None:
            self.page.show(subject)

    def take(self, option: Option) -> None:
        if option.grave and not option.refusal:
            ask_first(self.shell, option, partial(self._carry_out, option))
        else:
            self._carry_out(option)

    def fly(self, order: Order, whither: str) -> None:
        self.shell.pop()
        flying, hab = self._flying, self.game.state.habs.get(order.target or "")
        flying.view.map, flying.pace.paused = None, False
        flying.pace.set_warp(1)
        if flying.give(order):
            flying.cockpit.target = hab.world if hab and hab.id not in self.game.sim.ships else order.target
            flying.view.notices.post(f"Under way to {whither}. {{faster}} speeds time up", theme().own)

    def handle(self, event: Event) -> None:
        way, action, titles = nav_of(event), pressed_action(event), list(self.pages)
        if self.said and self.said[1] == theme().danger and (way or is_click(event)):
            self.said = None
        if way in ("next", "previous"):
            self._turn(titles[(titles.index(self.page.title) + (1 if way == "next" else -1)) % len(titles)])
        elif self.board.goes_back(event):
            if not self.page.back():
                self._leave()
        elif action == "menu" or (SHORTCUTS.get(action or "") == self.page.title and not self._unasked):
            self._leave()
        elif action == "quicksave":
            self._flying.act(action)
            self.said, self._said_for = ("Quicksaving", theme().good), 0.0
        elif action == "quickload":
            self._flying.act(action)
        elif action in SHORTCUTS and not way:
            self._unasked = False
            if SHORTCUTS[action] != self.page.title:
                self._turn(SHORTCUTS[action])
        else:
            self.board.handle(event)

    def _turn(self, title: str) -> None:
        self.turn_to(title)
        self.shell.speaker.play("ui_move")

    def update(self, dt: float) -> None:
        self.seconds += dt * (not self.shell.settings.reduced_motion)
        self._said_for += dt
        if self._said_for > SAID_FOR:
            self.said = None
        self._chart()

    def _chart(self) -> None:
        """What a telescope finds is wanted in the atlas now, though time stands still."""
        self._charting.look()
        if self._charting.busy:
            self._charting.step(CELLS_A_FRAME)
            if told := self._fresh_news():
                self._take_stock()
                self.said, self._said_for = (told, theme().good), 0.0
                self.page.refresh()

    def draw(self, surface: Surface, dt: float) -> None:
        eye = self._flying.view.eye
        self.shell.scene.sky.draw(surface, Viewport(eye.x, eye.y, 1.0, *surface.size))
        self._draw_panels(Ink(surface))

    def _draw_panels(self, ink: Ink) -> None:
        room = ink.bounds.inflate(-max(2 * ink.px(MARGIN), ink.bounds.width - ink.px(WIDEST)), -2 * ink.px(MARGIN))
        top, bottom = room.y + ink.px(HEADER + TABS + 8 + GAP), room.bottom - ink.px(FOOTER)
        self.board.begin()
        self.page.draw(ink, Rect(room.x, top, room.width, bottom - top - ink.px(GAP)))
        self._draw_header(ink, Rect(room.topleft, (room.width, ink.px(HEADER))))
        self._draw_tabs(ink, Rect(room.x, room.y + ink.px(HEADER + 8), room.width, ink.px(TABS)))
        self._draw_footer(ink, Rect(room.x, bottom, room.width, ink.px(FOOTER)))
        self.board.end()

    def _leave(self) -> None:
        self.shell.pop()
        self.shell.speaker.play("ui_back")

    def _carry_out(self, option: Option) -> None:
        game, heard = self.game, len(self.game.sim.events)
        refusal = option.refusal or option.take()
        self.shell.speaker.play("refused" if refusal else "build" if option.cost else "ui_choose")
        self._said_for = 0.0
        if refusal:
            self.said = f"{option.label}: {refusal}", theme().danger
        elif not isinstance(option, Link):
            self._take_stock()
            self.said = self._fresh_news() or f"{option.label}: done.", theme().good
            self.page.refresh()
            if any(event.type == "starship" for event in game.sim.events[heard:]):
                self.shell.pop()

    def _fresh_news(self, earlier: Sequence[sim_events.Event] = ()) -> str:
        shown = {id(event) for event in self.read}
        fresh = [
            event for event in (*earlier, *self.game.sim.events) if event.type == "news" and id(event) not in shown
        ]
        self.read += fresh
        return shorten(" ".join(event.facts["text"] for event in fresh), SAID_MOST, placeholder="… The Log has more.")

    def _take_stock(self) -> None:
        game = self.game
        reward_goals(game)
        self.best = richest(game, game.known_worlds())
        self._income, self._goal, self._calling = monthly_income(game), next(iter(aims(game)), None), calling(game)

    def _draw_header(self, ink: Ink, area: Rect) -> None:
        game, colours = self.game, theme()
        ink.panel(area)
        ink.text(game.date.upper(), (area.x + ink.px(16), area.centery), Style.CAPTION, colours.own, "bottomleft")
        ink.text("+ each month", (area.x + ink.px(16), area.centery + ink.px(3)), Style.NOTE, colours.good)
        cells = [(good, good, stock_of(game, good), self._income.get(good, 0.0), colours.text) for good in GOODS]
        others = ("control", "habs", f"{len(game.my_habs)}/{game.capacity}", 0.0, control_colour(game))
        shown = [*cells, others, ("goal", "support", f"{game.support:.0f}", 0.0, colours.text)]
        for number, (symbol, name, figure, gain, colour) in enumerate(shown):
            x = area.x + ink.px(DATE) + number * (area.width - ink.px(DATE)) // len(shown)
            ink.place(tagged(ink, symbol, name, colours.dim), (x, area.centery - ink.px(2)), "bottomleft")
            held = ink.text(figure, (x, area.centery + ink.px(1)), Style.FIGURE, colour)
            if gain:
                ink.text(
                    f"+{amount(gain)}", (held.right + ink.px(7), held.centery), Style.NOTE, colours.good, "midleft"
                )

    def _draw_tabs(self, ink: Ink, area: Rect) -> None:
        width = min((area.width - ink.px(CLOSE)) // len(self.pages), ink.px(150))
        for number, title in enumerate(self.pages):
            rect = Rect(area.x + number * width, area.y, width - ink.px(6), area.height)
            self.board.button(ink, rect, title, partial(self._turn, title), title == self.page.title, False)
            if title in self._calling:
                ink.place(icon(ink, "goal", theme().goal, 14), (rect.right - ink.px(6), rect.centery), "midright")
        close = Rect(area.right - ink.px(CLOSE), area.y, ink.px(CLOSE), area.height)
        self.board.button(ink, close, "Close", self._leave, focusable=False)

    def _draw_footer(self, ink: Ink, area: Rect) -> None:
        colours, goal = theme(), self._goal
        ink.panel(area)
        for line, keys in enumerate(("{confirm} choose {back} back", "{previous} {next} page")):
            at = area.right - ink.px(14), area.y + ink.px(18 + 26 * line)
            ink.place(ink.paragraph(keys, Style.NOTE, colours.dim, ink.px(KEYS)), at, "midright")
        said = [("done" if self.said[1] == colours.good else "warning", *self.said)] if self.said else []
        aim = "goal", f"{goal.title}. {goal.hint}" if goal else "Every goal is met.", colours.goal
        left, width = area.x + ink.px(46), area.width - ink.px(KEYS + 70)
        lines = [
            (icon(ink, mark, hue), ink.paragraph(text, Style.BODY, hue, width)) for mark, text, hue in (*said, aim)
        ]
        lines = lines[: 1 if sum(words.height for _, words in lines) > area.height else 2]
        y = area.centery - sum(words.height for _, words in lines) // 2
        for mark, words in lines:
            ink.place(mark, (area.x + ink.px(16), y + words.height // 2), "midleft")
            y = ink.place(words, (left, y)).bottom
