"""An edit, a slide, a press and each sort of drag, on every kind of widget in the built site."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

from bs4 import BeautifulSoup
from playwright.sync_api import Locator, Page

from benchmarks.actions import (
    Answers,
    NoAnswerError,
    drag_through,
    editing_tab,
    open_widget,
    paste,
    press_among,
    type_each,
    wait_until_saved,
)
from benchmarks.inputs import as_text, decimal_rows, numbers_near
from benchmarks.report import Row, times_as_fast
from benchmarks.slow_cpu import SLOWDOWN, measured_slowdown, slowed
from benchmarks.workbench import Workbench
from tests.support.sites import page_addresses

_LIMIT_MS = 16
_SLOWED_LIMIT_MS = 50
MOST_ROWS = 30
_DRAG_PIXELS = 40
# The buttons that are the point of a lab, by what a press of one does.
_PRESSES = {
    "draw one": '[name="draw"][value="one"]',
    "draw many": '[name="draw"][value="many"]',
    "choose a scale": 'button[name$="_scale"][aria-pressed="false"]',
    "check a guess, or go on": '[data-lsq="guess-r"] [data-default]',
}
_SLOWED = f"CPU slowed {SLOWDOWN}×"


def measure(bench: Workbench) -> Iterator[Row]:
    random, count, site = Random(1), 5 + 2 * bench.runs, bench.site
    with editing_tab(bench) as page:
        field = open_widget(page, site.url).locator('[name="y1"]')
        first = _edit(field, count, random).times
        work = "`residuals`: edit, before the site has saved itself"
        yield Row(work, {"Time": str(first)}, f"{_LIMIT_MS} ms", first.median <= _LIMIT_MS)
        wait_until_saved(page)
        for kind, (address, widget_id) in sorted(_fullest_of_each_kind(site.folder).items()):
            widget = open_widget(page, site.url + address, f"#{widget_id}")
            yield from _rows(f"`{kind}`", widget, count, random)

        widget = open_widget(page, site.url)
        paste(widget.locator('[name="x1"]'), as_text(decimal_rows(MOST_ROWS, random)))
        widget.locator(f'[name="y{MOST_ROWS}"]').wait_for()
        yield from _rows(f"`residuals` at {MOST_ROWS} rows", widget, count, random)
        yield Row(
            "Check: a fixed loop in a worker", {_SLOWED: times_as_fast(measured_slowdown(page))}
        )


def _fullest_of_each_kind(site: Path) -> dict[str, tuple[str, str]]:
    """The page and id of each kind's fullest example, among those whose table has one page."""
    examples = []
    for address in page_addresses():
        page = BeautifulSoup((site / address / "index.html").read_bytes(), "html.parser")
        for widget in page.select("lsq-widget"):
            sorts = {_sort(str(handle["data-drag"])) for handle in widget.select(".lsq-handle")}
            is_short = not widget.select('button[name="page"]')
            has_field = bool(widget.select('input[type="text"]'))
            rank = is_short, len(sorts), has_field, len(widget.find_all())
            examples.append((rank, str(widget["data-lsq"]), address, str(widget["id"])))
    fullest = {kind: (address, widget_id) for _, kind, address, widget_id in sorted(examples)}
    # It has nothing to edit, and the homework part times it.
    del fullest["results"]
    return fullest


def _rows(name: str, widget: Locator, count: int, random: Random) -> Iterator[Row]:
    actions: dict[str, Callable[[], Answers]] = {}
    if field := _field(widget):
        actions["edit"] = partial(_edit, field, count, random)
    if (sliders := widget.locator('input[type="range"]:enabled:visible')).count():
        actions["slide"] = partial(_slide, sliders.first, count, random)
    for action, selector in _PRESSES.items():
        if widget.evaluate("(widget, selector) => !!widget.querySelector(selector)", selector):
            actions[action] = partial(_press, widget, selector, count, random)
    for sort, handle in _handles(widget).items():
        actions[f"drag {sort}"] = partial(_drag, widget, handle, count, random)
    if not actions:
        yield Row(f"{name}: nothing to time", {})
    for action, act in actions.items():
        yield answer_row(f"{name}: {action}", act, widget.page)


def answer_row(work: str, act: Callable[[], Answers], page: Page) -> Row:
    try:
        usual = act().times
        with slowed(page):
            slow = act().times
    except NoAnswerError:
        return Row(work, {"Time": "nothing changed"}, met=False)
    return Row(
        work,
        {"Time": str(usual), _SLOWED: str(slow)},
        f"{_LIMIT_MS} ms; {_SLOWED_LIMIT_MS} ms",
        usual.median <= _LIMIT_MS and slow.median <= _SLOWED_LIMIT_MS,
    )


def _field(widget: Locator) -> Locator | None:
    """A y value if there is a table, and otherwise the first field."""
    for selector in ('input[data-cell][name^="y"]', 'input[type="text"]', "textarea"):
        if (fields := widget.locator(f"{selector}:visible")).count():
            return fields.first
    return None


def _handles(widget: Locator) -> dict[str, Locator]:
    names = widget.locator(".lsq-handle:visible").evaluate_all(
        "(handles) => handles.map((handle) => handle.dataset.drag)"
    )
    sorts = {_sort(name): name for name in names}
    return {sort: widget.locator(f'[data-drag="{name}"]').first for sort, name in sorts.items()}


def _sort(handle_name: str) -> str:
    """`point-1` and `point-2` are one sort of handle, as are a line's two ends."""
    return re.sub(r"-(\d+|left|right)$", "", handle_name)


def _edit(field: Locator, count: int, random: Random) -> Answers:
    number = re.search(r"\d+", field.input_value())
    return type_each(field, numbers_near(int(number[0]) if number else 10, count, random))


def _slide(slider: Locator, count: int, random: Random) -> Answers:
    low, high = (float(slider.get_attribute(end) or 0) for end in ("min", "max"))
    return type_each(slider, [str(random.uniform(low, high)) for _ in range(count)])


def _press(widget: Locator, selector: str, count: int, random: Random) -> Answers:
    return press_among(widget, selector, [random.random() for _ in range(count)])


def _drag(widget: Locator, handle: Locator, count: int, random: Random) -> Answers:
    offsets = [[random.uniform(-_DRAG_PIXELS, _DRAG_PIXELS) for _ in "xy"] for _ in range(count)]
    return drag_through(widget, handle, offsets)
