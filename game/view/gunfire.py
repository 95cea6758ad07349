"""Draws what weapons put in space: barrels, rounds, torpedoes, probes and beams, and the ore that they free."""

import math

import numpy as np
import pygame

from game.content.designs import SECTION_SIZE
from game.content.theme import theme
from game.content.weapons import weapons
from game.play.flight import Flight
from game.sim import kinds
from game.sim.bodies import between, pose_of
from game.sim.compiled import Records
from game.sim.shapes import to_space
from game.sim.ships import Ship
from game.view import strokes
from game.view.art.tracers import draw_streaks, draw_tracers
from game.view.ink import Colour, faded, mix
from game.view.viewport import Viewport

BARRELS_FROM = 1.5  # px/m
BARREL = 0.95 * SECTION_SIZE  # m
SHELL = 1.4  # m in radius, of the glow round a shell or a slug
FLAME = 2.0  # s of its thrust that a torpedo's flame is drawn as


def draw_gunfire(surface: pygame.Surface, view: Viewport, flight: Flight, seen: Records, blend: float) -> None:
    sim, colours = flight.sim, theme()
    team = flight.player.team if flight.player else 1
    if len(rounds := sim.rounds.rows):
        ours, theirs = (surface.map_rgb(colour) for colour in _side_colours())
        draw_tracers(surface, view, rounds, blend, team, ours, theirs)
        heavy = rounds.take(np.flatnonzero(np.array([not each.point_defence for each in weapons()])[rounds["weapon"]]))
        x, y, size = between(heavy, "x", blend), between(heavy, "y", blend), np.full(len(heavy), SHELL)
        vx, vy = heavy["vx"] - heavy["line_vx"], heavy["vy"] - heavy["line_vy"]
        draw_streaks(surface, view, x, y, vx, vy, size, _by_side(heavy, team))
    if len(small := seen[seen["kind"] >= kinds.SMALL]):
        x, y, ore = between(small, "x", blend), between(small, "y", blend), small["kind"] == kinds.ORE
        tints = np.where(ore, np.array(colours.goal)[:, None], _by_side(small, team))
        draw_streaks(
            surface, view, x, y, small["ax"] * FLAME * 3, small["ay"] * FLAME * 3, small["radius"] * 1.5, tints
        )
    for ship_id, (section, dx, dy) in sim.beams.items():
        if ship := sim.ships.get(ship_id):
            x0, y0 = _on_hull(ship, section, blend)
            start, end = view.to_screen(x0, y0), view.to_screen(x0 + dx, y0 + dy)
            if clipped := pygame.FRect(surface.get_rect()).clipline(start, end):
                pygame.draw.line(surface, faded(colours.goal, 0.55), *clipped, 3 + round(min(view.scale / 2, 4)))
                strokes.line(surface, mix(colours.goal, colours.text, 0.7), *clipped)


def draw_barrels(surface: pygame.Surface, view: Viewport, flight: Flight, ship: Ship, blend: float) -> None:
    if view.scale < BARRELS_FROM or not ship.piloted:
        return
    mounts = flight.sim.mounts
    for mount in mounts[(mounts["ship"] == ship.row) & (mounts["speed"] > 0)]:
        weapon, (x, y) = weapons()[mount["weapon"]], _on_hull(ship, mount["section"], blend)
        bearing = pose_of(ship.body, blend)[2] + mount["facing"] + mount["angle"]
        kick = 0.25 * max(0.0, (mount["wait"] - mount["period"]) / 8 + 1) * (mount["wait"] <= mount["period"])
        long, half = BARREL * view.scale * (1 - kick), view.scale * (0.2 if weapon.point_defence else 0.4)
        cos, sin = math.cos(bearing), -math.sin(bearing)
        corners = [
            (a * cos - b * sin, a * sin + b * cos) for a, b in ((0, half), (long, half), (long, -half), (0, -half))
        ]
        strokes.outline(surface, theme().edge, view.to_screen(x, y), corners, filled=True)
        pygame.draw.aacircle(surface, ship.design.paint.trim, view.to_screen(x, y), 2 * half)


def _on_hull(ship: Ship, section: int, blend: float) -> tuple[float, float]:
    return to_space(ship.body, *ship.hull.offsets[section], blend)


def _side_colours() -> list[Colour]:
    return [mix(colour, theme().text, 0.15) for colour in (theme().own, theme().danger)]


def _by_side(rows: Records, team: int) -> Records:
    ours, theirs = np.array(_side_colours(), float)[:, :, None]
    return np.where(rows["team"] == team, ours, theirs)
