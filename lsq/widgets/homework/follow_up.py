"""More work on the mistakes that most of a class made."""

from dataclasses import replace
from zlib import crc32

from lsq.formats.homework import LONGEST_TITLE, Homework, Item, Source
from lsq.teaching.problems import code_to_practise
from lsq.widgets.homework.tallies import Class
from lsq.worksheets.plan import Layout

_MOST_MISTAKES = 4
_PROBLEMS_ON_EACH = 2


def follow_up(group: Class) -> Homework:
    """The same class always gets the same one, so that a worksheet and its key agree."""
    seed = crc32(ascii([item.text for item in group.homework.items]).encode())
    codes = dict.fromkeys(
        code_to_practise(mistake.id, seed + crc32(mistake.id.encode()) + turn)
        for turn in range(_PROBLEMS_ON_EACH)
        for mistake, _ in group.mistakes[:_MOST_MISTAKES]
    )
    title = f"Follow-up: {group.homework.title}"[:LONGEST_TITLE]
    items = tuple(Item(Source.PROBLEM, code) for code in codes)
    return replace(group.homework, title=title, items=items, is_test=False, versions=1)


def on_paper(homework: Homework, part: str) -> str:
    """The sheet, or its key."""
    from lsq.worksheets.key import key_html
    from lsq.worksheets.print_run import one_sheet
    from lsq.worksheets.sheets import sheets_html

    run = one_sheet([item.text for item in homework.items])
    return (key_html if part == "key" else sheets_html)(run, Layout(title=homework.title))
