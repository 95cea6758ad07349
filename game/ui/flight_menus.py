"""The menus that open over a flight: pause, and the result."""

from collections.abc import Callable

from game.content.library import load_shipped
from game.content.theme import theme
from game.play.flight import Flight
from game.play.script import Outcome
from game.sim.units import DT
from game.ui.handbook import Handbook
from game.ui.help import Help
from game.ui.items import Item
from game.ui.menu import Menu, back
from game.ui.save_menus import LoadMenu
from game.ui.screen import Shell
from game.ui.settings_menu import SettingsMenu
from game.view import words
from game.view.hud.sheet import Sheet


def _load(shell: Shell) -> Item:
    return Item("Load", lambda: shell.push(LoadMenu(shell)))


def _leave(shell: Shell) -> Item:
    return Item("Main menu", lambda: shell.pop(1))


class PauseMenu(Menu):
    width, aside = 420, True

    def __init__(self, shell: Shell, own: list[Item]) -> None:
        items = [
            back(shell, "Resume"),
            *own,
            _load(shell),
            Item("Settings", lambda: shell.push(SettingsMenu(shell))),
            Item("Handbook", lambda: shell.push(Handbook(shell))),
            Item("Controls", lambda: shell.push(Help(shell)), "help"),
            _leave(shell),
            Item("Quit", lambda: shell.pop(0)),
        ]
        super().__init__(shell, "Paused", items)


class ResultMenu(Menu):
    width, aside = 460, True

    def __init__(
        self,
        shell: Shell,
        flight: Flight,
        outcome: Outcome,
        retry: Callable[[], None],
        onward: Callable[[], None],
        own: list[Item],
    ) -> None:
        if outcome.won:
            title, items = "Mission complete", [back(shell, "Keep flying"), Item("Fly it again", retry, "retry")]
            if flight.scenario.next:
                items.insert(0, Item(f"Next: {load_shipped(flight.scenario.next).name}", onward))
        elif flight.fault:
            title, items = "Sector fault", [_load(shell)]
        else:
            title = "Mission failed" if flight.player and not flight.player.is_hulk else "Wrecked"
            items = [Item("Retry", retry, "retry"), _load(shell)]
        colour = theme().good if outcome.won else theme().danger
        super().__init__(shell, title, [*items, *own, _leave(shell)], outcome.reason, colour)
        self._figures = {
            "Time": words.clock(outcome.tick * DT),
            "Δv used": f"{flight.delta_v:,.0f} m/s",
            "Hull": f"{flight.player.integrity:.0%}" if flight.player else "lost",
        } | ({"Ships that you put out": str(flight.kills)} if flight.kills else {})

    def fill(self, sheet: Sheet) -> None:
        sheet.gap(8)
        for label, value in self._figures.items():
            sheet.figure(label, value)
