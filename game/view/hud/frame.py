"""What the parts of the HUD share while one frame is drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from pygame import Rect

from game.pilot.nodes import Node
from game.play.flight import Flight
from game.play.foresight import Foresight
from game.play.targets import Target
from game.sim.bodies import Motion
from game.view.art.tracers import STORM
from game.view.canvas import Canvas
from game.view.hud.comms import Comms
from game.view.hud.sheet import Sheet
from game.view.ink import Spot
from game.view.scene import Scene, drawn_at

MARGIN = 24  # px between a panel and the edge of the screen


class Chip(NamedTuple):
    """A key hint, which can be clicked too."""

    action: str
    label: str
    lit: bool = False
    key: str | None = None  # when it is not simply the action's key
    spare: int = 0  # the higher, the sooner it gives way in a crowded row; 0 never does


@dataclass
class Cockpit:
    """The player's own state, which is no part of the flight."""

    target: Target | None = None
    node: Node | None = None
    aim: float | None = None  # the bearing of the cursor, while the turrets are worked by hand
    comms: Comms = field(default_factory=Comms)
    prompts: bool = True
    inspecting: bool = False
    shows_band: bool = True  # a mode may have rings of its own in place of the ORBIT band
    hurried: bool = False  # this frame is short of time
    chips: Sequence[Chip] = ()  # verbs
    context_chips: Sequence[Chip] = ()
    minor_chips: Sequence[Chip] = ()  # always the same ones, so that they keep their places
    status: str = ""  # paused, warping or replaying
    overlays: list[Callable[["Frame"], None]] = field(default_factory=list)  # a mode's own marks in space
    briefs: list[Callable[["Frame"], Sheet | None]] = field(default_factory=list)  # and its panels, at top left


@dataclass
class Frame(Canvas):
    eye: Motion  # the ship, or where it was lost
    flight: Flight
    foresight: Foresight
    cockpit: Cockpit
    scene: Scene
    blend: float
    on_map: bool
    named: set[Target] = field(default_factory=set)  # what the markers have labelled
    panels: list[Rect] = field(default_factory=list)
    links: list[tuple[Rect, Target]] = field(default_factory=list)  # pointers and names, which can be clicked

    def spot(self, place: Motion | tuple[float, float]) -> Spot:
        return self.view.to_screen(place[0], place[1])

    @cached_property
    def _discs(self) -> list[tuple[Spot, float]]:
        wells = self.flight.sim.wells.reaching(self.view.x, self.view.y, self.view.radius)
        return [(self.spot((w.x, w.y)), size) for w in wells if (size := w.solid_radius * self.view.scale) > 20]

    @property
    def in_a_storm(self) -> bool:
        """Of so many rounds that thin lines and most names would be lost among them."""
        return len(self.flight.sim.rounds.rows) > STORM

    def discs(self) -> Sequence[tuple[Spot, float]]:
        return self._discs

    def where(self, target: Target | None) -> Motion | None:
        return None if target is None else drawn_at(self.flight.sim, target, self.blend)
