import pytest
from playwright.sync_api import expect

import lsq
from tests.support.pages import cell, expect_exact, live, settle
from tests.support.sites import ROOT

INPUTS = ROOT / "tests/reading/inputs"


def test_data_are_pasted_shared_reopened_and_kept(page, new_page, site):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(site.url + "playground/")
    widget = live(page, "playground")
    widget.locator('textarea[name="paste"]').fill("Span\tHeight\n1\t2\n2\t4\n3\t4")
    expect_exact(widget, "intercept", "4/3")
    widget.get_by_role("button", name="Copy a link").click()
    link = widget.locator(".lsq-link-box input").input_value()
    assert page.evaluate("navigator.clipboard.readText()") == link

    stranger = new_page()
    stranger.goto(link)
    expect_exact(live(stranger, "playground"), "intercept", "4/3")
    assert not site.was_asked_for(f"*{link.partition('#')[2]}*")

    page.evaluate(r"navigator.clipboard.writeText('3\t6\n4\t8')")
    cell(widget, "x3").press("ControlOrMeta+v")
    expect_exact(widget, "slope", 2)
    second_tab = page.context.new_page()
    second_tab.goto(site.url + "playground/")
    expect_exact(live(second_tab, "playground"), "slope", 2)


def test_a_curve_is_chosen_mended_and_used_on_a_phone(page, site):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(site.url + "playground/")
    widget = live(page, "playground")
    widget.locator('textarea[name="paste"]').fill("Length\tArea\n0\t0\n1\t3\n2\t12\n4\t48")
    expect(cell(widget, "y4")).to_have_value("48")
    widget.get_by_text("Curves and the origin").click()
    for name in ("Power law", "Leave it out", "Predict"):
        widget.get_by_role("button", name=name, exact=True).click()
    widget.locator('[name="at"]').fill("3")
    expect(widget.locator('[data-value="prediction"]')).to_have_text("≈27.00")
    expect(widget.locator(".lsq-steps")).to_contain_text("Undo the scale")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_files_are_uploaded_and_downloaded(page, site):
    page.goto(site.url + "playground/")
    widget = live(page, "playground")
    assert not site.was_asked_for("*extras*")
    for name in ("windows-1252.csv", "workbook.xlsx", "utf16-tabs.txt", "bom-crlf.csv"):
        widget.get_by_role("button", name="Reset").click()
        expect_exact(widget, "slope", "107/44")
        widget.locator('input[type="file"]').set_input_files(INPUTS / name)
        expect_exact(widget, "slope", "382/385")

    def download(label):
        with page.expect_download() as waiting:
            widget.get_by_role("button", name=label).click()
        settle(widget)
        return waiting.value.path()

    for label in ("CSV", "Workbook"):
        assert list(lsq.read(download(label))) == list(lsq.read(INPUTS / "plain.csv"))
    assert download("Plot as SVG").read_bytes().startswith(b"<svg")
    assert download("Plot as PNG").read_bytes().startswith(b"\x89PNG")
    assert not site.was_asked_for("*full.bin")


def expect_words_inside(plot):
    expect(plot.get_by_text("(mg/L)")).to_have_count(2)
    cut_off = """(plot) => {
        const { x: left, width } = plot.viewBox.baseVal;
        return [...plot.querySelectorAll("text")].filter((words) => {
            const box = words.getBBox();
            return box.x < left || box.x + box.width > left + width;
        }).map((words) => words.textContent);
    }"""
    assert plot.evaluate(cut_off) == []


@pytest.mark.parametrize(
    "name",
    [
        "Mean dissolved phosphate concentration downstream",
        "MAXIMUM WEEKLY DEMAND FOR HOT WATER AMONG HOUSEHOLDS",
    ],
)
def test_every_word_of_a_plot_is_inside_it_on_the_page_and_when_saved(page, site, name):
    page.goto(site.url + "playground/")
    widget = live(page, "playground")
    table = f"{name} then (mg/L)\t{name} now (mg/L)\n1995\t0.411\n1996\t0.413\n1997\t0.415"
    widget.locator('textarea[name="paste"]').fill(table)
    expect_exact(widget, "slope", "1/500")
    expect_words_inside(widget.locator("svg.lsq-plot").first)
    with page.expect_download() as download:
        widget.get_by_role("button", name="Plot as SVG").click()
    page.goto("about:blank")
    page.set_content(download.value.path().read_text(encoding="utf-8"))
    expect_words_inside(page.locator("svg").first)
