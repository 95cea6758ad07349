"""Paints the lit face of a world from its look and seed."""

import math

import numpy as np

from game.content.looks import Caps, Clouds, Cracks, WorldLook, looks
from game.view.art.light import SUN
from game.view.art.noise import PLATES, fractal, plates, sample
from game.view.art.pixels import Floats, Pixels, dice_for, pack, planes, ramp, smoothstep

BAND = 48_000  # texels painted at a time: they stay in the processor's cache
LIMB = 0.97  # sine of the slope at the edge: short of a whole hemisphere, whose edge would smear up close
CRATER_SIZES = 0.011, 0.15  # world radii
CRATER_REACH = 1.8  # crater radii, to the foot of the rim
MIN_CRATER = 1.5  # texels in radius
HIGHLIGHT = 215  # of 255: brighter ground is compressed, so that snow keeps its relief
STORMS = 3  # on a banded world


def noise_tiles() -> tuple[Floats, Floats, Floats, Floats]:
    """Smooth, land-like and rough noise, and cracks."""
    return fractal(3, 3.0), fractal(1, 1.9, 7.0), fractal(2, 1.7), plates()


def paint_world(look: WorldLook, seed: int, side: int) -> Pixels:
    line = np.linspace(-1, 1 + 2 / (side - 1), side + 1, dtype=np.float32)
    rows = max(BAND // side, 1)
    bands = (_Band(look, seed, line[None, :], -line[top : top + rows + 1, None]) for top in range(0, side, rows))
    return np.concatenate([pack(band.paint())[:-1, :-1] for band in bands])


class _Band:
    """Some rows of the texture, with a spare row and column for slopes. Every band rolls the same dice."""

    def __init__(self, look: WorldLook, seed: int, x: Floats, y: Floats) -> None:
        self.look, self.dice = look, dice_for(seed)
        self.smooth, self.land, self.rough, self.plates = noise_tiles()
        self.x, self.y, self.texel = x[0], y[:, 0], float(x[0, 1] - x[0, 0])
        shrink = LIMB / np.sqrt(np.maximum(x * x + y * y, 1))
        self.nx, self.ny = x * shrink, y * shrink
        self.nz = np.sqrt(1 - self.nx * self.nx - self.ny * self.ny)
        # Stereographic, so that flat noise and round craters foreshorten as they would on a ball.
        self.u, self.v = self.nx * 2 / (1 + self.nz), self.ny * 2 / (1 + self.nz)
        self.stir = self._noise(self.smooth, 0.21), self._noise(self.smooth, 0.19)

    def paint(self) -> Floats:
        look = self.look
        tint = self.dice.uniform(0.95, 1.04, (3, 1, 1)).astype(np.float32)
        rough = self._noise(self.rough, 0.47)
        land = self._belts(rough) if look.bands else self._land()
        level = 0.5 + 0.17 * land + 0.045 * rough + self.dice.uniform(-0.05, 0.05)
        hills: Floats = (0.0035 * land + 0.0026 * rough * smoothstep(-2.0, 1.5, land)) * look.relief
        craters = self._craters(rough)
        colour, ground = self._ground(level + 5 * craters, hills + craters)
        shine: Floats | float = 0.0
        if look.cracks:
            colour, ground, shine = self._crack(look.cracks, colour, ground, land, rough)
        if look.caps:
            colour = self._frost(look.caps, colour, land, rough)
        facing = self.nx * SUN[0] + self.ny * SUN[1] + self.nz * SUN[2]
        if look.cities:
            shine = shine + planes(look.cities) * self._towns(level, rough) * smoothstep(0.2, -0.1, facing)
        slope = self._slope(ground)
        # Hills count for more under a high sun, where true shading would wash them out.
        lit: Floats = facing + slope * smoothstep(-0.2, 0.15, facing) * (1 + 2.0 * np.maximum(facing, 0))
        if look.clouds:
            colour, lit = self._cloud(look.clouds, colour, lit, facing)
        day = 1.02 * np.sqrt(np.maximum(lit + 0.1, 0)) * smoothstep(-0.12, 0.45, lit)
        night = planes(looks().night) * ((0.9 + 1.1 * slope - 0.3 * self.nz) * (1 - 0.8 * day) / 255)
        colour = self._through_air(colour * tint * day + (colour * 0.6 + 95) * night, facing)
        glare = np.maximum(colour - HIGHLIGHT, 0)
        toned: Floats = colour - glare * glare / (glare + (255 - HIGHLIGHT)) + shine
        return toned

    def _noise(self, tile: Floats, repeats: float, swirl: float = 0.0, stretch: float = 1.0) -> Floats:
        """The tile `repeats` times a world radius, turned and shifted by the dice."""
        turn, shift_x, shift_y = self.dice.random(3).tolist()
        turn *= math.tau if stretch == 1 else 0.5
        cos, sin = repeats * math.cos(turn), repeats * math.sin(turn)
        u, v = (self.u + swirl * self.stir[0], self.v + swirl * self.stir[1]) if swirl else (self.u, self.v)
        return sample(tile, (u * cos - v * sin) / stretch + shift_x, u * sin + v * cos + shift_y)

    def _land(self) -> Floats:
        return 0.6 * self._noise(self.smooth, 0.13) + 0.75 * self._noise(self.land, 0.11, self.look.swirl * 0.5)

    def _belts(self, rough: Floats) -> Floats:
        tilt, shift = self.dice.uniform(-0.5, 0.5), self.dice.random()
        north = self.ny * math.cos(tilt) - self.nx * math.sin(tilt) - 0.18 * self.nz
        east = self.u * math.cos(tilt) + self.v * math.sin(tilt)
        for x, y, size in self.dice.uniform((-0.8, -0.7, 0.05), (0.5, 0.5, 0.17), (STORMS, 3)).tolist():
            dx, dy = (east - x) * 0.6, north - y
            twist = 4.5 * np.exp(np.maximum((dx * dx + dy * dy) * (-1 / size**2), -20))
            cos, sin = np.cos(twist), np.sin(twist)
            east, north = x + (dx * cos - dy * sin) / 0.6, y + dx * sin + dy * cos
        eddies = sample(self.smooth, east * 0.5 + shift, north * 1.1)
        north = (north + self.look.swirl * (0.4 * eddies + 0.2 * self.stir[0] + 0.05 * rough)) * self.look.bands
        return 1.25 * sample(self.land, east * 0.006 + shift, north * 0.03 + 7 * shift)

    def _craters(self, rough: Floats) -> Floats:
        depth: Floats = np.zeros_like(self.u)
        x, y, rarity = self.dice.random((3, self.look.craters))
        x, y = 2 * x - 1, 2 * y - 1
        size = np.minimum(CRATER_SIZES[0] * (rarity + 1e-3) ** -0.62, CRATER_SIZES[1])
        reach = size * CRATER_REACH / LIMB
        seen = (y - reach < self.y[0]) & (y + reach > self.y[-1]) & (x * x + y * y < 1)
        for cx, cy, radius, far in np.stack([x, y, size, reach], 1)[seen & (size > MIN_CRATER * self.texel)].tolist():
            top, left = (float(self.y[0]) - cy - far) / self.texel, (cx - far + 1) / self.texel
            span = 2 * far / self.texel + 2
            patch = np.s_[max(int(top), 0) : int(top + span), max(int(left), 0) : int(left + span)]
            spread = 2 * LIMB / (1 + math.sqrt(1 - LIMB**2 * (cx * cx + cy * cy)))
            out = np.sqrt((self.u[patch] - cx * spread) ** 2 + (self.v[patch] - cy * spread) ** 2) / radius
            out += 0.045 * rough[patch]
            bowl = np.maximum(1.4 * out**3 - 1.0, -0.85)
            rim = 0.4 * (np.maximum(CRATER_REACH - out, 0) / (CRATER_REACH - 1)) ** 3
            depth[patch] += np.minimum(bowl, rim) * (0.055 * radius**0.8)
        return depth

    def _ground(self, level: Floats, hills: Floats) -> tuple[Floats, Floats]:
        sea = self.look.sea
        if sea is None:
            return ramp(self.look.ground, level), hills
        dry = smoothstep(sea.level - 0.004, sea.level + 0.004, level)
        water = ramp(sea.colours, (np.maximum(level, 0) / sea.level) ** 3)
        land = ramp(self.look.ground, (level - sea.level) / (1 - sea.level))
        return water + (land - water) * dry, hills * smoothstep(sea.level, sea.level + 0.08, level)

    def _crack(
        self, cracks: Cracks, colour: Floats, hills: Floats, land: Floats, rough: Floats
    ) -> tuple[Floats, Floats, Floats | float]:
        repeats = 1 / (PLATES * cracks.size)
        major = self._noise(self.plates, repeats, 0.05) + 0.02 * rough
        minor = self._noise(self.plates, repeats * 2.9, 0.04) + 0.03 * rough
        width = cracks.width * (0.12 + 1.4 * smoothstep(1.3, -1.8, land))
        floor = (1.5 * self.texel / cracks.size) ** 2  # rounds a crack off, or it would bead between texels
        major, minor = np.sqrt(major * major + floor), np.sqrt(minor * minor + 4 * floor)
        depth = np.maximum(1.1 * width / (major + width), 0.85 * width / (minor + width))
        depth *= smoothstep(2.0, 0.2, land)
        colour = colour + (planes(cracks.colour) - colour) * (depth * depth)
        shine = ramp(looks().fire, 0.85 * depth**2) * cracks.glow if cracks.glow else 0.0
        return colour, hills - 0.035 * width * depth, shine

    def _frost(self, caps: Caps, colour: Floats, land: Floats, rough: Floats) -> Floats:
        north = np.abs(0.94 * self.ny + 0.2 * self.nx + 0.27 * self.nz) + 0.02 * land + 0.014 * rough
        return colour + (planes(caps.colour) - colour) * smoothstep(1 - caps.size, 1.03 - caps.size, north)

    def _towns(self, level: Floats, rough: Floats) -> Floats:
        height = level - (self.look.sea.level if self.look.sea else 0.4)
        lowland = smoothstep(0.0, 0.01, height) * smoothstep(0.22, 0.02, height)
        return 0.8 * lowland * smoothstep(0.6, 2.4, self._noise(self.rough, 2.3) + 0.3 * rough)

    def _slope(self, height: Floats) -> Floats:
        """How much more the ground faces the sun for its hills."""
        slope: Floats = np.zeros_like(height)
        here = height[:-1, :-1]
        slope[:-1, :-1] = (here - height[:-1, 1:]) * SUN[0] + (height[1:, :-1] - here) * SUN[1]
        # Eased at the limb and on cliffs, where single dark texels would show as blocks up close.
        slope *= (1.15 * self.nz - 0.15) * (1 / self.texel)
        slope /= 1 + 1.2 * np.abs(slope)
        return slope

    def _cloud(self, clouds: Clouds, colour: Floats, lit: Floats, facing: Floats) -> tuple[Floats, Floats]:
        vapour = self._noise(self.land, 0.27, 0.11, stretch=2.4) + 0.35 * self._noise(self.rough, 0.6)
        edge = 1.4 - 4 * clouds.cover
        thickness = np.maximum(vapour - edge, 0)
        cloud = 1 - 1 / (1 + 0.9 * thickness * thickness)
        tops = facing + self._slope(thickness * 0.003)
        return colour + (planes(clouds.colour) - colour) * cloud, lit + (tops - lit) * cloud

    def _through_air(self, colour: Floats, facing: Floats) -> Floats:
        edge = (1 - self.nz) / (1 - math.sqrt(1 - LIMB**2))
        thick = self.look.haze * 0.62 * edge * edge * edge
        air = planes(self.look.air) * (0.3 + smoothstep(-0.35, 0.7, facing))
        veiled: Floats = colour + (air - colour) * thick
        return veiled
