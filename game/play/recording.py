"""A flight is its start plus its commands. This writes that down, and reads it back."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError, field_serializer
from pydantic_core import from_json

from game.content.document import read_limited
from game.content.faults import ContentError, Fault, quote
from game.content.fields import Model
from game.content.library import rule_files
from game.content.mods import from_mods
from game.content.orders import Order
from game.play.flight import Flight
from game.play.snapshot import FlightState, capture
from game.sim.command import IDLE, Command

MAX_BYTES = 64 * 1024 * 1024  # hours of steering by mouse, which changes the command every tick
LABEL_BYTES = 4096  # more than the longest name and reason come to
CHECK_TICKS = 600  # between the state hashes that show whether a replay is still true
_RULE_PACKAGES = ("content", "sim", "pilot", "world", "play")

Tick = Annotated[int, Field(ge=0, le=2**40)]


def _digest(paths: Iterable[Path]) -> str:
    texts = (b"\n".join(path.read_bytes().splitlines()) for path in sorted(paths, key=lambda path: path.parts[-2:]))
    return hashlib.sha256(b"\0".join(texts)).hexdigest()[:10]


@cache
def game_version() -> str:
    """The release, and a digest of the code of the rules: any change there can change a flight."""
    package = Path(__file__).resolve().parent.parent
    code = (path for name in _RULE_PACKAGES for path in (package / name).rglob("*.py"))
    return f"{version('wellward')}+{_digest(code)}"


@from_mods
def content_version() -> str:
    return _digest(filter(Path.is_file, rule_files()))


class Stamp(BaseModel):
    """What every version's recordings begin with."""

    format: Literal["wellward recording"]
    game: str
    content: str

    @property
    def misfit(self) -> str | None:
        """Why it cannot be played here."""
        if self.game != game_version():
            return f"was recorded by version {quote(self.game)}; this is {quote(game_version())}"
        if self.content != content_version():
            return "was recorded with other content (ship designs, tuning, sectors or mods), so it would differ"
        return None


class Label(Stamp):
    """What a list says of a recording. It comes first in the file, so that the rest need not be read."""

    name: str = ""
    length: Tick = 0
    won: bool | None = None  # unless the flight was left unfinished
    reason: str = ""


class Recording(Model, Label):
    scenario: dict[str, Any]
    start: FlightState | None = None  # if it began from a save
    ticks: Tick  # at the end
    commands: dict[Tick, Command]  # each holds until the next
    orders: dict[Tick, list[Order]]
    hashes: dict[Tick, str]

    @field_serializer("orders")
    def _given_keys(self, orders: dict[int, list[Order]]) -> dict[int, list[dict[str, Any]]]:
        return {tick: [order.model_dump(exclude_unset=True) for order in each] for tick, each in orders.items()}


class Recorder:
    """Steps a flight, and remembers how."""

    def __init__(self, flight: Flight) -> None:
        self.flight = flight
        self._content = content_version()  # now, since a mod may be edited during the flight
        self._ticks = self._first = flight.sim.tick
        self._start = capture(flight) if self._ticks else None
        self._command = IDLE
        self._commands: dict[int, Command] = {}
        self._orders: dict[int, list[Order]] = {}
        self._hashes: dict[int, str] = {}

    def step(self, command: Command = IDLE, orders: Sequence[Order] = ()) -> None:
        # Noted first, so that a tick which crashes is in the recording.
        if command != self._command:
            self._commands[self._ticks] = self._command = command
        if orders:
            self._orders[self._ticks] = list(orders)
        self._ticks += 1
        self.flight.step(command, orders)
        if self._ticks % CHECK_TICKS == 0:
            self._hashes[self._ticks] = self.flight.sim.state_hash()

    def to_json(self) -> str:
        return self.recording().model_dump_json()

    def recording(self) -> Recording:
        sim, outcome = self.flight.sim, self.flight.outcome
        last = {sim.tick: sim.state_hash()} if sim.tick == self._ticks else {}
        return Recording(
            format="wellward recording",
            game=game_version(),
            content=self._content,
            name=self.flight.scenario.name,
            length=self._ticks - self._first,
            won=outcome.won if outcome else None,
            reason=outcome.reason if outcome else "",
            scenario=self.flight.scenario_data,
            start=self._start,
            ticks=self._ticks,
            commands=self._commands,
            orders=self._orders,
            hashes=self._hashes | last,
        )


def read_label(path: Path) -> Label | None:
    """Unless it is no recording."""
    try:
        with path.open("rb") as file:
            start = file.read(LABEL_BYTES).decode("utf-8-sig", errors="replace")
        return Label.model_validate(from_json(start.partition('"scenario":')[0], allow_partial=True))
    except (OSError, ValueError):
        return None


def read_recording(path: Path) -> Recording:
    raw = read_limited(path, MAX_BYTES).decode("utf-8-sig", errors="replace")
    try:
        if why := Stamp.model_validate_json(raw).misfit:
            raise ContentError(Fault(str(path), None, (), why))
        return Recording.model_validate_json(raw)
    except ValidationError as error:
        first = error.errors()[0]
        message = f"expected a Wellward recording, but this is damaged or is not one: {first['msg']}"
        raise ContentError(Fault(str(path), None, first["loc"], message)) from None
