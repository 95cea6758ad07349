"""The list of commands in flight, through which a mouse or a gamepad alone can give every one."""

from collections.abc import Callable, Collection
from functools import partial

from game.content.keys import actions
from game.ui.items import Item
from game.ui.menu import Menu, back
from game.ui.screen import Shell


class CommandList(Menu):
    width, aside = 480, True

    def __init__(self, shell: Shell, offered: Collection[str], act: Callable[[str], None]) -> None:
        listed = [action for action in actions() if action in offered and action not in ("commands", "menu")]
        # On a gamepad, those with no button of their own come first.
        listed.sort(key=lambda action: bool(shell.devices.bindings.of(action, shell.devices.last)))
        items = [Item(actions()[action].does, partial(self._give, act, action), action) for action in listed]
        super().__init__(shell, "Commands", [back(shell), *items])
        last = shell.remembered.get("command")
        self.chosen = 1 + (listed.index(last) if isinstance(last, str) and last in listed else 0)

    def _give(self, act: Callable[[str], None], action: str) -> None:
        self.shell.remembered["command"] = action
        self.shell.pop()
        act(action)
