"""The list of controls."""

from functools import partial

from pygame import Rect

from game.content.theme import theme
from game.ui.menu import Menu, back
from game.ui.screen import Shell
from game.view.hud.sheet import Sheet
from game.view.ink import Ink, Style

COLUMNS = {
    "Fly": (
        "{burn} Burn the drive",
        "{left} {right} Turn",
        "{retro} Face back along your path",
        "{port} {starboard} Slide on RCS (small jets)",
        "{fine} + {burn} {retro} Nudge on RCS",
        "Right mouse button: point",
        "Both buttons: point and burn",
    ),
    "Flight computer": (
        "{orbit} ORBIT the well you are in",
        "{lower} {raise} Move the ring, {reverse} reverse",
        "{stop} STOP and hold still",
        "{goto} GOTO the target",
        "{match} MATCH a moving target",
        "{node} Plan a burn, {fly_node} fly it",
        "{cancel} or any flight key: take over",
    ),
    "Fight": (
        "{attack} ATTACK the target",
        "{guns} Turrets: auto or by hand",
        "{fire} Fire at the cursor",
        "{section} Lock a section",
        "{torpedo} Torpedo, {railgun} railgun",
        "{beam} Mining beam",
        "{probe} Launch a probe",
    ),
    "Look": (
        "{target} or click: pick a target",
        "{inspect} Inspect a world",
        "{zoom_in} {zoom_out} or wheel: zoom, {frame} reset",
        "{map} Map",
        "{slower} {faster} Time warp",
        "{pause} Pause, {menu} menu",
        "{fullscreen} Full screen",
    ),
}


class Help(Menu):
    width = 1400

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "Controls", [back(shell)])

    def fill(self, sheet: Sheet) -> None:
        sheet.paragraph(
            "The arrow keys fly too. On a ship's plan D is a drive, R is RCS, W a weapon and C the controller.",
            Style.BODY,
            theme().dim,
        )
        sheet.gap(10)
        sheet.add(sheet.ink.px(34) * (1 + max(map(len, COLUMNS.values()))), partial(_draw_columns, sheet.ink))


def _draw_columns(ink: Ink, area: Rect) -> None:
    width = area.width // len(COLUMNS)
    for column, (title, lines) in enumerate(COLUMNS.items()):
        x = area.x + column * width
        ink.text(title.upper(), (x, area.y), Style.CAPTION, theme().own)
        for row, line in enumerate(lines, 1):
            ink.place(ink.paragraph(line, Style.BODY, theme().text, width), (x, area.y + row * ink.px(34)))
