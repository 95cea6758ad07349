"""Drives the real screens with the events that a window would send."""

from collections.abc import Callable
from typing import Any

import pygame

from game.content.keys import actions
from game.content.scenario import Scenario
from game.play.flight import Flight
from game.sim.units import DT
from game.ui.flying import Flying
from game.ui.gamepad import AXIS_RANGE, BUTTONS, TRIGGERS
from game.ui.layout import scancodes
from game.ui.screen import Shell
from game.ui.title import Title
from game.view.scene import Scene
from game.view.sound.speaker import Speaker

_BUTTON_CODES = {name: code for code, name in BUTTONS.items()}


class Player:
    def __init__(self, scene: Scene, speaker: Speaker, size: tuple[int, int] = (1024, 600)) -> None:
        self.surface = pygame.Surface(size, depth=32)
        self.shell = Shell(scene, speaker)
        self.shell.push(Title(self.shell))

    @property
    def top(self) -> Any:
        return self.shell.screens[-1]

    def start(self, scenario: Scenario) -> Any:
        self.shell.launch(Flying(self.shell, Flight(scenario)))
        self.look()  # the frame that loads it draws nothing
        self.look()
        return self.top

    def send(self, kind: int, **details: Any) -> None:
        self.shell.handle(pygame.Event(kind, **details))

    def key(self, name: str, down: bool) -> None:
        """By an action's name, or a key's."""
        name = actions()[name].keys[0] if name in actions() else name
        self.send(pygame.KEYDOWN if down else pygame.KEYUP, scancode=scancodes()[name.lower()])

    def press(self, *names: str) -> None:
        for name in names:
            self.key(name, True)
            self.key(name, False)
            self.look()

    def hold(self, name: str, seconds: float) -> None:
        self.key(name, True)
        self.wait(seconds)
        self.key(name, False)

    def type(self, text: str) -> None:
        for letter in text:
            self.send(pygame.TEXTINPUT, text=letter)

    def axis(self, axis: int, travel: float) -> None:
        self.send(pygame.CONTROLLERAXISMOTION, axis=axis, value=round(travel * AXIS_RANGE))

    def button(self, name: str, down: bool) -> None:
        if name in TRIGGERS:
            self.axis(TRIGGERS[name], down)
        else:
            self.send(pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP, button=_BUTTON_CODES[name])

    def tap(self, *names: str) -> None:
        """Gamepad buttons, such as A or LB+X."""
        for name in names:
            for down in (True, False):
                for button in name.split("+"):
                    self.button(button, down)
            self.look()

    def mouse(self, spot: tuple[int, int], down: bool, button: int = pygame.BUTTON_LEFT) -> None:
        self.send(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=spot, button=button)

    def click(self, spot: tuple[int, int]) -> None:
        self.mouse(spot, True)
        self.mouse(spot, False)
        self.look()

    def light(self, label: str) -> None:
        """Moves through a menu to an item."""
        assert any(item.label.startswith(label) for item in self.top.items), label
        while not self.top.items[self.top.chosen].label.startswith(label):
            self.key("Tab", True)
            self.key("Tab", False)
        self.look()

    def choose(self, *labels: str) -> None:
        for label in labels:
            self.light(label)
            self.press("Return")
        self.look()

    def look(self, dt: float = DT) -> None:
        self.shell.frame(self.surface, dt)

    def wait(self, seconds: float, until: Callable[[], object] = lambda: False) -> None:
        """Draws only now and then, which is most of the cost."""
        for frame in range(round(seconds / DT)):
            if until():
                break
            self.look() if frame % 30 == 0 else self.top.update(DT)
        self.look()
