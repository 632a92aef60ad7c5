"""Stamps a built site, and writes the service worker that keeps it for offline use.

The stamp is a hash of the whole site. It is in each page and in one small file, so a browser
learns of a redeploy with one request.
"""

import json
import re
from fnmatch import fnmatch
from pathlib import Path

from lsq.site.cache import fingerprint
from lsq.site.notation.stills import STILLS
from lsq.site.runtime import wheel
from lsq.site.runtime.files import ASSETS, Runtime, integrity

STAMP_FILE = "lsq-build.txt"
SERVICE_WORKER = "lsq-offline.js"

_BLANK_STAMP = '<meta name="lsq-build" content="">'
_ONLINE_ONLY = '<meta name="lsq-online-only">'
_STAMP = re.compile(rb'(<meta name="?lsq-build"? content)(="?\w*"?)?')

_NEVER_SAVED = (STAMP_FILE, SERVICE_WORKER, wheel.NAME, ".*", "*/.*", "*.map", "*.gz", "404.html")
# Fonts for other alphabets, and pictures in other notations.
_SELDOM_USED = (
    "*-cyrillic-*.woff2",
    "*-vietnamese-*.woff2",
    f"*{STILLS}",
)
_LARGEST_EXTRA_FILE = 1_000_000


def blank_stamp(*, offline: bool) -> str:
    """Each page has this until the whole site is built. A preview's pages have no stamp at all."""
    return _BLANK_STAMP if offline else _BLANK_STAMP + _ONLINE_ONLY


def mark_as_preview(site: Path) -> None:
    """Tell a service worker left by a real site at the same address to remove itself."""
    (site / STAMP_FILE).write_text("preview", encoding="utf-8")


def publish(site: Path, runtime: Runtime, *, offline: bool) -> None:
    found = {file.relative_to(site).as_posix(): file for file in sorted(site.rglob("*"))}
    files = {
        path: file
        for path, file in found.items()
        if file.is_file() and not _matches(path, _NEVER_SAVED)
    }
    stamp = fingerprint(files.values(), *files)
    for page in site.rglob("*.html"):
        page.write_bytes(_STAMP.sub(rb'\1="%b"' % stamp.encode(), page.read_bytes(), count=1))
    if offline:
        (site / SERVICE_WORKER).write_text(_worker(stamp, files, runtime), encoding="utf-8")
    (site / STAMP_FILE).write_text(stamp, encoding="utf-8")


def _worker(stamp: str, files: dict[str, Path], runtime: Runtime) -> str:
    build = {
        "stamp": stamp,
        "hashes": {_address(path): integrity(file) for path, file in files.items()},
        "onUse": [path for path, file in files.items() if _waits_for_use(path, file, runtime)],
        "mirrored": runtime.mirrored,
    }
    return f"const BUILD = {json.dumps(build)};\n{runtime.embedded('service-worker.js')}"


def _waits_for_use(path: str, file: Path, runtime: Runtime) -> bool:
    is_needed = path.startswith(ASSETS) or file.suffix == ".html"
    is_bulky = not is_needed and file.stat().st_size > _LARGEST_EXTRA_FILE
    return is_bulky or path in runtime.on_use or _matches(path, _SELDOM_USED)


def _address(path: str) -> str:
    return re.sub(r"(^|/)index\.html$", r"\1", path)


def _matches(path: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(path, pattern) for pattern in patterns)
