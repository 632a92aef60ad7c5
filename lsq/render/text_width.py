"""How much room words take in a picture, whose font Python cannot measure."""

import re
import unicodedata
from itertools import accumulate

# The most of a title's room that its unit may take, if the name needs the rest.
_UNIT_SHARE = 0.6
_NAME_AND_UNIT = re.compile(r"(.+)( \((?:[^()]|\([^()]*\))*\))")


def width_in_ems(text: str) -> float:
    """A little more than the width in Helvetica, or in what a computer has in its place."""
    return sum(map(_width_of, text))


def cut_to_fit(text: str, ems: float) -> str:
    """A text that is too wide loses the middle of its name, and of a long unit in brackets.

    >>> cut_to_fit("Time since the start of the experiment (days)", 17)
    'Time since… experiment (days)'
    """
    if width_in_ems(text) <= ems:
        return text
    if not (parts := _NAME_AND_UNIT.fullmatch(text)):
        return _without_middle(text, ems)
    name, unit = parts.groups()
    if (spare := ems - width_in_ems(name)) > ems * _UNIT_SHARE:
        return name + _without_middle(unit, spare)
    unit = _without_middle(unit, ems * _UNIT_SHARE)
    return _without_middle(name, ems - width_in_ems(unit)) + unit


def _without_middle(text: str, ems: float) -> str:
    """The end may be all that tells two names apart, or a unit that has no brackets."""
    if width_in_ems(text) <= ems:
        return text
    room = ems - width_in_ems("… ")
    start = _start_of(text, room / 2)
    return f"{start}… {_start_of(text[::-1], room - width_in_ems(start))[::-1]}"


def _start_of(text: str, ems: float) -> str:
    """In whole words, unless that would lose most of what fits."""
    count = sum(width <= ems for width in accumulate(map(_width_of, text)))
    space = text.rfind(" ", count // 3, count + 1)
    return text[: space if space > 0 else count]


def _width_of(character: str) -> float:
    if unicodedata.east_asian_width(character) in "WF" or character in "MWmw%@—…":
        return 1
    return 0.3 if character in " .,:;'()/fijlrtI" else 0.72 if character.isupper() else 0.58
