"""Brings up each of the campaign's screens."""

from collections.abc import Iterator

from game.content.campaigns import campaign_files
from game.play.progress import Record, Score
from game.ui.campaign.chapter import brief
from game.ui.campaign.story import Story
from tools.player import Player
from tools.story.pilot import fly_a_tick


def _fly_to(player: Player, objective: str | None) -> None:
    """The scripted pilot flies until an objective leads, or with none until the end."""
    screen = player.top
    while not screen.flight.outcome and (objective is None or screen.flight.script.state.leading != objective):
        fly_a_tick(screen.flight)
        if screen.flight.events:
            screen.hear()
    player.wait(0.6)


def screens(player: Player) -> Iterator[str]:
    player.shell.pop(1)
    story = Story.named(player.shell, next(iter(campaign_files())))
    chapters = story.campaign.chapters
    story.write(Record(best={chapter.scenario: Score(time=300, delta_v=4000) for chapter in chapters[:5]}))
    player.choose("New game")
    yield "campaign-new-game"
    player.choose("Chapters")
    yield "campaign-chapters"
    player.choose("4.")
    yield "campaign-briefing"
    player.choose("Fly")
    player.press("pause", "node", *["Up"] * 50)
    yield "campaign-planning"
    player.press("node", "pause", "goto")
    player.wait(9)
    yield "campaign-failure"
    brief(story, len(chapters) - 1, "normal", alone=True)
    player.choose("Fly")
    _fly_to(player, "drives")
    yield "campaign-flight"
    player.press("menu")
    yield "campaign-pause"
    player.press("menu")
    _fly_to(player, None)
    yield "campaign-debrief"
    player.choose("Comms log")
    yield "campaign-log"
    player.choose("Back", "The end")
    yield "campaign-ending"
    player.shell.pop(1)
