"""The title screen, over a live orbit."""

from functools import partial

from pygame import Surface

from game.content.campaigns import chapter_titles
from game.content.library import load_scenario, load_shipped
from game.content.shipped import ASSETS
from game.content.theme import theme
from game.play.flight import Flight
from game.play.recording import content_version, game_version
from game.ui.campaign.new_game import open_campaigns
from game.ui.credits import Credits
from game.ui.free_flight import FreeFlightMenu
from game.ui.frontier.new_game import ABOUT as FRONTIER
from game.ui.frontier.new_game import open_frontier
from game.ui.handbook import Handbook
from game.ui.items import Item
from game.ui.menu import Menu
from game.ui.mods_menu import ModsMenu, checked_mods, missions, open_missions
from game.ui.pace import Pace
from game.ui.replays_menu import ReplaysMenu
from game.ui.save_menus import LoadMenu, latest, load, when
from game.ui.screen import Shell
from game.ui.settings_menu import SettingsMenu
from game.ui.skirmish_menu import SkirmishMenu, arenas
from game.ui.table.lobby import all_puzzles, open_table
from game.view.hud.sheet import Sheet
from game.view.ink import Ink, Style, literal
from game.view.viewport import Viewport

HALF_HEIGHT = 2300.0  # m of the backdrop shown
SHIFT = 0.17  # of the width that its world sits right of the middle, clear of the menu
HEADROOM = 190  # px, for the name


def _modes(shell: Shell) -> list[Item]:
    return [
        Item("New game", partial(open_campaigns, shell), about="The story, in eight chapters that teach the game."),
        Item("Frontier", partial(open_frontier, shell), about=FRONTIER),
        Item("Plotting table", partial(open_table, shell), about="Gravity a turn at a time: puzzles and a sandbox."),
    ]


def _others(shell: Shell) -> list[Item]:
    return [
        Item("Free Flight", lambda: shell.push(FreeFlightMenu(shell)), about=load_shipped("free-flight").about or ""),
        Item("Skirmish", lambda: shell.push(SkirmishMenu(shell)), about="Pick ships, sides and an arena, and fight."),
        Item("Missions", partial(open_missions, shell), about="Single flights, with those that mods add."),
        Item("Mods", lambda: shell.push(ModsMenu(shell)), about="What you have added, and any faults in it."),
        Item("Load", lambda: shell.push(LoadMenu(shell)), about="Your saves and autosaves."),
        Item("Replays", lambda: shell.push(ReplaysMenu(shell)), about="Watch an earlier flight."),
        Item("Handbook", lambda: shell.push(Handbook(shell)), about="How gravity works here, and the controls."),
        Item("Settings", lambda: shell.push(SettingsMenu(shell)), about="Display, sound, keys and gamepad."),
        Item("Credits", lambda: shell.push(Credits(shell))),
        Item("Quit", lambda: shell.pop(0)),
    ]


class Title(Menu):
    width = 460

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "", [])
        self._flight, self._pace = Flight(load_scenario(str(ASSETS / "backdrop.yaml"))), Pace()
        self._modes, self._others = _modes(shell), _others(shell)
        for read in (checked_mods, missions, chapter_titles, all_puzzles, arenas, game_version, content_version):
            read()  # now, so that no menu keeps the player waiting
        self.uncover()

    def uncover(self) -> None:
        first, last = [], self.items[0].about if self.items else None
        if file := latest(self.shell):
            about = f"{file.head.summary}. {when(file).replace(' ', ', ')}" if file.head else ""
            first = [Item("Continue", partial(load, self.shell, file), about=literal(about))]
        self.items, self.paired_from = [*first, *self._modes, *self._others], len(first) + len(self._modes)
        self.chosen = self.chosen if last == self.items[0].about else 0

    @property
    def room(self) -> tuple[float, float]:
        return 1.3 * self.width, super().room[1] + HEADROOM

    def headroom(self, ink: Ink) -> int:
        return ink.px(HEADROOM)

    def draw_backdrop(self, surface: Surface, dt: float) -> None:
        self._pace.paused = self.shell.settings.reduced_motion
        self._pace.run(dt, self._flight.step)
        scale = surface.height / 2 / HALF_HEIGHT
        view = Viewport(-SHIFT * surface.width / scale, 0.0, scale, *surface.size)
        self.shell.scene.draw(surface, view, self._flight, self._pace.blend, dt)

    def position(self, sheet: Sheet) -> Sheet:
        ink = sheet.ink
        sheet.place((ink.bounds.width * 0.07, ink.bounds.centery + ink.px(76)), "midleft")
        line = "Every world pulls. Learn to fall well."
        motto = ink.text(line, (sheet.rect.x, sheet.rect.y - ink.px(24)), Style.LEAD, theme().dim, "bottomleft")
        ink.text("WELLWARD", (motto.x - ink.px(4), motto.y + ink.px(8)), Style.TITLE, theme().text, "bottomleft")
        return sheet
