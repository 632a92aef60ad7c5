import random
from fractions import Fraction

import pytest

import lsq
from lsq.language.numerals import fixed
from lsq.teaching.marking.verdicts import Key, mark, same
from lsq.teaching.mistakes import MISTAKES
from lsq.teaching.working.facts import Facts
from lsq.teaching.working.steps import attempt
from tests.support.answers import ASKED, key_named

DATA = lsq.Data(x=[2, 3, 5, 6, 9], y=[12, 9, 21, 19, 34])
LINE = "2 + 3x"
NUMERIC = [mistake for mistake in MISTAKES.values() if mistake.gives]
SETTINGS = {
    "left-coded": {"x_coding": "u = (x - 10)/5"},
    "left-on-log-scale": {"y_scale": "log10"},
    "wrong-log-base": {"y_scale": "log10"},
}

WRONG_VALUES = {
    "swapped-coefficients": "13",
    "dropped-intercept": "15",
    "prediction-for-residual": "17",
    "reversed-residual": "−4",
    "lost-bracket": "34",
    "residual-from-mean": "2",
    "horizontal-distance": "-4/3",
    "perpendicular-distance": "1.2649",
    "signed-sum": "10",
    "squared-sum": "100",
    "absolute-sum": "16",
    "negative-square": "52",
    "averaged-squares": "62/5",
    "swapped-variables": "101/378",
    "slope-upside-down": "30/101",
    "square-of-x-total": "101/500",
    "slope-is-r": "0.9485",
    "slope-without-r": "3.5496",
    "joined-endpoints": "22/7",
    "intercept-added": "215/6",
    "swapped-means": "-1769/30",
    "exchanged-letters": "13/6",
    "r-for-r-squared": "0.9485",
    "unexplained-share": "0.1004",
    "adjusted-r-squared": "0.8661",
    "wrong-divisor": "3.0809",
    "missing-root": "1139/90",
    "uncorrected-sum": "576",
    "correction-without-n": "−470",
    "r-without-root": "101/11340",
    "slope-squared": "11.334",
    "r-squared-for-r": "0.8996",
}


@pytest.mark.parametrize(("name", "answer"), WRONG_VALUES.items())
def test_each_known_wrong_value_is_put_down_to_its_mistake(name, answer):
    verdict = lsq.diagnose(MISTAKES[name].gives, answer, DATA, LINE, row=3)
    assert (verdict.kind, verdict.mistakes) == ("mistake", (name,))


@pytest.mark.parametrize("mistake", NUMERIC, ids=lambda mistake: mistake.id)
def test_every_wrong_method_is_named_on_many_data_sets(mistake):
    named = 0
    for seed in range(30):
        draw = random.Random(seed)
        n = draw.randint(3, 8)
        data = lsq.Data(
            x=draw.sample(range(-5, 30), n), y=[draw.randint(-90, 400) / 10 for _ in range(n)]
        )
        line = lsq.Line(intercept=draw.randint(-9, 9), slope=Fraction(draw.randint(1, 9), 3))
        given = {"row": draw.randint(1, n), **SETTINGS.get(mistake.id, {"line": line})}
        if "y_scale" in given:
            data = lsq.Data(x=data.x, y=[y + 10 for y in data.y])
        part = lsq.solve(mistake.gives, data, **given)
        right = part.value
        assert lsq.diagnose(mistake.gives, right, data, **given).kind == "right"
        for wrong in filter(None, (attempt(method, part.facts) for method in mistake.methods)):
            verdict = lsq.diagnose(mistake.gives, fixed(wrong.value, 9), data, **given)
            if same(wrong.value, right):
                assert verdict.kind == "right"
            else:
                assert mistake.id in verdict.mistakes
                named += 1
    assert named >= 10


@pytest.mark.parametrize(
    ("quantity", "answer", "kind"),
    [
        ("prediction", "17", "right"),
        ("residual", "+4.0", "right"),
        ("sse", "SSE = 62", "right"),
        ("slope", "3 11/30", "right"),
        ("slope", "≈ 3,37", "right"),
        ("slope", "3,367", "right"),
        ("slope", 101 / 30, "right"),
        ("slope", "3.4", "rounding"),
        ("slope", "3.366", "wrong"),
        ("intercept", Fraction(13, 6), "right"),
        ("intercept", "2", "rounding"),
        ("r", ".948", "right"),
        ("r", "9.485e-1", "right"),
        ("r_squared", "89.96%", "right"),
        ("r_squared", "90.0 %", "right"),
        ("s", lsq.fit(DATA).s, "right"),
        ("sse", "63", "wrong"),
        *(
            ("sse", text, "unreadable")
            for text in ["", "4..5", "6x", "6O", "1/0", "nan", "1e999999999", "9" * 5000, None]
        ),
    ],
)
def test_an_answer_is_judged_at_the_precision_typed(quantity, answer, kind):
    assert lsq.diagnose(quantity, answer, DATA, LINE, row=3).kind == kind


@pytest.mark.parametrize(
    ("value", "places", "answer", "kind"),
    [
        ("1/3", 1, "0.3", "right"),
        ("1/3", 1, "0.333", "right"),
        ("1/3", 2, "0.3", "rounding"),
        ("2/3", 2, "0.666", "wrong"),
        ("2.501", 2, "2.5", "right"),
        ("0.001", 2, "0", "rounding"),
        ("-1.125", None, "-1.13", "right"),
        ("-1.125", None, "-1.12", "right"),
        ("12345", None, "12300", "right"),
        ("1200", None, "1,200", "right"),
        ("1234567.2", None, "1,234,567", "right"),
        ("1/2", None, "½", "right"),
        ("-0.007291", 2, "-0.014", "wrong"),
        ("-0.007291", 2, "-0.0073", "right"),
        ("2.46", 1, "2.50", "wrong"),
        ("2040", None, "2000", "wrong"),
        ("2040", -2, "2000", "right"),
    ],
)
def test_rounding_is_marked_fairly(value, places, answer, kind):
    assert mark(answer, Key(Fraction(value), places=places)).kind == kind


@pytest.mark.parametrize(
    ("figures", "answer", "kind"),
    [(2, "3.4", "right"), (2, "3", "rounding"), (1, "3", "right"), (2, "3.30", "wrong")],
)
def test_precision_may_be_asked_for_in_figures(figures, answer, kind):
    assert lsq.diagnose("slope", answer, DATA, figures=figures).kind == kind


@pytest.mark.parametrize(
    ("asked", "wanted"),
    [({}, "3 significant figures"), ({"figures": 2}, "2 significant"), ({"places": 1}, "place.")],
)
def test_too_few_digits_are_met_with_the_precision_asked(asked, wanted):
    assert wanted in lsq.diagnose("slope", "3", DATA, **asked).message


@pytest.mark.parametrize("asked", [{"figures": 0}, {"places": 10**9}, {"places": 1, "figures": 2}])
def test_an_impossible_precision_is_refused(asked):
    with pytest.raises(lsq.LsqError):
        lsq.diagnose("slope", "3", DATA, **asked)


def test_a_books_answer_from_rounded_coefficients_is_right_and_the_difference_is_explained():
    canteen = lsq.Data(x=[18, 21, 24, 26, 29, 32], y=[34, 44, 47, 56, 59, 70])
    verdict = mark("56.48", key_named("prediction", Facts(data=canteen, x=Fraction(27))))
    assert verdict.kind == "right"
    assert "56.53" in verdict.message


def test_a_rounded_slope_gives_a_right_intercept_only_within_one_percent():
    near, coarse = (lsq.diagnose("intercept", typed, DATA) for typed in ("2.15", "2.0"))
    assert (near.kind, near.mistakes) == ("right", ("early-rounding",))
    assert (coarse.kind, coarse.mistakes, coarse.is_error) == ("mistake", near.mistakes, True)
    # The slope is 3.367 and x̄ is 105, so rounding it to 3.37 gives 0.15 for 0.5.
    moved = lsq.Data(x=[x + 100 for x in DATA.x], y=[y + 335 for y in DATA.y])
    far = lsq.diagnose("intercept", "0.15", moved)
    assert (far.kind, far.mistakes, far.is_error) == ("mistake", near.mistakes, False)


def test_a_whole_total_of_whole_numbers_must_be_exact_unless_less_is_asked():
    data = lsq.Data(x=[1, 2], y=[32, 18])
    assert lsq.diagnose("sse", "1350", data, "0x").kind == "rounding"
    assert lsq.diagnose("sse", "1350", data, "0x", figures=3).kind == "right"


@pytest.mark.parametrize(
    ("slip", "typed", "is_named"),
    [
        *(("0.25", "0", False), ("0.6", "1", False), ("0.64", "0.6", False), ("12.4", "12", False)),
        *(("0", "0", True), ("0.644", "0.64", True), ("1.26", "1.3", True), ("123.4", "123", True)),
    ],
)
def test_a_cause_is_named_only_on_enough_digits(slip, typed, is_named):
    key = Key(Fraction(-50), (MISTAKES["slope-is-r"].slip(Fraction(slip)),), places=2)
    assert mark(typed, key).kind == ("mistake" if is_named else "wrong")


def test_close_wrong_methods_are_not_passed_by_a_tolerance():
    data = lsq.Data(x=[1, 2, 3, 5], y=[2, 4, 4, 9])
    assert lsq.diagnose("slope", "1.75", data).mistakes == ("joined-endpoints", "slope-without-r")


def test_every_method_that_gives_the_answer_is_listed():
    verdict = lsq.diagnose("sse", "0", lsq.Data(x=[1, 2, 3], y=[2, 4, 4]), "2 + (2/3)x")
    assert {"signed-sum", "squared-sum", "negative-square"} <= set(verdict.mistakes)


def test_a_wrong_residual_method_is_found_from_the_sse_alone():
    assert lsq.diagnose("sse", "6.2", DATA, LINE).mistakes == ("perpendicular-distance",)


def test_the_exact_value_is_right_even_where_a_wrong_method_gives_it():
    assert lsq.diagnose("sse", "3", lsq.Data(x=[1, 2, 3], y=[4, 4, 8]), "1 + 2x").kind == "right"


@pytest.mark.parametrize(
    ("quantity", "x", "y", "reason"),
    [
        ("gradient", [1, 2], [1, 2], "is not one of"),
        ("residual", [1, 2], [1, 2], "which row"),
        ("slope", [1, 1], [1, 2], "Every x is the same"),
        ("r", [1, 2, 3], [5, 5, 5], "every y is the same"),
        ("s", [1, 2], [1, 3], "it takes three"),
    ],
)
def test_a_question_with_no_answer_says_why(quantity, x, y, reason):
    with pytest.raises(lsq.LsqError, match=reason):
        lsq.diagnose(quantity, "1", lsq.Data(x=x, y=y))


@pytest.mark.parametrize("quantity", ASKED)
@pytest.mark.parametrize("x", [["1e-100", "2e-100", "4e-100"], ["1e99", "2e99", "4e99"]])
def test_the_largest_and_smallest_numbers_can_be_marked(quantity, x):
    data = lsq.Data(x=x, y=["1e100", "-1e99", "3e99"])
    for line in ("1e100x", "1e-100x + 1e100"):
        assert lsq.diagnose(quantity, "7.77", data, line, row=2).kind == "wrong"


def test_the_true_value_with_too_few_digits_is_not_ticked_as_carried_forward():
    data = lsq.Data(x=[-17, -11, -8, -5, 3], y=[22.6, 26.6, 26.2, 29.8, 37.1])
    assert lsq.diagnose("prediction", "26", data, row=2, places=2).kind == "rounding"
