"""The one editable table: x and y to type in, and whatever columns a widget works out."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from lsq.core.column import Variable
from lsq.core.residuals import scaled_format
from lsq.language.columns import ColumnFormat
from lsq.language.conventions import conventions, in_capitals
from lsq.language.formula import Formula
from lsq.language.numerals import NumberStyle
from lsq.language.sentence import Text
from lsq.render.controls import button, fault, notice, switch, text_box, text_button
from lsq.render.ids import element_id
from lsq.render.layout import drawer, html
from lsq.render.maths import NO_VALUE, digits, formula, sentence
from lsq.render.reuse import reused
from lsq.render.text_width import cut_to_fit
from lsq.teaching import quantities as q
from lsq.teaching.meaning.phrases import counted
from lsq.teaching.quantities import QUANTITIES, Quantity
from lsq.widgets.parts.fields import name_fields
from lsq.widgets.parts.sheet import PAGE_SIZE, Sheet

_MOST_PROBLEMS_FROM_OTHER_PAGES = 3
# A longer name would push the rows out of sight.
_WIDEST_NAME_EMS = 24
_TAKEN_FROM = {q.dx: "x", q.dy: "y", q.residual: "y"}
_WORKING_HINT = h.span(".lsq-hint")[
    "Press a row’s number for its working.",
    h.span(".lsq-when-keyed")[" Use ↑ and ↓ to choose the row, then Enter."],
]


class Heading(NamedTuple):
    """`note` says how the column is rounded."""

    name: Text
    symbol: Formula | None = None
    note: str = ""


@dataclass(frozen=True)
class Worked:
    """A worked-out column. `cell` is given a point's index in the sheet's data.

    If it is a difference, `takes_from` holds "x" or "y", and the places that this needs.
    """

    heading: Heading
    cell: Callable[[int], Markup]
    total: h.Node = None
    takes_from: tuple[str, int | None] = "", None


@dataclass(frozen=True)
class RowWorking:
    """Lets each row's number open its working. `open_row` counts from 1, and 0 is none."""

    open_row: int
    steps: Callable[[int], h.Node]


def points_on_page(sheet: Sheet) -> dict[int, int]:
    """For each readable row on this page, its index in the sheet and its index in the data."""
    rows, page = sheet.reading.rows, sheet.rows_on_page
    points = range(bisect_left(rows, page.start), bisect_left(rows, page.stop))
    return {rows[point]: point for point in points}


def editable_table(
    sheet: Sheet,
    *columns: Worked,
    working: RowWorking | None = None,
    totals: tuple[h.Node, h.Node] = (None, None),
) -> h.Node:
    """`totals` go under x and y or, for one that has a scale, under its values on that scale."""
    total_of, scaled = dict(zip("xy", totals, strict=True)), sheet.model.scaled_axes
    is_wide = bool(scaled) and len(columns) > 1
    places = dict(column.takes_from for column in columns)
    columns = (
        *(
            _scaled_column(sheet, axis, places.get(axis, places.get("y")), total_of.pop(axis))
            for axis in scaled
        ),
        *columns,
    )
    footer = [*map(total_of.get, "xy"), *(column.total for column in columns)]
    return [
        h.div(".lsq-scroll")[
            h.table(".lsq-table", data_scaled=len(scaled) if is_wide else None)[
                _heading(sheet.x_variable, sheet.y_variable, scaled, *(c.heading for c in columns)),
                h.tbody[Markup("".join(_rows(sheet, columns, working)))],
                _footer(footer, is_wide) if any(total is not None for total in footer) else None,
            ]
        ],
        _tools(Markup(_pager(sheet)) if sheet.last_page else None, has_working=bool(working)),
        h.div[_messages(sheet)],
    ]


def quantity_column(
    quantity: Quantity,
    cell: Callable[[int], Markup] = lambda _: Markup(NO_VALUE),
    written: ColumnFormat | None = None,
    total: h.Node = None,
) -> Worked:
    """With no `cell` to work out, it is all dashes."""
    note, places = (written.note, written.places) if written else ("", None)
    heading = Heading(quantity.title or "", quantity.heading or quantity, note)
    return Worked(heading, cell, total, (_TAKEN_FROM.get(quantity, ""), places))


def _scaled_column(sheet: Sheet, axis: str, places: int | None, total: h.Node) -> Worked:
    column, scale = getattr(sheet.data, axis), sheet.model.scale(axis)
    assert scale is not None
    values = {index: column[index] for index in points_on_page(sheet).values()}
    written = scaled_format([*values.values()], sheet.number_style(), places)
    name = scale.form.format(replace(conventions(), capitals="").letter(axis))
    heading = Heading(name, QUANTITIES[axis], written.note)
    return Worked(heading, lambda index: digits(written.write(values[index])), total)


def folded_table(sheet: Sheet, *columns: Worked, has_names: bool = True) -> h.Renderable:
    """The table out of the way, for a lab whose point lies elsewhere."""
    return drawer(
        f"Edit the data ({counted(len(sheet), 'row', 'rows')})",
        editable_table(sheet, *columns),
        name_fields(sheet) if has_names else None,
    )


def fractions_switch(style: NumberStyle) -> h.Renderable:
    exact = style is NumberStyle.FRACTIONS
    other = NumberStyle.DECIMALS if exact else NumberStyle.FRACTIONS
    return switch("numbers", "Fractions", exact, other.value)


@reused
def _heading(x: Variable, y: Variable, scaled_axes: str, *columns: Heading) -> h.Node:
    def name(variable: Variable, axis: Quantity) -> str:
        label = Variable(variable.name.strip(), variable.unit.strip()).label
        return "" if label == str(axis) else cut_to_fit(label, _WIDEST_NAME_EMS)

    def cell(heading: Heading) -> h.Renderable:
        return h.th(scope="col")[
            h.small[sentence(heading.name)],
            " ",
            formula(heading.symbol) if heading.symbol else None,
            [" ", h.small(".lsq-rounding")[heading.note]] if heading.note else None,
        ]

    with in_capitals(""):
        typed = [cell(Heading(name(x, q.x), q.x)), cell(Heading(name(y, q.y), q.y))]
    with in_capitals(scaled_axes):
        worked = list(map(cell, columns))
    row, remove = (h.th(scope="col")[h.span(".lsq-unseen")[text]] for text in ("Row", "Remove"))
    return h.thead[h.tr[row, typed, worked, remove]]


def _rows(sheet: Sheet, columns: Sequence[Worked], working: RowWorking | None) -> Iterator[str]:
    """Every piece is already escaped, and this runs for each row on each edit."""
    points, problems, left_out = points_on_page(sheet), sheet.reading.problems, set(sheet.left_out)
    id_prefix = element_id("")
    for row in sheet.rows_on_page:
        number, point = row + 1, points.get(row)
        is_open = working.open_row == number if working else None
        worked = (NO_VALUE if point is None else column.cell(point) for column in columns)
        typed = _typed_cells(
            id_prefix,
            number,
            (sheet.x[row], f"x{number}" in problems),
            (sheet.y[row], f"y{number}" in problems),
            is_open,
        )
        cells = "".join([f'<td class="lsq-result">{cell}</td>' for cell in worked])
        kind = ""
        if row in left_out:
            kind, cells = (
                ' class="lsq-left-out"',
                _restorer(number, len(columns)) if columns else "",
            )
        yield f'<tr data-row="{number}"{kind}>{typed}{cells}{_remover(number)}</tr>'
        if working and is_open and point is not None:
            steps = h.td(".lsq-result", colspan=len(columns) + 4)[working.steps(point)]
            yield str(h.tr(".lsq-row-working", id=element_id("working"), data_row=number)[steps])


@lru_cache(maxsize=512)
def _typed_cells(
    _id_prefix: str, number: int, x: tuple[str, bool], y: tuple[str, bool], is_open: bool | None
) -> Markup:
    opener = _row_button("working", number, f"Working for row {number}", str(number), is_open)
    boxes = (
        h.td[text_box(f"{axis}{number}", text, f"{axis}, row {number}", invalid=invalid, cell=True)]
        for axis, (text, invalid) in (("x", x), ("y", y))
    )
    return Markup(h.fragment[h.th(scope="row")[number if is_open is None else opener], boxes])


@lru_cache(maxsize=128)
def _remover(number: int) -> Markup:
    return Markup(h.td[_row_button("remove-row", number, f"Remove row {number}", "")])


def _restorer(number: int, span: int) -> str:
    return str(h.td(colspan=span)[row_action("put-back", number, "Put back")])


@lru_cache(maxsize=128)
def row_action(name: str, number: int, text: str) -> Markup:
    return Markup(text_button(name, text, number, spoken=f"{text} row {number}"))


def _row_button(
    name: str, number: int, label: str, text: str, is_open: bool | None = None
) -> h.Renderable:
    # Tab stops at a page's first row number, and then goes from cell to cell, as in a spreadsheet.
    # The arrow keys reach the other buttons.
    return h.button(
        type="button",
        name=name,
        value=number,
        tabindex=0 if is_open is not None and number % PAGE_SIZE == 1 else -1,
        data_cell=True,
        title=label,
        aria_label=label,
        aria_expanded=None if is_open is None else str(is_open).lower(),
    )[text]


@reused
def _tools(pager: Markup | None, *, has_working: bool) -> h.Node:
    hint = _WORKING_HINT if has_working else None
    return h.div(".lsq-table-tools")[button("add-row", "Add a row"), pager, hint]


def _footer(totals: Sequence[h.Node], is_wide: bool) -> Markup:
    """A phone folds each row of a wide table in two, so there no cell may span others."""
    first = next(place for place, total in enumerate(totals) if total is not None)
    label_span = 1 if is_wide else 1 + first
    label = f'<th scope="row" colspan="{label_span}">{"Total" if label_span > 1 else "Σ"}</th>'
    cells = "".join(f'<td class="lsq-result">{html(t)}</td>' for t in totals[label_span - 1 :])
    return Markup(f"<tfoot><tr>{label}{cells}<td></td></tr></tfoot>")


def _pager(sheet: Sheet) -> h.Renderable:
    rows = sheet.rows_on_page
    return h.span(".lsq-pager")[
        button("page", "«", 0, spoken="First rows"),
        button("page", "‹", sheet.page - 1, spoken="Earlier rows"),
        h.span[f"{rows.start + 1:,}–{rows.stop:,} of {len(sheet):,}"],
        button("page", "›", sheet.page + 1, spoken="Later rows"),
        button("page", "»", sheet.last_page, spoken="Last rows"),
    ]


def _messages(sheet: Sheet) -> h.Node:
    problems = sheet.reading.problems
    on_page = {f"{axis}{row + 1}" for row in sheet.rows_on_page for axis in "xy"}
    elsewhere = [name for name in problems if name not in on_page]
    named = [name for name in problems if name in on_page]
    return [
        (
            fault(name, problems[name])
            for name in named + elsewhere[:_MOST_PROBLEMS_FROM_OTHER_PAGES]
        ),
        (notice(text) for text in (*sheet.paste_notes, *sheet.reading.notices)),
        None if sheet.data or problems else notice("There are no points yet. Type an x and a y."),
    ]
