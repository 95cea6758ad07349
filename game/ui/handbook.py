"""The handbook: how gravity works here, a page at a time, with live diagrams."""

from pygame import Rect

from game.content.handbook import Page, handbook
from game.content.theme import theme
from game.ui.help import Help
from game.ui.items import Choice, Item
from game.ui.menu import Menu, back
from game.ui.pace import MAX_FRAME
from game.ui.screen import Shell
from game.view.diagram import Diagram
from game.view.hud.sheet import Sheet
from game.view.ink import Ink, Style

HEIGHT = 520  # px, of the diagram
TEXT_SHARE = 0.42  # of the width


class Handbook(Menu):
    width, paired_from = 1360, 1

    def __init__(self, shell: Shell) -> None:
        pages = handbook()
        turning = Choice("Page", pages, pages[0], self._open, lambda page: f"{pages.index(page) + 1} of {len(pages)}")
        super().__init__(shell, "", [turning, Item("Controls", lambda: shell.push(Help(shell)), "help"), back(shell)])
        self._open(pages[0])

    def _open(self, page: Page) -> None:
        self.title, self.diagram = page.scene.name, Diagram(page)

    def update(self, dt: float) -> None:
        self.diagram.run(min(dt, MAX_FRAME))

    def fill(self, sheet: Sheet) -> None:
        sheet.gap(6)
        sheet.add(sheet.ink.px(HEIGHT), lambda area: self._draw_page(sheet.ink, area))

    def _draw_page(self, ink: Ink, area: Rect) -> None:
        width, y = round(area.width * TEXT_SHARE), area.y
        for text in self.diagram.page.text:
            paragraph = ink.paragraph(text, Style.LEAD, theme().text, width - ink.px(24))
            y = ink.place(paragraph, (area.x, y)).bottom + ink.px(16)
        self.diagram.draw(ink, Rect(area.x + width, area.y, area.width - width, area.height), self.shell.scene)
