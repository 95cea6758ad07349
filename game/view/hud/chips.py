"""The rows of key hints along the bottom."""

from collections.abc import Sequence

from pygame import RLEACCEL, Rect, Surface

from game.content.keys import key_label
from game.content.theme import theme
from game.view.hud.frame import Chip
from game.view.ink import Ink, Style, painted

ALWAYS_SHOWN = 2


def lay_out_chips(ink: Ink, chips: Sequence[Chip], room: Rect, major: int) -> list[tuple[Chip, Rect]]:
    """Centred rows that rise from the bottom of `room`. The first `major` chips are the large ones."""
    gap, height = ink.px(8), ink.px(42 if major else 32)
    rows: list[list[tuple[Chip, Rect]]] = [[]]
    for index, chip in enumerate(chips):
        minor = index >= major
        width = ink.key_cap(chip.key or key_label(chip.action)).width + ink.px(22 if minor else 32)
        width += ink.render(chip.label, Style.NOTE if minor else Style.CAPTION, theme().text).width
        if rows[-1] and rows[-1][-1][1].right + gap + width > room.width:
            rows.append([])
        rows[-1].append((chip, Rect(rows[-1][-1][1].right + gap if rows[-1] else 0, 0, width, height)))
    for level, row in enumerate(reversed(rows)):
        shift = room.centerx - (row[-1][1].right if row else 0) // 2
        for _, rect in row:
            rect.move_ip(shift, room.bottom - height - level * (height + gap))
    placed = [each for row in rows for each in row]
    return [
        (chip, rect.inflate(0, ink.px(32) - height) if i >= major else rect) for i, (chip, rect) in enumerate(placed)
    ]


def one_row(ink: Ink, chips: Sequence[Chip], room: Rect) -> list[tuple[Chip, Rect]]:
    """As many as fit, from the end of the list."""
    placed = lay_out_chips(ink, chips, room, 0)
    return placed if len({rect.y for _, rect in placed}) < 2 else one_row(ink, chips[1:], room)


def verb_rows(ink: Ink, verbs: Sequence[Chip], others: Sequence[Chip], room: Rect) -> list[tuple[Chip, Rect]]:
    """The verbs and the first few others always show. The rest do if that takes no further row."""
    placed = lay_out_chips(ink, (*verbs, *others), room, len(verbs))
    needed = placed[: len(verbs) + ALWAYS_SHOWN]
    fitting = [chip for chip, rect in placed if rect.top < needed[-1][1].bottom]
    return placed if len(fitting) == len(placed) else lay_out_chips(ink, fitting, room, len(verbs))


def draw_chip(ink: Ink, chip: Chip, rect: Rect, minor: bool) -> None:
    ink.surface.blit(_picture(chip._replace(key=chip.key or key_label(chip.action)), rect.size, minor, ink.scale), rect)


@painted(96)
def _picture(chip: Chip, size: tuple[int, int], minor: bool, scale: float) -> Surface:
    ink, colours = Ink(Surface(size, depth=32)), theme()
    ink.scale, middle = scale, size[1] // 2
    ink.panel(ink.bounds, colours.own if chip.lit else None)
    key = ink.place(ink.key_cap(chip.key or ""), (ink.px(6 if minor else 10), middle), "midleft")
    colour = colours.own if chip.lit else colours.dim if minor else colours.text
    ink.text(chip.label, (key.right + ink.px(8), middle), Style.NOTE if minor else Style.CAPTION, colour, "midleft")
    ink.surface.set_colorkey("black", RLEACCEL)  # its corners; several times as fast to draw as alpha
    return ink.surface
