"""Mods add to the game, and can neither stop it nor reach out of their folder."""

import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from game.app.cli import main
from game.content.designs import designs
from game.content.document import read_document
from game.content.library import authored_sectors, content_files
from game.content.mods import forget_mods, kind_of, mods
from game.content.shipped import ASSETS, SECTORS
from game.play.checks import mod_faults, schema_of
from game.ui import slots
from game.ui.flying import Flying

DOCS = Path(__file__).parent.parent / "docs"
GUIDE = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", (DOCS / "mods.md").read_text("utf-8"), re.DOTALL))


@pytest.fixture
def install(home):
    def write(name, files):
        (folder := home / "mods" / name).mkdir(parents=True, exist_ok=True)
        for file, text in files.items():
            (folder / file).write_text(text, "utf-8")
        forget_mods()
        return folder

    return write


def faults():
    return [str(fault).split("mods/")[1] for mod in mods() for fault in mod_faults(mod)]


def test_the_mod_in_the_guide_is_listed_flown_and_won(player, install):
    install("skiff", GUIDE)
    player.choose("Mods")
    assert player.top.items[0].note == "1 scenario, 1 design"
    player.press("Escape")
    player.choose("Missions", "First Lap")
    flight = player.top.flight
    player.press("orbit")
    player.wait(30, lambda: flight.outcome)
    assert flight.player.design.name == "Skiff" and flight.outcome.won


def test_a_mod_is_checked_as_a_whole_wherever_it_is(tmp_path, capsys):
    for name, text in GUIDE.items():
        (tmp_path / name).write_text(text)
    assert main(["check", str(tmp_path)]) == 0 and "skiff" not in designs()


def test_a_key_reloads_the_scenario_or_shows_its_faults(player, install):
    install("skiff", GUIDE)
    player.choose("Missions", "First Lap")
    flying = player.top
    install("skiff", {"first-lap.yaml": GUIDE["first-lap.yaml"].replace("radius", "radious")})
    player.press("reload")
    assert "first-lap.yaml:4: wells[0].radious" in [item.label for item in player.top.items]
    assert player.shell.screens[1] is flying
    install("skiff", {"first-lap.yaml": GUIDE["first-lap.yaml"].replace("800", "900")})
    player.press("reload")
    assert isinstance(player.top, Flying) and player.top.flight.sim.find_well("ember").radius == 900


def test_a_reload_that_fails_names_the_broken_design_and_leaves_the_flight_whole(player, install):
    folder = install("skiff", GUIDE)
    player.choose("Missions", "First Lap")
    player.press("quicksave", "quickload")
    (folder / "skiff.yaml").write_text(GUIDE["skiff.yaml"].replace("DHCL", "DH?L"))
    player.press("reload")
    assert "skiff.yaml:5: grid[1]" in [item.label for item in player.top.items]
    player.press("Escape", "menu", "retry")
    assert player.top.flight.player.design.name == "Skiff"


def test_a_broken_mod_is_listed_with_its_faults_and_the_game_goes_on(player, install):
    install("broken", {"a.yaml": "grid: [H]\nname: A", "b.yaml": "{{", "c.yaml": "cell: nowhere", "d.yaml": "[1]"})
    player.choose("Mods", "broken")
    assert player.top.title == "broken: 5 faults"
    player.shell.pop(1)
    player.choose("Free Flight", "Launch")
    assert player.top.flight.player


def test_a_mod_adds_a_sector_but_replaces_nothing(install):
    taken, cutter = next(iter(authored_sectors())), designs()["cutter"]
    files = {"new.yaml": "name: New\ncell: [40, 2]", "old.yaml": f"name: Old\ncell: {list(taken)}"}
    install("m", files | {"Cutter.yaml": GUIDE["skiff.yaml"], "inspection.yaml": "name: Mine"})
    assert authored_sectors()[40, 2].name == "New" and designs()["cutter"] == cutter
    assert [fault.split(":")[0] for fault in faults()] == ["m/Cutter.yaml", "m/inspection.yaml", "m/old.yaml"]


def test_a_mod_runs_no_code_and_reads_nothing_outside_its_folder(install, tmp_path):
    (tmp_path / "outside.yaml").write_text(GUIDE["skiff.yaml"])
    folder = install("m", {"tag.yaml": "name: !!python/name:print", "next.yaml": "name: N\nnext: ../../../outside"})
    (folder / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    (folder / "linked").symlink_to(tmp_path)
    assert sorted(fault.split(":")[0] for fault in faults()) == ["m/link.yaml", "m/next.yaml", "m/tag.yaml"]
    assert not {"link", "outside"} & designs().keys()


def test_a_save_that_needs_a_missing_mod_says_so_and_is_left_alone(player, install):
    folder = install("skiff", GUIDE)
    player.choose("Missions", "First Lap")
    player.press("quicksave")
    (folder / "skiff.yaml").unlink()
    forget_mods()
    player.press("quickload")
    assert "'skiff'" in player.top.text and slots.is_whole(slots.saves()[0])


class AsEditorsRead(yaml.CSafeLoader):
    """YAML 1.2, in which `on` is a word."""

    yaml_implicit_resolvers = {k: v for k, v in yaml.SafeLoader.yaml_implicit_resolvers.items() if k not in ("o", "O")}  # noqa: RUF012


def test_the_schemas_take_what_is_shipped_and_refuse_a_misspelt_key():
    for path in (*content_files(ASSETS / "ships"), *content_files(SECTORS)):
        if path.parent.name != "frontier":
            checker = jsonschema.Draft202012Validator(schema_of(kind_of(read_document(path))))
            checker.validate(data := yaml.load(path.read_bytes(), AsEditorsRead))
            assert not checker.is_valid(data | {"nmae": "x"})


def test_a_mod_that_is_added_or_broken_while_the_game_runs_shows_so_in_the_lists(player, home):
    (folder := home / "mods" / "late").mkdir(parents=True)
    for text, note in (("name: Late", "late"), ("name: Late\nwels: []", "has faults")):
        (folder / "late.yaml").write_text(text)
        player.choose("Missions")
        assert player.top.items[-2].note == note
        player.press("Escape")
