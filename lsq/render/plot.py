"""The one plot: axes, and where values fall between them, in SVG units."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from math import ceil, lcm
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from lsq.core.column import Column
from lsq.language.rounding import Value
from lsq.render.axis import Axis
from lsq.render.text_width import cut_to_fit, width_in_ems

WIDTH = 380
_TOP, _RIGHT, _BOTTOM = 24, 8, 40
_CHARACTER_WIDTH = 7
_TITLE_EM = 14
_SHORTEST_TITLE_EMS = 6
# Browsers stop drawing well before coordinates overflow, so marks are cut off out of sight.
_FAR = 100_000
# A step this many units long can be rounded to a whole number with no visible effect.
_FINE = 100_000


@dataclass(frozen=True)
class Plot:
    x: Axis
    y: Axis
    x_title: str
    y_title: str
    full_height: int = 290

    @cached_property
    def left(self) -> int:
        return _left_margin(self.y)

    @cached_property
    def width(self) -> int:
        return WIDTH - self.left - _RIGHT

    @cached_property
    def height(self) -> int:
        return self.full_height - _TOP - _BOTTOM

    def across(self, x: Value) -> float:
        """The distance from the left edge of the plotting area."""
        return self._x_ruler.distance(x)

    def down(self, y: Value) -> float:
        """The distance from the top edge of the plotting area."""
        return self._y_ruler.distance(y)

    def positions(self, x: Column, y: Column, grid: int = 1) -> Iterable[tuple[int, int]]:
        """Where many points fall, to the nearest step of a grid, in those steps, once each."""
        across, down = self._x_ruler.steps(x, grid), self._y_ruler.steps(y, grid)
        return dict.fromkeys(zip(across, down, strict=True))

    def value_change(self, right: float, up: float) -> tuple[Fraction, Fraction]:
        """How far x and y change over a distance on the plot."""
        return Fraction(right) * self.x.span / self.width, Fraction(up) * self.y.span / self.height

    def draw(
        self, *marks: h.Node, description: str, points: h.Node = None, controls: h.Node = None
    ) -> h.Renderable:
        """Marks are cut off at the edges. Points lie under them, controls on top: both overhang."""
        return h.svg(
            ".lsq-plot",
            viewBox=f"{-self.left} {-_TOP} {WIDTH} {self.full_height}",
            role="img" if controls is None else "group",
            aria_label=description,
        )[_axes(self), points, h.svg(width=self.width, height=self.height)[marks], controls]

    @cached_property
    def _x_ruler(self) -> "_Ruler":
        return _Ruler.of(self.x.low, self.width / self.x.span)

    @cached_property
    def _y_ruler(self) -> "_Ruler":
        return _Ruler.of(self.y.high, -self.height / self.y.span)


class _Ruler(NamedTuple):
    """(value·times + plus) ÷ over: exact until the last step, and quicker than Fractions."""

    times: int
    plus: int
    over: int

    @classmethod
    def of(cls, origin: Fraction, scale: Fraction) -> "_Ruler":
        (a, b), (c, d) = scale.as_integer_ratio(), origin.as_integer_ratio()
        return cls(a * d, -a * c, b * d)

    def distance(self, value: Value) -> float:
        (top, bottom), (times, plus, over) = value.as_integer_ratio(), self
        top, bottom = top * times + plus * bottom, bottom * over
        return top / bottom if abs(top) < _FAR * bottom else _FAR if top > 0 else -_FAR

    def steps(self, column: Column, grid: int) -> list[int]:
        over = self.over * column.denominator * grid
        rate, offset = Fraction(self.times, over), Fraction(self.plus * column.denominator, over)
        # One subtraction and one division for each value, as a column may have 100,000.
        start, step = -(offset + Fraction(1, 2)) / rate, 1 / rate
        common = lcm(start.denominator, step.denominator) if abs(step) < _FINE else 1
        first, size = round(start * common), round(step * common)
        values = column.numerators if common == 1 else map(common.__mul__, column.numerators)
        return [(value - first) // size for value in values]


@lru_cache(maxsize=32)
def _left_margin(y: Axis) -> int:
    labels, _ = y.labels()
    return 12 + _CHARACTER_WIDTH * max(2, *map(len, labels))


def _title(label: str, shift: str, x: int, y: int, room: int) -> h.Renderable:
    ems = max(_SHORTEST_TITLE_EMS, room / _TITLE_EM - width_in_ems(shift))
    return h.text(".lsq-title", x=x, y=y, data_room=room)[cut_to_fit(label, ems) + shift]


@lru_cache(maxsize=32)
def _axes(plot: Plot) -> Markup:
    (x_labels, x_shift), (y_labels, y_shift) = plot.x.labels(), plot.y.labels()
    xs = [round(plot.across(tick), 1) for tick in plot.x.ticks]
    ys = [round(plot.down(tick), 1) for tick in plot.y.ticks]
    label_width = _CHARACTER_WIDTH * max(map(len, x_labels))
    every = ceil((label_width + 10) / (xs[1] - xs[0]))
    in_view = [
        (x, label)
        for x, label in zip(xs, x_labels, strict=True)
        if -plot.left <= x - label_width / 2 <= plot.width + _RIGHT - label_width
    ]
    grid = [f"M{x} 0V{plot.height}" for x in xs] + [f"M0 {y}H{plot.width}" for y in ys]
    axes = h.g(".lsq-axes", aria_hidden="true")[
        h.path(".lsq-grid", d="".join(grid)),
        h.path(".lsq-frame", d=f"M0 0V{plot.height}H{plot.width}"),
        h.g(text_anchor="middle")[
            (h.text(x=str(x), y=plot.height + 16)[label] for x, label in in_view[::every]),
            _title(
                plot.x_title, x_shift, plot.width // 2, plot.height + 35, plot.width + 2 * _RIGHT
            ),
        ],
        h.g(text_anchor="end")[
            (h.text(x=-6, y=str(y), dy=4)[label] for y, label in zip(ys, y_labels, strict=True))
        ],
        _title(plot.y_title, y_shift, -plot.left + 2, -11, WIDTH),
    ]
    return Markup(axes)
