"""The fighting part of the HUD: what each weapon has left, where a round would go, and what is coming."""

import math
from functools import partial

from pygame import Rect

from game.content.keys import key_label
from game.content.theme import theme
from game.content.weapons import weapons
from game.pilot.crews import Crew
from game.pilot.gunnery import incoming_at
from game.pilot.prediction import round_path
from game.pilot.rehearsal import X, Y
from game.sim.bodies import motion_of
from game.sim.compiled import Record
from game.sim.units import TICK_RATE, ticks_in
from game.view import strokes, words
from game.view.hud.frame import Frame
from game.view.hud.markers import pointer_toward
from game.view.hud.sheet import Sheet
from game.view.ink import Ink, Style, faded

MAX_MARKED = 6  # torpedoes
GUARDED = 5000.0  # m within which one that hunts a friend is marked: some ten seconds' notice


def _action_of(mount: Record) -> str:
    return weapons()[int(mount["weapon"])].kind.replace("turret", "guns")


def _by_weapon(crew: Crew) -> dict[int, list[Record]]:
    groups: dict[int, list[Record]] = {}
    for mount in sorted(crew.gunnery.mounts, key=lambda mount: (key_label(_action_of(mount)), mount["weapon"])):
        groups.setdefault(int(mount["weapon"]), []).append(mount)
    return groups


def add_weapons(sheet: Sheet, crew: Crew) -> None:
    for number, mounts in _by_weapon(crew).items():
        weapon, first = weapons()[number], mounts[0]
        ammo, action = sum(int(mount["ammo"]) for mount in mounts), _action_of(first)
        if weapon.kind == "beam":
            state = "on" if crew.gunnery.mining else "off"
        elif not ammo:
            state = f"{min(int(m['wait']) for m in mounts) // TICK_RATE + 1} s" if weapon.reload else "none"
        elif weapon.kind == "railgun":
            state = f"{first['charge'] / first['wind_up']:.0%}" if first["charge"] else "ready"
        elif weapon.kind == "turret":
            state = f"{'auto' if crew.gunnery.automatic else 'hand'} ×{ammo}"
        else:
            state = f"×{ammo}"
        name = weapon.name.removesuffix(" turret").removeprefix("Mining ").capitalize()
        sheet.add(sheet.ink.px(26), partial(_draw_weapon, sheet.ink, action, name, state))


def _draw_weapon(ink: Ink, action: str, name: str, state: str, row: Rect) -> None:
    cap = ink.place(ink.key_cap(key_label(action)), row.midleft, "midleft")
    figure = ink.text(state, row.midright, Style.NOTE, theme().text, "midright")
    ink.text(
        name, (cap.right + ink.px(8), row.centery), Style.BODY, theme().dim, "midleft", figure.left - cap.right - 10
    )


def draw_aim(frame: Frame, crew: Crew) -> None:
    """The true curve of a round from one gun of each kind."""
    by_hand, colours = frame.cockpit.aim, theme()
    for number, mounts in _by_weapon(crew).items():
        mount = max(mounts, key=lambda each: (each["solved"], -abs(each["angle"])))
        barrel = crew.ship.body["angle"] + mount["facing"] + mount["angle"]
        if weapons()[number].kind == "turret" and by_hand is not None:
            bearing, ticks = by_hand, mount["life"]
        elif weapons()[number].kind == "turret" and mount["solved"] and crew.gunnery.lock and not frame.in_a_storm:
            bearing, ticks = mount["lead"], ticks_in(mount["flight"])
        elif mount["charge"]:
            bearing, ticks = barrel, mount["life"]
        else:
            continue
        path = round_path(mount, frame.flight.sim, float(bearing), int(ticks))
        solid = by_hand is not None
        colour = colours.goal if solid else faded(colours.goal, 0.75 if mount["charge"] else 0.4)
        strokes.curve(frame.ink.surface, frame.view, path.track[:, X], path.track[:, Y], colour, solid, not solid)
        if frame.ink.bounds.collidepoint(end := frame.spot(path.at(-1))):
            strokes.outline(frame.ink.surface, colours.goal, end, strokes.diamond(frame.ink.px(4)))


def mark_torpedoes(frame: Frame, crew: Crew) -> None:
    """Each that hunts the ship or a friend, in view or at the edge. Those that hunt the ship have a countdown."""
    sim, size, colour = frame.flight.sim, frame.ink.px(13), theme().danger
    for torpedo in incoming_at(sim, crew.ship, GUARDED)[:MAX_MARKED]:
        body = sim.bodies.rows[torpedo.row]
        spot, prey = frame.spot(motion_of(body)), frame.spot(motion_of(sim.bodies.rows[body["target"]]))
        far = math.dist(spot, prey) or 1.0
        way = (prey[0] - spot[0]) / far, (prey[1] - spot[1]) / far
        at = spot if frame.ink.bounds.collidepoint(spot) else pointer_toward(frame, spot).room.center
        strokes.outline(frame.ink.surface, colour, at, strokes.arrowhead(size, *way))
        frame.taken.append(Rect(0, 0, 1.5 * size, 1.5 * size).move_to(center=at))
        if not frame.in_a_storm or body["target"] == crew.ship.row:
            text = words.countdown(torpedo.seconds) if body["target"] == crew.ship.row else "torpedo"
            frame.label(text, at, (-way[0], -way[1]), colour, gap=16)
