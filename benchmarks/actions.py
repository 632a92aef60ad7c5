"""What a reader does to a widget. `scripts/editing.js` takes the times."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from playwright.sync_api import Locator, Page

from benchmarks.report import Times
from benchmarks.workbench import Workbench, add_script
from tests.support.pages import centre, settle

# Long enough for the browser to optimise an interpreter, and to save that for the next visit.
OPTIMISING_MS = 10_000


class NoAnswerError(Exception):
    """No input changed the widget, so there is nothing to time."""


@dataclass(frozen=True)
class Answers:
    times: Times
    blocks: Times

    @classmethod
    def of(cls, answers: Sequence[dict[str, float]]) -> "Answers":
        if not answers:
            raise NoAnswerError
        return cls(Times([a["time"] for a in answers]), Times([a["block"] for a in answers]))


@contextmanager
def editing_tab(bench: Workbench) -> Iterator[Page]:
    with bench.browser() as page:
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        add_script(page, "editing")
        yield page


def open_widget(page: Page, address: str, selector: str = "[data-lsq]") -> Locator:
    page.goto(address)
    open_drawers(page)
    widget = page.locator(selector).first
    widget.scroll_into_view_if_needed()
    widget.and_(page.locator('[data-status="live"]')).wait_for()
    # The page's other widgets are drawn next, and would hold up the first edits.
    page.wait_for_timeout(500)
    return widget


def wait_until_saved(page: Page) -> None:
    """Soon after a first visit the site saves itself and a snapshot, which takes a whole core."""
    page.locator("html[data-snapshot]").wait_for()
    page.wait_for_timeout(OPTIMISING_MS)


def open_drawers(page: Page) -> None:
    page.evaluate("document.querySelectorAll('details').forEach((drawer) => drawer.open = true)")


def choose_scales(widget: Locator, x: str, y: str) -> None:
    for name, scale in ("x_scale", x), ("y_scale", y):
        widget.locator(f'select[name="{name}"]').select_option(scale)
        widget.locator("[aria-busy]").wait_for(state="detached")


def type_each(field: Locator, texts: Sequence[str]) -> Answers:
    return Answers.of(field.evaluate("(field, texts) => bench.type(field, texts)", texts))


def check_each(field: Locator, answers: Sequence[str]) -> Answers:
    """Type each answer, and time only the press of Check."""
    return Answers.of(field.evaluate("(field, texts) => bench.check(field, texts)", answers))


def press_among(widget: Locator, selector: str, picks: Sequence[float]) -> Answers:
    """Each pick, from 0 to 1, chooses one of the buttons that match at that moment."""
    script = "(widget, [selector, picks]) => bench.press(widget, selector, picks)"
    return Answers.of(widget.evaluate(script, [selector, picks]))


def drag_through(widget: Locator, handle: Locator, offsets: Sequence[Sequence[float]]) -> Answers:
    """Hold a handle, move it to each offset in pixels, and put it back."""
    # At the edge of the screen, the header could be in the way.
    handle.evaluate("(handle) => handle.scrollIntoView({ block: 'center' })")
    mouse, (x, y) = widget.page.mouse, centre(handle)
    mouse.move(x, y)
    mouse.down()
    places = [[x + right, y + down] for right, down in offsets]
    answers = widget.evaluate("(widget, places) => bench.drag(widget, places)", places)
    mouse.move(x, y)
    mouse.up()
    settle(widget)
    return Answers.of(answers)


def upload(widget: Locator, text: str) -> None:
    widget.locator('input[type="file"]').set_input_files(
        {"name": "rows.tsv", "mimeType": "text/plain", "buffer": text.encode()}
    )


def paste(field: Locator, text: str) -> None:
    field.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    field.press("ControlOrMeta+v")
