"""Flying a scripted scenario: its checkpoints, its comms log, and what is said when it is lost."""

from functools import partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from game.content.theme import theme
from game.play.flight import Flight
from game.play.saves import Save
from game.play.script.stage import Outcome
from game.play.snapshot import FlightState, capture, restore
from game.play.targets import Target
from game.sim.units import ticks_in
from game.ui.campaign.pages import CommsLog
from game.ui.flying import Flying
from game.ui.items import Item
from game.ui.menu import Menu
from game.ui.save_menus import LoadMenu
from game.ui.screen import Shell
from game.view.hud.areas import scripted_focus
from game.view.hud.frame import Chip
from game.view.hud.sheet import Sheet
from game.view.hud.throw import draw_lob, draw_probe, draw_throw
from game.view.ink import Style, literal

CLOSE_UP, CLOSE_UP_TICKS = 200.0, ticks_in(4)  # m of half-height, for a moment after a tether is fixed
KEPT_CHECKPOINTS = 2  # the one before the last is a way out of one that was reached in a bad state


class Checkpoint(BaseModel):
    name: str
    flight: str  # as JSON, since a save's plain `extra` would lose the infinities in it


class Checkpoints(BaseModel):
    checkpoints: list[Checkpoint] = []


def _asks_for_a_key(hint: str) -> bool:
    return "{" in hint and "{faster}" not in hint


class Mission(Flying):
    mode = "mission"

    def __init__(self, shell: Shell, flight: Flight, source: Path | None = None) -> None:
        super().__init__(shell, flight, source)
        self.checkpoints: list[Checkpoint] = []
        self._marker: str | None = None
        self._close_until = 0
        self.actions["log"] = self._open_log
        self.cockpit.overlays += [draw_throw, draw_probe, draw_lob]
        self._follow_marker()

    @classmethod
    def resume(cls, shell: Shell, save: Save) -> Flying:
        screen = super().resume(shell, save)
        if isinstance(screen, Mission):
            screen.checkpoints = Checkpoints.model_validate(save.extra).checkpoints
        return screen

    def extra(self) -> dict[str, Any]:
        return Checkpoints(checkpoints=self.checkpoints).model_dump(mode="json")

    def again(self, flight: Flight) -> "Mission":
        """A screen like this one, for another flight of the same scenario."""
        return Mission(self.shell, flight, self.source)

    def retry(self) -> None:
        self._go_back(0 if self.flight.outcome and self.flight.outcome.won else len(self.checkpoints))

    def pause_items(self) -> list[Item]:
        ways = self._ways_back()
        del ways[1:-1]  # the menu has room for only the last checkpoint and the start
        return [*ways, Item("Comms log", self._open_log, "log")]

    def show_result(self, outcome: Outcome) -> None:
        if outcome.won or self.flight.fault:
            super().show_result(outcome)
            return
        shell, wrecked = self.shell, self.flight.player is None or self.flight.player.is_hulk
        items = [
            *self._ways_back(),
            Item("Load", lambda: shell.push(LoadMenu(shell))),
            Item("Main menu", lambda: shell.pop(1)),
        ]
        failure = Failure(shell, "Wrecked" if wrecked else "Mission failed", items, outcome.reason, theme().danger)
        failure.tip = next(
            (objective.tip for objective in reversed(self.flight.script.open) if not objective.optional), None
        )
        shell.push(failure)

    def tick(self, hands_off: bool = False) -> None:
        script = self.flight.script
        chosen, marker, hint = self.cockpit.target, self._marker, script.hint
        super().tick(hands_off)
        if marker and marker == self._marker and chosen in (None, marker):
            self._keep_from_foes(marker, chosen)
        if script.objectives and script.hint != hint and _asks_for_a_key(script.hint or ""):
            self.pace.set_warp(1)

    def hear(self) -> None:
        super().hear()
        flight = self.flight
        for event in flight.events:
            if event.type == "completed" and not flight.outcome:
                self.view.notices.post(f"Done: {event.facts['text']}", theme().good)
            elif event.type == "failed":
                self._tell_failure(event.facts["text"])
            elif event.type == "objective" and flight.script.objectives:
                self._turn_to_objective()
            elif event.type == "checkpoint" and not flight.outcome:
                self._keep_checkpoint(event.facts["name"])
            elif event.type == "tethered" and event.facts["ship"] == flight.player_id:
                self._look_closely()
        self._follow_marker()
        if flight.sim.tick == self._close_until and self.view.camera.chosen == CLOSE_UP:
            self.view.camera.chosen = None

    def show_hints(self) -> None:
        super().show_hints()
        if self.flight.script.state.log:
            self.cockpit.minor_chips = [*self.cockpit.minor_chips, Chip("log", "log")]

    def _tell_failure(self, text: str) -> None:
        if any(each.optional and each.text == text for each in self.flight.script.objectives.values()):
            self.view.notices.post(f"Optional, missed: {text}", theme().dim)
        else:
            self.view.notices.post(f"Failed: {text}", theme().danger)

    def _turn_to_objective(self) -> None:
        """One that has a view of its own takes the framing back, or a zoom from long ago could hide its goal."""
        self.pace.set_warp(1)
        if scripted_focus(self.flight, 1.0):
            self.view.camera.chosen = None

    def _keep_checkpoint(self, name: str) -> None:
        reached = Checkpoint(name=name, flight=capture(self.flight).model_dump_json())
        self.checkpoints = [*self.checkpoints, reached][-KEPT_CHECKPOINTS:]
        self.view.notices.post(f"Checkpoint: {name}", theme().dim)
        self.shell.speaker.play("checkpoint")
        self.autosave()

    def _keep_from_foes(self, marker: str, chosen: Target | None) -> None:
        """A foe that comes into sight does not take the selection from what the hint speaks of."""
        target, foes = self.cockpit.target, self.flight.met
        if target != chosen and target in foes and marker not in foes:
            self.cockpit.target = marker

    def _follow_marker(self) -> None:
        """A new marker is selected, so that the verb in its hint acts on it and not on the last one."""
        flight, marker = self.flight, self.flight.script.marker
        if marker == self._marker or not flight.script.objectives:
            return
        if marker and not flight.shows(marker):
            self.cockpit.target = None if self.cockpit.target == self._marker else self.cockpit.target
        else:
            self._marker = marker
            if not (marker in flight.spotted and self.cockpit.target in flight.spotted):
                self.cockpit.target = marker or self.cockpit.target

    def _look_closely(self) -> None:
        """From any farther, a tug and its load are one dot. An objective's own view is not interrupted."""
        framed = self.view.camera.chosen or scripted_focus(self.flight, 1.0)
        if not framed and not self.shell.settings.reduced_motion:
            self.view.camera.chosen, self._close_until = CLOSE_UP, self.flight.sim.tick + CLOSE_UP_TICKS

    def _open_log(self) -> None:
        self.shell.push(CommsLog(self.shell, self.flight))

    def _ways_back(self) -> list[Item]:
        """The last checkpoint first, and the start last."""
        labels = ["Start again", *["Go further back"] * (len(self.checkpoints) - 1), "Retry from checkpoint"]
        abouts = ["From the beginning.", *(f"From: {literal(each.name)}." for each in self.checkpoints)]
        items = [
            Item(label, partial(self._go_back, count), about=about)
            for count, (label, about) in enumerate(zip(labels, abouts, strict=False))
        ]
        items[-1].action = "retry"
        return items[::-1]

    def _go_back(self, count: int) -> None:
        """To the last of the first `count` checkpoints."""
        kept, scenario = self.checkpoints[:count], self.flight.scenario
        flight = Flight(scenario, populate=not kept)
        screen = self.again(restore(flight, FlightState.model_validate_json(kept[-1].flight)) if kept else flight)
        screen.checkpoints = kept
        if kept:
            screen.wait_for_player()
        self.shell.launch(screen)


class Failure(Menu):
    width, aside = 500, True
    tip: str | None = None

    def fill(self, sheet: Sheet) -> None:
        if self.tip:
            sheet.gap(10)
            sheet.caption("Next time", theme().goal)
            sheet.paragraph(self.tip, Style.BODY, theme().text)
            sheet.gap(6)
