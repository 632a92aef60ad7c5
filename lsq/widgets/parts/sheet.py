"""The data as the reader typed them, valid or not."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

from lsq.core.column import Variable
from lsq.core.data import MAX_ROWS, Data
from lsq.core.model import Model
from lsq.core.numbers import VULGAR_FRACTIONS
from lsq.language.numerals import NumberStyle, as_typed
from lsq.render.axis import Axis
from lsq.widgets.engine.options import Fence, Options
from lsq.widgets.parts.cells import Reading, read_cells

PAGE_SIZE = 30

NAME_OPTIONS = {
    "x_name": "What x measures.",
    "y_name": "What y measures.",
    "x_unit": "The unit of x.",
    "y_unit": "The unit of y.",
}
SHEET_OPTIONS = {
    "x": "The x values, with commas between them. With `data`, the name of the x column.",
    "y": "The y values, likewise.",
    "data": "A file in `docs/data/`, in place of the two lists.",
    **NAME_OPTIONS,
    "x_axis": "Values that the x-axis must reach, such as `0, 60`.",
    "y_axis": "Values that the y-axis must reach.",
    "numbers": "`fractions` or `decimals`. By default, fractions only once one is typed.",
    "page": f"The page of {PAGE_SIZE} rows that a long table starts on.",
}

_FRACTION_SIGN = re.compile(f"[/{VULGAR_FRACTIONS}]")


@dataclass(frozen=True)
class Window:
    x: Axis
    y: Axis

    def holds(self, data: Data) -> bool:
        pairs = (self.x, data.x), (self.y, data.y)
        return not data or all(c.lowest in axis and c.highest in axis for axis, c in pairs)


@dataclass(frozen=True, kw_only=True)
class Sheet:
    x: tuple[str, ...]
    y: tuple[str, ...]
    # The size of each row's error bar. Rows beyond its end have none.
    errors: tuple[str, ...] = ()
    x_variable: Variable = Variable("x")
    y_variable: Variable = Variable("y")
    x_reach: tuple[Fraction, ...] = ()
    y_reach: tuple[Fraction, ...] = ()
    # The rows, counted from 0, that stay in the table but that the reader has kept out of the fit.
    left_out: tuple[int, ...] = ()
    model: Model = Model()
    # Whether a plot has the data's own axes, on which a line on scales is a curve.
    is_curved: bool = False
    # A lesson's plot keeps room to drag a point past 0. One of real measurements should not.
    stops_at_zero: bool = False
    chosen_style: NumberStyle | None = None
    page: int = 0
    # What the last paste did, until the next edit.
    paste_notes: tuple[str, ...] = ()
    # Set by a drag, so that the axes hold still until the reader next types.
    window: Window | None = None

    @classmethod
    def of(cls, data: Data) -> Self:
        return cls(
            x=tuple(map(as_typed, data.x)),
            y=tuple(map(as_typed, data.y)),
            x_variable=data.x.variable,
            y_variable=data.y.variable,
        )

    def __len__(self) -> int:
        return len(self.x)

    @property
    def variables(self) -> tuple[Variable, Variable]:
        return self.x_variable, self.y_variable

    @cached_property
    def reading(self) -> Reading:
        return read_cells(self.x, self.y, self.variables, self.model, self.left_out)

    @property
    def data(self) -> Data:
        """The rows that can be read and are not left out, on the model's scales."""
        return self.reading.data

    @property
    def measured(self) -> Data:
        """The same rows, as they were typed."""
        return self.reading.measured

    @property
    def set_aside(self) -> Data:
        """The rows that are left out, as they were typed."""
        return self.reading.set_aside

    @property
    def plotted(self) -> Data:
        return self.measured if self.is_curved else self.data

    @property
    def is_sound(self) -> bool:
        """Whether totals over `data` speak for the sheet: it has points, and no unreadable cell."""
        return bool(self.data) and not self.reading.problems

    @property
    def rows_on_page(self) -> range:
        return range(len(self))[self.page * PAGE_SIZE : (self.page + 1) * PAGE_SIZE]

    @property
    def last_page(self) -> int:
        return max(0, len(self) - 1) // PAGE_SIZE

    def number_style(self, *also_typed: str) -> NumberStyle:
        """The reader's choice or, failing that, the way that they type."""
        if self.chosen_style:
            return self.chosen_style
        typed = "".join((*also_typed, *self.x[:PAGE_SIZE], *self.y[:PAGE_SIZE]))
        return NumberStyle.FRACTIONS if _FRACTION_SIGN.search(typed) else NumberStyle.DECIMALS

    def with_cell(self, axis: str, row: int, text: str) -> Self:
        if row not in range(len(self)):
            return self
        if axis == "x":
            return replace(self, x=(*self.x[:row], text, *self.x[row + 1 :]))
        if axis == "y":
            return replace(self, y=(*self.y[:row], text, *self.y[row + 1 :]))
        errors = self.error_cells
        return replace(self, errors=(*errors[:row], text, *errors[row + 1 :]))

    @property
    def error_cells(self) -> tuple[str, ...]:
        return self.errors + ("",) * (len(self) - len(self.errors))

    def swapped(self) -> "Sheet":
        return Sheet(
            x=self.y,
            y=self.x,
            errors=self.errors,
            x_variable=self.y_variable,
            y_variable=self.x_variable,
            left_out=self.left_out,
            model=replace(self.model, x_scale=self.model.y_scale, y_scale=self.model.x_scale),
        )

    def leaving_out(self, rows: Iterable[int]) -> Self:
        """The sheet with these rows, and no others, left out."""
        inside = filter(range(len(self)).__contains__, set(rows))
        return replace(self, left_out=tuple(sorted(inside)))

    def without(self, row: int) -> Self:
        return self.leaving_out([*self.left_out, row])

    def including(self, row: int) -> Self:
        return self.leaving_out(set(self.left_out) - {row})

    def on_page(self, page: int) -> Self:
        return replace(self, page=min(max(page, 0), self.last_page))


def start_sheet(options: Options) -> Sheet:
    """The sheet that a fence describes. Unless it is a draft, it must be wholly readable."""
    if "data" in options:
        x_column, y_column = (options.text(axis, "") or None for axis in "xy")
        sheet = Sheet.of(options.load(options.text("data"), x_column, y_column))
    else:
        sheet = Sheet(x=options.items("x"), y=options.items("y"))
        if not options.is_draft or len(sheet.x) != len(sheet.y) or len(sheet) > MAX_ROWS:
            Data(x=sheet.x, y=sheet.y)
    numbers = options.choice("numbers", ["auto", "fractions", "decimals"])
    return replace(
        sheet,
        errors=options.items("errors")[: len(sheet)] if "errors" in options else (),
        x_variable=start_variable(options, "x", sheet.x_variable),
        y_variable=start_variable(options, "y", sheet.y_variable),
        x_reach=options.numbers("x_axis"),
        y_reach=options.numbers("y_axis"),
        chosen_style=None if numbers == "auto" else NumberStyle(numbers),
        page=options.place("page", sheet.last_page + 1),
    )


def sheet_fence(sheet: Sheet) -> Fence:
    return {
        "x": list(sheet.x),
        "y": list(sheet.y),
        **({"errors": list(sheet.errors)} if any(sheet.errors) else {}),
        **variable_fence(sheet.x_variable, sheet.y_variable),
        "x_axis": list(map(as_typed, sheet.x_reach)),
        "y_axis": list(map(as_typed, sheet.y_reach)),
        "numbers": sheet.chosen_style.value if sheet.chosen_style else "auto",
        "page": str(sheet.page + 1),
    }


def variable_fence(x: Variable, y: Variable) -> Fence:
    return {"x_name": x.name, "x_unit": x.unit, "y_name": y.name, "y_unit": y.unit}


def renamed(x: Variable, y: Variable, key: str, text: str) -> tuple[Variable, Variable]:
    """Both variables, once this is typed in the field for one of the `NAME_OPTIONS`."""
    axis, _, part = key.partition("_")
    change = {part: text}
    return (replace(x, **change), y) if axis == "x" else (x, replace(y, **change))


def start_variable(options: Options, axis: str, default: Variable) -> Variable:
    return Variable(
        options.text(f"{axis}_name", default.name), options.text(f"{axis}_unit", default.unit)
    )
