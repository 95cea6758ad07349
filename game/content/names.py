"""The ids that a scenario declares, gathered before it is validated."""

from collections.abc import Iterator
from typing import Any

from game.content.cast import shipped_cast
from game.content.document import BODY_LISTS
from game.content.fields import Names


def add_declared(names: Names, data: Any) -> None:
    stations = list(values_at(data, "beats", "do", "station", "id"))
    names.add("body", stations)
    names.add("ship", stations)
    for within in ((), ("groups",)):
        for key in BODY_LISTS:
            names.add("body", values_at(data, *within, key, "id"))
    for within in ((), ("sectors",), ("groups",)):
        names.add("well", values_at(data, *within, "wells", "id"))
        names.add("ship", values_at(data, *within, "ships", "id"))
    for kind in ("beat", "group", "area", "objective"):
        names.add(kind, values_at(data, f"{kind}s", "id"))
    for action in ("set", "add", "add_per_second", "measure"):
        names.add("variable", values_at(data, "beats", "do", action, "variable"))
    names.add("speaker", (*(speaker.id for speaker in shipped_cast()), *values_at(data, "cast", "id")))


def values_at(data: Any, *keys: str) -> Iterator[str]:
    """The texts under a chain of keys, through any lists, in data that may be of any shape."""
    if isinstance(data, list):
        for item in data:
            yield from values_at(item, *keys)
    elif keys and isinstance(data, dict):
        yield from values_at(data.get(keys[0]), *keys[1:])
    elif not keys and isinstance(data, str):
        yield data
