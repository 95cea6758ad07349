"""Where a towed load would land if it were let go now. It swings on its line, so the tug's own path does not say."""

import pygame

from game.content.theme import theme
from game.pilot.prediction import predict
from game.pilot.rehearsal import X, Y
from game.sim.units import ticks_in
from game.view import strokes
from game.view.hud.frame import Frame

LONGEST_FALL = ticks_in(60)


def draw_throw(frame: Frame) -> None:
    """Only by hand and in a well, where a throw can be meant."""
    flight, sim, surface = frame.flight, frame.flight.sim, frame.ink.surface
    tether = sim.tethers.get(flight.player_id or "")
    if tether is None or flight.plan or sim.owner_of(row := sim.bodies.row_of[tether.target]) is None:
        return
    if (path := predict(sim.bodies.copy_of(row), sim, LONGEST_FALL)).strikes:
        strokes.curve(surface, frame.view, path.track[:, X], path.track[:, Y], theme().text, dashed=True)
        pygame.draw.aacircle(surface, theme().text, spot := frame.spot(path.at(-1)), frame.ink.px(11), 2)
        frame.label("if let go", spot, (0, 1), theme().text, gap=14)
