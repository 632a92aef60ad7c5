"""What the sheets and the key share: the document, its headings and its tables."""

from collections.abc import Callable, Sequence

import htpy as h
from markupsafe import Markup

from lsq.core.data import Data
from lsq.core.long_work import with_progress
from lsq.language.numerals import as_given
from lsq.render.problem import blank_table
from lsq.teaching.marking.blanks import Blank
from lsq.worksheets.dealing import DEALING, Version
from lsq.worksheets.leaves import PAGE_MM, SCRIPT
from lsq.worksheets.plan import Layout
from lsq.worksheets.print_run import PrintRun
from lsq.worksheets.style import ROOM_MM, STYLE

# A table with longer rows than this is set smaller, and in the key it gets the whole width.
_CHARACTERS_IN_A_ROW = 24


def document(
    title: str,
    run: PrintRun,
    layout: Layout,
    contents: Callable[[Version], h.Node],
    style: str,
    spare_page: str,
) -> str:
    """Each version starts a new page. Its name is in the margin, so loose pages find their way."""
    width, height = PAGE_MM[layout.paper]
    rules = [
        f"@page {{ size: {layout.paper} }}",
        f"@media screen {{ article {{ width: {width}mm }} }}",
        f".room {{ height: {ROOM_MM[layout.room]}mm }}",
    ]
    rules += (
        f"#v{number} {{ page: v{number} }} @page v{number} "
        f'{{ @bottom-right {{ content: "Version {number} · Set {run.label}"; font: 8pt serif }} }}'
        for number in range(1, len(run.versions) + 1)
    )
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=770"),
        h.title[title],
        h.style[Markup(STYLE + "\n".join(rules))],
    ]
    dealt = with_progress(run.versions, start=DEALING)
    articles = (h.article(id=f"v{each.number}")[contents(each)] for each in dealt)
    leaves = [h.template[h.p(".spare")[spare_page]], h.script[Markup(SCRIPT)]]
    body = h.body(class_=[style, f"{layout.sides}-sided"])[
        h.main(data_height=str(height))[articles], leaves if layout.sides == "two" else None
    ]
    return str(h.html(lang="en")[head, body])


def numbered(number: int, *contents: h.Node) -> Markup:
    # Written out at once, as passing each piece up through the whole document is slow.
    return Markup(h.section[h.h2[number], contents])


def heading(title: str, run: PrintRun, version: Version, *, with_code: bool) -> h.Renderable:
    name = h.b[f"Version {version.number}"], f" · Set {run.label} "
    return h.div(".title")[h.h1[title], h.p[name, h.code[version.code] if with_code else None]]


def grid(data: Data, cells: Sequence[Blank], fill: Callable[[Blank], str]) -> h.Renderable:
    lengths = [len(as_given(x) + as_given(y)) for x, y in data]
    for cell in cells:
        lengths[cell.row - 1] += len(fill(cell))
    return h.div(class_={"long": max(lengths) > _CHARACTERS_IN_A_ROW})[
        blank_table(data, cells, fill)
    ]
