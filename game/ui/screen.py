"""What a screen is, and the stack of them that the window shows."""

import pygame
from pygame import Event, Surface

from game.play.recording import Recorder
from game.view.scene import Scene


class Screen:
    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def handle(self, event: Event) -> None:
        """Only the top screen gets events."""

    def update(self, dt: float) -> None:
        """Only the top screen is updated."""

    def draw(self, surface: Surface, dt: float) -> None:
        raise NotImplementedError

    def draw_backdrop(self, surface: Surface, dt: float) -> None:
        """What shows behind a menu that is opened over this screen."""
        self.draw(surface, dt)

    def cover(self) -> None:
        """Another screen has opened over this one."""

    def close(self) -> None:
        """The screen has left the stack."""


class Shell:
    """The open screens, and what they share. The game ends when there are none."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.screens: list[Screen] = []
        self.recorder: Recorder | None = None  # of the flight under way, which a crash must save
        self.troubles: list[str] = []  # that arose as a screen closed, for the player to be told

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.screens[-1].cover()
        self.screens.append(screen)

    def pop(self, depth: int = -1) -> None:
        """Closes the top screen, or all but the first `depth`."""
        for screen in reversed(self.screens[depth:]):
            self.screens.pop()
            screen.close()

    def launch(self, screen: Screen) -> None:
        """Opens a screen straight over the title."""
        self.pop(1)
        self.push(screen)

    def handle(self, event: Event) -> None:
        if event.type == pygame.QUIT:
            self.pop(0)
        elif self.screens:
            self.screens[-1].handle(event)

    def frame(self, surface: Surface, dt: float) -> None:
        if self.screens:
            self.screens[-1].update(dt)
        if self.screens:
            self.screens[-1].draw(surface, dt)
