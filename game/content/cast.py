"""Who can speak on comms."""

from functools import cache
from typing import Annotated

from game.content.fields import Colour, Model, Name, declares
from game.content.shipped import read_asset


class Speaker(Model):
    id: Annotated[Name, declares("speaker")]
    name: Name
    role: Name | None = None
    colour: Colour = (134, 227, 164)


class Cast(Model):
    cast: tuple[Speaker, ...]


@cache
def shipped_cast() -> tuple[Speaker, ...]:
    return read_asset("cast.yaml", Cast).cast


def speaker_of(who: str | None, own: tuple[Speaker, ...]) -> Speaker | None:
    """A file's own cast comes before the shipped one."""
    return next((speaker for speaker in (*own, *shipped_cast()) if speaker.id == who), None)
