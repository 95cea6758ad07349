"""Placing a planned burn on the path, and shaping it by mouse or keys."""

import math

import numpy as np
import pygame
from pygame import Event

from game.pilot.nodes import Node
from game.pilot.rehearsal import X, Y
from game.sim.thrusters import TOP_SPEED
from game.sim.units import ticks_in
from game.ui.controls import Controls
from game.ui.devices import PRESSED
from game.view.flight_view import FlightView
from game.view.hud.node import GRIP, node_handles
from game.view.ink import Spot

_WAYS = {"up": (1, 0), "down": (-1, 0), "right": (0, 1), "left": (0, -1)}
ARROWS = _WAYS | {way.title(): axis for way, axis in _WAYS.items()}  # the keys, and the D-pad
HANDLES = {"prograde": (1, 0), "retrograde": (-1, 0), "out": (0, 1), "in": (0, -1)}
FIRST_AHEAD = ticks_in(20)  # where a node goes when the cursor is not on the path, and that has no lowest point
SOONEST = ticks_in(1)
ON_PATH = 12  # px
IDLE_CURSOR = 3.0  # s after which a cursor that lies on the path is only there by chance
DRAG_GAIN, DRAG_SWELL = 0.1, 250.0  # m/s a pixel at first, and the pixels over which that doubles
KEY_STEP = 0.5  # m/s a press
KEY_DELAY, KEY_RATE = 0.25, 14.0  # s before a held key runs on, and the m/s² at which its pace then grows
TIME_STEP, FINE_STEP = ticks_in(2), ticks_in(0.25)  # that a key moves the node, and with `fine` held
SLIDE_RATE = 6.0  # of those steps a second, while the key is held


class NodeEditor:
    def __init__(self, view: FlightView, controls: Controls) -> None:
        self._view, self._cockpit, self._controls = view, view.cockpit, controls
        self._drag: tuple[str, Spot, Spot, Node] | None = None  # handle, its way, where and what it began as
        self._held_for, self._still_for = 0.0, math.inf

    @property
    def keys_taken(self) -> frozenset[str]:
        return frozenset(ARROWS if self._cockpit.node else ())

    def toggle(self) -> None:
        path = self._view.foresight.path
        if self._cockpit.node or path is None:
            self._cockpit.node = None
        elif self._still_for > IDLE_CURSOR or not self.place(self._controls.cursor):
            lowest = (apsis.sample for apsis in path.apsides(SOONEST) if apsis.lowest and apsis.well == path.well_at(0))
            self._cockpit.node = Node(path.tick + next(lowest, max(1, min(FIRST_AHEAD, len(path.track) // 2))))

    def place(self, spot: Spot, within: float = ON_PATH) -> bool:
        """Puts the node where the path passes a spot on the screen, if it does."""
        frame, path, node = self._view.frame, self._view.foresight.path, self._cockpit.node
        if not frame or not path or self._view.foresight.route or len(path.track) <= SOONEST:
            return False
        px, py = frame.view.to_screen(path.track[SOONEST:, X], path.track[SOONEST:, Y])
        misses = np.hypot(px - spot[0], py - spot[1])
        # A path can lap itself. A slight price on time keeps the node on the lap that it is on, or the first.
        anchor = node.tick - path.tick - SOONEST if node else 0
        best = int((misses + np.abs(np.arange(len(misses)) - anchor) * 0.002).argmin())
        if misses[best] > frame.ink.px(1) * within or path.at(best).speed < 1:
            return False
        self._cockpit.node = (node or Node(0))._replace(tick=path.tick + SOONEST + best)
        return True

    def grab(self, spot: Spot) -> bool:
        frame, node = self._view.frame, self._cockpit.node
        for name, (at, way) in node_handles(frame).items() if frame else ():
            if frame and node and math.dist(at, spot) < frame.ink.px(GRIP):
                self._drag = name, way, spot, node
                return True
        return False

    def handle(self, event: Event) -> None:
        node = self._cockpit.node
        if event.type == pygame.MOUSEMOTION:
            self._still_for = 0.0
        if node is None or event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._drag = None
        elif event.type == pygame.MOUSEMOTION and self._drag:
            name, way, start, was = self._drag
            if name == "time":
                self.place(event.pos, within=math.inf)
            else:
                pulled = (event.pos[0] - start[0]) * way[0] + (event.pos[1] - start[1]) * way[1]
                self._push(was, HANDLES[name], DRAG_GAIN * pulled * (1 + abs(pulled) / DRAG_SWELL))
        elif event.type == PRESSED and event.name in ARROWS:
            self._held_for = 0.0
            self._push(node, ARROWS[event.name], KEY_STEP)

    def slide(self, steps: int) -> None:
        self._held_for = 0.0
        self._move(steps)

    def _move(self, steps: float) -> None:
        node, path = self._cockpit.node, self._view.foresight.path
        if node and path:
            step = FINE_STEP if self._controls.holds("fine") else TIME_STEP
            tick = min(max(node.tick + round(steps * step), path.tick + SOONEST), path.tick + len(path.track) - 1)
            self._cockpit.node = node._replace(tick=tick)

    def update(self, dt: float) -> None:
        self._held_for, self._still_for = self._held_for + dt, self._still_for + dt
        if (way := self._controls.holds("raise") - self._controls.holds("lower")) and self._held_for > KEY_DELAY:
            self._move(way * SLIDE_RATE * dt)
        for name, axis in ARROWS.items():
            if self._cockpit.node and self._controls.holds_key(name) and self._held_for > KEY_DELAY:
                self._push(self._cockpit.node, axis, KEY_RATE * self._held_for * dt)

    def _push(self, node: Node, axis: tuple[int, int], amount: float) -> None:
        prograde, radial = (
            min(max(value + share * amount, -TOP_SPEED), TOP_SPEED) for value, share in zip(node[1:], axis, strict=True)
        )
        self._cockpit.node = Node(node.tick, prograde, radial)
