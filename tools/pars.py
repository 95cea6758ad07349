"""Searches for a puzzle's par, and prints it with its solution as YAML.

The search plots whole inches only, and takes the fewest turns plus thrust that it finds. A player has half inches
too, so par can be reached with any device, and sometimes beaten.
"""

import argparse
import heapq
import math
from itertools import count
from pathlib import Path

from game.content.document import read_document
from game.content.faults import ContentError
from game.content.puzzles import Meet, puzzle_from
from game.plotting.extent import extent
from game.plotting.moves import manoeuvres
from game.plotting.puzzles import shipped_puzzle_files
from game.plotting.table import Table, pair

MAX_BURNS = 5  # in a solution, by default: about as many as a person can plan
MAX_STATES = 250_000  # for each grain: some ten seconds
GRAINS = 0.5, 1.0, 2.0  # inches: of the states that are this alike, only the cheapest is followed
STRAY = 14.0  # inches beyond the pieces and goals at which a course is given up


def search(start: Table, max_burns: int = MAX_BURNS) -> list[complex] | None:
    """At the finest grain that gets to the end."""
    return next(filter(None, (_search(start, max_burns, grain) for grain in GRAINS)), None)


def _search(start: Table, max_burns: int, grain: float) -> list[complex] | None:
    """Dijkstra's search, in which the burns from a state are tried one at a time as their cost comes up."""
    options, order, seen = manoeuvres(start.ships[0].thrust, 1.0), count(), set[tuple[int, ...]]()
    timed = any(isinstance(task, Meet) for task in start.tasks)
    across, up = zip(*(pair(at) for at, _ in extent(start)), strict=True)
    west, east, south, north = min(across) - STRAY, max(across) + STRAY, min(up) - STRAY, max(up) + STRAY
    queue: list[tuple[float, int, Table, tuple[complex, ...], int]] = [(1.0, next(order), start, (), 0)]
    while queue and len(seen) < MAX_STATES:
        _, _, before, burns, option = heapq.heappop(queue)
        if option + 1 < len(options) and sum(map(bool, burns)) < max_burns:
            cost = before.turns + 1 + before.spent + abs(options[option + 1])
            heapq.heappush(queue, (cost, next(order), before, burns, option + 1))
        table = before.with_ship(0, before.ships[0]._replace(burn=options[option])).played()
        if table.solved:
            return [*burns, options[option]]
        x, y = pair(table.ships[0].at)
        hopeful = west < x < east and south < y < north and not table.over
        if hopeful and (cell := _cell(table, timed, grain)) not in seen:
            seen.add(cell)
            heapq.heappush(queue, (table.turns + 1 + table.spent, next(order), table, (*burns, options[option]), 0))
    return None


def _cell(table: Table, timed: bool, grain: float) -> tuple[int, ...]:
    ship, (met, laps) = table.ships[0], table.progress
    figures = *pair(ship.at), *pair(2 * ship.vector), 12 * laps
    return met, table.turns * timed, *(round(figure / grain) for figure in figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="PUZZLE", help="all that are shipped, by default")
    parser.add_argument("--burns", type=int, default=MAX_BURNS, help="the most turns with a manoeuvre")
    args = parser.parse_args()
    for path in args.files or shipped_puzzle_files():
        try:
            start = Table.of_puzzle(puzzle_from(read_document(path)))
        except ContentError as error:
            parser.exit(1, f"{error}\n")
        print(f"# {path.name}")
        if (burns := search(start, args.burns)) is None:
            print("# no solution found", flush=True)
            continue
        thrust = math.ceil(2 * round(sum(map(abs, burns)), 1)) / 2  # up to a half
        print(f"par: {{turns: {len(burns)}, thrust: {thrust:g}}}")
        print(f"solution: [{', '.join(f'[{burn.real:g}, {burn.imag:g}]' for burn in burns)}]", flush=True)


if __name__ == "__main__":
    main()
