"""The title screen, over a live orbit."""

from functools import partial

from pygame import Surface

from game.content.library import load_scenario, load_shipped, shipped_scenarios
from game.content.shipped import ASSETS
from game.content.theme import theme
from game.play.flight import Flight
from game.ui.flying import play
from game.ui.free_flight import FreeFlightMenu
from game.ui.help import Help
from game.ui.menu import Item, Menu
from game.ui.pace import Pace
from game.ui.replaying import open_replays
from game.ui.screen import Shell
from game.ui.settings_menu import SettingsMenu
from game.ui.skirmish_menu import SkirmishMenu
from game.view.hud.sheet import Sheet
from game.view.ink import Ink, Style
from game.view.viewport import Viewport

MISSIONS = "inspection", "proving-ground"
HALF_HEIGHT = 2300.0  # m of the backdrop shown
SHIFT = 0.17  # of the width that its world sits right of the middle, clear of the menu


class Title(Menu):
    width = 440

    def __init__(self, shell: Shell) -> None:
        items = [
            *(
                Item(m.name, partial(play, shell, shipped_scenarios()[key]), about=m.about or "")
                for key in MISSIONS
                for m in [load_shipped(key)]
            ),
            Item(
                "Free Flight", lambda: shell.push(FreeFlightMenu(shell)), about=load_shipped("free-flight").about or ""
            ),
            Item(
                "Skirmish", lambda: shell.push(SkirmishMenu(shell)), about="Pick ships, sides and an arena, and fight."
            ),
            Item("Replays", partial(open_replays, shell)),
            Item("Settings", lambda: shell.push(SettingsMenu(shell))),
            Item("Controls", lambda: shell.push(Help(shell))),
            Item("Quit", lambda: shell.pop(0)),
        ]
        super().__init__(shell, "", items)
        self._flight, self._pace = Flight(load_scenario(str(ASSETS / "backdrop.yaml"))), Pace()

    def headroom(self, ink: Ink) -> int:
        return ink.px(190)

    def draw_backdrop(self, surface: Surface, dt: float) -> None:
        self._pace.run(dt, self._flight.step)
        scale = surface.height / 2 / HALF_HEIGHT
        view = Viewport(-SHIFT * surface.width / scale, 0.0, scale, *surface.size)
        self.shell.scene.draw(surface, view, self._flight, self._pace.blend, dt)

    def position(self, sheet: Sheet) -> Sheet:
        ink = sheet.ink
        sheet.place((ink.bounds.width * 0.07, ink.bounds.centery + ink.px(80)), "midleft")
        line = "Every world pulls. Learn to fall well."
        motto = ink.text(line, (sheet.rect.x, sheet.rect.y - ink.px(24)), Style.LEAD, theme().dim, "bottomleft")
        ink.text("WELLWARD", (motto.x - ink.px(4), motto.y + ink.px(8)), Style.TITLE, theme().text, "bottomleft")
        return sheet
