"""A made-up population, as the reader has set it. The plot's axes decide how far each dial goes."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache

from lsq.core.column import Variable
from lsq.core.errors import LsqError
from lsq.core.line import Line
from lsq.core.resampling import Population
from lsq.language.numerals import as_typed
from lsq.language.sentence import Text, say
from lsq.render.axis import Axis, tidy_step
from lsq.widgets.engine.events import Event, Typed
from lsq.widgets.engine.options import Fence, Options
from lsq.widgets.parts.dials import LEVEL, LEVEL_OPTION, Dial
from lsq.widgets.parts.sheet import NAME_OPTIONS, renamed, start_variable, variable_fence

POPULATION_OPTIONS = {
    **NAME_OPTIONS,
    "x_axis": "The two ends of the x-axis. By default, `0, 10`.",
    "y_axis": "The two ends of the y-axis. The true line goes through the middle of the plot.",
    "slope": "The true slope. Its slider, and the next two, have ranges that suit the axes.",
    "scatter": "The standard deviation of y about the true line.",
    "spread": "The largest x minus the smallest. The others are evenly spaced between them.",
    "n": "The number of points in a sample.",
    **LEVEL_OPTION,
}


@dataclass(frozen=True, kw_only=True)
class Setup:
    """`texts` holds what each of the `dials` says."""

    x: Axis
    y: Axis
    x_variable: Variable
    y_variable: Variable
    largest_n: int
    texts: tuple[str, ...] = ()

    @cached_property
    def dials(self) -> dict[str, Dial]:
        return _dials(self.x, self.y, self.largest_n)

    @cached_property
    def typed(self) -> dict[str, str]:
        return dict(zip(self.dials, self.texts, strict=True))

    def value(self, name: str) -> Fraction:
        return self.dials[name].value(self.typed[name])

    def population(self, seed: int) -> Population:
        x, y = (axis.low + axis.span / 2 for axis in (self.x, self.y))
        reach = self.value("spread") / 2
        return Population(
            line=Line.through((x, y), slope=self.value("slope")),
            scatter=self.value("scatter"),
            xs=(x - reach, x + reach),
            n=int(self.value("n")),
            seed=seed,
        )


def start_setup(options: Options, largest_n: int) -> Setup:
    x, y = (start_variable(options, axis, Variable(axis)) for axis in "xy")
    axes = {axis: _start_axis(options, f"{axis}_axis") for axis in "xy"}
    setup = Setup(x=axes["x"], y=axes["y"], x_variable=x, y_variable=y, largest_n=largest_n)
    return replace(setup, texts=tuple(dial.start(options) for dial in setup.dials.values()))


def setup_fence(setup: Setup) -> Fence:
    axes = {"x_axis": setup.x, "y_axis": setup.y}
    ends = {key: [as_typed(axis.low), as_typed(axis.high)] for key, axis in axes.items()}
    return {**variable_fence(setup.x_variable, setup.y_variable), **ends, **setup.typed}


def update_setup(setup: Setup, event: Event) -> Setup:
    match event:
        case Typed(name, text) if name in NAME_OPTIONS:
            x_variable, y_variable = renamed(setup.x_variable, setup.y_variable, name, text)
            return replace(setup, x_variable=x_variable, y_variable=y_variable)
    texts = (setup.dials[name].after(text, event) for name, text in setup.typed.items())
    return replace(setup, texts=tuple(texts))


def _start_axis(options: Options, key: str) -> Axis:
    ends = options.numbers(key) or (Fraction(0), Fraction(10))
    if len(ends) != 2 or ends[0] >= ends[1]:
        raise LsqError(f"{key}: give the lower end and then the upper one, such as 0, 60.")
    return Axis(*ends)


@lru_cache(maxsize=16)
def _dials(x: Axis, y: Axis, largest_n: int) -> dict[str, Dial]:
    def dial(
        name: str, label: Text, most: Fraction, steps: int, *, is_signed: bool = False
    ) -> Dial:
        step = tidy_step(most / steps)
        high, usual = most // step * step, most / 2 // step * step
        low = -high if is_signed else step
        return Dial(name=name, label=label, low=low, high=high, step=step, usual=usual)

    step = Fraction(max(2, largest_n // 100))
    least, most = max(step, Fraction(4)), Fraction(largest_n)
    size = Dial(
        name="n", label=say("Points, $n$"), low=least, high=most, step=step, usual=least + step
    )
    every = (
        dial("slope", say("True {slope}"), y.span / x.span, 20, is_signed=True),
        replace(size, is_whole=True),
        dial("scatter", "Scatter", y.span / 5, 20),
        dial("spread", say("Spread of $x$"), x.span, 20),
        LEVEL,
    )
    return {each.name: each for each in every}
