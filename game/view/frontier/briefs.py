"""The Frontier's panels in flight: the calendar with the stocks, and what to do next."""

from functools import lru_cache, partial

from pygame import Rect, Surface

from game.content.frontier.economy import economy
from game.content.frontier.happenings import goals
from game.content.frontier.mining import GOODS, Good
from game.content.theme import theme
from game.play.frontier import events
from game.play.frontier.bands import is_at
from game.play.frontier.calendar import MONTH_TICKS
from game.play.frontier.core import CIRCULAR, Frontier, slip_from
from game.play.frontier.goals import Aim, aims
from game.play.frontier.handiwork import hand_share
from game.play.frontier.income import income
from game.play.frontier.prospecting import lab_progress, orbit_to_study
from game.play.targets import Target
from game.sim.bodies import Motion
from game.sim.units import DT
from game.view import words
from game.view.frontier.goods import amount, stock_of
from game.view.hud.frame import Frame
from game.view.hud.sheet import Sheet
from game.view.icons import in_a_row, tagged
from game.view.ink import Colour, Ink, Style, mix
from game.world.orbits import LANE, Orbit

WIDTH = 410  # px, as the objective panel
NAMED_BELOW = 1000  # the greatest stock that leaves room for its name


def time_left(game: Frontier, due: int) -> tuple[str, Colour]:
    """As a clock, on which a month is a minute."""
    ticks = due - game.sim.tick
    return words.clock(ticks * DT), theme().danger if ticks < MONTH_TICKS else theme().goal


def monthly_income(game: Frontier) -> dict[Good, float]:
    return _income_at(game, game.revision)


@lru_cache(maxsize=1)
def _income_at(game: Frontier, revision: int) -> dict[Good, float]:
    """Kept until the game changes, since it takes 2 ms with 100 habs."""
    return income(game)


def control_colour(game: Frontier) -> Colour:
    return theme().danger if len(game.my_habs) > game.capacity else theme().text


def stocks_panel(game: Frontier, frame: Frame) -> Sheet:
    ink, colours, monthly = frame.ink, theme(), monthly_income(game)
    sheet = Sheet(ink, WIDTH)

    def calendar(row: Rect) -> None:
        ink.text(game.date.upper(), row.topleft, Style.CAPTION, colours.own)
        ink.place(_standing(ink, game), row.topright, "topright")
        bar = Rect(row.x, row.bottom - ink.px(10), row.width, ink.px(4))
        ink.bar(bar, game.sim.tick % MONTH_TICKS / MONTH_TICKS, colours.own)

    def line(cells: list[Surface], row: Rect) -> None:
        for column, cell in enumerate(cells):
            ink.place(cell, (row.x + column * row.width // columns, row.centery), "midleft")

    learning = goals().guided.keys() - set(game.state.goals)
    named = bool(learning and not game.foes_left and max(map(game.held, GOODS)) < NAMED_BELOW)
    columns = 2 if named else 3
    cells = [tagged(ink, good, stock_of(game, good) + f" {good}" * named, colours.text) for good in GOODS]
    for number, good in enumerate(GOODS):
        if gain := monthly.get(good):
            cells[number] = in_a_row(ink, (cells[number], ink.render(f"+{amount(gain)}", Style.NOTE, colours.good)), 6)
    cells.append(tagged(ink, "control", f"{len(game.my_habs)}/{game.capacity} habs", control_colour(game)))
    sheet.add(ink.px(36), calendar)
    for first in range(0, len(cells), columns):
        sheet.add(ink.px(25), partial(line, cells[first : first + columns]))
    return sheet


def _standing(ink: Ink, game: Frontier) -> Surface:
    """Public support, unless the ship is being flown by hand."""
    rules, share = economy().by_hand, hand_share(game)
    if share == 1:
        return ink.render(f"by hand: pay ×{rules.times:g}", Style.NOTE, theme().good)
    if share:
        return ink.render(
            f"by hand: pay ×{rules.times:g} in {words.countdown(rules.seconds - game.state.hand_seconds)}",
            Style.NOTE,
            theme().goal,
        )
    return ink.render(f"support {game.support:.0f}", Style.NOTE, theme().dim)


def aims_panel(game: Frontier, frame: Frame) -> Sheet | None:
    """The most pressing aim in full, and a line for each other. It makes room for a planned burn or a fight."""
    if frame.foresight.burn or not (found := aims(game) or _free_play(game)):
        return None
    sheet, colours = Sheet(frame.ink, WIDTH), theme()
    first, *others = sorted(found, key=lambda aim: aim.target not in game.spotted)
    sheet.paragraph(first.title, Style.LEAD, colours.goal)
    if first.due is not None:
        sheet.figure("Time left, at a month a minute", *time_left(game, first.due))
    if first.progress is not None:
        sheet.meter("Done", first.progress, colours.goal)
    if survey := lab_progress(game):
        sheet.meter(f"Surveying {survey[0].name}", survey[1], colours.good)
    if game.player and hand_share(game) and not game.foes_left and not survey and (orbit := orbit_to_study(game)):
        _add_approach(sheet, orbit, game.player.motion)
    elif frame.cockpit.prompts:
        sheet.paragraph(_hint_for(game, first, frame.cockpit.target), Style.BODY, mix(colours.dim, colours.text, 0.5))
    sheet.gap(4)
    waiting = [Aim(f"Decide: {events.title_of(each)}", "", None, due=each.due) for each in game.state.decisions[:1]]
    for aim in others[:1] if game.foes_left else (*waiting, *others):
        sheet.add(frame.ink.px(27), partial(_draw_aim, frame.ink, game, aim))
    return sheet


def _add_approach(sheet: Sheet, orbit: Orbit, ship: Motion) -> None:
    """What a pilot who flies by hand has yet to put right before the lab can work."""
    gap, slip, good = orbit.gap(ship.x, ship.y), slip_from(orbit, ship), theme().good
    side = "Above" if gap > 0 else "Below"
    sheet.figure(f"{side} {orbit.title}", words.roughly(abs(gap)), good if abs(gap) < LANE else None)
    sheet.figure("Off circular by", f"{slip:,.0f} m/s", good if slip < CIRCULAR else None)


def _hint_for(game: Frontier, aim: Aim, selected: Target | None) -> str:
    plan = None if game.autopilot and game.autopilot.arrived else game.plan
    if plan and aim.target and plan.verb in ("goto", "land", "dock", "match") and plan.leads_to(aim.target):
        return "Under way. {faster} speeds time up, and it slows by itself as you arrive."
    world = game.system.find(aim.target or "")
    if world and (survey := lab_progress(game)) and survey[0] is world:
        return "Stay here until your lab is done."
    far = aim.due is not None and world and not is_at(game, world)
    how = " {goto} flies there." if selected in (None, aim.target) else " Click its amber name, and press {goto}."
    return aim.hint + how * bool(far)


def _free_play(game: Frontier) -> list[Aim]:
    return [Aim("The frontier is open", "Every goal is met. Settle where you like.", None)] * bool(game.player)


def _draw_aim(ink: Ink, game: Frontier, aim: Aim, row: Rect) -> None:
    text, colour = ("goal", theme().dim) if aim.due is None else time_left(game, aim.due)
    ink.surface.fill(theme().edge, (row.x, row.y, row.width, 1))
    right = ink.text(text, row.midright, Style.NOTE, colour, "midright").left
    ink.text(aim.title, row.midleft, Style.BODY, theme().text, "midleft", right - row.x - ink.px(8))
