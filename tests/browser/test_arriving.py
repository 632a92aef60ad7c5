"""A long page shows its first screen first, and must still behave as a whole one."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import unfolded

LESSON = "lessons/least-squares-line/"
# Notes, as each frame is about to be painted, how far down the page's text reaches.
WATCH_FRAMES = """
    globalThis.reaches = [];
    const sizes = new ResizeObserver(() => {
        const blocks = [...document.querySelectorAll("article > *")];
        if (document.readyState === "loading" || !document.title.includes("beaten")) return;
        reaches.push(Math.max(...blocks.map((block) => block.getBoundingClientRect().bottom)));
    });
    new MutationObserver(() => {
        document.querySelectorAll("article").forEach((article) => sizes.observe(article));
    }).observe(document, {childList: true, subtree: true});
"""
HIDDEN_BLOCKS = """[...document.querySelectorAll("article > *")]
    .filter((block) => !block.checkVisibility()).length"""


@pytest.fixture
def reader(page, site):
    """Python plays no part here, so it is never started."""
    site.hold("*/worker.js")
    return page


def link_to_lesson(page):
    return page.locator(f'article a[href$="{LESSON}"]').first


def scrolled(page):
    """Waits until Material has noted the scroll position."""
    page.wait_for_function("scrollY > 0 && history.state?.y === scrollY")
    return page.evaluate("scrollY")


def test_a_page_is_whole_by_the_time_that_it_has_loaded(reader, site):
    reader.goto(site.url + LESSON)
    assert reader.evaluate(HIDDEN_BLOCKS) == 0
    expect(reader.locator("iframe")).to_have_count(0)


def test_a_link_shows_a_full_screen_then_the_rest_and_back_finds_the_place(reader, site):
    reader.add_init_script(WATCH_FRAMES)
    reader.goto(site.url)
    reader.evaluate("self.sheets = [...document.styleSheets]")
    link_to_lesson(reader).scroll_into_view_if_needed()
    scrolled(reader)
    link_to_lesson(reader).click()
    reader.wait_for_function("reaches.length")
    unfolded(reader)
    reader.wait_for_function("reaches.at(-1) > 3 * reaches[0]")
    assert reader.evaluate("reaches[0] >= innerHeight")
    assert reader.evaluate(HIDDEN_BLOCKS) == 0
    assert reader.evaluate("sheets.every((sheet, n) => sheet === document.styleSheets[n])")

    reader.locator("article h2").last.scroll_into_view_if_needed()
    assert scrolled(reader) > 2000
    reader.locator(".md-header a[href]").first.click()
    expect(link_to_lesson(reader)).to_be_attached()
    # Material notes a position a moment late, in whichever entry of the history is then open.
    reader.wait_for_function("history.state?.y === 0")
    reader.go_back()
    expect(reader.locator("article h2").last).to_be_in_viewport()


def test_a_jump_to_a_heading_that_is_still_folded_reaches_it(reader, site):
    reader.goto(site.url)
    heading = reader.evaluate(
        """(link) => new Promise((resolve) => {
            document$.subscribe(() => document.title.includes("beaten") && queueMicrotask(() => {
                const heading = [...document.querySelectorAll("article > h2")].at(-1);
                const wasShown = heading.checkVisibility();
                location.hash = heading.id;
                resolve({id: heading.id, wasShown});
            }));
            link.click();
        })""",
        link_to_lesson(reader).element_handle(),
    )
    assert not heading["wasShown"]
    expect(reader.locator(f"#{heading['id']}")).to_be_in_viewport()


def test_one_long_scroll_is_not_stopped_by_the_end_of_a_folded_page(reader, site):
    reader.goto(site.url)
    was_folded = reader.evaluate(
        """(link) => new Promise((resolve) => {
            document$.subscribe(() => document.title.includes("beaten") && setTimeout(() => {
                resolve("folded" in document.documentElement.dataset);
                scrollBy(0, 3000);
            }));
            link.click();
        })""",
        link_to_lesson(reader).element_handle(),
    )
    unfolded(reader)
    assert was_folded
    assert reader.evaluate("scrollY") == 3000


def test_the_colours_follow_the_device_until_the_reader_chooses(reader, site):
    body = reader.locator("body")
    reader.goto(site.url)
    reader.emulate_media(color_scheme="dark")
    reader.reload()
    expect(body).to_have_attribute("data-md-color-scheme", "slate")
    for mode in ("dark", "light"):
        reader.get_by_title(f"Switch to {mode} mode").click()
    reader.reload()
    expect(body).to_have_attribute("data-md-color-scheme", "default")


def test_pointing_at_a_link_fetches_its_page(reader, site):
    reader.goto(site.url)
    with reader.expect_response(site.url + LESSON):
        link_to_lesson(reader).hover()
    assert reader.url == site.url
