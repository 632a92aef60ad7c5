import hashlib
import re
from dataclasses import replace
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

import lsq
from lsq.cli import main
from lsq.teaching.marking.blanks import mark_blanks
from lsq.teaching.problems import problem
from lsq.worksheets.dealing import problems_on, versions
from lsq.worksheets.key import key_html
from lsq.worksheets.plan import TOPICS, Layout, Pack, Plan, read_plan
from lsq.worksheets.print_run import print_run
from lsq.worksheets.sheets import sheets_html
from tests.support.answers import right_answers
from tests.support.samples import sample_rows
from tests.support.sites import ROOT
from tests.support.widgets import Driver

EVERYTHING = Plan(topics=tuple(TOPICS), length=20, seed=7)
FIRST_FORMAT = replace(EVERYTHING, topics=tuple(TOPICS)[:9], format=1)
PRACTICE = Layout(use="practice")
SITE = "https://school.example/maths/"
CLASS = lsq.Data(
    x=["18", "19.5", "21", "22", "17.5", "20", "23", "19", "21.5"],
    y=[160, 168, 171, 180, 158, 165, 183, 169, 172],
)
AWKWARD = {
    "three rows": lsq.Data(x=[1, 2, 3], y=[2, 4, 4]),
    "a perfect line": lsq.Data(x=[1, 2, 3, 4], y=[3, 5, 7, 9]),
    "no slope": lsq.Data(x=[1, 2, 3], y=[1, 5, 1]),
    "nearly one x": lsq.Data(x=[5] * 40 + [6], y=range(41)),
    "tiny": lsq.Data(x=[1000, 2000, 3500, 4000], y=["0.001", "0.004", "0.005", "0.009"]),
    "huge": lsq.Data(x=["1e9", "3e9", "4e9"], y=["1e40", "2e40", "7e40"]),
    "fractions": lsq.Data(x=["1/3", "2/7", "5/9", 1], y=[-1, "-2/3", 0, "1/7"]),
    "penguins": lsq.read(ROOT / "docs/data/penguins.csv"),
}


def articles(html):
    return BeautifulSoup(html, "html.parser").select("article")


def problems_in(article):
    return [section.get_text() for section in article.select("section")]


def codes_on(plan):
    return " ".join(each.code for each in problems_on(plan, None))


def test_a_version_code_stands_for_the_same_problems_in_every_release():
    assert (
        codes_on(read_plan("W1-ABCD6-4821", None))
        == "RE1-66696 OB1-31726 TA1-44360 SE1-8321 CP1-44862 DV1-83653"
    )
    codes = [each.code for each in versions(Pack(Plan(seed=4821, format=1), 3))]
    assert " ".join(codes) == "W1-ABCD6-4821 W1-ABCD6-386788 W1-ABCD6-768755"
    assert codes_on(FIRST_FORMAT) == (
        "RE1-74487 OB1-55804 RE1-9346 TA1-72203 SE1-23674 TA1-48305 CP1-71798 CP1-89182 "
        "DV1-77985 SU1-4425 PR1-71083 NT1-5516 ST1-18990 ST1-39344 PT1-89190 PT1-34680 "
        "RP1-81327 RP1-41991 ER1-19797 TF1-71000"
    )


def test_a_code_and_its_class_data_give_the_same_numbers_in_every_release():
    assert FIRST_FORMAT.code(CLASS) == "W1-ABCDEFGHI20-7-4532"
    posed = problems_on(FIRST_FORMAT, CLASS)
    answers = [
        str(b.key.value) for p in posed for b in p.blanks if b.key and b.name not in ("r", "s")
    ]
    assert hashlib.sha256(" ".join(answers).encode()).hexdigest()[:12] == "8e1642a6fba3"


@pytest.mark.parametrize("data", [None, CLASS])
def test_the_code_on_a_key_makes_the_same_versions_however_many_are_asked_for(data):
    pack = Pack(Plan(seed=5), 6, data)
    code = articles(key_html(print_run(pack), Layout()))[4].code.get_text()
    again = articles(sheets_html(print_run(Pack(read_plan(code.lower(), data), 3, data)), Layout()))
    assert again == articles(sheets_html(print_run(pack), Layout()))[:3]


def test_a_sheet_leads_to_its_answers_only_if_it_is_for_practice():
    pack = Pack(Plan(seed=123456789), 2)
    test, practice = (sheets_html(print_run(pack), layout, SITE) for layout in (Layout(), PRACTICE))
    for secret in ("123456789", SITE, "<svg", problems_on(pack.plan, None)[0].code):
        assert secret in practice
        assert secret not in test
    assert all(f"Set {pack.label}" in html for html in (test, key_html(print_run(pack), Layout())))


def test_the_qr_code_opens_the_same_problems_on_the_practice_page():
    [sheet] = articles(sheets_html(print_run(Pack(EVERYTHING)), PRACTICE, f"{SITE}index.html"))
    address = sheet.select_one("a.qr")["href"]
    assert address.startswith(f"{SITE}practice/?notation=statistics#")
    practice = Driver("practice", "", address=address)
    for place, section in enumerate(sheet.select("section")):
        prompt = practice.press("go-to", place).page.select_one(".lsq-prompt")
        assert prompt.get_text().startswith(section.p.get_text())
    [own] = articles(sheets_html(print_run(Pack(EVERYTHING, 1, CLASS)), PRACTICE, SITE))
    assert not own.select(".qr")


def test_the_key_has_the_working_and_the_wrong_values_and_the_sheet_has_neither():
    run = print_run(Pack(Plan(topics=("squared-error",), length=2, seed=3)))
    [sheet], [key] = articles(sheets_html(run, Layout())), articles(key_html(run, Layout()))
    listed = re.search(r"the residuals (.*?)\. Find", problems_in(sheet)[1])[1]
    residuals = [int(text) for text in re.findall(r"-?\d+", listed.replace("−", "-"))]
    sse = sum(e**2 for e in residuals)
    assert f"SSE: {sse}" in problems_in(key)[1]
    assert f"SSE: {sum(residuals) ** 2} if you add the residuals first" in problems_in(key)[1]
    assert len(key.select("section")[1].select(".lsq-worked li")) > 1
    assert not sheet.select(".lsq-worked, .wrong")
    assert len(sheet.select(".lsq-table td:empty")) == 12
    assert not key.select(".lsq-table td:empty")


def test_each_wrong_value_in_the_key_is_one_that_marking_blames_on_that_cause():
    plan = Plan(topics=("residuals", "interpreting", "how-good"), length=6, seed=11)
    [key], checked = articles(key_html(print_run(Pack(plan)), Layout())), 0
    for code, section in zip(codes_on(plan).split(), key.select("section"), strict=True):
        blanks = {str(blank.label): blank for blank in problem(code).blanks}
        for item in section.select(".wrong li"):
            if found := re.fullmatch(
                r"(.*?): (\S+) (if you .*)\.", " ".join(item.get_text().split())
            ):
                # An exact 0.6 is written so, and a student who was asked for 2 places writes 0.60.
                whole, _, decimals = found[2].partition(".")
                typed = f"{whole}.{decimals:0<2}"
                assert found[3] in blanks[found[1]].mark(typed).message
                checked += 1
    assert checked > 10


@pytest.mark.parametrize("plan", [FIRST_FORMAT, EVERYTHING], ids=["W1", "W2"])
@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_class_data_give_whole_sheets_whose_answers_are_marked_right(name, plan):
    pack = Pack(plan, 2, AWKWARD[name])
    for html in (sheets_html(print_run(pack), Layout()), key_html(print_run(pack), Layout())):
        assert html.count("<section>") == 40
    for posed in problems_on(plan, pack.data):
        verdicts = mark_blanks(posed.blanks, right_answers(posed.blanks))
        assert {verdict.kind for verdict in verdicts.values()} == {"right"}, posed.prompt
        if posed.data and not posed.code and plan.format == 1:
            assert set(posed.data) <= set(pack.data)


def test_a_printout_that_cannot_be_read_back_gives_way_to_a_generated_one():
    data = lsq.Data(x=["1e-90", "3e-90", "4e-90"], y=["1e90", "2e90", "7e90"])
    assert problems_on(Plan(topics=("computer-output",), length=1, format=1), data)[0].code


def test_a_line_found_from_class_data_is_the_least_squares_line_of_the_rows_shown():
    for posed in problems_on(Plan(topics=("by-hand",), length=3), CLASS):
        answers = {blank.name: blank.key.value for blank in posed.blanks}
        xs, ys = zip(*posed.data, strict=True)
        misses = [y - answers["intercept"] - answers["slope"] * x for x, y in posed.data]
        assert sum(misses) == sum(e * x for e, x in zip(misses, xs, strict=True)) == Fraction(0)
        assert len(ys) == 5


def test_titles_and_column_names_stay_text():
    markup = "</title><img src=x>"
    data = lsq.Data(list(CLASS.x), list(CLASS.y), x_name=markup, y_name=markup, y_unit=markup)
    pack, layout = Pack(EVERYTHING, 1, data), Layout(title=markup)
    assert "<img" not in sheets_html(print_run(pack), layout) + key_html(print_run(pack), layout)


def test_the_command_repeats_itself_and_agrees_with_the_widget(tmp_path):
    widget = Driver("worksheet", "code: W2-ABCD6-9\nuse: practice", root=SITE)
    widget.type("versions", "3").type("paper", "letter")
    arguments = ["--versions", "3", "--seed", "9", "--paper", "Letter", "--site", SITE]
    assert main(["worksheet", *arguments, "--out", str(tmp_path / "new/folder")]) == 0
    for part, name in (("sheets", "worksheets.html"), ("key", "key.html")):
        written = (tmp_path / "new/folder" / name).read_bytes()
        assert widget.press("download", part).downloaded == written
        assert widget.press("print", part).effect["document"] == written.decode()
        assert b"size: letter" in written


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--versions 41", "1 to 40 versions"),
        ("--versions 0", "1 to 40 versions"),
        ("--length 0", "1 to 20 problems"),
        ("--topics algebra", "“algebra” is not a topic"),
        ("--topics ,", "at least one topic"),
        ("--site school.example", "not a web address"),
        ("--code RE1-4", "not a worksheet code"),
        ("--code W1-A2-1234567", "not a worksheet code"),
        ("--code W1-A2-3 --seed 1", "leave those out"),
        ("--code W1-A2-3-1234", "made from class data"),
    ],
)
def test_the_command_explains_bad_input_and_writes_nothing(arguments, message, tmp_path, capsys):
    assert main(["worksheet", *arguments.split(), "--out", str(tmp_path / "out")]) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_the_widget_keeps_good_class_data_when_a_later_paste_is_unusable():
    widget = Driver("worksheet", "").type("paste", "Span (cm),Height\n18,160\n20,168\n21,175")
    assert "from your 3 rows" in widget.text
    assert "x is “Span”, in cm" in widget.text
    for text, message in (("1,2\n2,5", "at least 3 rows"), ("1,2\n1,3\n1,5", "Every x is")):
        assert message in widget.type("paste", text).text
        assert "from your 3 rows" in widget.text
    assert "leave the class data out" in widget.type("code", "W1-F2-8").press("open").text
    assert "has the code W1-F2-8." in widget.press("generate").text
    assert "at least one topic" in widget.press("topic", "how-good").text


def test_topics_that_do_not_fit_are_named():
    assert "Left out: Finding the line." in Driver("worksheet", "length: 3").text


def code_in(widget):
    return re.search(r"has the code (\S+)\.", widget.text)[1]


def test_each_teacher_starts_with_numbers_of_their_own():
    assert len({code_in(Driver("worksheet", "")) for _ in range(3)}) == 3


def test_a_fence_with_a_seed_keeps_its_sheets_until_new_numbers_are_drawn():
    widget = Driver("worksheet", "seed: 9")
    assert code_in(widget) == "W1-ABCD6-9"
    assert "may share" in widget.text
    assert code_in(widget.press("new")).startswith("W2-ABCD6-")


ROWS = "18,160\n20,168\n21,175\n23,176"
CLASS_CODE = Plan(seed=77).code(lsq.parse(ROWS))


@pytest.mark.parametrize("button", ["open", "print", None])
def test_a_class_code_opens_once_its_rows_are_pasted_and_nothing_else_prints_before(button):
    widget = Driver("worksheet", "").type("code", CLASS_CODE)
    if button:
        assert "Give the same rows" in widget.press(button, "key").text
        assert widget.effect is None
    assert code_in(widget.type("paste", ROWS)) == CLASS_CODE
    assert "Give the same rows" not in widget.text
    assert CLASS_CODE in widget.press("print", "key").effect["document"]


def test_an_embedded_tool_offers_neither_the_key_nor_its_code():
    assert "not for students" in Driver("worksheet", "").press("embed").effect["refusal"]
    link = next(
        row["link"] for row in sample_rows("embed-links.jsonl") if row["widget"] == "worksheet"
    )
    old = Driver("embed", "", root=SITE, address=SITE + link)
    assert "key" not in old.text
    assert "W1-" not in old.html
    assert old.press("print", "key").effect is None
    assert "Version 1" in old.press("print", "sheets").effect["document"]
