"""Makes the README's picture from the real game."""

from pathlib import Path

from game.app.headless import save_screenshot
from game.content.library import load_scenario
from game.content.orders import Order
from game.play.flight import Flight

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "inspection.png"


def main() -> None:
    flight = Flight(load_scenario("inspection"))
    flight.step(orders=[Order(verb="goto", target="rime", radius=1800, sense="clockwise")])
    while flight.script.variables.get("survey", 0.0) < 70:
        flight.step()
    save_screenshot(flight, PICTURE, (1600, 900))


if __name__ == "__main__":
    main()
