"""How much room words take in a saved picture, whose font is up to the program that opens it."""

import unicodedata


def width_in_ems(text: str) -> float:
    """A little more than the width in Helvetica, or in what a computer has in its place."""
    return sum(map(_width_of, text))


def _width_of(character: str) -> float:
    if unicodedata.east_asian_width(character) in "WF" or character in "MWmw%@—…":
        return 1
    return 0.3 if character in " .,:;'()/fijlrtI" else 0.72 if character.isupper() else 0.58
