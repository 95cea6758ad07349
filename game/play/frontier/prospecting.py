"""Finding worlds, and learning their yields by lab or by probe."""

import math
from collections.abc import Sequence

from game.content.cells import CELL, Cell, cell_at, cells_round
from game.content.designs import section_kinds
from game.content.frontier.economy import economy
from game.play.frontier.core import ME, Frontier
from game.play.frontier.handiwork import earn
from game.play.frontier.offers import Terms, action, first, scaled
from game.sim import kinds
from game.sim.bodies import Motion, motion_of
from game.world.orbits import Orbit
from game.world.worlds import World

SIGHT = 1  # cells each way in which the ship finds worlds
WATCH_TICKS = 10  # between two looks at thrown probes: a fast one crosses from orbit to ground in under a second
LAUNCH_SPEED = 120.0  # m/s straight up, so that a probe clears the ground before it turns


class Charting:
    """Finds worlds a cell at a time, since working a world out takes a good part of a millisecond."""

    def __init__(self, game: Frontier) -> None:
        self._game = game
        self._waiting: list[tuple[Cell, float]] = []  # each with how far from Earth a world in it may be
        self._radius = 0.0
        self._cell: Cell | None = None
        self._found: list[World] = []

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def look(self) -> None:
        game = self._game
        radius = max((economy().start.charted, *(project.charted for project in game.projects)))
        if radius > self._radius:
            self._radius = radius
            self._waiting += [(cell, radius) for cell in cells_round((0, 0), math.ceil(radius / CELL))]
        if game.player and (cell := cell_at(*game.player.motion[:2])) != self._cell:
            self._cell = cell
            self._waiting += [(each, math.inf) for each in cells_round(cell, SIGHT)]

    def step(self, cells: int = 1) -> None:
        game, taken, self._waiting = self._game, self._waiting[-cells:], self._waiting[:-cells]
        for cell, radius in taken:
            for world in game.system.worlds_in(cell):
                if world.id not in game.state.worlds and math.hypot(*world.at) <= radius:
                    game.state.worlds[world.id] = "known"
                    self._found.append(world)
        if self._found and not self._waiting:
            found, self._found = self._found, []
            names = ", ".join(world.name for world in found) if len(found) < 4 else f"{len(found)} worlds"
            game.tell(f"Charted {names}.")


def has_lab(game: Frontier) -> bool:
    lab, ship = section_kinds()[economy().surveying.lab_section], game.player
    return ship is not None and any(ship.hull.sections[i].kind is lab for i in ship.hull.present)


def lab_progress(game: Frontier) -> tuple[World, float] | None:
    """The world that the ship's lab is studying, and the share that is done."""
    world = game.surface_here
    if world is None or game.state.worlds.get(world.id) == "studied" or not has_lab(game):
        return None
    return world, game.state.lab_seconds / economy().surveying.seconds


def orbit_to_study(game: Frontier) -> Orbit | None:
    """The lowest of the world whose well the ship is in, if its lab has yet to study that."""
    well = game.sim.owner_of(game.player.row) if game.player and has_lab(game) else None
    world = game.system.find(well.id) if well and not well.anchor else None
    return world.orbits[0] if world and game.state.worlds.get(world.id) != "studied" else None


def lab_points(game: Frontier, world: World) -> int:
    """The research that studying a world would give. The second of a class gives half, and later ones less."""
    rules, alike = economy().surveying, game.state.deeds.get(f"studied {world.title}", 0)
    times = (1 + sum(project.lab for project in game.projects)) * max(1 / (1 + alike), rules.least_share)
    return math.ceil(rules.lab_research * world.richness * times)


def work_lab(game: Frontier) -> None:
    """Once a second."""
    progress = lab_progress(game)
    game.state.lab_seconds = game.state.lab_seconds + 1 if progress else 0
    if progress and game.state.lab_seconds >= economy().surveying.seconds:
        world, points = progress[0], lab_points(game, progress[0])
        game.state.worlds[world.id], game.state.lab_seconds = "studied", 0
        earned = earn(game, {"research": points})
        game.count("studied", f"studied {world.id}", f"studied {world.title}")
        game.tell(f"Your lab has surveyed {world.name}: {earned}.", "good", alert=True)
        game.sim.report("surveyed", target=world.id)


def reveal(game: Frontier, world: World) -> bool:
    """Makes a world's yields known. False if they already were."""
    if game.is_surveyed(world):
        return False
    game.state.worlds[world.id] = "surveyed"
    game.revision += 1
    return True


def receive(game: Frontier, ended: dict[str, bool]) -> None:
    """Takes in what `Probes.step` returns."""
    for world_id, arrived in ended.items():
        world = game.system.world(world_id)
        if not arrived:
            game.tell(f"The probe for {world.name} struck another world on its way.", "bad")
        elif reveal(game, world):
            game.gain({"research": economy().surveying.probe_research})
            game.tell(f"A probe has surveyed {world.name}.", "good")


def watch_thrown_probes(game: Frontier) -> None:
    """A probe from the ship's own rack surveys a world too, if it is thrown as low as an interface orbit."""
    for row in game.sim.ordnance.values():
        body, well = game.sim.bodies.rows[row], game.sim.owner_of(row)
        world = game.system.find(well.id) if well and body["kind"] == kinds.PROBE else None
        if world and world.orbits[0].gap(*motion_of(body)[:2]) < 0:
            receive(game, {world.id: True})


def unprobed(game: Frontier) -> list[World]:
    bound = set(game.probes.targets)
    return [game.system.world(key) for key, level in game.state.worlds.items() if level == "known" and key not in bound]


@action
def probe(game: Frontier, world: World) -> Terms:
    obstacle = first(
        (game.is_surveyed(world), f"{world.name} is already surveyed."),
        (world.id in game.probes.targets, "A probe is on its way."),
    )
    return _probing(game, [world], f"Probe {world.name}", "A probe flies there and reports the yields.", obstacle)


@action
def probe_all(game: Frontier) -> Terms:
    worlds = unprobed(game)
    obstacle = first((not worlds, "Every known world is surveyed, or has a probe on its way."))
    about = f"Sends {len(worlds)}, one to each unsurveyed world." if worlds else "One to each unsurveyed world."
    return _probing(game, worlds, "Probe all", about, obstacle)


def _probing(game: Frontier, worlds: Sequence[World], label: str, about: str, obstacle: str | None) -> Terms:
    def launch() -> None:
        game.probes.launch([world.id for world in worlds], [_launch_pad(game)] * len(worlds))
        for world in worlds:
            game.state.worlds.setdefault(world.id, "known")
        game.count("probe")
        game.tell(f"A probe is away to {worlds[0].name}." if len(worlds) == 1 else f"{len(worlds)} probes are away.")

    cost = scaled(economy().surveying.probe_cost, len(worlds))
    return Terms(label, about, cost, first(obstacle, (not game.player, "You have no ship to launch from.")), launch)


def _launch_pad(game: Frontier) -> Motion:
    ship = game.sim.ships[ME]
    x, y, vx, vy = ship.motion
    well = game.sim.owner_of(ship.row)
    up = math.atan2(y - well.y, x - well.x) if well else float(ship.body["angle"])
    return Motion(x, y, vx + LAUNCH_SPEED * math.cos(up), vy + LAUNCH_SPEED * math.sin(up))
