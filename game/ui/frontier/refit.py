"""The refit bay: the ship's sections on a grid, with how it would handle and what the yard would say."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import Event, Rect

from game.content.designs import section_kinds
from game.content.frontier.economy import economy
from game.content.theme import theme
from game.play.frontier.refit import COLUMNS, ROWS, design_of, flaw_in, refit, section_limit, sections_on_sale
from game.sim.hull import hull_of
from game.ui.frontier.board import WAYS, Control, is_click
from game.ui.frontier.draft import Cell, Draft
from game.ui.frontier.listing import Listing
from game.ui.frontier.page import GAP, Clerk, Link, Options, Page
from game.view.frontier import blueprint
from game.view.frontier.goods import price_tag
from game.view.hud.sheet import Sheet
from game.view.icons import icon
from game.view.ink import Ink, Style

PALETTE, FIGURES = 350, 380  # px
BUTTONS, ADVICE = 44, 84  # px, under the grid and over it


class Tool(NamedTuple):
    letter: str | None  # with none, it takes sections off
    locked: str | None = None


class Refit(Page):
    title = "Refit"

    def __init__(self, desk: Clerk) -> None:
        super().__init__(desk)
        self.palette = Listing[Tool]("palette", self._pick_up)
        self.options = Options("yard", desk)
        self.draft = Draft(design_of(self.game.state.grid))
        self.cell: Cell = COLUMNS // 2, ROWS // 2
        self.bay = Rect()

    def refresh(self) -> None:
        if (fitted := design_of(self.game.state.grid)).grid != self.draft.fitted.grid:
            self.draft = Draft(fitted)
        tools = [Tool(*each) for each in sections_on_sale(self.game).items()]
        self.palette.show([*(tool for tool in tools if not tool.locked), Tool(None), *(t for t in tools if t.locked)])
        self._review()

    def back(self) -> bool:
        stepping = self.board.focus == "bay" and self.board.cursor is None
        self.board.focus = self.palette.name
        return stepping

    def _review(self) -> None:
        self._design, self.flaw = self.draft.in_bay, flaw_in(self.game, self.draft.grid)
        self.performance, self._was = map(blueprint.performance_of, (self._design, self.draft.fitted))
        self._lack = None if self.flaw else self._what_it_lacks()
        self.options.show([refit(self.game, self.draft.grid)])

    def _what_it_lacks(self) -> str | None:
        if economy().surveying.lab_section not in self.draft.cells.values():
            return "It would fly, but with no science lab it cannot survey."
        return None if hull_of(self._design).is_armed else "It would fly, but with no gun it cannot fight."

    def _pick_up(self, _: Tool) -> None:
        self.board.focus = "bay"

    def _put(self, erasing: bool = False, toggling: bool = False) -> None:
        tool = self.palette.selected or Tool(None)
        if erasing or (toggling and self.draft.cells.get(self.cell) == tool.letter):
            self.draft.put(self.cell, None)
        elif tool.letter and tool.locked:
            self.desk.take(Link(section_kinds()[tool.letter].name, "", lambda: None, tool.locked))
        else:
            self.draft.put(self.cell, tool.letter)
        self._review()

    def _steer(self, way: str) -> bool:
        column, row = self.cell[0] + WAYS[way][0], self.cell[1] + WAYS[way][1]
        if inside := 0 <= column < COLUMNS and 0 <= row < ROWS:
            self.cell = column, row
        return inside

    def _point(self, event: Event, spot: tuple[int, int]) -> None:
        size, before = self.bay.width // COLUMNS, self.cell
        self.cell = int(spot[0] - self.bay.x) // size, int(spot[1] - self.bay.y) // size
        left, _, right = getattr(event, "buttons", (0, 0, 0))[:3] if self.cell != before else (0, 0, 0)
        if right or is_click(event, pygame.BUTTON_RIGHT):
            self._put(erasing=True)
        elif left or is_click(event):
            self._put(toggling=not left)

    def _undo(self) -> None:
        self.draft.undo()
        self._review()

    def _start_again(self) -> None:
        self.draft.start_from(self.draft.fitted)
        self._review()

    def _mirror(self) -> None:
        self.draft.mirrored = not self.draft.mirrored

    def draw(self, ink: Ink, area: Rect) -> None:
        shelf = Rect(area.x, area.y, ink.px(PALETTE), area.height)
        ink.panel(shelf)
        rows = shelf.inflate(-ink.px(16), -ink.px(16))
        self.palette.draw(ink, self.board, rows, lambda _: ink.px(44), partial(self._draw_tool, ink))
        middle = Rect(shelf.right + ink.px(GAP), area.y, area.width - ink.px(PALETTE + FIGURES + 2 * GAP), area.height)
        ink.panel(middle)
        self._draw_bay(ink, middle.inflate(-ink.px(28), -ink.px(24)))
        sheet, count, limit = Sheet(ink, FIGURES), len(self.draft.cells), section_limit(self.game)
        sheet.caption("Handling", theme().own)
        blueprint.add_performance(sheet, self.performance, self._was)
        sheet.figure("Sections", f"{count} of {limit}" if self.game.port else str(count))
        sheet.place(area.topright, "topright").draw()
        top = sheet.rect.bottom + ink.px(GAP)
        self.options.draw_in(ink, Rect(sheet.rect.x, top, sheet.rect.width, area.bottom - top))

    def _draw_tool(self, ink: Ink, tool: Tool, rect: Rect) -> None:
        colours, at = theme(), (rect.x + ink.px(42), rect.centery)
        if tool.letter is None:
            ink.text("Remove a section", at, Style.BODY, colours.text, "midleft")
            return
        blueprint.draw_section(ink, self.draft.fitted, tool.letter, (rect.x + ink.px(16), rect.centery))
        ink.text(
            section_kinds()[tool.letter].name, at, Style.BODY, colours.dim if tool.locked else colours.text, "midleft"
        )
        if tool.locked:
            tag = icon(ink, "locked", colours.faint)
        elif spares := self.game.state.spares.get(tool.letter):
            tag = ink.render(f"{spares} spare", Style.NOTE, colours.good)
        else:
            tag = price_tag(ink, self.game, economy().yard.sections[tool.letter].cost)
        ink.place(tag, rect.midright, "midright")

    def _draw_bay(self, ink: Ink, area: Rect) -> None:
        colours, room = theme(), area.height - ink.px(BUTTONS + 2 * ADVICE)
        size = min(area.width // COLUMNS, room // ROWS)
        self.bay = Rect(0, 0, size * COLUMNS, size * ROWS).move_to(
            center=(area.centerx, area.y + ink.px(ADVICE) + room // 2)
        )
        blueprint.draw_blueprint(ink, self._design, self.bay, self.performance.skew)
        bay = Control(self.bay, partial(self._put, toggling=True), self._steer, self._point, takes_right_click=True)
        if self.board.add("bay", bay):
            for column, row in self.draft.reach_of(self.cell):
                box = self.bay.x + column * size, self.bay.y + row * size, size + 1, size + 1
                pygame.draw.rect(ink.surface, colours.own, box, 3 if (column, row) == self.cell else 1)
        ink.place(ink.paragraph(self._advice(), Style.BODY, colours.dim, area.width), area.topleft)
        verdict = self.flaw or self._lack or "It holds together, and can escape any well."
        colour = colours.danger if self.flaw else colours.goal if self._lack else colours.good
        shown = ink.paragraph(verdict, Style.BODY, colour, area.width)
        ink.place(shown, (area.centerx, area.bottom - ink.px(BUTTONS + ADVICE / 2)), "center")
        buttons = {"Undo": self._undo, "Start again": self._start_again, "Mirror": self._mirror}
        for number, (label, press) in enumerate(buttons.items()):
            width = (area.width + ink.px(8)) // len(buttons)
            rect = Rect(area.x + number * width, area.bottom - ink.px(BUTTONS), width - ink.px(8), ink.px(BUTTONS))
            state = f": {'on' if self.draft.mirrored else 'off'}" * (label == "Mirror")
            self.board.button(ink, rect, label, press, state=state)

    def _advice(self) -> str:
        tool, under = self.palette.selected or Tool(None), self.draft.cells.get(self.cell)
        here = (
            f" Under the cursor: {section_kinds()[under].name.lower()}." if under and self.board.focus == "bay" else ""
        )
        if tool.letter is None:
            return f"Click or {{confirm}} removes a section, which is kept as a spare.{here}"
        how = tool.locked or "Click or {confirm} puts it on, and again removes it."
        facts = f"{blueprint.facts_of(section_kinds()[tool.letter])} {economy().yard.sections[tool.letter].about}"
        return f"{facts} {how}{here}"
