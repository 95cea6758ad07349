"""A panel that is filled from the top down, and is as tall as what it holds."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.content.theme import theme
from game.view.ink import Colour, Ink, Spot, Style

PAD = 18  # px inside a panel


class Sheet:
    def __init__(self, ink: Ink, width: float) -> None:
        self.ink = ink
        self.rect = Rect(0, 0, ink.px(width), 2 * ink.px(PAD - 4))
        self.inner = self.rect.width - 2 * ink.px(PAD)
        self._rows: list[tuple[int, Callable[[Rect], object]]] = []

    def add(self, height: int, draw: Callable[[Rect], object]) -> None:
        self._rows.append((height, draw))
        self.rect.height += height

    def gap(self, size: float) -> None:
        self.add(self.ink.px(size), lambda _: None)

    def image(self, image: Surface) -> None:
        self.add(image.height, lambda row: self.ink.place(image, row.topleft))

    def caption(self, text: str, colour: Colour) -> None:
        self.image(self.ink.render(text.upper(), Style.CAPTION, colour, self.inner))
        self.gap(4)

    def paragraph(self, text: str, style: Style, colour: Colour) -> None:
        self.image(self.ink.paragraph(text, style, colour, self.inner))

    def figure(self, label: str, value: str, colour: Colour | None = None) -> None:
        name = self.ink.render(label, Style.BODY, theme().dim)
        figure = self.ink.render(value, Style.FIGURE, colour or theme().text, self.inner - name.width - 8)

        def draw(row: Rect) -> None:
            self.ink.place(name, row.midleft, "midleft")
            self.ink.place(figure, row.midright, "midright")

        self.add(self.ink.px(27), draw)

    def meter(self, label: str, share: float, colour: Colour) -> None:
        name, ink = self.ink.render(label, Style.BODY, theme().dim, self.inner // 2), self.ink

        def draw(row: Rect) -> None:
            left = max(ink.place(name, row.midleft, "midleft").right + ink.px(12), row.left + ink.px(64))
            ink.text(f"{min(max(share, 0), 1):.0%}", row.midright, Style.NOTE, theme().text, "midright")
            ink.bar(Rect(left, row.centery - ink.px(3), row.right - left - ink.px(48), ink.px(7)), share, colour)

        self.add(ink.px(27), draw)

    def place(self, at: Spot, anchor: str) -> "Sheet":
        setattr(self.rect, anchor, at)
        return self

    def empty(self) -> None:
        """Its rows refer back to it, so one that is just dropped waits for the collector, which pauses a frame."""
        self._rows = []

    def draw(self) -> None:
        self.ink.panel(self.rect)
        y = self.rect.y + self.ink.px(PAD - 4)
        for height, draw in self._rows:
            draw(Rect(self.rect.x + self.ink.px(PAD), y, self.inner, height))
            y += height
