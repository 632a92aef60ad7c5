"""A site without `offline: true` keeps nothing in a browser, even one that once saved it."""

import pytest
from playwright.sync_api import expect

from tests.support.server import Host
from tests.support.sites import build, small_project

KEPT = """async () => [
    ...(await navigator.serviceWorker.getRegistrations())
        .map(({ active }) => active?.scriptURL.split("/").pop()),
    ...(await caches.keys()).sort(),
]"""


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sites")
    return {
        name: build(small_project(folder / name, f"# {name}", **settings), folder / name / "site")
        for name, settings in {"Saved": {"offline": True, "runtime": "local"}, "Plain": {}}.items()
    }


@pytest.fixture
def host(sites):
    with Host(sites["Saved"], "/notes/") as host:
        yield host


@pytest.fixture
def saved_page(new_page, host):
    page = new_page(saves_site=True)
    page.goto(host.url)
    expect(page.locator("html")).to_have_attribute("data-snapshot", "")
    assert page.evaluate(KEPT) == ["lsq-offline.js", "lsq-snapshot:/notes/", "lsq:/notes/"]
    return page


def expect_kept(page, expected):
    for _ in range(600):
        if (kept := page.evaluate(KEPT)) == expected:
            return
        page.wait_for_timeout(50)
    pytest.fail(f"The browser keeps {kept}")


@pytest.mark.parametrize(("name", "registers"), [("Plain", None), ("Saved", True)])
def test_only_a_site_that_asks_for_one_has_a_service_worker(new_page, sites, host, name, registers):
    page = new_page(saves_site=True)
    page.clock.install()
    page.add_init_script("navigator.serviceWorker.register = () => window.registered = true")
    host.folder = sites[name]
    page.goto(host.url)
    page.clock.run_for(60_000)
    assert page.evaluate("window.registered") is registers


def test_the_next_visit_removes_the_saved_copy_even_with_an_old_tab_open(saved_page, sites, host):
    host.folder = sites["Plain"]
    page = saved_page.context.new_page()
    page.goto(host.url)
    expect(page.locator("h1")).to_have_text("Plain")
    expect_kept(page, [])

    # The old worker still answers both tabs, and may not begin to save again.
    page.evaluate("fetch('assets/images/favicon.png').then((file) => file.blob())")
    page.wait_for_timeout(500)
    assert page.evaluate(KEPT) == []

    # Back online, the old tab registers its worker again.
    saved_page.evaluate("""() => new Promise((settled) => {
        const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
        navigator.serviceWorker.register = (script) => register(script).finally(settled);
        dispatchEvent(new Event("online"));
    })""")
    page.reload()
    expect_kept(page, [])


def test_it_spares_a_worker_and_a_cache_that_are_not_its_own(new_page, sites, host):
    def empty_script(request):
        request.begin(0, "text/javascript")

    host.folder, host.faults["*/theirs.js"] = sites["Plain"], empty_script
    page = new_page(saves_site=True)
    page.goto(host.url)
    page.evaluate("""async () => {
        await navigator.serviceWorker.register("theirs.js");
        await navigator.serviceWorker.ready;
        for (const name of ["lsq:/notes/", "lsq:/other/"]) await caches.open(name);
    }""")
    page.reload()
    expect_kept(page, ["theirs.js", "lsq:/other/"])
