"""Saving the site for offline use, and meeting a redeploy with and without that copy."""

import os
import shutil
import subprocess
import sys
from urllib.request import urlopen

import pytest
import yaml
from playwright.sync_api import expect

from lsq.site.toolchain import npm_packages
from tests.support.faults import block_page, hang_up
from tests.support.pages import cell, expect_exact, live
from tests.support.server import Host
from tests.support.sites import ROOT, build, page_addresses, small_project

WORKBOOK = ROOT / "tests/reading/inputs/workbook.xlsx"
WIDGETS = """
```lsq-playground
x: 1, 2, 3
y: 2, 4, 4
```

```lsq-python
6 * 7
```
"""
SAVED = """async () => {
    const names = (await caches.keys()).filter((name) => !name.startsWith("lsq-snapshot"));
    const caches_ = await Promise.all(names.map((name) => caches.open(name)));
    const requests = await Promise.all(caches_.map((cache) => cache.keys()));
    return requests.flat().map(({ url }) => url);
}"""


@pytest.fixture(scope="module")
def cdn():
    with Host(npm_packages() / "pyodide", "/pyodide/") as host:
        yield host


def edition(folder, name, **settings):
    small_project(folder, f"# {name}\n\n[Onward](next.md)\n{WIDGETS}", offline=True, **settings)
    (folder / "docs/next.md").write_text(f"# {name}, continued\n{WIDGETS}")
    config = yaml.safe_load((folder / "mkdocs.yml").read_text())
    config["theme"]["features"] = ["navigation.instant"]
    (folder / "mkdocs.yml").write_text(yaml.safe_dump(config))
    return folder


@pytest.fixture(scope="module")
def first(tmp_path_factory, cdn):
    folder = tmp_path_factory.mktemp("first")
    site = build(edition(folder, "First", cdn_url=cdn.url), folder / "site")
    # Browsers keep a file that has long been unchanged, without asking the host.
    for file in site.rglob("*"):
        os.utime(file, (1e9, 1e9))
    return site


@pytest.fixture(scope="module")
def second(tmp_path_factory):
    """Its setting differs, so its scripts do too."""
    folder = tmp_path_factory.mktemp("second")
    return build(edition(folder, "Second", runtime="local"), folder / "site")


def save(page, address, extent="ready"):
    page.goto(address)
    expect(page.locator("html")).to_have_attribute("data-offline", extent)


def disconnect(page, host):
    """Only the service worker's copy is left."""
    host.faults["*"] = hang_up
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def edit(page):
    widget = live(page, "playground")
    cell(widget, "y3").fill("6")
    expect_exact(widget, "slope", 2)


def run_cell(page):
    program = page.locator('[data-lsq="python"]')
    program.get_by_role("textbox").fill("6 * 9")
    program.get_by_role("button", name="Run").click()
    return program.locator("[data-output]")


def upload(page):
    widget = live(page, "playground")
    widget.get_by_role("button", name="Reset").click()
    expect_exact(widget, "slope", 1)
    widget.locator('input[type="file"]').set_input_files(WORKBOOK)
    expect_exact(widget, "slope", "382/385")


def scripts_of(site):
    return next(site.glob("assets/lsq/*/main.js")).parent.name


def test_after_one_visit_the_whole_course_works_offline(new_page, site):
    page = new_page(saves_site=True)
    site.hold("*.wasm*")
    page.goto(site.url)
    page.wait_for_timeout(1500)
    assert not site.was_asked_for("*lsq-offline.js"), "Saving began before Python had started"
    site.released.set()
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    assert not any(map(site.was_asked_for, ["*/full.*", "*/cells.bin", "*.map"]))

    site.requests.clear()
    page.reload()
    live(page)
    asked = {path.removeprefix(site.prefix) for path in site.requests}
    assert asked <= {"lsq-build.txt", "lsq-offline.js"}

    disconnect(page, site)
    statuses = page.evaluate(
        "(pages) => Promise.all(pages.map(async (page) => (await fetch(page)).status))",
        [site.url + address for address in page_addresses()],
    )
    assert set(statuses) == {200}
    page.goto(site.url + "lessons/residuals/index.html?from=class#top")
    cell(live(page), "y1").fill("36")
    expect(live(page).locator('tr[data-row="1"] .lsq-on')).to_have_text("0")
    assert page.evaluate("document.fonts.load('1em KaTeX_Main').then((fonts) => fonts.length)")

    page.goto(site.url + "practice#SE1-77")
    expect(live(page, "practice")).to_contain_text("candles")

    page.context.add_init_script("window.print = () => top.printed = true")
    page.goto(site.url + "teach/worksheets/")
    live(page, "worksheet").get_by_role("button", name="Print the sheets").click()
    page.wait_for_function("window.printed")

    page.goto(site.url + "teach/set-homework/")
    setter = live(page, "set-homework")
    setter.get_by_role("button", name="Lesson questions").click()
    setter.locator('[value="residuals/puppy-residual"]').click()
    setter.get_by_role("button", name="Get the link").click()
    expect(setter.locator(".lsq-qr svg")).to_be_visible()
    page.goto(setter.get_by_label("The link for students").input_value())
    cell(live(page, "homework"), "name").fill("Jo")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(live(page, "homework")).to_contain_text("puppy")

    site.faults["*"] = lambda request: request.server.released.wait()
    site.released.clear()
    page.goto(site.url + "playground/")
    live(page, "playground")


def test_the_cdns_interpreter_files_and_a_used_cell_work_offline(new_page, first, cdn, monkeypatch):
    page = new_page(saves_site=True)
    with Host(first) as host:
        host.faults["/next/"] = block_page
        save(page, host.url, "partial")
        host.faults.clear()
        save(page, host.url)
        expect(run_cell(page)).to_have_text("54")
        assert not host.was_asked_for("*.wasm*")

        disconnect(page, host)
        monkeypatch.setitem(cdn.faults, "*", hang_up)
        page.goto(host.url + "next/")
        expect(page.locator("h1")).to_have_text("First, continued")
        upload(page)
        expect(run_cell(page)).to_have_text("54")


def test_with_save_data_only_what_was_read_is_kept(new_page, first, cdn, monkeypatch):
    page = new_page(saves_site=True)
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    with Host(first) as host:
        save(page, host.url, "partial")
        assert not any(map(host.was_asked_for, ["/next/", "*Fraktur*", "*.wasm*"]))
        disconnect(page, host)
        monkeypatch.setitem(cdn.faults, "*", hang_up)
        page.reload()
        edit(page)
        page.goto(host.url + "next/")
        expect(page.locator("h1")).to_have_text("You are offline")


def test_a_redeploy_shows_on_the_next_visit_and_spares_an_open_tab(new_page, first, second):
    old_tab = new_page(saves_site=True)
    with Host(first) as host:
        save(old_tab, host.url)
        host.folder = second
        new_tab = old_tab.context.new_page()
        assert "Second" in new_tab.goto(host.url).text()
        expect(new_tab.locator("html")).to_have_attribute("data-offline", "ready")

        # This starts a worker, whose script the host no longer has.
        expect(run_cell(old_tab)).to_have_text("54")
        with old_tab.expect_event("load"):
            old_tab.get_by_role("link", name="Onward").click()
        edit(old_tab)
        assert all(scripts_of(second) in worker.url for worker in old_tab.workers)
        old_tab.close()

        save(new_tab, host.url)
        assert not [url for url in new_tab.evaluate(SAVED) if scripts_of(first) in url]
        disconnect(new_tab, host)
        new_tab.goto(host.url + "next/")
        expect(new_tab.locator("h1")).to_have_text("Second, continued")
        live(new_tab, "playground")


def test_a_tab_that_only_follows_links_learns_of_a_redeploy(new_page, first, second):
    page = new_page(saves_site=True)
    with Host(first) as host:
        save(page, host.url)
        save(page, host.url)
        host.folder = second
        [worker] = page.context.service_workers
        worker.evaluate("() => { const now = Date.now; Date.now = () => now() + 60_000; }")
        page.get_by_role("link", name="Onward").click()
        expect(page.locator("h1")).to_have_text("Second, continued")


def test_with_no_service_worker_a_redeploy_still_never_mixes_builds(page, first, second):
    with Host(first) as host:
        page.goto(host.url)
        edit(page)
        host.folder = second
        run_cell(page)
        expect(page.get_by_text("This site has been updated")).to_be_visible()
        with page.expect_event("load"):
            page.get_by_role("link", name="Onward").click()
        expect_exact(live(page, "playground"), "slope", 2)
        assert all(scripts_of(second) in worker.url for worker in page.workers)

        next_visit = page.context.new_page()
        next_visit.goto(host.url, wait_until="commit")
        expect(next_visit.locator("h1")).to_have_text("Second")


def test_a_course_nested_in_another_keeps_its_own_copy_and_work(new_page, first, second, tmp_path):
    shutil.copytree(first, tmp_path / "site")
    shutil.copytree(second, tmp_path / "site/year-12")
    page = new_page(saves_site=True)
    with Host(tmp_path / "site") as host:
        save(page, host.url)
        edit(page)
        save(page, host.url + "year-12/")
        save(page, host.url)
        disconnect(page, host)
        for address, title, slope in [("year-12/", "Second", 1), ("", "First", 2)]:
            page.goto(host.url + address + "next/")
            expect(page.locator("h1")).to_have_text(f"{title}, continued")
            expect_exact(live(page, "playground"), "slope", slope)


def wait_for_text(page, address, text):
    for _ in range(600):
        try:
            with urlopen(address) as response:
                if text in response.read().decode():
                    return
        except OSError:
            pass
        page.wait_for_timeout(100)
    pytest.fail(f"{address} never said “{text}”")


def test_a_preview_is_never_stale_even_where_a_real_site_was_saved(new_page, second, tmp_path):
    page = new_page(saves_site=True)
    with Host(second) as host:
        save(page, host.url)
    project = edition(tmp_path, "Draft", runtime="local")
    address = f"127.0.0.1:{host.server_port}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "--dev-addr", address]
    with subprocess.Popen(command, cwd=project) as preview:
        try:
            wait_for_text(page, host.url, "Draft")
            assert "Draft" in page.goto(host.url).text()
            live(page, "playground")
            (project / "docs/index.md").write_text("# Revised")
            expect(page.locator("h1")).to_have_text("Revised")
            assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
            assert page.evaluate(SAVED) == []
        finally:
            preview.terminate()
