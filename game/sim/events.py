"""What happened in a tick, for scripts, the HUD and `wellward run`."""

from typing import Any, NamedTuple


class Event(NamedTuple):
    tick: int
    type: str
    facts: dict[str, Any]

    def involves(self, body_id: str) -> bool:
        return any(self.facts.get(key) == body_id for key in ("a", "b", "ship", "target", "id"))
