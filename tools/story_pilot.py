"""A pilot for the story's chapters. It has only a player's orders and controls.

It remembers nothing but acts on the objective that is showing, so it can take over any flight at any moment.
"""

import math
from collections.abc import Callable
from functools import partial

from game.content.orders import Order
from game.play.flight import Flight
from game.play.script import readings
from game.sim.command import Command
from game.sim.ships import Ship
from tools import story_plans
from tools.story_turn import Turn


def _burn(turn: Turn) -> None:
    turn.command = Command(throttle=1.0)


def _tow(load: str, well: str, radius: float | None, turn: Turn) -> None:
    if turn.fix_tether(load):
        turn.orbit(well, radius)


def _fall_with_gig(turn: Turn) -> None:
    if turn.fix_tether("gig"):
        if turn.gap("fathom") < 4900 or turn.crew.verb == "orbit":
            turn.orbit("fathom", 3750)
        elif not turn.flight.plan and turn.ship.motion.speed < 10:
            turn.go("goto", "fathom")
        elif turn.crew.verb == "match":
            turn.order("cancel")


def _release(turn: Turn) -> None:
    lowest, highest = readings.apsides(turn.place("freighter"), next(iter(turn.sim.wells)))
    turn.drop_tether() if lowest > 1700 and highest < math.inf else _tow("freighter", "ochre", None, turn)


def _throw(load: str, target: str, turn: Turn) -> None:
    """Brakes by hand until the load's fall ends on the target, and lets go."""
    ochre = next(iter(turn.sim.wells))
    end = story_plans.falls_on(turn.sim, load) if load in turn.sim.ships else None
    tied = turn.ship.id in turn.sim.tethers
    if tied and end and math.dist(end, turn.place(target)[:2]) < 150:
        turn.orders.append(Order(verb="tether", on=False))
    elif load not in turn.sim.ships or (end and not tied):
        turn.orbit("ochre")
    elif turn.fix_tether(load):
        _, _, vx, vy = motion = turn.place(load)
        r, _, along = story_plans.polar(motion, ochre)
        ahead = math.copysign(1, along) * story_plans.arc_to(turn.ship, ochre, turn.place(target))
        if r < 3000 and abs(along) > 40 and 0.6 < ahead < 1.5:
            turn.head(math.atan2(-vy, -vx))
            turn.command = turn.command._replace(throttle=0.5)
        else:
            turn.orbit("ochre", 2250)


def _dock(turn: Turn) -> None:
    berth = turn.sim.docked.get(turn.ship.id)
    if not turn.drop_tether() and not (berth and berth.target == turn.marker):
        turn.go("dock")


def _mine(turn: Turn) -> None:
    rock = turn.marker
    if rock not in turn.sim.bodies.row_of or rock in turn.sim.ships:
        rock = story_plans.biggest_rock(turn.sim)
    turn.go("match", rock)
    if turn.lock(rock) and turn.gap(rock) < 160 and not turn.crew.gunnery.mining:
        turn.order("beam", on=True)


def _in_cover(turn: Turn) -> bool:
    turn.go("goto", "Cover")
    return turn.crew.autopilot.holding and turn.gap("Cover") < 100


def _probe_up(turn: Turn) -> None:
    if _in_cover(turn) and not readings.probes_of(turn.sim, turn.ship):
        turn.order("probe")


def _probe_round(turn: Turn) -> None:
    """Sideways, which means leaving the hover for a moment."""
    anvil = next(iter(turn.sim.wells))
    circling = any(readings.apsides(probe, anvil)[0] > 500 for probe in readings.probes_of(turn.sim, turn.ship))
    if circling or turn.gap("Cover") > 120:
        _in_cover(turn)
    elif turn.head(math.radians(255)):
        turn.order("probe")


def _lob(turn: Turn) -> None:
    """By hand, along the curve that the HUD draws."""
    if not turn.thinking:
        turn.command = Command(fire=turn.ship.command.fire)
    elif _in_cover(turn) and (mortar := story_plans.loaded_mortar(turn.sim, turn.ship)) is not None:
        turn.command = Command(fire=story_plans.lob(turn.sim, turn.ship, mortar, turn.marker))


def _lob_in_passing(turn: Turn) -> None:
    turn.orbit("anvil", 1500)
    if turn.marker in turn.sim.ships and turn.gap(turn.marker) < 1000:
        mortar = story_plans.loaded_mortar(turn.sim, turn.ship) if turn.thinking else None
        bearing = (
            turn.ship.command.fire if mortar is None else story_plans.lob(turn.sim, turn.ship, mortar, turn.marker)
        )
        turn.command = Command(fire=bearing)


def _hop(turn: Turn) -> None:
    post, world = turn.place(turn.marker), turn.sim.owner_of(turn.ship.row)
    if world is None or turn.gap("East") > 3000:
        turn.go("goto", "East")
    elif abs(story_plans.arc_to(turn.ship, world, post)) < 0.12:
        turn.keep("land")
    else:
        turn.command = story_plans.steer(turn.ship, world, post, 250, 90)


def _come_alongside(turn: Turn) -> None:
    if turn.drop_tether():
        return
    if fathom := turn.sim.owner_of(turn.ship.row):
        turn.command = story_plans.steer(turn.ship, fathom, turn.place("four"), 120, 70)
    else:
        turn.go("match")


def _plan(choose: Callable[[Flight, Ship, str], Order | None], well: str, turn: Turn) -> None:
    if turn.thinking and turn.crew.verb != "burn" and (burn := choose(turn.flight, turn.ship, well)):
        turn.orders.append(burn)


def _probe_worlds(turn: Turn) -> None:
    probes = readings.probes_of(turn.sim, turn.ship)
    if turn.ship.motion.speed > 1 or not 5000 < turn.gap(turn.marker) < 7000:
        turn.go()
    elif not any(math.dist(probe[:2], turn.place(turn.marker)[:2]) < turn.gap(turn.marker) - 5 for probe in probes):
        found = turn.flight.script.variables.get(turn.marker)
        if not found and turn.point(turn.marker):
            turn.order("probe")


def _fight(turn: Turn) -> None:
    """It lets a foe come, so as not to be drawn off, but once a minute goes after one that has not."""
    foe = turn.sim.piloted.get(turn.marker)
    if foe and foe.fighting and turn.flight.is_hostile(foe):
        if (turn.gap(foe.id) < 5500 or turn.sim.tick % 3600 == 0) and not (
            turn.crew.mind and turn.crew.mind.foe == foe.id
        ):
            turn.order("attack", target=foe.id)
    elif turn.marker in turn.sim.beacons:
        turn.go()


def _snipe(turn: Turn, section: int | None = None) -> None:
    if turn.lock(turn.marker, section) and turn.point(turn.marker) and story_plans.railgun_is_idle(turn.sim, turn.ship):
        turn.order("railgun")


def _slip_past(turn: Turn) -> None:
    """One burn behind Shroud, and then only the small jets."""
    x, y, vx, vy = turn.ship.motion
    if (
        turn.flight.plan
        or turn.gap("rime") > 20_000
        or (turn.gap("rime") < 9000 and x * vx + y * vy > 0 and not turn.sim.owner_of(turn.ship.row))
    ):
        turn.orbit("rime")  # it has missed, and must risk being seen
    elif turn.ship.motion.speed < 135 and turn.gap("rime") > 9000:
        if turn.head(math.radians(214)):
            turn.command = turn.command._replace(throttle=1.0)
    elif turn.sim.tick % 60 < 30:
        turn.command = Command(port=story_plans.nudge(turn.sim, turn.ship, "rime", 1650))


def _break_drives(turn: Turn) -> None:
    if (upright := turn.sim.ships.get("upright")) and turn.gap("upright") < 1050:
        drives = readings.sections_of(upright, "drive")
        _snipe(turn, drives[len(drives) // 2] if drives else None)


def _hand_over(well: str) -> Callable[[Turn], None]:
    return partial(_plan, story_plans.transfer, well)


def _capture(well: str) -> Callable[[Turn], None]:
    return partial(_plan, story_plans.capture, well)


TACTICS: dict[str, dict[str, Callable[[Turn], object]]] = {  # by the scenario's name, and the objective
    "Inspection": {
        "burn": _burn,
        "turn": lambda turn: turn.keep("stop"),
        **dict.fromkeys(("approach", "orbit", "survey", "listen"), lambda turn: turn.orbit("rime")),
        "inspect": lambda turn: turn.order("inspect", target="rime"),
        **dict.fromkeys(("hide", "run"), Turn.go),
        "dark": lambda turn: turn.go() if turn.ship.motion.speed < 200 else turn.order("cancel"),
    },
    "Falling": {
        **dict.fromkeys(("match", "tether", "tow"), partial(_tow, "freighter", "ochre", None)),
        "release": _release,
        **dict.fromkeys(("catch", "deliver"), partial(_tow, "vault", "ochre", 3030)),
        "depot": partial(_throw, "crate", "Depot"),
        "statue": partial(_throw, "more", "Statue"),
        "dock": _dock,
    },
    "The Long Shot": {
        **dict.fromkeys(("hob", "nob", "ore"), _mine),
        "cover": _in_cover,
        "spot": _probe_up,
        "spot-again": _probe_round,
        **dict.fromkeys(("toll", "tithe"), _lob),
        "meters": _lob_in_passing,
    },
    "Handover": {
        "plan": _hand_over("thumb"),
        "thumb": _capture("thumb"),
        "bend": _hand_over("lodger"),
        "lodger": _capture("lodger"),
        "seal": _hand_over("seal"),
        "arrive": lambda turn: turn.orbit("seal"),
    },
    "Convoy": {
        **dict.fromkeys(("join", "screen", "straggler"), lambda turn: turn.go("match")),
        **dict.fromkeys(("lead", "return"), Turn.go),
        **dict.fromkeys(("fight", "cross"), _fight),
    },
    "The Claim": {
        "probe": _probe_worlds,
        "land": lambda turn: turn.go("land", "marl"),
        **dict.fromkeys(("south", "east", "north"), _hop),
        "mine": _mine,
        "deliver": _dock,
        **dict.fromkeys(("hold", "hold-again"), _fight),
    },
    "Cascade": {
        **dict.fromkeys(("boats", "fourth", "home"), _dock),
        **dict.fromkeys(("gig", "tow"), _fall_with_gig),
        "search": _come_alongside,
    },
    "The Warship": {
        "mast": _snipe,
        "coast": _slip_past,
        "orbit": lambda turn: turn.orbit("rime", 1650),
        "drives": _break_drives,
        **dict.fromkeys(("catch", "teach"), partial(_tow, "barge", "rime", None)),
    },
}


def fly_a_tick(flight: Flight, objective: str | None = None, marker: str | None = None) -> None:
    """Works at the objective that is showing, unless it is told to do another out of turn."""
    tactic = TACTICS[flight.scenario.name].get(objective or flight.script.state.leading or "")
    if flight.player is None or tactic is None:
        flight.step()
        return
    tactic(turn := Turn(flight, flight.player, marker))
    flight.step(turn.command, turn.orders)
