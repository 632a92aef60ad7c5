"""A reader's table goes whole from any widget that has one to any other."""

import json
from fractions import Fraction

import pytest

from lsq.formats.documents import write_document
from lsq.widgets import WIDGET_MODULES
from lsq.widgets.engine.runner import widget_named
from lsq.widgets.engine.travel import shown_table
from tests.support.widgets import CANTEEN, Driver, course_fences

TRAVELLERS = [name for name in WIDGET_MODULES if hasattr(widget_named(name), "SETTINGS")]
YEARS = {
    "x": ["2015", "2016", "2017", "2018", "", "2020"],
    "y": ["0.00012", "0.00025", "1/3000", "0.00049", "0.0006", "0.00074"],
    "x_name": "Year",
    "x_unit": "",
    "y_name": "Share <of> voters",
    "y_unit": "%",
}
LINE = "share = -0.24 + 0.00012 × year"


def send(widget, document):
    return widget.send({"type": "received", "name": "table", "document": document})


def keys_of(widget):
    return json.loads(widget.document)["fence"]


@pytest.mark.parametrize("name", TRAVELLERS)
def test_a_table_arrives_whole_as_new_work_and_can_travel_on(name):
    widget = Driver(name, course_fences(name)[0])
    built = widget.work["table"]
    send(widget, write_document("residuals", YEARS | {"line": LINE}))
    assert widget.work["replaces"]
    assert widget.work["is_own"]
    assert widget.work["table"] not in ("", built)
    assert not widget.page.select("[aria-invalid]")
    onward = send(Driver("residuals", CANTEEN), widget.document)
    assert keys_of(onward).items() >= YEARS.items()
    if {"line", "lines"} & widget_named(name).OPTIONS.keys():
        assert onward.field("line") == LINE


def test_long_names_leave_room_for_the_unit_in_a_heading_and_the_rows_in_a_title():
    names = {"x_name": "Time since the start " * 4, "y_name": "Mean dissolved phosphate " * 3}
    lab = send(Driver("residuals", CANTEEN), write_document("residuals", YEARS | names))
    assert lab.texts("thead small")[1].endswith("phosphate (%)")
    assert ", 6 rows: (2015, 0.00012)" in lab.work["title"]


def test_a_lab_keeps_its_own_settings_but_nothing_that_was_chosen_for_the_old_data():
    lab = Driver("interpret", CANTEEN + "x_axis: -5, 50\nat: 27\nsentences: r")
    keys = keys_of(send(lab, write_document("playground", YEARS)))
    assert (keys["x_axis"], keys["sentences"]) == ([], ["r"])
    assert "This is within the data" in lab.text


def test_it_is_the_chosen_data_set_and_the_chosen_line_that_travel():
    sets = Driver("residual-plot", course_fences("residual-plot")[0]).press("set", 2)
    lab = send(Driver("residuals", CANTEEN), sets.document)
    assert keys_of(lab)["y"] == keys_of(sets)["sets"][2]["y"]
    lines = Driver("compare", CANTEEN + "lines: 2x, 25 + x\nchosen: 2")
    assert send(lab, lines.document).field("line") == "25 + x"


def test_a_labs_level_starting_line_is_not_taken_for_one_that_a_question_gave():
    page = send(Driver("check", ""), Driver("residuals", CANTEEN).document)
    assert "The line you were given" not in page.text
    assert not page.page.select(".lsq-card")


def test_a_line_on_other_scales_stays_behind_and_the_reader_is_told_what_changed():
    sent = YEARS | {"y_scale": "ln", "left_out": ["2"], "lines": ["1 + 2x"]}
    lab = send(Driver("residuals", CANTEEN), write_document("playground", sent))
    assert "x" not in lab.field("line")
    assert "no change of scale" in lab.work["note"]
    assert "left out are back in" in lab.work["note"]


@pytest.mark.parametrize("fence", [{"r": "0.5"}, {"x": ["1"], "y": []}, {"sets": [1]}])
def test_work_with_no_sound_table_is_refused_and_changes_nothing(fence):
    lab = Driver("residuals", CANTEEN)
    before = lab.document
    send(lab, write_document("from-summary", fence))
    assert lab.work["refusal"]
    assert lab.document == before


@pytest.mark.parametrize("values", [range(2015, 2021), range(1, 7), range(100, 160, 10)])
def test_an_authors_axis_and_prediction_give_way_once_the_readers_data_are_typed(values):
    lab = Driver("interpret", CANTEEN + "x_axis: -5, 50\nat: 27").type("x1", "17")
    assert keys_of(lab)["x_axis"] == ["-5", "50"]
    for row, value in enumerate(values, start=1):
        lab.type(f"x{row}", str(value))
    assert keys_of(lab)["x_axis"] == []
    assert values[0] <= Fraction(lab.field("at")) <= values[-1]


@pytest.mark.parametrize("name", sorted({*TRAVELLERS, "two-models"} - {"mistake", "check"}))
def test_every_lab_takes_names_and_units(name):
    for fence in course_fences(name)[:2]:
        lab = Driver(name, fence).type("y_unit", "furlongs")
        assert [box["value"] for box in lab.page.select('[name="y_unit"]')] == ["furlongs"]
        assert (shown_table(keys_of(lab)) or keys_of(lab))["y_unit"] == "furlongs"


def test_a_line_that_new_data_leave_behind_can_be_started_again_among_them():
    lab = Driver("bowl", CANTEEN + "line: 2x\nshow: game").paste("x1", "2015\t1\n2016\t3\n2018\t4")
    assert not lab.page.select('[data-drag="line"]')
    assert lab.press("fetch-line").page.select('[data-drag="line"]')


def test_an_equation_is_read_by_the_labs_own_names():
    lab = Driver("bowl", CANTEEN + "line: drinks = 25 + temperature\nshow: game")
    assert lab.exact("sse") == Driver("residuals", CANTEEN + "line: 25 + x").exact("sse")
    lab.type("x_name", "Drinks").type("y_name", "Temperature")
    assert "wrong way round: it predicts Drinks (x)" in lab.text


def test_the_map_of_lines_for_years_has_rings_and_a_step_on_it_is_a_small_one():
    lab = send(Driver("bowl", CANTEEN), write_document("playground", YEARS))
    assert "Height at x = 2017" in lab.text
    before = lab.exact("sse")
    assert before / 2 < lab.move("map", 1, 1, by_key=True).exact("sse") < before * 2
