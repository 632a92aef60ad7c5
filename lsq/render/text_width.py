"""How much room words take in a picture, whose font Python cannot measure."""

import unicodedata
from collections.abc import Iterable
from itertools import accumulate


def width_in_ems(text: str) -> float:
    """A little more than the width in Helvetica, or in what a computer has in its place."""
    return sum(map(_width_of, text))


def cut_to_fit(text: str, ems: float) -> str:
    """A text that is too wide loses its middle, because a unit is at the end."""
    if width_in_ems(text) <= ems:
        return text
    half = (ems - width_in_ems("…")) / 2
    start, end = _count_within(text, half), len(text) - _count_within(reversed(text), half)
    return f"{text[:start]}…{text[end:]}"


def _count_within(characters: Iterable[str], ems: float) -> int:
    return sum(width <= ems for width in accumulate(map(_width_of, characters)))


def _width_of(character: str) -> float:
    if unicodedata.east_asian_width(character) in "WF" or character in "MWmw%@—…":
        return 1
    return 0.3 if character in " .,:;'()/fijlrtI" else 0.72 if character.isupper() else 0.58
