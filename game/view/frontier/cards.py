"""The facts of a world, an orbit, a site or a hab, each as part of a sheet."""

from functools import partial

import pygame
from pygame import Rect

from game.content.frontier.economy import economy
from game.content.frontier.happenings import happenings
from game.content.plurals import counted
from game.content.stations import station_design
from game.content.theme import theme
from game.play.frontier.core import Frontier
from game.play.frontier.debris import earth_clouds, earth_orbits
from game.play.frontier.factions import name_of
from game.play.frontier.habs import slots_of, title_of
from game.play.frontier.income import hab_income, idle_habs
from game.play.frontier.state import Hab
from game.view import words
from game.view.frontier import marks
from game.view.frontier.blueprint import draw_portrait
from game.view.frontier.goods import add_yields, amount, gains
from game.view.hud.sheet import Sheet
from game.view.icons import icon, tagged
from game.view.ink import Colour, Ink, Style, faded
from game.world.orbits import Orbit
from game.world.worlds import Site, World
from game.world.yields import Yields

SLOT = 38  # px
KESSLER = "kessler_syndrome"


def add_title(sheet: Sheet, title: str, kind: str) -> None:
    sheet.paragraph(title, Style.LEAD, theme().text)
    sheet.caption(kind, theme().own)


def add_note(sheet: Sheet, text: str, colour: Colour | None = None) -> None:
    sheet.gap(4)
    sheet.paragraph(text, Style.BODY, colour or theme().dim)


def survey_state(game: Frontier, world: World) -> tuple[str, str, Colour]:
    """An icon, a few words and a colour."""
    if game.is_surveyed(world):
        return (
            ("lab", "surveyed by lab", theme().good)
            if game.state.worlds[world.id] == "studied"
            else ("done", "surveyed", theme().good)
        )
    if (seconds := game.probes.seconds_to(world.id)) is not None:
        return "probe", f"probe in {words.clock(seconds)}", theme().plan
    return "locked", "not surveyed", theme().dim


def add_world(sheet: Sheet, world: World) -> None:
    well, (kg, density, spin) = world.well, world.physique
    sheet.figure("Radius", words.distance(well.radius))
    sheet.figure("Surface pull", words.pull(well.pull(well.radius)))
    sheet.figure("Reach", words.distance(well.reach))
    sheet.figure("Mass", f"{kg:.2e} kg".replace("e+", "e"))
    sheet.figure("Density", f"{density:.2f} g/cm³")
    sheet.figure("Spins once in", f"{spin:,.0f} s")


def add_best_yields(sheet: Sheet, game: Frontier, world: World, best: float) -> None:
    if not world.sites:
        add_note(sheet, "It has no site for a base. Stations can be built in its orbits.")
    else:
        _add_deposits(sheet, "Best sites, a month", game.best_yields(world), best)


def _add_deposits(sheet: Sheet, caption: str, yields: Yields | None, best: float) -> None:
    if yields is None:
        add_note(sheet, "Yields are hidden. Survey it from an interface orbit, or send a probe.", theme().goal)
    else:
        sheet.gap(6)
        sheet.caption(caption, theme().dim)
        add_yields(sheet, yields, best)


def add_orbit(sheet: Sheet, game: Frontier, orbit: Orbit) -> None:
    clouds, stations, colours = game.clouds_in(orbit), game.stations_in(orbit), theme()
    kind = "Interface orbit" if orbit.interface else "Named orbit" if orbit.kind else "Lagrange point"
    add_title(sheet, orbit.title, kind + ", inclined" * orbit.inclined)
    sheet.figure("Altitude" if orbit.kind else "Radius", words.distance(orbit.altitude))
    sheet.figure("Pull", words.pull(orbit.pull))
    sense = "clockwise" if orbit.clockwise else "anticlockwise"
    sheet.figure("Speed", f"{orbit.well.circular_speed(orbit.radius):.0f} m/s {sense}")
    sheet.figure("Stations", f"{len(stations)} of {orbit.cap}", colours.goal if len(stations) >= orbit.cap else None)
    sheet.figure("Debris", counted(clouds, "cloud") if clouds else "none", colours.dust if clouds else None)
    if clouds and orbit in earth_orbits(game) and KESSLER not in game.state.last_events:
        sheet.figure("Toward Kessler Syndrome", f"{earth_clouds(game)} of {happenings().events[KESSLER].clouds}")
    if orbit.antimatter:
        sheet.figure("Antimatter", f"{amount(orbit.antimatter * game.state.setup.rate)} a collector")
    if clouds:
        add_note(
            sheet, "Debris stings a ship that crosses fast, and endangers a station with no defence.", colours.dust
        )
    elif orbit.interface:
        add_note(sheet, "An interface orbit is low enough to survey from, and to work on the bases below.")


def add_site(sheet: Sheet, game: Frontier, site: Site, best: float) -> None:
    if base := game.base_at(site):
        add_hab(sheet, game, base)
    else:
        add_title(sheet, site.name, "Free site" + ", you are here" * (game.site_here == site))
    _add_deposits(sheet, "One mine digs, a month", game.yields_at(site), best)


def add_hab(sheet: Sheet, game: Frontier, hab: Hab) -> None:
    ink = sheet.ink
    add_title(sheet, hab.name, f"Tier {hab.tier} {title_of(hab)}")
    sheet.add(ink.px(SLOT + 8), partial(draw_slots, ink, hab, SLOT))
    if not hab.mine:
        add_note(sheet, f"It belongs to the {name_of(hab.owner)}.")
    elif hab in idle_habs(game):
        sheet.image(tagged(ink, "warning", "Idle: beyond your control capacity", theme().danger, Style.BODY))
    elif made := hab_income(game, hab):
        sheet.image(gains(ink, made))


def add_hab_picture(sheet: Sheet, game: Frontier, hab: Hab) -> None:
    ink = sheet.ink

    def draw(row: Rect) -> None:
        if hab.orbit:
            draw_portrait(ink, station_design(hab.tier, hab.modules.count("defence")), row.inflate(0, -ink.px(8)))
        else:
            marks.draw_base(ink.surface, hab, (row.centerx, row.bottom - ink.px(20)), 90, ink.px(30))

    sheet.add(ink.px(110), draw)
    fitted = ", ".join(
        f"{hab.modules.count(m)} × {economy().modules[m].name.lower()}" for m in dict.fromkeys(hab.modules)
    )
    add_hab(sheet, game, hab)
    add_note(sheet, f"{fitted or 'No modules'}.")


def draw_slots(ink: Ink, hab: Hab, size: float, row: Rect) -> None:
    """A box for each module that it has room for."""
    for number in range(max(slots_of(hab), len(hab.modules))):
        box = Rect(row.x + ink.px((size + 4) * number), 0, ink.px(size), ink.px(size)).move_to(centery=row.centery)
        pygame.draw.rect(ink.surface, faded(theme().faint, 0.7), box, 1, ink.px(5))
        if number < len(hab.modules):
            ink.place(icon(ink, hab.modules[number], marks.owner_colour(hab), 0.68 * size), box.center, "center")
