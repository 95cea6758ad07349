"""How a chapter was flown, the medals for that, and the best so far in each campaign."""

from typing import NamedTuple

from pydantic import BaseModel, NonNegativeFloat

from game.content.campaigns import Campaign, Medals
from game.play.flight import Flight
from game.sim.units import DT

METALS = "gold", "silver", "bronze"


class Score(BaseModel):
    """In whole units, as the debrief shows them, so that a figure on a limit earns its medal."""

    time: NonNegativeFloat = 0.0
    delta_v: NonNegativeFloat = 0.0
    damage: NonNegativeFloat = 0.0

    @classmethod
    def of(cls, flight: Flight) -> "Score":
        lost = flight.script.state.repaired + 1 - (flight.player.integrity if flight.player else 0.0)
        tick = flight.outcome.tick if flight.outcome else flight.sim.tick
        return cls(time=int(tick * DT), delta_v=round(flight.delta_v), damage=round(100 * lost))

    def best_with(self, other: "Score") -> "Score":
        return Score(**{measure: min(figure, getattr(other, measure)) for measure, figure in self})


class Award(NamedTuple):
    measure: str
    figure: float
    metal: str | None
    better: tuple[str, float] | None  # the next medal up, and its limit


def awards(score: Score, medals: Medals) -> list[Award]:
    """For each measure that the chapter gives medals for."""
    found = []
    for measure, figure in score:
        if limits := getattr(medals, measure):
            rank = sum(figure > limit for limit in limits)
            better = (METALS[rank - 1], limits[rank - 1]) if rank else None
            found.append(Award(measure, figure, METALS[rank] if rank < len(METALS) else None, better))
    return found


class Record(BaseModel):
    difficulty: str = "normal"  # the last that was chosen
    best: dict[str, Score] = {}  # by the scenario of each chapter that has been won

    def note(self, scenario: str, score: Score) -> None:
        self.best[scenario] = score.best_with(self.best.get(scenario, score))

    def reached(self, campaign: Campaign) -> int:
        """The place of the last chapter that is open."""
        won = [place for place, chapter in enumerate(campaign.chapters) if chapter.scenario in self.best]
        return min(max(won, default=-1) + 1, len(campaign.chapters) - 1)

    def metals(self, campaign: Campaign) -> list[str | None]:
        """One for each medal that the campaign offers."""
        return [
            award.metal if chapter.scenario in self.best else None
            for chapter in campaign.chapters
            for award in awards(self.best.get(chapter.scenario, Score()), chapter.medals)
        ]


class Progress(BaseModel):
    campaigns: dict[str, Record] = {}
