"""The files that make a built site live: the interpreter, the Python library and the scripts.

Each sits in a folder named after its contents, so a page never meets another build's code.
"""

import base64
import hashlib
import json
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import deflate

from lsq.language.conventions import NOTATIONS
from lsq.site.cache import cached_folder, fingerprint
from lsq.site.runtime import pyodide, wheel
from lsq.site.runtime.styles import shared_styles
from lsq.site.toolchain import PACKAGE, browser_sources, run_tool

ASSETS = "assets/lsq"

_EMBEDDED = "embedded"
# Any host serves a file with this ending, and none tells the browser to unpack it.
_PACKED = ".bin"
# The interpreter is then 4% smaller than at zlib's highest level, which takes about as long.
_PACKING_LEVEL = 10
_LAYERS_IN_THE_BROWSER = (
    "language",
    "core",
    "formats",
    "reading",
    "teaching",
    "render",
    "widgets",
    "worksheets",
    "programs",
)
LIBRARIES_IN_THE_BROWSER = (
    "charset_normalizer",
    "et_xmlfile",
    "htpy",
    "markupsafe",
    "openpyxl",
    "segno",
    "xlsxwriter",
)


@dataclass(frozen=True)
class Runtime:
    interpreter: Path
    library: Path
    scripts: Path
    wheel: Path
    cdn: str | None

    @property
    def on_use(self) -> list[str]:
        """The addresses of the files that only Python cells need."""
        return [f"{ASSETS}/{self.library.name}/{name}" for name in ("cells.bin", "full.bin")]

    @property
    def files(self) -> dict[str, Path]:
        """Each file, by its address within the site."""
        return {self.wheel.name: self.wheel} | {
            f"{ASSETS}/{file.relative_to(folder.parent).as_posix()}": file
            for folder in (self.interpreter, self.library, self.scripts)
            for file in folder.rglob("*")
            if file.is_file() and file.parent.name != _EMBEDDED
        }

    @property
    def mirrored(self) -> dict[str, tuple[str, str]]:
        """The CDN's address and hash for each file that may come from there instead."""
        if not self.cdn:
            return {}
        folder = f"{ASSETS}/{self.interpreter.name}"
        return {
            f"{folder}/{name}{_PACKED}": (self.cdn + name, hash_)
            for name, hash_ in _interpreter_hashes().items()
        }

    def embedded(self, script: str) -> str:
        """The text of a script that the build writes into other files."""
        return (self.scripts / _EMBEDDED / script).read_text(encoding="utf-8")

    def address(self, script: str) -> str:
        return f"{ASSETS}/{self.scripts.name}/{script}"


def pack_runtime(cdn: str | None, notation: str) -> Runtime:
    """With no `cdn`, the pages never leave the site."""
    interpreter = cached_folder(
        f"interpreter-{pyodide.VERSION}-{_PACKING_LEVEL}",
        partial(_compress, map(pyodide.original, pyodide.INTERPRETER)),
    )
    sources = _python_sources()
    library = _library(sources)
    cdn = cdn and cdn.rstrip("/") + "/"
    part_count, parts_of = json.loads((library / _EMBEDDED / "parts.json").read_bytes())
    settings = json.dumps(
        {
            "cdn": cdn,
            "local": f"../{interpreter.name}/",
            "archives": f"../{library.name}/",
            "partCount": part_count,
            "partsOf": parts_of,
            "hashes": _interpreter_hashes(),
            "lockFile": pyodide.lock_file(),
        }
    )
    notations = json.dumps([notation, *(name for name in NOTATIONS if name != notation)])
    styles = shared_styles()
    scripts = cached_folder(
        f"scripts-{fingerprint(browser_sources(), settings, notations, styles)}",
        lambda folder: run_tool("bundle", folder, settings, notations, stdin=styles),
    )
    return Runtime(
        interpreter, library, scripts, wheel.pack(sources, LIBRARIES_IN_THE_BROWSER), cdn
    )


def _compress(files: Iterable[Path], folder: Path) -> None:
    """They are then small whatever the host does."""
    for file in files:
        packed = deflate.gzip_compress(file.read_bytes(), _PACKING_LEVEL)
        (folder / f"{file.name}{_PACKED}").write_bytes(packed)


@cache
def _interpreter_hashes() -> dict[str, str]:
    return {name: integrity(pyodide.original(name)) for name in pyodide.INTERPRETER}


def _library(sources: dict[str, Path]) -> Path:
    packer, importer = map(Path(__file__).with_name, ["pack_library.py", "importer.py"])

    def pack(folder: Path) -> None:
        with TemporaryDirectory() as work:
            for name, source in sources.items():
                target = Path(work, "sources", name)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(source, target)
            shutil.copy(importer, work)
            Path(work, "packed").mkdir()
            pyodide.write_libraries(Path(work, "stock.zip"), Path(work, "lean.zip"))
            run_tool("python", work, Path(work, "lean.zip"), packer)
            (folder / _EMBEDDED).mkdir()
            shutil.move(Path(work, "packed/parts.json"), folder / _EMBEDDED)
            _compress(Path(work, "packed").iterdir(), folder)

    key = fingerprint(
        [packer, importer, Path(pyodide.__file__), *sources.values()],
        pyodide.VERSION,
        *sorted(sources),
    )
    return cached_folder(f"python-{key}", pack)


def _python_sources() -> dict[str, Path]:
    folders = {f"lsq/{layer}": PACKAGE / layer for layer in _LAYERS_IN_THE_BROWSER}
    folders |= {name: _installed_folder(name) for name in LIBRARIES_IN_THE_BROWSER}
    return {"lsq/__init__.py": PACKAGE / "__init__.py"} | {
        f"{name}/{file.relative_to(folder).as_posix()}": file
        for name, folder in folders.items()
        for file in folder.rglob("*.py")
    }


def _installed_folder(package: str) -> Path:
    spec = find_spec(package)
    assert spec
    assert spec.origin
    return Path(spec.origin).parent


def integrity(file: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()
