import os
import re
import shutil
import subprocess
import sys
from pathlib import PurePosixPath
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect
from uv import find_uv_bin

from lsq.cli import main
from tests.support.pages import cell, expect_exact, live
from tests.support.server import Host
from tests.support.sites import ROOT

GUIDE = (ROOT / "docs/teach/own-course.md").read_text(encoding="utf-8")
HOSTING = (ROOT / "docs/teach/hosting.md").read_text(encoding="utf-8")


def run(*command, cwd, **environment):
    result = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, encoding="utf-8"
    )
    assert result.returncode == 0, result.stderr


def from_a_wheel(source):
    run(find_uv_bin(), "build", "--wheel", cwd=source)
    return next(source.glob("dist/*.whl"))


def from_git(source):
    author = "-c", "user.name=Test", "-c", "user.email=test@example.org"
    run("git", "init", cwd=source)
    run("git", "add", ".", cwd=source)
    run("git", *author, "commit", "--no-gpg-sign", "--no-verify", "--message=Copy", cwd=source)
    return f"git+{source.as_uri()}"


def install(origin, folder):
    """The folder of commands in a fresh environment that has lsq, but not its source."""
    source = folder / "source"
    for name in ("lsq", "docs"):
        junk = shutil.ignore_patterns("node_modules", "__pycache__")
        shutil.copytree(ROOT / name, source / name, ignore=junk)
    for name in (
        "pyproject.toml",
        "hatch_build.py",
        "mkdocs.yml",
        "README.md",
        "LICENSE",
        ".gitignore",
    ):
        shutil.copy(ROOT / name, source)
    run(find_uv_bin(), "venv", "--python", sys.executable, "env", cwd=folder)
    run(find_uv_bin(), "pip", "install", "--python", folder / "env", origin(source), cwd=folder)
    source.rename(folder / "gone")
    return folder / "env" / ("Scripts" if os.name == "nt" else "bin")


def requests_of(page):
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url.removeprefix("blob:")))
    return addresses


def new_course(origin, folder):
    """The commands of a fresh lsq, and a course made with them that says where lsq came from."""
    commands, course = install(origin, folder), folder / "my course"
    run(commands / "lsq", "new", course, cwd=folder)
    assert (folder / "source").as_uri() in (course / "requirements.txt").read_text()
    return commands, course


def installed_files(commands):
    """Each file of the package, with its hash."""
    [record] = commands.parent.glob("**/lsq-*.dist-info/RECORD")
    ours = re.compile(r"lsq/|.*/(METADATA|entry_points\.txt),")
    return set(filter(ours.match, record.read_text(encoding="utf-8").splitlines()))


def test_an_lsq_from_a_wheel_or_from_git_makes_a_course_whose_new_page_is_live(page, tmp_path):
    commands, course = new_course(from_a_wheel, tmp_path / "wheel")
    from_repository, _ = new_course(from_git, tmp_path / "git")
    # The two are the same byte for byte, so one build stands for both.
    assert installed_files(from_repository) == installed_files(commands) != set()
    assert shutil.which("deno", path=commands)

    # The guide's own example, so that it cannot go stale.
    data, lesson = re.search(r"```text\n(.*?)```.*?````markdown\n(.*?)````\n", GUIDE, re.S).groups()
    (course / "docs/data/spans.csv").write_text(data, encoding="utf-8")
    (course / "docs/lessons/our-class.md").write_text(lesson, encoding="utf-8")
    settings, first = course / "mkdocs.yml", "- lessons/residuals.md"
    added = settings.read_text("utf-8").replace(first, f"{first}\n      - lessons/our-class.md")
    settings.write_text(added, encoding="utf-8")
    run(commands / "mkdocs", "build", "--strict", cwd=course, LSQ_RUNTIME="local")

    requests = requests_of(page)
    with Host(course / "site", "/year-11/") as host:
        page.goto(f"{host.url}lessons/our-class/")
        expect(page.locator("h1")).to_have_text("2. Our class")
        expect_exact(live(page), "sse", 357)
        cell(live(page), "y4").fill("168")
        expect_exact(live(page), "sse", 213)
        expect(page.locator(".katex").first).to_be_visible()
    assert all(address.startswith(host.url.removesuffix("year-11/")) for address in requests)
    assert all(path.startswith("/year-11/") for path in host.requests)


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("zip")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        assert main(["zip"]) == 0
    with ZipFile(folder / "site.zip") as archive:
        archive.extractall(folder / "any name")
    return folder / "any name"


def test_the_zip_serves_itself_on_a_laptop_with_no_internet_and_no_lsq(page, unpacked):
    requests = requests_of(page)
    command = [sys.executable, "-I", "-S", unpacked / "serve.py", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            page.goto(address)
            cell(live(page), "y6").fill("64")
            expect_exact(live(page), "sse", 188)
            page.goto(f"{address}notebooks/from-scratch/")
            expect(page.locator(".katex").first).to_be_visible()
        finally:
            server.terminate()
    assert all(request.startswith(address) for request in requests)


def test_no_page_of_the_zip_takes_its_folder_for_the_top_of_the_host(unpacked):
    from_the_top = re.compile(rb'<(?:a|link|script|img) [^>]*(?:href|src)="/')
    pages = {page.relative_to(unpacked): page.read_bytes() for page in unpacked.rglob("*.html")}
    assert len(pages) > 50
    assert [name for name, html in pages.items() if from_the_top.search(html)] == []


def test_opened_by_double_click_the_pages_read_link_and_say_why_they_are_still(page, unpacked):
    page.goto((unpacked / "index.html").as_uri())
    expect(page.get_by_text("not from a file").first).to_be_visible()
    expect_exact(page, "sse", 308)
    page.get_by_role("link", name="Start with lesson 1").click()
    expect(page.locator(".katex").first).to_be_visible()
    page.locator(".md-header .md-logo").click()
    expect(page.locator("h1")).to_have_text("Which line fits best?")


def as_strict_as_the_guide_allows(request):
    """It serves only the guide's file types, and under the guide's Content Security Policy."""
    endings, policy = re.findall(r"```text.*?\n(.*?)```", HOSTING, re.S)
    if PurePosixPath(urlsplit(request.path).path).suffix not in ["", *endings.split()]:
        return request.send_error(404)
    end_headers = request.end_headers

    def with_policy():
        request.send_header("Content-Security-Policy", " ".join(policy.split()))
        end_headers()

    request.end_headers = with_policy
    return True


def test_the_zip_works_with_only_common_file_types_and_under_the_guides_policy(page, unpacked):
    assert b"Mozilla Public License" in (unpacked / "reference/licences/index.html").read_bytes()
    complaints = []
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    page.add_init_script("window.print = () => top.printed = true")
    with Host(unpacked, "/maths/") as host:
        host.faults["*"] = as_strict_as_the_guide_allows
        response = page.goto(f"{host.url}playground/?notation=gcse")
        assert "wasm-unsafe-eval" in response.headers["content-security-policy"]
        widget = live(page, "playground")
        widget.locator("[type=file]").set_input_files(ROOT / "tests/reading/inputs/workbook.xlsx")
        expect_exact(widget, "slope", "382/385")
        widget.get_by_role("button", name="Report", exact=True).click()
        with page.expect_download():
            widget.get_by_role("button", name="Download PNG").click()

        page.locator('.md-nav [href$="teach/worksheets/"]').first.dispatch_event("click")
        live(page, "worksheet").get_by_role("button", name="Print the key").click()
        page.wait_for_function("() => window.printed")

        page.goto(f"{host.url}notebooks/stopping-distances/")
        program = page.locator('[data-lsq="python"]').first
        program.get_by_role("textbox").fill("len(open('canteen.csv').readlines()) * 111")
        program.get_by_role("button", name="Run").click()
        expect(program.locator("[data-output]")).to_have_text("777")
        page.get_by_role("textbox", name="Search").press_sequentially("residual")
        expect(page.locator(".md-search-result__link").first).to_be_visible()
    assert complaints == []
