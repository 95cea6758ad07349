"""Flies copies of a ship ahead of time, by the same steps as the tick, so what is foreseen is what happens."""

import numpy as np
from numpy.typing import NDArray

from game.pilot.course import Centre
from game.pilot.guidance import guide
from game.sim.compiled import Record, Records, inner, kernel
from game.sim.gravity import advance, length, note_wells
from game.sim.neighbours import SPAN, SPAN_TICKS
from game.sim.tethers import tauten
from game.sim.thrusters import fire
from game.sim.units import DT

WELL_LEEWAY = 30.0  # m: what pull and drive together add to a span's travel, and some
GAIN = 40.0  # m/s² of travel, times the seconds squared, that pull and drive may add on a long flight
X, Y, VX, VY, OWNER, PHASE = range(6)  # the columns of a track

Track = NDArray[np.float64]
Steering = tuple[float, float, float, float]  # throttle, heading or NaN, and RCS forward and to port


def new_track(samples: int) -> Track:
    return np.empty((samples, 6))


@inner
def set_out(body: Record, wells: Records, seconds: float, step: float) -> None:
    """Readies a body for long steps, which follow the tick's curve once the velocity is that of a step's middle."""
    note_wells(body, wells, (length(body.vx, body.vy) + GAIN * seconds) * seconds)
    body.vx += (body.gx + body.ax) * (step - DT) / 2
    body.vy += (body.gy + body.ay) * (step - DT) / 2


@inner
def _note_span(body: Record, wells: Records) -> None:
    """Guidance reads the pull a tick ahead, so it is for a tick more than a span."""
    note_wells(body, wells, length(body.vx, body.vy) * (SPAN + DT) + WELL_LEEWAY)


@inner
def _fall(body: Record, wells: Records, ticks_flown: int) -> None:
    if ticks_flown % SPAN_TICKS == 0:
        _note_span(body, wells)
    advance(body, wells, DT)


@inner
def _sample(track: Track, index: int, body: Record, phase: int) -> None:
    track[index, X], track[index, Y], track[index, VX], track[index, VY] = body.x, body.y, body.vx, body.vy
    track[index, OWNER], track[index, PHASE] = body.owner, phase


@inner
def _light_ghost(ghost: Record, course: Record) -> None:
    burning = course.burn_from <= course.tick < course.burn_until
    ghost.ax, ghost.ay = (course.burn_x, course.burn_y) if burning else (0.0, 0.0)


@kernel
def coast(ghost: Record, course: Record, wells: Records, track: Track) -> None:
    """A sample a tick of a body left to fall, but for the course's planned burn."""
    _light_ghost(ghost, course)
    for index in range(len(track)):
        if index:
            _fall(ghost, wells, index - 1)
            course.tick += 1
            _light_ghost(ghost, course)
        _sample(track, index, ghost, course.phase)


@kernel
def coast_tethered(body: Record, other: Record, rope: tuple[float, float, float], wells: Records, track: Track) -> None:
    """The same for one end of a tether. `rope` is the rest of what `tauten` takes."""
    metres, shortest, share = rope
    for index in range(len(track)):
        _sample(track, index, body, 0)
        metres = tauten(body, other, metres, shortest, share)
        _fall(body, wells, index)
        if share < 1.0:
            _fall(other, wells, index)


@kernel
def steer(rows: Records, row: int, centres: Records, courses: Records, wells: Records) -> Steering:
    """Guides a ship for real. The wells that the tick noted in its row are left alone."""
    ship, centre, course = rows[row], centres[0], courses[0]  # a record takes ten times as long to pass as an array
    first, end = ship.first_well, ship.end_well
    _note_span(ship, wells)
    _note_span(centre, wells)
    guide(ship, centre, course, wells)
    ship.first_well, ship.end_well = first, end
    return course.throttle, course.heading, course.forward, course.port


@kernel
def rehearse(
    ships: Records, centres: Records, courses: Records, wells: Records, track: Track, every: int, hold: int
) -> None:
    """A sample each `every` ticks of a one-row ship guided each `hold` ticks. A second call goes on from the first."""
    ship, centre, course = ships[0], centres[0], courses[0]
    _note_span(ship, wells)
    _note_span(centre, wells)
    for tick in range(len(track) * every):
        if tick % hold == 0:
            guide(ship, centre, course, wells)
        if tick % every == 0:
            _sample(track, tick // every, ship, course.phase)
        fire(ship, course.throttle, 0.0, course.heading, course.forward, course.port)
        _fall(ship, wells, tick)
        course.tick += 1
        if course.centre >= Centre.MOBILE:
            _fall(centre, wells, tick)
        if course.centre == Centre.GHOST:
            _light_ghost(centre, course)
