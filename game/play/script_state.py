"""All that a running script remembers, as plain data, so that a save can hold it whole."""

from pydantic import BaseModel

from game.content.beats import Meter


class ScriptState(BaseModel):
    objective: str | None = None
    hint: str | None = None
    marker: str | None = None
    meter: Meter | None = None
    charges: set[str] = set()  # ships that the mission must not lose
    variables: dict[str, float] = {}
    fired: set[str] = set()
    spent: set[int] = set()  # beats that cannot fire again, by their place
    true_since: dict[int, int] = {}  # the tick from which a waiting beat's conditions have held
