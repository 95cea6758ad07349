"""What interrupts a Frontier game: an event that needs a choice, and the ending."""

from collections.abc import Callable
from functools import partial

from pygame import Event, Rect, Surface

from game.content.frontier.happenings import goals
from game.content.frontier.mining import GOODS
from game.content.plurals import counted
from game.content.theme import theme
from game.play.frontier import events
from game.play.frontier.calendar import date_of
from game.play.frontier.core import Frontier
from game.play.frontier.state import Decision
from game.sim.units import DT
from game.ui.controls import nav_of
from game.ui.frontier.board import Board
from game.ui.frontier.page import GAP, Link, Option, Options
from game.ui.items import Item
from game.ui.menu import Menu, back, confirm
from game.ui.screen import Screen, Shell
from game.view import words
from game.view.frontier.cards import add_note
from game.view.frontier.departure import draw_departure
from game.view.frontier.goods import stock_of
from game.view.frontier.orrery import draw_vignette
from game.view.hud.sheet import Sheet
from game.view.icons import in_a_row, tagged
from game.view.ink import Ink, Style

EVENT_WIDTH, PICTURE = 840, 170  # px
DEAF_FOR = 0.6  # s: so that a press meant for the ship chooses nothing


def ask_first(shell: Shell, option: Option, then: Callable[[], object]) -> None:
    """For what cannot be undone."""
    confirm(shell, f"{option.label}?", option.about, option.label, then)


class EventDialog(Screen):
    def __init__(self, shell: Shell, game: Frontier, decision: Decision) -> None:
        super().__init__(shell)
        self.game, self.board, self._decision = game, Board(shell.speaker), decision
        self._open_for = 0.0
        wait = f"It waits on the Goals page. In {date_of(decision.due)} the first choice is made for you."
        self.options = Options("choices", self)
        choices = events.choices(game, decision)
        self.options.offer([*choices, Link("Decide later", wait, lambda: None)] if len(choices) > 1 else choices)

    def take(self, option: Option) -> None:
        refusal = option.take()
        self.shell.speaker.play("refused" if refusal else "ui_choose")
        if not refusal:
            self.shell.pop()

    def update(self, dt: float) -> None:
        self._open_for += dt

    def handle(self, event: Event) -> None:
        if self._open_for < DEAF_FOR and nav_of(event) != "back":
            return
        if self.board.goes_back(event):
            self.shell.pop()
            self.shell.speaker.play("ui_back")
        else:
            self.board.handle(event)

    def draw_backdrop(self, surface: Surface, dt: float) -> None:
        self.shell.screens[self.shell.screens.index(self) - 1].draw_backdrop(surface, dt)

    def draw(self, surface: Surface, dt: float) -> None:
        self.draw_backdrop(surface, dt)
        ink, game = Ink(surface), self.game
        sheet = Sheet(ink, EVENT_WIDTH)
        self._add_story(sheet)
        sheet.gap(12)
        sheet.add(self.options.height_in(ink, sheet.inner), partial(self.options.draw_in, ink))
        sheet.gap(6)
        stocks = (tagged(ink, good, stock_of(game, good), theme().dim) for good in GOODS)
        sheet.image(in_a_row(ink, (ink.render("You have", Style.NOTE, theme().dim), *stocks)))
        self.board.begin()
        sheet.place(ink.bounds.center, "center").draw()
        self.board.end()

    def _add_story(self, sheet: Sheet) -> None:
        ink, game, decision, colours = sheet.ink, self.game, self._decision, theme()
        side = ink.px(PICTURE)
        width = sheet.inner - side - ink.px(GAP)
        lines = (
            ink.render(game.date.upper(), Style.CAPTION, colours.dim),
            ink.render(events.title_of(decision), Style.HEADLINE, colours.goal, width),
            ink.paragraph(events.text_of(game, decision), Style.BODY, colours.text, width),
        )

        def draw(row: Rect) -> None:
            picture, y = Rect(0, 0, side, side).move_to(midright=row.midright), row.y
            draw_vignette(ink, self.shell.scene, game, events.scene_of(game, decision), picture)
            for line in lines:
                y = ink.place(line, (row.x, y)).bottom

        sheet.add(max(side, sum(line.height for line in lines)), draw)


class Ending(Menu):
    """Over the starship, under way."""

    width, aside = 560, True

    def __init__(self, shell: Shell, game: Frontier) -> None:
        items = [back(shell, "Play on"), Item("Main menu", lambda: shell.pop(1))]
        super().__init__(shell, "To the stars", items, goals().ending, theme().good)
        self._game, self._seconds = game, 0.0

    def update(self, dt: float) -> None:
        self._seconds += dt * (not self.shell.settings.reduced_motion)

    def draw_backdrop(self, surface: Surface, dt: float) -> None:
        draw_departure(surface, self.shell.scene, self._seconds)

    def fill(self, sheet: Sheet) -> None:
        game, deeds = self._game, self._game.state.deeds
        sheet.gap(10)
        sheet.figure("Launched", date_of(game.state.launched_at or 0))
        sheet.figure("Time", words.clock((game.state.launched_at or 0) * DT))
        sheet.figure("Habs", str(len(game.my_habs)))
        sheet.figure("Worlds surveyed", str(sum(map(game.is_surveyed, game.known_worlds()))))
        for label, deed in ("Contracts done", "contract"), ("Raiders beaten", "raider"), ("Ships lost", "wreck"):
            sheet.figure(label, str(deeds.get(deed, 0)))
        sheet.figure("Debris left in orbit", counted(sum(game.state.clouds.values()), "cloud"))
        add_note(sheet, f"Seed {game.state.setup.seed}, {game.state.setup.size} system, {game.state.setup.pace} game.")
