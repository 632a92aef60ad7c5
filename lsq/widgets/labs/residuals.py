"""A line on editable data, with its predictions, residuals and their squares."""

from dataclasses import dataclass, replace

import htpy as h

from lsq.render.controls import announcement, toolbar
from lsq.render.layout import headlines, legend, side_by_side
from lsq.widgets.engine.events import Event, Pressed
from lsq.widgets.engine.options import Fence, Options
from lsq.widgets.parts.fields import names_drawer
from lsq.widgets.parts.residual_columns import residual_columns, row_working
from lsq.widgets.parts.table import RowWorking, editable_table, fractions_switch
from lsq.widgets.parts.trial import (
    TRIAL_OPTIONS,
    Trial,
    best_switch,
    equation_field,
    start_trial,
    trial_fence,
    trial_headlines,
    trial_plot,
    update_trial,
)

OPTIONS = TRIAL_OPTIONS | {
    "squares": "`no` leaves out the squares and the SSE.",
    "best": "The least-squares line: `offered` behind a button (the default), `shown`, or `no`.",
    "working": "The row whose working starts open, counted from 1.",
}
SETTINGS = ("squares", "best")


@dataclass(frozen=True, kw_only=True)
class State:
    trial: Trial
    squares: bool
    offers_best: bool
    shows_best: bool
    open_row: int


def start(options: Options) -> State:
    best = options.choice("best", ["offered", "shown", "no"])
    return State(
        trial=start_trial(options),
        squares=options.flag("squares", default=True),
        offers_best=best != "no",
        shows_best=best == "shown",
        open_row=options.whole("working", 0),
    )


def fence(state: State) -> Fence:
    return trial_fence(state.trial) | {
        "squares": "yes" if state.squares else "no",
        "best": "shown" if state.shows_best else "offered" if state.offers_best else "no",
        "working": str(state.open_row),
    }


def update(state: State, event: Event) -> State:
    match event:
        case Pressed("best"):
            return replace(state, shows_best=not state.shows_best)
        case Pressed("working", row):
            return replace(state, open_row=0 if int(row) == state.open_row else int(row))
        case Pressed("remove-row"):
            state = replace(state, open_row=0)
    return replace(state, trial=update_trial(state.trial, event))


def view(state: State) -> h.Node:
    trial = state.trial
    return [
        trial_headlines(trial, best=state.shows_best) if state.squares else _line_alone(trial),
        side_by_side(
            [
                trial_plot(trial, squares=state.squares, best=state.shows_best),
                legend(("above", "above the line"), ("below", "below the line")),
                best_switch(state.shows_best) if state.offers_best else None,
            ],
            [_table(state), names_drawer(*trial.sheet.variables)],
        ),
        toolbar(fractions_switch(trial.number_style)),
    ]


def _table(state: State) -> h.Node:
    trial, table = state.trial, state.trial.table
    predicted, residual, square = residual_columns(trial.sheet, table, trial.number_style)
    columns = (
        [predicted, residual, square]
        if state.squares
        else [predicted, replace(residual, total=None)]
    )

    def steps(index: int) -> h.Node:
        if table is None:
            return "The working needs a line that can be read."
        return row_working(table, index, trial.number_style, square=state.squares)

    return editable_table(trial.sheet, *columns, working=RowWorking(state.open_row, steps))


def _line_alone(trial: Trial) -> h.Node:
    heard = f"The line is {trial.line.equation(trial.number_style)}" if trial.line else ""
    return headlines([equation_field(trial, "Your line"), announcement(heard)])
