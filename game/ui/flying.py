"""The screen on which the player flies."""

from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from pygame import Event

from game.content.faults import ContentError
from game.content.library import load_scenario, scenario_files
from game.content.mods import mods, rereading
from game.content.orders import Order
from game.content.scenario import Scenario
from game.content.shipped import home
from game.content.theme import theme
from game.content.tuning import tuning
from game.pilot.plan import RefusalError
from game.pilot.verbs import plan_for
from game.play import targets
from game.play.checks import mod_faults
from game.play.flight import Flight
from game.play.recording import Recorder
from game.play.saves import Save
from game.play.script import Outcome
from game.play.snapshot import capture, restore, scenario_of
from game.play.warp import WarpGuard
from game.sim.command import IDLE
from game.sim.units import ticks_in
from game.ui import archive
from game.ui.faults import FaultList
from game.ui.flight_menus import PauseMenu, ResultMenu
from game.ui.menu import Item, confirm
from game.ui.node_editor import NodeEditor
from game.ui.save_menus import MODES, SaveMenu, latest, load
from game.ui.screen import Shell
from game.ui.slots import Slot
from game.ui.targeting import Targeting
from game.ui.watching import Watching
from game.view import words
from game.view.hud.frame import Chip
from game.view.hud.hints import verb_chips
from game.view.ink import literal

RESULT_DELAY = ticks_in(1.3)  # time to see a wreck before the menu covers it
WEAPON_KEYS = "guns", "torpedo", "railgun", "beam", "probe"
WORTH_KEEPING = ticks_in(5)  # a shorter flight leaves no recording and no autosave
WORTH_ASKING = ticks_in(30)  # a longer flight is not thrown away on one key
AUTOSAVE_EVERY = 90.0  # s of play


class Flying(Watching):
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
        self._guard, self._editor = WarpGuard(self.flight), NodeEditor(self.view, self.controls)
        self._orders: list[Order] = []
        self._result_shown = bool(flight.outcome and flight.outcome.won)
        self._targeting = Targeting(self.flight, self.cockpit)
        self.actions |= {
            "orbit": partial(self.give, Order(verb="orbit")),
            "stop": partial(self.give, Order(verb="stop")),
            "cancel": partial(self.give, Order(verb="cancel")),
            "goto": partial(self._go, "goto"),
            "match": partial(self._go, "match"),
            "attack": self._attack,
            "land": self._land,
            "dock": partial(self._go, "dock"),
            "tether": self._tether,
            "section": self._next_section,
            **{verb: partial(self.give, Order.model_validate({"verb": verb})) for verb in WEAPON_KEYS},
            "lower": partial(self._shift, -1),
            "raise": partial(self._shift, 1),
            "reverse": self._reverse,
            "node": self._editor.toggle,
            "fly_node": self._fly_node,
            "retry": self._ask_retry,
            "menu": self._pause,
            "quicksave": lambda: self.save(Slot("quick", self.autosave_name)),
            "quickload": self._quickload,
            **({"reload": self._reload} if source else {}),
        }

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
        return f"{self.flight.scenario.name}, {words.clock(self.flight.sim.seconds)}" + (
            f", at {well.name}" if well else ""
        )

    @property
    def autosave_name(self) -> str:
        """Games with one name share their autosaves and their quicksave."""
        return self.flight.scenario.name

    def save(self, slot: Slot) -> None:
        """A lost flight is never saved, so that a wreck or a fault cannot take the place of a good save."""
        if self.flight.outcome and not self.flight.outcome.won:
            self.view.notices.post("A lost flight cannot be saved", theme().goal)
            return
        source = str(self.source.resolve()).encode(errors="replace").decode() if self.source else None
        parts = {"mode": self.mode, "target": self.cockpit.target, "source": source, "extra": self.extra()}
        save = Save.model_validate({"flight": capture(self.flight), **parts})
        self.shell.saver.save(slot, save, self.summary(), partial(self._saved, slot))

    def autosave(self) -> None:
        self._unsaved = 0.0
        if not (self.flight.outcome and not self.flight.outcome.won):
            self.save(Slot("auto", self.autosave_name))

    def pause_items(self) -> list[Item]:
        """The mode's own part of the pause menu."""
        return [Item("Start again", self._confirm_retry, "retry")]

    def show_result(self, outcome: Outcome) -> None:
        self.shell.push(ResultMenu(self.shell, self.flight, outcome, self.retry, self._play_next))

    def interrupt(self) -> None:
        self._pause()

    def handle(self, event: Event) -> None:
        self._editor.handle(event)
        super().handle(event)

    def update(self, dt: float) -> None:
        self.shell.recorder = self.recorder
        self._editor.update(dt)
        super().update(dt)
        outcome, self._unsaved = self.flight.outcome, self._unsaved + dt * (not self.pace.paused)
        if self._unsaved > AUTOSAVE_EVERY:
            self.autosave()
        if outcome and not self._result_shown and (outcome.won or self.flight.sim.tick > outcome.tick + RESULT_DELAY):
            self._result_shown = True
            self.show_result(outcome)

    def tick(self, hands_off: bool = False) -> None:
        ship, frame, orders = self.flight.player, self.view.frame, self._targeting.orders() + self._orders
        command = IDLE
        if ship and not self.view.map and not hands_off:
            command = self.controls.command(ship.motion, frame.view if frame else None, self._editor.keys_taken)
        self._orders = []
        (self.recorder or self.flight).step(command, orders)
        self.hear()
        node = self.cockpit.node
        if node and node.tick <= self.flight.sim.tick:
            self.cockpit.node = None
            self.view.notices.post("The node has passed", theme().dim)
        if self.pace.warp > 1 and (reason := "manual control" if command != IDLE else self._guard.reason_to_slow(node)):
            self.pace.set_warp(1)
            self.view.notices.post(f"Warp off: {reason}", theme().goal)

    def close(self) -> None:
        if self.shell.recorder is self.recorder:
            self.shell.recorder = None
        if self.flight.sim.tick < self._began + WORTH_KEEPING:
            return
        if self.shell.leaving and not self.flight.outcome:
            self.autosave()
        try:
            if self.recorder:
                archive.save_recording(self.recorder)
        except OSError as error:
            self.shell.troubles.append(f"The recording could not be saved in {home()}: {error.strerror}.")

    def retry(self) -> None:
        self.shell.launch(Flying(self.shell, Flight(self.flight.scenario), self.source))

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
            play(self.shell, self.source, type(self))

    def give(self, order: Order) -> bool:
        """Queues an order for the next tick. While paused that tick is run at once, so that the order shows."""
        if (ship := self.flight.player) is None:
            return False
        if order.verb in ("orbit", "stop", "goto", "match", "burn", "attack", "land", "dock"):
            try:
                plan_for(order, ship, self.flight.sim, self.flight.plan)
            except RefusalError as refusal:
                self.view.notices.refuse(order.verb, str(refusal))
                self.shell.speaker.play("refused")
                return False
            self.controls.release_all()  # a key that is still down would take over again at once
        self._orders.append(order)
        if self.pace.paused:
            self.tick(hands_off=True)
        return True

    def shift_warp(self, steps: int) -> None:
        if self.pace.warp == 1:
            self._guard.rearm()
        super().shift_warp(steps)

    def click(self, spot: tuple[int, int]) -> None:
        if self.view.map:
            self.select(spot)
            if self.cockpit.target is not None:
                self._go("goto")
        elif not self._editor.grab(spot) and not (self.cockpit.node and self._editor.place(spot)):
            self.select(spot)
            self._report_inspection()

    def act(self, action: str) -> None:
        super().act(action)
        if action in ("inspect", "target"):
            self._report_inspection()

    def show_hints(self) -> None:
        cockpit, plan, ship, crew = self.cockpit, self.flight.plan, self.flight.player, self.flight.crew
        cockpit.status, cockpit.chips = self.pace.status, verb_chips(self.flight, cockpit)
        cockpit.minor_chips = [
            Chip("target", "target"),
            *self.time_chips(),
            Chip("commands", "all"),
            Chip("menu", "menu"),
        ]
        cockpit.aim, chips = None, []
        if self.view.map:
            cockpit.status = cockpit.status or "Click to GOTO. Right-click to select. Drag to pan."
        elif cockpit.node:
            chips = [Chip("node", "remove node")]
        elif ship and crew and self.flight.spotted and ship.hull.is_armed:
            chips = [
                Chip("fire", "fire at cursor"),
                *[Chip("section", "section")] * (crew.gunnery.lock in self.flight.spotted),
            ]
        elif ship and ship.motion.speed > 1 and not self.view.foresight.route:
            chips = [Chip("node", "plan burn")]
        if crew and crew.verb == "orbit" and not cockpit.node and not self.view.map:
            chips += [Chip("lower", "in"), Chip("raise", "out"), Chip("reverse", "reverse")]
        if ship and crew and self.view.frame and (not crew.gunnery.automatic or ship.command.fire is not None):
            cockpit.aim = self.controls.bearing(ship.motion, self.view.frame.view)
        cockpit.context_chips = [*chips, *[Chip("cancel", "off")] * (plan is not None), *self.view_chips()]

    def _attack(self) -> None:
        """With nothing to attack selected, it hunts."""
        flight, target = self.flight, self.cockpit.target
        ally = (other := flight.sim.piloted.get(str(target))) and flight.player and other.team == flight.player.team
        if flight.foes_left and (ally or target not in flight.sim.bodies.row_of):
            self.controls.release_all()
            self.give(Order(verb="hunt"))
        else:
            self._go("attack")

    def _land(self) -> None:
        """On the selected world, or else the one below."""
        world = self.flight.sim.find_well(str(self.cockpit.target))
        self.give(Order(verb="land", target=world.id if world else None))

    def _tether(self) -> None:
        target = self.cockpit.target
        self.give(Order(verb="tether", target=target if isinstance(target, str) else None))

    def _next_section(self) -> None:
        if order := self._targeting.next_section():
            self.give(order)
        else:
            self.view.notices.refuse("lock", "select a ship that is in sight first")

    def _report_inspection(self) -> None:
        if self.cockpit.inspecting and (well := self.flight.sim.find_well(str(self.cockpit.target))):
            self.give(targets.order_to("inspect", well.id))

    def _ask_retry(self) -> None:
        """At once after a wreck; otherwise through the menu, so that a stray key loses no flight."""
        if self.flight.outcome and not self.flight.outcome.won:
            self.retry()
        else:
            self._pause()

    def _go(self, verb: str) -> None:
        target = self.cockpit.target or (self.flight.script.marker if verb != "attack" else None)
        if target is None:
            self.view.notices.refuse(verb, "no target. Click one, or press {target}")
        elif verb != "goto" and not isinstance(target, str):
            self.view.notices.refuse(verb, "that is only a point. Select a ship or a rock")
        elif self.give(targets.order_to(verb, target)):
            self.cockpit.target = target

    def _shift(self, steps: int) -> None:
        plan = self.flight.plan
        if self.cockpit.node:
            self._editor.slide(steps)
        elif plan and plan.well and plan.verb == "orbit":
            radius = plan.ring + steps * tuning().autopilot.ring_step
            self._retune(max(radius, 1.0), plan.sense)
            if not plan.well.band[0] <= radius <= plan.well.band[1]:
                self.view.notices.post("The ring is at the edge of the band", theme().dim)

    def _reverse(self) -> None:
        if (plan := self.flight.plan) and plan.verb == "orbit":
            self._retune(plan.ring, -plan.sense)

    def _retune(self, radius: float, sense: float) -> None:
        self.give(Order(verb="orbit", radius=radius, sense="anticlockwise" if sense > 0 else "clockwise"))

    def _fly_node(self) -> None:
        if self.cockpit.node is None:
            self.view.notices.refuse("burn", "no node. Press {node} to put one on your path")
        elif self.give(self.cockpit.node.order):
            self.cockpit.node = None


MODES[Flying.mode] = Flying._go_on


def play(shell: Shell, path: Path, screen: type[Flying] = Flying) -> None:
    """Flies the scenario in a file, or shows what is wrong with it."""
    try:
        with rereading():
            flight = Flight(_read_with_its_mod(path))
    except ContentError as error:
        shell.push(FaultList(shell, path.name, error.faults, partial(play, shell, path, screen)))
    else:
        shell.launch(screen(shell, flight, path))


def _read_with_its_mod(path: Path) -> Scenario:
    """The cause of a fault may lie in another of its mod's files, so those are listed too."""
    try:
        return load_scenario(str(path))
    except ContentError as error:
        others = (fault for mod in mods() if path.is_relative_to(mod.folder) for fault in mod_faults(mod))
        raise ContentError(*dict.fromkeys([*error.faults, *others])) from None
