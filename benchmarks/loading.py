"""How soon each kind of page is right and live, and a Python cell runs, beside the peers."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from operator import attrgetter

from benchmarks import jobs
from benchmarks.hosting import SLOW, PublicHost
from benchmarks.peers.building import build_markdown_exec, build_stock
from benchmarks.report import Row, Times, duration, times_as_fast
from benchmarks.visits import Visit, journey, visit
from benchmarks.workbench import Workbench

_OURS, _STOCK, _MARKDOWN_EXEC = "This site", "Stock Pyodide", "markdown-exec"
_PEERS = _STOCK, _MARKDOWN_EXEC
_AT_ONCE_MS = 100
# Each kind of visit, and how many times as fast as the fastest peer we should be live.
_GOALS = {"first visit": 2, "first visit at 10 Mbit/s": 1.8, "return visit": 3}
_FIRST, _SLOW, _RETURN = _GOALS
_LINK, _CELL = "link", "cell"

# By the kind of visit, and then by our page or by the peer.
Visits = Mapping[str, Mapping[str, list[Visit]]]
Moment = Callable[[Visit], float]


def measure(bench: Workbench) -> Iterator[Row]:
    visits = _make_visits(bench)

    def times(kind: str, page: str, moment: Moment = attrgetter("live")) -> dict[str, Times]:
        made = {_OURS: visits[kind][page]} | {peer: visits[kind][peer] for peer in _PEERS}
        return {name: Times(list(map(moment, each))) for name, each in made.items() if each}

    shown = attrgetter("shown")
    yield _race(f"The right table on screen, {_SLOW}", times(_SLOW, "home", shown), ratio=30)
    for kind, goal in _GOALS.items():
        for page in jobs.PAGES:
            yield _race(f"Live, {kind}: {page}", times(kind, page), ratio=goal)
    work = "From following a link to an answered edit"
    yield _race(work, times(_LINK, "home"), ratio=1, limit=_AT_ONCE_MS)
    yield _race("A Python cell’s first run", times(_CELL, _CELL, shown), ratio=2)
    later = times(_CELL, _CELL, lambda made: made.live - made.shown)
    yield _race("A Python cell’s next run", later, limit=_AT_ONCE_MS)
    blocks = [times(_FIRST, page, attrgetter("block")) for page in jobs.PAGES]
    worst = max(blocks, key=lambda each: each[_OURS].median)
    yield _race("Longest main-thread block, on our worst page", worst, limit=_AT_ONCE_MS)


def _make_visits(bench: Workbench) -> Visits:
    visits: Visits = defaultdict(lambda: defaultdict(list))
    markdown_exec = bench.host(partial(build_markdown_exec, course=bench.site.folder))
    sites: list[tuple[PublicHost, Mapping[str, jobs.Job], jobs.Job]] = [
        (bench.site, jobs.PAGES, jobs.LINKED_LESSON),
        (bench.host(build_stock), {_STOCK: jobs.STOCK}, jobs.STOCK),
        (markdown_exec, {_MARKDOWN_EXEC: jobs.MARKDOWN_EXEC}, jobs.MARKDOWN_EXEC),
    ]
    for run in range(bench.runs):
        for host, pages, lesson in sites[run % len(sites) :] + sites[: run % len(sites)]:
            home, profile = next(iter(pages)), bench.new_folder()
            first, linked = journey(bench, host, pages[home], lesson, profile)
            visits[_LINK][home].append(linked)
            for page, job in pages.items():
                visits[_FIRST][page].append(first if page == home else visit(bench, host, job))
                visits[_RETURN][page].append(visit(bench, host, job, profile=profile))
                visits[_SLOW][page].append(visit(bench, host, job, network=SLOW))
        visits[_CELL][_CELL].append(visit(bench, bench.site, jobs.CELL))
    visits[_CELL][_MARKDOWN_EXEC].extend(visits[_FIRST][_MARKDOWN_EXEC])
    return visits


def _race(work: str, times: Mapping[str, Times], *, ratio: float = 0, limit: float = 0) -> Row:
    """The goal is a ratio to the fastest peer, a limit in milliseconds, or both."""
    ours = times[_OURS].median
    lead = min(times[peer].median for peer in _PEERS if peer in times) / ours
    cells = {name: str(times.get(name, "")) for name in (_OURS, *_PEERS)}
    goals = {f"{ratio:g}×": lead >= ratio} if ratio else {}
    goals |= {f"under {duration(limit)}": ours < limit} if limit else {}
    return Row(work, cells | {"Ratio": times_as_fast(lead)}, "; ".join(goals), all(goals.values()))
