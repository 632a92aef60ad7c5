"""What a teacher is promised, checked on the printed pages alone, with arithmetic of its own."""

import re
from fractions import Fraction
from functools import cache
from itertools import pairwise
from math import copysign, sqrt
from random import Random

import pytest
from bs4 import BeautifulSoup

import lsq
from lsq.worksheets.dealing import versions
from lsq.worksheets.key import key_html
from lsq.worksheets.plan import TOPICS, Layout, Pack, Plan
from lsq.worksheets.print_run import print_run
from lsq.worksheets.sheets import sheets_html
from lsq.worksheets.shortfalls import shortfalls

_random = Random(1).random
_LONG = [100 * _random() for _ in range(12)]
CLASSES = {
    "15 digits": lsq.Data(_LONG, [2.3 * x + 40 * _random() for x in _LONG]),
    "latitudes": lsq.Data(
        [f"51.5073{end}" for end in (5091, 5512, 6033, 6420, 7001, 7755, 8102, 8960)],
        [f"-0.1277{end}" for end in (5831, 6102, 6214, 6890, 7003, 7720, 7701, 8433)],
    ),
    "years": lsq.Data(range(2015, 2022), [12, 25, 33, 51, 58, 77, 85], x_name="Year"),
    "thirds": lsq.Data(["1/3", "2/7", "5/9", 1, "4/3"], [-1, "-2/3", 0, "1/7", "2/3"]),
    "10 rows": lsq.Data(range(15, 25), [152, 160, 158, 165, 171, 166, 175, 174, 183, 180]),
    "5 rows": lsq.Data([1, 2, 4, 7, 8], [3, 5, 6, 10, 12]),
}
ON_CLASS_DATA = tuple(TOPICS)[:7]
NUMBER = r"−?\d+(?:\.\d+|/\d+)?(?:×10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)?"
_PLAIN = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789")


def number(text):
    return Fraction(text.replace("×10", "e").translate(_PLAIN))


def words(element):
    return " ".join(element.get_text().split())


@cache
def printed(pack):
    """For each version, each problem as it is on the sheet and in the key."""
    pages = (
        BeautifulSoup(html(print_run(pack), Layout()), "html.parser")
        for html in (sheets_html, key_html)
    )
    return [
        list(zip(sheet.select("section"), key.select("section"), strict=True))
        for sheet, key in zip(*(page.select("article") for page in pages), strict=True)
    ]


def answers(key):
    found = (
        re.match(rf"(.+): (≈?{NUMBER})", words(span)) for span in key.select(".answers > span")
    )
    return {each[1]: each[2] for each in found if each}


def points(section):
    rows = [[words(cell) for cell in row.select("td")] for row in section.select(".lsq-table tr")]
    pairs = zip(*rows, strict=True) if rows and rows[0] else (row[:2] for row in rows[1:])
    return [(number(x), number(y)) for x, y in pairs]


def worked_out(section):
    """The answers to a class problem, from nothing but what it prints."""
    prompt, rows = words(section.p), points(section)
    lines = [
        lsq.Line.parse(each)
        for each in re.findall(r"ŷ = [−\d]\S*(?: [+−] [\d.]*x)?", re.sub(r"[.,]( |$)", " ", prompt))
    ]
    given = {k: number(v) for k, v in re.findall(rf"(x|y|SSE|SST),? (?:=|is) ({NUMBER})", prompt)}

    def sse(line):
        return sum((y - line.predict(x)) ** 2 for x, y in rows)

    if "Find its residual" in prompt:
        return {"Residual": given["y"] - lines[0].predict(given["x"])}
    if "Predict y" in prompt:
        return {"Prediction": lines[0].predict(given["x"])}
    if "Complete the table" in prompt:
        return {"SSE": sse(lines[0])}
    if "Line A" in prompt:
        return {"SSE of A": sse(lines[0]), "SSE of B": sse(lines[1])}
    if "SST" in prompt:
        share, n = 1 - given["SSE"] / given["SST"], int(re.search(r"(\d+) points", prompt)[1])
        r = copysign(sqrt(share), lines[0].slope)
        return {"r²": share, "r": r, "s": sqrt(given["SSE"] / (n - 2))}
    if paper := section.select_one(".lsq-paper"):
        a, b = (number(words(row.select("td")[1])) for row in paper.select("tr")[1:])
        share = number(re.search(r"R-Sq = ([\d.]+)", words(paper))[1]) / 100
        return {"Slope": b, "Intercept": a, "r² (decimal)": share, "r": copysign(sqrt(share), b)}
    mean_x, mean_y = (sum(column) / len(rows) for column in zip(*rows, strict=True))
    slope = sum((x - mean_x) * y for x, y in rows) / sum((x - mean_x) ** 2 for x, _ in rows)
    return {"Slope, b": slope, "Intercept, a": mean_y - slope * mean_x}


def class_pack(name, form=2):
    return Pack(
        Plan(topics=ON_CLASS_DATA, length=11, format=form), 4 if form == 2 else 2, CLASSES[name]
    )


@pytest.mark.parametrize("form", [1, 2])
@pytest.mark.parametrize("name", CLASSES)
def test_a_key_is_right_for_the_numbers_as_printed(name, form):
    pairs = [pair for version in printed(class_pack(name, form)) for pair in version]
    on_class = [(sheet, key) for sheet, key in pairs if "class data" in words(sheet.p)]
    assert len(on_class) > 0.6 * len(pairs)
    for sheet, key in on_class:
        assert not re.search("≈|about [−\\d]", words(sheet))
        for label, value in worked_out(sheet).items():
            written = answers(key)[label]
            wanted = Fraction(f"{float(value):.3g}") if "≈" in written else value
            assert float(number(written.lstrip("≈"))) == pytest.approx(
                float(wanted), rel=1e-11, abs=0
            ), words(sheet)


@pytest.mark.parametrize("name", CLASSES)
def test_class_numbers_are_short_enough_to_work_by_hand_and_still_differ(name):
    tables = [points(sheet) for version in printed(class_pack(name)) for sheet, _ in version]
    for rows in filter(None, tables):
        assert all(Fraction(f"{float(value):.4g}") == value for row in rows for value in row)
        assert len({x for x, _ in rows}) > 1


@pytest.mark.parametrize(
    ("years", "base"),
    [
        (range(2015, 2022), 2010),
        (range(1995, 2025), 1990),
        (range(1950, 2021, 10), 1900),
        (range(1896, 2021, 4), 1800),
        (range(1790, 2021, 10), 1700),
    ],
)
def test_years_are_counted_from_a_round_one_and_the_sheet_says_so(years, base):
    data = lsq.Data(years, [place + place**2 % 7 for place in range(len(years))], x_name="Year")
    [[(sheet, _)]] = printed(Pack(Plan(topics=("by-hand",), length=1), 1, data))
    assert f"Year − {base}" in words(sheet.p)
    assert {(x + base, y) for x, y in points(sheet)} <= set(data)


def test_the_key_lists_no_slip_with_a_mean_for_a_problem_that_gives_one_point():
    pack = Pack(Plan(topics=("residuals",), length=2), 3, CLASSES["10 rows"])
    for sheet, key in (problem for version in printed(pack) for problem in version):
        assert "One row has" in words(sheet.p)
        assert "Likely wrong answers" in words(key)
        assert "mean" not in words(key)


def test_a_column_that_is_scaled_says_how_to_get_its_values_back():
    latitudes = CLASSES["latitudes"]
    [[(sheet, _)]] = printed(Pack(Plan(topics=("by-hand",), length=1), 1, latitudes))
    assert "x is “(x − 51.5073) × 1000000”" in words(sheet.p)
    assert {x / 10**6 + Fraction("51.5073") for x, _ in points(sheet)} <= set(latitudes.x)


PACKS = {name: class_pack(name) for name in CLASSES} | {
    "default": Pack(Plan(seed=0), 8),
    "every topic": Pack(Plan(topics=tuple(TOPICS), length=20), 4),
}


@pytest.mark.parametrize("name", PACKS)
def test_neighbours_share_no_answer_and_no_problem_comes_twice(name):
    pack = printed(PACKS[name])
    for one, other in pairwise(pack):
        for (_, key), (_, next_key) in zip(one, other, strict=True):
            assert not answers(key).items() & answers(next_key).items()
            assert key.select(".answers b") != next_key.select(".answers b")
    problems = [str(sheet).partition("</h2>")[2] for version in pack for sheet, _ in version]
    assert len(set(problems)) == len(problems)


@pytest.mark.parametrize("name", CLASSES)
def test_no_problem_prints_the_slope_or_r_squared_that_another_asks_for(name):
    for version in printed(class_pack(name)):
        for sheet, key in version:
            others = " ".join(
                each.get_text(" ")
                for each, _ in version
                if each is not sheet and "class data" in words(each.p)
            )
            others = " ".join(others.split())
            slopes = re.findall(r"(\d[\d.]*) x\b", others)
            shares = [float(each) / 100 for each in re.findall(r"R-Sq = ([\d.]+)", others)]
            for label, shown in (("Slope, b", slopes), ("Slope", slopes), ("r²", shares)):
                if label in answers(key):
                    asked = abs(float(number(answers(key)[label].lstrip("≈"))))
                    assert f"{asked:.3g}" not in {f"{float(each):.3g}" for each in shown}


def test_ten_rows_give_thirty_versions_their_own_summaries_and_printouts():
    pack = Pack(Plan(topics=("how-good", "computer-output"), length=2), 30, CLASSES["10 rows"])
    assert shortfalls(pack) == []


def test_the_options_for_comparing_lines_treat_both_lines_alike():
    for form in (1, 2):
        [version] = printed(Pack(Plan(topics=("comparing-lines",), length=4, format=form)))
        for sheet, _ in version:
            options = words(sheet.select_one(".choices"))
            assert options.count("Line A") == options.count("Line B")


def test_no_true_claim_comes_twice_on_a_sheet():
    for version in versions(Pack(Plan(topics=("mistakes",), length=12), 5)):
        truths = [each.blanks[0].answer for each in version.problems if "TF" in each.code]
        assert len(set(truths)) == len(truths) == 6


def test_a_pack_says_where_it_falls_short_and_so_does_its_key():
    plan = Plan(topics=("by-hand",), length=1)
    few = Pack(plan, 10, CLASSES["5 rows"])
    [notice] = shortfalls(few)
    assert re.fullmatch(r"Your data gave too few .* generated numbers \(versions .*10\)\.", notice)
    assert notice in key_html(print_run(few), Layout())
    old = Pack(
        Plan(topics=("how-good", "computer-output"), length=2, format=1), 3, CLASSES["10 rows"]
    )
    assert shortfalls(old) == [
        "A problem comes a second time (versions 2 to 3).",
        "A question has the same answer as on the version before (versions 2 to 3).",
        "One problem gives away the answer to another (versions 1 to 3).",
    ]
    assert shortfalls(Pack(Plan(seed=0), 30)) == []


@pytest.mark.parametrize(
    ("data", "topics", "precision"),
    [(None, 9, "2 decimal"), (None, 12, "3 sig"), (CLASSES["10 rows"], 9, "3 sig")],
)
def test_the_precision_is_stated_once_and_the_key_keeps_to_it(data, topics, precision):
    pack = Pack(Plan(topics=tuple(TOPICS)[:topics], length=20), 1, data)
    stated = re.findall(r"\d (?:decimal|sig)", sheets_html(print_run(pack), Layout()))
    assert stated == [precision]
    rounded = [a for _, key in printed(pack)[0] for a in answers(key).values() if "≈" in a]
    assert rounded
    for text in rounded:
        value = number(text[1:])
        assert value == Fraction(f"{float(value):{'.3g' if 'sig' in precision else '.2f'}}")


@pytest.mark.parametrize("name", ["every topic", "10 rows"])
def test_every_answer_in_the_key_has_a_place_on_the_sheet(name):
    for sheet, key in printed(PACKS[name])[0]:
        places = sheet.select(".answers .line, .choices, .in-words")
        assert len(places) == len(key.select(".answers > span"))
        assert ("slope mean?" in words(sheet)) == bool(sheet.select(".rule"))
