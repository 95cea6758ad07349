"""The menus of settings: display, sound and controls."""

from collections.abc import Callable, Sequence
from typing import Any

from game.ui.items import Choice, Item
from game.ui.menu import Menu, back
from game.ui.rebinding import RebindingMenu
from game.ui.screen import Shell
from game.ui.settings import DEAD_ZONES, UI_SCALES

VOLUMES = {"master": "Volume", "effects": "Effects", "music": "Music", "interface": "Cues and menus"}
SWITCHES = {
    "fullscreen": ("Full screen", ""),
    "vsync": ("Vsync", "Waits for the display, so that nothing tears. It needs a graphics card."),
    "colour_blind": ("Colour-blind palette", "Colours that stay apart with any kind of colour blindness."),
    "shake": ("Screen shake", ""),
    "reduced_motion": ("Reduced motion", "No shake, and menus and globes keep still."),
    "reduced_flashes": ("Reduced flashes", "Softer explosions and hits, and no flicker."),
}


class Setting(Choice[Any]):
    def __init__(self, shell: Shell, key: str, label: str, values: Sequence[Any], show: Callable[[Any], str]) -> None:
        super().__init__(label, values, getattr(shell.settings, key), lambda to: shell.change(**{key: to}), show)
        self.key = key


def _percent(shell: Shell, key: str, label: str, values: range, about: str = "") -> Setting:
    item = Setting(shell, key, label, values, "{}%".format)
    item.about = about
    return item


def _switch(shell: Shell, key: str) -> Setting:
    item = Setting(shell, key, SWITCHES[key][0], (True, False), {True: "on", False: "off"}.__getitem__)
    item.about = SWITCHES[key][1]
    return item


class SettingsMenu(Menu):
    width = 620

    def __init__(self, shell: Shell) -> None:
        items = [
            _percent(shell, "ui_scale", "UI scale", UI_SCALES, "Each screen grows as far as it still fits."),
            *(_switch(shell, key) for key in SWITCHES),
            *(_percent(shell, key, label, range(0, 101, 10)) for key, label in VOLUMES.items()),
            Item("Keys", lambda: shell.push(RebindingMenu(shell, "keys")), about="Change any key."),
            Item("Gamepad buttons", lambda: shell.push(RebindingMenu(shell, "pad")), about="Change any button."),
            _percent(shell, "dead_zone", "Stick dead zone", DEAD_ZONES, "Raise it if the ship turns by itself."),
        ]
        super().__init__(shell, "Settings", [*items, back(shell)])

    def update(self, dt: float) -> None:
        for item in self.items:  # full screen has a key too
            if isinstance(item, Setting) and item.value != (value := getattr(self.shell.settings, item.key)):
                item.pick(value)

    def close(self, replaced: bool) -> None:
        self.shell.keep_settings()
