"""The handles of a planned burn."""

import pygame

from game.content.theme import theme
from game.pilot.nodes import node_axes
from game.view import strokes, words
from game.view.hud.frame import Frame
from game.view.ink import Spot, faded

ARM = 56  # px from the node to a handle
GRIP = 18  # px round a handle that takes a press


def node_handles(frame: Frame) -> dict[str, tuple[Spot, Spot]]:
    """By name, where each handle is on the screen and which way it pulls. The node itself is `time`."""
    node, path = frame.cockpit.node, frame.foresight.path
    if not node or not path or not 0 <= (sample := node.tick - path.tick) < len(path.track):
        return {}
    (x, y), arm = frame.spot(path.at(sample)), frame.ink.px(ARM)
    (px, py), (rx, ry) = node_axes(path, sample)
    ways = {"prograde": (px, -py), "retrograde": (-px, py), "out": (rx, -ry), "in": (-rx, ry), "time": (0.0, 0.0)}
    return {name: ((x + dx * arm, y + dy * arm), (dx, dy)) for name, (dx, dy) in ways.items()}


def draw_node(frame: Frame) -> None:
    handles, node = node_handles(frame), frame.cockpit.node
    if not node or not handles or not frame.ink.bounds.collidepoint(centre := handles.pop("time")[0]):
        return
    surface, colour, size = frame.ink.surface, theme().plan, frame.ink.px(10)
    frame.taken.append(pygame.Rect(0, 0, 3 * size, 3 * size).move_to(center=centre))
    for spot, way in handles.values():
        frame.taken.append(pygame.Rect(0, 0, 1.6 * size, 1.6 * size).move_to(center=spot))
        strokes.line(surface, faded(colour, 0.5), centre, spot)
        strokes.outline(surface, colour, spot, strokes.arrowhead(size, *way), filled=True)
    pygame.draw.aacircle(surface, theme().panel, centre, size)
    pygame.draw.aacircle(surface, colour, centre, size, 2)
    for name, (spot, way) in handles.items():
        amount = {"prograde": node.prograde, "retrograde": -node.prograde, "out": node.radial, "in": -node.radial}[name]
        frame.label(f"{name} {words.speed(amount)}" if amount > 0 else name, spot, way, colour, gap=14)
