"""Draws the ships of a flight: in full, or plainly when they are many and small."""

import math
from typing import NamedTuple

import numpy as np
from pygame import Surface

from game.content.looks import looks
from game.play.flight import Flight
from game.sim.bodies import between, pose_of
from game.sim.compiled import Record, Records
from game.sim.ships import Ship
from game.view.art.pixels import Floats
from game.view.art.ships import ShipArt
from game.view.art.tracers import draw_streaks
from game.view.fades import Sighting
from game.view.gunfire import draw_barrels
from game.view.viewport import Viewport

CROWD, DISTANT = 12, 0.8  # more ships than this in view, at fewer px/m, are drawn plainly
PLUME = 1300.0  # px/s: what a streak must seem to move at to be as long as a full plume
OWN_SHARE = 0.85  # of its readable size that the player's ship keeps beside another, so that its nose can be seen
PUFF_FLOOR = 0.04  # of the RCS: smaller corrections show no puff


class Fleet(NamedTuple):
    surface: Surface
    view: Viewport
    flight: Flight
    art: ShipArt
    blend: float
    seconds: float  # that flames flicker by

    def draw(self, seen: Sighting, opacity: Floats) -> None:
        surface, view = self.surface, self.view
        crowd = len(seen.ships) > CROWD and view.scale < DISTANT
        if crowd:
            self._draw_plain_plumes(seen.rows.take(list(seen.ships)))
        named = [place for place, ship in seen.ships.items() if ship.faction]
        rows, designs = seen.rows.take(named), [seen.ships[place].design for place in named]
        shares = dict(zip(named, self.art.shares_of_room(view, designs, rows["x"], rows["y"]), strict=True))
        for place, ship in seen.ships.items():
            body, solid, share = seen.rows[place], float(opacity[place]), shares.get(place, 0.0)
            if ship is self.flight.player:
                share = max(share, OWN_SHARE)
            if (crowd and ship is not self.flight.player) or (not ship.faction and view.scale < 2 * DISTANT):
                self.art.draw_distant(surface, view, ship.design, ship.hull, *pose_of(body, self.blend), solid, share)
            else:
                self._draw_in_full(ship, body, solid, share)

    def _draw_in_full(self, ship: Ship, body: Record, solid: float, share: float) -> None:
        command, turning = ship.command, ship.handling.turning
        drive = 0.0 if ship.is_hulk else math.sqrt(max(command.throttle, 0.0))  # so that a hover still shows
        pushes = (command.forward, command.port, float(body["spin_up"]) / turning) if turning else (0.0, 0.0, 0.0)
        forward, port, turn = (push if abs(push) > PUFF_FLOOR else 0.0 for push in pushes)
        hull, jets = (ship.design, ship.hull.centre, *pose_of(body, self.blend)), (drive, (forward, port), turn)
        self.art.draw(self.surface, self.view, *hull, *jets, ship.health, self.seconds, solid, share)
        draw_barrels(self.surface, self.view, self.flight, ship, self.blend)

    def _draw_plain_plumes(self, ships: Records) -> None:
        """One streak a ship, from under its hull."""
        pace = PLUME / self.view.scale / np.maximum(ships["drive"], 1.0)
        x, y = between(ships, "x", self.blend), between(ships, "y", self.blend)
        blue = np.repeat(np.array(looks().ships.plume[-2], float)[:, None], len(ships), axis=1)
        draw_streaks(self.surface, self.view, x, y, ships["ax"] * pace, ships["ay"] * pace, np.full(len(x), 4.5), blue)
