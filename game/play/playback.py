"""Flies a recording again, and finds any moment in it."""

import math
from pathlib import Path

from game.content.document import Document
from game.content.library import scenario_from
from game.play.flight import Flight
from game.play.recording import CHECK_TICKS, Recording, read_recording
from game.play.snapshot import FlightState, capture, restore
from game.sim.command import IDLE

MAX_STILLS = 60  # of streamed space, each takes about a megabyte


class Playback:
    """It keeps stills of the flight as it passes. To go back it starts from one, so `flight` is then a new one."""

    def __init__(self, recording: Recording, file: str) -> None:
        self.recording, self.file = recording, file
        self.diverged_at: int | None = None  # the first tick at which it is known to differ from the original
        self._scenario = scenario_from(Document(file, recording.scenario))
        self._stills: dict[int, FlightState] = {}  # by tick
        self._command = IDLE
        self._start_from(None)
        self.first = self._sought = self.flight.sim.tick
        self._spacing = CHECK_TICKS * max(1, math.ceil((recording.ticks - self.first) / CHECK_TICKS / MAX_STILLS))

    @property
    def finished(self) -> bool:
        return self.flight.sim.tick >= self.recording.ticks

    @property
    def seeking(self) -> bool:
        return self.flight.sim.tick < self._sought

    @property
    def tick(self) -> int:
        """Where it is, or else where it is seeking."""
        return max(self.flight.sim.tick, self._sought)

    def seek(self, tick: int) -> None:
        """Goes as near as a still allows. Steps do the rest, for as long as it is `seeking`."""
        self._sought, now = max(self.first, min(tick, self.recording.ticks)), self.flight.sim.tick
        still = max((each for each in self._stills if each <= self._sought), default=None)
        if self._sought < now or (still or 0) > now:
            self._start_from(still)

    def step(self) -> None:
        recording, sim = self.recording, self.flight.sim
        self._command = recording.commands.get(sim.tick, self._command)
        self.flight.step(self._command, recording.orders.get(sim.tick, ()))
        if sim.tick in recording.hashes:
            self._check(sim.tick, sim.state_hash() == recording.hashes[sim.tick])

    def _check(self, tick: int, true: bool) -> None:
        if true:
            if tick % self._spacing == 0 and tick not in self._stills:
                self._stills[tick] = capture(self.flight)
        elif self._still is not None:
            # A still leaves out the contacts under way, so now and then one leads astray. An earlier one serves.
            self._stills = {each: still for each, still in self._stills.items() if each < self._still}
            self._sought = self.tick
            self._start_from(max(self._stills, default=None))
        elif self.diverged_at is None:
            self.diverged_at = tick

    def _start_from(self, still: int | None) -> None:
        state, commands = self.recording.start if still is None else self._stills[still], self.recording.commands
        self._still, self.flight = still, Flight(self._scenario, populate=state is None)
        if state:
            restore(self.flight, state)
        given = max((tick for tick in commands if tick <= self.flight.sim.tick), default=None)
        self._command = IDLE if given is None else commands[given]


def load_playback(path: Path) -> Playback:
    return Playback(read_recording(path), str(path))
