from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest
from bs4 import BeautifulSoup

from lsq.render.axis import Axis
from lsq.render.plot import Plot

KEYBOARD = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", " ")


def read(label):
    return Fraction(label.translate(KEYBOARD).replace("×10", "e"))


def around(*values):
    return Axis.around(*map(Fraction, values))


@pytest.mark.parametrize(
    ("low", "high", "labels", "shift"),
    [
        ("3e11", "2.5e13", "0 5×10¹² 1×10¹³ 1.5×10¹³ 2×10¹³ 2.5×10¹³", ""),
        ("1e-9", "4e-9", "1×10⁻⁹ 2×10⁻⁹ 3×10⁻⁹ 4×10⁻⁹", ""),
        ("2015", "2021", "2014 2015 2016", ""),
        ("189950", "689995", "200000 300000", ""),
        ("1700000000", "1700086400", "1700000000 1700020000", ""),
        ("1000000001", "1000000003", "1 1.5 2 2.5 3", " − 1000000000"),
        ("-1000000003", "-1000000001", "−3 −2.5 −2", " + 1000000000"),
    ],
)
def test_an_axis_is_shifted_only_if_its_ticks_share_many_digits(low, high, labels, shift):
    shown, suffix = around(low, high).labels()
    assert set(labels.split()) <= set(shown)
    assert suffix == shift


def random_axes(count):
    random = Random(2)
    for _ in range(count):
        unit = Fraction(10) ** random.randint(-30, 30)
        low = random.randint(-99, 99) * 10 ** random.randint(0, 14) + random.randint(0, 99)
        yield Axis.around(low * unit, (low + random.randint(0, 999)) * unit)


def test_labels_are_short_and_say_exactly_where_their_ticks_are():
    for axis in random_axes(500):
        labels, suffix = axis.labels()
        shift = -read(suffix) if suffix else 0
        assert [read(label) + shift for label in labels] == axis.ticks
        assert max(map(len, labels)) <= 11
        assert not suffix or (shift != 0 and 0 not in axis)


def test_every_plot_has_at_least_two_labels_along_the_bottom_and_none_collide():
    for x, y in pairwise(random_axes(200)):
        drawing = BeautifulSoup(str(Plot(x, y, "x", "y").draw(description="")), "html.parser")
        labels = drawing.select('[text-anchor="middle"] text:not(.lsq-title)')
        assert len(labels) >= 2
        for left, right in pairwise(labels):
            assert float(right["x"]) - float(left["x"]) > 3.5 * len(left.text + right.text)


def test_a_long_title_is_cut_to_fit_and_keeps_its_unit_and_its_shift():
    title = "How long did you spend on your homework last night, all told? (hours)"
    drawing = Plot(around(1000000001, 1000000003), around(0, 1), title, title).draw(description="")
    across, up = (
        each.text for each in BeautifulSoup(str(drawing), "html.parser").select("text.lsq-title")
    )
    assert across.endswith("(hours) − 1000000000")
    assert up.startswith("How long did you")
    assert len(across) < len(up) < len(title)
