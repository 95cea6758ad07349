"""The menu of settings."""

from functools import partial

from game.ui.menu import Choice, Item, Menu, back
from game.ui.screen import Shell
from game.ui.settings import save_settings

VOLUMES = {"master": "Volume", "effects": "Effects", "music": "Music", "interface": "Cues and menus"}


class SettingsMenu(Menu):
    width = 600

    def __init__(self, shell: Shell) -> None:
        self._before = now = shell.settings
        items: list[Item] = [
            Choice(label, range(0, 101, 10), getattr(now, key), partial(self._set, key), "{}%".format)
            for key, label in VOLUMES.items()
        ]
        shake = Choice(
            "Screen shake",
            (True, False),
            now.shake,
            partial(self._set, "shake"),
            {True: "on", False: "off"}.__getitem__,
        )
        super().__init__(shell, "Settings", [*items, shake, back(shell)])

    def close(self) -> None:
        try:
            if self.shell.settings != self._before:
                save_settings(self.shell.settings)
        except OSError as error:
            self.shell.troubles.append(f"The settings apply for now, but could not be saved: {error.strerror}.")

    def _set(self, key: str, value: object) -> None:
        self.shell.apply(self.shell.settings.model_copy(update={key: value}))
