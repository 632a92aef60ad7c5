"""A whole site as one zip, which works from any folder of any host, with no outside request."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from lsq.core.errors import LsqError
from lsq.site.commands.course import new_course
from lsq.site.runtime.offline import STAMP_FILE

_SERVER = Path(__file__).with_name("serve.py")


def zip_site(project: Path | None, archive: Path) -> None:
    """With no project, the course that came with lsq. Only an earlier site is ever replaced."""
    if archive.suffix != ".zip" or not archive.parent.is_dir():
        raise LsqError(f"Cannot write “{archive}”. Name a .zip file in a folder that exists.")
    if archive.exists() and not _is_zipped_site(archive):
        raise LsqError(
            f"“{archive}” already exists, and is not a site that lsq zipped. "
            "Move it, or give another name with --out."
        )
    with TemporaryDirectory() as scratch:
        if project is None:
            new_course(project := Path(scratch, "course"))
        site, draft = Path(scratch, "site"), Path(scratch, "site.zip")
        _build(project, site)
        # MkDocs writes this page's links for one folder, so in any other it is broken.
        (site / "404.html").unlink(missing_ok=True)
        shutil.copyfile(_SERVER, site / _SERVER.name)
        with ZipFile(draft, "w", ZIP_DEFLATED, strict_timestamps=False) as packed:
            for file in sorted(site.rglob("*")):
                packed.write(file, file.relative_to(site))
        shutil.copyfile(draft, archive)


def _is_zipped_site(archive: Path) -> bool:
    try:
        with ZipFile(archive) as packed:
            return {_SERVER.name, STAMP_FILE} <= set(packed.namelist())
    except (BadZipFile, OSError):
        return False


def _build(project: Path, site: Path) -> None:
    settings = {"LSQ_RUNTIME": "local", "NO_MKDOCS_2_WARNING": "1", "PYTHONUTF8": "1"}
    result = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", site],
        cwd=project,
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    if result.returncode:
        faults = [line for line in result.stdout.splitlines() if not line.startswith("INFO")]
        raise LsqError("\n".join(["The site did not build.", *filter(None, faults)]))
