"""A campaign: scenarios in order, with what is said before and after each."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from game.content.actions import Prompt, SpeakerRef
from game.content.cast import Speaker
from game.content.document import Document, read_document
from game.content.faults import ContentError, Fault
from game.content.fields import Model, Name, Names, NonNegative, Text, declares, refers_to
from game.content.library import content_files, scenario_files, scenario_from
from game.content.mods import YAML_SUFFIXES, from_mods, mod_documents, name_of
from game.content.names import add_declared, values_at
from game.content.scenario import Scenario
from game.content.script_faults import possible_facts
from game.content.shipped import SECTORS
from game.content.validate import validate

MAX_CHAPTERS = 100
MAX_LINES = 40  # of a briefing, a debrief or an ending


def _gold_first(limits: tuple[float, ...]) -> tuple[float, ...]:
    if len(limits) != 3 or sorted(limits) != list(limits):
        raise ValueError("expected the most allowed for gold, silver and bronze, in that order, such as [60, 90, 150]")
    return limits


def _not_empty(chapters: tuple["Chapter", ...]) -> tuple["Chapter", ...]:
    """Not `min_length`, which would be reported as well whenever the only chapter has a fault."""
    if not chapters:
        raise ValueError("expected at least one chapter")
    return chapters


Limits = Annotated[tuple[NonNegative, ...], AfterValidator(_gold_first)]


class Medals(Model):
    time: Limits | None = None  # s
    delta_v: Limits | None = None  # m/s
    damage: Limits | None = None  # per cent of the hull


class Speech(Model):
    say: Prompt
    who: SpeakerRef | None = None


Talk = Annotated[tuple[Speech, ...], Field(max_length=MAX_LINES)]


class Chapter(Model):
    scenario: Annotated[Name, refers_to("scenario"), declares("chapter")]
    idea: Text | None = None
    briefing: Talk = ()
    debrief: Talk = ()
    medals: Medals = Medals()


class Campaign(Model):
    name: Name
    about: Text | None = None
    cast: tuple[Speaker, ...] = ()
    chapters: Annotated[tuple[Chapter, ...], Field(max_length=MAX_CHAPTERS), AfterValidator(_not_empty)]
    ending: Talk = ()


@from_mods
def campaign_files() -> dict[str, Path]:
    """By name: the shipped one, and then those of mods."""
    files = {name_of(path): path for path in content_files(SECTORS / "campaigns")}
    for path, _ in mod_documents("campaign"):
        files.setdefault(f"{path.parent.name}/{name_of(path)}", path)
    return files


def chapter_files(campaign: Path) -> dict[str, Path]:
    """The scenarios that a campaign can name. One beside its file comes first, unless it is a link out of there."""
    folder = campaign.parent.resolve()
    beside = (path for path in sorted(campaign.parent.iterdir()) if path.suffix.lower() in YAML_SUFFIXES)
    own = {name_of(path): path for path in beside if path.resolve().parent == folder and path.name != campaign.name}
    return scenario_files() | own


@from_mods
def chapter_titles() -> dict[tuple[Path, str], str]:
    """By the campaign's file and the chapter's scenario, for those that can be read."""
    titles = {}
    for path in campaign_files().values():
        with suppress(ContentError, OSError):
            files = chapter_files(path)
            for name in files.keys() & {chapter.scenario for chapter in load_campaign(path).chapters}:
                with suppress(ContentError):
                    titles[path, name] = next(values_at(read_document(files[name]).data, "name"), name)
    return titles


def campaign_from(document: Document) -> Campaign:
    names = Names()
    add_declared(names, document.data)
    names.add("scenario", chapter_files(Path(document.file)))
    return validate(document, Campaign, names)


def load_campaign(path: Path) -> Campaign:
    return campaign_from(read_document(path))


def load_chapter(campaign: Path, chapter: Chapter, difficulty: str | None = None) -> Scenario:
    if (path := chapter_files(campaign).get(chapter.scenario)) is None:
        raise ContentError(Fault(str(campaign), None, (), f"its chapter {chapter.scenario} is gone"))
    document = read_document(path)
    scenario = scenario_from(document)
    if not any(ship.pilot == "player" for ship in scenario.ships):
        raise ContentError(document.fault(("ships",), "expected a ship with `pilot: player` in a chapter"))
    if ("win", "") not in possible_facts(scenario):
        raise ContentError(document.fault(("beats",), "expected a beat with `win` that can fire, in a chapter"))
    return scenario.model_copy(update={"difficulty": difficulty} if difficulty else None)


def check_campaign(document: Document) -> None:
    """Raises the faults of its chapters too."""
    faults: list[Fault] = []
    for chapter in campaign_from(document).chapters:
        try:
            load_chapter(Path(document.file), chapter)
        except ContentError as error:
            faults += error.faults
    if faults:
        raise ContentError(*faults)
