"""The mesh of a carved rock: the whole rock's facets, cut to what is left, inside a dark broken edge."""

import numpy as np
import shapely

from game.sim.rocks import Carving
from game.view.art.facets import MAX_CORNERS, Mesh

EDGE = 0.05  # of the whole rock's radius: the width of the broken edge
EDGE_TONE = 0.5


def carved_mesh(whole: Mesh, carving: Carving) -> Mesh:
    """In units of the whole rock's radius, about the piece's own centre."""
    shape = shapely.transform(carving.shape, lambda corners: corners / carving.whole_radius)
    coarse = np.flatnonzero(whole.facets["shows_at"] == 0)[1:]
    cuts = shapely.intersection(shapely.polygons(whole.corners[coarse, :3]), shape.buffer(-EDGE, quad_segs=1))
    pieces, owners = shapely.get_parts([shape, *np.atleast_1d(np.asarray(cuts))], return_index=True)
    flat = shapely.area(pieces) > 0
    triangles, of_piece = shapely.get_parts(shapely.constrained_delaunay_triangles(pieces[flat]), return_index=True)
    source = np.append(0, coarse)[owners[flat][of_piece]]
    facets, corners = whole.facets[source], np.zeros((len(source), MAX_CORNERS + 1, 2))
    facets["corners"] = 3
    for channel in ("red", "green", "blue"):
        facets[channel][source == 0] *= EDGE_TONE
    outlines = shapely.get_coordinates(shapely.orient_polygons(triangles)).reshape(-1, 4, 2)
    corners[:, :4] = outlines - np.divide(carving.centre, carving.whole_radius)
    return Mesh(facets, corners)
