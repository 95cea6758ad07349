"""Compiles or loads the art's kernels ahead of the first frame."""

import numpy as np
import pygame

from game.sim.bodies import blank_rows
from game.view.art.disc import draw_disc
from game.view.art.facets import Facet, draw_mesh, mesh_of
from game.view.art.glow import EVEN, draw_glow
from game.view.art.lines import draw_lines
from game.view.art.stamps import draw_stamps, stamps
from game.view.art.tracers import draw_tracers
from game.view.viewport import Viewport


def warm_up() -> None:
    surface = pygame.Surface((8, 8), depth=32)
    black = np.zeros((2, 2), np.uint32)
    draw_mesh(surface, mesh_of([Facet([(0, 0), (1, 0), (0, 1)], (0, 0, 0))]), (4, 4), 0, 1, 1, 0)
    draw_stamps(surface, black.ravel(), stamps(0))
    draw_glow(surface, (4, 4), 1, 2, black.ravel(), EVEN, 1)
    draw_tracers(surface, Viewport(0, 0, 1, 8, 8), blank_rows(1), 0, 0, 0, 0)
    draw_lines(surface, (0, 0, 0), np.zeros(2), np.zeros(2))
    draw_disc(surface, black, (4, 4), 2, 0)
