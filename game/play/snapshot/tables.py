"""Record arrays as plain columns by name, and other ways between live state and saved state."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain
from typing import Annotated, Any, TypeVar

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, SerializationInfo

from game.content.document import MAX_BODIES
from game.sim.compiled import Records

FIGURES_A_PIECE = 3000  # about half a millisecond of writing
T = TypeVar("T")


class State(BaseModel):
    """A part of a save. A field that is added later needs a default, so that older saves still open."""

    model_config = ConfigDict(from_attributes=True, ser_json_inf_nan="strings", allow_inf_nan=False)

    def pour(self, into: object, *but: str) -> None:
        """Sets the attributes that have the names of its fields."""
        for name in type(self).model_fields.keys() - but:
            setattr(into, name, getattr(self, name))


def in_pieces(items: Sequence[T], size: int, info: SerializationInfo) -> Iterable[T]:
    """pydantic holds the interpreter while it writes. So between pieces this calls the context, which may rest."""

    def piece(start: int) -> Sequence[T]:
        if start and info.context:
            info.context()
        return items[start : start + size]

    return chain.from_iterable(map(piece, range(0, len(items), size)))


def _written(column: Any, info: SerializationInfo) -> Iterable[float]:
    """Only when a save is written, which is off the frame's thread."""
    values = np.asarray(column, float)
    return in_pieces((values[:1] if (values == values[:1]).all() else values).tolist(), FIGURES_A_PIECE, info)


_Column = Annotated[list[Annotated[float, Field(allow_inf_nan=True)]], PlainSerializer(_written)]


class Table(State):
    count: int = Field(0, ge=0, le=4 * MAX_BODIES)  # with room for the pieces, and for rows that are free
    columns: dict[str, _Column] = Field(default_factory=dict)  # with one value, if every row has the same

    @classmethod
    def of(cls, rows: Records, but: Collection[str] = ()) -> "Table":
        """Its columns are views of a copy of the rows until it is dumped."""
        kept = rows.view(np.uint8).copy().view(rows.dtype)  # for many rows, the quickest copy
        return cls.model_construct(count=len(rows), columns={n: kept[n] for n in rows.dtype.names if n not in but})

    def fill(self, blank: Records, *unbounded: str) -> Records:
        """A column that the save lacks keeps its blank value. Only the unbounded ones may hold infinity or NaN."""
        for name in self.columns.keys() & set(blank.dtype.names):
            limit = 2**31 if blank[name].dtype.kind == "i" else np.inf
            if name not in unbounded and not (np.abs(self.columns[name]) < limit).all():
                raise ValueError(f"its {name} is out of range")
            blank[name] = self.columns[name]
        return blank


def check_range(rows: Records, **limits: tuple[float, float]) -> None:
    """Kernels trust their rows, so what a file gives is checked. Each range includes its ends, and never NaN."""
    for name, (low, high) in limits.items():
        if not ((low <= rows[name]) & (rows[name] <= high)).all():
            raise ValueError(f"its {name} is out of range")
