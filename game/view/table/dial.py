"""The dial that enlarges a manoeuvre."""

from pygame import Rect, Surface

from game.content.theme import theme
from game.plotting.moves import Ship, manoeuvres
from game.view.hud.sheet import Sheet
from game.view.ink import Ink, Spot, faded, painted
from game.view.table import marks, wording

DIAL_WIDTH = 216  # px
DIAL_FILL = 0.44  # of the dial's side that is the ship's whole thrust


class Dial:
    """The ring of a ship's thrust, large enough to pick every notch in it."""

    def __init__(self, ink: Ink, ship: Ship, corner: Spot) -> None:
        self._ink, self._ship, self._face = ink, ship, Rect()
        self.sheet = Sheet(ink, DIAL_WIDTH)
        self.sheet.caption("Manoeuvre", theme().plan)
        self.sheet.add(self.sheet.inner, self._draw)
        self.sheet.figure("Burn", f"{wording.figure(abs(ship.burn))} of {wording.figure(ship.thrust)}")
        self.sheet.place(corner, "topright")

    def covers(self, spot: Spot) -> bool:
        return self._face.collidepoint(spot)

    def burn_at(self, spot: Spot) -> complex:
        offset = complex(spot[0] - self._face.centerx, self._face.centery - spot[1])
        return offset / (DIAL_FILL * self._face.width) * self._ship.thrust

    def spot_of(self, burn: complex) -> Spot:
        offset = burn / self._ship.thrust * DIAL_FILL * self._face.width
        return self._face.centerx + offset.real, self._face.centery - offset.imag

    def _draw(self, face: Rect) -> None:
        self._face, ink, counter = face, self._ink, self._ship.burn
        ink.place(_notches(face.width, self._ship.thrust), face.topleft)
        marks.arrow(ink, theme().plan, face.center, self.spot_of(counter))
        marks.dot(ink, theme().plan, self.spot_of(counter), 9, 2)


@painted(4)
def _notches(side: int, thrust: float) -> Surface:
    ink, middle, radius = Ink(Surface((side, side), depth=32)), side // 2, DIAL_FILL * side
    ink.surface.fill(theme().panel)
    ink.scale = 1.0
    marks.dot(ink, faded(theme().plan, 0.1), (middle, middle), radius)
    marks.dot(ink, faded(theme().plan, 0.6), (middle, middle), radius, 1)
    for burn in manoeuvres(thrust):
        whole, offset = not (burn.real % 1 or burn.imag % 1), burn / thrust * radius
        size = min(side / 80, radius / thrust / 6) * (1.1 if whole else 0.85)
        if whole or thrust <= 6:
            marks.dot(
                ink, faded(theme().dim, 0.95 if whole else 0.6), (middle + offset.real, middle - offset.imag), size
            )
    return ink.surface
