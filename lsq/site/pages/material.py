"""All that the build assumes about Material's own markup. The scripts have `browser/material/`."""

import re
from collections.abc import Callable, Mapping
from copy import copy
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

# Material's script and all that follow it, provided that each is a file.
_LAST_SCRIPTS = re.compile(
    r'<script src="[^"]*javascripts/bundle\.[^>]*></script>'
    r"(\s*<script src[^>]*></script>)*\s*</body>"
)
_HEADER_TITLE = re.compile(r'data-md-component="header-topic">.*?(?:</div>\s*){3}', re.DOTALL)
_BEFORE_THE_ARTICLE = re.compile(r'<header class="md-header.*?<article', re.DOTALL)
_INDENT = re.compile(r"\n\s+")
_MENU_ENTRY = re.compile(r'(class="md-ellipsis">\s*)([^<\n]*[^<\s])')
_PAGE_TURN = re.compile(
    r'(md-footer__link--(next|prev)") aria-label="[^:"]*: ([^"]*)"(.*?class="md-footer__title")',
    re.DOTALL,
)
_TAB_TITLE = re.compile(r"<title>([^<]*?)((?: - [^<]*)?)</title>")
_SEARCH_WORKER = re.compile(r'("search": "[^"]*assets/javascripts/workers/)search\.\w+\.min\.js')
_OUR_SEARCH_WORKER = "lsq-search.js"
_LANGUAGES = "assets/javascripts/lunr/"
_SEGMENTERS = {"ja": "tinyseg.js", "hi": "wordcut.js", "th": "wordcut.js"}


def with_scripts_deferred(html: str) -> str:
    """They keep their order, but hold up neither the style sheets nor the first layout."""
    deferred = '<script defer fetchpriority="low"'
    return _LAST_SCRIPTS.sub(lambda scripts: scripts[0].replace("<script", deferred), html)


def with_menus_unindented(html: str) -> str:
    """The templates' indentation is ten kilobytes of every page."""
    return _BEFORE_THE_ARTICLE.sub(lambda menus: _INDENT.sub("\n", menus[0]), html, count=1)


def with_header_button(html: str, button: str) -> str:
    return _HEADER_TITLE.sub(lambda title: title[0] + button, html, count=1)


def index_as(content: str, page: Page, config: MkDocsConfig, *, boost: int) -> None:
    """Has search read this in place of the page's own content. The page's own boost wins."""
    search = config.plugins.get("material/search")
    if index := getattr(search, "search_index", None):
        stand_in = copy(page)
        stand_in.content = content
        stand_in.meta = {**page.meta, "search": {"boost": boost} | (page.meta.get("search") or {})}
        index.add_entry_from_context(stand_in)
        page.meta["search"] = {"exclude": True}


def drop_unused_languages(files: Files, config: MkDocsConfig) -> None:
    """Material brings the scripts for searching in every language, whichever the site is in."""
    search = config.plugins.get("material/search")
    used = _scripts_for((search and search.config["lang"]) or [])
    for file in list(files):
        is_the_themes = file.src_uri.startswith(_LANGUAGES) and file.src_dir != config.docs_dir
        if is_the_themes and file.src_uri.removeprefix(_LANGUAGES) not in used:
            files.remove(file)


def _scripts_for(languages: list[str]) -> set[str]:
    """What the search worker loads, in its `setupSearchLanguages`."""
    names = {*languages, "multi"} if len(languages) > 1 else {*languages}
    if names <= {"en"}:
        return set()
    stemmers = {f"min/lunr.{name}.min.js" for name in (*names, "stemmer.support")}
    return stemmers | {_SEGMENTERS[name] for name in names if name in _SEGMENTERS}


def with_our_search_worker(html: str) -> str:
    return _SEARCH_WORKER.sub(rf"\1{_OUR_SEARCH_WORKER}", html, count=1)


def write_search_worker(site: Path, script: str) -> None:
    """Ours is the script and then Material's, which looks for its languages from its folder."""
    for theirs in site.glob("assets/javascripts/workers/search.*.min.js"):
        ours = f'"use strict";(()=>{{{script}}})();{theirs.read_text(encoding="utf-8")}'
        theirs.with_name(_OUR_SEARCH_WORKER).write_text(ours, encoding="utf-8")


def with_repeated_headings(
    html: str, headings: Mapping[str, str], element: Callable[[str, str], str]
) -> str:
    """Puts `element(tag, markup)` wherever Material repeats one of these headings as plain text."""

    def in_menu(entry: re.Match[str]) -> str:
        return (
            entry[1] + element("lsq-term", headings[entry[2]]) if entry[2] in headings else entry[0]
        )

    def in_tab(title: re.Match[str]) -> str:
        return element("title", headings[title[1]] + title[2]) if title[1] in headings else title[0]

    def in_footer(link: re.Match[str]) -> str:
        """An attribute cannot be reworded, so the link takes its name from its own title."""
        start, way, title, rest = link.groups()
        labelled = f'{start} aria-labelledby="lsq-{way}"{rest} id="lsq-{way}"'
        return labelled if title in headings else link[0]

    html = _PAGE_TURN.sub(in_footer, html)
    return _TAB_TITLE.sub(in_tab, _MENU_ENTRY.sub(in_menu, html), count=1)
