import json
import zlib
from base64 import urlsafe_b64encode
from fractions import Fraction as F

import pytest

from lsq.site.pages.fence import WIDGET_NAMES
from lsq.widgets.engine.runner import widget_named
from tests.support.widgets import CANTEEN, Driver, course_fences

LABS = [
    name
    for name, widget in ((name, widget_named(name)) for name in WIDGET_NAMES)
    if hasattr(widget, "fence") and not hasattr(widget, "LINKS")
    if not hasattr(widget, "EMBED_REFUSAL")
]


def embedded(address):
    return Driver("embed", "", address=address)


def link_for(document):
    return "embed/#1." + urlsafe_b64encode(zlib.compress(json.dumps(document).encode())).decode()


@pytest.mark.parametrize("name", LABS)
def test_a_labs_link_draws_it_as_it_is_now(name):
    for fence in course_fences(name)[:3]:
        lab = Driver(name, fence)
        for box in lab.page.select('textarea, input[type="text"]')[-1:]:
            # A small change, as sums that no data could have would get no link.
            whole = box.get("value", "")
            lab.type(box["name"], f"{whole}.5" if whole.isdecimal() else "-0.5")
        assert embedded(lab.press("embed").effect["address"]).text == lab.text


@pytest.mark.parametrize(
    ("name", "button", "value"),
    [
        ("residual-plot", "set", 2),
        ("compare", "best", ""),
        ("compare", "choose-line", 1),
        ("bowl", "best", ""),
    ],
)
def test_a_link_keeps_what_was_switched_on_or_chosen(name, button, value):
    lab = Driver(
        name, max(course_fences(name), key=lambda fence: ("anscombe" in fence, len(fence)))
    )
    before = lab.shown
    assert embedded(lab.press(button, value).press("embed").effect["address"]).shown == lab.shown
    assert lab.shown != before


def test_an_embedded_lab_reopens_with_text_that_cannot_be_read_yet():
    link = Driver("residuals", CANTEEN).press("embed").effect["address"]
    document = embedded(link).type("y2", "4..5").type("line", "2x +").document
    lab = Driver("embed", "", document, address=link)
    assert (lab.field("y2"), lab.field("line"), lab.work["is_own"]) == ("4..5", "2x +", True)


def test_the_first_format_of_link_still_opens_and_can_be_edited():
    fence = {"x": ["1", "2", "3"], "y": ["2", "4", "4"], "line": "2 + (2/3)x"}
    lab = embedded(link_for({"widget": "residuals", "fence": fence}))
    assert lab.exact("sse") == F(8, 9)
    assert lab.type("y3", "5").type("line", "2x").exact("sse") == 1


def test_there_is_no_link_while_a_cell_cannot_be_read():
    effect = Driver("residuals", CANTEEN).type("y2", "4..5").press("embed").effect
    assert (effect["address"], "Row 2, y" in effect["refusal"]) == ("", True)


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ({"widget": "question", "fence": {"ask": "<img src=x>"}}, "not for a lab"),
        ({"widget": "embed", "fence": {}}, "not for a lab"),
        ({"widget": "engine.runner", "fence": {}}, "not for a lab"),
        ({"widget": "residuals", "fence": {"data": "../secret.csv"}}, "cannot name a file"),
        ({"widget": "residuals", "fence": {"x": [1], "y": {}}}, "give one value"),
        ({"widget": "residuals", "fence": {"x": "1", "y": "2", "working": "1.5"}}, "not a whole"),
        ([], "not for a lab"),
    ],
)
def test_a_link_that_describes_no_lab_gets_a_message(document, cause):
    assert cause in embedded(link_for(document)).text
