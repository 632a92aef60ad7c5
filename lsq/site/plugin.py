"""The MkDocs plugin: it registers the fences and adds the runtime's files to the site."""

import gc
import json
import os
import re
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url
from pymdownx.superfences import SuperFencesException

from lsq.core.errors import LsqError
from lsq.language.conventions import NOTATIONS, Conventions
from lsq.site.lessons.mentions import Mentions
from lsq.site.lessons.outline import read_outline
from lsq.site.licences.page import add_licences
from lsq.site.notation.comparison import with_comparison
from lsq.site.notation.markup import NotationMarkup
from lsq.site.notation.picker import BUTTON
from lsq.site.notation.stills import Placed, stills, write_stills
from lsq.site.notation.terms import Terms
from lsq.site.pages.data_files import load_data
from lsq.site.pages.examples import with_examples
from lsq.site.pages.fence import PREFIX, PYTHON, start_widget, widget_html
from lsq.site.pages.head import with_head
from lsq.site.pages.homework import HomeworkFiles
from lsq.site.pages.installing import with_install_line
from lsq.site.pages.material import (
    drop_unused_languages,
    index_as,
    with_header_button,
    with_menus_unindented,
    with_our_search_worker,
    with_repeated_headings,
    write_search_worker,
)
from lsq.site.pages.notebooks import restyle
from lsq.site.pages.python_cell import cell_html
from lsq.site.pages.question_ids import QuestionIds
from lsq.site.pages.travel import destinations
from lsq.site.runtime.files import pack_runtime
from lsq.site.runtime.offline import blank_stamp, mark_as_preview, publish
from lsq.site.runtime.pyodide import DEFAULT_CDN
from lsq.site.search.glossary import GLOSSARY, Definition, definitions
from lsq.site.search.text import searchable
from lsq.widgets.engine.state import to_json
from lsq.widgets.engine.surroundings import Surroundings

_RUNTIMES = ("cdn", "local")
_FENCE_NAME = re.compile(rf"(?:```|~~~)[ {{.]*({PREFIX}[\w-]+)")
_LESSON_BOOST = 3
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
_EMBED_PAGE = "---\ntitle: Embedded lab\nsearch: {exclude: true}\n---\n```lsq-embed\n```"


class LsqConfig(Config):  # type: ignore[no-untyped-call]
    runtime = config_options.Choice(_RUNTIMES, default="cdn")
    cdn_url = config_options.Type(str, default=DEFAULT_CDN)
    notation = config_options.Choice(tuple(NOTATIONS), default=Conventions.notation.name)
    maths = config_options.Type(bool, default=True)
    offline = config_options.Type(bool, default=False)
    lessons_follow_nav = config_options.Type(bool, default=False)
    restyle_notebooks = config_options.Type(bool, default=False)


class _FenceError(SuperFencesException, PluginError):  # type: ignore[misc]
    """SuperFences lets only its own exception through, and MkDocs reports only its own plainly."""


def _enable(config: MkDocsConfig, extension: str) -> dict[str, Any]:
    """Turn a Markdown extension on, and return its settings."""
    if extension not in config.markdown_extensions:
        config.markdown_extensions.append(extension)
    return config.mdx_configs.setdefault(extension, {})


def _root_from(page: Page) -> str:
    return get_relative_url(".", page.url).rstrip("/") + "/"


class LsqPlugin(BasePlugin[LsqConfig]):  # type: ignore[no-untyped-call]
    _is_preview = False

    def __init__(self) -> None:
        # Under `mkdocs serve` the plugin outlives each build, and most widgets are as they were.
        self._drawn: dict[str, str] = {}

    def on_startup(self, *, command: str, **_: object) -> None:
        self._is_preview = command == "serve"
        # At the usual rate, looking for cycles takes a sixth of a build.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 1, 1)

    def on_config(self, config: MkDocsConfig) -> None:
        runtime = os.environ.get("LSQ_RUNTIME") or self.config.runtime
        if runtime not in _RUNTIMES:
            raise PluginError(f"LSQ_RUNTIME is “{runtime}”. Use cdn or local.")
        cdn = self.config.cdn_url if runtime == "cdn" else None
        self._runtime = pack_runtime(cdn, self.config.notation)
        self._terms = Terms(self.config.notation, typesets=self.config.maths)
        self._homework = HomeworkFiles(self._terms)
        self._stills: dict[str, dict[str, str]] = {}
        self._definitions: list[Definition] = []
        self._data_folder = Path(config.docs_dir, "data")
        self._load = partial(load_data, self._data_folder)

        script = config_options.ExtraScriptValue(self._runtime.address("main.js"))
        script.type = "module"
        config.extra_javascript += [script, self._runtime.address("from-file.js")]
        config.extra_css.insert(0, self._runtime.address("styles.css"))

        if self.config.maths:
            _enable(config, "pymdownx.arithmatex").setdefault("generic", True)
        _enable(config, f"{NotationMarkup.__module__}:{NotationMarkup.__name__}")
        self._mentions = Mentions()
        config.markdown_extensions.append(self._mentions)  # type: ignore[arg-type]
        superfences = _enable(config, "pymdownx.superfences")
        self._fences: list[dict[str, object]] = superfences.setdefault("custom_fences", [])

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        page = File.generated(
            config, "embed/index.md", content=_EMBED_PAGE, inclusion=InclusionLevel.NOT_IN_NAV
        )
        files.append(page)
        drop_unused_languages(files, config)
        add_licences(files, config)
        for address, path in self._runtime.files.items():
            files.append(File.generated(config, address, abs_src_path=str(path)))

    def on_nav(self, nav: Navigation, /, *, files: Files, **_: object) -> None:
        self._nav = nav
        self._outline = read_outline(nav, files, follows_nav=self.config.lessons_follow_nav)
        self._mentions.outline = self._outline
        self._destinations = destinations(files)
        for file in filter(None, map(files.get_file_from_path, sorted(self._outline.dropped))):
            self._homework.keep_dropped(file, self._load)

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> str:
        self._page = self._mentions.source = page.file.src_uri
        self._root = _root_from(page)
        notation = self.config.notation
        self._surroundings = Surroundings(
            root=self._root, notation=notation, site_notation=notation
        )
        self._widgets: list[Placed] = []
        self._widget_numbers = count(1)
        self._question_ids = QuestionIds()
        # Misspelt names are registered too, so that they fail the build and never pass as code.
        for name in set(_FENCE_NAME.findall(markdown)) - {fence["name"] for fence in self._fences}:
            self._fences.append({"name": name, "class": name, "format": self._draw})
        return with_comparison(with_examples(self._outline.with_list(markdown, self._page)))

    def on_page_content(self, html: str, /, *, page: Page, **_: object) -> str:
        self._outline.retitle(page)
        source = Path(page.file.abs_src_path or "")
        if self.config.restyle_notebooks and source.suffix == ".ipynb":
            html = restyle(html, source, self._data_folder, self._root)
        if self._widgets:
            library = self._runtime.library.name
            self._stills[page.file.dest_uri] = stills(self._widgets, self._surroundings, library)
        try:
            self._homework.note(page, self._widgets)
            if source.name == GLOSSARY:
                notation, typesets = self.config.notation, self.config.maths
                self._definitions += definitions(html, page.url, notation, typesets=typesets)
            return self._terms.content(with_install_line(html))
        except (LsqError, PluginError) as error:
            raise PluginError(f"{page.file.src_uri}: {error}") from None

    # Before search, which reads the page in this step.
    @event_priority(50)
    def on_page_context(
        self, _: object, /, *, page: Page, config: MkDocsConfig, **__: object
    ) -> None:
        boost = _LESSON_BOOST if page.file.src_uri in self._outline.lessons else 1
        index_as(searchable(page.content or ""), page, config, boost=boost)

    def on_post_page(self, output: str, /, *, page: Page, **_: object) -> str:
        output = with_header_button(with_menus_unindented(output), self._terms.keyed(BUTTON))
        output = with_repeated_headings(output, self._terms.headings, self._terms.element)
        output = with_our_search_worker(output)
        stamp = "" if self._is_preview else blank_stamp(offline=self.config.offline)
        return with_head(output, _root_from(page), self._runtime, stamp)

    # Last, because other plugins add files too.
    @event_priority(-200)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        self._terms.write(site)
        self._homework.write(site, self._nav.pages, self._runtime.embedded("launcher.js"))
        script = self._runtime.embedded("search.js")
        write_search_worker(site, f"const GLOSSARY={json.dumps(self._definitions)};{script}")
        for page_file, texts in self._stills.items():
            write_stills(site, page_file, texts)
        if self._is_preview:
            mark_as_preview(site)
        else:
            publish(site, self._runtime, offline=self.config.offline)

    def _draw(self, body: str, language: str, *_: object, **__: object) -> str:
        name, number = language.removeprefix(PREFIX), next(self._widget_numbers)
        try:
            if name == PYTHON:
                library = self._runtime.library.name
                return cell_html(body, f"lsq-{number}", self._root, self._data_folder, library)
            state = self._question_ids.claim(start_widget(name, body, self._load))
            self._widgets.append(Placed(name, f"lsq-{number}", self._outline.given_to(state)))
            return self._html_of(self._widgets[-1])
        except Exception as error:
            cause = str(error) if isinstance(error, LsqError) else repr(error)
            raise _FenceError(f"{self._page}, widget {number} ({language}): {cause}") from error

    def _html_of(self, widget: Placed) -> str:
        where = self._surroundings, self._destinations
        if (key := to_json([widget, where])) not in self._drawn:
            self._drawn[key] = widget_html(*widget, *where)
        return self._drawn[key]
