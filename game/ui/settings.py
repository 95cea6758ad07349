"""The player's settings: what they are, and their file."""

from dataclasses import replace
from typing import Annotated

import yaml
from pydantic import Field

from game.content.document import read_document
from game.content.faults import ContentError
from game.content.fields import Model
from game.content.validate import validate
from game.ui.archive import free_path, home

Percent = Annotated[int, Field(ge=0, le=100)]
FORMAT = 1


class Settings(Model):
    format: Annotated[int, Field(ge=1, le=FORMAT)] = FORMAT
    master: Percent = 100
    effects: Percent = 100
    music: Percent = 80
    interface: Percent = 90
    shake: bool = True


def load_settings() -> tuple[Settings, str | None]:
    """With what the player must be told, if the file was broken. Such a file is set aside, never lost."""
    if not (path := home() / "settings.yaml").exists():
        return Settings(), None
    try:
        document = read_document(path)
        return Settings() if document.data is None else validate(document, Settings), None
    except ContentError as error:
        fault = f"Your settings could not be read, so the defaults apply. {replace(error.faults[0], file=path.name)}."
    try:
        return Settings(), f"{fault} The file is now {path.rename(free_path(home(), 'settings-broken', '.yaml')).name}."
    except OSError as error:
        return Settings(), f"{fault} It could not be set aside: {error.strerror}."


def save_settings(settings: Settings) -> None:
    """Whole or not at all."""
    home().mkdir(parents=True, exist_ok=True)
    draft = home() / "settings.yaml.new"
    draft.write_text(yaml.safe_dump(settings.model_dump(), sort_keys=False), encoding="utf-8")
    draft.replace(home() / "settings.yaml")
