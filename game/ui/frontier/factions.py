"""The page of factions: their public support, their view of the player, and dealings with them."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.content.frontier.politics import PLAYER, Power, politics
from game.content.theme import theme
from game.play.frontier.factions import capacity_of, faction_offers, secrets_of
from game.play.frontier.income import earth_income
from game.ui.frontier.page import Browser, Option
from game.view.frontier import cards
from game.view.hud.sheet import Sheet
from game.view.ink import Colour, Ink, Style

BARS_FROM = 0.52  # of a row's width


class Faction(NamedTuple):
    key: str
    power: Power


class Factions(Browser[Faction]):
    title = "Factions"

    def rows(self) -> Sequence[Faction]:
        return [Faction(*each) for each in politics().factions.items()]

    def row_height(self, ink: Ink) -> int:
        return ink.px(132)

    def options_for(self, row: Faction) -> Sequence[Option]:
        return faction_offers(self.game, row.key)

    def describe(self, sheet: Sheet, row: Faction) -> None:
        game, state = self.game, self.game.state.factions[row.key]
        habs = [hab for hab in game.state.habs.values() if hab.owner == row.key]
        cards.add_title(sheet, row.power.name, "Your faction" if row.key == PLAYER else "Rival")
        sheet.figure("Habs", f"{len(habs)} of {capacity_of(game, row.key)}")
        if row.key != PLAYER:
            sheet.figure("Surveys new to you", str(len(secrets_of(game, row.key))))
            sheet.figure("Shares intel", "yes" if state.sharing else "no")
            cards.add_note(sheet, f"Stations: {', '.join(hab.name for hab in habs if hab.orbit) or 'none'}.")
            return
        sheet.figure("Earth pays", f"{earth_income(game):.0f} credits a month")
        for name, penalty in ("Control capacity", game.state.capacity_penalty), ("Income", game.state.income_penalty):
            if (months := penalty.until - game.month) > 0:
                sheet.figure(name, f"−{penalty.share:.0%} for {months} months", theme().danger)
        cards.add_note(sheet, "Contracts and beaten raids win support. It ebbs back while you wait.")

    def draw_row(self, ink: Ink, row: Faction, rect: Rect) -> None:
        colours, state, split = theme(), self.game.state.factions[row.key], round(rect.width * BARS_FROM)
        name = ink.text(row.power.name, (rect.x + ink.px(8), rect.y + ink.px(18)), Style.LEAD, colours.text)
        ink.place(ink.paragraph(row.power.about, Style.BODY, colours.dim, split - ink.px(50)), name.bottomleft)
        line = Rect(rect.x + split, rect.y + ink.px(18), rect.width - split - ink.px(8), ink.px(44))
        colour = colours.own if row.key == PLAYER else colours.danger if row.power.opposes_expansion else colours.dim
        _draw_gauge(ink, line, "Public support", f"{state.support:.0f}", state.support / 100, colour)
        if row.key != PLAYER:
            line, colour = line.move(0, ink.px(52)), colours.good if state.standing >= 0 else colours.danger
            _draw_gauge(ink, line, "Your standing", f"{state.standing:+.0f}", 0.5 + state.standing / 200, colour)
            ink.surface.fill(colours.text, (line.centerx, line.bottom - ink.px(18), 2, ink.px(16)))


def _draw_gauge(ink: Ink, area: Rect, label: str, figure: str, share: float, colour: Colour) -> None:
    ink.text(label, area.topleft, Style.BODY, theme().dim)
    ink.text(figure, area.topright, Style.FIGURE, theme().text, "topright")
    ink.bar(Rect(area.x, area.bottom - ink.px(14), area.width, ink.px(8)), share, colour)
