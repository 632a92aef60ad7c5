"""A wrong method beside the right one, on numbers that can be edited."""

from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice

import htpy as h
from markupsafe import Markup

from lsq.core.data import Data
from lsq.core.errors import LsqError
from lsq.core.fitting import fit
from lsq.language.contrast import numeral_among
from lsq.language.numerals import NumberStyle, as_given, numeral
from lsq.language.sentence import Sentence, say, together
from lsq.render.controls import menu, notice, toolbar
from lsq.render.layout import drawer, side_by_side
from lsq.render.maths import formula, sentence
from lsq.teaching import quantities as q
from lsq.teaching.diagnosis import ABOUT_ANY_LINE, ABOUT_ONE_ROW
from lsq.teaching.exercises.solution import Solution, solution
from lsq.teaching.marking.verdicts import same
from lsq.teaching.meaning.phrases import counted, roughly
from lsq.teaching.mistakes import MISTAKES, named_mistake
from lsq.teaching.mistakes.definition import Mistake
from lsq.teaching.working.facts import Facts
from lsq.teaching.working.steps import Working, attempt
from lsq.widgets.engine.events import Event, Typed
from lsq.widgets.engine.options import Fence, Options, blaming
from lsq.widgets.labs.mistake_plots import distance_plot, lines_plot
from lsq.widgets.parts.fields import name_fields
from lsq.widgets.parts.givens import (
    GIVEN_OPTIONS,
    Givens,
    given_fields,
    givens_fence,
    start_givens,
    update_givens,
)
from lsq.widgets.parts.outcomes import line_or_reason
from lsq.widgets.parts.sheet import PAGE_SIZE
from lsq.widgets.parts.table import editable_table, fractions_switch
from lsq.widgets.parts.trial import (
    TRIAL_OPTIONS,
    Trial,
    equation_field,
    start_trial,
    trial_fence,
    update_trial,
)

OPTIONS = {
    "id": "The mistake, which must be one that gives a number.",
    **GIVEN_OPTIONS,
    **TRIAL_OPTIONS,
    "row": "For a prediction or a residual, the row to work on, counted from 1.",
}
SETTINGS = ("id", "at", "level", "x_scale", "y_scale", "x_coding", "y_coding")


@dataclass(frozen=True, kw_only=True)
class State:
    """It starts from a table, from givens, or from both."""

    id: str
    trial: Trial | None
    givens: Givens
    row: int

    @property
    def data(self) -> Data | None:
        return self.trial.sheet.data if self.trial else None

    @property
    def point_and_line(self) -> dict[str, object]:
        """With only a table, a method that suits any line is tried on the reader's."""
        gives = MISTAKES[self.id].gives
        if not self.trial or self.givens.texts or gives not in ABOUT_ANY_LINE:
            return {}
        line = {"line": line_or_reason(self.trial.equation, self.trial.sheet)}
        row = min(self.row, len(self.trial.sheet.data))
        return {**line, "row": row} if gives in ABOUT_ONE_ROW else {**line}


def start(options: Options) -> State:
    name = options.text("id")
    with blaming("id"):
        if not named_mistake(name).gives:
            raise LsqError(f"“{name}” is a mistake of reasoning, so it has no working to show.")
    row = options.whole("row", 1)
    trial = start_trial(options) if "x" in options or "data" in options else None
    givens = start_givens(options, leaving=["line"] if trial else [])
    return State(id=name, trial=trial, givens=givens, row=row)


def fence(state: State) -> Fence:
    table = trial_fence(state.trial) | {"row": str(state.row)} if state.trial else {}
    return table | givens_fence(state.givens) | {"id": state.id}


def update(state: State, event: Event) -> State:
    match event:
        case Typed("row", number):
            return replace(state, row=int(number))
    trial = state.trial and update_trial(state.trial, event)
    return replace(state, trial=trial, givens=update_givens(state.givens, event))


def view(state: State) -> h.Node:
    trial, own = state.trial, state.point_and_line
    faults = state.givens.faults(state.data)
    try:
        if faults or (trial and trial.sheet.reading.problems) or isinstance(own.get("line"), str):
            raise LsqError("The working will return once everything can be read.")
        result = _result(state)
    except LsqError as error:
        result = notice(str(error))
    return [
        given_fields(state.givens, faults) if state.givens.texts else None,
        h.div(".lsq-result")[result],
        drawer(
            "Change the numbers",
            side_by_side(
                h.div[editable_table(trial.sheet)],
                [
                    "line" in own and equation_field(trial, "The line"),
                    "row" in own and _row_menu(trial, own["row"]),
                ],
            ),
            name_fields(trial.sheet),
            toolbar(fractions_switch(trial.number_style)),
        )
        if trial
        else toolbar(),
    ]


def _result(state: State) -> h.Node:
    mistake, trial = MISTAKES[state.id], state.trial
    asked = state.givens.exercise(state.data, **state.point_and_line)
    part = solution(asked, mistake.gives)
    style = trial.number_style if trial else NumberStyle.DECIMALS
    with asked.writing():
        setting = (
            together(*part.notes) if state.givens.texts else _setting(mistake, part.facts, style)
        )
        shown = h.p(".lsq-setting")[sentence(setting)], _comparison(mistake, part, style)
        # Written out here, while the letters are those of the exercise's scales.
        return Markup(h.fragment[shown])


def _row_menu(trial: Trial, chosen: object) -> h.Renderable:
    points = enumerate(islice(trial.sheet.data, PAGE_SIZE), start=1)
    choices = {str(row): f"({as_given(x)}, {as_given(y)})" for row, (x, y) in points}
    return menu("row", "The point", choices, str(chosen))


def _comparison(mistake: Mistake, part: Solution, style: NumberStyle) -> h.Node:
    facts = part.facts
    wrong, right = (attempt(method, facts) for method in (mistake.methods[0], mistake.instead_of))
    if not (wrong and right and same(right.value, part.key().value)):
        raise LsqError("The method cannot be worked on these numbers. Change one of them.")
    parting = wrong.parts_from(right)
    if same(wrong.value, right.value):
        outcome = say(
            "Both give {value}. These numbers happen to hide the mistake, "
            "but the method is still wrong.",
            value=roughly(numeral(right.value, style)),
        )
    else:
        outcome = say(
            "The mistake gives {wrong}. The right answer is {right}.",
            wrong=roughly(numeral_among(wrong.value, [right.value], style)),
            right=roughly(numeral_among(right.value, [wrong.value], style)),
        )
    picture = _picture(mistake, facts, Fraction(wrong.value)) if facts.data else None
    workings = [
        h.div(".lsq-two-ways")[
            _column("wrong", "The mistake", wrong, parting, style),
            _column("right", "The right way", right, parting, style),
        ],
        h.p(data_announce=True)[sentence(outcome)],
    ]
    return side_by_side(picture, workings) if picture else workings


def _setting(mistake: Mistake, facts: Facts, style: NumberStyle) -> Sentence:
    assert facts.data
    # A total can be found where the line cannot, and then the fit says why.
    line = (facts.line if mistake.gives in ABOUT_ANY_LINE else fit(facts.data).line).written(style)
    if mistake.gives in ABOUT_ONE_ROW:
        x, y = (as_given(Fraction(facts[axis]), style) for axis in (q.x, q.y))
        return say("The point ({x}, {y}) and the line {equation}", x=x, y=y, equation=line)
    points = counted(int(facts[q.n]), "point", "points")
    if mistake.gives in ABOUT_ANY_LINE:
        return say("{points} and the line {equation}", points=points, equation=line)
    return say("{points}, whose least-squares line is {equation}", points=points, equation=line)


def _picture(mistake: Mistake, facts: Facts, wrong: Fraction) -> h.Node:
    if mistake.gives == "slope":
        return lines_plot(mistake.id, facts, wrong)
    return distance_plot(mistake.id, facts)


def _column(
    mark: str, title: str, working: Working, parting: int, style: NumberStyle
) -> h.Renderable:
    steps = enumerate(zip(working.steps, working.formulas(style), strict=True))
    return h.div(data_mark=mark)[
        h.strong(".lsq-way")[title],
        h.ol[
            (
                h.li(class_={"lsq-parting": index == parting})[
                    h.em["They part here"] if index == parting else None,
                    h.small[sentence(step.source.action)],
                    formula(maths),
                ]
                for index, (step, maths) in steps
            )
        ],
    ]
