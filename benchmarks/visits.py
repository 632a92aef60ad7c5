"""One reader's visits to one site, timed inside the page."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.actions import OPTIMISING_MS, wait_until_saved
from benchmarks.hosting import Network, PublicHost
from benchmarks.jobs import Job
from benchmarks.peers.building import LESSON
from benchmarks.workbench import Workbench, add_script

_READING_MS = 1000
_POINTING_MS = 200


@dataclass(frozen=True)
class Visit:
    """Milliseconds to the job's first sign and to the answer to its edit, and the longest block."""

    shown: float
    live: float
    block: float


def visit(
    bench: Workbench,
    host: PublicHost,
    job: Job,
    *,
    network: Network | None = None,
    profile: Path | None = None,
) -> Visit:
    """A first visit, unless the browser is given the profile of an earlier one."""
    host.network = network
    try:
        with _reader(bench, host, job, job, profile) as page:
            return _outcome(page)
    finally:
        host.network = None


def journey(
    bench: Workbench, host: PublicHost, home: Job, lesson: Job, profile: Path
) -> tuple[Visit, Visit]:
    """A first visit, then a link to a lesson. It leaves the profile ready for return visits."""
    with _reader(bench, host, home, lesson, profile) as page:
        first = _outcome(page)
        page.wait_for_timeout(_READING_MS)
        link = page.locator(f'article a[href$="{LESSON}"]').first
        link.hover()
        page.wait_for_timeout(_POINTING_MS)
        link.click()
        linked = _outcome(page)
        # A reader who stays for a lesson comes back to all that the browser has saved.
        if host is bench.site:
            wait_until_saved(page)
        else:
            page.wait_for_timeout(OPTIMISING_MS)
        # The edits go, so that a return visit has the same job to do.
        page.evaluate("localStorage.clear()")
        return first, linked


@contextmanager
def _reader(
    bench: Workbench, host: PublicHost, job: Job, linked: Job, profile: Path | None
) -> Iterator[Page]:
    with bench.browser(profile) as page:
        add_script(page, "loading", json.dumps({"job": asdict(job), "linked": asdict(linked)}))
        page.goto(host.url + job.address, wait_until="commit")
        yield page


def _outcome(page: Page) -> Visit:
    """Only a page that has shown both of its job's signs has an outcome."""
    return Visit(**page.wait_for_function("globalThis.visit", polling=100).json_value())
