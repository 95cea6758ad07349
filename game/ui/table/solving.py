"""A puzzle being solved, its result, and the best results that are kept."""

from collections.abc import Callable

from pydantic import BaseModel

from game.content.puzzles import Puzzle, Score
from game.content.theme import theme
from game.plotting.puzzles import MAX_STARS, beats, fingerprint, stars
from game.plotting.table import Table
from game.ui.menu import Item, back
from game.ui.screen import Shell
from game.ui.table.menus import Aside, leave
from game.ui.table.tabletop import Tabletop
from game.view.hud.frame import Chip
from game.view.hud.notices import Notice
from game.view.hud.sheet import Sheet
from game.view.ink import Ink
from game.view.table import wording
from game.view.table.panels import brief_panel, draw_stars
from game.view.table.table_view import Shown

RESULTS = "table/results.json"


class Results(BaseModel):
    best: dict[str, Score] = {}  # by a puzzle's fingerprint


class Solving(Tabletop):
    def __init__(self, shell: Shell, puzzle: Puzzle, onward: tuple[str, Callable[[], None]] | None = None) -> None:
        """`onward` names the next puzzle, and opens it."""
        start = Table.of_puzzle(puzzle)
        self._course = start.flown(puzzle.solution) if puzzle.solution and start.ships[0].thrust else []
        super().__init__(shell, start, [(table.ships[0].at, 0.0) for table in start.flown(puzzle.solution)])
        self.puzzle, self._onward, self._start = puzzle, onward, start
        self.best = shell.read(RESULTS, Results).best.get(fingerprint(puzzle))
        self._hinted: Table | None = None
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
        super().restart()
        self.history.now = self._start  # even from beyond the depth of undo

    def hint(self) -> None:
        self.history.follow(self._course)
        self._hinted = self.table
        self.refresh("comms")

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._verdict and not self.view.gliding:
            if self.table.solved:
                self.shell.speaker.play("medal")
                self._show_result()
            self._verdict = ""

    def _keep_result(self) -> None:
        score, results = self.table.score, self.shell.read(RESULTS, Results)
        if self.best is None or beats(score, self.best, self.puzzle.par):
            self._verdict = "Your best yet." if self.best else "Saved as your best."
            self.best = results.best[fingerprint(self.puzzle)] = score
            self.shell.write(RESULTS, results)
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
        if self.table is self._hinted and not self.part:
            burn = self.table.ships[0].burn
            plan = f"burns {wording.vector(burn)}" if burn else "coasts"
            return Notice(f"On turn {self.table.turns + 1} a par course {plan}. {{turn}} plays it.", theme().goal)
        return super().banner()

    def shown(self) -> Shown:
        shown = super().shown()
        minor = [*[Chip("hint", "hint")] * bool(self._course), *shown.minor_chips]
        chips = [Chip("turn", "RESULT"), *shown.chips[2:]] if self.table.solved else shown.chips
        return shown._replace(chips=chips, minor_chips=minor)


class Result(Aside):
    def __init__(self, shell: Shell, items: list[Item], text: str, score: Score, par: Score) -> None:
        earned = stars(score, par)
        title = "Solved" if earned < MAX_STARS else "Under par" if beats(score, _loosest(par), par) else "Par"
        super().__init__(shell, title, items, text, theme().good)
        self._score, self._par, self._earned = score, par, earned

    def fill(self, sheet: Sheet) -> None:
        ink = sheet.ink
        sheet.add(ink.px(64), lambda row: draw_stars(ink, self._earned, (row.left + ink.px(150), row.centery), 22))
        for label, made, par in (
            ("Turns", self._score.turns, self._par.turns),
            ("Thrust", self._score.thrust, self._par.thrust),
        ):
            over = f", {wording.figure(made - par)} over" * (made > par)
            text = f"{wording.figure(made)} · par {wording.figure(par)}{over}"
            sheet.figure(label, text, theme().goal if over else theme().good)
        sheet.gap(6)


def _loosest(par: Score) -> Score:
    """Par thrust is rounded up to a half, so only a result half an inch better is surely under it."""
    return Score(turns=par.turns, thrust=max(0.0, par.thrust - 0.4))
