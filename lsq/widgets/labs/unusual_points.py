"""The least-squares line with and without one point, and what that point does to it."""

from dataclasses import dataclass

import htpy as h

from lsq.render.controls import menu, toolbar
from lsq.render.layout import side_by_side
from lsq.widgets.engine.events import Event, Moved, Pressed, Typed
from lsq.widgets.engine.options import Fence, Options
from lsq.widgets.parts.fitted import fitted_scatter
from lsq.widgets.parts.influence import influence_of, row_choices
from lsq.widgets.parts.outcomes import fit_or_reason
from lsq.widgets.parts.residual_columns import residual_columns
from lsq.widgets.parts.scatter import moved_row, plot_of, update_points
from lsq.widgets.parts.sheet import PAGE_SIZE, SHEET_OPTIONS, Sheet, sheet_fence, start_sheet
from lsq.widgets.parts.table import folded_table, points_on_page

OPTIONS = SHEET_OPTIONS | {"point": "The row to leave out, counted from 1. By default, the last."}
SETTINGS = ()


@dataclass(frozen=True)
class State:
    sheet: Sheet
    row: int


def start(options: Options) -> State:
    sheet = start_sheet(options)
    row = options.whole("point", len(sheet)) - 1
    return State(sheet if "page" in options else sheet.on_page(row // PAGE_SIZE), row)


def fence(state: State) -> Fence:
    return sheet_fence(state.sheet) | {"point": str(state.row + 1)}


def update(state: State, event: Event) -> State:
    row = state.row
    match event:
        case Typed("left-out", text) if text.isdecimal():
            row = int(text)
        case Moved() if (
            dragged := moved_row(state.sheet, plot_of(state.sheet), event)
        ) is not None:
            row = dragged
        case Pressed("remove-row", number) if int(number) <= row:
            row -= 1
    return State(update_points(state.sheet, event), row)


def view(state: State) -> h.Node:
    sheet, points = state.sheet, points_on_page(state.sheet)
    plot, best = plot_of(sheet), fit_or_reason(sheet)
    row = state.row if state.row in points else max(points, default=-1)
    drawn, ring, details = influence_of(sheet, plot, row)
    chooser = menu("left-out", "The ringed point", row_choices(sheet, [*points]), str(row))
    table = None if isinstance(best, str) else best.table
    return [
        side_by_side(fitted_scatter(sheet, plot, drawn, controls=ring), [chooser, h.div[details]]),
        folded_table(sheet, *residual_columns(sheet, table, sheet.number_style())[:2]),
        toolbar(),
    ]
