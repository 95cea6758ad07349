"""The Inspection page: one world, with its orbits, Lagrange points and sites."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Event, Rect

from game.content.frontier.mining import RESOURCES
from game.content.theme import theme
from game.play.frontier.habs import found_base, found_station, hab_offers
from game.play.frontier.prospecting import has_lab, lab_points, probe
from game.play.frontier.routes import order_to_orbit, order_to_site
from game.ui.frontier.board import Control, is_click
from game.ui.frontier.page import GAP, SIDE, Browser, Clerk, Link, Option
from game.view import words
from game.view.frontier import cards, marks
from game.view.frontier.goods import draw_yields, richest, yield_columns
from game.view.frontier.orrery import Orrery, Place
from game.view.hud.sheet import Sheet
from game.view.icons import icon, tagged
from game.view.ink import Ink, Style
from game.world.orbits import Orbit
from game.world.worlds import Site, World

LIST = 470  # px
YIELDS = 215  # px of a site's row
SITES = "Sites"


class Inspection(Browser[Place]):
    title = "Inspect"

    def __init__(self, desk: Clerk) -> None:
        super().__init__(desk)
        self.world = self.game.system.world("earth")
        self.orrery: Orrery | None = None

    def show(self, subject: object) -> None:
        """A world opens at the place that the player is likeliest to want."""
        if isinstance(subject, World | Orbit | Site):
            self.world = self.game.system.world(subject.well.id)
            self.listing.show(self.rows(), 0)
            super().show(self._likeliest() if isinstance(subject, World) else subject)
            if self.listing.selected == self.game.site_here:
                self.board.focus = self.options.name

    def _likeliest(self) -> Place:
        game, world = self.game, self.world
        if (site := game.site_here) and site in world.sites:
            return site
        settled, free = any(h.world == world.id for h in game.my_habs), [s for s in world.sites if not game.base_at(s)]
        if game.surface_here is world and game.is_surveyed(world) and free and not settled:
            return max(free, key=lambda site: sum((game.yields_at(site) or {}).values()))
        return here if (here := game.orbit_here) and here in (*world.orbits, *world.lagrange) else world.orbits[0]

    def rows(self) -> Sequence[Place | str]:
        world = self.world
        self._best = richest(self.game, [world])  # its sites are compared with one another
        return [world, "Orbits", *world.orbits, *world.lagrange, *[SITES] * bool(world.sites), *world.sites]

    def choose(self, row: Place) -> None:
        """Flies there, or founds a base where the ship has landed. Anything else is for the player to pick."""
        game = self.game
        if (isinstance(row, Site) and game.base_at(row) is None) or (isinstance(row, Orbit) and game.orbit_here != row):
            self.desk.take(self.options_for(row)[0])
        else:
            super().choose(row)

    def options_for(self, row: Place) -> Sequence[Option]:
        game, world = self.game, self.world
        probing = [probe(game, world)] * (not game.is_surveyed(world))
        if isinstance(row, World):
            return [self._flight_to_orbit(world.orbits[0]), *probing]
        if isinstance(row, Orbit):
            return [*self._options_in(row), *probing]
        if base := game.base_at(row):
            return [*hab_offers(game, base), *self.visit(base), *probing]
        landing = self.flight_to(f"Land at {row.name}", "LAND flies you down.", order_to_site(row), row.name)
        return [*[landing] * (game.site_here != row), found_base(game, row), *probing]

    def _options_in(self, orbit: Orbit) -> Iterator[Option]:
        game, stations = self.game, self.game.stations_in(orbit)
        if game.orbit_here != orbit:
            yield self._flight_to_orbit(orbit)
        yield found_station(game, orbit)
        for hab in stations:
            yield from self.visit(hab)
        below = [hab for hab in game.my_habs if hab.world == self.world.id and not hab.orbit and orbit.interface]
        for hab in (hab for hab in (*stations, *below) if hab.mine):
            yield Link(f"Manage {hab.name}", "", partial(self.desk.turn_to, "Habs", hab))

    def _flight_to_orbit(self, orbit: Orbit) -> Link:
        studies = orbit.interface and has_lab(self.game) and self.game.state.worlds.get(self.world.id) != "studied"
        about = (
            "ORBIT takes you there and holds it."
            + f" Your lab then surveys the world: +{lab_points(self.game, self.world)} research." * studies
        )
        return self.flight_to(f"Fly to {orbit.title}", about, order_to_orbit(orbit), orbit.title)

    def describe(self, sheet: Sheet, row: Place) -> None:
        if isinstance(row, World):
            cards.add_world(sheet, row)
            cards.add_best_yields(sheet, self.game, row, self.desk.best)
        elif isinstance(row, Orbit):
            cards.add_orbit(sheet, self.game, row)
        else:
            cards.add_site(sheet, self.game, row, self.desk.best)

    def draw(self, ink: Ink, area: Rect) -> None:
        middle = Rect(area.x + ink.px(LIST + GAP), area.y, area.width - ink.px(LIST + SIDE + 2 * GAP), area.height)
        hovered = self.orrery.place_at(cursor) if self.orrery and (cursor := self.board.cursor) else None
        self.orrery = Orrery(ink, middle, self.game, self.world)
        self.orrery.draw(self.desk.shell.scene, self.listing.selected, hovered, self._best, self.desk.seconds)
        self.board.add("globe", Control(middle, lambda: None, mouse=self._point, focusable=False))
        top = self._draw_name(ink, area).bottom + ink.px(GAP)
        self.draw_list(ink, Rect(area.x, top, ink.px(LIST), area.bottom - top))
        for rect in (rect for index, rect in self.listing.places.items() if self.listing.rows[index] is SITES):
            for resource, cell in zip(
                RESOURCES, yield_columns(_yields_in(ink, rect.inflate(-ink.px(20), 0))), strict=True
            ):
                ink.place(icon(ink, resource), (cell.centerx, cell.bottom - ink.px(5)), "midbottom")
        self.draw_side(ink, area)

    def _point(self, event: Event, spot: tuple[int, int]) -> None:
        if is_click(event) and self.orrery and (place := self.orrery.place_at(spot)):
            self.choose(place) if place == self.listing.selected else super().show(place)

    def _draw_name(self, ink: Ink, area: Rect) -> Rect:
        game, world, sheet = self.game, self.world, Sheet(ink, LIST)
        sheet.image(ink.render(world.name, Style.HEADLINE, theme().text, sheet.inner))
        sheet.caption(
            world.title if world.category in world.title else f"{world.title} · {world.category}", theme().own
        )
        state, far = tagged(ink, *cards.survey_state(game, world)), game.range_to(world)
        away = " · here" if far < world.well.reach else f" · {words.roughly(far)}" if game.player else ""

        def draw(row: Rect) -> None:
            ink.place(state, row.midleft, "midleft")
            ink.text(f"habs to tier {world.max_tier}{away}", row.midright, Style.NOTE, theme().dim, "midright")

        sheet.add(ink.px(24), draw)
        sheet.place(area.topleft, "topleft").draw()
        return sheet.rect

    def draw_row(self, ink: Ink, row: Place, rect: Rect) -> None:
        if isinstance(row, World):
            ink.text("The world itself", rect.midleft, Style.BODY, theme().text, "midleft")
        elif isinstance(row, Orbit):
            self._draw_orbit(ink, row, rect)
        else:
            self._draw_site(ink, row, rect)

    def _draw_orbit(self, ink: Ink, orbit: Orbit, rect: Rect) -> None:
        game, colours = self.game, theme()
        name = orbit.name if orbit.kind else orbit.well.name.removeprefix(self.world.name).strip()
        ink.place(
            icon(ink, marks.orbit_icon(orbit), colours.good if orbit.interface else colours.faint),
            rect.midleft,
            "midleft",
        )
        colour = colours.own if game.orbit_here == orbit else colours.text
        ink.text(name, (rect.x + ink.px(26), rect.centery), Style.BODY, colour, "midleft")
        stations, clouds = len(game.stations_in(orbit)), game.clouds_in(orbit)
        cells = (
            (ink.render(words.distance(orbit.altitude), Style.NOTE, colours.dim), 204),
            (ink.render(words.pull(orbit.pull), Style.NOTE, colours.dim), 112),
            (tagged(ink, "station", f"{stations}/{orbit.cap}", colours.text if stations else colours.dim), 50),
            *[(tagged(ink, "debris", str(clouds), colours.dust), 0)] * bool(clouds),
        )
        for image, from_right in cells:
            ink.place(image, (rect.right - ink.px(from_right), rect.centery), "midright")

    def _draw_site(self, ink: Ink, site: Site, rect: Rect) -> None:
        base, colours = self.game.base_at(site), theme()
        mark = icon(ink, "base", marks.owner_colour(base)) if base else icon(ink, "site", colours.faint)
        ink.place(mark, rect.midleft, "midleft")
        colour = colours.own if self.game.site_here == site else colours.text
        ink.text(
            site.name, (rect.x + ink.px(26), rect.centery), Style.BODY, colour, "midleft", rect.w - ink.px(YIELDS + 26)
        )
        if yields := self.game.yields_at(site):
            draw_yields(ink, _yields_in(ink, rect), yields, self._best)
        else:
            ink.text("not surveyed", _yields_in(ink, rect).center, Style.NOTE, colours.faint, "center")


def _yields_in(ink: Ink, row: Rect) -> Rect:
    return Rect(row.right - ink.px(YIELDS), row.y, ink.px(YIELDS), row.height)
