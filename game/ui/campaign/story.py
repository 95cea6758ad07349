"""A campaign as it is being played, and the player's record in it."""

from dataclasses import dataclass
from pathlib import Path

from game.content.campaigns import Campaign, campaign_files, chapter_titles, load_campaign
from game.content.faults import ContentError, Fault, quote
from game.play.progress import Progress, Record
from game.ui.screen import Shell

PROGRESS = "progress.json"


@dataclass
class Story:
    shell: Shell
    name: str
    path: Path
    campaign: Campaign

    @classmethod
    def named(cls, shell: Shell, name: str) -> "Story":
        if (path := campaign_files().get(name)) is None:
            raise ContentError(Fault("its campaign", None, (), f"expected {quote(name)}, which is not installed"))
        return cls(shell, name, path, load_campaign(path))

    def title_of(self, scenario: str) -> str:
        """A chapter with faults goes by its file's name, and shows them when it is opened."""
        return chapter_titles().get((self.path, scenario), scenario)

    def read(self) -> Record:
        """What could not be written is still known until the game closes."""
        kept = self.shell.remembered.get(f"record of {self.name}")
        return kept if isinstance(kept, Record) else self._progress().campaigns.get(self.name, Record())

    def write(self, record: Record) -> None:
        progress = self._progress()
        progress.campaigns[self.name] = self.shell.remembered[f"record of {self.name}"] = record
        self.shell.write(PROGRESS, progress)

    def _progress(self) -> Progress:
        return self.shell.read(PROGRESS, Progress)
