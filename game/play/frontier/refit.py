"""Rebuilding the player's ship from a grid of sections."""

from collections import Counter

from game.content.designs import EMPTY, Design, designs, joined_pieces, section_kinds
from game.content.frontier.economy import economy
from game.content.law import MIN_DRIVE
from game.play.frontier.core import ME, Frontier
from game.play.frontier.dock import freight_aboard, not_served, rearm, repair
from game.play.frontier.offers import Terms, action, first, scaled, summed, unresearched
from game.sim.hull import hull_of
from game.sim.yard import rebuild

COLUMNS, ROWS = 15, 9  # the largest grid: such a ship still fits every named orbit
NEEDED = {"controller": "a controller", "drive": "a drive", "rcs": "an RCS"}
Grid = tuple[str, ...]


def design_of(grid: Grid) -> Design:
    """In the colours of the player's first ship. Raises ValidationError if it cannot fly."""
    first_ship = designs()[economy().start.design]
    return Design(name=first_ship.name, paint=first_ship.paint, grid=grid)


def sections_on_sale(game: Frontier) -> dict[str, str | None]:
    """By lower-case letter, each with why it is locked, if it is. `economy().yard.sections` has the prices."""
    return {letter: unresearched(game, price.research) for letter, price in economy().yard.sections.items()}


def section_limit(game: Frontier) -> int:
    """Of the shipyard that the ship is docked with."""
    return economy().tiers[game.port.tier if game.port else 1].sections


def no_shipyard(game: Frontier) -> str | None:
    return first(not_served(game), (game.port and "shipyard" not in game.port.modules, "This station has no shipyard."))


@action
def refit(game: Frontier, grid: Grid) -> Terms:
    """Only new sections are paid for. Those taken off are kept as spares, and go back on for nothing."""
    owned, wanted = _letters(game.state.grid) + Counter(game.state.spares), _letters(grid)
    bought, prices, on_sale = wanted - owned, economy().yard.sections, sections_on_sale(game)

    def build() -> None:
        game.state.grid, game.state.spares = tuple(grid), dict(owned - wanted)
        rebuild(game.sim, game.sim.ships[ME], design_of(grid))
        game.count("refit")
        game.tell("Your ship is refitted.", "good")

    obstacle = first(
        no_shipyard(game),
        flaw_in(game, grid),
        *(on_sale.get(letter, f"No yard sells the section {letter.upper()}.") for letter in bought),
        (wanted.total() > section_limit(game), f"This yard builds ships of up to {section_limit(game)} sections."),
        (tuple(grid) == game.state.grid, "Nothing has changed."),
    )
    parts = (scaled(prices[letter].cost, count) for letter, count in bought.items() if letter in prices)
    cost = summed(*parts, repair(game).cost, rearm(game).cost)
    return Terms("Refit", "Builds this design, mended and armed. Spare sections are kept.", cost, obstacle, build)


def flaw_in(game: Frontier, grid: Grid) -> str | None:
    """Why a grid would make no ship."""
    if len(grid) > ROWS or any(len(row) > COLUMNS for row in grid):
        return f"A ship must fit in {COLUMNS} by {ROWS} sections."
    if unknown := _letters(grid).keys() - section_kinds().keys():
        return f"There is no section {min(unknown).upper()}."
    design = Design.model_construct(name="Draft", grid=tuple(grid))
    roles = {section.kind.role for section in design.sections}
    if missing := next((name for role, name in NEEDED.items() if role not in roles), None):
        return f"It needs {missing}."
    if len(joined_pieces(design.sections, range(len(design.sections)))) > 1:
        return "It would fall apart. Join every section to another along a side."
    hull = hull_of(design)
    drive = hull.handling([1.0] * len(hull.sections), hull.capacity).drive
    surveying = any(contract.kind == "survey" for contract in game.state.contracts)
    weak = f"It makes {drive:.1f} m/s² fully laden, and escaping a well takes {MIN_DRIVE:g}."
    return first(
        (drive < MIN_DRIVE, f"{weak} Add a drive, shed weight, or balance it about the drives."),
        (hull.capacity < freight_aboard(game), "It has no room for the freight that you carry."),
        (
            surveying and economy().surveying.lab_section not in _letters(grid),
            "Your survey contract needs a science lab.",
        ),
    )


def _letters(grid: Grid) -> Counter[str]:
    return Counter(letter for letter in "".join(grid).lower() if letter not in EMPTY)
