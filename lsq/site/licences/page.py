"""Adds the licences to a site: as a page, and as plain text for someone who has only its files."""

import re
from collections.abc import Iterator
from pathlib import Path

import htpy as h
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel

from lsq.site.licences.notices import Notice, notices

PAGE = "reference/licences.md"
TEXT_FILE = "lsq-licences.txt"

_NEW_PARAGRAPH = re.compile(r"(?<=\n\n)(?!\n)")
# Columns, or a rule under a heading or round a box.
_LAID_OUT = re.compile(r"\w {3,}\w|[-=*]{4}")
_ABOUT = (
    "This site carries the software below. Each licence comes from the part's own package or "
    "files. Where those have none, it is the standard text from the SPDX License List, under the "
    "part's copyright lines."
)


def add_licences(files: Files, config: MkDocsConfig) -> None:
    groups = notices(config.plugins, {Path(file.src_uri).name for file in files})
    taken = {file.src_uri for file in files}
    files.append(File.generated(config, TEXT_FILE, content="\n\n".join(_text(groups)) + "\n"))
    # A site's own page at that address stays.
    if taken.isdisjoint({PAGE, PAGE.replace(".md", "/index.md")}):
        markdown = "\n\n".join(_markdown(groups))
        hidden = InclusionLevel.NOT_IN_NAV
        files.append(File.generated(config, PAGE, content=markdown, inclusion=hidden))


def _markdown(groups: dict[str, list[Notice]]) -> Iterator[str]:
    yield "---\nsearch: {boost: 0.5}\n---\n# Licences"
    yield f"{_ABOUT} They are all in [one text file](../{TEXT_FILE})."
    for title, group in groups.items():
        yield f"## {title}"
        yield from map(_drawer, group)


def _drawer(notice: Notice) -> str:
    text = h.pre(".lsq-licence")[
        (
            h.span(class_={"lsq-prose": not _LAID_OUT.search(paragraph)})[paragraph]
            for paragraph in _NEW_PARAGRAPH.split(notice.text)
        )
    ]
    note = h.p[notice.note] if notice.note else None
    return str(h.details(data_search_exclude=True)[h.summary[notice.name], note, text])


def _text(groups: dict[str, list[Notice]]) -> Iterator[str]:
    yield _ABOUT
    for group in groups.values():
        for notice in group:
            yield from filter(None, (_heading(notice.name), notice.note, notice.text))


def _heading(title: str) -> str:
    return f"\n{title}\n{'=' * 80}"
