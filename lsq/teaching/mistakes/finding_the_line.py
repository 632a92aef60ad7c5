"""Mistakes in working out the slope and the intercept."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from operator import itemgetter

from lsq.language.formula import Binding, Operator, squared
from lsq.language.rounding import round_to
from lsq.teaching import quantities as q
from lsq.teaching.further import coding, summaries
from lsq.teaching.mistakes.definition import MistakePage, variant, wrongly
from lsq.teaching.quantities import Quantity, Rule, rule_for
from lsq.teaching.working import methods
from lsq.teaching.working.steps import Method, quote

_SQUARE_THE_TOTAL = wrongly(q.sum_xx, squared(q.sum_x), "Add the $x$ values, then square")
_upside_down = Quantity("upside_down", q.sx / q.sy)
_rise, _run = Quantity("rise", "rise"), Quantity("run", "run")


def _end(letter: str, pick: Callable[..., tuple[Fraction, Fraction]], axis: int) -> Quantity:
    """One coordinate of the leftmost or the rightmost point."""
    return Quantity(letter, letter, from_data=lambda data: pick(data, key=itemgetter(0))[axis])


def _with_rounded_slope(places: int) -> Method:
    rounded = Operator("", "", partial(round_to, step=Fraction(1, 10**places)), Binding.ATOM, ())
    step = wrongly(q.slope, rounded(q.slope), "Round the {slope}", is_plain=True)
    return step, q.INTERCEPT_FROM_MEANS


def _and_coded(*rules: Rule) -> tuple[Rule, ...]:
    return *rules, *(rule.renamed(coding.TWINS) for rule in rules)


_UNCORRECTED = _and_coded(
    wrongly(q.sxy, q.sum_xy, "Stop there"),
    wrongly(q.sxx, q.sum_xx, "Stop there"),
    wrongly(q.syy, q.sum_yy, "Stop there"),
)
_WITHOUT_N = _and_coded(
    wrongly(q.sxx, q.sum_xx - squared(q.sum_x), "Take off the whole square"),
    wrongly(q.syy, q.sum_yy - squared(q.sum_y), "Take off the whole square"),
    wrongly(q.sxy, q.sum_xy - q.sum_x * q.sum_y, "Take off the whole product"),
)
_ADD_PRODUCTS = quote(q.sum_xy, "Add the products")
_ADD_SQUARES = quote(q.sum_xx, "Add the squares")
_TAKE_CODED_SLOPE = quote(coding.slope, "Take the coded line’s {slope}")

page = MistakePage("finding-the-line")

page.method(
    "swapped-variables",
    "Swapping $x$ and $y$",
    instead_of=methods.SLOPE_FROM_SUMMARY,
    steps=(
        methods.TAKE_R,
        wrongly(_upside_down, q.sx / q.sy, "Divide the spread of $x$ by that of $y$"),
        wrongly(q.slope, q.r * _upside_down, "Multiply by $r$"),
    ),
    elsewhere=(
        *(
            variant(
                summaries.x_on_y_slope,
                formula,
                cause="use the line of $y$ on $x$, as it is or rearranged",
                advice="The line of $x$ on $y$ is a different line. Its {slope} is $S_xy/S_yy$.",
            )
            for formula in (q.slope, 1 / q.slope)
        ),
        variant(
            summaries.x_on_y_prediction,
            (q.y - q.intercept) / q.slope,
            cause="rearrange the line of $y$ on $x$",
            advice="To predict $x$ from $y$, use the line of $x$ on $y$.",
        ),
    ),
    cause="swap the $x$ and $y$ lists, or use $r·s_x/s_y$ with the spreads upside down",
    advice="A {slope} is $y$ per $x$, so the variable that you predict goes on top.",
)
page.method(
    "slope-upside-down",
    "Dividing the wrong way round",
    instead_of=methods.SLOPE_FROM_DEVIATIONS,
    steps=(quote(q.sxy), quote(q.sxx), wrongly(q.slope, q.sxx / q.sxy, "Divide for the {slope}")),
    cause="divide the wrong way round, as in $S_xx/S_xy$",
    advice="The {slope} is $S_xy/S_xx$: the sum with $y$ in it goes on top.",
)
page.method(
    "square-of-x-total",
    "Using $(Σx)²$ for $Σx²$",
    instead_of=methods.SLOPE_FROM_SUMS,
    steps=(
        _SQUARE_THE_TOTAL,
        rule_for(q.top),
        rule_for(q.bottom),
        q.SLOPE_FROM_SUMS,
    ),
    elsewhere=(_SQUARE_THE_TOTAL,),
    cause="use $(Σx)²$ in place of $Σx²$",
    advice="For $Σx²$, square each $x$ first and then add.",
)
page.method(
    "uncorrected-sum",
    "Giving $Σxy$ for $S_xy$",
    instead_of=(_ADD_PRODUCTS, q.SXY_FROM_SUMS),
    steps=(_ADD_PRODUCTS, _UNCORRECTED[0]),
    elsewhere=_UNCORRECTED[1:],
    cause="use a raw total, such as $Σxy$ for $S_xy$ or $Σx²$ for $S_xx$",
    advice="Take off the correction: $S_xy = Σxy − ΣxΣy/n$, and $S_xx = Σx² − (Σx)²/n$.",
)
page.method(
    "correction-without-n",
    "Leaving $n$ out of the correction",
    instead_of=(_ADD_SQUARES, q.SXX_FROM_SUMS),
    steps=(_ADD_SQUARES, _WITHOUT_N[0]),
    elsewhere=_WITHOUT_N[1:],
    cause="take off the correction without dividing it by $n$",
    advice="Divide it first: $S_xx = Σx² − (Σx)²/n$, and $S_xy = Σxy − ΣxΣy/n$.",
)
page.method(
    "left-coded",
    "Leaving the line coded",
    instead_of=(_TAKE_CODED_SLOPE, coding.UNCODE_SLOPE),
    steps=(_TAKE_CODED_SLOPE, wrongly(q.slope, coding.slope, "Stop there")),
    elsewhere=(wrongly(q.intercept, coding.intercept, "Stop there"),),
    cause="give the coded line as the answer",
    advice="Put each coding in place of its letter, and rearrange to get $y$ in terms of $x$.",
)
page.method(
    "slope-is-r",
    "Giving $r$ as the {slope}",
    instead_of=methods.SLOPE_FROM_SUMMARY,
    steps=(methods.TAKE_R, wrongly(q.slope, q.r, "Call it the {slope}")),
    cause="give the {correlation} $r$ as the {slope}",
    advice="Multiply $r$ by $s_y/s_x$ to put it in the units of the data.",
)
page.method(
    "slope-without-r",
    "Leaving $r$ out of the {slope}",
    instead_of=methods.SLOPE_FROM_SUMMARY,
    steps=(
        methods.TAKE_R,
        rule_for(q.spread_ratio),
        wrongly(q.slope, q.spread_ratio, "Stop there"),
    ),
    cause="divide $s_y$ by $s_x$ and leave out $r$",
    advice="The {slope} is $r·s_y/s_x$.",
)
page.method(
    "joined-endpoints",
    "Joining the first and last points",
    instead_of=methods.SLOPE_FROM_DEVIATIONS,
    steps=(
        wrongly(_rise, _end("y_n", max, 1) - _end("y_1", min, 1), "Find the rise from end to end"),
        wrongly(_run, _end("x_n", max, 0) - _end("x_1", min, 0), "Find the run"),
        wrongly(q.slope, _rise / _run, "Divide"),
    ),
    cause="join the leftmost point to the rightmost",
    advice="The least-squares {slope} uses every point, not just two.",
)
page.method(
    "intercept-added",
    "Adding to find the intercept",
    instead_of=methods.INTERCEPT,
    steps=(
        methods.TAKE_THE_SLOPE,
        wrongly(q.intercept, q.mean_y + q.slope * q.mean_x, "Add for the intercept"),
    ),
    cause="add $bx̄$ to $ȳ$",
    advice="Subtract it: $a = ȳ − bx̄$.",
)
page.method(
    "swapped-means",
    "Swapping the two means",
    instead_of=methods.INTERCEPT,
    steps=(
        methods.TAKE_THE_SLOPE,
        wrongly(q.intercept, q.mean_x - q.slope * q.mean_y, "Start from the mean of $x$"),
    ),
    cause="swap the means and work out $x̄ − bȳ$",
    advice="The intercept is a value of $y$, so start from $ȳ$: $a = ȳ − bx̄$.",
)
page.method(
    "exchanged-letters",
    "Giving each coefficient the other’s name",
    instead_of=methods.SLOPE_FROM_DEVIATIONS,
    steps=(
        quote(q.intercept, "Take the number that stands alone"),
        wrongly(q.slope, q.intercept, "Call it the {slope}", is_plain=True),
    ),
    elsewhere=(wrongly(q.intercept, q.slope, "Call the {slope} the intercept", is_plain=True),),
    cause="exchange the {slope} and the intercept",
    advice="Books and calculators use different letters. The {slope} is what multiplies $x$.",
)
page.method(
    "early-rounding",
    "Rounding the {slope} too soon",
    instead_of=methods.INTERCEPT,
    steps=_with_rounded_slope(2),
    also=tuple(map(_with_rounded_slope, (0, 1, 3, 4))),
    cause="round the {slope} before you use it",
    advice="Keep every digit of $b$ until you have found $a$, and round at the end.",
)
