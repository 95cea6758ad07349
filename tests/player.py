"""Drives the real screens with the events that a window would send."""

import pygame

from game.content.keys import actions
from game.play.flight import Flight
from game.sim.units import DT
from game.ui.flying import Flying
from game.ui.screen import Shell
from game.ui.title import Title


class Player:
    def __init__(self, scene, speaker, size=(1024, 600)):
        self.surface = pygame.Surface(size, depth=32)
        self.shell = Shell(scene, speaker)
        self.shell.push(Title(self.shell))

    @property
    def top(self):
        return self.shell.screens[-1]

    def start(self, scenario):
        self.shell.launch(Flying(self.shell, Flight(scenario)))
        self.look()
        return self.top

    def send(self, kind, **details):
        self.shell.handle(pygame.Event(kind, **details))

    def key(self, name, down):
        name = actions()[name].keys[0] if name in actions() else name
        self.send(pygame.KEYDOWN if down else pygame.KEYUP, scancode=getattr(pygame, f"KSCAN_{name.upper()}"))

    def press(self, *names):
        for name in names:
            self.key(name, True)
            self.key(name, False)
            self.look()

    def hold(self, name, seconds):
        self.key(name, True)
        self.wait(seconds)
        self.key(name, False)

    def mouse(self, spot, down, button=pygame.BUTTON_LEFT):
        self.send(pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP, pos=spot, button=button)

    def click(self, spot):
        self.mouse(spot, True)
        self.mouse(spot, False)
        self.look()

    def choose(self, label):
        while not self.top.items[self.top.chosen].label.startswith(label):
            assert any(item.label.startswith(label) for item in self.top.items)
            self.press("Tab")
        self.press("Return")

    def look(self, dt=DT):
        self.shell.frame(self.surface, dt)

    def wait(self, seconds, until=lambda: False):
        """Draws only now and then, which is most of the cost."""
        for frame in range(round(seconds / DT)):
            if until():
                break
            self.look() if frame % 30 == 0 else self.top.update(DT)
        self.look()
