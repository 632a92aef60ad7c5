import gzip
import io
import json
import re
from importlib.metadata import packages_distributions
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml
from bs4 import BeautifulSoup

from lsq.site.toolchain import BROWSER, npm_packages
from tests.support.sites import ROOT, build, small_project

LANGUAGES = "assets/javascripts/lunr"
# What gives each library away in the interpreter. Pyodide leaves the last four out, for now.
SIGNS = {
    "Emscripten": b"emscripten_stack_get_current",
    "MiniLZ4": b"MiniLZ4",
    "Hiwire": b"hiwire_incref",
    "musl: DES": b"__crypt_des",
    "libc++, libc++abi, libunwind and compiler-rt": b"__cxa_throw",
    "libffi": b"ffi_call",
    "zlib": b"deflate 1.3.1 Copyright 1995-2024",
    "bzip2": b"1.0.6, 6-Sept-2010",
    "liblzma": b"\x005.2.2\x00",
    "Zstandard": b"ZSTD_compress",
    "Zstandard: divsufsort": b"divsufsort",
    "SQLite": b"sqlite3_open",
    "Expat": b"expat_2.7.3",
    "mpdecimal": b"libmpdec",
    "HACL*": b"Hacl_Hash",
    "mimalloc": b"mimalloc: error",
    "OpenSSL": b"PyInit__hashlib",
    "libuuid": b"PyInit__uuid",
    "Readline": b"PyInit_readline",
    "ncurses": b"PyInit__curses",
}


@pytest.fixture(scope="module")
def shown(course):
    page = BeautifulSoup((course / "reference/licences/index.html").read_bytes(), "html.parser")
    return {each.summary.text: each.pre.text for each in page.select("article details")}


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Pyodide", "Mozilla Public License Version 2.0"),
        ("CPython", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2"),
        ("@fontsource-variable/source-serif-4", "SIL OPEN FONT LICENSE Version 1.1"),
        ("KaTeX's fonts", "SIL OPEN FONT LICENSE"),
        ("mpdecimal", "Stefan Krah. All rights reserved.\n\nRedistribution and use in source"),
        ("musl: maths from OpenBSD", "Moshier\n\nPermission to use"),
        ("musl: maths from OpenBSD", "IN NO EVENT SHALL THE AUTHOR BE LIABLE"),
        ("Modules with notices of their own", "that the name of Vinay Sajip"),
        ("Modules with notices of their own", "Gregory P. Ward"),
        ("focus-visible", "The full text of this NOTICE"),
        ("mkdocs-material", "Martin Donath"),
        ("mkdocs-material", "Pictogrammers"),
        ("mkdocstrings-python", "ISC License"),
        ("lsq", "Least Squares, live contributors"),
    ],
)
def test_the_page_has_each_parts_own_licence(shown, name, words):
    assert words in shown[name]


def test_a_licence_is_word_for_word_in_the_page_and_in_the_text_file(course, shown):
    assert shown["katex"] == (npm_packages() / "katex/LICENSE").read_text(encoding="utf-8").strip()
    plain = (course / "lsq-licences.txt").read_text(encoding="utf-8")
    assert [name for name, text in shown.items() if text not in plain] == []


def test_no_standard_text_keeps_its_sample_of_a_copyright_line(shown):
    sample = re.compile(r"<(year|owner|copyright)|Internet Systems Consortium")
    assert [name for name, text in shown.items() if sample.search(text)] == []


def test_the_page_has_just_those_libraries_that_are_in_the_interpreter(course, shown):
    files = course.glob("assets/lsq/*/pyodide.asm.*")
    interpreter = b"".join(gzip.decompress(file.read_bytes()) for file in files)
    assert {name for name, sign in SIGNS.items() if sign in interpreter} == {*SIGNS} & {*shown}


def test_every_npm_package_that_is_named_or_comes_with_one_has_its_licence(shown):
    lock = json.loads((ROOT / "lsq/site/licences/deno.lock").read_bytes())
    packages = {name.rpartition("@")[0] for name in lock["npm"]} - {"spdx-license-list"}
    packages |= set(json.loads((BROWSER / "deno.json").read_bytes())["imports"])
    assert packages <= set(re.split(r",? ", " ".join(shown).lower()))


def test_a_site_in_english_has_neither_other_languages_nor_their_licences(course, shown):
    assert not (course / LANGUAGES).exists()
    assert {"lunr-languages", "TinySegmenter", "wordcut"}.isdisjoint(shown)


def test_every_python_package_in_the_site_has_its_licence(course, shown):
    [archive] = course.glob("assets/lsq/*/full.bin")
    names = ZipFile(io.BytesIO(gzip.decompress(archive.read_bytes()))).namelist()
    packages = {Path(name).parts[0] for name in names} & set(packages_distributions())
    assert "openpyxl" in packages
    assert packages <= set(shown)


def test_every_package_in_the_themes_scripts_and_styles_has_its_licence(course, shown):
    sources = [json.loads(file.read_bytes())["sources"] for file in course.rglob("*.map")]
    packages = set(re.findall(r"node_modules/([\w-]+)/", str(sources)))
    assert "rxjs" in packages
    assert packages <= set(shown)


def test_every_data_file_is_credited():
    credits = (ROOT / "docs/reference/credits.md").read_text(encoding="utf-8")
    files = {file.name for file in (ROOT / "docs/data").glob("*.csv")}
    assert set(re.findall(r"\.\./data/([\w.-]+)", credits)) == files


@pytest.fixture(scope="module")
def anyones_site(tmp_path_factory):
    """It is searched in Japanese and Thai, and has a page where the licences would go."""
    project = small_project(tmp_path_factory.mktemp("anyones"), "Hello")
    config = yaml.safe_load((project / "mkdocs.yml").read_bytes())
    config["plugins"].append({"search": {"lang": ["ja", "th"]}})
    (project / "mkdocs.yml").write_text(yaml.safe_dump(config))
    for name in ("reference/licences.md", f"{LANGUAGES}/ours.js"):
        (project / "docs" / name).parent.mkdir(parents=True)
        (project / "docs" / name).write_text("Our own terms")
    return build(project, project / "site")


def test_anyones_site_carries_the_licences_and_keeps_a_page_of_its_own(anyones_site):
    assert b"Our own terms" in (anyones_site / "reference/licences/index.html").read_bytes()
    assert b"Mozilla Public License Version 2.0" in (anyones_site / "lsq-licences.txt").read_bytes()


def test_a_site_in_other_languages_has_their_scripts_and_their_licences(anyones_site):
    stemmers = {f"lunr.{name}.min.js" for name in ("ja", "th", "multi", "stemmer.support")}
    scripts = {file.name for file in (anyones_site / LANGUAGES).rglob("*.js")}
    assert scripts == stemmers | {"tinyseg.js", "wordcut.js", "ours.js"}
    plain = (anyones_site / "lsq-licences.txt").read_text(encoding="utf-8")
    for words in ("Public License Version 1.1", "Taku Kudo", "GNU LESSER", "Isaac Z. Schlueter"):
        assert words in plain


def test_a_licences_prose_may_be_wrapped_afresh_but_not_its_tables(course):
    page = BeautifulSoup((course / "reference/licences/index.html").read_bytes(), "html.parser")
    prose = "".join(each.text for each in page.select(".lsq-licence .lsq-prose"))
    assert "Python was created in the early 1990s" in prose
    assert "0.9.0 thru 1.2" in page.text
    assert "0.9.0 thru 1.2" not in prose
