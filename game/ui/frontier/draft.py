"""A ship's sections while they are being edited. A draft need not be able to fly."""

from game.content.designs import EMPTY, Design
from game.play.frontier.refit import COLUMNS, ROWS

Cell = tuple[int, int]  # column from the tail, and line from the top


class Draft:
    def __init__(self, design: Design) -> None:
        self.fitted = design
        self.mirrored = True  # a change is made on both sides of the axis, which keeps the ship balanced
        self._steps = [self._cells_of(design)]

    @property
    def cells(self) -> dict[Cell, str]:
        return self._steps[-1]

    @property
    def in_bay(self) -> Design:
        """Unchecked, and with the empty cells round it."""
        return self.fitted.model_construct(
            name=self.fitted.name, paint=self.fitted.paint, grid=self._lines(range(COLUMNS), range(ROWS))
        )

    @property
    def grid(self) -> tuple[str, ...]:
        if not self.cells:
            return ()
        columns, rows = zip(*self.cells, strict=True)
        return self._lines(range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1))

    def reach_of(self, cell: Cell) -> set[Cell]:
        return {cell, (cell[0], ROWS - 1 - cell[1])} if self.mirrored else {cell}

    def put(self, cell: Cell, letter: str | None) -> None:
        """With no letter, it clears the cell."""
        changed = self.reach_of(cell)
        kept = {place: old for place, old in self.cells.items() if place not in changed}
        self._step(kept | dict.fromkeys(changed, letter) if letter else kept)

    def start_from(self, design: Design) -> None:
        self._step(self._cells_of(design))

    def undo(self) -> None:
        if len(self._steps) > 1:
            self._steps.pop()

    def _step(self, cells: dict[Cell, str]) -> None:
        if cells != self.cells:
            self._steps.append(cells)

    def _cells_of(self, design: Design) -> dict[Cell, str]:
        left, top = (COLUMNS - max(map(len, design.grid))) // 2, (ROWS - len(design.grid)) // 2
        return {
            (left + column, top + row): letter
            for row, line in enumerate(design.grid)
            for column, letter in enumerate(line.lower())
            if letter not in EMPTY
        }

    def _lines(self, columns: range, rows: range) -> tuple[str, ...]:
        return tuple("".join(self.cells.get((column, row), ".") for column in columns).upper() for row in rows)
