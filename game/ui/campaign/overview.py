"""The whole of a chapter's space, beside its briefing."""

from pygame import Rect

from game.content.theme import theme
from game.play.flight import Flight
from game.view import strokes
from game.view.ink import Ink, Style, faded
from game.view.scene import Scene
from game.view.viewport import Viewport

BORDER = 90  # px, which leaves room for a name at the edge
LEAST_SPAN = 3000.0  # m


def draw_overview(ink: Ink, scene: Scene, flight: Flight, left: int, dt: float) -> None:
    """To the right of `left`. It shows what the player would know: no anchor, and no ship that is out of sight."""
    colours, surface = theme(), ink.surface
    worlds = [well for well in flight.sim.wells if not well.anchor][:12]
    ships = [ship for ship in flight.sim.ships.values() if flight.shows(ship.id)][:12]
    discs = [
        *((ship.motion.x, ship.motion.y, 0.0) for ship in ships),
        *((world.x, world.y, world.reach) for world in worlds),
    ]
    discs = discs or [(0.0, 0.0, 0.0)]
    west, east = min(x - r for x, _, r in discs), max(x + r for x, _, r in discs)
    south, north = min(y - r for _, y, r in discs), max(y + r for _, y, r in discs)
    room = Rect(left, 0, surface.width - left, surface.height).inflate(-ink.px(BORDER), -ink.px(BORDER))
    scale = min(max(room.width, 1) / max(east - west, LEAST_SPAN), room.height / max(north - south, LEAST_SPAN))
    view = Viewport((west + east) / 2 - left / 2 / scale, (south + north) / 2, scale, *surface.size)
    scene.draw(surface, view, flight, 1.0, dt)
    for world in worlds:
        strokes.circle(surface, view, world.x, world.y, world.reach, faded(colours.faint, 0.7), 10)
        across, down = view.to_screen(world.x, world.y - world.radius)
        ink.text(world.name, (across, down + ink.px(6)), Style.NOTE, colours.dim, "midtop", ink.px(200))
    if flight.player:
        across, down = view.to_screen(*flight.player.motion[:2])
        ink.text("You", (across, down - ink.px(20)), Style.NOTE, colours.own, "midbottom")
