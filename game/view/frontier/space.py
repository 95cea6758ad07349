"""The Frontier's marks in flight: named orbits with their debris, sites, bases, Lagrange points and probes."""

import math

from game.content.frontier.worlds import ORBIT_GAP
from game.content.theme import theme
from game.play.frontier.core import Frontier
from game.view import strokes
from game.view.frontier import marks
from game.view.hud.frame import Frame
from game.view.hud.markers import mark_probes
from game.view.icons import icon, in_a_row, tagged
from game.view.ink import faded
from game.world.orbits import Orbit
from game.world.worlds import World

RINGS_FROM = 3.0  # px between neighbouring orbits, from which they are drawn
TAGS_FROM, TAG_ROOM = 130, 30  # px of an orbit's radius, and px to the next
SITES_FROM, SITE_NAMES_FROM = 45, 38  # px of a world's radius, and px of its rim for each site
BASE_UNIT, LEAST_BASE_UNIT = 14.0, 7  # m and px
BASE_ASIDE, MOST_ASIDE = 5.0, 18.0  # of those units, and degrees: a base stands beside where a ship lands
FIRST_TAG = 70.0  # degrees


def draw_frontier(game: Frontier, frame: Frame) -> None:
    view = frame.view
    if frame.on_map:
        _mark_holdings(game, frame)
    else:
        for well in game.sim.wells.reaching(view.x, view.y, view.radius):
            if (world := game.system.find(well.id)) and not well.anchor:
                _draw_sites(game, frame, world)
            if orbits := game.system.orbits_round(well.id):
                _draw_orbits(game, frame, orbits)
    bound = game.probes.flying().items()
    mark_probes(frame, [(f"probe to {game.system.world(world).name}", probe) for world, probe in bound])


def _draw_orbits(game: Frontier, frame: Frame, orbits: tuple[Orbit, ...]) -> None:
    ink, view, well = frame.ink, frame.view, orbits[0].well
    middle = frame.spot((well.x, well.y))
    for orbit in orbits:
        if clouds := game.clouds_in(orbit):
            marks.draw_debris(ink.surface, view, orbit, marks.debris_width(clouds), game.sim.seconds)
        elif ORBIT_GAP * view.scale > RINGS_FROM:
            strokes.circle(ink.surface, view, well.x, well.y, orbit.radius, faded(marks.ring_colour(orbit), 0.6))
    if well.anchor and ink.bounds.collidepoint(middle):
        mark = ink.place(icon(ink, "lagrange", theme().faint), middle, "center")
        label = None if frame.cockpit.target == well.id else frame.label(well.name, middle, (0, 1), theme().faint, 12)
        frame.links.append((mark.union(label or mark), well.id))
    elif not game.spotted:
        for orbit in (orbit for orbit in orbits if _wants_a_tag(game, frame, orbit, orbits)):
            tag = marks.orbit_tag(ink, game, orbit, theme().dim)
            marks.tag_ring(ink, tag, middle, orbit.radius * view.scale, FIRST_TAG, ink.bounds, frame.taken)


def _wants_a_tag(game: Frontier, frame: Frame, orbit: Orbit, orbits: tuple[Orbit, ...]) -> bool:
    """Among close rings a tag could mean either, so there only one that matters now has it."""
    pixels = frame.view.scale / frame.ink.scale
    room = min((abs(other.radius - orbit.radius) for other in orbits if other is not orbit), default=math.inf)
    matters = game.clouds_in(orbit) > 0 or (game.plan is not None and game.plan.ring == orbit.radius)
    return orbit.radius * pixels > TAGS_FROM and (matters or room * pixels > TAG_ROOM)


def _draw_sites(game: Frontier, frame: Frame, world: World) -> None:
    ink, middle, radius = frame.ink, frame.spot(world.at), world.well.radius * frame.view.scale
    if radius < ink.px(SITES_FROM) / 3:
        return
    bases = {hab.site: hab for hab in game.state.habs.values() if hab.world == world.id}
    unit, room = max(BASE_UNIT * frame.view.scale, ink.px(LEAST_BASE_UNIT)), ink.bounds.inflate(ink.bounds.size)
    for site in world.sites:
        base, at = bases.get(site.number), marks.round_point(middle, radius, site.bearing)
        if not room.collidepoint(at) or (base is None and radius < ink.px(SITES_FROM)):
            continue
        out = math.cos(math.radians(site.bearing)), -math.sin(math.radians(site.bearing))
        if base:
            beside = site.bearing + min(math.degrees(BASE_ASIDE * unit / radius), MOST_ASIDE)
            marks.draw_base(ink.surface, base, marks.round_point(middle, radius, beside), beside, unit)
        if radius >= ink.px(SITES_FROM):
            tip = at[0] + out[0] * ink.px(7), at[1] + out[1] * ink.px(7)
            strokes.outline(ink.surface, theme().dim, tip, strokes.arrowhead(ink.px(6), -out[0], -out[1]), True)
        roomy = math.tau * radius / len(world.sites) > ink.px(SITE_NAMES_FROM) and radius > ink.px(SITES_FROM)
        if roomy and not game.spotted and (base or radius > ink.px(TAGS_FROM * 1.5)):
            colour = marks.owner_colour(base) if base else theme().dim
            frame.label(
                base.name if base else site.name, at, out, colour, 3 * unit / ink.scale if base else 16, sides=2
            )


def _mark_holdings(game: Frontier, frame: Frame) -> None:
    """Over each world on the map, how many bases and stations of the player's are there."""
    ink, counts = frame.ink, dict[str, dict[str, int]]()
    for hab in game.my_habs:
        here = counts.setdefault(hab.world, {})
        here[marks.hab_icon(hab)] = here.get(marks.hab_icon(hab), 0) + 1
    for world_id, here in counts.items():
        world = game.system.world(world_id)
        if frame.view.shows(*world.at):
            (x, y), tag = (
                frame.spot(world.at),
                in_a_row(ink, (tagged(ink, k, str(n), theme().good) for k, n in here.items())),
            )
            rect = tag.get_rect(midbottom=(x, y - world.well.radius * frame.view.scale - ink.px(6)))
            if rect.collidelist(frame.taken) < 0:
                frame.taken.append(ink.place(tag, rect.topleft))
