"""The screen on which a Frontier game is flown."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Surface

from game.content.orders import Order
from game.content.plurals import counted
from game.content.theme import theme
from game.play.frontier.calendar import MONTH_TICKS
from game.play.frontier.flight import FrontierFlight
from game.play.frontier.goals import aims, point_the_way
from game.play.frontier.offers import listed
from game.play.frontier.routes import routed
from game.play.frontier.state import Decision
from game.play.frontier.wrecks import abandon_ship
from game.play.saves import Save
from game.sim.events import Event
from game.sim.units import TICK_RATE
from game.ui.flying import Flying
from game.ui.frontier.desk import Desk, calling
from game.ui.frontier.dialogs import Ending, EventDialog, ask_first
from game.ui.frontier.journal import tone_colour
from game.ui.items import Item
from game.ui.screen import Shell
from game.view.frontier.briefs import aims_panel, stocks_panel
from game.view.frontier.space import draw_frontier
from game.view.hud.frame import Chip
from game.world.worlds import World

SOUNDS = {"month": "month", "surveyed": "discovery", "goal": "objective", "stung": "hit", "starship": "won"}
UNSHOWN = "lower", "raise", "reverse", "node", "cancel"  # they work, but get no chip: the bar is full enough
NEAR_AIM = 50_000.0  # m: about a page of the atlas
MONTHS_TOLD = 3  # the first, after which the panel's figures are enough


class FrontierFlying(Flying):
    mode = "frontier"
    recorded = False

    def __init__(self, shell: Shell, game: FrontierFlight) -> None:
        self.game = game
        super().__init__(shell, game)
        self.desk = Desk(shell, self, game)
        self._next: Callable[[], object] | None = None  # what opens once this frame's ticks are done
        self._asked: list[Decision] = []
        self._turn, self._rehearsal = 0, self.desk.rehearsal()
        self.cockpit.shows_band = False
        self.cockpit.target = game.script.marker if game.sim.tick == 0 else None
        self.cockpit.overlays.insert(0, partial(draw_frontier, game))
        self.cockpit.briefs += [partial(stocks_panel, game), partial(aims_panel, game)]
        self._dock_with = self.actions["dock"]
        self.actions |= {
            "atlas": self._open_atlas,
            "ledger": lambda: self.desk.open(self._ledger_page()),
            "log": partial(self.desk.open, "Log"),
            "dock": self._dock,
        }
        del self.actions["retry"]

    @classmethod
    def resume(cls, shell: Shell, save: Save) -> "FrontierFlying":
        return cls(shell, FrontierFlight.resume(save.flight, save.extra))

    def extra(self) -> dict[str, Any]:
        return self.game.extra()

    def summary(self) -> str:
        return f"Frontier, {self.game.date}, {counted(len(self.game.my_habs), 'hab')}"

    @property
    def autosave_name(self) -> str:
        setup = self.game.state.setup
        return f"Frontier {setup.seed}, {setup.begun}".removesuffix(", ")

    def pause_items(self) -> list[Item]:
        giving_up = abandon_ship(self.game)

        def abandon() -> None:
            self.shell.pop()
            giving_up.take()

        return [] if giving_up.refusal else [Item(giving_up.label, partial(ask_first, self.shell, giving_up, abandon))]

    def give(self, order: Order) -> bool:
        return super().give(routed(self.game, order))

    def uncover(self) -> None:
        super().uncover()
        point_the_way(self.game)  # a contract may just have been taken

    def hear(self) -> None:
        super().hear()
        for event in self.game.events:
            self._heed(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._work_out_a_world()
        if self.shell.screens[-1] is not self:
            return
        game, opening, self._next = self.game, self._next, None
        self._asked = [decision for decision in self._asked if decision in game.state.decisions]
        waiting = [decision for decision in game.state.decisions if decision not in self._asked]
        if opening:
            self.pace.set_warp(1)
            opening()
        elif waiting and not game.foes_left and game.sim.tick % MONTH_TICKS > TICK_RATE:  # after a raid that is due
            self._asked.append(waiting[0])
            self.shell.speaker.play("news")
            self.shell.push(EventDialog(self.shell, game, waiting[0]))

    def draw(self, surface: Surface, dt: float) -> None:
        if self.view.frame and self.shell.screens[-1] is self and (rehearse := next(self._rehearsal, None)):
            rehearse(surface)
        super().draw(surface, dt)

    def inspect(self) -> None:
        """The selected world or station, or else the world that the ship is at, or else the nearest."""
        game, target = self.game, str(self.cockpit.target)
        if (station := game.state.habs.get(target)) and station.orbit:
            self.desk.open("Inspect", game.orbit_of(station))
        elif world := game.system.find(target):
            game.give(game.player_id or "", Order(verb="inspect", target=world.id))
            self.desk.open("Inspect", world if world.id == target else game.system.orbits_round(target)[0])
        else:
            self.desk.open("Inspect", game.nearest_world())

    def show_hints(self) -> None:
        super().show_hints()
        cockpit, docked = self.cockpit, self.game.port is not None
        spare = {"inspect", *("dock", "land") * docked, *("attack", "match") * (cockpit.target in self.game.state.habs)}
        verbs = [chip for chip in cockpit.chips if chip.action not in spare or (chip.lit and not docked)]
        wanted = any("{dock}" in aim.hint for aim in aims(self.game)[:1])
        verbs += [Chip("dock", "DOCK")] * (wanted and not docked and all(chip.action != "dock" for chip in verbs))
        cockpit.chips = [*verbs, *[Chip("dock", "SERVICES", True)] * docked, Chip("inspect", "INSPECT")]
        calls = calling(self.game)
        ledger = Chip("ledger", calls[0].lower() if calls else "ledger", bool(calls))
        others = (chip for chip in cockpit.context_chips if chip.action not in UNSHOWN or cockpit.node)
        cockpit.context_chips = [Chip("atlas", "atlas"), ledger, *others]

    def _heed(self, event: Event) -> None:
        game, facts, mine = self.game, event.facts, event.facts.get("ship", self.game.player_id) == self.game.player_id
        if event.type in SOUNDS and mine:
            self.shell.speaker.play(SOUNDS[event.type])
        if event.type == "arrived" and mine and facts["verb"] in ("goto", "land", "dock") and not game.state.bound_for:
            self._let_go_of_destination()
        if event.type == "goal":
            self.pace.set_warp(1)  # months would otherwise go by while the next goal is read
        if event.type == "news" and not any(event is each for each in self.desk.read):
            self.view.notices.post(facts["text"], tone_colour(facts["tone"]))
        elif event.type == "month" and game.month <= MONTHS_TOLD:
            self.view.notices.post(f"{facts['date']}. The month brought {listed(facts['income'])}", theme().text)
        elif event.type == "stung" and mine:
            self.view.notices.post(
                "Debris has hit the hull: its rings sting a ship that crosses them fast", theme().danger
            )
        elif event.type == "docked" and mine and game.port:
            self.cockpit.target, self._next = None, partial(self.desk.open, "Dock", unasked=True, news=game.events)
        elif event.type == "landed" and mine and (site := game.site_here) and not game.foes_left:
            self._next = partial(self.desk.open, "Inspect", site, unasked=True)
        elif event.type == "starship":
            self._next = partial(self.shell.push, Ending(self.shell, game))

    def _let_go_of_destination(self) -> None:
        """With nothing selected, GOTO means the next aim."""
        game, target = self.game, str(self.cockpit.target)
        if (game.port and game.port.id == target) or ((world := game.system.find(target)) and self._is_at(world)):
            self.cockpit.target = None

    def _is_at(self, world: World) -> bool:
        return self.game.range_to(world) < world.well.reach

    def _open_atlas(self) -> None:
        """At the selected world, or else at the aim's, unless that would scroll the nearest out of sight."""
        game = self.game
        aimed = game.system.find(game.script.marker or "")
        near = aimed if aimed and game.range_to(aimed) < NEAR_AIM else None
        self.desk.open("Atlas", game.system.find(str(self.cockpit.target)) or near)

    def _ledger_page(self) -> str:
        return next(iter(calling(self.game)), "Habs" if self.game.state.research else "Research")

    def _dock(self) -> None:
        """With no ship selected to dock with, it opens the list of stations, or the services of this one."""
        target, port = self.cockpit.target, self.game.port
        if target in self.game.sim.ships and not (port and port.id == target):
            self._dock_with()
        else:
            self.desk.open("Dock")

    def _work_out_a_world(self) -> None:
        """One a frame, in turn, so that the atlas never has to roll hundreds of worlds' sites when it opens."""
        known, self._turn = list(self.game.state.worlds), self._turn + 1
        world = self.game.system.world(known[self._turn % len(known)])
        _ = world.sites, self.game.best_yields(world)
