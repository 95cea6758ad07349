"""The future, drawn: the coasting path and its marks, the autopilot's route, and a planned burn's path."""

import math

import numpy as np
import pygame

from game.content.theme import theme
from game.content.tuning import tuning
from game.pilot.prediction import Path
from game.pilot.rehearsal import Track, X, Y
from game.pilot.route import Route
from game.sim.bodies import Motion
from game.sim.units import ticks_in
from game.view import strokes, words
from game.view.hud.frame import Frame
from game.view.ink import Colour, Spot, faded

FADES = ((0, 20, 1.0), (20, 60, 0.72), (60, 240, 0.5))  # s from, s to, strength: the near future is brightest
MARK_STEPS = (1, 2, 5, 10, 20, 30, 60)  # s between time marks, the least that keeps them apart
MARK_SPACING = 105  # px
MAX_HANDOVERS = 5


def draw_paths(frame: Frame) -> None:
    sight, colours = frame.foresight, theme()
    if sight.target_path:
        _draw_track(frame, sight.target_path.track, faded(colours.target, 0.5), dashed=True)
    if sight.planned and sight.burn is not None:
        _draw_planned(frame, sight.planned, int(sight.burn["burn_from"][0]), int(sight.burn["burn_until"][0]))
    if sight.route:
        _draw_route(frame, sight.route)
    elif sight.path and not _is_held_up(frame, sight.path):
        _draw_coast(frame, sight.path)
        _draw_approach(frame)


def _draw_approach(frame: Frame) -> None:
    sight, colours = frame.foresight, theme()
    if (approach := sight.approach) and sight.target_path and approach.seconds > 1:
        ends = frame.spot(approach.ship), frame.spot(approach.target)
        if all(frame.ink.bounds.collidepoint(end) for end in ends):
            strokes.line(frame.ink.surface, faded(colours.target, 0.6), *ends)
            for end in ends:
                pygame.draw.aacircle(frame.ink.surface, colours.target, end, frame.ink.px(5), 1)
        frame.label(f"closest {words.distance(approach.gap)}", ends[0], _left_of(approach.ship), colours.target)


def _left_of(motion: Motion) -> Spot:
    """The unit vector, on the screen, to the left of a velocity."""
    return (-motion.vy / motion.speed, -motion.vx / motion.speed) if motion.speed else (0.0, -1.0)


def _draw_track(frame: Frame, track: Track, colour: Colour, bold: bool = False, dashed: bool = False) -> None:
    strokes.curve(frame.ink.surface, frame.view, track[:, X], track[:, Y], colour, bold, dashed)


def _beyond_hull(frame: Frame, track: Track) -> int:
    """The first sample that is clear of the ship as it is drawn."""
    if (ship := frame.flight.player) is None or frame.on_map:
        return 0
    clear = 0.6 * frame.scene.ships.length_px(frame.view, ship.design) / frame.view.scale
    near = track[: ticks_in(10)]
    outside = np.abs(near[:, X] - near[0, X]) + np.abs(near[:, Y] - near[0, Y]) > clear
    return int(outside.argmax()) if outside.any() else len(near)


def _crashes(path: Path) -> bool:
    return path.impact_speed > tuning().impact.bump_speed


def _is_held_up(frame: Frame, path: Path) -> bool:
    """By the computer, so that a line to the ground would be a false alarm."""
    plan = frame.flight.plan
    return plan is not None and (plan.verb == "stop" or (plan.verb in ("goto", "match") and _crashes(path)))


def _draw_coast(frame: Frame, path: Path) -> None:
    colour, first = theme().danger if _crashes(path) else theme().own, _beyond_hull(frame, path.track)
    for start, end, strength in reversed(FADES):
        stretch = path.track[max(first, ticks_in(start)) : ticks_in(end) + 1]
        _draw_track(frame, stretch, faded(colour, strength), bold=strength == 1.0)
    autopilot = frame.flight.autopilot
    if (threat := frame.foresight.threat) and not (autopilot and autopilot.plan):
        word = "IMPACT" if threat.harmful else "touchdown"
        _mark_impact(frame, (threat.x, threat.y), f"{word} {words.countdown(threat.seconds)}", threat.harmful)
    if frame.foresight.planned is None:
        _mark_features(frame, path, 0, colour)
    elif frame.cockpit.node:  # the places to put a node
        _mark_apsides(frame, path, 0, faded(colour, 0.6))
    _mark_times(frame, path, first, colour)


def _mark_impact(frame: Frame, place: tuple[float, float], text: str, harmful: bool = True) -> None:
    spot, colour = frame.spot(place), theme().danger if harmful else theme().good
    if frame.ink.bounds.collidepoint(spot):
        strokes.cross(frame.ink.surface, colour, spot, frame.ink.px(8))
        frame.label(text, spot, (0, -1), colour, gap=14)


def _mark_times(frame: Frame, path: Path, first: int, colour: Colour) -> None:
    pace = max(path.at(0).speed, path.at(len(path.track) // 2).speed) * frame.view.scale
    step = next((step for step in MARK_STEPS if step * pace >= frame.ink.px(MARK_SPACING)), MARK_STEPS[-1])
    seconds, marked = step, [frame.spot(path.at(0))]
    while (sample := ticks_in(seconds)) < len(path.track):
        motion = path.at(sample)
        (x, y), (dx, dy), size = frame.spot(motion), _left_of(motion), frame.ink.px(6)
        lonely = all(math.dist((x, y), other) > frame.ink.px(MARK_SPACING / 2) for other in marked)
        if sample > first and lonely and frame.ink.bounds.collidepoint(x, y):
            shade = faded(colour, 1.0 if seconds <= FADES[0][1] else FADES[1][2])
            strokes.line(frame.ink.surface, shade, (x - dx * size, y - dy * size), (x + dx * size, y + dy * size))
            frame.label(f"+{seconds}s", (x, y), (-dx, -dy), shade)
            marked.append((x, y))
        seconds += step if seconds < 4 * step else min(3 * step, 30) if step < 30 else step


def _mark_apsides(frame: Frame, path: Path, start: int, colour: Colour) -> None:
    surface, size = frame.ink.surface, frame.ink.px(7)
    for apsis in path.apsides(start):
        motion = path.at(apsis.sample)
        out = (motion.x - apsis.well.x) / apsis.radius, (apsis.well.y - motion.y) / apsis.radius
        way = (-out[0], -out[1]) if apsis.lowest else out
        if frame.ink.bounds.collidepoint(spot := frame.spot(motion)):
            strokes.outline(surface, colour, spot, strokes.arrowhead(size, *way), filled=True)
            text = f"{'lowest' if apsis.lowest else 'highest'}\nr {words.distance(apsis.radius)}"
            frame.label(text, spot, out, colour, gap=12)


def _mark_features(frame: Frame, path: Path, start: int, colour: Colour) -> None:
    surface, size = frame.ink.surface, frame.ink.px(7)
    _mark_apsides(frame, path, start, colour)
    for sample in [sample for sample in path.handovers if sample > start][:MAX_HANDOVERS]:
        before, after, motion = path.well_at(sample - 1), path.well_at(sample), path.at(sample)
        if frame.ink.bounds.collidepoint(spot := frame.spot(motion)):
            strokes.outline(surface, theme().text, spot, strokes.diamond(size))
            text = f"{after.name} takes over" if after else f"leaves {before.name if before else ''}"
            frame.label(text, spot, _left_of(motion), theme().text, gap=12)


def _draw_planned(frame: Frame, path: Path, burn_from: int, burn_until: int) -> None:
    start, end = max(0, burn_from - path.tick), max(0, burn_until - path.tick)
    _draw_track(frame, path.track[start:], theme().plan)
    _draw_track(frame, path.track[start : end + 1], theme().goal, bold=True)
    if path.strikes:
        _mark_impact(frame, path.at(-1)[:2], "this burn hits")
    _mark_features(frame, path, end, theme().plan)


def _draw_route(frame: Frame, route: Route) -> None:
    tick, colour, surface = frame.flight.sim.tick, theme().own, frame.ink.surface
    now, flip = route.sample_at(tick), route.flip
    first = now + _beyond_hull(frame, route.track[now:])
    turn = flip if flip and flip > now else first
    _draw_track(frame, route.track[first : turn + 1], colour, bold=True)
    _draw_track(frame, route.track[max(turn, first) :], colour, bold=turn == first)
    marks = [("FLIP", flip)] if flip and flip > now else []
    arrives = route.arrives and first < len(route.track) - 1
    for word, sample in marks + [("arrive", len(route.track) - 1)] * arrives:
        motion = Motion(*route.track[sample, :4].tolist())
        if frame.ink.bounds.collidepoint(spot := frame.spot(motion)):
            pygame.draw.aacircle(surface, colour, spot, frame.ink.px(7), 2 if word == "FLIP" else 1)
            text = f"{word} {words.countdown(route.seconds_to(sample, tick))}"
            frame.label(text, spot, _left_of(motion), colour, gap=13)
