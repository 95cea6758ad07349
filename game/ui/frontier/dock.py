"""The dock: a station's services, its market and its contracts. Away from one, it lists where to dock."""

import math
from functools import partial
from itertools import pairwise, product

from pygame import Rect, Surface

from game.content.designs import Design
from game.content.frontier.economy import economy
from game.content.frontier.mining import Good
from game.content.stations import station_design
from game.content.theme import theme
from game.play.frontier.contracts import contract_offers
from game.play.frontier.dock import bill, dock_offers, most_lots, trade
from game.play.frontier.factions import name_of
from game.play.frontier.goals import build_starship, contract_aim
from game.play.frontier.offers import Offer, listed
from game.play.frontier.refit import no_shipyard
from game.play.frontier.routes import order_to_hab
from game.play.frontier.state import Contract, Hab
from game.ui.frontier.board import Control
from game.ui.frontier.page import GAP, Clerk, Link, Option, Options, Page
from game.view import words
from game.view.frontier import cards
from game.view.frontier.blueprint import draw_portrait
from game.view.frontier.briefs import time_left
from game.view.frontier.departure import starship
from game.view.hud.sheet import Sheet
from game.view.icons import tagged
from game.view.ink import Ink, Style, faded

EDGES = 0.0, 0.28, 0.62, 1.0  # of the columns, as shares of the width
SHIP_TEXT = 90  # px of the caption and the meter round the ship's picture
PICTURE_SHORT = 520  # px of a column that are for more than its picture
AMOUNTS = {"One lot": 1, "Five": 5, "Max": None}
LEAST_PICTURE = 60  # px
VEIL = 205  # of 255: how far what is not yet built is hidden
DEAL_NAME, DEAL_ROW = 122, 46  # px: the name of a good in the market, and its row


class Dock(Page):
    title = "Dock"

    def __init__(self, desk: Clerk) -> None:
        super().__init__(desk)
        self.services, self.contracts = Options("services", desk), Options("contracts", desk)
        self.slipway = Options("slipway", desk)
        self.amount = next(iter(AMOUNTS))

    def refresh(self) -> None:
        game, afresh = self.game, not self.board.focus
        self.contracts.offer([*contract_offers(game), *map(self._in_hand, game.state.contracts)], afresh)
        self._price_deals()
        building = game.port and game.port.mine and "shipyard" in game.port.modules and not game.state.launched_at
        self.slipway.offer([build_starship(game)] if building else [], afresh)
        self.services.offer(self._services(game.port) if game.port else self._ports(), afresh)
        if afresh and self.slipway.selected and not self.slipway.selected.refusal:
            self.board.focus = self.slipway.name
        elif afresh and game.port and contract_offers(game) and all(offer.refusal for offer in dock_offers(game)):
            self.board.focus = self.contracts.name

    def _price_deals(self) -> None:
        game, self._deals = self.game, dict[tuple[Good, bool], tuple[Offer, int]]()
        for good, buying in product(economy().market.prices, (True, False)):
            count = AMOUNTS[self.amount] or most_lots(game, good, buying)
            self._deals[good, buying] = trade(game, good, buying, count), count

    def _deal_in(self, amount: str) -> None:
        self.amount = amount
        self._price_deals()
        self.board.speaker.play("ui_choose")

    def _in_hand(self, contract: Contract) -> Link:
        aim = contract_aim(self.game, contract)
        about = f"{time_left(self.game, contract.due)[0]} left. The Goals page flies you there."
        return Link(f"In hand: {aim.title}", about, partial(self.desk.turn_to, "Goals", contract))

    def _services(self, port: Hab) -> list[Option]:
        game, turn_to = self.game, self.desk.turn_to
        refit = Link("Refit", "Rebuild your ship, section by section.", partial(turn_to, "Refit"), no_shipyard(game))
        options: list[Option] = [*dock_offers(game), refit]
        if port.mine:
            options.append(Link("Manage the station", "Modules and tier.", partial(turn_to, "Habs", port)))
        return [*options, Link("Choose where to fly", "Any burn or order casts off.", partial(turn_to, "Atlas"))]

    def _ports(self) -> list[Option]:
        game, ports = self.game, list[Option]()
        stations = [(game.system.world(hab.world), hab) for hab in game.state.habs.values() if hab.orbit]
        for world, hab in sorted(stations, key=lambda pair: game.range_to(pair[0])):
            offers = ["repairs", "contracts", *["market"] * (not hab.mine), *["shipyard"] * ("shipyard" in hab.modules)]
            place = game.sim.locate(hab.id) or world.at
            far = f", {words.roughly(math.dist(place[:2], game.player.motion[:2]))} away" if game.player else ""
            about = f"At {world.name}{far}. {name_of(hab.owner)}: {', '.join(offers)}."
            ports.append(self.flight_to(f"Dock at {hab.name}", about, order_to_hab(game, hab), hab.name))
        return ports

    def draw(self, ink: Ink, area: Rect) -> None:
        edges = [area.x + (area.width + ink.px(GAP)) * edge for edge in EDGES]
        columns = [Rect(left, area.y, right - left - ink.px(GAP), area.height) for left, right in pairwise(edges)]
        sheets = [Sheet(ink, column.width / ink.scale) for column in columns]
        if (port := self.game.port) is None:
            cards.add_title(sheets[0], "You are not docked", "Choose a station")
            cards.add_note(sheets[0], "Stations repair and rearm your ship, trade, refit, and offer contracts.")
            self._add_ship(sheets[0], 260)
            sheets[0].place(area.topleft, "topleft").draw()
            self.services.draw_in(ink, columns[1].union(columns[2]))
            return
        picture = area.height / ink.scale - PICTURE_SHORT
        self._add_port(sheets[0], port, picture)
        _draw_column(sheets[0], columns[0], self.services)
        held = f"{len(self.game.state.contracts)} in hand"
        cards.add_title(sheets[1], "Contracts", held)
        _draw_column(sheets[1], columns[1], self.contracts)
        if self.slipway.rows:
            self._add_starship(sheets[2], picture)
        else:
            if not port.mine:
                self._add_market(sheets[2])
            self._add_ship(sheets[2], min(picture, (area.height - sheets[2].rect.height) / ink.scale - SHIP_TEXT))
        _draw_column(sheets[2], columns[2], self.slipway)

    def _add_starship(self, sheet: Sheet, height: float) -> None:
        built, stages = self.game.state.deeds.get("starship", 0), len(economy().starship)
        cards.add_title(sheet, "The starship", f"{built} of {stages} stages built")
        _add_portrait(sheet, starship(), height, built / stages)
        sheet.meter("Built", built / stages, theme().goal)
        for number, stage in enumerate(economy().starship[built + 1 :], built + 2):
            cards.add_note(sheet, f"Stage {number} will take {listed(stage.cost)}.")

    def _add_port(self, sheet: Sheet, port: Hab, height: float) -> None:
        design = station_design(port.tier, port.modules.count("defence"))
        cards.add_title(sheet, f"Docked at {port.name}", name_of(port.owner))
        _add_portrait(sheet, design, height)

    def _add_ship(self, sheet: Sheet, height: float) -> None:
        if ship := self.game.player:
            sheet.gap(6)
            sheet.caption(f"Your ship, the {ship.design.name}", theme().own)
            _add_portrait(sheet, ship.design, height)
            sheet.meter("Hull", ship.integrity, theme().good)

    def _add_market(self, sheet: Sheet) -> None:
        sheet.add(sheet.ink.px(DEAL_ROW), partial(self._draw_amounts, sheet.ink))
        for good in economy().market.prices:
            sheet.add(sheet.ink.px(DEAL_ROW), partial(self._draw_deals, sheet.ink, good))

    def _draw_amounts(self, ink: Ink, row: Rect) -> None:
        ink.text("Market", row.topleft, Style.LEAD, theme().text)
        for amount, rect in zip(AMOUNTS, _buttons_in(ink, row, len(AMOUNTS)), strict=True):
            self.board.button(ink, rect, amount, partial(self._deal_in, amount), on=amount == self.amount)

    def _draw_deals(self, ink: Ink, good: Good, row: Rect) -> None:
        colours = theme()
        ink.place(tagged(ink, good, good.capitalize(), colours.text, Style.BODY), row.midleft, "midleft")
        for buying, rect in zip((True, False), _buttons_in(ink, row, 2), strict=True):
            (offer, count), verb = self._deals[good, buying], "Buy" if buying else "Sell"
            lit = self.board.add(f"{verb} {good}", Control(rect, partial(self.desk.take, offer)))
            ink.panel(rect, colours.own if lit else None)
            colour = faded(colours.dim, 0.6) if offer.refusal else colours.own if lit else colours.text
            inside, credits = rect.inflate(-ink.px(18), 0), f"{bill(self.game, good, buying, count):,}"
            ink.text(f"{verb} {count * economy().market.lots[good]:g}", inside.midleft, Style.BODY, colour, "midleft")
            ink.place(tagged(ink, "credits", credits, colour), inside.midright, "midright")


def _buttons_in(ink: Ink, row: Rect, count: int) -> list[Rect]:
    """Side by side, in the part of a row of the market that its name leaves free."""
    left, gap = row.x + ink.px(DEAL_NAME), ink.px(6)
    step = (row.right - left + gap) / count
    return [Rect(left + number * step, row.y + gap // 2, step - gap, row.height - gap) for number in range(count)]


def _add_portrait(sheet: Sheet, design: Design, height: float, built: float = 1.0) -> None:
    """`built` is a share of its length, from the stern."""
    ink = sheet.ink

    def draw(row: Rect) -> None:
        draw_portrait(ink, design, row.inflate(0, -ink.px(20)))  # a nose or a gun stands out beyond its cell
        veil = Surface((round(row.width * (1 - built)), row.height))
        veil.fill(theme().panel)
        veil.set_alpha(VEIL)
        ink.place(veil, row.topright, "topright")

    if height >= LEAST_PICTURE:
        sheet.add(ink.px(height), draw)


def _draw_column(sheet: Sheet, column: Rect, options: Options) -> None:
    sheet.place(column.topleft, "topleft").draw()
    top = sheet.rect.bottom + sheet.ink.px(GAP)
    options.draw_in(sheet.ink, Rect(column.x, top, column.width, column.bottom - top))
