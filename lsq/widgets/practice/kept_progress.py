"""The progress that this browser keeps, which every question on the site adds to."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import htpy as h

from lsq.formats.progress import PRACTICE, Progress, Record, read_progress, write_progress
from lsq.render.controls import notice
from lsq.teaching.marking.blanks import Blank
from lsq.widgets.engine.events import Event
from lsq.widgets.engine.links import this_page
from lsq.widgets.engine.stores import store_reader
from lsq.widgets.engine.surroundings import surroundings
from lsq.widgets.practice.attempt import CHECK, Attempt, Entry, update_attempt

# The name of the stored text.
PROGRESS = "progress"

_stored = store_reader(read_progress, Progress())


def kept() -> Progress:
    return _stored().value


def amended(change: Callable[[Progress], Progress]) -> str | None:
    """The text to keep, if this changes it. A text that cannot be read is never written over."""
    if _stored().fault or (changed := change(kept())) == kept():
        return None
    return write_progress(changed)


def record_after(record: Record, attempt: Attempt, blanks: Sequence[Blank], event: Event) -> Record:
    """A question's record once the reader has typed in it, or had it checked."""
    if event == CHECK and (outcome := attempt.outcome(blanks)):
        record = record.then(outcome)
    entries = update_attempt(attempt, blanks, event).entries
    return replace(
        record,
        typed={entry.name: entry.checked for entry in entries if entry.checked},
        unchecked={entry.name: entry.typed for entry in entries if entry.typed != entry.checked},
    )


def recalled(record: Record, on_screen: Attempt) -> Attempt:
    """The answers as they are kept, which another tab may have changed or erased."""
    boxes = {**record.typed, **record.unchecked}
    entries = tuple(Entry(name, text, record.typed.get(name, "")) for name, text in boxes.items())
    if _stored().fault or set(entries) == set(on_screen.entries):
        return on_screen
    return Attempt(entries)


def saving_notice() -> h.Node:
    """Says so if progress is not being saved."""
    if reason := _stored().fault:
        return notice(f"Progress is not being saved, as what is stored cannot be read. {reason}")
    if not surroundings().can_store:
        return notice("Progress is not being saved: this browser’s storage is off or full.")
    return None


def score_in_test(progress: Progress, codes: tuple[str, ...]) -> str:
    records = [progress.record(PRACTICE, code) for code in codes]
    score = f"{sum(record.right_first_time for record in records)} out of {len(codes)}"
    left = sum(not record.is_tried for record in records)
    return f"{score}, with {left} still to try" if left else score


def page_name() -> str:
    """This page's name, such as `residuals`, however the site is served."""
    path = this_page()
    return path.removesuffix("index.html").removesuffix(".html").rstrip("/").rpartition("/")[2]


def link(address: str, words: h.Node, style: str | None = None) -> h.Renderable:
    """A link to an address from the top of the site."""
    return h.a(href=surroundings().root + address, class_=style)[words]


def progress_link() -> h.Renderable:
    """A frame in another site has storage of its own, so its styles leave this out."""
    return link("progress/", "Your progress", "lsq-to-progress")
