"""Lines of comms, as subtitles. They take turns by the wall's clock, so that warp does not whisk them away."""

from collections.abc import Sequence
from itertools import takewhile

from game.content.cast import Speaker, speaker_of
from game.content.theme import theme
from game.play.flight import Flight
from game.play.script.dialogue import reading_time
from game.play.script.state import Line
from game.view.hud.sheet import Sheet
from game.view.ink import Ink, Spot, Style, mix

WIDTH = 760  # px
SIDE = 444  # px at each side, where the objective and the other panels stand
LINGER = 2.0  # s that a line stays beyond its reading time, unless the next one comes
MOST_WAITING = 4  # lines; under a long warp the older ones are left to the log
HURRY = 0.25  # of the pace of reading, added for each line that waits
HIGH = 16  # px from the top, when no notice is there
ELBOW = 90  # px


class Comms:
    """One line shows at a time, so that the panel never grows over the ship."""

    def __init__(self) -> None:
        self.high = False
        self._last: Line | None = None
        self._lines: list[Line] = []  # the one that shows, and those that wait
        self._read = 0.0  # s for which the first has shown

    @property
    def showing(self) -> Line | None:
        return self._lines[0] if self._lines else None

    @property
    def unread(self) -> list[Line]:
        """Those that warp has run ahead of."""
        return self._lines if len(self._lines) > 1 else []

    def update(self, flight: Flight, dt: float) -> None:
        for line in self._news(flight):
            if line.who is None:  # it answers what the player has just done
                self._lines, self._read = [line, *(each for each in self._lines if each.who)], 0.0
            else:
                self._lines.append(line)
        del self._lines[1:-MOST_WAITING]
        if shown := self.showing:
            waiting = len(self._lines) - 1
            self._read += dt * (1 + HURRY * waiting)
            if self._read > reading_time(shown.text) + (0 if waiting else LINGER):
                self._lines, self._read, self.high = self._lines[1:], 0.0, self.high and waiting > 0

    def _news(self, flight: Flight) -> list[Line]:
        state = flight.script.state
        new = list(takewhile(lambda line: line is not self._last, reversed(state.log)))
        if self._last is None:  # a flight that was loaded shows only what is still being said
            new = new[:1] if flight.sim.tick < state.speaking_until else []
        self._last = state.log[-1] if state.log else None
        return [line for line in reversed(new) if line.heard]


def comms_panel(ink: Ink, flight: Flight, comms: Comms, head: int, foot: Spot, sights: Sequence[Spot]) -> Sheet | None:
    """It stands on `foot` or hangs below `head`, whichever hides less of the `sights`. The first matters most."""
    if (line := comms.showing) is None:
        return None
    sheet = Sheet(ink, min(WIDTH, ink.bounds.width / ink.scale - 2 * SIDE))
    add_line(sheet, speaker_of(line.who, flight.scenario.cast), line.text, Style.LEAD)
    places = (foot, "midbottom"), ((foot[0], max(ink.px(HIGH), head)), "midtop")
    rects = [sheet.place(*place).rect.inflate(ink.px(ELBOW), ink.px(ELBOW)) for place in places]
    hidden = [[rect.collidepoint(sight) for sight in sights] for rect in rects]
    if hidden[not comms.high] < hidden[comms.high]:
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
