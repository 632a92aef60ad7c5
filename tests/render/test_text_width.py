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


def test_a_cut_falls_between_words_and_spares_the_start_of_the_unit():
    assert cut_to_fit(LABELS[0], 24) == "Population… (thousands of people per square…)"
    assert cut_to_fit(LABELS[1], 24) == "Time since the start of the experiment in… (days)"
