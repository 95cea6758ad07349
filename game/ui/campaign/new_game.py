"""Choosing a campaign, a difficulty and a chapter."""

from functools import partial

from game.content.campaigns import campaign_files
from game.content.factions import factions
from game.content.faults import ContentError
from game.play.progress import awards
from game.ui.campaign.chapter import brief
from game.ui.campaign.medals import add_tally
from game.ui.campaign.story import Story
from game.ui.faults import FaultList
from game.ui.items import Choice, Item
from game.ui.menu import Menu, back
from game.ui.screen import Shell
from game.view.hud.sheet import Sheet

ABOUT_DIFFICULTY = {
    "easy": "Enemies aim badly and hit softly, and there is more time and Δv to spare.",
    "normal": "As the story is meant to be flown.",
    "hard": "Enemies aim true, and time and Δv are short.",
}


def open_campaigns(shell: Shell) -> None:
    def item(name: str) -> Item:
        try:
            campaign = Story.named(shell, name).campaign
        except ContentError:
            return Item(name, partial(_open, shell, name), note="has faults")
        return Item(campaign.name, partial(_open, shell, name), about=campaign.about or "")

    names = list(campaign_files())
    if len(names) == 1:
        _open(shell, names[0])
    else:
        shell.push(Menu(shell, "New game", [*map(item, names), back(shell)]))


def _open(shell: Shell, name: str) -> None:
    try:
        shell.push(NewGame(Story.named(shell, name)))
    except ContentError as error:
        shell.push(FaultList(shell, name, error.faults, partial(_open, shell, name)))


class NewGame(Menu):
    width, aside = 560, True

    def __init__(self, story: Story) -> None:
        self._story, self._record, shell = story, story.read(), story.shell
        levels, reached = list(factions().difficulties), self._record.reached(story.campaign)
        level = self._record.difficulty if self._record.difficulty in levels else "normal"
        self._level = Choice("Difficulty", levels, level, self._explain, str.capitalize)
        self._explain(level)
        finished = story.campaign.chapters[-1].scenario in self._record.best
        onward = [Item(f"Go on with chapter {reached + 1}", partial(self._begin, reached))]
        items = [
            *(onward if reached and not finished else []),
            Item(
                "Start over" if reached else "Begin",
                partial(self._begin, 0),
                about="From the first chapter. Medals that you have won are kept.",
            ),
            self._level,
            Item("Chapters", self._list_chapters, about="Fly any chapter that you have reached."),
            back(shell),
        ]
        super().__init__(shell, story.campaign.name, items, story.campaign.about or "")

    def fill(self, sheet: Sheet) -> None:
        sheet.gap(6)
        if self._record.best:
            add_tally(sheet, self._record.metals(self._story.campaign))

    def _explain(self, level: str) -> None:
        self._level.about = ABOUT_DIFFICULTY.get(level, "")

    def _begin(self, place: int) -> None:
        if self._record.difficulty != self._level.value:
            self._record.difficulty = self._level.value
            self._story.write(self._record)
        brief(self._story, place, self._level.value)

    def _list_chapters(self) -> None:
        items = [self._chapter_item(place) for place in range(len(self._story.campaign.chapters))]
        menu = Menu(self.shell, "Chapters", [*items, back(self.shell)])
        menu.width, menu.aside, menu.chosen = 720, True, self._record.reached(self._story.campaign)
        self.shell.push(menu)

    def _chapter_item(self, place: int) -> Item:
        chapter, reached = self._story.campaign.chapters[place], self._record.reached(self._story.campaign)
        label = f"{place + 1}.  {self._story.title_of(chapter.scenario)}"
        if place > reached:
            refuse = partial(self.shell.speaker.play, "refused")
            return Item(label, refuse, about=f"It opens when chapter {place} is won.", note="locked")
        best = self._record.best.get(chapter.scenario)
        metals = [award.metal or "none" for award in awards(best, chapter.medals)] if best else ["new"]
        return Item(label, partial(self._begin, place), about=chapter.idea or "", note=" · ".join(metals) or "won")
