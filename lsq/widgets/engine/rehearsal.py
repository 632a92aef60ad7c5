"""Runs the widgets on a made-up table, so that a reader's first edits are as quick as later ones.

Python and the browser both optimise the code that has run often.
"""

import json

from lsq.widgets import WIDGET_MODULES
from lsq.widgets.engine.options import draft_options
from lsq.widgets.engine.runner import in_utf8, respond, widget_named
from lsq.widgets.engine.state import to_json

_REHEARSED = "residuals", "by-hand", "how-good", "residual-plot", "playground"
_X = ["1.5", "2", "3.5", "4", "6", "7.5"]
_Y = ["12", "15.5", "14", "21", "26.5", "29"]
_EDITS = 10


def rehearse() -> None:
    """Imports every widget, and edits a cell in a few that share most of their code."""
    widgets = {name: widget_named(name) for name in WIDGET_MODULES}
    for name in _REHEARSED:
        state = to_json(widgets[name].start(draft_options({"x": _X, "y": _Y})))
        for y in range(_EDITS):
            event = json.dumps({"type": "typed", "name": "y2", "text": f"1{y}.25"})
            in_utf8(respond(name, name, state, event, "{}"))
