"""What the page needs to keep a reader's work in any widget that has a `fence`, and to reopen it.

The page decides where each piece of work is kept: see `browser/work/shelf.ts`.
"""

from dataclasses import dataclass, replace
from typing import Any

from lsq.core.errors import LsqError
from lsq.formats.documents import read_document, write_document
from lsq.render.text_width import cut_to_fit
from lsq.widgets.engine.events import Event, Opened, Pasted, Received, Uploaded
from lsq.widgets.engine.options import Fence, draft_options
from lsq.widgets.engine.travel import arrival, shown_table, table_id

_POINTS_IN_A_TITLE = 2
_WIDEST_NAME_EMS, _WIDEST_TITLE_EMS = 22, 80


@dataclass(frozen=True, kw_only=True)
class Work:
    document: str
    title: str
    # Whether it holds anything that the page, a sample or a link could not give again.
    is_own: bool
    # Whether it took the place of other work, which should then be kept as it was.
    replaces: bool = False
    # Why the work that was asked for could not be opened.
    refusal: str = ""
    # Tells its table, if it has one, from any other.
    table: str = ""
    # What did not come with a table that has just arrived.
    note: str = ""

    @property
    def summary(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "document"}


def keeps_work(widget: Any) -> bool:
    return hasattr(widget, "fence")


def work_after(name: str, widget: Any, state: object, event: Event | None) -> Work:
    keys = kept_keys(widget, state)
    replaces = isinstance(event, Pasted | Uploaded) or bool(
        event and hasattr(widget, "replaces") and widget.replaces(state, event)
    )
    return Work(
        document=write_document(name, keys),
        title=_title(keys),
        is_own=not hasattr(widget, "is_own") or widget.is_own(state),
        replaces=replaces,
        table=table_id(shown_table(keys)),
    )


def opened(name: str, widget: Any, built: object) -> tuple[object, Work]:
    """The state that the page opens with. One that was drawn at random is kept, for a reload."""
    state = widget.update(built, Opened())
    work = work_after(name, widget, state, None)
    is_drawn = not hasattr(widget, "LINKS") and widget.fence(state) != widget.fence(built)
    return state, replace(work, is_own=False, replaces=is_drawn)


def reopened(name: str, widget: Any, built: object, document: str) -> tuple[object, Work]:
    """The state that a document describes or, failing that, the one that the page opens with."""
    fresh, untouched = opened(name, widget, built)
    try:
        state = _restarted(widget, fresh, read_document(document))
    except LsqError as error:
        return fresh, replace(untouched, replaces=False, refusal=str(error))
    work = work_after(name, widget, state, None)
    return state, replace(work, is_own=work.is_own and work.document != untouched.document)


def received(name: str, widget: Any, state: object, event: Received) -> tuple[object, Work]:
    """The widget with another's table, as new work. Its own keys may not suit the new data."""
    settings = {key: value for key, value in widget.fence(state).items() if key in widget.SETTINGS}
    try:
        keys, note = arrival(read_document(event.document), widget.OPTIONS)
        state = widget.update(_restarted(widget, state, settings | keys), event)
    except LsqError as error:
        return state, replace(work_after(name, widget, state, None), refusal=str(error))
    return state, replace(work_after(name, widget, state, None), replaces=True, note=note)


def _restarted(widget: Any, state: object, keys: Fence) -> object:
    options = draft_options(keys)
    return widget.reopen(state, options) if hasattr(widget, "reopen") else widget.start(options)


def kept_keys(widget: Any, state: object) -> Fence:
    keys: Fence = widget.fence(state)
    return keys | widget.draft(state) if hasattr(widget, "draft") else keys


def _title(keys: Fence) -> str:
    """Enough for a reader to tell one piece of their work from another."""
    parts = [str(keys["homework"])] if keys.get("homework") else []
    match shown_table(keys):
        case {"x": list(x), "y": list(y), "x_name": x_name, "y_name": y_name} if x:
            first = zip(x[:_POINTS_IN_A_TITLE], y, strict=False)
            points = [f"({a}, {b})" for a, b in first] + ["…"] * (len(x) > _POINTS_IN_A_TITLE)
            rows = "1 row" if len(x) == 1 else f"{len(x):,} rows"
            names = (cut_to_fit(str(n), _WIDEST_NAME_EMS) for n in (y_name or "y", x_name or "x"))
            parts.append(f"{' against '.join(names)}, {rows}: {' '.join(points)}")
    parts += [" ".join(str(keys["given"]).split())] if keys.get("given") else []
    parts += [f"{key} {keys[key]}" for key in ("line", "slope", "r", "code") if keys.get(key)]
    return cut_to_fit("; ".join(parts), _WIDEST_TITLE_EMS) or "Your changes"
