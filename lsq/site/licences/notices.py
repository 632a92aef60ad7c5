"""Gathers each licence from the package or the file that it covers.

Material's scripts and Pyodide come with other software compiled in, and its licences left out.
The `deno.json` beside this file names the packages that hold them, which are fetched for that
alone. `parts.toml` lists the rest, which take the standard text of their licence.
"""

import json
import re
import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from lsq.site.cache import cached_text, fingerprint
from lsq.site.runtime import pyodide
from lsq.site.runtime.files import LIBRARIES_IN_THE_BROWSER
from lsq.site.toolchain import BROWSER, npm_packages

_HERE = Path(__file__).parent
_SPDX = "spdx-license-list"
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|AUTHORS)\b.*")
# The distributions whose styles and scripts each plugin adds to pages.
_ADDED_BY = {
    "mkdocs-jupyter": ("mkdocs-jupyter", "nbconvert"),
    "mkdocstrings": ("mkdocstrings", "mkdocstrings-python"),
}
# Some standard texts begin with a sample of a copyright line, and ISC's names its first user.
_SAMPLE_LINES = re.compile(r"\A(.*\n\n)?(.*(<year>|<copyright notice>|by Internet S).*\n)+\n")
_SAMPLE_AUTHOR = re.compile(r"(?<=AND |ALL )ISC\b")
_COMMENT_OR_DOCSTRING = re.compile(r'(?:^#.*\n)+|"""(?s:.*?)"""', re.MULTILINE)
_GRANT = re.compile(r"Permission (to use|is hereby|is granted)|Redistribution and use")


@dataclass(frozen=True)
class Notice:
    name: str
    text: str
    note: str = ""


def notices(plugins: Collection[str], file_names: Collection[str]) -> dict[str, list[Notice]]:
    """Those of a site with these plugins and files, by the part of it that they cover."""
    parts = tomllib.loads(_read(_HERE / "parts.toml"))
    packages = npm_packages(_HERE)

    def listed(group: str) -> list[Notice]:
        return [
            _standard(name, part, packages / _SPDX)
            for name, part in parts[group].items()
            if "only_with" not in part or part["only_with"] in file_names
        ]

    for_plugins = [name for plugin in plugins for name in _ADDED_BY.get(plugin, ())]
    bundled = json.loads((BROWSER / "deno.json").read_bytes())["imports"]
    compiled_in = sorted(each for each in packages.iterdir() if each.name != _SPDX)
    groups = {
        "Python": [*listed("python"), *map(_from_pypi, ["lsq", *LIBRARIES_IN_THE_BROWSER])],
        "Scripts and typefaces": [
            *(_from_npm(npm_packages() / name, name) for name in bundled),
            *listed("typefaces"),
        ],
        "The theme": list(map(_from_pypi, ["mkdocs-material", "mkdocs", *for_plugins])),
        "Inside Pyodide": listed("pyodide"),
        "Inside CPython": [*listed("cpython"), _standard_library()],
        "Inside the theme's scripts and Pyodide's": [
            *(_from_npm(folder, folder.name) for folder in compiled_in),
            *listed("theme"),
        ],
    }
    return {title: [each for each in group if each.text] for title, group in groups.items()}


def _standard(name: str, part: Mapping[str, Any], spdx: Path) -> Notice:
    """A part in the public domain has no licence, and its lines say so."""
    text = "\n".join(part.get("lines", ()))
    note = part.get("note", "").format(pyodide=pyodide.VERSION)
    if not (licence := part.get("licence")):
        return Notice(name, text, note)
    terms = json.loads((spdx / f"licenses/{licence}.json").read_bytes())["licenseText"]
    terms = _SAMPLE_AUTHOR.sub("THE AUTHOR", _SAMPLE_LINES.sub("", terms))
    note = f"{note} This is the standard text of {licence}."
    return Notice(name, f"{text}\n\n{terms}".strip("\n"), note.lstrip())


def _standard_library() -> Notice:
    key = fingerprint([Path(__file__)], pyodide.VERSION)
    text = cached_text(f"notices-{key}", _notices_in_the_standard_library)
    return Notice("Modules with notices of their own", text, "These are from their source files.")


def _notices_in_the_standard_library() -> str:
    files_of: dict[str, list[str]] = {}
    with ZipFile(pyodide.original("python_stdlib.zip")) as library:
        for file in sorted(library.namelist()):
            source = library.read(file).decode(errors="replace")
            for block in filter(_GRANT.search, _COMMENT_OR_DOCSTRING.findall(source)):
                text = re.sub(r"(?m)^# ?", "", block).strip('"\n')
                files_of.setdefault(text, []).append(file)
    return "\n\n\n".join(f"[{', '.join(files)}]\n\n{text}" for text, files in files_of.items())


def _from_pypi(name: str) -> Notice:
    files = sorted(distribution(name).files or (), key=lambda file: (len(file.parts), file.parts))
    licences = [Path(file.locate()) for file in files if _LICENCE_FILE.fullmatch(file.name)]
    note = "The widgets, and the Python that they run." if name == "lsq" else ""
    return Notice(name, _joined(licences), note)


def _from_npm(folder: Path, name: str) -> Notice:
    files = sorted(file for file in folder.iterdir() if _LICENCE_FILE.fullmatch(file.name))
    return Notice(name, _joined(files))


def _joined(files: list[Path]) -> str:
    if len(files) == 1:
        return _read(files[0])
    return "\n\n\n".join(f"[{file.parent.name}/{file.name}]\n\n{_read(file)}" for file in files)


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig", errors="replace").strip("\n")
