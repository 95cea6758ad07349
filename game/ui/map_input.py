"""Panning and zooming the map, and telling a click on it from a drag."""

import math

import pygame
from pygame import Event

from game.content.theme import theme
from game.ui.controls import Controls
from game.view.flight_view import FlightView
from game.view.hud.frame import Frame

DRAG_FROM = 6  # px
KEY_PAN = 900.0  # px/s
_WAYS = {"left": (-1, 0), "right": (1, 0), "burn": (0, -1), "retro": (0, 1)}


class MapInput:
    def __init__(self, view: FlightView, controls: Controls) -> None:
        self._view, self._controls = view, controls
        self._pressed: tuple[int, int] | None = None
        self._dragged = False

    def press(self, spot: tuple[int, int]) -> None:
        self._pressed, self._dragged = spot, False

    def handle(self, event: Event) -> tuple[int, int] | None:
        """Returns the spot of a click that has just ended."""
        star_map, frame, pressed = self._view.map, self._view.frame, self._pressed
        if not (star_map and frame and pressed):
            self._pressed = None
        elif event.type == pygame.MOUSEMOTION and (self._dragged or math.dist(event.pos, pressed) > DRAG_FROM):
            star_map.pan(frame.view, pressed[0] - event.pos[0], pressed[1] - event.pos[1])
            self._pressed, self._dragged = event.pos, True
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._pressed = None
            return None if self._dragged else pressed
        return None

    def draw_sight(self, frame: Frame) -> None:
        """Marks the middle of a panned map, which keys and the gamepad can choose."""
        if self._view.map and self._view.map.middle:
            pygame.draw.aacircle(frame.ink.surface, theme().text, frame.ink.bounds.center, frame.ink.px(9), 1)

    def update(self, dt: float) -> None:
        star_map, frame = self._view.map, self._view.frame
        if star_map and frame and any(stick := self._controls.stick):
            star_map.pan(frame.view, stick[0] * KEY_PAN * dt, stick[1] * KEY_PAN * dt)
        for action, (across, down) in _WAYS.items():
            if star_map and frame and self._controls.holds(action):
                star_map.pan(frame.view, across * KEY_PAN * dt, down * KEY_PAN * dt)
