"""The menu that opens beside the table."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ui.items import Item
from game.ui.menu import Menu, back
from game.ui.screen import Screen, Shell
from game.ui.settings_menu import SettingsMenu

SHORTCUTS = {"restart": "Restart", "step": "Step", "undo": "Undo", "redo": "Redo"}


class Aside(Menu):
    """A menu beside the board."""

    width, aside = 460, True


def shortcut(shell: Shell, act: Callable[[str], None], label: str, action: str) -> Item:
    """An item that closes its menu and does what a key does."""

    def choose() -> None:
        shell.pop()
        act(action)

    return Item(label, choose, action)


def leave(table: Screen, label: str) -> Item:
    return Item(label, lambda: table.shell.pop(table.shell.screens.index(table)))


def table_menu(table: Screen, act: Callable[[str], None], first: Sequence[Item]) -> Menu:
    shell = table.shell
    items = [
        back(shell, "Resume"),
        *first,
        *(shortcut(shell, act, label, action) for action, label in SHORTCUTS.items()),
        Item("Zoom in", partial(act, "zoom_in")),
        Item("Zoom out", partial(act, "zoom_out")),
        shortcut(shell, act, "Show all", "frame"),
        Item("Rules", partial(act, "help"), "help"),
        Item("Settings", lambda: shell.push(SettingsMenu(shell))),
        leave(table, "Leave the table"),
    ]
    menu = Aside(shell, "Plotting table", items)
    menu.paired_from = 1 + len(first)
    return menu
