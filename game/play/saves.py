"""A save's file: a line of JSON that says what it is, and a line that holds the game."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from game.content.document import read_limited
from game.content.faults import ContentError, Fault
from game.content.fields import Point
from game.play.snapshot import FlightState

VERSION = 1  # raise it when an older release could misread a save, and keep one of each in tests/saves
MAX_BYTES = 64 * 1024 * 1024  # the largest scenario's 50,000 bodies take a third of this
MAX_HEAD = 8192  # bytes


class Stamp(BaseModel):
    """What every version's saves begin with."""

    format: Literal["wellward save"]
    version: Annotated[int, Field(ge=1)]


class Head(Stamp):
    slot: str
    summary: str
    written: Annotated[float, Field(ge=0, lt=1e11)]  # s since 1970
    sha256: str  # of the second line


class Save(BaseModel):
    mode: str
    flight: FlightState
    target: str | Point | None = None  # what the player had selected
    source: str | None = None  # the scenario's file
    extra: dict[str, Any] = Field(default_factory=dict)  # the mode's own


class DamagedSaveError(ContentError):
    def __init__(self, path: Path, why: str) -> None:
        super().__init__(Fault(str(path), None, (), f"is damaged: {why}"))


def encode(save: Save, slot: str, summary: str, written: float, rest: Callable[[], object] | None = None) -> bytes:
    """`rest` is called now and then in a long save, and may let other threads run."""
    body = save.model_dump_json(context=rest).encode()
    digest = hashlib.sha256(body).hexdigest()
    head = Head(format="wellward save", version=VERSION, slot=slot, summary=summary, written=written, sha256=digest)
    return b"%s\n%s\n" % (head.model_dump_json().encode(), body)


def read_head(path: Path) -> Head:
    try:
        with path.open("rb") as file:
            line = file.readline(MAX_HEAD).decode("utf-8-sig", "replace")
        if (version := Stamp.model_validate_json(line).version) > VERSION:
            message = f"was saved by a newer Wellward, in format {version}; this one reads up to {VERSION}"
            raise ContentError(Fault(str(path), None, (), message))
        return Head.model_validate_json(line)
    except OSError as error:
        raise ContentError(Fault(str(path), None, (), f"cannot be read: {error.strerror}")) from error
    except ValidationError:
        raise DamagedSaveError(path, "it does not begin as a save does") from None


def read_body(path: Path) -> bytes:
    head, body = read_head(path), read_limited(path, MAX_BYTES).partition(b"\n")[2].strip()
    if hashlib.sha256(body).hexdigest() != head.sha256:
        raise DamagedSaveError(path, "it is cut short or changed, and no longer matches its checksum")
    return body


def read_save(path: Path) -> Save:
    try:
        return Save.model_validate_json(read_body(path))
    except ValidationError as error:
        raise DamagedSaveError(path, misfit(error)) from None


def misfit(error: ValidationError) -> str:
    return f"a part of it is missing or makes no sense ({'.'.join(map(str, error.errors()[0]['loc']))})"
