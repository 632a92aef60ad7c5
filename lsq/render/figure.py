"""The frame of a figure for print: its title, its axes, a note clear of its marks, and its key.

It is redrawn on each edit, so it is plain f-strings. Each escapes what it is given.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise, product
from math import ceil

from markupsafe import Markup, escape

from lsq.language.maths import Letter, Maths, Piece, Raised
from lsq.language.numerals import Numeral
from lsq.render.plot import Plot
from lsq.render.text_width import width_in_ems

Spot = tuple[float, float]

_WIDTH, _HEIGHT = 440, 270
_SIZE, _TITLE_SIZE, _ROW = 13, 15, 18
_MOST_ROWS = 4
# The plot is cut into squares of this size, to find room for the note.
_CELL = 10
_LONGEST_UNBROKEN = 30
_STROKE = re.compile(r"([ML])(-?[\d.]+) (-?[\d.]+)")


@dataclass(frozen=True)
class Frame(Plot):
    """A plot whose y title runs up its side. Long titles wrap, and the figure grows for them."""

    title: str = ""
    has_grid: bool = False

    @cached_property
    def left(self) -> int:
        labels, _ = self.y.labels()
        return ceil(max(map(_width, labels))) + 14 + _ROW * len(self.y_rows)

    @cached_property
    def width(self) -> int:
        return _WIDTH - self.left - max(8, ceil(_width(self.x.labels()[0][-1]) / 2))

    @cached_property
    def height(self) -> int:
        return _HEIGHT

    @cached_property
    def y_rows(self) -> list[str]:
        return _wrapped(self.y_title + self.y.labels()[1], _HEIGHT + _ROW)

    def holds(self, spot: Spot, slack: float = 0.01) -> bool:
        return -slack < spot[0] < self.width + slack and -slack < spot[1] < self.height + slack

    def figure(
        self,
        lines: str,
        points: str,
        spots: Iterable[Spot],
        *,
        note: Sequence[Maths],
        key: Sequence[tuple[str, str]],
        description: str,
    ) -> Markup:
        """`lines` are cut off at the edges, and `points`, which are at the `spots`, may overhang.

        Each entry of the key is a sample mark, centred on 0 and 24 wide, and its name.
        """
        axes, top, bottom = _axes(self)
        below, corner = [], note and _clear_corner(self, note, [*spots, *_along(lines)])
        if corner:
            x, y = corner
            # Paper under the note keeps the grid out of it.
            size = f'width="{_widest(note) + 6:.0f}" height="{_ROW * len(note) + 4}"'
            below.append(f'<rect fill="#fff" x="{x - 3:.0f}" y="{y + 3:.0f}" {size}/>')
            below += [_maths(row, x, y + _ROW * n) for n, row in enumerate(note, 1)]
        else:
            for row in note:
                bottom += _ROW + 2
                below.append(_maths(row, -self.left, bottom))
        for sample, name in key:
            at = f"translate({12 - self.left} {bottom + _ROW - 4})"
            below.append(f'<g transform="{at}">{sample}</g>')
            for words in _wrapped(name, _WIDTH - 32):
                bottom += _ROW
                below.append(_text(words, 32 - self.left, bottom, "words"))
        # Figures on one page share an id only if they would be cut off in the same place.
        edge = f"lsq-edge-{self.width}"
        return Markup(
            f'<svg viewBox="{-self.left} {top} {_WIDTH} {bottom + 4 - top}" '
            f'aria-label="{escape(description)}">{axes}{points}<clipPath id="{edge}">'
            f'<rect width="{self.width}" height="{_HEIGHT}"/></clipPath>'
            f'<g clip-path="url(#{edge})">{lines}</g>{"".join(below)}</svg>'
        )


@lru_cache(maxsize=8)
def _axes(frame: Frame) -> tuple[str, int, int]:
    """The axes with their titles, and how far they reach above and below."""
    (x_labels, x_shift), (y_labels, _) = frame.x.labels(), frame.y.labels()
    xs = [round(frame.across(tick), 1) for tick in frame.x.ticks]
    ys = [round(frame.down(tick), 1) for tick in frame.y.ticks]
    every = ceil((max(map(_width, x_labels)) + 8) / (xs[1] - xs[0]))
    grid = [f"M{x} 0V{_HEIGHT}" for x in xs] + [f"M0 {y}H{frame.width}" for y in ys]
    ticks = [f"M{x} {_HEIGHT}v5" for x in xs] + [f"M0 {y}h-5" for y in ys]
    title = _wrapped(frame.title, _WIDTH * _SIZE / _TITLE_SIZE / 1.08)
    x_title = _wrapped(frame.x_title + x_shift, frame.width)
    top, middle = -8 - (_ROW + 2) * len(title), frame.width / 2
    parts = [
        f'<path class="lsq-grid" d="{"".join(grid)}"/>' if frame.has_grid else "",
        f'<path class="lsq-rules" d="M0 0V{_HEIGHT}H{frame.width}{"".join(ticks)}"/>',
        '<g text-anchor="end">',
        *(_text(label, -8, y + 4.5) for y, label in zip(ys, y_labels, strict=True)),
        '</g><g text-anchor="middle">',
        *(_text(label, x, _HEIGHT + 19) for x, label in [*zip(xs, x_labels, strict=True)][::every]),
        *(_text(row, middle, _HEIGHT + 21 + _ROW * n) for n, row in enumerate(x_title, 1)),
        f'<g font-size="{_TITLE_SIZE}" font-weight="bold">',
        *(_text(row, _WIDTH / 2 - frame.left, top + 20 * n - 8) for n, row in enumerate(title, 1)),
        '</g><g transform="rotate(-90)">',
        *(
            _text(row, -_HEIGHT / 2, _ROW * n - 6 - frame.left)
            for n, row in enumerate(frame.y_rows, 1)
        ),
        "</g></g>",
    ]
    return f'<g class="lsq-words">{"".join(parts)}</g>', top, _HEIGHT + 25 + _ROW * len(x_title)


def _text(words: str, x: float, y: float, kind: str = "") -> str:
    look = kind and f' class="lsq-{kind}"'
    return f'<text{look} x="{x:.1f}" y="{y:.1f}">{escape(words)}</text>'


def _maths(maths: Maths, x: float, y: float) -> str:
    """Shifts are written out, since word processors do not all know a superscript in SVG."""
    spans, level = [], 0
    for text, is_letter, shift in _runs(maths.pieces, 0):
        look = ' font-style="italic"' * is_letter + ' font-size="75%"' * bool(shift)
        spans.append(f'<tspan dy="{shift - level}"{look}>{escape(text)}</tspan>')
        level = shift
    size = min(_SIZE, _SIZE * _WIDTH / _width(str(maths)))
    place = f'x="{x:.1f}" y="{y:.1f}" font-size="{size:.3g}" xml:space="preserve"'
    return f'<text class="lsq-words" {place}>{"".join(spans)}</text>'


def _runs(pieces: Iterable[Piece], shift: int) -> Iterator[tuple[str, bool, int]]:
    for piece in pieces:
        if isinstance(piece, Raised):
            yield from _runs(piece.maths.pieces, shift - 5)
        elif piece:
            text = piece.digits if isinstance(piece, Numeral) else str(piece)
            yield text, isinstance(piece, Letter) and not piece.is_word, shift


def _width(text: str) -> float:
    return _SIZE * width_in_ems(text)


def _widest(note: Sequence[Maths]) -> float:
    return max(_width(str(row)) for row in note)


@lru_cache(maxsize=16)
def _wrapped(text: str, room: float) -> list[str]:
    """A text that needs too many rows loses its middle, because a unit is at the end."""
    rows: list[str] = []
    for word in re.findall(rf"\S{{1,{_LONGEST_UNBROKEN}}}", text):
        if rows and _width(f"{rows[-1]} {word}") <= room:
            rows[-1] += f" {word}"
        else:
            rows += [word] if _width(word) <= room else [word[:15], word[15:]]
    return rows if len(rows) <= _MOST_ROWS else [*rows[: _MOST_ROWS - 2], "…", rows[-1]]


def _along(paths: str) -> Iterator[Spot]:
    """Spots all along each stroke that is drawn."""
    steps = [(move, float(x), float(y)) for move, x, y in _STROKE.findall(paths)]
    for (_, x, y), (move, to_x, to_y) in pairwise(steps[:1] + steps):
        if move == "M" or (abs(to_x - x) < _CELL and abs(to_y - y) < _CELL):
            yield to_x, to_y
        else:
            y, to_y = (min(max(end, -_HEIGHT), 2 * _HEIGHT) for end in (y, to_y))
            count = 1 + int(min(max(abs(to_x - x), abs(to_y - y)), 3 * _HEIGHT) / _CELL)
            for n in range(count + 1):
                yield x + (to_x - x) * n / count, y + (to_y - y) * n / count


def _clear_corner(frame: Frame, note: Sequence[Maths], spots: Iterable[Spot]) -> Spot | None:
    """The top left of an empty space for the note, as near to a corner as there is one."""
    wide = ceil(_widest(note) / _CELL) + 2
    tall = ceil(_ROW * len(note) / _CELL) + 2
    columns, rows = frame.width // _CELL, _HEIGHT // _CELL
    # A bit for each cell of a row that has something in it.
    taken = [0] * (rows + 1)
    for x, y in spots:
        if 0 <= x <= _WIDTH and 0 <= y <= _HEIGHT:
            taken[int(y / _CELL)] |= 1 << int(x / _CELL)
    for left, top in _places(columns - wide, rows - tall):
        box = (1 << wide) - 1 << left
        if not any(row & box for row in taken[top : top + tall]):
            return (left + 1.2) * _CELL, (top + 0.4) * _CELL
    return None


@lru_cache(maxsize=8)
def _places(right: int, bottom: int) -> list[tuple[int, int]]:
    def from_a_corner(place: tuple[int, int]) -> tuple[int, int]:
        left, top = place
        return (min(left, right - left) + min(top, bottom - top)) // 3, top

    return sorted(product(range(right + 1), range(bottom + 1)), key=from_a_corner)
