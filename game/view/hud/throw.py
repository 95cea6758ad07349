"""Sights for what is thrown: a load that is let go, a probe, and a shell that is lobbed."""

import pygame

from game.content.theme import theme
from game.content.weapons import weapons
from game.pilot.prediction import closest_approach, predict, round_path
from game.pilot.rehearsal import X, Y
from game.sim.bodies import motion_of
from game.sim.ordnance import thrown
from game.sim.units import ticks_in
from game.view import strokes, words
from game.view.hud.frame import Frame

LONGEST_FALL = ticks_in(60)
NEAR_MISS = 250.0  # m: a lob that passes wider than this is not meant for that ship
MOST_RINGED = 8  # shells in flight, which are otherwise lost among the stars
STILL = 10.0  # m/s: a faster ship will be gone when the shell comes


def draw_throw(frame: Frame) -> None:
    """Where a load that is towed by hand would land. It swings on its line, so the pair's path does not say."""
    flight, sim, surface = frame.flight, frame.flight.sim, frame.ink.surface
    tether = sim.tethers.get(flight.player_id or "")
    if tether is None or flight.plan or sim.owner_of(row := sim.bodies.row_of[tether.target]) is None:
        return
    path = predict(sim.bodies.copy_of(row), sim, LONGEST_FALL)
    if path.strikes:
        strokes.curve(surface, frame.view, path.track[:, X], path.track[:, Y], theme().text, dashed=True)
        pygame.draw.aacircle(surface, theme().text, spot := frame.spot(path.at(-1)), frame.ink.px(11), 2)
        frame.label("load lands here", spot, (0, 1), theme().text, gap=14)


def draw_probe(frame: Frame) -> None:
    """Where a probe would go, while the hint asks for one."""
    flight, crew = frame.flight, frame.flight.crew
    if crew is None or "{probe}" not in (flight.script.hint or "") or (rack := crew.gunnery.ready("probe")) is None:
        return
    path = predict(thrown(crew.ship, rack, float(crew.ship.body["angle"])), flight.sim)
    strokes.curve(frame.ink.surface, frame.view, path.track[:, X], path.track[:, Y], theme().text, dashed=True)
    frame.label("probe's path", frame.spot(path.at(len(path.track) // 8)), (0, -1), theme().text)


def draw_lob(frame: Frame) -> None:
    """Whether a lob by hand would burst. Ships are drawn far larger than they are, so the curve alone misleads."""
    flight, crew, bearing = frame.flight, frame.flight.crew, frame.cockpit.aim
    mortar = next((mount for mount in crew.gunnery.mounts if weapons()[mount["weapon"]].lobs), None) if crew else None
    if crew is None or mortar is None or bearing is None:
        return
    for shell in flight.sim.rounds.rows[flight.sim.rounds.rows["weapon"] == mortar["weapon"]][:MOST_RINGED]:
        if frame.ink.bounds.collidepoint(spot := frame.spot(motion_of(shell))):
            pygame.draw.aacircle(frame.ink.surface, theme().text, spot, frame.ink.px(9), 2)
    path = round_path(mortar, flight.sim, bearing, int(mortar["life"]))
    for ship in flight.sim.ships.values():
        known = flight.shows(ship.id) or ship.id == flight.script.marker
        if known and ship.faction and ship.team != crew.ship.team and ship.motion.speed < STILL:
            reach = mortar["fuse"] + ship.hull.radius / 2
            miss, spot = closest_approach(path, ship.motion)[1] - reach, frame.spot(ship.motion)
            if miss < 0:
                pygame.draw.aacircle(frame.ink.surface, theme().good, spot, frame.ink.px(34), 2)
                frame.label("on target", spot, (0, -1), theme().good, gap=38)
            elif miss < NEAR_MISS:
                frame.label(f"{words.distance(max(miss, 1.0))} wide", spot, (0, -1), theme().dim, gap=38)
