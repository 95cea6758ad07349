"""The handles of a planned burn."""

import pygame

from game.content.theme import theme
from game.pilot.nodes import node_axes
from game.view import strokes, words
from game.view.hud.frame import Frame
from game.view.ink import Spot, faded

ARM = 56  # px from the node to a handle
SIZE = 10  # px, of each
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


def label_node(frame: Frame) -> None:
    """Early, to have the first pick of room. The handles are drawn late, over the paths."""
    if not (node := frame.cockpit.node) or not (handles := _in_view(frame)):
        return
    for name, (spot, _) in handles.items():
        side = frame.ink.px(SIZE) * (3 if name == "time" else 1.6)
        frame.taken.append(pygame.Rect(0, 0, side, side).move_to(center=spot))
    amounts = {"prograde": node.prograde, "retrograde": -node.prograde, "out": node.radial, "in": -node.radial}
    for name, amount in amounts.items():
        frame.label(f"{name} {words.speed(amount)}" if amount > 0 else name, *handles[name], theme().plan, gap=14)


def draw_node(frame: Frame) -> None:
    if not (handles := _in_view(frame)):
        return
    surface, colour, size, centre = frame.ink.surface, theme().plan, frame.ink.px(SIZE), handles.pop("time")[0]
    for spot, way in handles.values():
        strokes.line(surface, faded(colour, 0.5), centre, spot)
        strokes.outline(surface, colour, spot, strokes.arrowhead(size, *way), filled=True)
    pygame.draw.aacircle(surface, theme().panel, centre, size)
    pygame.draw.aacircle(surface, colour, centre, size, 2)


def _in_view(frame: Frame) -> dict[str, tuple[Spot, Spot]]:
    handles = node_handles(frame)
    return handles if handles and frame.ink.bounds.collidepoint(handles["time"][0]) else {}
