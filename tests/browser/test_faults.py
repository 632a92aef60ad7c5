"""Whatever goes wrong, the reader gets a plain message or a silent recovery, and loses nothing."""

import re

import pytest
from playwright.sync_api import expect

import lsq
from tests.support.chromium import INSECURE_HOST
from tests.support.faults import block_page, cut_short, hang_up, once, wrong_type
from tests.support.pages import PHONE, cell, expect_exact, live, settle
from tests.support.server import Host
from tests.support.sites import ROOT, build, small_project

WORKBOOK = ROOT / "tests/reading/inputs/workbook.xlsx"
PAGE = "$x^2$\n\n```lsq-playground\nx: 1, 2, 3\ny: 2, 4, 4\n```\n\n```lsq-python\n6 * 7\n```"
TABLE = "Span\tHeight\n1\t2\n2\t4\n3\t6"

# What the worker does with its next request.
DEATHS = {
    "throws": "throw new Error('Out of memory')",
    "closes": "close()",
    "hangs": "while (true);",
}
OLD_BROWSERS = {
    "unpacking": "delete globalThis.DecompressionStream",
    "syntax": "throw new SyntaxError()",
    "instructions": "WebAssembly.compileStreaming = () => WebAssembly.compile(new Uint8Array(8))",
    "memory": "WebAssembly.instantiate = ((usual) => (module, imports) =>"
    " imports ? Promise.reject(new RangeError()) : usual(module))(WebAssembly.instantiate)",
}
BROKEN_STORAGE = {
    "disabled": """for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
            get() { throw new DOMException("Access is denied", "SecurityError"); },
        });
    }""",
    "full": """for (let size = 2 ** 22, count = 0; size >= 1;) {
        try { localStorage.setItem(count++, "x".repeat(size)); } catch { size /= 2; }
    }""",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    return build(small_project(folder, PAGE, runtime="local", offline=True), folder / "site")


@pytest.fixture
def host(built):
    with Host(built, "/maths/") as host:
        yield host


def playground(page, address):
    page.goto(address)
    return live(page, "playground")


def press(widget, name):
    widget.get_by_role("button", name=name).click()


def paste(widget, text):
    widget.locator('textarea[name="paste"]').fill(text)


def upload(widget):
    widget.locator('input[type="file"]').set_input_files(WORKBOOK)


def run_cell(page):
    program = page.locator('[data-lsq="python"]')
    program.get_by_role("textbox").fill("6 * 9")
    press(program, "Run")
    expect(program.locator("[data-output]")).to_have_text("54")
    expect(program.locator(".number").first).to_have_text("6")


def share(widget):
    press(widget, "Copy a link")
    return widget.locator(".lsq-link-box input").input_value()


def test_a_worker_that_dies_in_an_edit_is_replaced_and_the_edit_is_kept(page, host):
    page.clock.install()
    widget = playground(page, host.url)
    for slope, (name, death) in enumerate(DEATHS.items(), 2):
        worker = page.workers[-1]
        worker.evaluate(f"() => {{ onmessage = () => {{ {death} }}; }}")
        cell(widget, "y3").fill(str(2 + 2 * slope))
        if name != "throws":
            page.clock.run_for(25_000)
        expect_exact(widget, "slope", slope)
        assert page.workers[-1] != worker
    expect(widget).to_have_attribute("data-status", "live")
    press(widget, "Undo")
    expect_exact(widget, "slope", 1)


@pytest.mark.parametrize("fault", [cut_short, block_page])
def test_a_download_that_is_spoilt_once_is_fetched_again_unasked(page, host, fault):
    host.faults = {name: once(fault) for name in ("*.wasm*", "*/library.*", "*/extras.*")}
    widget = playground(page, host.url)
    upload(widget)
    expect_exact(widget, "slope", "382/385")


def test_a_download_that_stays_spoilt_is_reported_and_costs_no_edit(new_page, host):
    page = new_page(**PHONE)
    host.faults = {"*.wasm*": cut_short, "*/library.*": block_page}
    page.goto(host.url)
    widget = page.locator('[data-lsq="playground"]')
    message = widget.get_by_text("Python could not run")
    cell(widget, "y3").fill("6")
    for faults in ({"*.wasm*": cut_short}, {"*/extras.*": block_page}):
        expect(message).to_be_visible()
        host.faults = faults
        press(widget, "Try again")
    expect_exact(widget, "slope", 2)

    widget.locator('input[type="file"]').scroll_into_view_if_needed()
    upload(widget)
    expect(widget.get_by_text("A file could not be downloaded")).to_be_in_viewport()
    expect(message).to_be_hidden()
    expect(widget).not_to_have_attribute("data-overdue", "")
    workers = page.workers
    cell(widget, "y3").fill("8")
    expect_exact(widget, "slope", 3)
    upload(widget)
    expect(widget.get_by_text("could not do what you just asked")).to_be_visible()
    host.faults = {}
    press(widget, "Try again")
    expect_exact(widget, "slope", "382/385")
    assert page.workers == workers


def test_a_press_whose_download_fails_does_not_hold_up_later_edits(page, site):
    site.faults["*/extras.*"] = hang_up
    page.goto(site.url + "teach/worksheets/")
    widget = live(page, "worksheet")
    press(widget, "Print the sheets")
    expect(widget.get_by_text("A file could not be downloaded")).to_be_visible()
    widget.get_by_label("Versions").select_option("12")
    live(page, "worksheet")


def test_python_starts_whatever_type_the_host_gives_its_files(page, host):
    host.faults["*.bin"] = wrong_type
    expect_exact(playground(page, host.url), "slope", 1)


def running_first(code):
    """A fault that puts this code at the top of a script."""

    def serve(request):
        body = f"{code};".encode() + request.file_bytes()
        request.begin(len(body), "text/javascript")
        request.wfile.write(body)

    return serve


@pytest.mark.parametrize("lack", OLD_BROWSERS)
def test_a_browser_that_cannot_run_python_is_told_so(page, host, lack):
    host.faults["*/worker.js"] = running_first(OLD_BROWSERS[lack])
    page.goto(host.url)
    expect(page.get_by_text("This browser is too old")).to_be_visible()


def test_the_check_up_blames_an_old_browser_and_not_a_filter(page, site):
    lack = OLD_BROWSERS["unpacking"]
    page.add_init_script(lack)
    site.faults["*/worker.js"] = running_first(lack)
    page.goto(site.url + "teach/will-it-work/")
    press(page, "Run the check")
    expect(page.locator(".lsq-check-up .lsq-cause")).to_contain_text("This browser is too old")
    expect(page.locator('[data-check="browser"]')).to_have_text("No")
    expect(page.locator('[data-check="site"]')).to_have_text("Cannot tell")


def empty_script(request):
    request.begin(0, "text/javascript")


@pytest.mark.parametrize("fault", [block_page, empty_script])
def test_a_check_up_whose_own_script_is_blocked_says_so_and_can_be_tried_again(page, site, fault):
    site.faults["*/check-up.js*"] = once(fault)
    page.goto(site.url + "teach/will-it-work/")
    cause = page.locator(".lsq-check-up .lsq-cause")
    press(page, "Run the check")
    expect(cause).to_contain_text("could not be downloaded")
    press(page, "Run the check")
    expect(page.locator('[data-check="python"]')).to_have_text("Yes")
    expect(cause).to_be_empty()
    expect(page.locator(".lsq-check-up .lsq-when-static")).to_have_css("display", "none")


def test_a_check_up_says_when_it_is_waiting_for_its_script(page, site):
    page.route("**/check-up.js*", lambda route: None)
    page.goto(site.url + "teach/will-it-work/")
    press(page, "Run the check")
    expect(page.get_by_text("Downloading the check")).to_be_visible()
    page.route("**/check-up.js*", lambda route: route.continue_())
    press(page, "Run the check")
    expect(page.locator('[data-check="python"]')).to_have_text("Yes")


def test_a_check_up_says_when_the_sites_script_is_blocked(page, site):
    site.faults["*/main.js*"] = block_page
    page.goto(site.url + "teach/will-it-work/")
    expect(page.get_by_text("script has not loaded")).to_be_visible()


def test_a_picture_that_the_host_forbids_is_explained_and_other_files_still_save(page, host):
    def forbid_pictures(request):
        policy = b'<head><meta http-equiv="Content-Security-Policy" content="img-src *">'
        body = request.file_bytes().replace(b"<head>", policy)
        request.begin(len(body), "text/html")
        request.wfile.write(body)

    host.faults["*/index.html"] = forbid_pictures
    widget = playground(page, host.url + "index.html")
    press(widget, "Plot as PNG")
    press(page.get_by_role("dialog", name="The file was not saved"), "Close")
    with page.expect_download():
        press(widget, "Plot as SVG")


def test_an_error_in_python_is_owned_as_the_sites_fault(page, host):
    def spoil_the_state(request):
        body = request.file_bytes().replace(b'data-state="{', b'data-state="{,')
        request.begin(len(body), "text/html")
        request.wfile.write(body)

    host.faults["*/index.html"] = spoil_the_state
    page.goto(host.url + "index.html")
    expect(page.get_by_text("This is a fault in the site")).to_be_visible()


def test_everything_but_saving_the_site_works_over_plain_http(new_page, host):
    page = new_page(saves_site=True)
    widget = playground(page, host.url.replace("127.0.0.1", INSECURE_HOST))
    assert page.evaluate("isSecureContext") is False
    upload(widget)
    expect_exact(widget, "slope", "382/385")
    with page.expect_download() as download:
        press(widget, "Plot as PNG")
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    link = share(widget)
    run_cell(page)
    box = page.locator('[data-lsq="python"]').get_by_role("textbox")
    box.fill("")
    box.press("ControlOrMeta+v")
    expect(box).to_have_value(link)
    page.reload()
    expect_exact(live(page, "playground"), "slope", "382/385")


@pytest.mark.parametrize("storage", BROKEN_STORAGE)
def test_with_no_storage_the_playground_works_and_says_that_it_cannot_save(page, site, storage):
    page.add_init_script(BROKEN_STORAGE[storage])
    widget = playground(page, site.url + "playground/")
    paste(widget, TABLE)
    expect_exact(widget, "slope", 2)
    expect(widget).to_contain_text("Your work is not being saved")
    assert "#1." in share(widget)
    page.get_by_title("Switch to dark mode").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_a_bad_link_or_bad_stored_work_is_explained_and_the_readers_data_survive(page, site):
    widget = playground(page, site.url + "playground/")
    paste(widget, TABLE)
    expect_exact(widget, "slope", 2)
    link = share(widget)
    for address, message in [
        (link[:-9], "This link is cut short"),
        (link.replace("#1.", "#2."), "newer version"),
        (link.partition("#")[0] + "#1." + "A" * 500_000, "This link is cut short"),
    ]:
        page.goto(address)
        expect(widget).to_contain_text(message)
    widget.get_by_role("link", name="Go back to your own data").click()
    expect(widget).not_to_contain_text("This link")
    expect_exact(live(page, "playground"), "slope", 2)

    pieces = "Object.entries(localStorage).filter(([key]) => key.includes(':work:'))"
    [[key, stored]] = page.evaluate(pieces)
    for text, message in [
        (stored[:40], "cut short or damaged"),
        (stored.replace('\n{"version":3', '\n{"version":4'), "newer version"),
    ]:
        page.evaluate("([key, text]) => localStorage[key] = text", [key, text])
        page.reload()
        expect(widget).to_contain_text(message)
    cell(widget, "y3").fill("7")
    settle(widget)
    assert page.evaluate("(key) => localStorage[key]", key) == text


def test_saved_work_that_waits_for_python_cannot_be_typed_over_but_can_be_left(page, host):
    widget = playground(page, host.url)
    cell(widget, "y3").fill("6")
    expect_exact(widget, "slope", 2)
    page.route("**/worker.js", lambda route: route.abort())
    page.reload()
    expect(widget).to_contain_text("Your changes from earlier need Python")
    expect(widget.locator("fieldset")).to_have_attribute("inert", "")
    page.unroute("**/worker.js")
    press(widget, "Start again without them")
    expect_exact(live(page, "playground"), "slope", 1)
    press(widget, "Recent work")
    expect(page.get_by_role("dialog", name="Recent work")).to_contain_text("3 rows")


def test_a_column_named_like_markup_or_a_formula_stays_text(page, host):
    names = "<img src=x onerror=alert(1)>", "=1+1"
    widget = playground(page, host.url)
    paste(widget, TABLE.replace("Span\tHeight", "\t".join(names)))
    expect_exact(widget, "slope", 2)
    expect(widget.locator("thead").first).to_contain_text("<img src=x onerror=alert")
    expect(widget.locator("img")).to_have_count(0)

    def download(label):
        with page.expect_download() as waiting:
            press(widget, label)
        settle(widget)
        return waiting.value.path()

    assert b"<img" not in download("Plot as SVG").read_bytes()
    assert ",'=1+1" in download("CSV").read_text(encoding="utf-8-sig")
    assert lsq.read(download("Workbook")).y.variable.name == "=1+1"


def test_a_notebook_page_reached_by_a_link_has_its_maths_and_leads_back_to_live_widgets(page, site):
    page.goto(site.url + "playground/")
    live(page, "playground")
    workers = page.workers
    page.locator('a[href$="notebooks/from-scratch/"]').first.dispatch_event("click")
    expect(page.get_by_role("button", name="Run all")).to_be_visible()
    expect(page.locator(".katex").first).to_have_css("font-family", re.compile("KaTeX"))
    page.go_back()
    paste(live(page, "playground"), TABLE)
    expect_exact(live(page, "playground"), "slope", 2)
    assert page.workers == workers
