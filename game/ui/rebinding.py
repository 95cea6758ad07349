"""Changing which key or button does what."""

from functools import partial

from pygame import Event

from game.content.keys import actions, controls
from game.content.theme import theme
from game.ui.bindings import Device, defaults
from game.ui.controls import nav_of
from game.ui.devices import PRESSED
from game.ui.items import Item
from game.ui.layout import PAD_NAMES
from game.ui.menu import Menu, back, confirm
from game.ui.screen import Shell
from game.ui.settings import MAX_BOUND

PATIENCE = 5.0  # s that it waits for a press: any key can be bound, so none can cancel
NOUNS = {"keys": "key", "pad": "button"}


def bind(shell: Shell, device: Device, action: str, names: tuple[str, ...]) -> None:
    changed = {**getattr(shell.settings, device), action: tuple(dict.fromkeys(names))[-MAX_BOUND:]}
    shell.change(**{device: {key: each for key, each in changed.items() if each != defaults(actions()[key], device)}})


def _bound(shell: Shell, device: Device, action: str) -> str:
    bindings = shell.devices.bindings
    stick = actions()[action].stick if device == "pad" else None
    return "  ".join(bindings.label(device, name) for name in bindings.of(action, device)) or stick or "none"


def _clash(shell: Shell, device: Device, action: str) -> str:
    others = "; ".join(actions()[other].does for other in shell.devices.bindings.conflicts(action, device))
    return others and f"Conflict: the same {NOUNS[device]} is set for: {others}."


class RebindingMenu(Menu):
    width = 760

    def __init__(self, shell: Shell, device: Device) -> None:
        super().__init__(shell, "", [])
        self._device = device
        self.uncover()

    def uncover(self) -> None:
        shell, device = self.shell, self._device
        self.items = [self._item(group.name, action) for group in controls().groups for action in group.actions]
        clashes = sum(item.colour == theme().danger for item in self.items)
        self.title = {"keys": "Keys", "pad": "Gamepad buttons"}[device] + f": {clashes} in conflict" * bool(clashes)
        self.items += [Item("Reset all to the defaults", self._reset), back(shell)]

    def _item(self, group: str, action: str) -> Item:
        shell, device = self.shell, self._device
        clash, note = _clash(shell, device, action), _bound(shell, device, action)
        change = partial(shell.push, _Binding(shell, device, action))
        if clash:
            return Item(actions()[action].does, change, about=clash, note=f"conflict  {note}", colour=theme().danger)
        return Item(
            actions()[action].does, change, about=f"{group}. Choose it to change it.", note=note, colour=theme().goal
        )

    def _reset(self) -> None:
        def reset() -> None:
            self.shell.change(**{self._device: {}})
            self.uncover()

        confirm(
            self.shell, "Reset them all?", f"Every {NOUNS[self._device]} that you have changed is lost.", "Reset", reset
        )


class _Binding(Menu):
    def __init__(self, shell: Shell, device: Device, action: str) -> None:
        self._device, self._action, noun = device, action, NOUNS[device]
        self._adding, self._left = False, 0.0
        items = [
            Item(f"Change the {noun}", partial(self._listen, False)),
            Item(f"Add a {noun}", partial(self._listen, True)),
            Item("Clear", partial(self._set, ())),
            Item("Reset", partial(self._set, defaults(actions()[action], device))),
            back(shell),
        ]
        super().__init__(shell, actions()[action].does, items)

    def handle(self, event: Event) -> None:
        if not self.typing:
            super().handle(event)
        elif event.type == PRESSED and event.device == self._device:
            if event.device == "keys" or event.name in PAD_NAMES:
                now = self.shell.devices.bindings.of(self._action, self._device)
                self._set((*now, event.name) if self._adding else (event.name, *now[1:]))
        elif nav_of(event) == "back":
            self.typing = False

    def update(self, dt: float) -> None:
        self._left -= dt
        self.typing = self.typing and self._left > 0
        shift = ", with LB held if you like" * (self._device == "pad")
        now = f"Now: {_bound(self.shell, self._device, self._action)}. {_clash(self.shell, self._device, self._action)}"
        self.text = f"Press a {NOUNS[self._device]}{shift}, or wait {self._left + 0.5:.0f} s." if self.typing else now

    def _listen(self, adding: bool) -> None:
        self._adding = adding
        self.typing, self._left = True, PATIENCE

    def _set(self, names: tuple[str, ...]) -> None:
        before = self.shell.devices.bindings.of(self._action, self._device)
        bind(self.shell, self._device, self._action, names)
        self.typing = False
        self.shell.pop()
        if clash := _clash(self.shell, self._device, self._action):
            items = [Item("Swap the two", partial(self._swap, before)), back(self.shell, "Leave the conflict")]
            self.shell.push(Menu(self.shell, self.title, items, clash, theme().goal))

    def _swap(self, before: tuple[str, ...]) -> None:
        """The others give the key up, and get what this action has just let go."""
        shell, device, bindings = self.shell, self._device, self.shell.devices.bindings
        now = bindings.of(self._action, device)
        freed = [name for name in before if name not in now]
        for other in bindings.conflicts(self._action, device):
            bind(shell, device, other, (*freed, *(name for name in bindings.of(other, device) if name not in now)))
            freed = []
        shell.pop()
