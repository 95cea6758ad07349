"""What the player is working toward: guided goals, milestones, the starship, and whatever has a deadline."""

from typing import NamedTuple

from game.content.frontier.economy import economy
from game.content.frontier.happenings import Goal, goals
from game.play.frontier.bands import is_at, line_up
from game.play.frontier.contracts import words_for
from game.play.frontier.core import Frontier
from game.play.frontier.events import text_of, title_of
from game.play.frontier.habs import TOP_TIER
from game.play.frontier.jobs import STRIP_SECONDS
from game.play.frontier.offers import Terms, action, first, listed, unresearched
from game.play.frontier.raids import stakes
from game.play.frontier.state import Contract, Decision, Hab, Raid


class Aim(NamedTuple):
    title: str
    hint: str  # names keys as `{action}`
    target: str | None  # something that the simulation can locate
    progress: float | None = None  # 0 to 1
    due: int | None = None  # tick


def all_goals() -> dict[str, Goal]:
    return goals().guided | goals().milestones


def goal_aim(game: Frontier, goal: Goal) -> Aim:
    done = min(game.state.deeds.get(goal.count, 0) / goal.at_least, 1.0)
    return Aim(goal.title, goal.hint, _locatable(game, goal.marker), done if goal.at_least > 1 else None)


def present_goal(game: Frontier) -> Aim | None:
    """The first that is not met. An optional one makes way once the next that is not optional has been met."""
    present, passed = None, False
    for key, goal in reversed(all_goals().items()):
        met = key in game.state.goals
        passed = passed if goal.optional else met
        if not met and not (goal.optional and passed):
            present = goal
    return goal_aim(game, present) if present else None


def contract_aim(game: Frontier, contract: Contract) -> Aim:
    (title, _, hint), foes = words_for(game, contract), contract.band.ships if contract.band else ()
    things = (*filter(game.shows, foes), contract.port, contract.ship * (contract.kind == "salvage"))
    target = next((thing for thing in things if thing in game.sim.ships), contract.world)
    stripped = contract.seconds / STRIP_SECONDS if contract.kind == "salvage" else 0
    return Aim(title, hint, target, stripped or None, contract.due)


def raid_aim(game: Frontier, raid: Raid) -> Aim:
    band, world = raid.band, game.system.world(raid.band.world)
    if band.ships:
        target = next(filter(game.shows, band.ships), world.id)
        return Aim(f"Defend {world.name}", "The raiders are coming in. Select one and press {attack}.", target)
    hint = f"{line_up(game, band)} {stakes(game, raid)}"
    return Aim(f"Raid on {world.name}", hint, world.id, due=raid.due)


def decision_aim(game: Frontier, decision: Decision) -> Aim:
    return Aim(title_of(decision), text_of(game, decision), None, due=decision.due)


def _turn_of(game: Frontier, contract: Contract) -> tuple[bool, bool, bool, int]:
    """An escort, which will not wait; the one that the ship is flying to; one where it is; and then by deadline."""
    bound = game.plan is not None and game.plan.leads_to(contract.world)
    return contract.kind != "escort", not bound, not is_at(game, game.system.world(contract.world)), contract.due


def aims(game: Frontier) -> list[Aim]:
    """The most pressing first: a raid, the contracts, and then the present goal."""
    raid, contracts = game.state.raid, sorted(game.state.contracts, key=lambda contract: _turn_of(game, contract))
    alarm = raid_aim(game, raid) if raid else None
    return list(filter(None, (alarm, *(contract_aim(game, each) for each in contracts), present_goal(game))))


def point_the_way(game: Frontier) -> None:
    """With the HUD's marker, which is also where GOTO goes with nothing selected."""
    game.script.state.marker = next((aim.target for aim in aims(game)), None)


def _locatable(game: Frontier, marker: str | None) -> str | None:
    """A station with no body is stood in for by its world."""
    if marker is None or game.sim.locate(marker):
        return marker
    return hab.world if (hab := game.state.habs.get(marker)) else None


def reward_goals(game: Frontier) -> None:
    """They can be met in any order."""
    for key, goal in all_goals().items():
        if game.state.deeds.get(goal.count, 0) >= goal.at_least and key not in game.state.goals:
            game.state.goals.append(key)
            game.gain(goal.reward)
            game.tell(f"Goal met: {goal.title}." + f" +{listed(goal.reward)}." * bool(goal.reward), "good")
            game.sim.report("goal", id=key)


def is_starship_yard(game: Frontier, hab: Hab) -> bool:
    return hab.mine and hab.tier == TOP_TIER and "shipyard" in hab.modules and game.system.world(hab.world).kuiper


@action
def build_starship(game: Frontier) -> Terms:
    """Its next stage. The last is the final goal."""
    stages, built, port = economy().starship, game.state.deeds.get("starship", 0), game.port
    stage = stages[min(built, len(stages) - 1)]

    def build() -> None:
        game.count("starship")
        game.state.next_raid = 0  # such a prize draws them at once
        if stage is stages[-1]:
            game.state.launched_at = game.sim.tick
            game.sim.report("starship", text=goals().ending)
            game.tell(goals().ending, "good")
        else:
            game.tell(f"The starship is {built + 1} of {len(stages)} built.", "good")

    wrong_place = not (port and is_starship_yard(game, port))
    unloved = f"It takes {stage.support:g} public support. Contracts and beaten raids win it."
    obstacle = first(
        (built >= len(stages), "She is on her way."),
        unresearched(game, stage.research),
        (wrong_place, "Dock at a tier 3 station of your own, with a shipyard, in the Kuiper belt."),
        (game.support < stage.support, unloved),
    )
    return Terms(stage.name, f"{stage.about} Needs {stage.support:g} public support.", stage.cost, obstacle, build)
