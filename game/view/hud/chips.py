"""The rows of key hints along the bottom."""

from collections.abc import Sequence

from pygame import RLEACCEL, Rect, Surface

from game.content.keys import key_label
from game.content.theme import theme
from game.view.hud.frame import Chip, Cockpit
from game.view.ink import Ink, Style, painted

GAP = 8  # px
ALWAYS_SHOWN = 2  # context chips: with no room beside the verbs, they go together to the row below


def lay_out_chips(ink: Ink, chips: Sequence[Chip], room: Rect, major: int) -> list[tuple[Chip, Rect]]:
    """Centred rows that rise from the bottom of `room`. The first `major` chips are the large ones."""
    gap, height = ink.px(GAP), ink.px(42 if major else 32)
    rows: list[list[tuple[Chip, Rect]]] = [[]]
    for index, chip in enumerate(chips):
        width = _width(ink, chip, index >= major)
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


def key_bar(ink: Ink, cockpit: Cockpit, room: Rect) -> list[tuple[Chip, Rect]]:
    """The verbs in a row over the minor chips. What does not fit gives way: spare verbs, and the first minor chips."""

    def crowded(chips: Sequence[Chip], major: int) -> bool:
        widths = (_width(ink, chip, index >= major) + ink.px(GAP) for index, chip in enumerate(chips))
        return len(chips) > 1 and sum(widths) - ink.px(GAP) > room.width

    verbs, context, minor = list(cockpit.chips), list(cockpit.context_chips), list(cockpit.minor_chips)
    while crowded(verbs, len(verbs)) and (sparest := max(verbs, key=lambda chip: chip.spare)).spare:
        verbs.remove(sparest)
    while context and crowded([*verbs, *context], len(verbs)):
        context.pop()
    lowered = list(cockpit.context_chips[:ALWAYS_SHOWN])
    context, lowered = (context, []) if len(context) >= len(lowered) else ([], lowered)
    while minor and crowded([*lowered, *minor], 0):
        del minor[0]
    placed = lay_out_chips(ink, [*lowered, *minor], room, 0)
    above = min((rect.top - ink.px(GAP) for _, rect in placed), default=room.bottom)
    return placed + lay_out_chips(ink, [*verbs, *context], room.move_to(bottom=above), len(verbs))


def _width(ink: Ink, chip: Chip, minor: bool) -> int:
    label = ink.render(chip.label, Style.NOTE if minor else Style.CAPTION, theme().text)
    return ink.key_cap(chip.key or key_label(chip.action)).width + label.width + ink.px(22 if minor else 32)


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
