"""The terms that a glossary defines, in every notation, each with the lesson that it links to."""

import re
from collections.abc import Iterator
from html import unescape
from typing import TypedDict
from urllib.parse import urljoin

from lsq.language.conventions import NOTATIONS
from lsq.site.notation.terms import worded_in
from lsq.site.search.text import with_maths_as_text
from lsq.site.typesetting import typeset

GLOSSARY = "glossary.md"

_ENTRY = re.compile(r"<dt\b[^>]*>(.*?)</dt>\s*<dd>(.*?)</dd>", re.DOTALL)
_CLOSING_LINK = re.compile(r'<a href="([^"]*)"[^>]*>[^<]*</a>(?:\W|</p>)*$')
_ITALICS = re.compile(r"<em>(.*?)</em>")
_TAG = re.compile(r"<[^>]*>")
# "Standard deviation, sx or sy" is three names, and "Point of means, (x̄, ȳ)" is two.
_COMMA = re.compile(r", (?![^(]*\))")
_CONJUNCTION = re.compile(r" (?:or|and) ")


class Definition(TypedDict):
    names: list[str]
    location: str
    excerpt: str


def definitions(html: str, address: str, notation: str, *, typesets: bool) -> list[Definition]:
    """The site's own notation comes first, so it settles a letter that means two things."""
    pages = [worded_in(name, html) for name in dict.fromkeys([notation, *NOTATIONS])]
    found: dict[tuple[str, ...], Definition] = {}
    for page in typeset(*pages) if typesets else pages:
        for each in _definitions(with_maths_as_text(page), address):
            found.setdefault(tuple(each["names"]), each)
    return list(found.values())


def _definitions(page: str, address: str) -> Iterator[Definition]:
    for term, meaning in _ENTRY.findall(page):
        if link := _CLOSING_LINK.search(meaning):
            heading, words = _TAG.sub("", term), _TAG.sub("", meaning[: link.start()])
            name, *symbols = _COMMA.split(heading)
            others = [each for part in symbols for each in _CONJUNCTION.split(part)]
            others += [_TAG.sub("", each) for each in _ITALICS.findall(meaning)]
            yield Definition(
                names=[unescape(each) for each in (name, *others)],
                location=urljoin(f"/{address}", unescape(link[1])).removeprefix("/"),
                excerpt=f"<p><mark>{heading}</mark>. {words.strip()}</p>",
            )
