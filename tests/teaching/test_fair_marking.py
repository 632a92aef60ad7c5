"""The promises of marking, on seeded work of every size from 1e-4 to 1e6."""

import random
from fractions import Fraction

import pytest

import lsq
from lsq.language.numerals import fixed
from lsq.language.rounding import magnitude
from lsq.teaching import quantities as q
from lsq.teaching.diagnosis import facts_for
from lsq.teaching.marking.blanks import is_solved, mark_blanks
from lsq.teaching.marking.verdicts import mark
from lsq.teaching.problems.forms import residual_form, route_form
from tests.support.answers import ASKED, key_named

POWERS = range(-4, 7)
TEN = Fraction(10)


def homework(dice, power):
    """Data whose y values are about 10 to this power, and a line that nearly fits them."""
    xs = dice.sample(range(1, 60), dice.randint(3, 6))
    x_size, size = TEN ** dice.randint(-2, 3), TEN ** (power - 2)
    slope = Fraction(dice.randint(20, 90), 7) * dice.choice((-1, 1))
    ys = [round(300 + slope * x + dice.randint(-40, 40)) * size for x in xs]
    line = lsq.Line(intercept=300 * size, slope=slope * size / x_size)
    return lsq.Data(x=[x * x_size for x in xs], y=ys), line


def written(value, figures=None):
    """To two places, as asked, unless that gives 0; or to so many figures. And its last digit."""
    if not value:
        return "0", Fraction(0)
    places = 2
    if figures or abs(value) < Fraction(1, 200):
        places = (figures or 3) - 1 - magnitude(Fraction(value))
    step = TEN**-places
    return fixed(round(Fraction(value) / step) * step, max(places, 0)).replace("−", "-"), step


def by_hand(data, line, write):
    """Each form, and its working. `write` puts a value on paper, and gives it back to work on."""
    rows, n = list(enumerate(data, start=1)), len(data)

    def residuals():
        misses = {r: y - write(f"predicted-{r}", line.predict(x)) for r, (x, y) in rows}
        squares = [write(f"square-{r}", write(f"residual-{r}", e) ** 2) for r, e in misses.items()]
        write("sse", sum(squares))

    def sums():
        xx = write("sum-xx", sum(write(f"xx-{r}", x * x) for r, (x, _) in rows))
        xy = write("sum-xy", sum(write(f"xy-{r}", x * y) for r, (x, y) in rows))
        x, y = write("sum-x", sum(data.x)), write("sum-y", sum(data.y))
        b = write("slope", (n * xy - x * y) / (n * xx - x * x))
        write("intercept", (y - b * x) / n)

    def deviations():
        mx, my = write("mean_x", sum(data.x) / n), write("mean_y", sum(data.y) / n)
        pairs = {r: (write(f"dx-{r}", x - mx), write(f"dy-{r}", y - my)) for r, (x, y) in rows}
        sxx = write("sxx", sum(write(f"dxx-{r}", dx * dx) for r, (dx, _) in pairs.items()))
        sxy = write("sxy", sum(write(f"dxy-{r}", dx * dy) for r, (dx, dy) in pairs.items()))
        write("intercept", my - write("slope", sxy / sxx) * mx)

    yield residual_form(data, line, range(1, n + 1)), residuals
    yield route_form("sums", data, range(1, n + 1)), sums
    yield route_form("deviations", data, range(1, n + 1)), deviations


def scripts(dice, power, figures, error=lambda: 1):
    """Blanks, with what was written in them and the worth of each last digit."""
    typed, steps = {}, {}

    def write(name, value):
        typed[name], steps[name] = written(value * error(), figures)
        return Fraction(typed[name])

    for blanks, work in by_hand(*homework(dice, power), write):
        typed.clear()
        try:
            work()
        except ZeroDivisionError:
            continue
        yield blanks, typed, steps


@pytest.mark.parametrize("power", POWERS)
def test_nothing_is_solved_with_a_final_answer_over_one_percent_out_beyond_its_rounding(power):
    dice, outcomes = random.Random(power), set()

    def error():
        return 1 + Fraction(dice.randint(-60, 60), 1000) * (dice.random() < 0.05)

    for figures in (None, 1, 2, 3, 4, 6, 8):
        for blanks, typed, steps in scripts(dice, power, figures, error):
            finals = [blank for blank in blanks if not blank.is_working]
            for shown in (typed, {blank.name: typed[blank.name] for blank in finals}):
                outcomes.add(solved := is_solved(blanks, mark_blanks(blanks, shown)))
                for blank in finals if solved else ():
                    gap = abs(Fraction(typed[blank.name]) - blank.key.value)
                    # A whole number may end in zeros that hold the place of its fourth figure on.
                    step = max(steps[blank.name], written(blank.key.value, 3)[1])
                    assert gap <= abs(blank.key.value) / 100 + step / 2, (blank.name, shown)
    assert outcomes == {True, False}


@pytest.mark.parametrize("power", POWERS)
@pytest.mark.parametrize("figures", [None, 3, 4])
def test_right_work_that_is_rounded_and_carried_forward_is_never_called_wrong(power, figures):
    dice = random.Random(power)
    for _ in range(3):
        for blanks, typed, _ in scripts(dice, power, figures):
            verdicts = mark_blanks(blanks, typed)
            assert not {name: v for name, v in verdicts.items() if v.is_error}, typed


@pytest.mark.parametrize("power", POWERS)
def test_the_right_value_is_right_to_the_precision_asked(power):
    data, line = homework(random.Random(power), power)
    for quantity in ASKED:
        value = key_named(quantity, facts_for(quantity, data, line, 2)).value
        for figures in (None, 1, 2, 5):
            asked = {"figures": figures} if figures else {"places": 2}
            typed, _ = written(value, figures)
            verdict = lsq.diagnose(quantity, typed, data, line, row=2, **asked)
            assert verdict.kind == "right", (quantity, typed)


@pytest.mark.parametrize("power", POWERS)
def test_a_slip_of_one_two_or_ten_gets_a_cause_only_where_a_method_gives_it(power):
    dice = random.Random(power)
    for quantity in ASKED * 3:
        key = key_named(quantity, facts_for(quantity, *homework(dice, power), 1), places=2)
        gives = [(slip.mistake, slip.value) for slip in key.slips]
        gives += [("early-rounding", value) for value in key.carried]
        for slip in (-10, -2, -1, 1, 2, 10):
            for typed in (str(round(key.value) + slip), fixed(key.value + slip, 2)):
                number = Fraction(typed.replace("−", "-"))
                # Two figures and a decimal place, or three figures, or else the very number.
                half = Fraction(1, 200) if "." in typed else written(number, 3)[1] / 2
                half *= abs(number) >= (Fraction(1, 10) if "." in typed else 100)
                methods = {name for name, value in gives if abs(value - number) <= half}
                assert set(mark(typed, key).mistakes) <= methods, (quantity, typed)


@pytest.mark.parametrize("power", POWERS)
def test_a_slope_from_totals_kept_to_any_digits_never_costs_a_try(power):
    dice = random.Random(power)
    for _ in range(3):
        data, _ = homework(dice, power)
        facts = facts_for("slope", data, None, None)
        key = key_named("slope", facts)
        for figures in range(3, 11):
            top, bottom = (written(facts[total], figures)[0] for total in (q.sxy, q.sxx))
            for typed in f"{top}/({bottom})", written(Fraction(top) / Fraction(bottom), 10)[0]:
                assert not mark(typed, key).is_error, typed


THIRDS = lsq.Data(x=[1, 2, 4, 5, 7, 9], y=[3, 4, 8, 9, 14, 17])
NEARLY_STRAIGHT = lsq.Data(x=range(1, 7), y=["1.1", "2.0", "3.1", "4.0", "5.1", "6.1"])
MILLIONS = lsq.Data(x=[1, 2, 3, 4, 5, 7], y=[5412000 + y for y in (1, 3, 4, 8, 9, 13)])
YEARS = lsq.Data(
    x=[2011, 2012, 2014, 2015, 2018, 2019, 2023], y=[39.5, 42.4, 43.7, 44.8, 47.7, 50.5, 58.7]
)
WHOLE = lsq.Data(x=[1, 2, 3], y=[2, 5, 8])


@pytest.mark.parametrize(
    ("data", "quantity", "typed", "kind", "words"),
    [
        (THIRDS, "slope", "82.3333/45.3333", "right", "That is right"),
        (THIRDS, "slope", "82.333333/45.333333", "right", "That is right"),
        (MILLIONS, "intercept", "5412001", "rounding", "last digits are out"),
        (THIRDS, "slope", "82.3/45.33", "rounding", "last digits are out"),
        (THIRDS, "slope", "1.8295", "wrong", "within 1%"),
        (WHOLE, "slope", "3.0000001", "wrong", "within 1%"),
        (THIRDS, "slope", "45.33/82.33", "wrong", "close to what you get if you divide"),
        (THIRDS, "slope", "0.56", "wrong", "none of the common mistakes"),
        (NEARLY_STRAIGHT, "r", "0.999", "rounding", "in place of"),
        (NEARLY_STRAIGHT, "r", "-1.000", "wrong", "only its sign"),
    ],
)
def test_a_near_miss_is_told_only_what_its_digits_show(data, quantity, typed, kind, words):
    verdict = lsq.diagnose(quantity, typed, data)
    assert (verdict.kind, words in verdict.message) == (kind, True), verdict


@pytest.mark.parametrize(
    ("quantity", "typed", "is_ticked"),
    [
        ("intercept", "-2911.90", True),
        ("prediction", "43.85", True),
        ("residual", "-0.13", True),
        ("residual", "0.15", False),
    ],
)
def test_with_years_finer_rounding_is_ticked_but_not_a_changed_sign(quantity, typed, is_ticked):
    verdict = lsq.diagnose(quantity, typed, YEARS, row=3, places=2)
    assert (verdict.kind == "right", verdict.is_error) == (is_ticked, False), verdict
