"""A puzzle being solved."""

from collections.abc import Callable

from game.content.puzzles import Puzzle
from game.content.theme import theme
from game.plotting.hints import rejoined
from game.plotting.puzzles import MAX_STARS, beats, stars
from game.plotting.table import Table
from game.ui.items import Item
from game.ui.menu import back
from game.ui.screen import Shell
from game.ui.table.menus import leave
from game.ui.table.results import Result, keep_best, read_results
from game.ui.table.tabletop import Tabletop
from game.view.hud.frame import Chip
from game.view.hud.notices import Notice
from game.view.hud.sheet import Sheet
from game.view.ink import Ink
from game.view.table import wording
from game.view.table.panels import brief_panel
from game.view.table.table_view import Shown


class Solving(Tabletop):
    def __init__(self, shell: Shell, puzzle: Puzzle, onward: tuple[str, Callable[[], None]] | None = None) -> None:
        """`onward` names the next puzzle, and opens it."""
        start = Table.of_puzzle(puzzle)
        self._course = start.flown(puzzle.solution) if puzzle.solution and start.ships[0].thrust else []
        super().__init__(shell, start, [(table.ships[0].at, 0.0) for table in start.flown(puzzle.solution)])
        self.puzzle, self._onward, self._start = puzzle, onward, start
        self.best = read_results(shell).of(puzzle)
        self._advice: tuple[str, Table] | None = None  # shown until the table changes
        self._coasting: Table | None = None  # from which the next turn plays by itself
        self.actions["next"] = self._coast
        self._verdict = ""  # of a result that is yet to be shown
        if self._course:
            self.actions["hint"] = self.hint

    def play(self) -> None:
        if self.table.solved:
            self._show_result()
            return
        super().play()
        if self.table.solved:
            self._keep_result()

    def restart(self) -> None:
        """After a hint there is no line of turns to rewind, so the start is one more change to undo."""
        super().restart()
        self.change(self._start, self.history.do)

    def hint(self) -> None:
        """First in words. Asked again it plots a turn, which can be undone."""
        table, end = self.table, self._ending() or self.table
        if end.solved and stars(end.score, self.puzzle.par) == MAX_STARS:
            self._advice = "This course makes par as it is.", table
        elif not (table.hinted or (self._advice and self._advice[1] is table)):
            self._advice = wording.advice(self._course), table
        else:
            hinted = rejoined(table, self._course)
            self.change(hinted, self.history.do)
            self._advice = wording.plotted_hint(hinted, table.turns - hinted.turns), self.table
        self.refresh("comms")

    def _ending(self) -> Table | None:
        """Where the ghosts solve the puzzle, if they do."""
        ahead = self.view.forecast(self.table, self.chosen).ahead
        return ahead[-1] if ahead and ahead[-1].solved else None

    def _coast(self) -> None:
        if self._ending():
            self.play()
            self._coasting = self.table

    def navigate(self, way: str) -> None:
        self.act(way) if way == "next" else super().navigate(way)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._coasting is not self.table or self.part:
            self._coasting = None
        elif not self.view.gliding:
            self._coast()
        if self._verdict and not self.view.gliding:
            if self.table.solved:
                self.shell.speaker.play("medal")
                self._show_result()
            self._verdict = ""

    def _keep_result(self) -> None:
        score = self.table.score
        if self.best is None or beats(score, self.best, self.puzzle.par):
            self._verdict = "Your best yet." if self.best else "Saved as your best."
            self.best = score
            keep_best(self.shell, self.puzzle, score)
        else:
            self._verdict = f"Your best is {wording.score(self.best)}."

    def _show_result(self) -> None:
        shell = self.shell
        items = [self.shortcut("Try again", "restart"), back(shell, "Look at the table"), leave(self, "All puzzles")]
        if self._onward:
            items.insert(0, Item(f"Next: {self._onward[0]}", self._onward[1]))
        shell.push(Result(shell, items, self._verdict, self.table.score, self.puzzle.par))

    def menu_items(self) -> list[Item]:
        return [self.shortcut("Hint", "hint")] if self._course else []

    def brief(self, ink: Ink) -> Sheet:
        return brief_panel(ink, self.puzzle, self.table, self.best)

    def banner(self) -> Notice | None:
        if self._advice and self._advice[1] is self.table and not self.part:
            return Notice(self._advice[0], theme().goal)
        return super().banner()

    def shown(self) -> Shown:
        shown = super().shown()
        minor = [*[Chip("hint", "hint")] * bool(self._course), *shown.minor_chips]
        if self.table.solved:
            chips = [Chip("turn", "RESULT"), *shown.chips[2:]]
            return shown._replace(chips=chips, minor_chips=minor, idle=shown.idle - {"turn"})
        coast = [Chip("next", "coast to the end", lit=True)] * bool(self._course and self._ending())
        return shown._replace(minor_chips=[*coast, *minor])
