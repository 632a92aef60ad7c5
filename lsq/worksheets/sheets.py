"""The sheets that students write on."""

from collections.abc import Iterator
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from lsq.language.conventions import conventions
from lsq.language.sentence import Text
from lsq.render.maths import sentence
from lsq.render.problem import exhibit, runs_of
from lsq.teaching.problems.definition import Problem
from lsq.worksheets.dealing import Version
from lsq.worksheets.paper import document, grid, heading, numbered
from lsq.worksheets.plan import Layout
from lsq.worksheets.print_run import PrintRun
from lsq.worksheets.qr import practice_page, qr_code


def sheets_html(run: PrintRun, layout: Layout, site: str = "") -> str:
    """With the address of the `site`, a practice sheet of generated numbers gets a QR code."""
    is_practice = layout.use == "practice"
    page = practice_page(site) if site and is_practice else ""
    note = f"Show your working. If you need to round, give final answers to {run.precision}."

    def sheet(version: Version) -> h.Node:
        codes = ",".join(problem.code for problem in version.problems)
        link = f"{page}?notation={conventions().notation.name}#{codes}"
        return [
            h.header[
                h.div[
                    heading(layout.title, run, version, with_code=is_practice),
                    h.p(".name")["Name", h.span(".line"), "Date", h.span(".line")],
                    h.p(".note")[note],
                ],
                qr_code(link) if page and not run.has_class_data else None,
            ],
            (_problem(number, each) for number, each in enumerate(version.problems, start=1)),
        ]

    return document(layout.title, run, layout, sheet, "sheet", "Use this page for more working.")


def _problem(number: int, problem: Problem) -> Markup:
    return numbered(
        number,
        h.p[sentence(problem.prompt)],
        exhibit(problem),
        _blanks(problem),
        (_ruled_lines(question) for question, _ in problem.in_words),
    )


def _blanks(problem: Problem) -> Iterator[h.Node]:
    """The room to work comes before the last numbers to be found."""
    last = next((blank for blank in reversed(problem.blanks) if blank.key), None)
    for run in runs_of(problem.blanks):
        if run[0].row and problem.data:
            yield grid(problem.data, run, lambda _: "")
        elif run[0].choices:
            yield [_choices(*map(sentence, (b.label, *(c.text for c in b.choices)))) for b in run]
        else:
            yield h.div(".room") if run[-1] is last else None
            yield h.p(".answers")[(_answer_line(sentence(b.label), b.unit) for b in run)]


# The same lines and options come up on version after version.
@lru_cache(maxsize=64)
def _answer_line(label: Markup, unit: str) -> Markup:
    return Markup(h.span[label, h.span(".line"), unit])


@lru_cache(maxsize=64)
def _choices(label: Markup, *options: Markup) -> Markup:
    items = h.ol(type="A")[(h.li[option] for option in options)]
    return Markup(h.div(".choices")[h.b[label], " ", h.small["Ring one."], items])


def _ruled_lines(question: Text) -> h.Renderable:
    return h.div(".in-words")[h.b[sentence(question)], [h.div(".rule")] * 2]
