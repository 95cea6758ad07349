"""One chapter, from its briefing through its flight to its debrief, and the ending after the last."""

from functools import partial
from typing import Any

from pygame import Surface

from game.content.campaigns import load_chapter
from game.content.cast import speaker_of
from game.content.faults import ContentError, Fault, quote
from game.content.mods import forget_mods
from game.content.theme import theme
from game.play.flight import Flight
from game.play.progress import Score, awards
from game.play.saves import Save
from game.play.script.stage import Outcome
from game.play.snapshot import restore, scenario_of
from game.ui.campaign.medals import add_award, add_tally
from game.ui.campaign.mission import Checkpoints, Mission
from game.ui.campaign.overview import Overview
from game.ui.campaign.pages import CommsLog, Pages, Quote, quotes_of
from game.ui.campaign.story import Story
from game.ui.credits import Credits
from game.ui.faults import FaultList
from game.ui.items import Item
from game.ui.menu import back
from game.ui.screen import Shell
from game.view.hud.sheet import Sheet
from game.view.ink import Ink, Style


class Bookmark(Checkpoints):
    campaign: str
    chapter: str  # its scenario, so that a save outlasts a change in the order


def brief(story: Story, place: int, difficulty: str, alone: bool = False) -> None:
    """Opens a chapter's briefing; if `alone`, straight over the title."""
    chapter, shell = story.campaign.chapters[place], story.shell
    try:
        flight = Flight(load_chapter(story.path, chapter, difficulty))
    except ContentError as error:
        shell.push(FaultList(shell, chapter.scenario, error.faults, partial(brief, story, place, difficulty, alone)))
    else:
        (shell.launch if alone else shell.push)(Briefing(story, place, flight))


class Illustrated(Pages):
    """Pages with the chapter's space beside them, so that they hide none of it."""

    overview: Overview
    _opened = False

    def draw_backdrop(self, surface: Surface, dt: float) -> None:
        """The first frame has the chapter to read and the text to set, so the picture waits for the second."""
        ink = Ink(surface, self.room)
        view = self.overview.beside(ink, round(0.04 * surface.width) + ink.px(self.width))
        if self._opened:
            self.overview.draw(ink, self.shell.scene, view, dt)
        else:
            self.shell.scene.sky.draw(surface, view)
        self._opened = True


class Briefing(Illustrated):
    def __init__(self, story: Story, place: int, flight: Flight) -> None:
        shell, chapter = story.shell, story.campaign.chapters[place]
        items = [Item("Fly", lambda: shell.launch(ChapterFlight(story, place, flight))), back(shell)]
        quotes = quotes_of(chapter.briefing, story.campaign.cast)
        super().__init__(shell, f"{place + 1}.  {flight.scenario.name}", quotes, items)
        self.overview, self._idea, self._task = Overview.of_all(flight), chapter.idea, flight.scenario.about
        shell.scene.clear()

    def fill(self, sheet: Sheet) -> None:
        if self._idea:
            sheet.paragraph(self._idea, Style.LEAD, theme().goal)
        super().fill(sheet)
        if self._task:
            sheet.paragraph(f"Your task: {self._task}", Style.BODY, theme().goal)
            sheet.gap(8)


class ChapterFlight(Mission):
    mode = "campaign"

    def __init__(self, story: Story, place: int, flight: Flight) -> None:
        super().__init__(story.shell, flight)
        self.story, self.place = story, place
        self.actions["reload"] = self._read_again

    @classmethod
    def resume(cls, shell: Shell, save: Save) -> "ChapterFlight":
        mark = Bookmark.model_validate(save.extra)
        story = Story.named(shell, mark.campaign)
        scenarios = [chapter.scenario for chapter in story.campaign.chapters]
        if mark.chapter not in scenarios:
            raise ContentError(Fault("its campaign", None, (), f"expected a chapter {quote(mark.chapter)}"))
        flight = restore(Flight(scenario_of(save.flight), populate=False), save.flight)
        screen = cls(story, scenarios.index(mark.chapter), flight)
        screen.checkpoints, screen._result_shown = mark.checkpoints, False  # a won chapter opens at its debrief
        return screen

    def extra(self) -> dict[str, Any]:
        chapter = self.story.campaign.chapters[self.place].scenario
        return Bookmark(campaign=self.story.name, chapter=chapter, checkpoints=self.checkpoints).model_dump(mode="json")

    def summary(self) -> str:
        flight = self.flight
        stage = "complete" if flight.outcome else flight.script.objective or "under way"
        return f"Chapter {self.place + 1}, {flight.scenario.name}: {stage}"

    @property
    def autosave_name(self) -> str:
        return self.story.campaign.name

    def again(self, flight: Flight) -> Mission:
        return ChapterFlight(self.story, self.place, flight)

    def show_result(self, outcome: Outcome) -> None:
        if not outcome.won:
            super().show_result(outcome)
            return
        record, score = self.story.read(), Score.of(self.flight)
        record.note(self.story.campaign.chapters[self.place].scenario, score)
        self.story.write(record)
        self.autosave()
        self.shell.push(debrief := Debrief(self, outcome, score))
        if any(award.metal for award in debrief.awards):
            self.shell.speaker.play("medal")

    def _read_again(self) -> None:
        forget_mods()
        brief(self.story, self.place, self.flight.scenario.difficulty)


class Debrief(Illustrated):
    rows = 12

    def __init__(self, flown: ChapterFlight, outcome: Outcome, score: Score) -> None:
        story, shell, flight, following = flown.story, flown.shell, flown.flight, flown.place + 1
        chapter = story.campaign.chapters[flown.place]
        if following < len(story.campaign.chapters):
            onward = Item("Next chapter", partial(brief, story, following, flight.scenario.difficulty, True))
        else:
            onward = Item("The end", lambda: shell.push(Ending(story)))
        items = [
            onward,
            Item("Fly it again", flown.retry, "retry"),
            Item("Comms log", lambda: shell.push(CommsLog(shell, flight)), "log"),
            Item("Main menu", lambda: shell.pop(1)),
        ]
        missed = [Quote(speaker_of(line.who, flight.scenario.cast), line.text) for line in flown.cockpit.comms.unread]
        quotes = missed + quotes_of(chapter.debrief, story.campaign.cast)
        super().__init__(shell, f"{flight.scenario.name}: complete", quotes, items, outcome.reason)
        self.colour, self.awards = theme().good, awards(score, chapter.medals)
        self.overview = Overview.of_player(flight)
        standings = flight.script.state.objectives
        self._extras = [
            f"{'Done' if standings[name] == 'done' else 'Missed'}: {objective.text}"
            for name, objective in flight.script.objectives.items()
            if objective.optional and name in standings
        ]

    def fill(self, sheet: Sheet) -> None:
        sheet.gap(8)
        for award in self.awards:
            add_award(sheet, award)
        if self._extras:
            sheet.paragraph(".  ".join(self._extras[:3]), Style.BODY, theme().goal)
        super().fill(sheet)


class Ending(Pages):
    rows = 15

    def __init__(self, story: Story) -> None:
        shell, campaign = story.shell, story.campaign
        items = [Item("Main menu", lambda: shell.pop(1)), Item("Credits", lambda: shell.push(Credits(shell)))]
        super().__init__(shell, campaign.name, quotes_of(campaign.ending, campaign.cast), items)
        self.colour, self._metals = theme().goal, story.read().metals(campaign)

    def fill(self, sheet: Sheet) -> None:
        super().fill(sheet)
        if self._page == len(self._pages) - 1:
            add_tally(sheet, self._metals)
