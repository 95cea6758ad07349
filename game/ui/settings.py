"""The player's settings: what they are, and their file."""

from dataclasses import replace
from typing import Annotated, Any

import yaml
from pydantic import AfterValidator, BeforeValidator, Field

from game.content.document import Document, read_document
from game.content.faults import ContentError, did_you_mean, quote
from game.content.fields import Model
from game.content.keys import actions
from game.content.shipped import found_in, home
from game.content.validate import validate
from game.ui.archive import set_aside, write_whole
from game.ui.layout import PAD_NAMES, scancodes

FORMAT = 2  # format 1 had only the volumes and `shake`
UI_SCALES = range(75, 301, 25)  # per cent
DEAD_ZONES = range(5, 51, 5)  # per cent of a stick's travel
MAX_BOUND = 4  # keys to one action


def _one_of(what: str, names: dict[str, str], name: str) -> str:
    if (known := names.get(name.replace(" ", "").lower())) is None:
        raise ValueError(f"expected {what}, not {quote(name)}{did_you_mean(name, names)}")
    return known


def _action(name: str) -> str:
    return _one_of("the name of a control", {action: action for action in actions()}, name)


def _key(name: str) -> str:
    return _one_of("a key's name, such as W, Space or LShift", {key: key for key in scancodes()}, name)


def _button(name: str) -> str:
    return _one_of("a button's name, such as A, RT or LB+X", {each.lower(): each for each in PAD_NAMES}, name)


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Percent = Annotated[int, Field(ge=0, le=100)]
_Action = Annotated[str, AfterValidator(_action)]
_Several = Field(max_length=MAX_BOUND), BeforeValidator(_listed)
_Keys = Annotated[tuple[Annotated[str, AfterValidator(_key)], ...], _Several[0], _Several[1]]
_Buttons = Annotated[tuple[Annotated[str, AfterValidator(_button)], ...], _Several[0], _Several[1]]


class Settings(Model):
    format: Annotated[int, Field(ge=1, le=FORMAT)] = FORMAT
    master: Percent = 100
    effects: Percent = 100
    music: Percent = 80
    interface: Percent = 90
    fullscreen: bool = False
    vsync: bool = False
    ui_scale: Annotated[int, Field(ge=UI_SCALES[0], le=UI_SCALES[-1])] = 100
    colour_blind: bool = False
    shake: bool = True
    reduced_motion: bool = False
    reduced_flashes: bool = False
    dead_zone: Annotated[int, Field(ge=DEAD_ZONES[0], le=DEAD_ZONES[-1])] = 20
    keys: dict[_Action, _Keys] = Field(default_factory=dict)  # only those that differ from the defaults
    pad: dict[_Action, _Buttons] = Field(default_factory=dict)


def load_settings() -> tuple[Settings, str | None]:
    """With what the player must be told, if the file was broken. Such a file is set aside, never lost."""
    if not found_in(home(), (path := home() / "settings.yaml").name):
        return Settings(), None
    document = Document(str(path))
    try:
        document = read_document(path)
        return Settings() if document.data is None else validate(document, Settings), None
    except ContentError as error:
        fault = f"A setting could not be read, so its default applies. {replace(error.faults[0], file=path.name)}."
        return _salvage(document.data, error), f"{fault} {set_aside(path)}"


def _salvage(data: Any, error: ContentError) -> Settings:
    faulty = {fault.path[0] for fault in error.faults if fault.path}
    return Settings.model_validate({k: v for k, v in data.items() if k not in faulty} if isinstance(data, dict) else {})


def save_settings(settings: Settings) -> None:
    data = settings.model_dump(mode="json") | {"format": FORMAT}
    write_whole(home() / "settings.yaml", yaml.safe_dump(data, sort_keys=False).encode())
