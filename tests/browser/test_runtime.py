import json
import re
import time

import pytest
from playwright.sync_api import expect

from lsq.site.runtime.files import pack_runtime
from lsq.site.toolchain import BROWSER, npm_packages
from tests.support.faults import block_page, cut_short, hang_up
from tests.support.pages import cell, expect_exact, live
from tests.support.server import Host
from tests.support.sites import ROOT, build, small_project

PAGE = "```lsq-residuals\nx: 1, 2, 3\ny: 2, 4, 4\nline: 2 + (2/3)x\n```"


@pytest.fixture(scope="module")
def cdn_host():
    with Host(npm_packages() / "pyodide", "/pyodide/") as host:
        yield host


@pytest.fixture
def cdn(cdn_host):
    yield cdn_host
    cdn_host.reset()


@pytest.fixture(scope="module")
def built_for_cdn(cdn_host, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cdn")
    return build(small_project(folder, PAGE, cdn_url=cdn_host.url, offline=True), folder / "site")


@pytest.fixture
def site_with_cdn(built_for_cdn):
    with Host(built_for_cdn) as host:
        yield host


def recompute(page, host):
    page.goto(host.url)
    widget = live(page)
    cell(widget, "y3").fill("5")
    expect_exact(widget, "sse", "17/9")


def trickle(request):
    body = request.file_bytes()
    request.begin(len(body))
    for start in range(0, len(body), 1_000_000):
        request.wfile.write(body[start : start + 1_000_000])
        time.sleep(0.3)


def stall_halfway(request):
    body = request.file_bytes()
    request.begin(len(body))
    request.wfile.write(body[: len(body) // 2])
    request.server.released.wait()


@pytest.mark.parametrize("fault", [lambda _: True, trickle], ids=["prompt", "slow but steady"])
def test_a_working_cdn_supplies_the_interpreter(page, cdn, site_with_cdn, fault):
    cdn.faults["*"] = fault
    recompute(page, site_with_cdn)
    assert cdn.was_asked_for("*.wasm*")
    assert not site_with_cdn.was_asked_for("*.wasm*")


@pytest.mark.parametrize(
    "fault",
    [
        pytest.param(lambda request: request.send_error(403), id="refuses"),
        hang_up,
        pytest.param(lambda request: request.server.released.wait(), id="stalls"),
        stall_halfway,
        block_page,
        cut_short,
    ],
)
def test_the_sites_own_copy_takes_over_from_a_failing_cdn(page, cdn, site_with_cdn, fault):
    cdn.faults["*.wasm"] = fault
    recompute(page, site_with_cdn)
    assert cdn.was_asked_for("*.wasm*")
    assert site_with_cdn.was_asked_for("*.wasm*")


def test_a_cdn_that_pauses_near_the_end_still_supplies_the_interpreter(page, cdn, site_with_cdn):
    def pause(request):
        body = request.file_bytes()
        request.begin(len(body))
        request.wfile.write(body[:-1_000_000])
        request.server.released.wait()
        request.wfile.write(body[-1_000_000:])

    def wake_the_cdn_and_stall(request):
        cdn.released.set()
        request.server.released.wait()

    cdn.faults["*.wasm"] = pause
    site_with_cdn.faults["*.wasm*"] = wake_the_cdn_and_stall
    recompute(page, site_with_cdn)
    assert sum(path.endswith(".wasm") for path in cdn.requests) == 1


@pytest.mark.parametrize(
    ("address", "name"),
    [("playground/", "playground"), ("check/", "check"), ("practice/#SE1-77", "practice")],
)
def test_a_page_goes_live_on_only_the_parts_that_its_widget_imports(page, site, address, name):
    library = pack_runtime(None, "statistics").library
    count, parts_of = json.loads((library / "embedded/parts.json").read_bytes())
    unneeded = {f"part-{number}" for number in set(range(count)) - set(parts_of[name])}
    assert unneeded
    for archive in (*unneeded, "extras", "full"):
        site.faults[f"*/{archive}.bin"] = lambda request: request.send_error(403)
    page.goto(site.url + address)
    live(page, name)


def test_the_stated_minimum_browsers_are_those_that_the_scripts_are_built_for():
    [target] = re.findall(r"target: (\[.*\])", (BROWSER / "tools/bundle.ts").read_text("utf-8"))
    chrome, firefox, safari = re.findall(r"[\d.]+", target)
    for page in "reference/browsers.md", "teach/school-it.md":
        text = (ROOT / "docs" / page).read_text("utf-8")
        assert f"Chrome or Edge {chrome}, Firefox {firefox} or Safari {safari}" in text


def test_the_local_runtime_never_asks_the_cdn(page, cdn, tmp_path):
    project = small_project(tmp_path, PAGE, cdn_url=cdn.url)
    with Host(build(project, tmp_path / "site", LSQ_RUNTIME="local")) as host:
        recompute(page, host)
    assert not cdn.requests


def test_edits_made_before_python_is_ready_are_marked_pending_then_applied(page, site):
    site.hold("*.wasm*")
    page.goto(site.url)
    widget = page.locator("[data-lsq]").first
    cell(widget, "y6").fill("64")
    cell(widget, "y4").fill("52")
    expect(widget).to_have_attribute("data-status", "loading")
    expect(widget.locator('[data-value="sse"]')).to_have_css("text-decoration-line", "line-through")
    site.released.set()
    expect_exact(live(page), "sse", 164)
    expect(cell(widget, "y6")).to_have_value("64")


def test_a_page_that_was_left_has_its_typing_kept_and_nothing_else_drawn(page, site):
    site.hold("*.wasm*")
    page.goto(site.url + "lessons/residuals/")
    cell(page.locator('[data-lsq="residuals"]').first, "y1").fill("36")
    untouched = page.locator('[data-lsq="question"]').first
    untouched.scroll_into_view_if_needed()
    left = untouched.element_handle()
    page.locator('a[href$="playground/"]').first.dispatch_event("click")
    expect(page.locator('[data-lsq="playground"]')).to_be_visible()
    site.released.set()
    live(page, "playground")
    page.go_back()
    expect(cell(live(page), "y1")).to_have_value("36")
    assert left.get_attribute("data-status") == "loading"


def test_if_python_cannot_start_a_retry_is_offered_and_keeps_the_edit(page, site):
    site.faults["*.wasm*"] = lambda request: request.send_error(503)
    page.goto(site.url)
    widget = page.locator("[data-lsq]").first
    cell(widget, "y6").fill("64")
    expect(widget.get_by_text("A file could not be downloaded")).to_be_visible()
    site.faults.clear()
    widget.get_by_role("button", name="Try again").click()
    expect_exact(live(page), "sse", 188)


def test_one_python_serves_every_page_and_back_finds_the_edits(page, site):
    page.goto(site.url)
    cell(live(page), "y6").fill("64")
    expect_exact(live(page), "sse", 188)
    workers = page.workers
    page.get_by_role("link", name="Start with lesson 1").click()
    expect(page.locator("h1")).to_contain_text("How far a line misses")
    expect(page.locator(".katex").first).to_be_visible()
    cell(live(page), "y1").fill("36")
    expect(live(page).locator('tr[data-row="1"] .lsq-on')).to_have_text("0")
    page.get_by_role("link", name="Worked examples").first.click()
    expect(page.get_by_role("heading", name="Worked examples")).to_be_in_viewport()
    page.go_back()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Which line fits best?")
    expect_exact(live(page), "sse", 188)
    assert page.workers == workers


# Its text has one character for each byte.
READ_SNAPSHOT = """async () => {
    const cache = await caches.open(`lsq-snapshot:${location.pathname}`);
    const key = (await cache.keys()).find(({ url }) => url.endsWith("/memory"));
    const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
    const text = new TextDecoder("latin1").decode(bytes);
    globalThis.snapshot = { bytes, text, keep: (bytes) => cache.put(key, new Response(bytes)) };
}"""
REWORD = """([before, after]) => {
    for (const { index } of snapshot.text.matchAll(before)) {
        snapshot.bytes.set(new TextEncoder().encode(after), index);
    }
    return snapshot.keep(snapshot.bytes);
}"""


def come_back(page):
    page.reload()
    cell(live(page), "y3").fill("5")
    expect_exact(live(page), "sse", "17/9")


def test_a_return_visit_runs_from_a_snapshot_of_no_ones_work_unless_it_is_spoilt(
    new_page, cdn, site_with_cdn
):
    page = new_page(saves_site=True)
    page.goto(site_with_cdn.url)
    cell(live(page), "y3").fill("64.125")
    expect(page.locator("html")).to_have_attribute("data-snapshot", "")
    page.evaluate(READ_SNAPSHOT)
    assert not page.evaluate("snapshot.text.includes('64.125')")
    # Only a Python that really has this memory can draw the changed word.
    page.evaluate(REWORD, ["Add a row", "Add a cow"])
    come_back(page)
    expect(live(page).locator('[name="add-row"]')).to_have_text("Add a cow")

    page.evaluate(READ_SNAPSHOT)
    page.evaluate("snapshot.keep(snapshot.bytes.slice(0, 5_000_000))")
    come_back(page)
    expect(live(page).locator('[name="add-row"]')).to_have_text("Add a row")


def test_a_widget_inside_another_site_saves_neither_the_site_nor_a_snapshot(
    new_page, cdn, site_with_cdn
):
    def embedder(request):
        body = f'<iframe src="{site_with_cdn.url}?alone=residuals"></iframe>'.encode()
        request.begin(len(body), "text/html")
        request.wfile.write(body)

    page = new_page(saves_site=True)
    page.clock.install()
    cdn.faults["*/embedder"] = embedder
    page.goto(cdn.url + "embedder")
    frame = page.frames[1]
    live(frame)
    page.clock.run_for(10_000)
    cell(live(frame), "y3").fill("5")
    expect_exact(live(frame), "sse", "17/9")
    assert frame.evaluate("caches.keys()") == []
    assert len(page.workers) == 1
    assert not site_with_cdn.was_asked_for("*lsq-offline.js")


def test_search_waits_until_it_is_wanted_and_then_finds_a_lesson(page, site):
    page.goto(site.url)
    live(page)
    assert not site.was_asked_for("*search_index.json")
    page.get_by_placeholder("Search").press_sequentially("leverage")
    expect(page.locator(".md-search-result__item").first).to_contain_text("everage")
