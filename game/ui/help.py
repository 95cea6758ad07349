"""The list of controls, as the player has them, on the device last used."""

from functools import partial

from pygame import Rect

from game.content.keys import Group, controls, key_label
from game.content.theme import theme
from game.ui.items import Item
from game.ui.menu import Menu, back
from game.ui.rebinding import RebindingMenu
from game.ui.screen import Shell
from game.view.hud.sheet import Sheet
from game.view.ink import Ink, Style

COLUMNS = ("Fly", "Anywhere"), ("Flight computer", "Replays"), ("Fight", "Look"), ("Game", "Plotting table")
LINE = 27  # px
POINTING = {
    "keys": "Mouse: click to select, and the wheel zooms. Hold the right button to point the ship, and add the left "
    "to burn; the middle fires.",
    "pad": "The left stick points the ship. The right stick moves a cursor, and pressing it clicks. An action marked "
    "with … is on the list that {commands} opens.",
}


class Help(Menu):
    width, paired_from = 1400, 0

    def __init__(self, shell: Shell) -> None:
        change = Item("Change them", lambda: shell.push(RebindingMenu(shell, shell.devices.last)))
        super().__init__(shell, "Controls", [back(shell), change])

    def fill(self, sheet: Sheet) -> None:
        sheet.paragraph(POINTING[self.shell.devices.last], Style.BODY, theme().dim)
        sheet.gap(10)
        groups = {group.name: group for group in controls().groups}
        lines = max(sum(len(groups[name].actions) + 1.5 for name in column) for column in COLUMNS)
        sheet.add(round(sheet.ink.px(LINE) * (lines - 0.5)), partial(_draw_columns, sheet.ink, groups))


def _draw_columns(ink: Ink, groups: dict[str, Group], area: Rect) -> None:
    width, line = area.width // len(COLUMNS), ink.px(LINE)
    for place, column in enumerate(COLUMNS):
        x, y = area.x + place * width, area.y + line // 2
        for group in (groups[name] for name in column):
            ink.text(group.name.upper(), (x, y), Style.CAPTION, theme().own, "midleft")
            caps = {action: ink.key_cap(key_label(action)) for action in group.actions}
            indent = max(cap.width for cap in caps.values()) + ink.px(8)
            for action, control in group.actions.items():
                y += line
                ink.place(caps[action], (x, y), "midleft")
                ink.text(control.does, (x + indent, y), Style.BODY, theme().text, "midleft", width - indent - 4)
            y += line * 3 // 2
