"""A plot as an SVG file, which needs none of the site's styles.

Its look is written as plain attributes. Word processors and drawing programs understand those,
and on the site a style sheet overrides them, so a file that `follows_site` follows dark mode there.
"""

import re
from collections.abc import Sequence
from functools import cache

import htpy as h
from markupsafe import Markup

from lsq.render.colours import LIGHT, Palette
from lsq.render.plot_style import look_of
from lsq.render.text_width import width_in_ems

_MARGIN = 10
_SIZE, _KEY_ROW, _SAMPLE_WIDTH = 13, 20, 43
# How much wider bold words can be in DejaVu Sans, which Linux may put in Helvetica's place.
_BOLD = 1.2
_PIXELS_PER_UNIT = 1.3
_SAMPLES = {"line": "h35", "band": "m0-5h35v10h-35z", "crosses": "m14-4l8 8m0-8l-8 8"}
_PLOT = re.compile(r'<svg [^>]*?viewBox="(.*?)"[^>]*? aria-label="(.*?)"[^>]*>(.*)</svg>', re.S)
_TITLE = re.compile(r'data-room="(\d+)">([^<]*)')
# The attributes that only the page understands. What follows shows that one is inside a tag.
_FOR_THE_PAGE = re.compile(
    r' (class|tabindex|data-[\w-]+)(?:="([^"]*)")?(?=(?: [\w:-]+(?:="[^"]*")?)*/?>)'
)
# Column names come from readers' files, and XML has no way to write these characters.
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def svg_file(
    drawing: h.Renderable | str,
    key: Sequence[tuple[str, str]] = (),
    *,
    palette: Palette = LIGHT,
    follows_site: bool = True,
) -> str:
    """A plot or a figure, on white. Each entry of the key is a mark's classes and its name."""
    parts = _PLOT.fullmatch(str(drawing))
    assert parts
    left, top, width, height = map(int, parts[1].split())
    rows = [
        _key_row(mark, name, left, top + height + _KEY_ROW * row, width)
        for row, (mark, name) in enumerate(key, start=1)
    ]
    left, top = left - _MARGIN, top - _MARGIN
    width, height = width + 2 * _MARGIN, height + 2 * _MARGIN + _KEY_ROW * len(rows)
    paper = h.rect(".lsq-paper", fill="#fff", x=left, y=top, width=width, height=height)
    svg = h.svg(
        ".lsq-plot",
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{left} {top} {width} {height}",
        width=round(width * _PIXELS_PER_UNIT),
        height=round(height * _PIXELS_PER_UNIT),
        font_family="Helvetica, Arial, sans-serif",
        font_size=_SIZE,
        role="img",
        aria_label=Markup(parts[2]),
    )[paper, Markup(_TITLE.sub(_fitted_title, parts[3])), rows]

    @cache
    def look(classes: str) -> str:
        attributes = look_of(set(classes.split()), palette).items()
        kept = f' class="{classes}"' if follows_site else ""
        return kept + "".join(f' {name}="{value}"' for name, value in attributes)

    def in_a_file(attribute: re.Match[str]) -> str:
        return look(attribute[2]) if attribute[1] == "class" else ""

    return _FOR_THE_PAGE.sub(in_a_file, _NOT_XML.sub(" ", str(svg)))


def _size_to_fit(words: str, room: float) -> float:
    return round(_SIZE * room / max(room, _SIZE * width_in_ems(words)), 1)


def _fitted_title(title: re.Match[str]) -> str:
    """It was cut to fit in the site's font, which is narrower than a file's."""
    size = _size_to_fit(Markup(title[2]).unescape(), int(title[1]) / _BOLD)
    return f'font-size="{size:g}">{title[2]}'


def _key_row(mark: str, name: str, x: int, y: int, width: int) -> h.Renderable:
    size = _size_to_fit(name, width - _SAMPLE_WIDTH)
    return h.g[
        h.path(class_=f"lsq-{mark}", d=f"M{x} {y - 5}{_SAMPLES[mark.split()[0]]}"),
        h.text(".lsq-words", x=x + _SAMPLE_WIDTH, y=y, font_size=f"{size:g}")[name],
    ]
