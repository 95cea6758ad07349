"""All that a running script remembers, as plain data, so that a save can hold it whole."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, FiniteFloat

from game.content.actions import Meter
from game.content.beats import Objective

Standing = Literal["open", "done", "failed", "dropped"]
Channel = Annotated[int, Field(ge=0, le=255)]


class Line(BaseModel):
    text: str
    who: str | None = None
    tick: int = 0  # on which it was spoken
    heard: bool = True  # false if it was hushed, and went straight to the log


class Scar(BaseModel):
    at: tuple[FiniteFloat, FiniteFloat]
    colour: tuple[Channel, Channel, Channel] | None = None


class ScriptState(BaseModel):
    objective: str | None = None
    hint: str | None = None
    marker: str | None = None
    area: str | None = None
    meters: tuple[Meter, ...] = ()
    banned: dict[str, str] = {}  # the verbs that the player may not use now, with the reason
    objectives: dict[str, Standing] = {}  # in the order in which they were begun
    leading: str | None = None  # the named objective that the screen is showing
    log: list[Line] = []
    waiting: list[Line] = []
    speaking_until: int = 0
    checkpoint: str | None = None
    charges: dict[str, str] = {}  # the ships that the mission must not lose, with their names
    spawned: list[str] = []  # groups
    towns: dict[str, int] = {}  # domes, by the beacon that they stand beside
    craters: dict[str, Scar] = {}  # by the body that made it
    repaired: float = 0.0  # hulls' worth of the player's ship, which the debrief still counts as damage
    variables: dict[str, float] = {}
    fired: dict[str, int] = {}  # beats by id, with the tick on which they first did
    spent: dict[int, int] = {}  # beats that cannot fire again, by their place, likewise
    true_since: dict[int, int] = {}  # the tick from which a waiting beat's conditions have held

    def clear(self) -> None:
        """Takes the objective, and all that goes with it, off the screen."""
        self.objective = self.hint = self.marker = self.area = self.leading = None
        self.meters, self.banned = (), {}

    def open_among(self, objectives: dict[str, Objective]) -> list[Objective]:
        """Those that are begun and not over, oldest first."""
        begun = (name for name, standing in self.objectives.items() if standing == "open")
        return [objectives[name] for name in begun if name in objectives]
