"""Undo and redo."""

from collections import deque

from game.plotting.table import Table

DEPTH = 1000  # changes that can be undone


class History:
    def __init__(self, table: Table) -> None:
        self.now = table
        self.past: deque[Table] = deque(maxlen=DEPTH)
        self.future: list[Table] = []  # the nearest last

    def do(self, table: Table) -> None:
        self.past.append(self.now)
        self.amend(table)

    def amend(self, table: Table) -> None:
        """A change that is undone along with the one before it."""
        if table != self.now:
            self.now, self.future = table, []

    def play(self) -> None:
        """A turn that is played again as it was keeps what came after it."""
        played = self.now.played()
        if self.future and _unplotted(self.future[-1]) == played:
            self.redo()
        else:
            self.do(played)

    def undo(self) -> None:
        self.future.append(self.now)
        self.now = self.past.pop()

    def redo(self) -> None:
        self.past.append(self.now)
        self.now = self.future.pop()

    def rewind(self) -> None:
        """Undoes every turn since the pieces were last arranged. Redo brings them back."""
        while self.past and self.past[-1].turns == self.now.turns - 1:
            self.undo()
        self.now = _unplotted(self.now)


def _unplotted(table: Table) -> Table:
    return table._replace(ships=tuple(ship._replace(burn=0j) for ship in table.ships))
