"""What a puzzle and the sandbox share: plotting, stepping and playing turns, and taking them back."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Event, Surface

from game.content.boards import NOTCH
from game.content.theme import theme
from game.plotting.arranging import Handle
from game.plotting.extent import Circle
from game.plotting.history import History
from game.plotting.moves import manoeuvres
from game.plotting.table import Table
from game.ui.controls import nav_of, pressed_action
from game.ui.items import Item
from game.ui.screen import Screen, Shell
from game.ui.table.menus import Aside, shortcut, table_menu
from game.ui.table.pointer import Pointer
from game.ui.table.rules import Rules
from game.view.hud.frame import Chip
from game.view.hud.notices import Notice
from game.view.hud.sheet import Sheet
from game.view.ink import Ink, literal
from game.view.table import wording
from game.view.table.sight import Part
from game.view.table.table_view import Shown, TableView

WAYS = {"up": 1j, "down": -1j, "left": -1 + 0j, "right": 1 + 0j}
ZOOM_STEP = 1.4


class Tabletop(Screen):
    def __init__(self, shell: Shell, table: Table, also_framed: Sequence[Circle] = ()) -> None:
        super().__init__(shell)
        self.history, self.view = History(table), TableView(shell.scene, also_framed)
        self.part, self.ship = Part.PLOTTING, 0
        self.pointer = Pointer(self.view, self)
        self.actions: dict[str, Callable[[], object]] = {
            "turn": self.play,
            "step": self.step,
            "undo": self.undo,
            "redo": self.redo,
            "restart": self.restart,
            "zoom_in": partial(self.zoom, ZOOM_STEP),
            "zoom_out": partial(self.zoom, 1 / ZOOM_STEP),
            "frame": self.view.camera.reframe,
            "help": lambda: shell.push(Rules(shell)),
            "menu": self.open_menu,
        }

    @property
    def table(self) -> Table:
        return self.history.now

    @property
    def chosen(self) -> int | None:
        return min(self.ship, len(self.table.ships) - 1) if self.table.ships else None

    def handle(self, event: Event) -> None:
        action, way = pressed_action(event, "table"), nav_of(event)
        # The d-pad zooms in flight, but here it moves the counter.
        if action in self.actions and not (way and action in ("zoom_in", "zoom_out")):
            self.act(action)
        elif way:
            self.navigate(way)
        else:
            self.pointer.handle(event)

    def act(self, action: str) -> None:
        self.pointer.let_go()
        self.actions[action]()

    def navigate(self, way: str) -> None:
        if way in WAYS:
            self.nudge(WAYS[way])
        elif way in ("confirm", "back"):
            self.act("turn" if way == "confirm" else "menu")

    def nudge(self, way: complex) -> None:
        """At the edge of its ring the counter slides round."""
        if self.chosen is not None:
            ship = self.table.ships[self.chosen]
            onward = [burn for burn in manoeuvres(ship.thrust) if ((burn - ship.burn) / way).real == NOTCH]
            self.steer(min(onward, key=lambda burn: abs(burn - ship.burn), default=ship.burn))

    def steer(self, burn: complex) -> None:
        if self.chosen is not None and not self.table.over:
            self.change(self.table.steered(self.chosen, burn), self.history.amend)

    def change(self, table: Table, record: Callable[[Table], None]) -> None:
        if table != self.table:
            record(table)
            self.refresh("counter")

    def refresh(self, sound: str) -> None:
        """The table has changed other than by a turn."""
        self.part = Part.PLOTTING
        self.view.settle()
        self.shell.speaker.play(sound)

    def handles(self) -> list[Handle]:
        """What the pointer can take hold of."""
        return [Handle("counter", 0)] if self.table.ships[0].thrust and not self.table.over else []

    def pick(self, handle: Handle) -> None:
        self.ship = handle.number

    def drag(self, handle: Handle, to: complex) -> None:
        if handle.kind == "counter":
            ship = self.table.ships[handle.number]
            self.steer(to - ship.at - ship.vector)

    def step(self) -> None:
        if self.part == Part.MOVE or not self.view.forecast(self.table, self.chosen).plotted:
            self.play()
        else:
            part = Part(self.part + 1)
            self.refresh("ui_move")
            self.part = part

    def play(self) -> None:
        before = self.table
        if before.over:
            self.shell.speaker.play("refused")
            return
        self.history.play()
        lost = any(now.fate != was.fate for now, was in zip(self.table.ships, before.ships, strict=True))
        self.refresh("crash" if lost else "objective" if self.table.progress.met > before.progress.met else "ui_choose")
        if not self.shell.settings.reduced_motion:
            self.view.glide(before, self.chosen)

    def undo(self) -> None:
        if self.part:
            self.refresh("ui_back")
        else:
            self._travel(self.history.undo, bool(self.history.past))

    def redo(self) -> None:
        self._travel(self.history.redo, bool(self.history.future))

    def restart(self) -> None:
        self.history.rewind()
        self.refresh("ui_back")
        self.view.camera.reframe()

    def _travel(self, go: Callable[[], None], possible: bool) -> None:
        if possible:
            go()
        self.refresh("ui_back" if possible else "refused")

    def zoom(self, factor: float) -> None:
        self.view.camera.zoom(factor, self.view.followed)

    def open_menu(self) -> None:
        self.shell.push(table_menu(self, self.act, self.menu_items()))

    def shortcut(self, label: str, action: str) -> Item:
        return shortcut(self.shell, self.act, label, action)

    def menu_items(self) -> list[Item]:
        raise NotImplementedError

    def brief(self, ink: Ink) -> Sheet:
        raise NotImplementedError

    def banner(self) -> Notice | None:
        if (plotted := self.view.forecast(self.table, self.chosen).plotted) and self.part:
            return Notice(literal(wording.explained(self.part, *plotted)) + " {step}", theme().text)
        if self.chosen is not None and (ship := self.table.ships[self.chosen]).fate and not self.view.gliding:
            return Notice(literal(f"{ship.name} {ship.fate}.") + " {undo} takes the turn back.", theme().danger)
        return None

    def shown(self) -> Shown:
        chips = Chip("turn", "PLAY TURN"), Chip("step", "STEP", bool(self.part)), Chip("undo", "UNDO")
        minor = [Chip("frame", "whole table")] * (not self.view.camera.framing)
        shown = Shown(self.table, self.chosen, self.part, None, self.pointer.holding, self.brief, self.banner())
        useless = {"turn": self.table.over, "step": self.table.over, "redo": not self.history.future}
        useless["undo"] = not (self.history.past or self.part)
        return shown._replace(
            idle=frozenset(action for action, idle in useless.items() if idle),
            chips=[*chips, Chip("redo", "REDO")],
            minor_chips=[*minor, Chip("restart", "restart"), Chip("help", "rules"), Chip("menu", "menu")],
        )

    def update(self, dt: float) -> None:
        self.view.update(dt)

    def cover(self) -> None:
        self.pointer.let_go()
        self.view.settle()

    def interrupt(self) -> None:
        self.pointer.let_go()

    def draw(self, surface: Surface, dt: float) -> None:
        self.view.draw(surface, self.shown(), dt, self.shell.settings.reduced_motion)

    def draw_backdrop(self, surface: Surface, dt: float) -> None:
        shown = Shown(self.table, self.chosen, handle=self.shown().handle)
        self.view.draw(surface, shown, dt, self.shell.settings.reduced_motion, Aside.width + 60)
