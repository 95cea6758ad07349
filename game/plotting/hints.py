"""Hints from a puzzle's stored solution."""

from collections.abc import Sequence

from game.plotting.table import Table


def rejoined(table: Table, course: Sequence[Table]) -> Table:
    """The last turn that a game has in common with a course, plotted as the course has it."""
    ship, shared = table.ships[0], 0
    for at, along in zip((*ship.trail, ship.at)[1:], course[1:-1], strict=False):
        if at != along.ships[0].at:
            break
        shared += 1
    return course[shared]._replace(hinted=True)


def burn_turns(course: Sequence[Table]) -> list[int]:
    return [table.turns + 1 for table in course if table.ships[0].burn]
