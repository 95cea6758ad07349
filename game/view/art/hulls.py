"""Turns a design's grid into the facets of a ship. Lengths are in sections."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.designs import Design, Paint, SectionKind
from game.content.looks import Fitting, looks
from game.content.stations import StationDesign
from game.view.art.facets import Corner, Facet, Mesh, mesh_of

NOSE = 0.5  # past its section, to the tip of a nose
TAIL = 0.26  # past its section, to the lip of a nozzle
SWEEP = 0.75  # past its section, along the neighbour that a leading edge runs into
BEVEL = 0.17  # width of the slope round the outside
BLOCK_BEVEL, CHAMFER = 0.07, 0.22  # the same on a station, and what is cut off its bare corners
SEAM = 0.011  # half the width of a panel line
UNDERLAP = 0.12  # beneath each neighbour, so that no sky shows through the joins
CAMBER = 0.24  # tilt of the deck away from the ship's axis
FINE_FROM = 11.0  # px a section at which small fittings fade in


class Hull(NamedTuple):
    mesh: Mesh
    owners: NDArray[np.intp]  # the section that each facet belongs to


class _Edge(NamedTuple):
    """The line where x * out_x + y * out_y = reach."""

    out_x: float
    out_y: float
    reach: float

    def inside(self, depth: float) -> "_Edge":
        return _Edge(self.out_x, self.out_y, self.reach - depth)

    def flipped(self) -> "_Edge":
        return _Edge(-self.out_x, -self.out_y, -self.reach)


@lru_cache(maxsize=128)
def hull_of(design: Design) -> Hull:
    filled = {(section.column, section.row) for section in design.sections}
    axis = sum(row for _, row in filled) / len(filled)
    parts, streamlined = [], not isinstance(design, StationDesign)
    for column, row, kind in design.sections:
        around = frozenset((x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if (column + x, row + y) in filled)
        side = 0 if abs(row - axis) < 0.5 else 1 if row > axis else -1
        facets, corners = _section(kind, design.paint, around, side, streamlined)
        parts.append(Mesh(facets, corners + np.array((column, row))))
    owners = np.repeat(np.arange(len(parts)), [len(part.facets) for part in parts])
    # Every section's first facet goes beneath all the rest, or its soft edge would dull its neighbours.
    order = np.argsort(np.diff(owners, prepend=-1) == 0, kind="stable")
    facets, corners = (np.concatenate(arrays)[order] for arrays in zip(*parts, strict=True))
    return Hull(Mesh(facets, corners), owners[order])


@lru_cache(maxsize=2048)
def _section(kind: SectionKind, paint: Paint, around: frozenset[tuple[int, int]], side: int, streamlined: bool) -> Mesh:
    outline, bevel = (_outline(around), BEVEL) if streamlined else (_block(around), BLOCK_BEVEL)
    edges = _edges(outline)
    outer = [edge for edge in edges if _is_exposed(edge, around)]
    inner = [edge for edge in edges if edge not in outer]
    deck = [edge.inside(bevel if edge in outer else SEAM) for edge in edges]
    ample = [(2 * x, 2 * y) for x, y in outline]
    facets = [Facet(_cut(ample, [*outer, *(edge.inside(-UNDERLAP) for edge in inner)]), paint.hull)]
    if side:
        facets.append(Facet(outline, paint.hull, (0, CAMBER * side)))
    else:
        facets += [Facet(_cut(outline, [_Edge(0, -way, 0)]), paint.hull, (0, CAMBER * way)) for way in (1, -1)]
    for edge in outer:
        leading = streamlined and edge.out_x > 0.1 and (side != 0 or edge.out_y == 0)
        colour = paint.trim if leading else [0.85 * value for value in paint.hull]
        facets.append(Facet(_cut(outline, [edge.inside(bevel).flipped()]), colour, edge[:2]))
    for edge in inner:
        seam = _cut(outline, [edge.inside(SEAM).flipped()])
        facets.append(Facet(seam, looks().ships.frame, shows_at=FINE_FROM))
    fittings = looks().ships.fittings
    for fitting in fittings.get(kind.name.lower(), fittings.get(kind.role, ())):
        facets += _fit(fitting, paint, deck, overhang=(-1, 0) not in around)
    return mesh_of(facet for facet in facets if len(facet.corners) > 2)


def _outline(around: frozenset[tuple[int, int]]) -> list[Corner]:
    """A square, with a point or a swept edge where it faces forward into space."""
    if {(1, 0), (0, 1), (0, -1)}.isdisjoint(around):
        return [(-0.5, -0.5), (0.1, -0.38), (0.5 + NOSE, -0.04), (0.5 + NOSE, 0.04), (0.1, 0.38), (-0.5, 0.5)]
    starboard, port = (_flank(around, way) for way in (-1, 1))
    return [*starboard, *reversed(port)]


def _block(around: frozenset[tuple[int, int]]) -> list[Corner]:
    """A square with its bare corners cut off: a station faces no way."""
    corners = []
    for x, y in (-1, -1), (1, -1), (1, 1), (-1, 1):
        cut = [(x * 0.5, y * (0.5 - CHAMFER)), (x * (0.5 - CHAMFER), y * 0.5)]
        corners += cut[:: x * y] if {(x, 0), (0, y)}.isdisjoint(around) else [(x * 0.5, y * 0.5)]
    return corners


def _flank(around: frozenset[tuple[int, int]], way: int) -> list[Corner]:
    """The corners on one side, from tail to nose."""
    y, bare = 0.5 * way, (0, way) not in around
    tail = [(-0.5, 0.32 * way), (-0.36, y)] if bare and (-1, 0) not in around else [(-0.5, y)]
    if (1, 0) in around:
        return [*tail, (0.5, y)]
    if bare:
        return [*tail, (-0.1, y)]
    return [*tail, (0.5 + SWEEP * ((1, way) in around and (0, -way) not in around), y)]


def _edges(outline: Sequence[Corner]) -> list[_Edge]:
    edges = []
    for (x0, y0), (x1, y1) in zip(outline, [*outline[1:], outline[0]], strict=True):
        length = ((x1 - x0) ** 2 + (y1 - y0) ** 2) ** 0.5
        out_x, out_y = (y1 - y0) / length, (x0 - x1) / length
        edges.append(_Edge(out_x, out_y, x0 * out_x + y0 * out_y))
    return edges


def _is_exposed(edge: _Edge, around: frozenset[tuple[int, int]]) -> bool:
    return (round(edge.out_x, 6), round(edge.out_y, 6)) not in around


def _cut(shape: Sequence[Corner], edges: Sequence[_Edge]) -> Sequence[Corner]:
    """The part of a convex shape inside all the edges."""
    for out_x, out_y, reach in edges:
        kept = []
        for i, (x1, y1) in enumerate(shape):
            x0, y0 = shape[i - 1]
            before, after = x0 * out_x + y0 * out_y - reach, x1 * out_x + y1 * out_y - reach
            if before * after < 0 and min(abs(before), abs(after)) > 1e-6:
                share = before / (before - after)
                kept.append((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
            if after <= 1e-6:
                kept.append((x1, y1))
        shape = kept
    return shape


def _fit(fitting: Fitting, paint: Paint, deck: Sequence[_Edge], overhang: bool) -> Iterator[Facet]:
    base = getattr(paint, fitting.paint) if isinstance(fitting.paint, str) else fitting.paint
    colour = [fitting.tone * value for value in base]
    for way in (1, -1) if fitting.mirrored else (1,):
        shape = [(x, y * way) for x, y in fitting.shape[::way]]
        corners = shape if fitting.overhangs and overhang else _cut(shape, deck)
        yield Facet(corners, colour, (fitting.tilt[0], fitting.tilt[1] * way), FINE_FROM * fitting.fine)
