"""A solved puzzle's result, and the best results that are kept."""

from pydantic import BaseModel

from game.content.puzzles import Puzzle, Score
from game.content.theme import theme
from game.plotting.puzzles import MAX_STARS, fingerprint, stars
from game.plotting.table import Attempt
from game.ui.items import Item
from game.ui.screen import Shell
from game.ui.table.menus import Aside
from game.view.hud.sheet import Sheet
from game.view.table import wording
from game.view.table.panels import draw_stars

RESULTS = "table/results.json"
PAR_ROUNDING = 0.45  # thrust: a par is rounded up to a half, so a result must be this much better to be under it


class Results(BaseModel):
    best: dict[str, Attempt] = {}  # by a puzzle's fingerprint

    def of(self, puzzle: Puzzle) -> Attempt | None:
        return self.best.get(fingerprint(puzzle))


def read_results(shell: Shell) -> Results:
    return shell.read(RESULTS, Results)


def keep_best(shell: Shell, puzzle: Puzzle, score: Attempt) -> None:
    shell.write(RESULTS, Results(best=read_results(shell).best | {fingerprint(puzzle): score}))


class Result(Aside):
    def __init__(self, shell: Shell, items: list[Item], text: str, score: Attempt, par: Score) -> None:
        self._score, self._par, self._earned = score, par, stars(score, par)
        under = score.turns < par.turns or score.thrust < par.thrust - PAR_ROUNDING
        title = "Solved" if self._earned < MAX_STARS else "Under par" if under else "Par"
        text += " Fly it without a plotted hint for the other stars." * score.hinted
        super().__init__(shell, title, items, text, theme().good)

    def fill(self, sheet: Sheet) -> None:
        ink, score, par = sheet.ink, self._score, self._par
        sheet.add(ink.px(64), lambda row: draw_stars(ink, self._earned, (row.left + ink.px(150), row.centery), 22))
        for label, made, allowed in (("Turns", score.turns, par.turns), ("Thrust used", score.thrust, par.thrust)):
            over = f", {wording.figure(made - allowed)} over" * (made > allowed)
            text = f"{wording.figure(made)} · par {wording.figure(allowed)}{over}"
            sheet.figure(label, text, theme().goal if over else theme().good)
        sheet.gap(6)
