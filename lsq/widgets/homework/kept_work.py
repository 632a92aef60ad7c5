"""Where a student's homework is kept: in their browser, or by the LMS that launched it."""

import htpy as h

from lsq.formats.homework import Homework
from lsq.formats.homework_stores import Work, read_works, write_works
from lsq.render.controls import warning
from lsq.widgets.engine.stores import store_reader
from lsq.widgets.engine.surroundings import surroundings
from lsq.widgets.homework import lms

_UNSAVED = "Your work is not being saved, so hand it in before you close this page."

_stored = store_reader(read_works, tuple[Work, ...]())


def kept_works() -> tuple[Work, ...]:
    """The latest comes last."""
    return () if surroundings().is_launched else _stored().value


def works_on(homework: Homework) -> list[Work]:
    if surroundings().is_launched:
        return list(filter(None, [lms.resumed(surroundings().stored, homework)]))
    return [work for work in kept_works() if work.done.homework == homework]


def kept_with(work: Work, former: Work | None) -> str | None:
    """The text to keep. One that cannot be read is never written over."""
    page = surroundings()
    if page.is_launched:
        return lms.reported(page.stored, work)
    if _stored().fault:
        return None
    own = {(each.done.homework, each.done.student) for each in (work, former) if each}
    others = (each for each in kept_works() if (each.done.homework, each.done.student) not in own)
    return write_works((*others, work))


def saving_warning() -> h.Node:
    page = surroundings()
    if page.is_launched:
        is_too_long = lms.is_too_long(page.stored)
        return warning(f"{_UNSAVED} It is more than the LMS can hold.") if is_too_long else None
    if reason := _stored().fault:
        return warning(f"{_UNSAVED} {reason}")
    return None if page.can_store else warning(f"{_UNSAVED} This browser’s storage is off or full.")
