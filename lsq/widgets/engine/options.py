"""The keys of a widget's fence, as the author wrote them."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NoReturn

from markupsafe import escape

from lsq.core.data import Data
from lsq.core.errors import LsqError, quoted
from lsq.core.numbers import parse_number
from lsq.formats.documents import Fence as Fence

_FLAGS = {"yes": True, "true": True, "no": False, "false": False}


@dataclass(frozen=True)
class Options:
    """`load` reads a data file, given its name and the columns to take for x and y.

    `markdown` turns an author's text into HTML. A draft holds a reader's unfinished work, so
    text that cannot be read yet is no error in it.
    """

    values: Mapping[str, object]
    load: Callable[[str, str | None, str | None], Data]
    markdown: Callable[[str], str] = escape
    is_draft: bool = False

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def text(self, key: str, default: str | None = None) -> str:
        value = self.values.get(key, default)
        if value is None:
            raise LsqError(f"The key “{key}” is missing.")
        if not isinstance(value, str):
            raise LsqError(f"{key}: give one value here, not a list.")
        return value.strip()

    def typed(self, key: str, read: Callable[[str], object], default: str | None = None) -> str:
        """Text for a field that the reader can edit. Unless this is a draft, it must `read`."""
        text = self.text(key, default)
        if not self.is_draft:
            with blaming(key):
                read(text)
        return text

    def choice(self, key: str, choices: Sequence[str]) -> str:
        """One of the choices. The first is the default."""
        value = self.text(key, choices[0]).lower()
        if value not in choices:
            raise LsqError(f"{key}: {quoted(value)} is not one of {', '.join(choices)}.")
        return value

    def flag(self, key: str, default: bool) -> bool:
        return _FLAGS[self.choice(key, list(_FLAGS))] if key in self else default

    def items(self, key: str) -> tuple[str, ...]:
        """A YAML list, or items with commas between them (semicolons, for decimal commas)."""
        value = self.values.get(key)
        if isinstance(value, list) and set(map(type, value)) <= {str}:
            return tuple(value)
        text = self.text(key)
        # Among spaced commas, an unspaced one is inside a number: 950, 1,200.
        separator = ";" if ";" in text else r",\s" if re.search(r",\s", text) else ","
        return tuple(item.strip() for item in re.split(separator, text)) if text else ()

    def pairs(self, key: str) -> tuple[tuple[str, str], ...]:
        """A YAML list whose items are each `name: text`. A name may come more than once."""
        items = self.values.get(key, [])
        if isinstance(items, list) and all(isinstance(item, dict) for item in items):
            pairs = tuple(pair for item in items for pair in item.items())
            if all(isinstance(text, str) for _, text in pairs):
                return pairs
        raise LsqError(f"{key}: give a list, with “- name: text” on each line.")

    def groups(self, key: str, known: Collection[str]) -> list["Options"]:
        """A list whose entries each have keys of their own."""
        entries = self.values.get(key)
        if (
            not entries
            or not isinstance(entries, list)
            or not all(isinstance(e, dict) for e in entries)
        ):
            raise LsqError(f"{key}: give a list of entries, each with keys such as “name”.")
        for name in {name for entry in entries for name in entry} - set(known):
            raise LsqError(f"{key}: there is no key “{name}”. The keys are: {', '.join(known)}.")
        return [replace(self, values=entry) for entry in entries]

    def number(self, key: str) -> Fraction:
        text = self.text(key)
        with blaming(key):
            return parse_number(text)

    def whole(self, key: str, default: int | None = None) -> int:
        number = self.number(key) if key in self or default is None else default
        if number.denominator != 1:
            raise LsqError(f"{key}: {quoted(self.text(key))} is not a whole number.")
        return int(number)

    def between(self, key: str, least: int, most: int) -> int:
        """A whole number. By default, the least."""
        if not least <= (number := self.whole(key, least)) <= most:
            raise LsqError(f"{key}: give a whole number from {least} to {most:,}.")
        return number

    def place(self, key: str, count: int) -> int:
        """An index into so many things, from a key that counts from 1. By default, the first."""
        return self.between(key, 1, count) - 1

    def numbers(self, key: str) -> tuple[Fraction, ...]:
        items = self.items(key) if key in self else ()
        with blaming(key):
            return tuple(map(parse_number, items))


def draft_options(fence: Fence) -> Options:
    """A reader's own work, which may hold text that cannot be read yet."""
    return Options(fence, no_files, is_draft=True)


def no_files(*_: object) -> NoReturn:
    raise LsqError("A link must hold its own data, and cannot name a file.")


@contextmanager
def blaming(key: str) -> Iterator[None]:
    """Name the key in any error about its value."""
    try:
        yield
    except LsqError as error:
        raise LsqError(f"{key}: {error}") from None
