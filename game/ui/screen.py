"""What a screen is, and the stack of them that the window shows."""

import glob
from pathlib import Path
from typing import TypeVar

import pygame
from pydantic import BaseModel, ValidationError
from pygame import Event, Surface

from game.content.document import MAX_BYTES, read_limited
from game.content.faults import ContentError
from game.content.shipped import found_in, home
from game.content.theme import theme
from game.play.recording import Recorder
from game.ui import archive
from game.ui.controls import pressed_action
from game.ui.devices import Devices
from game.ui.settings import Settings, load_settings, save_settings
from game.ui.slots import Saver
from game.view import strokes
from game.view.ink import Ink, restyle
from game.view.scene import Scene
from game.view.sound.speaker import Speaker

M = TypeVar("M", bound=BaseModel)


class Screen:
    typing = False  # it takes every key as it is, so none is a shortcut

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

    def uncover(self) -> None:
        """It is the top screen again."""

    def interrupt(self) -> None:
        """The window has lost the focus, or the gamepad is gone."""

    def close(self, replaced: bool) -> None:
        """The screen has left the stack: `replaced` by another, as on a retry or a load, or else by choice."""


class Shell:
    """The open screens, and what they share. The game ends when there are none."""

    def __init__(self, scene: Scene, speaker: Speaker) -> None:
        self.scene, self.speaker, self.tension = scene, speaker, 0.0
        self.remembered: dict[str, object] = {}  # what menus were last set to
        self.screens: list[Screen] = []
        self.recorder: Recorder | None = None  # of the flight under way, which a crash must save
        self.troubles: list[str] = []  # for the player to be told
        self.saver = Saver()
        self._launched = False
        self.settings, trouble = load_settings()
        self._stored = Settings() if trouble else self.settings
        self.troubles += [trouble] if trouble else []
        self.keep_settings()
        self.devices = Devices(self.settings)
        self._tune()
        self._restyle()

    def change(self, **settings: object) -> None:
        """Applies new settings at once; `keep_settings` writes them."""
        self.settings = self.settings.model_copy(update=settings)
        self._tune()
        if settings.keys() & {"keys", "pad", "dead_zone"}:
            self.devices.apply(self.settings)
        if settings.keys() & {"ui_scale", "colour_blind"}:
            self._restyle()

    def _tune(self) -> None:
        now = self.settings
        self.speaker.set_volumes(now.master / 100, now.effects / 100, now.music / 100, now.interface / 100)
        self.scene.calm = now.reduced_flashes

    def _restyle(self) -> None:
        restyle(self.settings.ui_scale / 100, self.settings.colour_blind)

    def keep_settings(self) -> None:
        try:
            if self.settings != self._stored:
                self._stored = self.settings
                save_settings(self.settings)
        except OSError as error:
            self.troubles.append(f"The settings apply for now, but could not be saved: {error.strerror}.")

    def read(self, name: str, model: type[M]) -> M:
        """A small file of the user's folder. If there is none, or it is damaged, the model's defaults."""
        path = home() / name
        try:
            if found_in(path.parent, glob.escape(path.name)):
                return model.model_validate_json(read_limited(path, MAX_BYTES).decode("utf-8-sig", "replace"))
        except (ContentError, ValidationError):
            self.troubles.append(f"{Path(name).name} is damaged, or from a newer version. {archive.set_aside(path)}")
        return model()

    def write(self, name: str, contents: BaseModel) -> bool:
        try:
            archive.write_whole(home() / name, contents.model_dump_json(indent=1).encode())
        except OSError as error:
            self.troubles.append(f"{Path(name).name} could not be saved in {home()}: {error.strerror}.")
            return False
        return True

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.screens[-1].cover()
        self.devices.stop_repeating()
        self.screens.append(screen)

    def pop(self, depth: int = -1) -> None:
        """Closes the top screen, or all but the first `depth`."""
        self._close(depth, replaced=False)
        if self.screens:
            self.screens[-1].uncover()

    def launch(self, screen: Screen) -> None:
        """Opens a screen straight over the title."""
        self._close(1, replaced=True)
        self.push(screen)
        self._launched = True

    def handle(self, event: Event) -> None:
        self.speaker.handle(event)
        if event.type == pygame.QUIT:
            self.pop(0)
        elif event.type == pygame.KEYMAPCHANGED:
            self.devices.apply(self.settings)
        had_pad = self.devices.last == "pad"
        for each in self.devices.translate(event):
            self._deliver(each)
        lost = event.type == pygame.WINDOWFOCUSLOST or (event.type == pygame.CONTROLLERDEVICEREMOVED and had_pad)
        if lost and self.screens:
            self.screens[-1].interrupt()

    def frame(self, surface: Surface, dt: float) -> None:
        self.speaker.update(dt, self.tension)
        self.tension = 0.0  # until a screen says otherwise
        for event in self.devices.update(dt, surface.size):
            self._deliver(event)
        self.saver.report()
        if self._launched:  # loading took this frame's time, so the last picture stays for one more
            self._launched = False
            return
        if self.screens:
            self.screens[-1].update(dt)
        if self.screens:
            self.screens[-1].draw(surface, dt)
        if self.devices.pad_points and self.devices.last == "pad":
            strokes.outline(surface, theme().text, self.devices.cursor, strokes.diamond(Ink(surface).px(9)))

    def _deliver(self, event: Event) -> None:
        if not self.screens:
            return
        if pressed_action(event) == "fullscreen" and not self.screens[-1].typing:
            self.change(fullscreen=not self.settings.fullscreen)
            self.keep_settings()
        else:
            self.screens[-1].handle(event)

    def _close(self, depth: int, replaced: bool) -> None:
        for screen in reversed(self.screens[depth:]):
            self.screens.pop()
            screen.close(replaced)
