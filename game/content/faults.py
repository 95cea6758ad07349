"""What is wrong with a file, and where."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass

MAX_QUOTE = 60  # characters: enough to recognise a value, and a huge one cannot flood the terminal

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Fault:
    file: str
    line: int | None
    path: KeyPath
    message: str

    def __str__(self) -> str:
        key = "".join(f"[{step}]" if isinstance(step, int) else f".{quote(step)[1:-1]}" for step in self.path)
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return ": ".join(part for part in (place, key.removeprefix("."), self.message) if part)


class ContentError(Exception):
    def __init__(self, *faults: Fault) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: (fault.file, fault.line or 0))
        super().__init__("\n".join(map(str, self.faults)))


def quote(text: str) -> str:
    """A user's text, short and with control characters escaped."""
    return repr(text if len(text) <= MAX_QUOTE else text[:MAX_QUOTE] + "…")


def nearest_name(word: str, names: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(word[:MAX_QUOTE].lower(), list(names), n=1, cutoff=0.5)), None)


def did_you_mean(word: str, names: Iterable[str]) -> str:
    return f"; did you mean {quote(nearest)}?" if (nearest := nearest_name(word, names)) else ""
