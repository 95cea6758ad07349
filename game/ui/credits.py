"""The credits."""

from importlib.metadata import version

from game.content.theme import theme
from game.ui.menu import Menu, back
from game.ui.screen import Shell
from game.view.hud.sheet import Sheet
from game.view.ink import Style

CREDITS = {
    "Rules": "Gravity and sectors follow Nova Protocol. The plotting table follows a set of house rules for Full "
    "Thrust. Worlds, yields and debris follow Terra Invicta.",
    "Code, story, art and sound": "This project's own. Every picture and sound is made as you play, from recipes.",
    "Built on": "Python, pygame-ce, pymunk, numpy, numba, shapely, pydantic and PyYAML.",
    "Fonts": "Noto Sans and Fira Code, under the SIL Open Font License, as shipped with pygame_gui.",
}


class Credits(Menu):
    width = 720

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, f"Wellward {version('wellward')}", [back(shell)])

    def fill(self, sheet: Sheet) -> None:
        for heading, text in CREDITS.items():
            sheet.gap(12)
            sheet.caption(heading, theme().own)
            sheet.paragraph(text, Style.BODY, theme().text)
        sheet.gap(10)
