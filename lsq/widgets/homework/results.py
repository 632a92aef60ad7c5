"""The teacher's page for hand-ins: it marks them afresh, and shows how the class did."""

from dataclasses import dataclass, replace
from functools import lru_cache

import htpy as h

from lsq.formats.homework_stores import Results, read_results, write_results
from lsq.render.controls import button, field, menu, notice, switch, warning
from lsq.render.ids import element_id
from lsq.teaching.meaning.phrases import counted
from lsq.widgets.engine.effects import Download, Effect, Focus, Print, Project, Visit
from lsq.widgets.engine.events import Event, Gathered, Opened, Pasted, Pressed, Recalled, Typed
from lsq.widgets.engine.options import Options
from lsq.widgets.engine.stores import store_reader
from lsq.widgets.engine.surroundings import surroundings
from lsq.widgets.homework.addresses import teacher_link
from lsq.widgets.homework.class_grid import grid
from lsq.widgets.homework.class_mistakes import example_view, ranking
from lsq.widgets.homework.collecting import Batch, Report, batches_in, collected, without_shown
from lsq.widgets.homework.follow_up import follow_up, on_paper
from lsq.widgets.homework.mark_book import mark_book
from lsq.widgets.homework.tallies import Class, class_of
from lsq.widgets.homework.wording import date_of, file_name, rule_of

OPTIONS: dict[str, str] = {}
STORE = "results"
EMBED_REFUSAL = "Results stay in this browser, so there is nothing to embed."

_UNSAVED = (
    "These results are not being saved, as this browser’s storage is off or full. "
    "Download the mark book before you leave."
)

_stored = store_reader(read_results, Results())


@dataclass(frozen=True, kw_only=True)
class State:
    """`opened` is a cell of the grid. A `projected` mistake shows its examples in `turn`."""

    report: Report = Report()
    opened: str = ""
    projected: str = ""
    turn: int = 0
    asks_to_erase: bool = False


def start(options: Options) -> State:
    return State()


def update(state: State, event: Event) -> State:
    calm = replace(state, asks_to_erase=False)
    if collection := _collected(_stored().value, event):
        return replace(calm, report=collection[1])
    match event:
        case Opened() | Recalled():
            return replace(state, opened="")
        case Pressed("open", cell):
            return replace(calm, opened="" if cell == state.opened else cell)
        case Pressed("project", mistake):
            return replace(calm, projected=mistake, turn=0)
        case Pressed("another"):
            return replace(calm, turn=state.turn + 1)
        case Pressed("back"):
            return replace(calm, projected="")
        case Typed("homework"):
            return State()
        case Pressed("erase"):
            return replace(calm, asks_to_erase=True)
        case Pressed("erase-all" | "erase-shown"):
            return State(report=Report(news="The results have been erased."))
    return calm


def amend(state: State, event: Event) -> str | None:
    """A text that cannot be read is never written over, unless the teacher erases it."""
    if event == Pressed("erase-all"):
        return ""
    if _stored().fault:
        return None
    results = _stored().value
    after = _amended(results, event)
    return None if after == results else write_results(after) if after.hand_ins else ""


def effect(state: State, event: Event) -> Effect | None:
    if not (isinstance(event, Pressed) and (group := class_of(_stored().value))):
        return None
    match event:
        case Pressed("project"):
            return Project()
        case Pressed("erase"):
            return Focus("[name=cancel]")
        case Pressed("mark-book"):
            name = file_name(group.homework.title, "marks", ending="csv")
            return Download(name, "text/csv", mark_book(group))
        case Pressed("follow-up") if group.mistakes:
            return Visit(teacher_link(follow_up(group)) or "")
        case Pressed("print", part) if group.mistakes:
            return Print(on_paper(follow_up(group), part))
    return None


def view(state: State) -> h.Node:
    group = class_of(_stored().value)
    if group and state.projected and (examples := group.examples(state.projected)):
        return example_view(examples, state.turn)
    if fault := _stored().fault:
        return [warning(fault), _erasing(None, is_asked=state.asks_to_erase)]
    return [
        _WAYS_IN,
        h.div(data_announce=True)[
            h.p(".lsq-as-typed")[state.report.news] if state.report.news else None,
            [h.p(".lsq-problem")[each] for each in state.report.faults],
        ],
        h.div[None if surroundings().can_store else warning(_UNSAVED)],
        h.div(id=element_id("class"))[_class(group, state) if group else None],
    ]


_WAYS_IN = h.div(".lsq-panels.lsq-ways-in")[
    field(
        "Paste any text that has hand-ins in it",
        h.textarea(name="paste", rows=2, autocomplete="off", spellcheck="false"),
    ),
    field("Or choose or drop files", h.input(type="file", name="files", multiple=True)),
]


# Both `amend` and `update` ask, and a class's files are slow to unpack and search.
@lru_cache(maxsize=1)
def _collected(results: Results, event: Event) -> tuple[Results, Report] | None:
    match event:
        case Typed("paste", text) | Pasted("paste", text) if text.strip():
            return collected(results, [Batch(text)])
        case Gathered(_, files):
            return collected(results, batches_in(files))
    return None


def _amended(results: Results, event: Event) -> Results:
    if collection := _collected(results, event):
        return collection[0]
    match event:
        case Pressed("count", number) if texts := results.hand_ins[int(number) :]:
            return replace(results, set_aside=results.set_aside ^ {texts[0]})
        case Typed("homework", place) if group := class_of(results):
            return replace(results, shown=[*group.homeworks][int(place) % len(group.homeworks)])
        case Pressed("erase-shown"):
            return without_shown(results)
    return results


def _class(group: Class, state: State) -> h.Node:
    homework = group.homework
    return [
        h.div(".lsq-results")[_homeworks(group) if len(group.homeworks) > 1 else None],
        h.h2(".lsq-stage.lsq-as-typed")[homework.title or "Homework"],
        h.p[
            h.strong[counted(len(group.counted), "student", "students"), "."],
            f" {rule_of(homework)} ",
            h.a(href=teacher_link(homework))["See it as it was set"],
        ],
        h.div[_in_question(group) if group.in_question else None],
        h.h3(".lsq-stage")["The class’s mistakes"],
        h.div[ranking(group)],
        h.h3(".lsq-stage")["Each student"],
        h.div(".lsq-actions")[
            button("mark-book", "Download the mark book (CSV)"),
            h.span(".lsq-notice")["Press any cell to see the working."],
        ],
        grid(group, state.opened),
        _erasing(group, is_asked=state.asks_to_erase),
    ]


def _homeworks(group: Class) -> h.Node:
    choices = {
        str(place): f"{each.title} ({'test' if each.is_test else 'practice'}, "
        f"{counted(len(times), 'hand-in', 'hand-ins')}, the first on {date_of(min(times))})"
        for place, (each, times) in enumerate(group.homeworks.items())
    }
    return menu("homework", "Homework", choices, str([*group.homeworks].index(group.homework)))


def _in_question(group: Class) -> h.Node:
    entries = [
        h.li[
            h.span[
                h.strong[h.bdi[row.name]],
                f", {date_of(row.marked.hand_in.time)}: {row.marked.in_words}",
            ],
            switch("count", "Count it", row.is_counted, str(row.number)),
        ]
        for row in group.in_question
    ]
    return [
        h.h3(".lsq-stage")["Handed in twice, or not counted"],
        notice("A student’s latest hand-in counts. If two students share a name, count both."),
        h.ul(".lsq-in-question")[entries],
    ]


def _erasing(group: Class | None, *, is_asked: bool) -> h.Node:
    if not is_asked:
        return h.div(".lsq-toolbar")[button("erase", "Erase results")]
    has_others = group and len(group.homeworks) > 1
    return h.div(".lsq-toolbar")[
        h.span(data_announce=True)["Erase the names and results? This cannot be undone."],
        button("erase-shown", "Erase this homework’s") if has_others else None,
        button("erase-all", "Yes, erase them all"),
        button("cancel", "No, keep them"),
    ]
