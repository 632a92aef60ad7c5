from playwright.sync_api import expect

from lsq.site.runtime import wheel


def press(part, name):
    part.get_by_role("button", name=name, exact=True).click()


def change(cell, old, new):
    box = cell.get_by_role("textbox")
    box.fill(box.input_value().replace(old, new))


def test_a_notebooks_cells_run_in_order_share_variables_and_keep_their_edits(page, site):
    page.goto(site.url + "notebooks/from-scratch/")
    bar, outputs = page.locator("lsq-notebook"), page.locator("[data-output]")
    cells = page.locator('[data-lsq="python"]')
    data, scoring, search, own = cells.nth(0), cells.nth(1), cells.nth(2), cells.last
    outdated = page.locator("[data-outdated]")
    expect(page.locator("#lsq-install pre")).to_have_text(f"pip install {site.url}{wheel.NAME}")

    change(data, "59, 70", "59, 64")
    expect(outdated).to_have_count(cells.count())
    expect(search.get_by_text("A cell above has changed")).to_be_visible()
    page.reload()
    expect(outdated).to_have_count(cells.count())
    press(scoring, "Run")
    expect(outputs.nth(1)).to_have_text("[-2, 2, -1, 4, 1, 0] 26")
    expect(outdated).to_have_count(cells.count() - 2)
    press(data, "Reset")
    expect(outdated).to_have_count(1)

    change(scoring, "e**2", "e**2 / 0")
    press(search, "Run")
    expect(bar.get_by_text("Cell 2 has an error.")).to_be_visible()
    expect(outputs.nth(1)).to_contain_text("Cell 2, line 6, in sse")
    press(scoring, "Reset")
    expect(outdated).to_have_count(0)

    own.get_by_role("textbox").fill("xs.append(0)\nlen(xs)")
    for count in ("7", "8"):
        own.get_by_role("textbox").press("Shift+Enter")
        expect(outputs.last).to_have_text(count)
        expect(own).to_have_attribute("data-run", "finished")
    press(bar, "Run all")
    expect(outputs.last).to_have_text("7")

    own.get_by_role("textbox").fill("print(len(xs))\nwhile True: pass")
    press(bar, "Restart")
    press(own, "Run")
    expect(outputs.last).to_have_text("6")
    press(bar, "Stop")
    expect(own.get_by_text("Stopped.", exact=True)).to_be_visible()


def test_run_all_gives_each_notebook_the_outputs_that_it_was_saved_with(page, site):
    page.goto(site.url + "notebooks/stopping-distances/")
    for name in ("from-scratch", "floating-point", "stopping-distances"):
        page.locator(f'a[href$="{name}/"]').first.dispatch_event("click")
        expect(page.locator(f'a[href$="{name}.ipynb"]')).to_be_visible()
        outputs, last = page.locator("[data-output]"), page.locator("lsq-program").last
        saved = outputs.all_text_contents()
        press(page, "Run all")
        expect(last).to_have_attribute("data-run", "finished")
        assert outputs.all_text_contents() == saved
    assert sum("program" in worker.url for worker in page.workers) == 1


def test_leaving_a_notebook_while_it_runs_does_not_trouble_the_next(page, site):
    page.goto(site.url + "notebooks/from-scratch/")
    # Python never arrives, so each run stays at its first cell.
    page.route("**/program-worker.js", lambda route: route.fulfill(content_type="text/javascript"))
    press(page, "Run all")
    page.locator('a[href$="floating-point/"]').first.dispatch_event("click")
    expect(page.locator('a[href$="floating-point.ipynb"]')).to_be_visible()
    assert page.locator("lsq-notebook").get_attribute("data-run") is None
    first = page.locator("lsq-program").first
    press(first, "Run")
    expect(first).to_have_attribute("data-run", "loading")
