"""Counts in words."""


def counted(count: int, noun: str, plural: str = "") -> str:
    """As "1 hab" or "1,200 habs". Give `plural` for a noun that does not just add an s."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
