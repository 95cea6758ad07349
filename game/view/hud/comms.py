"""Lines of comms, as subtitles. They are timed by the wall, so that warp does not whisk them away."""

from game.content.cast import Speaker, speaker_of
from game.content.theme import theme
from game.play.flight import Flight
from game.play.script.dialogue import reading_time
from game.play.script.state import Line
from game.view.hud.sheet import Sheet
from game.view.ink import Ink, Spot, Style, mix

WIDTH = 760  # px
SIDE = 444  # px at each side, where the objective and the other panels stand
LINGER = 2.5  # s that a line stays beyond its reading time, unless the next one comes
MOST_SHOWN = 3
HIGH = 170  # px from the top, which leaves room for three notices
ELBOW = 90  # px


class Comms:
    def __init__(self) -> None:
        self.high = False
        self._last: Line | None = None
        self._left: list[tuple[Line, float]] = []  # with the seconds of reading that each still needs

    @property
    def showing(self) -> tuple[Line, ...]:
        return tuple(line for line, _ in self._left)

    def update(self, flight: Flight, dt: float) -> None:
        state = flight.script.state
        new: list[Line] = []
        for line in reversed(state.log[-MOST_SHOWN:]):
            if line is self._last:
                break
            new.insert(0, line)
        if self._last is None:  # a flight that was loaded shows only what is still being said
            new = new[-1:] if flight.sim.tick < state.speaking_until else []
        self._last = state.log[-1] if state.log else None
        lines = [(line, left - dt) for line, left in self._left]
        lines += [(line, reading_time(line.text) - 0.5) for line in new if line.heard]
        self._left = [(line, left) for line, left in lines if left > (-LINGER if line is lines[-1][0] else 0)]
        del self._left[:-MOST_SHOWN]


def comms_panel(ink: Ink, flight: Flight, comms: Comms, head: int, foot: Spot, ship: Spot | None) -> Sheet | None:
    """It stands on `foot`, or hangs below `head` to keep off the ship."""
    if not (lines := comms.showing):
        comms.high = False
        return None
    sheet = Sheet(ink, min(WIDTH, ink.bounds.width / ink.scale - 2 * SIDE))
    for number, line in enumerate(lines):
        sheet.gap(8 if number else 0)
        add_line(
            sheet,
            speaker_of(line.who, flight.scenario.cast),
            line.text,
            Style.LEAD if line is lines[-1] else Style.BODY,
        )
    places = (foot, "midbottom"), ((foot[0], max(ink.px(HIGH), head)), "midtop")
    if ship and sheet.place(*places[comms.high]).rect.inflate(ink.px(ELBOW), ink.px(ELBOW)).collidepoint(ship):
        comms.high = not comms.high
    return sheet.place(*places[comms.high])


def add_line(sheet: Sheet, speaker: Speaker | None, text: str, style: Style = Style.BODY, note: str = "") -> None:
    ink, colours = sheet.ink, theme()
    if speaker or note:
        name = ink.render(
            speaker.name.upper() if speaker else "COMMS",
            Style.CAPTION,
            speaker.colour if speaker else colours.good,
            sheet.inner * 2 // 3,
        )
        aside = ink.render(note or (speaker and speaker.role) or "", Style.NOTE, colours.dim, sheet.inner // 3)
        sheet.add(
            name.height + ink.px(2),
            lambda row: ink.place(aside, (ink.place(name, row.topleft).right + ink.px(12), row.centery), "midleft"),
        )
    sheet.paragraph(text, style, mix(colours.text, speaker.colour if speaker else colours.good, 0.15))
