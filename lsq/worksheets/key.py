"""The key: each answer, its working, and the likely wrong answers with their causes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from string import ascii_uppercase

import htpy as h
from markupsafe import Markup, escape

from lsq.language.conventions import Conventions, conventions
from lsq.language.sentence import Text, say
from lsq.render.maths import sentence
from lsq.render.problem import worked_answer
from lsq.teaching.marking.blanks import Blank
from lsq.teaching.mistakes import MISTAKES
from lsq.teaching.problems.definition import Problem
from lsq.worksheets.dealing import Version
from lsq.worksheets.paper import document, grid, heading, numbered
from lsq.worksheets.plan import Layout
from lsq.worksheets.precision import Precision
from lsq.worksheets.print_run import PrintRun

# Those two come from measuring a picture, and a sheet gives only numbers.
_ON_PAPER = MISTAKES.keys() - {"horizontal-distance", "perpendicular-distance"}


def key_html(run: PrintRun, layout: Layout) -> str:
    title = f"Key: {layout.title}"

    def key(version: Version) -> h.Node:
        notes = (h.p(".note")[text] for text in run.shortfalls) if version.number == 1 else None
        return [
            h.header[h.div[heading(title, run, version, with_code=True), notes]],
            (_problem(n, each, run.precision) for n, each in enumerate(version.problems, start=1)),
        ]

    return document(title, run, layout, key, "key", "This page is blank.")


def _problem(number: int, problem: Problem, precision: Precision) -> Markup:
    cells = [blank for blank in problem.blanks if blank.row]
    others = [blank for blank in problem.blanks if not blank.row]
    wrong = Markup("".join(_wrong_answers(cells, others, precision)))
    return numbered(
        number,
        h.p(".answers")[
            (
                h.span[_lead(blank), " ", h.b[sentence(_answer(blank, precision))]]
                for blank in others
            ),
            (h.span[sentence(ask), " ", h.b[sentence(answer)]] for ask, answer in problem.in_words),
            h.small[problem.code],
        ],
        h.div(".halves")[
            h.div[
                grid(problem.data, cells, lambda cell: _number(cell, precision))
                if cells and problem.data
                else None,
                worked_answer(problem.working),
            ],
            h.div(".wrong")[h.h3["Likely wrong answers"], h.ul[wrong]] if wrong else None,
        ],
    )


def _lead(blank: Blank) -> h.Node:
    return [sentence(blank.label), ":" if blank.key else None]


def _number(blank: Blank, precision: Precision) -> str:
    assert blank.key
    return precision.written(blank.key.value, blank.unit)


def _answer(blank: Blank, precision: Precision) -> Text:
    if blank.key:
        return _number(blank, precision)
    lettered = zip(ascii_uppercase, blank.choices, strict=False)
    letter, choice = next((letter, choice) for letter, choice in lettered if choice.is_right)
    return say("({letter}) {text}", letter=letter, text=choice.text)


def _slips(blank: Blank, precision: Precision, *, knock_on: bool) -> dict[Text, list[str]]:
    """The wrong values that each cause gives, apart from any that look like the right one."""
    values: dict[Text, list[str]] = {}
    if not blank.key:
        return values
    for slip in blank.key.slips_of(_ON_PAPER, knock_on=knock_on):
        value = precision.written(slip.value)
        looks_right = precision.are_alike(slip.value, blank.key.value)
        if not looks_right and value not in values.get(slip.cause, ()):
            values.setdefault(slip.cause, []).append(value)
    return values


def _wrong_answers(
    cells: Sequence[Blank], others: Sequence[Blank], precision: Precision
) -> Iterator[Markup]:
    """A slip is listed where it is made. What follows from it is listed only if that is hidden."""
    for label in dict.fromkeys(cell.label for cell in cells):
        column = [
            (cell, _slips(cell, precision, knock_on=False)) for cell in cells if cell.label == label
        ]
        for cause in dict.fromkeys(cause for _, slips in column for cause in slips):
            values = (
                slips[cause][0] if cause in slips else _number(cell, precision)
                for cell, slips in column
            )
            yield _item(label, ", ".join(values), say("if you {cause}", cause=cause))
    is_only_number = not cells and sum(blank.key is not None for blank in others) == 1
    has_several_picks = sum(bool(blank.choices) for blank in others) > 1
    for blank in others:
        for cause, wrong in _slips(blank, precision, knock_on=is_only_number).items():
            yield _item(blank.label, " or ".join(wrong), say("if you {cause}", cause=cause))
        for letter, choice in zip(ascii_uppercase, blank.choices, strict=False):
            if choice.mistake:
                part = blank.label if has_several_picks else ""
                yield _item(part, f"({letter})", MISTAKES[choice.mistake].title)


def _item(label: Text, value: str, cause: Text) -> Markup:
    # A plain f-string, for speed: a full pack has thousands of these.
    lead = f"{_worded(label, conventions())}: " if label else ""
    return Markup(f"<li>{lead}<b>{escape(value)}</b> {_worded(cause, conventions())}.</li>")


# The same labels and causes come up on version after version.
@lru_cache(maxsize=256)
def _worded(text: Text, _: Conventions) -> Markup:
    return sentence(text)
