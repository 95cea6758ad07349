"""The page of habs: the player's own with their modules and income, and then the rivals'."""

from collections.abc import Sequence

from pygame import Rect

from game.content.theme import theme
from game.play.frontier.factions import name_of
from game.play.frontier.habs import hab_offers
from game.play.frontier.income import hab_income, idle_habs
from game.play.frontier.state import Hab
from game.ui.frontier.page import Browser, Option
from game.view.frontier import cards, marks
from game.view.frontier.goods import gains
from game.view.hud.sheet import Sheet
from game.view.icons import icon, tagged
from game.view.ink import Ink, Style

PLACE, SLOTS, INCOME = 0.235, 0.345, 0.55  # of a row's width


class Habs(Browser[Hab]):
    title = "Habs"

    def rows(self) -> Sequence[Hab | str]:
        game, mine = self.game, self.game.my_habs
        self._idle = {hab.id for hab in idle_habs(game)}
        heading = f"Yours: {len(mine)} of the {game.capacity} that you can run"
        advice = ". Found a base on a site, or build a station in an orbit" * (not mine)
        return [heading + advice, *mine, "Other factions", *(hab for hab in game.state.habs.values() if not hab.mine)]

    def options_for(self, row: Hab) -> Sequence[Option]:
        world = self.game.system.world(row.world)
        return [*hab_offers(self.game, row), *self.visit(row), self.inspection_of(world)]

    def describe(self, sheet: Sheet, row: Hab) -> None:
        cards.add_hab_picture(sheet, self.game, row)

    def draw_row(self, ink: Ink, row: Hab, rect: Rect) -> None:
        colours, width = theme(), rect.width
        ink.place(icon(ink, marks.hab_icon(row), marks.owner_colour(row)), rect.midleft, "midleft")
        at, room = (rect.x + ink.px(26), rect.centery), round(width * PLACE) - ink.px(30)
        ink.text(row.name, at, Style.BODY, colours.text, "midleft", room)
        world = self.game.system.world(row.world).name
        ink.text(world, (rect.x + width * PLACE, rect.centery), Style.NOTE, colours.dim, "midleft")
        cards.draw_slots(ink, row, 23, rect.move(width * SLOTS, 0))
        if not row.mine:
            last = ink.render(name_of(row.owner), Style.NOTE, colours.dim)
        elif row.id in self._idle:
            last = tagged(ink, "warning", "idle: beyond your control capacity", colours.danger)
        else:
            last = gains(ink, hab_income(self.game, row))
        ink.place(last, (rect.x + width * INCOME, rect.centery), "midleft")
