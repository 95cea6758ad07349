"""A world as the Inspection page shows it. Its orbits are spread evenly, so that the globe can be large."""

import math

import numpy as np
import pygame
from pygame import Rect

from game.content.frontier.mining import RESOURCES
from game.content.frontier.worlds import ORBIT_GAP
from game.content.stations import station_design
from game.content.theme import theme
from game.play.frontier.core import Frontier
from game.play.frontier.stations import bearing_of
from game.view import strokes
from game.view.frontier import marks
from game.view.frontier.blueprint import draw_portrait
from game.view.frontier.goods import bar_share
from game.view.icons import badge, colour_of
from game.view.ink import Ink, Spot, Style, faded, mix
from game.view.scene import Scene
from game.view.viewport import Viewport
from game.world.orbits import Orbit
from game.world.worlds import Site, World

Place = World | Orbit | Site
GLOBE = 0.78, 0.58  # of the diagram's radius, with one orbit and with MANY or more
MANY = 6
FIRST_RING = 1.16  # globe radii, clear of the halo and the bases
PIN_DEPTHS = 0.8, 0.56  # globe radii; pins take turns at the second when the rim is crowded
PIN_ROOM = 52  # px of rim that a pin needs
CHEVRONS, CHEVRON_PACE = 6, 14.0  # on a ring, and px a second
TAGS_AT = 90.0, 270.0  # degrees: rings take turns, so that their tags have room


class Orrery:
    """One frame's drawing, which then knows what lies under the cursor."""

    def __init__(self, ink: Ink, area: Rect, game: Frontier, world: World) -> None:
        self._ink, self._area, self._game, self._world = ink, area, game, world
        outer = min(area.size) / 2 - ink.px(18)
        self._middle = area.center
        self._globe = outer * float(np.interp(len(world.orbits), (1, MANY), GLOBE))
        self._gap = (outer - FIRST_RING * self._globe) / max(len(world.orbits) - 1, 1)
        self._radii = [FIRST_RING * self._globe + number * self._gap for number in range(len(world.orbits))]
        self._marks: list[tuple[Rect, Place]] = []
        self._taken: list[Rect] = []

    def place_at(self, spot: Spot) -> Place | None:
        far = math.dist(spot, self._middle)
        rings = (o for o, r in zip(self._world.orbits, self._radii, strict=True) if abs(far - r) <= self._gap / 2)
        marked = (place for rect, place in reversed(self._marks) if rect.collidepoint(spot))
        return next(marked, None) or (self._world if far < self._globe else next(rings, None))

    def draw(self, scene: Scene, chosen: Place | None, hovered: Place | None, best: float, seconds: float) -> None:
        world, rings = self._world, list(zip(self._world.orbits, self._radii, strict=True))
        draw_globe(self._ink, scene, world, self._middle, self._globe)
        for orbit, radius in rings:
            self._draw_ring(orbit, radius, orbit == chosen, orbit == hovered, seconds)
        for site in world.sites:
            self._draw_site(site, site in (chosen, hovered), best)
        for orbit, radius in rings:
            self._draw_stations(orbit, self._middle, radius)
        for point in world.lagrange:
            self._draw_point(point, point in (chosen, hovered))
        self._draw_ship()
        for number, (orbit, radius) in enumerate(rings):
            tag = marks.orbit_tag(self._ink, self._game, orbit, theme().own if orbit == chosen else theme().text)
            rect = marks.tag_ring(self._ink, tag, self._middle, radius, TAGS_AT[number % 2], self._area, self._taken)
            self._marks.append((rect, orbit))
        if isinstance(named := hovered if isinstance(hovered, Site) else chosen, Site):
            self._name_site(named)

    def _draw_ring(self, orbit: Orbit, radius: float, chosen: bool, hovered: bool, seconds: float) -> None:
        ink, view = self._ink, _view_of(self._ink, self._world, self._middle, radius / orbit.radius)
        colour = theme().own if chosen else theme().text if hovered else marks.ring_colour(orbit)
        if clouds := self._game.clouds_in(orbit):
            width = marks.debris_width(clouds) / ORBIT_GAP * min(self._gap, ink.px(30)) / view.scale
            marks.draw_debris(ink.surface, view, orbit, width, seconds / 4)
        for offset in (-0.7, 0, 0.7) if chosen else () if clouds and not hovered else (0,):
            strokes.circle(ink.surface, view, *self._world.at, orbit.radius + offset * ink.scale / view.scale, colour)
        sense = math.copysign(1, orbit.turn_rate)
        for number in range(CHEVRONS):
            bearing = number * math.tau / CHEVRONS + sense * seconds * ink.px(CHEVRON_PACE) / radius + radius
            cos, sin = math.cos(bearing), math.sin(bearing)
            at = self._middle[0] + radius * cos, self._middle[1] - radius * sin
            strokes.outline(ink.surface, colour, at, strokes.arrowhead(ink.px(5), -sense * sin, -sense * cos), True)

    def _draw_stations(self, orbit: Orbit, middle: Spot, radius: float) -> None:
        for hab in self._game.stations_in(orbit):
            size = self._ink.px(26 + 5 * hab.tier)
            rect = Rect(0, 0, size, size)
            rect.center = marks.round_point(middle, radius, math.degrees(bearing_of(self._game, hab)))
            pygame.draw.aacircle(self._ink.surface, theme().panel, rect.center, 0.62 * size)
            pygame.draw.aacircle(self._ink.surface, marks.owner_colour(hab), rect.center, 0.62 * size, 1)
            draw_portrait(self._ink, station_design(hab.tier, 0), rect)
            self._marks.append((rect, orbit))
            self._taken.append(rect)

    def _pin_of(self, site: Site) -> tuple[int, int]:
        crowded = math.tau * PIN_DEPTHS[0] * self._globe < self._ink.px(PIN_ROOM) * len(self._world.sites)
        return marks.round_point(self._middle, self._globe * PIN_DEPTHS[site.number % 2 * crowded], site.bearing)

    def _draw_site(self, site: Site, lit: bool, best: float) -> None:
        ink, base, pin = self._ink, self._game.base_at(site), self._pin_of(site)
        colour = theme().own if lit else marks.owner_colour(base) if base else theme().text
        ground = marks.round_point(self._middle, self._globe, site.bearing)
        strokes.line(ink.surface, colour, pin, ground)
        if base:
            marks.draw_base(ink.surface, base, ground, site.bearing, ink.px(9))
        else:
            pygame.draw.aacircle(ink.surface, colour, ground, ink.px(3))
        if (yields := self._game.yields_at(site)) is None:
            self._marks.append((badge(ink, "base" if base else "site", pin, colour), site))
            return
        plate = Rect(0, 0, ink.px(44), ink.px(32)).move_to(center=pin)
        pygame.draw.rect(ink.surface, theme().panel, plate, border_radius=ink.px(6))
        pygame.draw.rect(ink.surface, colour if lit or base else theme().faint, plate, 1 + lit, ink.px(6))
        for number, resource in enumerate(RESOURCES):
            height = 1 + round(ink.px(21) * bar_share(yields[resource], best))
            bar = plate.x + ink.px(5 + 7 * number), plate.bottom - ink.px(5) - height, ink.px(6), height
            ink.surface.fill(colour_of(resource), bar)
        self._marks.append((plate, site))

    def _name_site(self, site: Site) -> None:
        ink, (x, y) = self._ink, self._pin_of(site)
        name = ink.render(site.name, Style.BODY, theme().own)
        rect = name.get_rect(center=(x, y + ink.px(34 if y < self._middle[1] else -34))).inflate(ink.px(18), ink.px(4))
        pygame.draw.rect(ink.surface, theme().panel, rect, border_radius=rect.height // 2)
        ink.place(name, rect.center, "center")

    def _draw_point(self, point: Orbit, lit: bool) -> None:
        """In the corner that lies toward it, or the next one if that is taken."""
        ink, world, inside = self._ink, self._world, self._area.inflate(-self._ink.px(124), -self._ink.px(124))
        toward = math.atan2(point.well.y - world.well.y, point.well.x - world.well.x)
        corners = inside.topright, inside.topleft, inside.bottomleft, inside.bottomright
        turns = (corners[(int(toward // (math.pi / 2)) + step) % 4] for step in range(4))
        rect = Rect(0, 0, ink.px(76), ink.px(76))
        rect.center = next(
            at for at in turns if not any(p in world.lagrange and r.collidepoint(at) for r, p in self._marks)
        )
        colour = theme().own if lit else theme().dim
        pygame.draw.aacircle(ink.surface, colour if lit else theme().faint, rect.center, ink.px(28), 1 + lit)
        badge(ink, "lagrange", rect.center, colour)
        ink.text(point.well.name.removeprefix(world.name).strip(), rect.midbottom, Style.NOTE, colour, "midtop")
        self._draw_stations(point, rect.center, ink.px(28))
        self._marks.append((rect, point))
        self._taken.append(rect)

    def _draw_ship(self) -> None:
        ink, world, ship = self._ink, self._world, self._game.player
        if ship is None or (far := self._game.range_to(world)) > world.well.reach:
            return
        heights = world.well.radius, *(orbit.radius for orbit in world.orbits), world.well.reach
        radius = float(np.interp(far, heights, (self._globe + ink.px(32), *self._radii, self._radii[-1] + ink.px(14))))
        bearing, angle = math.atan2(ship.motion.y - world.well.y, ship.motion.x - world.well.x), ship.body["angle"]
        at = marks.round_point(self._middle, radius, math.degrees(bearing))
        self._taken.append(pygame.draw.aacircle(ink.surface, faded(theme().own, 0.3), at, ink.px(14)))
        arrow = strokes.arrowhead(ink.px(11), math.cos(angle), -math.sin(angle))
        strokes.outline(ink.surface, mix(theme().own, theme().text, 0.4), at, arrow, True)


def _view_of(ink: Ink, world: World, middle: Spot, scale: float) -> Viewport:
    across, down = ink.bounds.width / 2 - middle[0], ink.bounds.height / 2 - middle[1]
    return Viewport(world.well.x + across / scale, world.well.y - down / scale, scale, *ink.bounds.size)


def draw_globe(ink: Ink, scene: Scene, world: World, middle: Spot, radius: float) -> None:
    scene.draw_world(ink.surface, _view_of(ink, world, middle, radius / world.well.radius), world.well)


def draw_vignette(ink: Ink, scene: Scene, game: Frontier, world: World, area: Rect) -> None:
    """A world, with its debris to scale."""
    littered = [orbit for orbit in world.orbits if game.clouds_in(orbit)]
    scale = (
        min(area.size) / 2 / max([FIRST_RING * world.well.radius, *(orbit.radius + ORBIT_GAP for orbit in littered)])
    )
    view = _view_of(ink, world, area.center, scale)
    scene.draw_world(ink.surface, view, world.well)
    for orbit in littered:
        marks.draw_debris(ink.surface, view, orbit, marks.debris_width(game.clouds_in(orbit)), game.sim.seconds)
