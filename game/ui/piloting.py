"""The screen on which the player works the controls and gives orders."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Event

from game.content.orders import Order
from game.content.theme import theme
from game.content.tuning import tuning
from game.pilot.plan import RefusalError
from game.pilot.verbs import plan_for
from game.play import targets
from game.play.flight import Flight
from game.play.warp import WarpGuard
from game.sim.command import IDLE, Command
from game.ui.node_editor import NodeEditor
from game.ui.screen import Shell
from game.ui.targeting import Targeting
from game.ui.watching import Watching
from game.view.hud.frame import Chip
from game.view.hud.hints import verb_chips
from game.view.hud.zones import draw_zones

WEAPON_KEYS = "guns", "railgun", "beam", "probe"
MAP_BY_MOUSE = "Click to GOTO. Right-click to select. Drag to pan."
MAP_BY_PAD = "The left stick pans, and {confirm} is GOTO the middle."


class Piloting(Watching):
    def __init__(self, shell: Shell, flight: Flight) -> None:
        super().__init__(shell, flight)
        self._guard, self._editor = WarpGuard(flight), NodeEditor(self.view, self.controls)
        self._orders: list[Order] = []
        self._targeting = Targeting(flight, self.cockpit)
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
            "torpedo": self._torpedo,
            "lower": partial(self._shift, -1),
            "raise": partial(self._shift, 1),
            "reverse": self._reverse,
            "node": self._editor.toggle,
            "fly_node": self._fly_node,
        }

    def step(self, command: Command, orders: Sequence[Order]) -> None:
        raise NotImplementedError

    def update(self, dt: float) -> None:
        self._editor.update(dt)
        super().update(dt)

    def handle(self, event: Event) -> None:
        self._editor.handle(event)
        super().handle(event)

    def tick(self, hands_off: bool = False) -> None:
        ship, frame, orders = self.flight.player, self.view.frame, self._targeting.orders() + self._orders
        command = IDLE
        if ship and not self.view.map and not hands_off:
            fired = any(event.type == "fired" and event.involves(ship.id) for event in self.flight.events)
            command = self.controls.command(ship.motion, frame.view if frame else None, self._editor.keys_taken, fired)
        self._orders = []
        self.step(command, orders)
        self.hear()
        self.pace.paused |= any(event.type == "paused" for event in self.flight.events)
        node = self.cockpit.node
        if node and node.tick <= self.flight.sim.tick:
            self.cockpit.node = None
            self.view.notices.post("The node has passed", theme().dim)
        if self.pace.warp > 1 and (reason := "manual control" if command != IDLE else self._guard.reason_to_slow(node)):
            self.pace.set_warp(1)
            self.view.notices.post(f"Warp off: {reason}", theme().goal)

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

    def click_chip(self, chip: Chip) -> None:
        """A click cannot hold the drive on, so the computer lifts the ship to orbit, or stands it off its berth."""
        if chip.action != "burn":
            super().click_chip(chip)
        elif berth := self.flight.sim.docked.get(self.flight.player_id or ""):
            self.give(Order(verb="match", target=berth.target))
        else:
            self.give(Order(verb="orbit"))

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
        elif action == "fire" and self.pace.paused and self.flight.player and self.flight.player.hull.is_armed:
            self.view.notices.post("It fires at the cursor when {pause} resumes", theme().goal)

    def show_hints(self) -> None:
        cockpit, ship, crew = self.cockpit, self.flight.player, self.flight.crew
        on_map = MAP_BY_PAD if self.shell.devices.last == "pad" else MAP_BY_MOUSE
        cockpit.status = self.pace.status or (on_map if self.view.map else "")
        cockpit.chips = verb_chips(self.flight, cockpit)
        cockpit.context_chips = [*self.view_chips(), *self._context_chips()]
        cockpit.minor_chips = [
            Chip("zones", "zones", draw_zones in cockpit.overlays),
            Chip("target", "target"),
            *self.time_chips(),
            Chip("commands", "all"),
            Chip("menu", "menu"),
        ]
        cockpit.aim = None
        if ship and crew and self.view.frame and (not crew.gunnery.automatic or ship.command.fire is not None):
            cockpit.aim = self.controls.bearing(ship.motion, self.view.frame.view)

    def _context_chips(self) -> Iterator[Chip]:
        """The most wanted first."""
        flight, crew = self.flight, self.flight.crew
        if self.cockpit.node and not self.view.map:
            yield Chip("node", "remove node")
        elif crew and not self.view.map:
            if crew.verb == "orbit":
                yield from (Chip("lower", "in"), Chip("raise", "out"))
            if (flight.spotted or "{fire}" in (flight.script.hint or "")) and crew.ship.hull.is_armed:
                yield Chip("fire", "fire at cursor")
                if crew.gunnery.lock in flight.spotted:
                    yield Chip("section", "section")
            elif crew.ship.motion.speed > 1 and not self.view.foresight.route and not self.view.is_tied:
                yield Chip("node", "plan burn")
        if flight.plan:
            yield Chip("cancel", "off")

    def _torpedo(self) -> None:
        """A friend is often selected, to MATCH it, and the selection is the lock."""
        crew = self.flight.crew
        if crew and (lock := crew.gunnery.lock) and targets.is_ally(self.flight, crew.ship, lock):
            self.view.notices.refuse("torpedo", f"{self.flight.name_of(lock)} is on your side")
            self.shell.speaker.play("refused")
        else:
            self.give(Order(verb="torpedo"))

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
