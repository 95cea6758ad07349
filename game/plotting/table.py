"""Everything on the table between two turns, as one value that never changes."""

from collections.abc import Iterable
from typing import NamedTuple

from game.content.boards import Board, PlayedShip, TableShip
from game.content.puzzles import Puzzle, Score, Task
from game.plotting.goals import Progress, advanced
from game.plotting.moves import Move, Ship, moved, nearest_manoeuvre, plot
from game.plotting.zones import World


class Attempt(Score):
    hinted: bool = False


class Table(NamedTuple):
    worlds: tuple[World, ...]
    ships: tuple[Ship, ...]
    tasks: tuple[Task, ...] = ()  # of the first ship
    turns: int = 0  # played
    spent: float = 0.0  # thrust, by the first ship
    progress: Progress = Progress()
    hinted: bool = False  # a hint has plotted a turn of this course

    @classmethod
    def of_puzzle(cls, puzzle: Puzzle) -> "Table":
        tasks = tuple(goal.task for goal in puzzle.goals)
        return cls(tuple(map(World.of, puzzle.worlds)), tuple(map(_ship_of, puzzle.ships)), tasks)

    @classmethod
    def of_board(cls, board: Board) -> "Table":
        return cls(tuple(map(World.of, board.worlds)), tuple(map(_played_ship_of, board.ships)), turns=board.turns)

    def as_board(self) -> Board:
        worlds = tuple(world.spec for world in self.worlds)
        return Board(turns=self.turns, worlds=worlds, ships=tuple(map(_spec_of, self.ships)))

    @property
    def solved(self) -> bool:
        return 0 < len(self.tasks) == self.progress.met

    @property
    def over(self) -> bool:
        """No turn can follow."""
        return self.solved or all(ship.fate for ship in (self.ships[:1] if self.tasks else self.ships))

    @property
    def score(self) -> Attempt:
        """Thrust counts to a tenth, as it is shown."""
        return Attempt(turns=self.turns, thrust=round(self.spent, 1), hinted=self.hinted)

    def moves(self) -> list[Move]:
        return [plot(ship, self.worlds) for ship in self.ships]

    def with_ship(self, index: int, ship: Ship) -> "Table":
        return self._replace(ships=(*self.ships[:index], ship, *self.ships[index + 1 :]))

    def with_world(self, index: int, world: World) -> "Table":
        return self._replace(worlds=(*self.worlds[:index], world, *self.worlds[index + 1 :]))

    def steered(self, index: int, wanted: complex) -> "Table":
        """With a ship's manoeuvre as near to `wanted` as its thrust allows."""
        ship = self.ships[index]
        return self if ship.fate else self.with_ship(index, ship._replace(burn=nearest_manoeuvre(wanted, ship.thrust)))

    def played(self) -> "Table":
        """A turn later."""
        moves = self.moves()
        ships = tuple(map(moved, self.ships, moves))
        progress = advanced(self.progress, self.tasks, moves[0], ships, self.worlds)
        spent = self.spent + abs(self.ships[0].burn)
        return Table(self.worlds, ships, self.tasks, self.turns + 1, spent, progress, self.hinted)

    def ahead(self, turns: int) -> list["Table"]:
        """After the turn as it is plotted, and after each of the next if every ship then coasts."""
        tables = [self]
        while len(tables) <= turns and not tables[-1].over:
            tables.append(tables[-1].played())
        return tables[1:]

    def flown(self, burns: Iterable[tuple[float, float]]) -> list["Table"]:
        """Before each of the first ship's manoeuvres with it plotted, and then after the last."""
        tables = [self]
        for burn in burns:
            if not tables[-1].over:
                tables[-1] = tables[-1].steered(0, complex(*burn))
                tables.append(tables[-1].played())
        return tables


def pair(value: complex) -> tuple[float, float]:
    return value.real, value.imag


def _ship_of(spec: TableShip) -> Ship:
    return Ship(spec.name, complex(*spec.at), complex(*spec.vector), spec.thrust, spec.design)


def _played_ship_of(spec: PlayedShip) -> Ship:
    burn, trail = nearest_manoeuvre(complex(*spec.burn), spec.thrust), tuple(complex(*place) for place in spec.trail)
    return _ship_of(spec)._replace(burn=burn, trail=trail, fate=spec.fate)


def _spec_of(ship: Ship) -> PlayedShip:
    pairs = {key: pair(getattr(ship, key)) for key in ("at", "vector", "burn")}
    return PlayedShip.model_validate(ship._asdict() | pairs | {"trail": tuple(map(pair, ship.trail))})
