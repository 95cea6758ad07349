"""The list of puzzles, beside a picture of the one that is lit."""

from functools import partial

from pygame import Rect, Surface

from game.content.document import read_document
from game.content.faults import ContentError, Fault
from game.content.mods import from_mods, mod_documents
from game.content.puzzles import Puzzle
from game.content.theme import theme
from game.plotting.puzzles import MAX_STARS, checked_puzzle, shipped_puzzle_files, stars
from game.plotting.table import Table
from game.ui.items import Item
from game.ui.menu import Menu, back
from game.ui.screen import Shell
from game.ui.table.boards import last_board
from game.ui.table.results import read_results
from game.ui.table.sandbox import Sandbox
from game.ui.table.solving import Solving
from game.view.hud.sheet import Sheet
from game.view.ink import Ink
from game.view.table import wording
from game.view.table.panels import draw_stars
from game.view.table.table_view import TableView

SANDBOX = "Place any worlds and ships, play turns, and save the board."


def open_table(shell: Shell) -> None:
    shell.push(Lobby(shell))


@from_mods
def all_puzzles() -> tuple[list[Puzzle], list[Fault]]:
    """The shipped ones and then those of mods, and the faults of any that are left out."""
    puzzles, faults = [], []
    for document in (*map(read_document, shipped_puzzle_files()), *(each for _, each in mod_documents("puzzle"))):
        try:
            puzzles.append(checked_puzzle(document))
        except ContentError as error:
            faults += error.faults
    return puzzles, faults


class Lobby(Menu):
    width, aside = 500, True

    def __init__(self, shell: Shell) -> None:
        (self._puzzles, faults), self._view = all_puzzles(), TableView(shell.scene)
        if faults:
            shell.troubles.append(f"A puzzle is left out; `wellward check` lists every fault. {faults[0]}")
        items = [Item(puzzle.name, partial(self._open, index)) for index, puzzle in enumerate(self._puzzles)]
        sandbox = Item("Sandbox", lambda: shell.push(Sandbox(shell)), about=SANDBOX)
        super().__init__(shell, "Plotting table", [sandbox, *items, back(shell)])
        self.uncover()
        self.chosen = next((row for row, earned in self._stars.items() if not earned), 0)

    def uncover(self) -> None:
        results = read_results(self.shell)
        self._tables = [Table.of_board(last_board(self.shell)), *map(Table.of_puzzle, self._puzzles)]
        shipped = len(shipped_puzzle_files())
        self._stars: dict[int, int] = {}  # by row
        for row, puzzle in enumerate(self._puzzles, 1):
            best = results.of(puzzle)
            self._stars[row] = stars(best, puzzle.par) if best else 0
            yours = f" Your best: {wording.score(best)}." if best else ""
            self.items[row].about = "From a mod. " * (row > shipped) + f"Par: {wording.score(puzzle.par)}.{yours}"

    def _open(self, index: int) -> None:
        following = self._puzzles[index + 1 : index + 2]
        onward = (following[0].name, partial(self._open, index + 1)) if following else None
        if self.shell.screens[-1] is not self:
            self.shell.pop(self.shell.screens.index(self) + 1)
        self.chosen = index + 1
        self.shell.push(Solving(self.shell, self._puzzles[index], onward))

    def fill(self, sheet: Sheet) -> None:
        earned = f"{sum(self._stars.values())} of {MAX_STARS * len(self._stars)} stars"
        sheet.figure("Gravity, a turn at a time", earned, theme().goal)

    def _draw_button(self, ink: Ink, index: int, row: Rect) -> None:
        super()._draw_button(ink, index, row)
        if index in self._stars:
            draw_stars(ink, self._stars[index], (row.right - ink.px(12), row.centery), 9)

    def draw_backdrop(self, surface: Surface, dt: float) -> None:
        table = self._tables[min(self.chosen, len(self._tables) - 1)]
        self._view.preview(surface, table, dt, self.width)
