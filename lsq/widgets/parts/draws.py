"""How far a simulation has got, and the buttons that take it further."""

from dataclasses import dataclass, replace

import htpy as h

from lsq.core.resampling import MOST_DRAWS
from lsq.render.controls import button
from lsq.widgets.engine.events import Event, Pressed
from lsq.widgets.engine.options import Fence, Options

MANY = 100
MOST_KEPT = 1000


def draw_options(things: str, least: int) -> dict[str, str]:
    return {
        "drawn": f"How many {things} have been drawn at the start. By default, {least}.",
        "seed": f"A whole number. The same one always gives the same {things}.",
    }


@dataclass(frozen=True)
class Draws:
    seed: int
    count: int

    def latest(self, most: int = MOST_KEPT) -> range:
        return range(self.count)[-most:]


def start_draws(options: Options, least: int) -> Draws:
    seed = options.between("seed", 0, MOST_DRAWS)
    return Draws(seed, options.between("drawn", least, MOST_DRAWS))


def draws_fence(draws: Draws) -> Fence:
    return {"seed": str(draws.seed), "drawn": str(draws.count)}


def update_draws(draws: Draws, event: Event, least: int) -> Draws:
    match event:
        case Pressed("draw", "one"):
            return replace(draws, count=min(draws.count + 1, MOST_DRAWS))
        case Pressed("draw", "many"):
            # A round total, so that “95 of 100” needs no arithmetic.
            return replace(draws, count=min((round(draws.count / MANY) + 1) * MANY, MOST_DRAWS))
        case Pressed("draw", "afresh"):
            return Draws((draws.seed + 1) % MOST_DRAWS, least)
    return draws


def draw_buttons(one: str, many: str) -> h.Renderable:
    labels = {"one": one, "many": many, "afresh": "Start again"}
    buttons = (button("draw", label, value) for value, label in labels.items() if label)
    return h.div(".lsq-draws")[buttons]


def tally(name: str, some: int, whole: int) -> h.Renderable:
    return h.span(".lsq-result", data_value=name, data_exact=str(some))[
        f"{some:,}", h.small[f" of {whole:,}"]
    ]
