"""Long names are cut to fit, and keep what a reader needs most."""

import pytest

from lsq.render.text_width import cut_to_fit, width_in_ems

LABELS = [
    "Population density (thousands of people per square kilometre)",
    "Time since the start of the experiment in the greenhouse (days)",
    "W" * 40 + " (MWh)",
    "下游溶解磷酸盐的平均浓度以及其他非常长的说明文字和备注内容",
    "A name (with an aside) that goes on and on after it has ended",
]


@pytest.mark.parametrize("label", LABELS)
def test_a_label_fits_any_room_and_shows_that_it_was_cut(label):
    for ems in range(6, 60):
        cut = cut_to_fit(label, ems)
        assert width_in_ems(cut) <= ems + 1e-9
        assert cut == label if width_in_ems(label) <= ems else "…" in cut


@pytest.mark.parametrize(
    ("label", "kept"),
    [
        (LABELS[0], "(thousands of"),
        (LABELS[1], " greenhouse (days)"),
        ("Concentration of dissolved oxygen at the upstream site (mg/L)", "upstream site (mg/L)"),
        ("Average weekly household spending on food and drink in pounds", "in pounds"),
        ("Average fuel used on the motorway test (litres (UK) per 100 km)", "(litres (UK) per 100"),
    ],
)
def test_a_cut_falls_between_words_and_spares_the_unit_and_the_end_of_the_name(label, kept):
    cut = cut_to_fit(label, 24)
    assert kept in cut
    assert set(cut.replace("…", "").split()) < set(label.split())
