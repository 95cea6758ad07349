"""The one YAML reader: a file becomes mappings, lists and text, each knowing its line.

Scalars stay text for the models to convert, because YAML's own typing misreads `2.7e7`, `on` and `010`.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn

import yaml

from game.content.faults import ContentError, Fault, KeyPath

MAX_BYTES = 8 * 1024 * 1024
MAX_DEPTH = 32
MAX_BODIES = 50_000
TOO_MANY_BODIES = f"expected at most {MAX_BODIES:,} bodies"
BODY_LISTS = ("wells", "ships", "asteroids", "beacons")
NOTHING = ("", "~", "null", "Null", "NULL")
_SLIPS = {  # that look right on the screen
    b"\t": "indent with spaces, not tabs",
    "\u00a0".encode(): "replace the no-break space here with a plain one",
    b"```": "remove the ``` line",
}


class Mapping(dict[str, Any]):
    __slots__ = ("lines",)
    lines: dict[str, int]


class Sequence(list[Any]):
    __slots__ = ("lines",)
    lines: list[int]


@dataclass
class Document:
    file: str
    data: Any = None
    faults: list[Fault] = field(default_factory=list)

    def fault(self, path: KeyPath, message: str) -> Fault:
        """A fault at the line of `path`, or of as much of it as the file has."""
        node, line = self.data, 1
        for step in path:
            try:
                node, line = node[step], node.lines[step]
            except (LookupError, TypeError, AttributeError):
                break
        return Fault(self.file, line, path, message)


def read_limited(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise ContentError(Fault(str(path), None, (), f"cannot be read: {error.strerror}")) from error
    if len(raw) > limit:
        raise ContentError(Fault(str(path), None, (), f"expected a file of at most {limit >> 20} MB"))
    return raw


def read_document(path: Path) -> Document:
    raw, file = read_limited(path, MAX_BYTES), str(path)
    try:
        return _Reader(raw, file).read()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        context = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
        near = b"".join(raw.splitlines()[max(0, line - 2) : line])
        advice = "".join(f"; {remedy}" for mark, remedy in _SLIPS.items() if mark in near)
        raise ContentError(Fault(file, line, (), f"not valid YAML: {error.problem}{context}{advice}")) from error
    except yaml.reader.ReaderError as error:
        line = raw.count(b"\n", 0, error.position) + 1
        raise ContentError(Fault(file, line, (), f"expected text saved as UTF-8: {error.reason}")) from error


class _Reader:
    """Builds from the parser's events, so that a limit is met before the rest is read."""

    def __init__(self, raw: bytes, file: str) -> None:
        self._next: Any = yaml.CBaseLoader(raw).get_event
        self._document = Document(file)
        self._bodies = 0

    def read(self) -> Document:
        self._next()
        while isinstance(self._next(), yaml.DocumentStartEvent):
            first = self._next()
            data = self._node(first, ())
            if data is not None:
                if self._document.data is not None:
                    self._refuse(first, (), "expected one document in a file, not a second after '---'")
                self._document.data = data
            self._next()
        return self._document

    def _node(self, event: Any, path: KeyPath) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            self._refuse(event, path, "YAML aliases are not allowed; write the value out")
        if event.tag is not None:
            self._refuse(event, path, "YAML tags are not allowed; write a plain value")
        if kind is yaml.ScalarEvent:
            return None if event.value in NOTHING and not event.style else event.value
        if len(path) >= MAX_DEPTH:
            self._refuse(event, path[:1], f"expected at most {MAX_DEPTH} levels of nesting")
        return self._sequence(path) if kind is yaml.SequenceStartEvent else self._mapping(path)

    def _sequence(self, path: KeyPath) -> Sequence:
        items = Sequence()
        items.lines = []
        holds_bodies = bool(path) and path[-1] in BODY_LISTS
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            self._bodies += holds_bodies
            if self._bodies > MAX_BODIES:
                self._refuse(event, path, TOO_MANY_BODIES)
            items.lines.append(event.start_mark.line + 1)
            items.append(self._node(event, (*path, len(items))))
        return items

    def _mapping(self, path: KeyPath) -> Mapping:
        pairs = Mapping()
        pairs.lines = {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            if isinstance(event, yaml.CollectionStartEvent):
                self._refuse(event, path, "expected a plain word as the key")
            self._node(event, path)  # which refuses an alias or a tag
            key, line = event.value.strip().lower(), event.start_mark.line + 1
            if key in pairs:
                message = f"expected each key once, but this one is also on line {pairs.lines[key]}"
                self._document.faults.append(Fault(self._document.file, line, (*path, key), message))
            pairs.lines[key] = line
            pairs[key] = self._node(self._next(), (*path, key))
        return pairs

    def _refuse(self, event: Any, path: KeyPath, message: str) -> NoReturn:
        raise ContentError(Fault(self._document.file, event.start_mark.line + 1, path, message))
