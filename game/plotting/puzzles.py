"""Puzzles as they are played: a stored solution must meet par, and a result earns stars."""

import zlib
from pathlib import Path

from game.content.document import Document
from game.content.faults import ContentError
from game.content.puzzles import Puzzle, Score, puzzle_from
from game.content.shipped import SECTORS
from game.plotting.table import Attempt, Table

MAX_STARS = 3


def stars(score: Attempt, par: Score) -> int:
    """One for solving it, one for par in turns and one for par in thrust. A plotted hint forfeits those two."""
    return 1 if score.hinted else 1 + (score.turns <= par.turns) + (score.thrust <= par.thrust)


def beats(score: Attempt, other: Attempt, par: Score) -> bool:
    """By stars, and then by turns and thrust added together."""
    mine, theirs = ((-stars(each, par), round(each.turns + each.thrust, 1)) for each in (score, other))
    return mine < theirs


def fingerprint(puzzle: Puzzle) -> str:
    """What its best result is kept under. New words or a new par keep it; a new board or new goals do not."""
    board = puzzle.model_dump_json(include={"worlds", "ships", "goals"}, exclude_defaults=True)
    return f"{puzzle.name} {zlib.crc32(board.encode()):08x}"


def checked_puzzle(document: Document) -> Puzzle:
    puzzle = puzzle_from(document)
    if puzzle.solution and (trouble := _trouble_with_solution(puzzle)):
        raise ContentError(document.fault(("solution",), f"expected a solution that meets par, but {trouble}"))
    return puzzle


def _trouble_with_solution(puzzle: Puzzle) -> str:
    end = Table.of_puzzle(puzzle).flown(puzzle.solution)[-1]
    if fate := end.ships[0].fate:
        return f"the ship {fate} on turn {end.turns}"
    if not end.solved:
        return f"it ends with {end.progress.met} of {len(end.tasks)} goals met"
    if stars(end.score, puzzle.par) < MAX_STARS:
        return f"it takes {end.turns} turns and {end.score.thrust:g} thrust"
    return ""


def shipped_puzzle_files() -> list[Path]:
    return sorted((SECTORS / "puzzles").glob("*.yaml"))
