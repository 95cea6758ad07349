"""What is wrong with content, shown in the window."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from game.content.faults import Fault
from game.content.plurals import counted
from game.content.theme import theme
from game.ui.items import Item
from game.ui.menu import Menu, back
from game.ui.screen import Shell
from game.view.hud.sheet import Sheet
from game.view.ink import Style, literal

MAX_LISTED = 200
MAX_MESSAGE = 500  # letters


class FaultList(Menu):
    width = 1100

    def __init__(self, shell: Shell, name: str, faults: Sequence[Fault], again: Callable[[], None]) -> None:
        self._again, self._faults = again, [replace(fault, file=Path(fault.file).name) for fault in faults[:MAX_LISTED]]
        items = [Item(str(replace(fault, message="")), lambda: None) for fault in self._faults]
        title = f"{name}: {counted(len(faults), 'fault')}"
        super().__init__(shell, title, [*items, Item("Read it again", self._retry, "reload"), back(shell)])
        self.colour = theme().goal

    def fill(self, sheet: Sheet) -> None:
        message = self._faults[min(self.chosen, len(self._faults) - 1)].message[:MAX_MESSAGE]
        text = sheet.ink.paragraph(literal(message), Style.LEAD, theme().text, sheet.inner)
        sheet.add(max(text.height, sheet.ink.px(110)), lambda row: sheet.ink.place(text, row.midleft, "midleft"))

    def _retry(self) -> None:
        self.shell.pop()
        self._again()
