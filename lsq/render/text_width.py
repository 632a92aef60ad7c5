"""How much room words take in a picture, whose font Python cannot measure."""

import unicodedata
from itertools import accumulate

# The most of a title's room that its unit may take, if the name needs the rest.
_UNIT_SHARE = 0.7


def width_in_ems(text: str) -> float:
    """A little more than the width in Helvetica, or in what a computer has in its place."""
    return sum(map(_width_of, text))


def cut_to_fit(text: str, ems: float) -> str:
    """A text that is too wide loses the end of its name before any of its unit.

    >>> cut_to_fit("Time since the start of the experiment (days)", 15)
    'Time since the start of… (days)'
    """
    if width_in_ems(text) <= ems:
        return text
    name, bracket, unit = text.rpartition(" (")
    if not (name and unit.endswith(")")):
        return _start_of(text, ems)
    unit = _start_of(bracket + unit[:-1], max(ems * _UNIT_SHARE, ems - width_in_ems(f"{name})")))
    return f"{_start_of(name, ems - width_in_ems(f'{unit})'))}{unit})"


def _start_of(text: str, ems: float) -> str:
    """In whole words, unless that would lose most of what fits."""
    if width_in_ems(text) <= ems:
        return text
    count = sum(width <= ems - _width_of("…") for width in accumulate(map(_width_of, text)))
    space = text.rfind(" ", count // 2, count + 1)
    return f"{text[: space if space > 0 else count]}…"


def _width_of(character: str) -> float:
    if unicodedata.east_asian_width(character) in "WF" or character in "MWmw%@—…":
        return 1
    return 0.3 if character in " .,:;'()/fijlrtI" else 0.72 if character.isupper() else 0.58
