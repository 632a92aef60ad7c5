import re

from playwright.sync_api import expect

from lsq.worksheets.key import key_html
from lsq.worksheets.plan import TOPICS, Layout, Pack, Plan, read_plan
from lsq.worksheets.print_run import print_run
from lsq.worksheets.sheets import sheets_html
from tests.support.faults import same_luck
from tests.support.pages import live

ROWS = "Span\tHeight\n18\t160\n20\t168\n21\t175\n23\t176"


def code_in(widget):
    return re.search(r"has the code (\S+)\.", widget.inner_text())[1]


def test_the_browser_prints_what_the_command_does_and_keeps_it_through_a_reload(page, site):
    page.add_init_script("window.print = () => top.printed = document.title")
    site.faults["*/worker.js"] = same_luck
    page.goto(site.url + "teach/worksheets/")
    widget = live(page, "worksheet")
    assert not site.was_asked_for("*extras.bin")
    expect(widget).to_contain_text("has the code")
    code = code_in(widget)
    widget.get_by_label("Versions").select_option("12")
    widget.locator("[name=use]").select_option("practice")
    pack, layout = Pack(read_plan(code, None), 12), Layout(use="practice")
    for part, title, html in (
        ("key", "Key: Least squares", key_html(print_run(pack), layout)),
        ("sheets", "Least squares", sheets_html(print_run(pack), layout, site.url)),
    ):
        widget.get_by_role("button", name=f"Print the {part}").click()
        page.wait_for_function("(title) => window.printed === title", arg=title)
        assert page.locator(".lsq-printing").get_attribute("srcdoc") == html
    assert not site.was_asked_for("*full.bin")
    # The frame that is printed is a pixel wide, and must still have measured its pages.
    assert page.frame_locator(".lsq-printing").locator(".turn").count() >= 12

    page.reload()
    widget = live(page, "worksheet")
    expect(widget).to_contain_text(code)
    expect(widget.get_by_label("Versions")).to_have_value("12")
    expect(widget.locator("[name=use]")).to_have_value("practice")

    widget.get_by_text("Use your class’s data").click()
    widget.locator("textarea").fill(ROWS)
    expect(widget).to_contain_text("from your 4 rows")
    with page.expect_download() as download:
        widget.get_by_role("button", name="Download the sheets").click()
    assert "Span" in download.value.path().read_text(encoding="utf-8")


def test_printed_double_sided_each_version_starts_on_a_new_leaf(page):
    def pages(pack, layout):
        page.set_content(sheets_html(print_run(pack), layout, "https://school.example/"))
        return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))

    short, long = Plan(length=2), Plan(topics=tuple(TOPICS), length=13)
    assert [pages(Pack(short, 3), Layout(sides=sides)) for sides in ("one", "two")] == [3, 6]
    for paper in ("a4", "letter"):
        # The usual sheet is one piece of paper.
        assert pages(Pack(Plan(), 10), Layout(paper=paper, use="practice")) == 20
        # A pack starts with the sheets of any smaller one, so these are where its versions end.
        ends = [pages(Pack(long, size), Layout(paper=paper, room="plenty")) for size in (1, 2, 3)]
        assert [end % 2 for end in ends] == [0, 0, 0]
