"""Printed lessons, and the check of a school's browser."""

import re

from playwright.sync_api import expect

from tests.support.faults import block_page
from tests.support.pages import cell, live, settle

# The width of A4 inside its margins.
A4 = {"width": 680, "height": 1000}
CUT_OFF = """() => [...document.querySelectorAll("article *")].filter((part) => {
    if (!part.checkVisibility() || part.closest("svg, .katex, .lsq-fraction, .lsq-unseen")) return;
    const scrolls = /auto|scroll/.test(getComputedStyle(part).overflow);
    const spills = part.scrollHeight > part.clientHeight + 1 ||
        part.scrollWidth > part.clientWidth + 1;
    return (scrolls && spills) || part.getBoundingClientRect().right > innerWidth + 1;
}).map((part) => part.className)"""
OVERFLOWING = """() => [...document.querySelectorAll("article :is(input, .lsq-scroll)")]
    .filter((part) => part.scrollWidth > part.clientWidth + 1)
    .map((part) => part.value ?? part.className)"""
COLOURED = """() => [...document.querySelectorAll("article *")].filter((part) => {
    const [red, green, blue] = getComputedStyle(part).color.match(/[\\d.]+/g);
    return part.checkVisibility() && (red !== green || green !== blue || red > 110);
}).map((part) => part.outerHTML.slice(0, 80))"""


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def test_lessons_print_in_black_with_no_controls_answers_or_cut_off_tables(new_page, site):
    page = new_page(viewport=A4, color_scheme="dark")
    page.goto(site.url + "lessons/squared-error/")
    question = live(page, "question")
    question.locator("input").fill("30")
    question.get_by_role("button", name="Check").click()
    settle(question)
    page.evaluate("document.querySelectorAll('details').forEach((drawer) => drawer.open = true)")
    secrets = [
        "That is right",
        "Keep the negative",
        "Worked answer",
        "4.8",
        "So the second",
    ]
    assert all(secret in page.inner_text("article") for secret in secrets)

    page.emulate_media(media="print")
    printed = page.inner_text("article")
    assert [secret for secret in secrets if secret in printed] == []
    assert "Find its SSE" in printed
    expect(question.locator("input")).to_have_css("font-size", "0px")

    for lesson in ("squared-error", "by-hand", "computer-output", "residual-plots"):
        page.goto(f"{site.url}lessons/{lesson}/")
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        assert page.evaluate(CUT_OFF) == []
        assert page.evaluate(COLOURED) == []
        controls = 'article .lsq-button:visible:not(.lsq-tabs [aria-pressed="true"])'
        expect(page.locator(controls)).to_have_count(0)

    page.goto(site.url + "reference/formulas/")
    assert [pages_in(page.pdf(format=paper)) for paper in ("A4", "Letter")] == [1, 1]


def test_long_numbers_and_names_print_whole_on_white_paper(new_page, site):
    page = new_page(viewport=A4, color_scheme="dark")
    page.goto(site.url + "lessons/by-hand/")
    lab = live(page, "by-hand")
    for row, (x, y) in enumerate([(12345, 54321), (23456, 67890), (45679, 98765)], start=1):
        cell(lab, f"x{row}").fill(str(x))
        cell(lab, f"y{row}").fill(str(y))
    settle(lab)
    page.emulate_media(media="print")
    assert page.evaluate(OVERFLOWING) == []
    assert page.evaluate(CUT_OFF) == []
    # The browser paints the margins of the paper from this.
    expect(page.locator("html")).to_have_css("color-scheme", "light")
    page.goto(site.url + "lessons/interpreting/")
    assert page.evaluate(OVERFLOWING) == []


def test_the_check_names_what_a_filter_blocks_and_passes_once_it_stops(new_page, site):
    page = new_page(saves_site=True)

    def failures():
        page.evaluate("document.querySelectorAll('output').forEach((each) => each.value = '')")
        page.get_by_role("button", name="Run the check").click()
        expect(page.locator("output:empty")).to_have_count(0)
        expect(page.locator(".lsq-check-up[aria-busy]")).to_have_count(0)
        failed = page.locator('output[data-mark="wrong"]').all()
        return {output.get_attribute("data-check") for output in failed}

    site.faults["*.wasm*"] = site.faults["*full.bin"] = lambda request: request.send_error(403)
    page.goto(site.url + "teach/will-it-work/")
    assert failures() == {"python", "site", "cells"}
    expect(page.locator(".lsq-check-up .lsq-cause")).to_contain_text("could not be downloaded")
    site.faults.clear()
    assert failures() == set()
    expect(page.locator("output", has_text="Yes")).to_have_count(7)
    expect(page.locator('[data-check="cdn"]')).to_have_text("Not used")

    # The copy that is saved for offline use must not hide a new block.
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    site.faults["*library.bin"] = lambda request: request.send_error(403)
    assert failures() == {"site"}
    expect(page.locator('[data-check="site"]')).to_contain_text("library.bin")
    site.faults.clear()
    for script in "*/worker.js", "*/program-worker.js", "*/lsq-offline.js":
        site.faults[script] = block_page
    assert failures() == {"site", "cells", "offline"}
