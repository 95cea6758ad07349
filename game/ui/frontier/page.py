"""What the pages of the desk share: the desk's services, and a list of things that the player can do."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar, Generic, Protocol, TypeVar

from pygame import Rect, Surface

from game.content.frontier.mining import Good
from game.content.orders import Order
from game.content.theme import theme
from game.play.frontier.core import Frontier
from game.play.frontier.offers import Offer
from game.play.frontier.routes import order_to_hab
from game.play.frontier.state import Hab
from game.ui.frontier.board import Board
from game.ui.frontier.listing import EAGER_GAP, Listing
from game.ui.screen import Shell
from game.view.frontier.goods import price_tag
from game.view.hud.sheet import Sheet
from game.view.icons import icon
from game.view.ink import Ink, Style
from game.world.worlds import World

T = TypeVar("T")
GAP = 12  # px between panels
SIDE = 420  # px: the column at the right, of facts and options
ROW = 36  # px
INSET = 36  # px of an option's width that its text leaves free


@dataclass(frozen=True)
class Link:
    """Shown as an offer is, but it flies somewhere or turns to a page."""

    label: str
    about: str
    take: Callable[[], None]
    refusal: str | None = None
    cost: Mapping[Good, float] = field(default_factory=dict)
    grave: bool = False


Option = Offer | Link


class Teller(Protocol):
    game: Frontier
    board: Board

    def take(self, option: Option) -> None: ...


class Clerk(Teller, Protocol):
    shell: Shell
    best: float  # the greatest yield that is known
    seconds: float  # for what moves on a page

    def fly(self, order: Order, whither: str) -> None: ...
    def turn_to(self, title: str, subject: object = None) -> None: ...


class Page:
    title: ClassVar[str]

    def __init__(self, desk: Clerk) -> None:
        self.desk, self.game, self.board = desk, desk.game, desk.board

    def refresh(self) -> None:
        """Called when the page is turned to, and after anything has changed."""

    def show(self, subject: object) -> None:
        """Selects something, such as a world or a hab."""

    def draw(self, ink: Ink, area: Rect) -> None:
        raise NotImplementedError

    def back(self) -> bool:
        """Whether it had a step to go back, short of closing the desk."""
        return False

    def flight_to(self, label: str, about: str, order: Order, whither: str) -> Link:
        lost = None if self.game.player else "You have no ship. A new one is on its way."
        return Link(label, about, partial(self.desk.fly, order, whither), lost)

    def visit(self, hab: Hab) -> list[Option]:
        """The way to a hab, unless the ship is at a base already."""
        game, world = self.game, self.game.system.world(hab.world)
        if game.port is hab:
            return [Link("Open the dock", "You are docked here.", partial(self.desk.turn_to, "Dock"))]
        if hab.orbit:
            about = f"In {game.orbit_of(hab).title}."
            return [self.flight_to(f"Dock at {hab.name}", about, order_to_hab(game, hab), hab.name)]
        landing = self.flight_to("Land there", f"On {world.name}.", order_to_hab(game, hab), hab.name)
        return [] if game.site_here == game.site_of(hab) else [landing]

    def inspection_of(self, world: World) -> Link:
        return Link(f"Inspect {world.name}", "Its orbits and its sites.", partial(self.desk.turn_to, "Inspect", world))


class Options(Listing[Option]):
    """Each shows its price, and what it does or else why it cannot be done."""

    eager = True

    def __init__(self, name: str, desk: Teller) -> None:
        super().__init__(name, desk.take)
        self._desk = desk

    def offer(self, options: Sequence[Option], afresh: bool = False) -> None:
        """Those that can be taken go first, but none moves while it is on show, or it would slip from the cursor."""
        places = {} if afresh else {row.label: i for i, row in enumerate(self.rows) if not isinstance(row, str)}
        ordered = sorted(options, key=lambda it: (it.grave, places.get(it.label, len(places)), bool(it.refusal)))
        kept = None if afresh or self.selected is None else self.selected.label
        self.show(ordered, next((index for index, option in enumerate(ordered) if option.label == kept), 0))

    def height_in(self, ink: Ink, width: int) -> int:
        options = (row for row in self.rows if not isinstance(row, str))
        return sum(self._height(ink, width - ink.px(INSET), option) + ink.px(EAGER_GAP) for option in options)

    def draw_in(self, ink: Ink, area: Rect) -> None:
        width = area.width - ink.px(INSET)
        self.draw(ink, self._desk.board, area, partial(self._height, ink, width), partial(self._draw_row, ink, width))

    def _parts(self, ink: Ink, width: int, option: Option) -> tuple[list[Surface], Surface | None]:
        """Its lines, and a price that fits beside the first."""
        colours, price = theme(), price_tag(ink, self._desk.game, option.cost)
        lit = option is self.selected and self._desk.board.focus == self.name
        colour = colours.dim if option.refusal else colours.own if lit else colours.text
        label = ink.paragraph(option.label, Style.BODY, colour, width)
        beside = label.width + price.width + ink.px(44) < width
        lines = [label, *[price] * (not beside)]
        if option.about:
            lines.append(ink.paragraph(option.about, Style.NOTE, colours.dim, width))
        if option.refusal:
            lines.append(ink.paragraph(option.refusal, Style.NOTE, colours.goal, width))
        return lines, price if beside else None

    def _height(self, ink: Ink, width: int, option: Option) -> int:
        return sum(line.height for line in self._parts(ink, width, option)[0]) + ink.px(14)

    def _draw_row(self, ink: Ink, width: int, option: Option, row: Rect) -> None:
        (lines, price), y = self._parts(ink, width, option), row.y + ink.px(6)
        if price:
            ink.place(price, (row.right, y + lines[0].height // 2), "midright")
            if option.refusal:
                ink.place(icon(ink, "locked", theme().faint, 14), (row.x + lines[0].width + ink.px(8), y + ink.px(7)))
        for line in lines:
            y = ink.place(line, (row.x, y)).bottom


class Browser(Page, Generic[T]):
    """A list, and beside it the facts of the selected row with what can be done about it."""

    def __init__(self, desk: Clerk) -> None:
        super().__init__(desk)
        self.listing: Listing[T] = Listing("rows", self.choose)
        self.options = Options("options", desk)
        self._offered: T | None = None  # the row that the options are for

    def rows(self) -> Sequence[T | str]:
        raise NotImplementedError

    def draw_row(self, ink: Ink, row: T, rect: Rect) -> None:
        raise NotImplementedError

    def describe(self, sheet: Sheet, row: T) -> None:
        raise NotImplementedError

    def options_for(self, row: T) -> Sequence[Option]:
        raise NotImplementedError

    def row_height(self, ink: Ink) -> int:
        return ink.px(ROW)

    def choose(self, row: T) -> None:
        self.board.focus = self.options.name

    def refresh(self) -> None:
        self.listing.show(self.rows())
        self._offer(afresh=not self.board.focus)

    def show(self, subject: object) -> None:
        self.listing.find(lambda row: row == subject)
        self.board.focus = self.listing.name

    def back(self) -> bool:
        stepping = self.board.focus == self.options.name and self.board.cursor is None and self._offered is not None
        self.board.focus = self.listing.name
        return stepping

    def draw(self, ink: Ink, area: Rect) -> None:
        self.draw_list(ink, area.move_to(width=area.width - ink.px(SIDE + GAP), left=area.left))
        self.draw_side(ink, area)

    def draw_list(self, ink: Ink, area: Rect, top: int = 0) -> None:
        """`top` is px left free for the heads of columns."""
        needed = top + len(self.listing.rows) * (self.row_height(ink) + 1) + ink.px(20)
        area = Rect(area.topleft, (area.width, min(area.height, needed)))
        ink.panel(area)
        inside = Rect(area.x, area.y + top, area.width, area.height - top).inflate(-ink.px(16), -ink.px(16))
        self.listing.draw(ink, self.board, inside, lambda _: self.row_height(ink), partial(self.draw_row, ink))

    def draw_side(self, ink: Ink, area: Rect) -> None:
        if (row := self.listing.selected) is None:
            return
        if row is not self._offered:
            self._offer(afresh=True)
        sheet = Sheet(ink, SIDE)
        self.describe(sheet, row)
        sheet.place(area.topright, "topright").draw()
        top = sheet.rect.bottom + ink.px(GAP)
        self.options.draw_in(ink, Rect(sheet.rect.x, top, sheet.rect.width, area.bottom - top))

    def _offer(self, afresh: bool) -> None:
        self._offered = self.listing.selected
        self.options.offer(() if self._offered is None else self.options_for(self._offered), afresh)
