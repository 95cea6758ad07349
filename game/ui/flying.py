"""A game in flight: its saves, its recording, its pause menu and its result."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from game.content.faults import ContentError
from game.content.library import load_scenario, scenario_files
from game.content.mods import mods, rereading
from game.content.orders import Order
from game.content.scenario import Scenario
from game.content.shipped import home
from game.content.theme import theme
from game.play.checks import mod_faults
from game.play.flight import Flight
from game.play.playback import Playback
from game.play.recording import Recorder
from game.play.saves import Save
from game.play.script import Outcome
from game.play.snapshot import capture, restore, scenario_of
from game.sim.command import Command
from game.sim.units import ticks_in
from game.ui import archive
from game.ui.faults import FaultList
from game.ui.flight_menus import PauseMenu, ResultMenu
from game.ui.items import Item
from game.ui.menu import confirm
from game.ui.piloting import Piloting
from game.ui.replaying import Replaying
from game.ui.save_menus import MODES, SaveMenu, latest, load
from game.ui.screen import Shell
from game.ui.slots import Slot
from game.view import words
from game.view.ink import literal

RESULT_DELAY = ticks_in(1.3)  # time to see a wreck before the menu covers it
WORTH_KEEPING = ticks_in(5)  # a shorter flight leaves no recording and no autosave
WORTH_ASKING = ticks_in(30)  # a longer flight is not thrown away on one key
AUTOSAVE_EVERY = 90.0  # s of play


class Flying(Piloting):
    """A mode with more to it than a scenario subclasses this, and names itself in `mode`."""

    mode: ClassVar[str] = "flight"
    recorded: ClassVar[bool] = True

    def __init_subclass__(cls) -> None:
        MODES.setdefault(cls.mode, cls._go_on)

    def __init__(self, shell: Shell, flight: Flight, source: Path | None = None) -> None:
        """`source` is the scenario's file, for an author to reload."""
        super().__init__(shell, flight)
        self.recorder, self.source = Recorder(flight) if self.recorded else None, source
        self._began, self._unsaved = flight.sim.tick, 0.0
        self._result_shown = bool(flight.outcome and flight.outcome.won)
        self.actions |= {
            "retry": self._ask_retry,
            "menu": self._pause,
            "quicksave": lambda: self.save(Slot("quick", self.autosave_name)),
            "quickload": self._quickload,
            **({"reload": self._reload} if source else {}),
        }

    def step(self, command: Command, orders: Sequence[Order]) -> None:
        (self.recorder or self.flight).step(command, orders)

    @classmethod
    def resume(cls, shell: Shell, save: Save) -> "Flying":
        flight = restore(Flight(scenario_of(save.flight), populate=False), save.flight)
        return cls(shell, flight, Path(save.source) if save.source else None)

    @classmethod
    def _go_on(cls, shell: Shell, save: Save) -> "Flying":
        flying = cls.resume(shell, save)
        flying.cockpit.target = save.target
        flying.wait_for_player()
        return flying

    def extra(self) -> dict[str, Any]:
        """What a save must hold beyond the flight."""
        return {}

    def summary(self) -> str:
        well = self.flight.player and self.flight.sim.owner_of(self.flight.player.row)
        where = f", at {well.name}" if well else ""
        return f"{self.flight.scenario.name}, {words.clock(self.flight.sim.seconds)}{where}"

    @property
    def autosave_name(self) -> str:
        """Games with one name share their autosaves and their quicksave."""
        return self.flight.scenario.name

    @property
    def lost(self) -> bool:
        return self.flight.outcome is not None and not self.flight.outcome.won

    def save(self, slot: Slot) -> None:
        """A lost flight is never saved, so that a wreck or a fault cannot take the place of a good save."""
        if self.lost:
            self.view.notices.post("A lost flight cannot be saved", theme().goal)
            return
        source = str(self.source.resolve()).encode(errors="replace").decode() if self.source else None
        parts = {"mode": self.mode, "target": self.cockpit.target, "source": source, "extra": self.extra()}
        save = Save.model_validate({"flight": capture(self.flight), **parts})
        self.shell.saver.save(slot, save, self.summary(), partial(self._saved, slot))

    def autosave(self) -> None:
        self._unsaved = 0.0
        if not self.lost:
            self.save(Slot("auto", self.autosave_name))

    def pause_items(self) -> list[Item]:
        """The mode's own part of the pause menu."""
        return [Item("Start again", self._confirm_retry, "retry")]

    def result_items(self) -> list[Item]:
        """The mode's own part of the result's menu."""
        return [Item("Watch the replay", partial(self._replay, self.recorder))] if self.recorder else []

    def show_result(self, outcome: Outcome) -> None:
        self.shell.push(ResultMenu(self.shell, self.flight, outcome, self.retry, self._play_next, self.result_items()))

    def interrupt(self) -> None:
        self._pause()

    def update(self, dt: float) -> None:
        self.shell.recorder = self.recorder
        super().update(dt)
        outcome, self._unsaved = self.flight.outcome, self._unsaved + dt * (not self.pace.paused)
        if self._unsaved > AUTOSAVE_EVERY:
            self.autosave()
        if outcome and not self._result_shown and (outcome.won or self.flight.sim.tick > outcome.tick + RESULT_DELAY):
            self._result_shown = True
            self.show_result(outcome)

    def close(self, replaced: bool) -> None:
        if self.shell.recorder is self.recorder:
            self.shell.recorder = None
        tick = self.flight.sim.tick
        # A loaded game can change with no tick run, as at Frontier's desk.
        touched = tick >= WORTH_KEEPING and not (self.pace.waiting and tick == self._began)
        if touched and not replaced and not self.flight.outcome:
            self.autosave()
        try:
            if self.recorder and tick >= self._began + WORTH_KEEPING:
                archive.save_recording(self.recorder)
        except OSError as error:
            self.shell.troubles.append(f"The recording could not be saved in {home()}: {error.strerror}.")

    def retry(self) -> None:
        self.shell.launch(type(self)(self.shell, Flight(self.flight.scenario), self.source))

    def _replay(self, recorder: Recorder) -> None:
        self.shell.push(Replaying(self.shell, Playback(recorder.recording(), self.flight.scenario.name)))

    def _play_next(self) -> None:
        play(self.shell, scenario_files()[self.flight.scenario.next or ""], type(self))

    def _pause(self) -> None:
        saving = Item(
            "Save", lambda: self.shell.push(SaveMenu(self.shell, self.flight.scenario.name, self._save_named))
        )
        self.shell.push(PauseMenu(self.shell, [saving, *self.pause_items()]))

    def _save_named(self, slot: Slot) -> None:
        self.save(slot)
        self.wait_for_player()

    def _confirm_retry(self) -> None:
        if self.flight.outcome or self.flight.sim.tick < WORTH_ASKING:
            self.retry()
        else:
            confirm(self.shell, "Start again?", "What you have not saved is lost.", "Start again", self.retry)

    def _saved(self, slot: Slot, trouble: str | None) -> None:
        if trouble and self not in self.shell.screens:
            self.shell.troubles.append(trouble)
        elif trouble:
            self.view.notices.post(trouble, theme().danger)
        elif slot.kind != "auto":
            self.view.notices.post(
                "Quicksaved" if slot.kind == "quick" else f"Saved: {literal(slot.name)}", theme().good
            )
            self.shell.speaker.play("saved")

    def _quickload(self) -> None:
        if file := latest(self.shell, Slot("quick", self.autosave_name).stem):
            load(self.shell, file)
        else:
            self.view.notices.post("This game has no quicksave yet. {quicksave} makes one", theme().goal)

    def _reload(self) -> None:
        if self.source:
            play(self.shell, self.source, type(self), afresh=True)

    def _ask_retry(self) -> None:
        """At once after a wreck; otherwise through the menu, so that a stray key loses no flight."""
        if self.lost:
            self.retry()
        else:
            self._pause()


MODES[Flying.mode] = Flying._go_on


def play(shell: Shell, path: Path, screen: type[Flying] = Flying, afresh: bool = False) -> None:
    """Flies the scenario in a file, or shows what is wrong with it. `afresh` reads all content anew."""
    try:
        with rereading(afresh):
            flight = Flight(_read_with_its_mod(path))
    except ContentError as error:
        shell.push(FaultList(shell, path.name, error.faults, partial(play, shell, path, screen, True)))
    else:
        shell.launch(screen(shell, flight, path))


def _read_with_its_mod(path: Path) -> Scenario:
    """The cause of a fault may lie in another of its mod's files, so those are listed too."""
    try:
        return load_scenario(str(path))
    except ContentError as error:
        others = (fault for mod in mods() if path.is_relative_to(mod.folder) for fault in mod_faults(mod))
        raise ContentError(*error.faults, *others) from None
