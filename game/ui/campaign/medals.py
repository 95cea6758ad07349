"""Medals, drawn and named."""

from functools import partial

import pygame
from pygame import Rect

from game.content.theme import theme
from game.play.progress import METALS, Award
from game.view import words
from game.view.hud.sheet import Sheet
from game.view.ink import Colour, Ink, Spot, Style, faded, mix

SHEEN: dict[str, Colour] = {"gold": (255, 206, 84), "silver": (205, 216, 228), "bronze": (205, 132, 84)}
LABELS = {"time": "Time", "delta_v": "Δv used", "damage": "Damage"}
ROW, RADIUS = 42, 15  # px


def _written(measure: str, figure: float) -> str:
    return words.clock(figure) if measure == "time" else f"{figure:,.0f}" + (" m/s" if measure == "delta_v" else "%")


def draw_medal(ink: Ink, at: Spot, metal: str | None, size: float = RADIUS) -> None:
    """A world with one orbit round it for bronze, and one more for each metal above."""
    radius = ink.px(size)
    if metal is None:
        pygame.draw.aacircle(ink.surface, theme().edge, at, radius, 1)
        return
    pygame.draw.aacircle(ink.surface, faded(SHEEN[metal], 0.3), at, radius)
    pygame.draw.aacircle(ink.surface, SHEEN[metal], at, radius * 0.3)
    for orbit in range(len(METALS) - METALS.index(metal)):
        pygame.draw.aacircle(ink.surface, SHEEN[metal], at, radius * (1 - 0.24 * orbit), max(1, ink.px(1.4)))


def add_award(sheet: Sheet, award: Award) -> None:
    sheet.add(sheet.ink.px(ROW), partial(_draw_award, sheet.ink, award))


def _draw_award(ink: Ink, award: Award, row: Rect) -> None:
    colours, y = theme(), row.centery
    draw_medal(ink, (row.x + ink.px(RADIUS), y), award.metal)
    sheen = SHEEN[award.metal] if award.metal else colours.dim
    ink.text((award.metal or "no medal").upper(), (row.x + ink.px(44), y), Style.CAPTION, sheen, "midleft")
    ink.text(LABELS[award.measure], (row.x + ink.px(160), y), Style.BODY, colours.dim, "midleft")
    figure = _written(award.measure, award.figure)
    ink.text(figure, (row.x + ink.px(410), y), Style.FIGURE, colours.text, "midright", ink.px(160))
    if award.better:
        goal = f"{award.better[0]} at {_written(award.measure, award.better[1])}"
        ink.text(goal, row.midright, Style.NOTE, mix(colours.dim, SHEEN[award.better[0]], 0.4), "midright", ink.px(280))


def add_tally(sheet: Sheet, metals: list[str | None]) -> None:
    def draw(row: Rect) -> None:
        for column, metal in enumerate(METALS):
            x = row.x + column * row.width // len(METALS)
            draw_medal(sheet.ink, (x + sheet.ink.px(RADIUS), row.centery), metal)
            text = f"{metals.count(metal)} {metal}"
            sheet.ink.text(text, (x + sheet.ink.px(42), row.centery), Style.BODY, SHEEN[metal], "midleft")

    if metals:
        sheet.add(sheet.ink.px(ROW + 8), draw)
