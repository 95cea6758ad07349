"""Choosing a seed and a ship for Free Flight."""

import random

import pygame
from pygame import Event

from game.content.designs import designs
from game.content.library import load_shipped
from game.ui.flying import Flying
from game.ui.menu import Item, Menu, back
from game.ui.screen import Shell

MAX_DIGITS = 12


class FreeFlightMenu(Menu):
    def __init__(self, shell: Shell) -> None:
        super().__init__(
            shell, "Free Flight", [], "The same seed always gives the same space. Type digits to choose one."
        )
        self._seed, self._typed, self._design = "", False, "cutter"
        self._roll()

    def handle(self, event: Event) -> None:
        if event.type == pygame.TEXTINPUT and event.text.isascii() and event.text.isdigit():
            self._seed, self._typed = ((self._seed if self._typed else "") + event.text)[:MAX_DIGITS], True
        elif event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_BACKSPACE:
            self._seed, self._typed = self._seed[:-1], True
        else:
            return super().handle(event)
        return self._list()

    def _list(self) -> None:
        self.items = [
            Item("Launch", self._launch),
            Item(f"Seed: {self._seed or 0}   (roll another)", self._roll),
            Item(f"Ship: {designs()[self._design].name}   (change)", self._next_design),
            back(self.shell),
        ]

    def _roll(self) -> None:
        self._seed, self._typed = str(random.randrange(1, 100_000)), False
        self._list()

    def _next_design(self) -> None:
        names = list(designs())
        self._design = names[(names.index(self._design) + 1) % len(names)]
        self._list()

    def _launch(self) -> None:
        scenario = load_shipped("free-flight", int(self._seed or 0))
        ships = [
            ship.model_copy(update={"design": self._design}) if ship.pilot == "player" else ship
            for ship in scenario.ships
        ]
        update = {"ships": tuple(ships), "name": f"{scenario.name}, seed {scenario.seed}"}
        self.shell.launch(Flying(self.shell, scenario.model_copy(update=update)))
