"""How much of the table a game takes up."""

from game.content.puzzles import Gate, Orbit, Park
from game.plotting.goals import named
from game.plotting.table import Table

Circle = tuple[complex, float]


def extent(table: Table) -> list[Circle]:
    """Circles round the pieces and goals. Moving a counter changes none, so a view framed on them keeps still."""
    circles = [(world.at, world.radius + 2) for world in table.worlds]
    for ship in table.ships:
        circles += [(ship.at, 1.0), (ship.at + ship.vector * (not ship.fate and not table.over), ship.thrust)]
    for task in table.tasks:
        if isinstance(task, Gate):
            circles += [(complex(*post), 1.0) for post in task.posts]
        elif isinstance(task, Park):
            circles.append((complex(*task.at), task.within))
        elif isinstance(task, Orbit):
            world = named(table.worlds, task.world)
            circles.append((world.at, world.radius + task.high))
    return circles
