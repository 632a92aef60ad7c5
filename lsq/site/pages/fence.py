"""Turns an `lsq-…` fence into a widget, already drawn."""

from collections.abc import Callable, Collection, Mapping
from difflib import get_close_matches

import htpy as h
import yaml
from markupsafe import Markup

from lsq.core.data import Data
from lsq.core.errors import LsqError
from lsq.render.class_tools import CLASS_TOOLS
from lsq.render.controls import button
from lsq.site.pages.prose import render_prose
from lsq.site.pages.travel import travel_tools
from lsq.widgets import WIDGET_MODULES
from lsq.widgets.engine.options import Options
from lsq.widgets.engine.runner import draw, fragment_for, widget_named
from lsq.widgets.engine.state import to_json
from lsq.widgets.engine.surroundings import Surroundings
from lsq.widgets.engine.work import keeps_work

PREFIX = "lsq-"
PYTHON = "python"

WIDGET_NAMES = sorted(WIDGET_MODULES)

Loader = Callable[[str, str | None, str | None], Data]

_STATUS = h.div(".lsq-status", role="status")[
    h.span(".lsq-when-static")[
        "This is a still picture. To edit it, allow JavaScript in an up-to-date browser, and open "
        "the page from a web server, not from a file."
    ],
    h.span(".lsq-when-loading")[
        "Starting Python. ", h.span(".lsq-when-editable")["You can edit now."]
    ],
    h.span(".lsq-when-failed")[
        h.span(".lsq-when-behind")[
            "Python could not run, so the results do not follow your edits. "
        ],
        h.span(".lsq-when-up-to-date")["Python could not do what you just asked. "],
        h.span(".lsq-cause"),
        " ",
        button("retry", "Try again"),
    ],
]

# In the page itself, because the other scripts may come long after the widget can be seen.
_NOTE_ADDRESS = h.script[
    Markup('document.currentScript.parentElement.toggleAttribute("data-addressed",!!location.hash)')
]


def start_widget(name: str, body: str, load: Loader) -> object:
    """The state that a fence describes."""
    _require_known("widget", PREFIX + name, [PREFIX + known for known in (*WIDGET_NAMES, PYTHON)])
    widget = widget_named(name)
    values = _read_body(body)
    if values and not widget.OPTIONS:
        raise LsqError("This fence takes no keys. Leave it empty.")
    for key in values:
        _require_known("key", key, widget.OPTIONS)
    return widget.start(Options(values, load, render_prose))


def widget_html(
    name: str, widget_id: str, state: object, page: Surroundings, destinations: Mapping[str, str]
) -> str:
    widget = widget_named(name)
    fragment = fragment_for(widget, state)
    element = h.lsq_widget(
        id=widget_id,
        tabindex=-1,
        data_lsq=name,
        data_key=getattr(state, "id", None),
        data_former_keys=" ".join(getattr(state, "former_ids", ())) or None,
        data_root=page.root,
        data_store=getattr(widget, "STORE", None),
        data_keeps_work=keeps_work(widget),
        data_links=getattr(widget, "LINKS", None),
        data_starts_blank=state == getattr(widget, "BLANK", None),
        data_fragment=fragment,
        data_status="static",
        data_state=to_json(state),
        data_search_exclude=True,
    )[
        None if fragment is None else _NOTE_ADDRESS,
        # Disabled until the script runs, so that no edit can go unanswered.
        h.fieldset(disabled=True)[Markup(draw(name, widget_id, state, page))],
        _STATUS,
        travel_tools(name, widget, state, destinations),
        CLASS_TOOLS,
        h.div(".lsq-unseen", aria_live="polite"),
    ]
    # Markdown would wrap an element that it does not know in a paragraph.
    return str(h.div[element])


def _read_body(body: str) -> dict[str, object]:
    try:
        # Every value stays text, so 0.10 keeps its digits and "no" is not False.
        values = yaml.load(body, yaml.BaseLoader) or {}
    except yaml.YAMLError as error:
        raise LsqError(f"The fence is not valid YAML: {error}") from None
    if not isinstance(values, dict):
        raise LsqError("Write the fence as one “key: value” on each line.")
    return values


def _require_known(kind: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        [nearest] = get_close_matches(name, known, n=1, cutoff=0)
        raise LsqError(
            f"There is no {kind} “{name}”. Did you mean “{nearest}”? "
            f"The {kind}s are: {', '.join(known)}."
        )
