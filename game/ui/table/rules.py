"""The table's rules and controls on one page."""

from game.content.boards import TableWorld, authored_worlds
from game.content.theme import theme
from game.plotting.zones import World
from game.ui.menu import Menu, back
from game.ui.screen import Shell
from game.view.hud.sheet import Sheet
from game.view.ink import Style
from game.view.table.panels import add_zones

TURN = (
    "1. Manoeuvre. The counter marks where the ship's vector ends. Move it as far as the ship's thrust allows.",
    "2. Zone. Find the zone that the ship starts in. The strongest applies, and the nearer surface breaks a tie.",
    "3. Gravity. Move the counter by that zone's pull, the way that the world's centre lies from the ship.",
    "4. Move. The ship goes to the counter, and that move is its next vector. A line that touches a world is a crash.",
)
CONTROLS = (
    "Move the counter with {arrows}, drag it, or click the dial. The ghosts show the next turns if you then coast.",
    "{turn} plays the turn, {step} steps through it, {undo} undoes and {redo} redoes.",
)
ZOOM = {
    "keys": "{zoom_in} and {zoom_out} or the wheel zoom, and {frame} shows it all. Drag the table to pan.",
    "pad": "Zoom is in the menu. The right stick is a pointer, and pressing it clicks.",
}
STARS = (
    "Solving a puzzle wins a star, par in turns another, and par in thrust used a third.",
    "{hint} gives a hint in words. Asked again it plots the turn, and that course wins only the first star.",
)


class Rules(Menu):
    width = 1040

    def __init__(self, shell: Shell) -> None:
        super().__init__(
            shell, "The plotting table", [back(shell)], 'One inch (1") is 1,000 km. A turn has four parts.'
        )

    def fill(self, sheet: Sheet) -> None:
        for line in TURN:
            sheet.gap(6)
            sheet.paragraph(line, Style.BODY, theme().text)
        sheet.gap(16)
        sheet.caption("Each zone's pull, in thrust, by height above the surface", theme().dust)
        worlds = [World.of(TableWorld(kind=kind)) for kind in authored_worlds()]
        add_zones(sheet, worlds)
        sheet.paragraph("A ship exactly on a limit is in the inner zone.", Style.BODY, theme().dim)
        sheet.gap(16)
        sheet.caption("Controls", theme().own)
        for line in (*CONTROLS, ZOOM[self.shell.devices.last]):
            sheet.paragraph(line, Style.BODY, theme().text)
        sheet.gap(16)
        sheet.caption("Stars", theme().goal)
        sheet.paragraph(" ".join(STARS), Style.BODY, theme().text)
        sheet.gap(8)
