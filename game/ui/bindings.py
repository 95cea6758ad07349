"""Which key or gamepad button does what, with the player's changes."""

from collections import defaultdict
from typing import Literal

from game.content.keys import Control, actions, controls
from game.ui.layout import label_of, pad_label, printed_keys
from game.ui.settings import Settings

Device = Literal["keys", "pad"]
PLACES = "flight", "replay", "table"


def defaults(control: Control, device: Device) -> tuple[str, ...]:
    return control.pad if device == "pad" else tuple(key.lower() for key in control.keys)


class Bindings:
    def __init__(self, settings: Settings) -> None:
        self._changed, self._printed = {"keys": settings.keys, "pad": settings.pad}, printed_keys()
        self._actions: defaultdict[tuple[str, Device, str], list[str]] = defaultdict(list)
        self._menus: dict[tuple[Device, str], str] = {}
        for device in ("keys", "pad"):
            self._list(device)

    def of(self, action: str, device: Device) -> tuple[str, ...]:
        return self._changed[device].get(action, defaults(actions()[action], device))

    def actions_on(self, device: Device, name: str) -> dict[str, str]:
        """By place. Where two share a key, one that the player chose beats a default."""
        found = {place: self._actions.get((place, device, name)) for place in PLACES}
        return {place: max(each, key=self._changed[device].__contains__) for place, each in found.items() if each}

    def menu_way(self, device: Device, name: str) -> str | None:
        return self._menus.get((device, name))

    def conflicts(self, action: str, device: Device) -> list[str]:
        """The other actions that are on one of this one's keys, in the same place."""
        sharing = (each for (_, on, _), each in self._actions.items() if on == device and action in each)
        return sorted({other for each in sharing for other in each} - {action})

    def label(self, device: Device, name: str) -> str:
        return pad_label(name) if device == "pad" else label_of(name, self._printed)

    def legend(self, device: Device) -> dict[str, str]:
        menus = {way: self.label(device, defaults(control, device)[0]) for way, control in controls().menus.items()}
        menus["arrows"] = "D-pad" if device == "pad" else "Arrows"
        return menus | {action: self._hint(action, device) for action in actions()}

    def _hint(self, action: str, device: Device) -> str:
        if names := self.of(action, device):
            return self.label(device, names[0])
        if device == "pad" and (stick := actions()[action].stick):
            return stick
        listed = not actions()[action].held and self.of("commands", device)
        return f"{self.label(device, listed[0])}…" if listed else "none"

    def _list(self, device: Device) -> None:
        for way, control in controls().menus.items():
            self._menus |= {(device, name): way for name in defaults(control, device)}
        for group in controls().groups:
            for place in PLACES if group.where == "anywhere" else (group.where,):
                for action in group.actions:
                    for name in self.of(action, device):
                        self._actions[place, device, name].append(action)
