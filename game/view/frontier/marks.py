"""What stands for orbits, debris, sites and bases, both in space and on the Inspection page."""

import math

import pygame
from pygame import Rect, Surface

from game.content.frontier.happenings import happenings
from game.content.theme import theme
from game.play.frontier.core import Frontier
from game.play.frontier.state import Hab
from game.view.art.domes import draw_domes
from game.view.art.dust import Dust
from game.view.icons import in_a_row, tagged
from game.view.ink import Colour, Ink, Spot, Style, faded
from game.view.viewport import Viewport
from game.world.orbits import Orbit

HALF_THICK = 4  # clouds at which a ring is half as wide as it can get
WIDEST = 1.4  # times the width in which debris stings
DEBRIS_SEED, DEBRIS_GLOW = 3, 1.9  # brighter than a ring of rocks, as it is thinner and does harm
TAG_STEP, TAG_TRIES = 9.0, 40  # degrees between the places tried for a ring's tag


def owner_colour(hab: Hab) -> Colour:
    return theme().good if hab.mine else theme().dim


def hab_icon(hab: Hab) -> str:
    return "station" if hab.orbit else "base"


def orbit_icon(orbit: Orbit) -> str:
    return "interface" if orbit.interface else "orbit" if orbit.kind else "lagrange"


def ring_colour(orbit: Orbit) -> Colour:
    return faded(theme().good, 0.55) if orbit.interface else theme().faint


def debris_width(clouds: int) -> float:
    """In metres. Every cloud adds to it, but a ring never reaches the next orbit."""
    return WIDEST * happenings().debris.ring_width * clouds / (clouds + HALF_THICK)


def draw_debris(surface: Surface, view: Viewport, orbit: Orbit, width: float, seconds: float) -> None:
    well, edges = orbit.well, (orbit.radius - width / 2, orbit.radius + width / 2)
    mu = math.copysign(well.mu, orbit.turn_rate)
    Dust().draw(surface, view, well.x, well.y, *edges, mu, well.solid_radius, DEBRIS_SEED, seconds, DEBRIS_GLOW)


def orbit_tag(ink: Ink, game: Frontier, orbit: Orbit, colour: Colour) -> Surface:
    name = (
        tagged(ink, "interface", orbit.name, colour) if orbit.interface else ink.render(orbit.name, Style.NOTE, colour)
    )
    clouds = game.clouds_in(orbit)
    return in_a_row(ink, (name, tagged(ink, "debris", str(clouds), theme().dust)), 8) if clouds else name


def tag_ring(ink: Ink, tag: Surface, middle: Spot, radius: float, first: float, room: Rect, taken: list[Rect]) -> Rect:
    """Sets a tag on a ring, at the first free bearing clockwise from `first` degrees. With none, the rect is empty."""
    rect = tag.get_rect().inflate(ink.px(12), ink.px(2))
    for step in range(TAG_TRIES):
        rect.center = round_point(middle, radius, first - step * TAG_STEP)
        if room.contains(rect) and rect.collidelist(taken) < 0:
            pygame.draw.rect(ink.surface, theme().panel, rect, border_radius=rect.height // 2)
            ink.place(tag, rect.center, "center")
            taken.append(rect.inflate(ink.px(8), ink.px(4)))
            return rect
    return Rect()


def round_point(middle: Spot, radius: float, degrees: float) -> tuple[int, int]:
    bearing = math.radians(degrees)
    return round(middle[0] + radius * math.cos(bearing)), round(middle[1] - radius * math.sin(bearing))


def draw_base(surface: Surface, base: Hab, at: Spot, degrees: float, unit: float) -> None:
    draw_domes(surface, base.tier, len(base.modules), base.mine, at, degrees, unit)
