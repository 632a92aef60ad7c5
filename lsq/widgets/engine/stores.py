"""Reading the text that the browser keeps under a widget's `STORE` name."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from lsq.core.errors import LsqError
from lsq.widgets.engine.surroundings import surroundings

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Stored(Generic[_Value]):
    """A text with a `fault` could not be read. It counts as blank, but must not be written over."""

    value: _Value
    fault: str = ""


def store_reader(read: Callable[[str], _Value], blank: _Value) -> Callable[[], Stored[_Value]]:
    """A function that gives what is stored now."""

    # An event asks many times for the text from before it, and then for the one after.
    @lru_cache(maxsize=2)
    def stored_in(text: str) -> Stored[_Value]:
        try:
            return Stored(read(text) if text else blank)
        except LsqError as error:
            return Stored(blank, str(error))

    return lambda: stored_in(surroundings().stored)
