"""One flight, as it is seen: the camera, the scene and the HUD together."""

import math

from pygame import Surface

from game.content.law import FADE_START
from game.play.flight import Flight
from game.play.foresight import Foresight
from game.sim.bodies import Motion
from game.sim.events import Event
from game.sim.wells import Well
from game.view.camera import Camera, Focus
from game.view.hud.areas import scripted_focus
from game.view.hud.frame import Cockpit, Frame
from game.view.hud.hud import Hud
from game.view.hud.notices import Notices
from game.view.hud.panel_cache import PanelCache
from game.view.ink import Ink
from game.view.scene import Scene, drawn_at, seed_of
from game.view.star_map import StarMap

FRAME_FROM = 2.2  # reaches: a world this near is framed with the ship
ALONGSIDE = 900.0  # m: this near to what it is matching, the ship is framed with that alone
CLOSE_UP = 260.0  # m round the ship then: near enough to draw two hulls apart
TIED = 420.0  # m round a ship that is berthing, or towing in open space
DOCKED, LANDED = 120.0, 270.0  # m round a moored ship: its host fills the view, or the ground still curves
ELBOW_ROOM = 0.3  # of the range to a foe that is shown beyond each ship, to keep both clear of the panels
NEARBY = 12_000.0  # m beyond its reach within which a world may be framed
PAINTED_AHEAD = 3  # worlds
FIGHT = 3500.0  # m within which a selected foe is framed in place of a well
KEEP_FRAMING = 1.15  # times farther than a world must come to be framed, before it is let go


class FlightView:
    def __init__(self, flight: Flight, scene: Scene) -> None:
        self.flight, self.scene = flight, scene
        self.camera, self.cockpit, self.notices = Camera(), Cockpit(), Notices()
        self.foresight = Foresight(flight)
        self.frame: Frame | None = None  # the last one drawn, which is what the player clicks on
        self.map: StarMap | None = None  # while it is open
        self._panels = PanelCache()
        self.hud: Hud | None = None
        self.subject: Well | None = None  # the well that is framed
        self.eye = self._first_sight()
        self._wreck: str | None = None  # the biggest piece of the player's ship, which is followed in its place
        scene.clear()
        self._paint_ahead()
        self.hear()

    def hear(self) -> None:
        """Call after every tick."""
        self.scene.watch(self.flight)
        for event in self.flight.events:
            self.notices.hear(event, self.flight)
            self.camera.jolt(_jolt_of(event, self.flight.player_id))
            if event.type == "destroyed" and event.facts["id"] == self.flight.player_id:
                pieces = (piece for piece, parent in self.flight.sim.graced.items() if parent == self.flight.player_id)
                self._wreck = max(pieces, key=self.flight.sim.mass_of, default=None)

    def draw(self, surface: Surface, blend: float, dt: float, hud: bool = True) -> None:
        flight, cockpit = self.flight, self.cockpit
        if followed := flight.player.id if flight.player else self._wreck:
            self.eye = drawn_at(flight.sim, followed, blend) or self.eye
        self._choose_subject()
        if isinstance(cockpit.target, str) and not (flight.sim.locate(cockpit.target) and flight.shows(cockpit.target)):
            cockpit.target = None
        view = self.camera.follow(self.eye, scripted_focus(flight, blend) or self._focus(), surface.size, dt)
        self.notices.age(dt)
        star_map = self.map if hud else None
        if star_map:
            view = star_map.viewport(self.eye[:2], surface.size)
        self.frame = Frame(
            Ink(surface), view, self.eye, flight, self.foresight, cockpit, self.scene, blend, star_map is not None
        )
        if not hud:
            self.scene.draw(surface, view, flight, blend, dt)
            return
        cockpit.comms.update(flight, dt)
        self.foresight.update(cockpit.target, cockpit.node, cockpit.hurried)
        self.hud = Hud(self.frame, self.notices, self.subject, self._panels)
        if star_map:
            star_map.draw(self.frame)
            self.hud.draw_in_space()
            star_map.draw_over(self.frame)
        else:
            self.scene.draw(surface, view, flight, blend, dt, self.hud.draw_in_space)
        self.hud.draw_panels()

    def draw_finished(self, surface: Surface) -> None:
        """Waits for the art and the route, which in play arrive over a few frames."""
        self.draw(surface, 1.0, 0.0)
        self.scene.globes.wait()
        self.foresight.finish_route()
        self._panels = PanelCache()
        self.draw(surface, 1.0, 0.0)

    @property
    def is_tied(self) -> bool:
        """Whether the player is landed, docked or towing."""
        sim = self.flight.sim
        return any(self.flight.player_id in ties for ties in (sim.landed, sim.docked, sim.tethers))

    def _focus(self) -> Focus | None:
        flight, well, eye = self.flight, self.subject, self.eye
        if flight.outcome and not flight.outcome.won:
            return Focus(eye.x, eye.y, CLOSE_UP)
        if radius := self._tied_radius():
            return self._focus_on_foe() or Focus(eye.x, eye.y, radius)
        return (
            self._focus_on_foe() or self._focus_on_goal() or (well and Focus(well.x, well.y, FADE_START * well.reach))
        )

    def _tied_radius(self) -> float | None:
        sim, me, plan = self.flight.sim, self.flight.player_id, self.flight.plan
        if me in sim.docked or me in sim.landed:
            return DOCKED if me in sim.docked else LANDED
        return TIED if (plan and plan.is_closing) or (me in sim.tethers and not self.subject) else None

    def _focus_on_foe(self) -> Focus | None:
        target = self.cockpit.target
        foe = self.flight.sim.locate(str(target)) if target in self.flight.spotted else None
        if foe and self.cockpit.node is None and (gap := math.dist(foe[:2], self.eye[:2])) < FIGHT:
            return Focus(foe.x, foe.y, CLOSE_UP + ELBOW_ROOM * gap, snug=False)
        return None

    def _focus_on_goal(self) -> Focus | None:
        """Where the autopilot is going, unless the well that is framed holds that."""
        plan, well, eye = self.flight.plan, self.subject, self.eye
        if not plan or plan.verb not in ("goto", "match", "attack") or self.cockpit.node:
            return None
        x, y = float(plan.centre["x"][0]), float(plan.centre["y"][0])
        if plan.chases and (gap := math.hypot(x - eye.x, y - eye.y)) < ALONGSIDE:
            return Focus(eye.x, eye.y, CLOSE_UP / 3 + 1.5 * gap)
        if well and math.hypot(x - well.x, y - well.y) <= well.reach:
            return None
        return Focus(x, y, FADE_START * plan.well.reach if plan.well else ALONGSIDE)

    def _paint_ahead(self) -> None:
        """The nearest worlds, so that the painter is done before the flight is under way."""
        near = (well for well in self.flight.sim.wells.reaching(self.eye.x, self.eye.y, NEARBY) if not well.anchor)
        for well in sorted(near, key=lambda well: math.dist((well.x, well.y), self.eye[:2]))[:PAINTED_AHEAD]:
            self.scene.globes.prepare(well.look, seed_of(well))

    def _first_sight(self) -> Motion:
        sim = self.flight.sim
        things = (self.flight.player_id, *sim.ships, *sim.bodies.ids[:1], *(well.id for well in sim.wells))
        return next(filter(None, (sim.locate(thing) for thing in things if thing)), Motion(0.0, 0.0))

    def _choose_subject(self) -> None:
        flight, eye, before = self.flight, self.eye, self.subject
        plan = flight.plan
        owner = flight.player and flight.sim.owner_of(flight.player.row)

        def reaches_away(well: Well) -> float:
            return math.hypot(well.x - eye.x, well.y - eye.y) / well.reach / (KEEP_FRAMING if well == before else 1)

        near = [well for well in flight.sim.wells.reaching(eye.x, eye.y, NEARBY) if not well.anchor]
        nearest = min((well for well in near if reaches_away(well) < FRAME_FROM), key=reaches_away, default=None)
        self.subject = plan.well if plan and plan.verb == "orbit" else owner or nearest
        if self.subject and self.subject != before and not self.subject.anchor:
            self.scene.globes.prepare(self.subject.look, seed_of(self.subject))


def _jolt_of(event: Event, player: str | None) -> float:
    """How hard an event shakes the player, from 0 to 1."""
    if event.type == "hit" and event.facts["target"] == player:
        return 0.18 if event.facts["weapon"] == "turret" else 0.8
    if event.type == "contact" and event.involves(player or ""):
        return 1.0 if player in event.facts["harmed"] else 0.15
    return float(event.type in ("destroyed", "broke") and event.facts["id"] == player)
