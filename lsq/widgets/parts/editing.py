"""What typing, pasting and pressing do to a sheet."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from lsq.core.column import Column
from lsq.core.data import MAX_ROWS
from lsq.language.numerals import NumberStyle
from lsq.widgets.engine.events import Event, Pasted, Pressed, Typed
from lsq.widgets.parts.sheet import NAME_OPTIONS, Sheet, renamed

_LEAST_SHARE_OF_AN_AXIS = Fraction(1, 6)
_CELL = re.compile(r"(x|y|error)(\d+)")


def update_sheet(sheet: Sheet, event: Event) -> Sheet:
    """The sheet after an event, which leaves it as it was if it belongs to another part."""
    edited = _edited(sheet, event)
    # An author's axes suit the author's data, and go once the reader's have taken their place.
    if sheet.x_reach and _is_outgrown(sheet.x_reach, sheet.data.x, edited.data.x):
        edited = replace(edited, x_reach=())
    if sheet.y_reach and _is_outgrown(sheet.y_reach, sheet.data.y, edited.data.y):
        edited = replace(edited, y_reach=())
    return edited


def _is_outgrown(reach: Sequence[Fraction], before: Column, after: Column) -> bool:
    """Whether an edit has left the values apart from what an axis must reach, or lost within it."""

    def suits(column: Column) -> bool:
        if not column:
            return False
        low, high = column.lowest, column.highest
        is_apart = len(reach) > 1 and (high < min(reach) or low > max(reach))
        whole = max(high, *reach) - min(low, *reach)
        return not is_apart and high - low >= whole * _LEAST_SHARE_OF_AN_AXIS

    return suits(before) and not suits(after)


def _edited(sheet: Sheet, event: Event) -> Sheet:
    match event:
        case Pasted(name, text) if cell := _CELL.fullmatch(name):
            # The reader of tables is large, and most visits never need it.
            from lsq.widgets.parts.pasting import paste

            return paste(sheet, cell[1], int(cell[2]) - 1, text)
        case Typed(name, text) if cell := _CELL.fullmatch(name):
            return replace(
                sheet.with_cell(cell[1], int(cell[2]) - 1, text), window=None, paste_notes=()
            )
        case Typed(name, text) if name in NAME_OPTIONS:
            x_variable, y_variable = renamed(sheet.x_variable, sheet.y_variable, name, text)
            return replace(sheet, x_variable=x_variable, y_variable=y_variable)
        case Pressed("add-row") if len(sheet) < MAX_ROWS:
            longer = replace(sheet, x=(*sheet.x, ""), y=(*sheet.y, ""))
            return longer.on_page(longer.last_page)
        case Pressed("remove-row", number):
            row = int(number) - 1
            x, y, errors = (c[:row] + c[row + 1 :] for c in (sheet.x, sheet.y, sheet.errors))
            left_out = tuple(each - (each > row) for each in sheet.left_out if each != row)
            shorter = replace(sheet, x=x, y=y, errors=errors, left_out=left_out, window=None)
            return shorter.on_page(sheet.page)
        case Pressed("page", page):
            return sheet.on_page(int(page))
        case Pressed("numbers", style):
            return replace(sheet, chosen_style=NumberStyle(style))
    return sheet
