"""The plotting table as it is seen: the camera, the board and the panels together."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.content.theme import theme
from game.plotting.arranging import Handle
from game.plotting.extent import Circle, extent
from game.plotting.table import Table
from game.view.hud.chips import draw_chip, lay_out_chips
from game.view.hud.frame import MARGIN, Chip
from game.view.hud.notices import Notice
from game.view.hud.sheet import Sheet
from game.view.ink import Ink, Spot, Style
from game.view.scene import Scene
from game.view.table import panels, ships, worlds
from game.view.table.camera import TableCamera
from game.view.table.dial import DIAL_WIDTH, Dial
from game.view.table.goals import draw_goals
from game.view.table.sight import Forecast, Part, Sight

GLIDE = 0.4  # s that a move takes
IDLE = 110, 110, 110  # out of 255: what is left of the light of a chip that would do nothing
CHIP_ROWS = 100  # px along the bottom
BANNER_ROW = 40  # px along the top


class Shown(NamedTuple):
    """What a screen wants drawn."""

    table: Table
    chosen: int | None  # ship
    part: Part = Part.PLOTTING
    handle: Handle | None = None  # while the table is being arranged
    held: bool = False  # something is being dragged, so the camera must keep still
    brief: Callable[[Ink], Sheet] | None = None  # none behind a menu, where the board alone is drawn
    banner: Notice | None = None
    chips: Sequence[Chip] = ()
    minor_chips: Sequence[Chip] = ()
    idle: frozenset[str] = frozenset()  # actions that would do nothing now


class TableView:
    def __init__(self, scene: Scene, also_framed: Sequence[Circle] = ()) -> None:
        self.camera, self._scene, self._also_framed = TableCamera(), scene, also_framed
        self.sight: Sight | None = None  # the last one drawn, which is what the player clicks on
        self.dial: Dial | None = None
        self.chips: list[tuple[Chip, Rect]] = []
        self._sheets: list[Sheet] = []
        self._forecast: Forecast | None = None
        self._gliding: Forecast | None = None
        self._perches: worlds.Perches = {}
        self._seconds = self._glided = 0.0
        self.followed: complex | None = None  # where the picked piece or counter is
        self.middle = 0j  # of the part of the table in view

    @property
    def gliding(self) -> bool:
        return self._gliding is not None

    def glide(self, before: Table, chosen: int | None) -> None:
        """Shows the ships making the turn that has just been played."""
        self._gliding, self._glided = self.forecast(before, chosen), 0.0

    def settle(self) -> None:
        self._gliding = None

    def update(self, dt: float) -> None:
        self._glided += dt / GLIDE
        if self._glided >= 1:
            self.settle()

    def forecast(self, table: Table, chosen: int | None) -> Forecast:
        last = self._forecast
        if last and last.table is table and last.chosen == chosen:
            return last
        if last and (last.table.turns != table.turns or last.table.worlds != table.worlds):
            self._perches.clear()
        self._forecast = Forecast.of(table, chosen)
        return self._forecast

    def chip_at(self, spot: Spot) -> Chip | None:
        return next((chip for chip, rect in self.chips if rect.collidepoint(spot)), None)

    def covers(self, spot: Spot) -> bool:
        return any(sheet.rect.collidepoint(spot) for sheet in self._sheets)

    def draw(self, surface: Surface, shown: Shown, dt: float, calm: bool, aside: int = panels.WIDTH) -> None:
        """`calm` cuts in place of easing. `aside` is the px at the left that the board keeps clear of."""
        ink, forecast = Ink(surface), self.forecast(shown.table, shown.chosen)
        self._seconds += dt
        edge = ink.bounds.inflate(-2 * ink.px(MARGIN), -2 * ink.px(MARGIN))
        room = Rect(edge.left + ink.px(aside + 12), edge.top, edge.width - ink.px(aside + 12), edge.height)
        self._lay_out(ink, shown, forecast, edge, room)
        self._aim(ink, shown, room)
        view = self.camera.view(surface.size, 0.0 if shown.held else math.inf if calm else dt)
        taken = [*(sheet.rect for sheet in self._sheets), *(rect for _, rect in self.chips)]
        banner = shown.banner and _banner(ink, shown.banner, room)
        taken += [banner[1]] if banner else []
        self.sight = Sight(ink, view, self._scene, self._gliding or forecast, shown.part, taken=taken)
        self.middle = self.sight.place(room.center)
        self._draw_board(self.sight, edge)
        if shown.handle:
            ships.draw_handle(self.sight, shown.handle)
        self._draw_panels(ink, shown)
        if shown.banner and banner:
            ink.panel(banner[1], theme().danger if shown.banner.colour == theme().danger else None)
            ink.place(banner[0], banner[1].center, "center")

    def preview(self, surface: Surface, table: Table, dt: float, menu_width: int) -> None:
        self.draw(surface, Shown(table, 0 if table.ships else None), dt, True, menu_width + 60)

    def _draw_panels(self, ink: Ink, shown: Shown) -> None:
        for sheet in self._sheets:
            sheet.draw()
        for chip, rect in self.chips:
            draw_chip(ink, chip, rect, minor=chip in shown.minor_chips)
            if chip.action in shown.idle:
                ink.surface.fill(IDLE, rect, pygame.BLEND_RGB_MULT)

    def _lay_out(self, ink: Ink, shown: Shown, forecast: Forecast, edge: Rect, room: Rect) -> None:
        self._sheets, self.dial = [], None
        if shown.brief:
            self._sheets.append(shown.brief(ink).place(edge.topleft, "topleft"))
        if shown.brief and (plotted := forecast.plotted):
            turn = panels.turn_panel(ink, shown.table, *plotted, shown.part).place(edge.bottomleft, "bottomleft")
            if turn.rect.top < self._sheets[0].rect.bottom:
                turn.place((edge.right, edge.bottom - ink.px(CHIP_ROWS)), "bottomright")
            self._sheets.append(turn)
            if plotted[0].thrust and not shown.handle:
                self.dial = Dial(ink, plotted[0], edge.topright)
                self._sheets.append(self.dial.sheet)
        strip = room.inflate(-ink.px(240), 0).move(-ink.px(60), ink.px(8))
        self.chips = lay_out_chips(ink, shown.minor_chips, strip, 0)
        strip.height = min((rect.top - ink.px(8) for _, rect in self.chips), default=strip.bottom) - strip.top
        self.chips += lay_out_chips(ink, shown.chips, strip, len(shown.chips))

    def _aim(self, ink: Ink, shown: Shown, room: Rect) -> None:
        clear = Rect(room.left, room.top + ink.px(BANNER_ROW), room.width, room.height - ink.px(BANNER_ROW + CHIP_ROWS))
        narrow = Rect(clear.topleft, (clear.width - ink.px(DIAL_WIDTH), clear.height))
        low = Rect(clear.left, clear.top + ink.px(DIAL_WIDTH), clear.width, clear.height - ink.px(DIAL_WIDTH))
        handle = shown.handle or (None if shown.chosen is None else Handle("counter", shown.chosen))
        place = handle.place(shown.table) if handle else None
        if self.camera.framing:
            self.camera.frame([*extent(shown.table), *self._also_framed], (narrow, low), ink.bounds)
        elif place is not None and place != self.followed and not shown.held:
            self.camera.keep_in(place, narrow.inflate(-ink.px(80), -ink.px(80)), ink.bounds)
        self.followed = place

    def _draw_board(self, sight: Sight, edge: Rect) -> None:
        worlds.draw_worlds(sight)
        worlds.draw_ruler(sight, *edge.bottomright)
        ships.keep_labels_off(sight)
        ships.draw_trails(sight)
        draw_goals(sight)
        worlds.label_worlds(sight, self._perches)
        ships.draw_plots(sight)
        if sight.part == Part.PLOTTING:
            ships.draw_ghosts(sight)
        share = self._glided if self._gliding else 0.0
        ships.draw_ships(sight, share * share * (3 - 2 * share), self._seconds)
        sight.write_labels()


def _banner(ink: Ink, notice: Notice, room: Rect) -> tuple[Surface, Rect]:
    width = room.width - ink.px(DIAL_WIDTH + 12)
    text = ink.paragraph(notice.text, Style.BODY, notice.colour, width - ink.px(32))
    return text, text.get_rect().inflate(ink.px(32), ink.px(12)).move_to(midtop=(room.left + width // 2, room.top))
