"""A puzzle for the plotting table: a board, goals to meet in order, and a par."""

import math
from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from game.content.boards import EDGE, MAX_PIECES, NOTCH, Place, TableShip, TableWorld, Vector
from game.content.designs import designs
from game.content.document import Document
from game.content.faults import ContentError, KeyPath, did_you_mean, quote
from game.content.fields import Model, Name, Names, Text
from game.content.looks import looks
from game.content.validate import validate

MAX_GOALS = 8  # as many as the panel can list
MAX_TURNS = 200

_Length = Annotated[float, Field(ge=0, le=EDGE)]


class Gate(Model):
    """A move's line crosses the line between two posts, either way."""

    posts: Annotated[tuple[Place, ...], Field(min_length=2, max_length=2)]

    @model_validator(mode="after")
    def _has_width(self) -> Self:
        if math.dist(*self.posts) < NOTCH:
            raise ValueError(f"expected posts at least {NOTCH} inches apart")
        return self


class Park(Model):
    """A turn ends near a place, with a vector no longer than `speed`."""

    at: Place
    within: _Length = 1.5
    speed: _Length = 1.0


class Meet(Model):
    """A turn ends near another ship, with a vector that differs from that ship's by no more than `speed`."""

    ship: Name
    within: _Length = 1.5
    speed: _Length = 1.0


class Orbit(Model):
    """The ship goes round a world, starting and ending each turn between two heights."""

    world: Name
    low: _Length = 0.0
    high: _Length
    laps: Annotated[float, Field(gt=0, le=10)] = 1.0
    coast: bool = False  # a burn starts the count again

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.low >= self.high:
            raise ValueError(f"expected `high` above `low`, which is {self.low:g}")
        return self


class Goal(Model):
    gate: Gate | None = None
    park: Park | None = None
    meet: Meet | None = None
    orbit: Orbit | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if len(self._tasks()) != 1:
            raise ValueError("expected exactly one of gate, park, meet and orbit")
        return self

    def _tasks(self) -> list["Task"]:
        return [task for task in (self.gate, self.park, self.meet, self.orbit) if task]

    @property
    def task(self) -> "Task":
        return self._tasks()[0]


Task = Gate | Park | Meet | Orbit


class Score(Model):
    turns: Annotated[int, Field(ge=1)]
    thrust: Annotated[float, Field(ge=0)]


class Puzzle(Model):
    name: Name
    about: Text
    notes: Annotated[tuple[Text, ...], Field(max_length=MAX_TURNS)] = ()  # one a turn, in place of `about`
    worlds: Annotated[tuple[TableWorld, ...], Field(max_length=MAX_PIECES)] = ()
    ships: Annotated[tuple[TableShip, ...], Field(min_length=1, max_length=MAX_PIECES)]  # the first is the player's
    goals: Annotated[tuple[Goal, ...], Field(min_length=1, max_length=MAX_GOALS)]
    par: Score
    solution: Annotated[tuple[Vector, ...], Field(max_length=MAX_TURNS)] = ()  # a manoeuvre a turn; it gives the hints


def puzzle_from(document: Document) -> Puzzle:
    names = Names()
    names.add("design", designs())
    names.add("look", looks().worlds)
    puzzle = validate(document, Puzzle, names)
    found = (*_ship_faults(puzzle), *_goal_faults(puzzle), *_solution_faults(puzzle))
    if found:
        raise ContentError(*(document.fault(path, message) for path, message in found))
    return puzzle


def _ship_faults(puzzle: Puzzle) -> Iterator[tuple[KeyPath, str]]:
    for index, ship in enumerate(puzzle.ships):
        if index and ship.thrust:
            yield ("ships", index, "thrust"), "expected no thrust: only the first ship is flown, and the rest coast"
        for world in puzzle.worlds:
            if math.dist(ship.at, world.at) <= world.radius:
                yield ("ships", index, "at"), f"expected a place clear of {quote(world.title)}"


def _goal_faults(puzzle: Puzzle) -> Iterator[tuple[KeyPath, str]]:
    for index, goal in enumerate(puzzle.goals):
        if goal.orbit:
            path, name, known = ("orbit", "world"), goal.orbit.world, [world.title for world in puzzle.worlds]
        elif goal.meet:
            path, name, known = ("meet", "ship"), goal.meet.ship, [ship.name for ship in puzzle.ships[1:]]
        else:
            continue
        if (count := [each.lower() for each in known].count(name.lower())) != 1:
            what = "world" if goal.orbit else "ship after the first"
            message = f"expected the name of one {what}, but {count or 'none'} {'are' if count else 'is'} {quote(name)}"
            yield ("goals", index, *path), message + ("" if count else did_you_mean(name, known))


def _solution_faults(puzzle: Puzzle) -> Iterator[tuple[KeyPath, str]]:
    for index, burn in enumerate(puzzle.solution):
        if burn[0] % NOTCH or burn[1] % NOTCH:
            yield ("solution", index), f"expected steps of {NOTCH} inches, as a player plots them"
        elif math.hypot(*burn) > (thrust := puzzle.ships[0].thrust):
            yield ("solution", index), f"expected a manoeuvre within the ship's thrust of {thrust:g}"
