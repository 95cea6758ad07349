"""What a screen is, and the stack of them that the window shows."""

import pygame
from pygame import Event, Surface

from game.play.recording import Recorder
from game.ui.settings import Settings, load_settings
from game.view.scene import Scene
from game.view.sound.speaker import Speaker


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

    def __init__(self, scene: Scene, speaker: Speaker) -> None:
        self.scene, self.speaker, self.tension = scene, speaker, 0.0
        self.remembered: dict[str, object] = {}  # what menus were last set to
        self.screens: list[Screen] = []
        self.recorder: Recorder | None = None  # of the flight under way, which a crash must save
        self.troubles: list[str] = []  # for the player to be told
        self.settings, trouble = load_settings()
        self.troubles += [trouble] if trouble else []
        self.apply(self.settings)

    def apply(self, settings: Settings) -> None:
        self.settings = settings
        self.speaker.set_volumes(
            settings.master / 100, settings.effects / 100, settings.music / 100, settings.interface / 100
        )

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
        self.speaker.handle(event)
        if event.type == pygame.QUIT:
            self.pop(0)
        elif self.screens:
            self.screens[-1].handle(event)

    def frame(self, surface: Surface, dt: float) -> None:
        self.speaker.update(dt, self.tension)
        self.tension = 0.0  # until a screen says otherwise
        if self.screens:
            self.screens[-1].update(dt)
        if self.screens:
            self.screens[-1].draw(surface, dt)
