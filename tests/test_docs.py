import re
from pathlib import Path

from game.content.library import load_scenario
from game.play.checks import check_file
from game.play.flight import Flight
from tests.flights import fly

PAGES = [Path(__file__).parent.parent / "docs" / name for name in ("authoring.md", "scripts.md")]
EXAMPLES = [example for page in PAGES for example in re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.S)]


def test_the_authoring_examples_are_valid_and_the_scenario_can_be_won(tmp_path):
    paths = [tmp_path / f"{number}.yaml" for number in range(len(EXAMPLES))]
    for path, example in zip(paths, EXAMPLES, strict=True):
        path.write_text(example, "utf-8")
        assert check_file(path) == []
    flight = Flight(load_scenario(str(paths[0])))
    fly(flight, 45, until="won")
    assert flight.outcome.won
