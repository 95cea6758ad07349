"""The manual's commands run, and its links, paths and schemas are true."""

import json
import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from game.app.cli import main
from game.play.checks import MODELS, check_file, schema_of

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}
TEXT = "\n".join(PAGES.values())


@pytest.mark.parametrize("line", re.findall(r"^wellward (.+)$", TEXT, re.MULTILINE))
def test_each_example_command_runs(line, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(shlex.split(line, comments=True)) == 0 and capsys.readouterr().out


@pytest.mark.parametrize("tool", sorted(set(re.findall(r"python -m (tools[\w.]+)", TEXT))))
def test_each_tool_that_is_named_loads(tool):
    module = import_module(tool)
    assert callable((import_module(f"{tool}.__main__") if hasattr(module, "__path__") else module).main)


@pytest.mark.parametrize("page", ["frontier.md", "plotting-table.md"])
def test_the_example_files_have_no_fault(page, tmp_path):
    examples = re.findall(r"```yaml\n(.*?)```", PAGES[ROOT / "docs" / page], re.DOTALL)
    for example in examples:
        (path := tmp_path / "example.yaml").write_text(example, "utf-8")
        assert check_file(path) == []
    assert examples


def test_every_link_and_source_file_that_is_named_exists():
    links = [page.parent / link for page, text in PAGES.items() for link in re.findall(r"\]\(([\w./-]+)[#)]", text)]
    files = set(re.findall(r"`([\w/]+\.py|(?:assets|sectors)/[\w/.-]+)`", TEXT))
    sources = [*ROOT.glob("game/**/*.py"), *ROOT.glob("tools/**/*.py"), *ROOT.glob("tests/*.py")]
    assert [link for link in links if not link.exists()] == []
    assert [name for name in files if not ((ROOT / name).exists() or any(path.match(name) for path in sources))] == []


@pytest.mark.parametrize("kind", MODELS)
def test_the_published_schema_is_the_present_one(kind):
    published = json.loads((ROOT / "docs" / "schema" / f"{kind}.json").read_text("utf-8"))
    assert published["properties"].keys() == schema_of(kind)["properties"].keys(), f"run: wellward schema {kind}"
    assert {name: each.get("properties", {}).keys() for name, each in published.get("$defs", {}).items()} == {
        name: each.get("properties", {}).keys() for name, each in schema_of(kind).get("$defs", {}).items()
    }
