"""What damage does to a ship's structure: lost sections, pieces cut off, and a kill's wreckage."""

from itertools import compress

import numpy as np

from game.content.designs import joined_pieces
from game.content.tuning import tuning
from game.sim import kinds
from game.sim.fragments import add_fragment, part, recentre
from game.sim.hull import hull_of
from game.sim.ships import Ship
from game.sim.simulation import Simulation

WRECK_PIECE = 12  # sections at most in one piece of a kill's wreckage, and never more than half the ship
KILL_FORCE = 3.0  # times the usual speed at which pieces part

Piece = tuple[int, ...]


def settle(sim: Simulation, ship: Ship) -> None:
    """Call after a ship is wounded."""
    left = tuple(compress(range(len(ship.health)), ship.health))
    sections, pieces, under_power = ship.hull.sections, [left], ship.piloted and not ship.is_hulk
    if len(left) < len(ship.hull.present):
        pieces = joined_pieces(sections, left)
        pieces.sort(key=lambda piece: (any(sections[i].kind.role == "controller" for i in piece), len(piece)))
    if not left or (ship.faction and ship.integrity_of(pieces[-1]) < tuning().impact.wreck_integrity):
        pieces = _shatter(ship, left, min(WRECK_PIECE, max(1, len(left) // 2)))
        wreckage = [_detach(sim, ship, piece) for piece in pieces]
        if wreckage:
            part([piece.body for piece in wreckage], KILL_FORCE * tuning().fragments.parting_speed)
        sim.destroy(ship.id)
        if under_power:
            _report_disabled(sim, ship, "hull")
    elif len(left) < len(ship.hull.present):
        sim.report("broke", id=ship.id, sections=len(ship.hull.present) - len(left))
        loose = [_detach(sim, ship, piece) for piece in pieces[:-1]]
        _trim(sim, ship, pieces[-1])
        if under_power and ship.is_hulk:
            _report_disabled(sim, ship, "last drive" if ship.handling.turning else "controller")
        if loose:
            part([piece.body for piece in (ship, *loose)], tuning().fragments.parting_speed)


def _report_disabled(sim: Simulation, ship: Ship, lost: str) -> None:
    sim.report("disabled", id=ship.id, name=ship.name, lost=lost, by=sim.wounded.get(ship.id, "an accident"))


def _shatter(ship: Ship, sections: Piece, most: int) -> list[Piece]:
    """Cuts across the ship until no piece is too big."""
    pieces = []
    for piece in joined_pieces(ship.hull.sections, sections):
        if len(piece) <= most:
            pieces.append(piece)
        else:
            ordered = sorted(piece, key=lambda i: ship.hull.sections[i][:2])
            for half in (ordered[: len(piece) // 2], ordered[len(piece) // 2 :]):
                pieces += _shatter(ship, tuple(half), most)
    return pieces


def _only(health: tuple[float, ...], piece: Piece) -> tuple[float, ...]:
    return tuple(left if i in piece else 0.0 for i, left in enumerate(health))


def _detach(sim: Simulation, ship: Ship, piece: Piece) -> Ship:
    hull, new = hull_of(ship.design, piece), sim.bodies.copy_of(ship.row)
    recentre(new[0], hull.centre[0] - ship.hull.centre[0], hull.centre[1] - ship.hull.centre[1])
    wreck_id, row = add_fragment(sim, ship.id, new, kinds.WRECKAGE)
    sim.ships[wreck_id] = Ship(wreck_id, "Wreckage", ship.design, sim.bodies, row, hull, _only(ship.health, piece))
    return sim.ships[wreck_id]


def _trim(sim: Simulation, ship: Ship, piece: Piece) -> None:
    hull = hull_of(ship.design, piece)
    dx, dy = hull.centre[0] - ship.hull.centre[0], hull.centre[1] - ship.hull.centre[1]
    recentre(ship.body, dx, dy)
    ship.hull, ship.health = hull, _only(ship.health, piece)
    ship.refit()
    sim.reshape(ship.row)
    mine = sim.mounts["ship"] == ship.row
    sim.mounts["x"][mine] -= dx
    sim.mounts["y"][mine] -= dy
    sim.mounts = sim.mounts[~mine | np.isin(sim.mounts["section"], piece)]
