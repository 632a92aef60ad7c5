"""Worksheets to print, in up to 40 versions, with their key."""

from dataclasses import dataclass, replace
from functools import lru_cache

import htpy as h

from lsq.core.data import Data
from lsq.core.errors import LsqError
from lsq.render.controls import (
    button,
    fault,
    field,
    main_button,
    menu,
    notice,
    switch,
    text_box,
    toolbar,
    warning,
)
from lsq.render.ids import element_id
from lsq.render.layout import drawer
from lsq.render.maths import sentence
from lsq.teaching.meaning.phrases import counted
from lsq.widgets.engine.effects import Download, Effect, Print
from lsq.widgets.engine.events import Event, Pressed, Typed
from lsq.widgets.engine.links import this_page
from lsq.widgets.engine.options import Fence, Options, blaming
from lsq.widgets.engine.surroundings import surroundings
from lsq.widgets.importing.ways_in import Import, import_draft, start_import, update_import, ways_in
from lsq.widgets.parts.cells import Reading
from lsq.widgets.parts.sheet import SHEET_OPTIONS, Sheet, sheet_fence, start_sheet
from lsq.worksheets.dealing import problems_on
from lsq.worksheets.plan import (
    MOST_PROBLEMS,
    MOST_VERSIONS,
    PAPERS,
    ROOMS,
    SIDES,
    TOPICS,
    USES,
    Layout,
    Pack,
    Plan,
    fresh_seed,
    read_plan,
    read_topics,
    require_class_data,
)

OPTIONS = SHEET_OPTIONS | {
    "topics": f"Any of {', '.join(f'`{name}`' for name in TOPICS)}. By default, the first four.",
    "length": f"The number of problems, from 1 to {MOST_PROBLEMS}.",
    "versions": f"The number of versions, from 1 to {MOST_VERSIONS}.",
    "code": "The code on a key, in place of `topics` and `length`. Every reader then gets those "
    "sheets, and their key. By default, each gets new numbers.",
    "seed": "The number at the end of a `W1` code, to go with `topics` and `length`.",
    "paper": "`a4` (the default) or `letter`.",
    "room": "Room to work: `none`, `some` (the default) or `plenty`.",
    "sides": "The sides of the paper to print on: `two` (the default) or `one`.",
    "use": "`test` (the default), or `practice` for sheets that lead to their answers.",
    "title": "The heading of each sheet.",
}
EMBED_REFUSAL = (
    "This tool prints the key, so it is not for students. Download the sheets, and share that file."
)

_FILES = {"sheets": "worksheets.html", "key": "key.html"}
_HELD = "The code that you typed is not open, so nothing will print. Put it right, or clear it."
_LAYOUT_MENUS = {
    "use": ("Use", USES),
    "paper": ("Paper", PAPERS),
    "sides": ("Printing", SIDES),
    "room": ("Room to work", ROOMS),
}


@dataclass(frozen=True, kw_only=True)
class State:
    """With no `sheet` of class data, the numbers are generated.

    A page is built once for all its readers, so a seed is drawn only when one of them opens it.
    `typed_code` stays until it has been opened, which may take the class's rows.
    """

    plan: Plan
    has_seed: bool
    versions: int
    layout: Layout
    sheet: Sheet | None = None
    latest: Import = Import()
    typed_code: str = ""
    code_refusal: str = ""
    topic_refusal: str = ""

    @property
    def data(self) -> Data | None:
        return None if self.sheet is None else self.sheet.data

    @property
    def pack(self) -> Pack:
        return Pack(self.plan, self.versions, self.data)


def start(options: Options) -> State:
    sheet = start_sheet(options) if "x" in options or "data" in options else None
    data = None if sheet is None else sheet.data
    pack = Pack(_start_plan(options, data), options.whole("versions", 1), data)
    menus = {
        name: options.choice(name, list(dict.fromkeys([getattr(Layout, name), *choices])))
        for name, (_, choices) in _LAYOUT_MENUS.items()
    }
    return State(
        plan=pack.plan,
        has_seed="code" in options or "seed" in options,
        versions=pack.size,
        layout=Layout(title=options.text("title", Layout.title), **menus),
        sheet=sheet,
        latest=start_import(options),
        typed_code=options.text("typed_code", ""),
    )


def fence(state: State) -> Fence:
    plan, data = (
        state.plan,
        sheet_fence(_tidied(state.sheet.reading)) if state.sheet and state.data else {},
    )
    order: Fence = {"topics": list(plan.topics), "length": str(plan.length)}
    if state.has_seed:
        order = {"code": plan.code(state.data)}
    return data | order | vars(state.layout) | {"versions": str(state.versions)}


@lru_cache(maxsize=1)
def _tidied(reading: Reading) -> Sheet:
    """Writing out a long table is slow, and nearly every event leaves it as it was."""
    return Sheet.of(reading.data)


def draft(state: State) -> Fence:
    return {"typed_code": state.typed_code} | import_draft(state.latest)


def replaces(state: State, event: Event) -> bool:
    """Whatever was printed stays in Recent work, so that its key can be found again."""
    match event:
        case Pressed("new" | "open" | "generate" | "print" | "download") | Typed("paste"):
            return True
    return False


def update(state: State, event: Event) -> State:
    state = replace(state if state.has_seed else _with_new_numbers(state), topic_refusal="")
    plan = state.plan
    match event:
        case Pressed("topic", name):
            return _with_topics(state, set(plan.topics) ^ {name})
        case Typed("length", length):
            return replace(state, plan=replace(plan, length=int(length)))
        case Typed("versions", versions):
            return replace(state, versions=int(versions))
        case Typed(name, text) if name == "title" or name in _LAYOUT_MENUS:
            return replace(state, layout=replace(state.layout, **{name: text}))
        case Pressed("new"):
            return replace(_with_new_numbers(state), typed_code="", code_refusal="")
        case Typed("code", text):
            return replace(state, typed_code=text, code_refusal="")
        case Pressed("open" | "print" | "download"):
            return _with_code(state)
    after = _update_data(state, event)
    return after if after.sheet is state.sheet else _with_code(after)


def effect(state: State, event: Event) -> Effect | None:
    match event:
        case Pressed("print" | "download", part) if state.code_refusal or part not in _parts():
            return None
        case Pressed("print", part):
            return Print(_document(state, part))
        case Pressed("download", part):
            html = _document(state, part).encode(errors="replace")
            return Download(_FILES[part], "text/html", html)
    return None


def view(state: State) -> h.Node:
    plan, layout = state.plan, state.layout
    return h.div(".lsq-worksheet")[
        h.span(".lsq-label", id=element_id("topics"))["Topics"],
        h.div(".lsq-table-tools", role="group", aria_labelledby=element_id("topics"))[
            (
                switch("topic", sentence(each.title), name in plan.topics, name)
                for name, each in TOPICS.items()
            )
        ],
        h.div[fault("topic", state.topic_refusal) if state.topic_refusal else None],
        drawer("Use your class’s data", _class_data(state)),
        drawer("Make sheets again from their code", _code_form(state)),
        h.div(".lsq-actions")[
            menu("length", "Problems", _up_to(MOST_PROBLEMS), str(plan.length)),
            menu("versions", "Versions", _up_to(MOST_VERSIONS), str(state.versions)),
            (
                menu(name, label, choices, getattr(layout, name))
                for name, (label, choices) in _LAYOUT_MENUS.items()
                if name != "use" or not _is_embedded()
            ),
            field("Title", text_box("title", layout.title, "Title")),
        ],
        h.div(data_announce=True)[map(notice, state.pack.notices)],
        h.div[warning(_HELD) if state.code_refusal else None],
        h.div(".lsq-actions")[
            (main_button("print", f"Print the {part}", part) for part in _parts()),
            (button("download", f"Download the {part}", part) for part in _parts()),
        ],
        _preview(state),
        toolbar(button("new", "New numbers")),
    ]


def _is_embedded() -> bool:
    """The tool no longer offers a link to embed it, but old ones are in front of students."""
    return this_page().startswith(f"{surroundings().root}embed/")


def _parts() -> list[str]:
    return ["sheets"] if _is_embedded() else list(_FILES)


def _start_plan(options: Options, data: Data | None) -> Plan:
    if "code" in options:
        with blaming("code"):
            if any(key in options for key in ("seed", "topics", "length")):
                raise LsqError("it sets the seed, topics and length, so leave those out.")
            return read_plan(options.text("code"), data)
    names = options.items("topics") if "topics" in options else Plan.topics
    with blaming("topics"):
        topics = read_topics(names)
    plan = Plan(topics=topics, length=options.whole("length", Plan.length))
    return replace(plan, seed=options.whole("seed", 0), format=1) if "seed" in options else plan


def _with_new_numbers(state: State) -> State:
    plan = Plan(topics=state.plan.topics, length=state.plan.length, seed=fresh_seed())
    return replace(state, plan=plan, has_seed=True)


def _with_topics(state: State, names: set[str]) -> State:
    try:
        return replace(state, plan=replace(state.plan, topics=read_topics(names)))
    except LsqError as error:
        return replace(state, topic_refusal=str(error))


def _with_code(state: State) -> State:
    if not state.typed_code.strip():
        return state
    try:
        plan = read_plan(state.typed_code, state.data)
    except LsqError as error:
        return replace(state, code_refusal=str(error))
    return replace(state, plan=plan, typed_code="", code_refusal="")


def _update_data(state: State, event: Event) -> State:
    if event in (Pressed("generate"), Typed("paste", "")):
        return replace(state, sheet=None, latest=Import())
    latest, sheet = update_import(state.latest, event) or (state.latest, None)
    if sheet is None:
        return replace(state, latest=latest)
    try:
        # Unlike the playground, this has no table in which to put a cell right.
        require_class_data(Data(x=sheet.x, y=sheet.y))
    except LsqError as error:
        return replace(state, latest=replace(latest, error=str(error), notices=()))
    return replace(state, latest=latest, sheet=sheet)


def _document(state: State, part: str) -> str:
    from lsq.worksheets.key import key_html
    from lsq.worksheets.print_run import print_run
    from lsq.worksheets.sheets import sheets_html

    run = print_run(state.pack)
    if part == "key":
        return key_html(run, state.layout)
    root = surroundings().root
    return sheets_html(run, state.layout, root if root.startswith("http") else "")


def _preview(state: State) -> h.Renderable:
    rows = state.data and counted(len(state.data), "row", "rows")
    source = f"your {rows}" if rows else "generated numbers"
    about: h.Node = [h.strong["An example."], " You get numbers of your own in a moment."]
    if state.has_seed:
        code = "" if _is_embedded() else f", has the code {state.plan.code(state.data)}"
        about = [h.strong[f"Set {state.pack.label}"], f", from {source}{code}. Version 1 asks:"]
    return h.div(".lsq-results.lsq-result")[
        h.p(data_announce=True)[about],
        h.ol[(h.li[sentence(each.prompt)] for each in problems_on(state.plan, state.data))],
    ]


def _up_to(most: int) -> dict[str, str]:
    return {str(count): str(count) for count in range(1, most + 1)}


def _class_data(state: State) -> h.Node:
    return [
        ways_in(state.latest),
        h.p[button("generate", "Go back to generated numbers") if state.data else None],
    ]


def _code_form(state: State) -> h.Renderable:
    box = text_box("code", state.typed_code, "Code", invalid=bool(state.code_refusal))
    return h.form(method="dialog")[
        h.div(".lsq-actions")[
            field("Code", box),
            button("open", "Open it", is_default=True),
        ],
        fault("code", state.code_refusal) if state.code_refusal else None,
    ]
