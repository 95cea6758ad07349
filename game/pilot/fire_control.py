"""Lays each gun so that its round, falling through the wells, meets the target."""

import math

from game.pilot.rehearsal import set_out
from game.sim.compiled import Record, Records, inner, kernel
from game.sim.gravity import advance, length
from game.sim.mounts import ON_TARGET, load_round, muzzle
from game.sim.neighbours import Indices, closest
from game.sim.thrusters import angle_between
from game.sim.units import DT

STEP = 0.2  # s at most, in tracing a round: the error is then centimetres
COLD_TRIES = 6  # Newton steps on a new target; one a tick keeps up after that
IDLE_TICKS = 4  # between steps for a gun that is loading, or that has no shot
MAX_CORRECTION = 0.25  # rad in one step, so that a bad guess cannot fling the search round
GOOD_ENOUGH = 0.01  # of the range: a miss this small is gone after the step that it prompts
STEADY_THRUST = 25.0  # m/s²: a target making less is taken to keep it up
HOVER = 3.0  # m/s²: one whose thrust cancels the pull to within this is taken to stay up
JINK = 1.5  # s that more is taken to last
LOB_WAYS = 72  # bearings that a gun that lobs first tries
LOB_HASTE = 4.0  # m of miss that a second less of flight is worth, in choosing among them
NUDGE = 1e-4  # rad
FRIEND_ROOM, FRIEND_DOUBT = 12.0, 14.0  # m kept from a friend, and more for each second that it has to move


@inner
def _in_a_world(shot: Record, wells: Records, seconds: float) -> bool:
    for index in range(shot.first_well, shot.end_well):
        well = wells[index]
        if closest(shot.x - well.x, shot.y - well.y, shot.vx, shot.vy, seconds) < well.solid:
            return True
    return False


@inner
def _fly_shot(
    mount: Record, rows: Records, wells: Records, scratch: Records, bearing: float
) -> tuple[bool, float, float]:
    """Takes a round and its target, in `scratch`, through the time of flight.

    Returns whether a world is in the way, and how near the round came before that, and when.
    """
    scratch[1] = rows[mount.target]
    shot, target = scratch[0], scratch[1]
    load_round(shot, mount, rows[mount.ship], bearing)
    steps = int(mount.flight / STEP) + 1
    step, blocked, nearest, when = mount.flight / steps, False, math.inf, 0.0
    set_out(shot, wells, mount.flight, step)
    set_out(target, wells, mount.flight, step)
    hovering = length(target.ax + target.gx, target.ay + target.gy) < HOVER
    jinking = length(target.ax, target.ay) > STEADY_THRUST and not hovering
    for done in range(steps):
        if jinking and done * step > JINK:
            target.ax = target.ay = 0.0
        blocked = blocked or _in_a_world(shot, wells, step)
        advance(shot, wells, step)
        advance(target, wells, step)
        if mount.lobs and not blocked and length(shot.x - target.x, shot.y - target.y) < nearest:
            nearest, when = length(shot.x - target.x, shot.y - target.y), (done + 1) * step
    return blocked, nearest, when


@inner
def _first_guess(mount: Record, rows: Records, wells: Records, scratch: Records) -> None:
    """Straight at the target. A gun that lobs tries all round, for the shot that comes nearest soonest."""
    x, y = muzzle(mount, rows[mount.ship])
    dx, dy = rows[mount.target].x - x, rows[mount.target].y - y
    straight, best = math.atan2(dy, dx), math.inf
    lead, flight = straight, min(max(length(dx, dy) / mount.speed, DT), mount.life * DT)
    mount.flight = mount.life * DT
    for way in range(LOB_WAYS * mount.lobs):
        bearing = straight + way * math.tau / LOB_WAYS
        _, nearest, when = _fly_shot(mount, rows, wells, scratch, bearing)
        if nearest + LOB_HASTE * when < best:
            best, lead, flight = nearest + LOB_HASTE * when, bearing, when
    mount.lead, mount.flight = lead, flight


@inner
def _improve(mount: Record, rows: Records, wells: Records, scratch: Records) -> bool:
    """One Newton step on the bearing and the time of flight. True if the shot was already nearly right."""
    shot, target, far = scratch[0], scratch[1], mount.speed * mount.flight
    # (sx, sy) is how far the round's end moves for a radian of turn, which a well bends on a lob.
    sx, sy = -far * math.sin(mount.lead), far * math.cos(mount.lead)
    if mount.lobs:
        _fly_shot(mount, rows, wells, scratch, mount.lead + NUDGE)
        sx, sy = shot.x, shot.y
    blocked, _, _ = _fly_shot(mount, rows, wells, scratch, mount.lead)
    if mount.lobs:
        sx, sy = (sx - shot.x) / NUDGE, (sy - shot.y) / NUDGE
    turned = rows[mount.target].angle + rows[mount.target].spin * min(mount.flight, 0.3)
    cos, sin = math.cos(turned), math.sin(turned)
    miss_x = target.x + mount.aim_x * cos - mount.aim_y * sin - shot.x
    miss_y = target.y + mount.aim_x * sin + mount.aim_y * cos - shot.y
    # miss = s × turn + (closing velocity) × delay
    wx, wy = shot.vx - target.vx, shot.vy - target.vy
    slant = sx * wy - sy * wx
    if slant > -1.0 and not (mount.lobs and slant > 1.0):  # the round never gains on the target
        mount.flight = 0.0
        return False
    mount.lead += min(max((miss_x * wy - miss_y * wx) / slant, -MAX_CORRECTION), MAX_CORRECTION)
    mount.flight = min(max(mount.flight + (sx * miss_y - sy * miss_x) / slant, DT), 1.2 * mount.life * DT)
    return not blocked and length(miss_x, miss_y) < 2.0 + GOOD_ENOUGH * far + 2.0 * length(wx, wy) * DT


@inner
def _spares_friends(mount: Record, rows: Records, wells: Records, ships: Indices, shot: Record) -> bool:
    """Over the round's whole life, since one that misses flies on."""
    load_round(shot, mount, rows[mount.ship], mount.lead)
    set_out(shot, wells, mount.life * DT, STEP)
    for done in range(int(mount.life * DT / STEP) + 1):
        t = done * STEP
        for row in ships:
            friend = rows[row]
            if friend.team == shot.team and row != mount.ship and row != mount.target:
                ax, ay = friend.gx + friend.ax, friend.gy + friend.ay
                dx, dy = (
                    friend.x + (friend.vx + ax * t / 2) * t - shot.x,
                    friend.y + (friend.vy + ay * t / 2) * t - shot.y,
                )
                room = friend.radius + FRIEND_ROOM + 3.0 * mount.fuse + FRIEND_DOUBT * t
                if closest(dx, dy, friend.vx + ax * t - shot.vx, friend.vy + ay * t - shot.vy, STEP) < room:
                    return False
        advance(shot, wells, STEP)
    return True


@inner
def _solve(mount: Record, rows: Records, wells: Records, scratch: Records) -> None:
    tries = 1 if mount.flight else COLD_TRIES
    if not mount.flight:
        _first_guess(mount, rows, wells, scratch)
    for _ in range(tries):
        mount.solved = mount.flight > 0.0 and _improve(mount, rows, wells, scratch)
    mount.solved = mount.solved and mount.flight < (mount.life - 1) * DT


@kernel
def lay_guns(
    mounts: Records, rows: Records, wells: Records, ships: Indices, scratch: Records, tick: int, watched: int
) -> None:
    """`watched` is the row of the player's ship, whose aim is drawn, and so is kept up on every tick."""
    for index in range(len(mounts)):
        mount = mounts[index]
        mount.want, mount.trigger = math.nan, 0
        if mount.speed and mount.target >= 0:
            pressing = not mount.flight or (mount.solved and mount.wait <= 1) or mount.ship == watched
            if pressing or (tick + mount.section) % IDLE_TICKS == 0:
                _solve(mount, rows, wells, scratch)
            mount.want = mount.lead
            off = abs(angle_between(rows[mount.ship].angle + mount.facing + mount.angle, mount.lead))
            if mount.solved and mount.free and not mount.wait and off < mount.traverse * DT + 2.0 * ON_TARGET:
                mount.trigger = _spares_friends(mount, rows, wells, ships, scratch[0])
        else:
            mount.solved = 0
        if not math.isnan(mount.manual):
            mount.want, mount.trigger = mount.manual, 1
