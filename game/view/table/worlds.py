"""The ruled table, its worlds and their zones."""

import math
import zlib
from functools import lru_cache
from itertools import product, repeat

import pygame
from pygame import Surface

from game.content.looks import looks
from game.content.theme import theme
from game.plotting.table import pair
from game.plotting.zones import BANDS, World, ruling_world, zone_at
from game.view.art.sky import Sky
from game.view.bands import Band, draw_bands, label_places, outline_band
from game.view.ink import Style, faded, painted
from game.view.table import marks, wording
from game.view.table.sight import Part, Sight
from game.view.viewport import Viewport

Perches = dict[tuple[complex, int], int]  # which of its places each world's zone has its label at

SKY_LIGHT = 125  # out of 255: dimmer than in flight, so that thin lines stand out
HALF_TINT = 3.5  # thrust that gets half of the strongest tint
RULING = 70  # px at least between the marks of the grid
LEAST_WORLD = 3.0  # px in radius
NAME_INSIDE = 60  # px in radius, from which a world's name is written on it
FACES = 2  # to a look: each is painted on first sight, and a full table must open at once
CROWD = 6  # worlds: with more, only the nearest has its zones labelled


@lru_cache(maxsize=64)
def bands_of(world: World) -> dict[int, Band]:
    """By zone, for those that pull."""
    x, y, radius = world.at.real, world.at.imag, world.radius
    return {
        zone: Band(x, y, radius + inner, radius + outer, 1 - 0.5 ** (thrust / HALF_TINT))
        for zone, (thrust, (inner, outer)) in enumerate(zip(world.zones, BANDS, strict=True))
        if thrust
    }


@lru_cache(maxsize=1)
def _dimmed(sky: Sky, size: tuple[int, int]) -> Surface:
    """The sky keeps still behind the table."""
    picture, shade = Surface(size, depth=32), Surface(size, depth=32)
    for _ in range(2):  # its stars streak in the first, if it was last drawn from elsewhere
        sky.draw(picture, Viewport(0.0, 0.0, 1.0, *size))
    shade.fill((SKY_LIGHT,) * 3)
    picture.blit(shade, special_flags=pygame.BLEND_RGB_MULT)  # several times as fast as a fill with that flag
    return picture


def draw_worlds(sight: Sight) -> None:
    surface, view, worlds = sight.ink.surface, sight.view, sight.table.worlds
    surface.blit(_dimmed(sight.scene.sky, surface.size))
    draw_bands(surface, view, (band for world in worlds for band in bands_of(world).values()))
    _draw_grid(sight)
    for world in worlds:
        look = world.look if world.look in looks().worlds else "rock"  # a saved board may outlive a mod
        radius = max(world.radius, LEAST_WORLD / view.scale)
        sight.scene.globes.draw(surface, view, look, zlib.crc32(world.name.encode()) % FACES, *world.spec.at, radius)
    plotted = sight.forecast.plotted
    if sight.part in (Part.ZONE, Part.GRAVITY) and plotted and (ruler := plotted[1].world):
        outline_band(surface, view, bands_of(ruler)[zone_at(ruler.height(plotted[1].start))], theme().dust)
        marks.dashed(sight.ink, theme().dust, sight.spot(plotted[1].start), sight.spot(ruler.at))
        marks.dot(sight.ink, theme().dust, sight.spot(ruler.at), 4)


def label_worlds(sight: Sight, perches: Perches) -> None:
    """A zone's label keeps its perch until something is in the way, so that it does not flit about."""
    worlds, view, plotted = sight.table.worlds, sight.view, sight.forecast.plotted
    for world in worlds:
        size = world.radius * view.scale / sight.ink.scale
        large = size > NAME_INSIDE
        sight.label(world.name, sight.spot(world.at), (0, -1), theme().text, 0.4 * size if large else size + 4)
        if not large:  # a label would hide it
            sight.reserve(world.at, world.at, 2 * size)
    focus = plotted[1].start if plotted and view.shows(*pair(plotted[1].start)) else complex(view.x, view.y)
    for world in worlds if len(worlds) <= CROWD else [min(worlds, key=lambda world: world.height(focus))]:
        present = zone_at(world.height(plotted[1].start)) if plotted and plotted[1].world is world else None
        for zone, band in bands_of(world).items():
            text = f"pull {world.zones[zone]} within {wording.inches(BANDS[zone][1])}"
            colour, last = theme().dust if zone == present else theme().dim, perches.get((world.at, zone), 0)
            places = sorted(enumerate(label_places(sight, band)), key=lambda each: each[0] != last)
            for label, (index, place) in product((sight.label, sight.label_over_tracks), places):
                spot = view.to_screen(*place)
                ruled = sight.ink.bounds.collidepoint(spot) and ruling_world(worlds, complex(*place)) is world
                if ruled and label(text, spot, (0, 0), colour, sides=1):
                    perches[world.at, zone] = index
                    break


def grid_step(sight: Sight) -> float:
    """The inches between marks: 1, 2 or 5 times a power of ten."""
    least = sight.ink.px(RULING) / sight.view.scale
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


def _draw_grid(sight: Sight) -> None:
    view, step, arm = sight.view, grid_step(sight), sight.ink.px(3)
    (west, north), (east, south) = view.to_space(0, 0), view.to_space(view.width, view.height)
    columns = range(math.ceil(west / step), math.floor(east / step) + 1)
    rows = range(math.ceil(south / step), math.floor(north / step) + 1)
    lefts = [round(view.to_screen(column * step, 0)[0]) - arm for column in columns]
    tops = [round(view.to_screen(0, row * step)[1]) - arm for row in rows]
    sight.ink.surface.fblits(zip(repeat(_grid_mark(arm)), product(lefts, tops)))


@painted(2)
def _grid_mark(arm: int) -> Surface:
    mark, colour = Surface((2 * arm + 1,) * 2, pygame.SRCALPHA), faded(theme().faint, 0.6)
    mark.fill(colour, (0, arm, mark.width, 1))
    mark.fill(colour, (arm, 0, 1, mark.height))
    return mark


def draw_ruler(sight: Sight, right: int, bottom: int) -> None:
    ink, step = sight.ink, grid_step(sight)
    length = round(step * sight.view.scale)
    ink.surface.fill(theme().dim, (right - length, bottom - 2, length, 2))
    text = f'{step:,g}" = {step * 1000:,.0f} km'
    sight.taken.append(ink.text(text, (right, bottom - ink.px(6)), Style.NOTE, theme().dim, "bottomright"))
