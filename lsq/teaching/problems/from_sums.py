"""Problems as an exam sets them: from sums or a given line, with numbers that need a calculator.

Each draw keeps its own wrong answers clear of the right ones, so no code rests on the catalogue.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction

from lsq.core.column import Column
from lsq.core.data import Data
from lsq.core.fitting import fit
from lsq.language.maths import Maths, join, spell
from lsq.language.numerals import as_given
from lsq.language.rounding import magnitude, to_figures
from lsq.language.sentence import Text, say, together
from lsq.teaching import quantities as q
from lsq.teaching.exercises.exercise import Exercise, exercise
from lsq.teaching.exercises.in_turn import workings_in_turn
from lsq.teaching.exercises.names import CODED, NUMBERS, in_a_list
from lsq.teaching.exercises.solution import solution
from lsq.teaching.further import summaries
from lsq.teaching.marking.blanks import Blank
from lsq.teaching.meaning.phrases import amount
from lsq.teaching.problems.definition import Kind, Problem, line_to_figures
from lsq.teaching.problems.dice import Dice
from lsq.teaching.problems.forms import FIGURES, label_of
from lsq.teaching.problems.stories import SURVEYS, Survey

_Givens = dict[str, Fraction | str]

LIMITS: dict[str, Text] = {"slope_low": "Lower limit", "slope_high": "Upper limit"}
_SUMS = "n", "sum_x", "sum_y", "sum_xx", "sum_yy", "sum_xy"
_THE_LINE = {"slope": label_of(q.slope), "intercept": label_of(q.intercept)}
_R = {"r": say("{Correlation}, $r$")}
_DECODE = say(
    "Put each coding in place of its letter in the coded line, and rearrange to get $y$ alone."
)


def given_sums(dice: Dice) -> Problem | None:
    drawn = _survey(dice)
    return drawn and given_sums_problem(drawn[0].opening, drawn[1])


def given_sums_problem(opening: Text, data: Data) -> Problem:
    sums = sums_of(data)
    task = say(
        "The data give {sums}. Find the {correlation} and the least-squares line {form}.",
        sums=_stated(sums),
        form=q.PREDICT,
    )
    hint = say(
        "{sxx}, and likewise for $S_yy$ and $S_xy$. Then {r}, and {slope_rule}.",
        sxx=q.SXX_FROM_SUMS,
        r=q.R_FROM_TOTALS,
        slope_rule=q.SLOPE_FROM_DEVIATIONS,
    )
    return exam_problem(together(opening, task), sums, ("r", "line"), _R | _THE_LINE, hint)


def decode(dice: Dice) -> Problem | None:
    if not (drawn := _coded_survey(dice)):
        return None
    opening, codings, coded = drawn
    best = fit(coded)
    line, r = line_to_figures(best.line, FIGURES), to_figures(best.r or 0, FIGURES)
    givens = codings | {"coded_slope": line.slope, "coded_intercept": line.intercept, "coded_r": r}
    task = say(
        "The line of $v$ on $u$ is {coded}, and their {correlation} is {r}. "
        "Find the line of $y$ on $x$, {form}, and the {correlation} of $x$ and $y$.",
        coded=GivenLine(exercise(None, givens), "coded_line"),
        r=r,
        form=q.PREDICT,
    )
    hint = together(_DECODE, "Does coding move the points any closer to a line?")
    return exam_problem(together(opening, task), givens, ("line", "r"), _THE_LINE | _R, hint)


def coded_sums(dice: Dice) -> Problem | None:
    if not (drawn := _coded_survey(dice)):
        return None
    opening, codings, coded = drawn
    sums = {CODED.get(name, name): v for name, v in sums_of(coded).items() if name != "sum_yy"}
    task = say(
        "The coded data give {sums}. Find the line of $v$ on $u$. "
        "Then find the line of $y$ on $x$, {form}.",
        sums=_stated(sums),
        form=q.PREDICT,
    )
    hint = together(say("Treat $u$ and $v$ just as you would $x$ and $y$."), _DECODE)
    answers = {"coded_slope": say("Coded {slope}"), "coded_intercept": say("Coded intercept")}
    finds = "coded_line", "line"
    return exam_problem(together(opening, task), codings | sums, finds, answers | _THE_LINE, hint)


def x_from_y(dice: Dice) -> Problem | None:
    if not (drawn := _survey(dice)):
        return None
    survey, data = drawn
    line, y = line_to_figures(fit(data).line, FIGURES), survey.ys.at(dice.between(15, 85))
    task = say(
        "The least-squares line is {equation}. At what $x$ does it predict $y$ = {y}?",
        equation=line,
        y=amount(y, survey.y.unit),
    )
    givens = {"slope": line.slope, "intercept": line.intercept, "predicted": y}
    hint = say("Put the value in place of $ŷ$, and solve the equation for $x$.")
    return exam_problem(together(survey.opening, task), givens, ("x",), {"x": say("$x$")}, hint)


def x_on_y(dice: Dice) -> Problem | None:
    if not (drawn := _survey(dice)):
        return None
    survey, data = drawn
    y = survey.ys.at(50 + dice.sign() * dice.between(25, 45))
    sums = data.sums
    right, rearranged = (
        sums.mean_x + slope * (y - sums.mean_y)
        for slope in (sums.sxy / sums.syy, sums.sxx / sums.sxy)
    )
    is_clear = abs(right - rearranged) > right / 50 and data.y.lowest < y < data.y.highest
    return x_on_y_problem(survey.opening, data, y) if is_clear else None


def x_on_y_problem(opening: Text, data: Data, y: Fraction) -> Problem:
    sums = sums_of(data)
    task = say(
        "The data give {sums}. Find the line of $x$ on $y$, and use it to estimate $x$ when "
        "$y$ = {y}.",
        sums=_stated(sums),
        y=as_given(y),
    )
    answers = {
        summaries.x_on_y_slope.name: say("{Slope}"),
        summaries.x_on_y_intercept.name: say("Intercept"),
        summaries.x_on_y_prediction.name: say("Estimate of $x$"),
    }
    hint = say("Exchange $x$ and $y$ in the usual formulas, so that the {slope} is $S_xy ÷ S_yy$.")
    finds = "x_on_y", "x_on_y_prediction"
    return exam_problem(together(opening, task), sums | {"observed": y}, finds, answers, hint)


def slope_interval(dice: Dice) -> Problem | None:
    if not (drawn := _survey(dice)):
        return None
    # The sample is small, so that one more degree of freedom would show in the answer.
    (survey, data), n = drawn, Fraction(dice.between(5, 7))
    slope = to_figures(fit(data).line.slope, FIGURES)
    error = to_figures(abs(slope) * dice.between(17, 24) / 100, FIGURES)
    task = say(
        "A sample of {n} gives a {slope} of {b}, with standard error {error}. "
        "Find a 95% confidence interval for the true {slope}.",
        n=n,
        b=slope,
        error=error,
    )
    givens = {"n": n, "slope": slope, "slope_se": error}
    hint = say(
        "Look up $t$ on $n − 2$ degrees of freedom, and go that many standard errors each way."
    )
    return exam_problem(together(survey.opening, task), givens, tuple(LIMITS), LIMITS, hint)


def exam_problem(
    prompt: Text,
    givens: Mapping[str, Fraction | str],
    finds: tuple[str, ...],
    answers: Mapping[str, Text],
    hint: Text,
    data: Data | None = None,
) -> Problem:
    """`answers` labels the blanks that must be filled. The others are steps on the way."""
    parts = [solution(exercise(data, givens), find) for find in finds]
    blanks: dict[str, Blank] = {}
    for blank in (each for part in parts for each in part.blanks(figures=FIGURES) if each.key):
        label = answers.get(blank.name)
        blanks.setdefault(
            blank.name, replace(blank, label=label or blank.label, is_working=not label)
        )
    return Problem(
        prompt=prompt,
        rounding=f"Give your answers to {FIGURES} significant figures.",
        needs_calculator=True,
        data=data,
        t_table=_around(int(givens["n"]) - 2) if "critical_t" in blanks else range(0),
        blanks=tuple(blanks.values()),
        hint=hint,
        working=tuple(workings_in_turn(parts)),
    )


def _around(freedom: int) -> range:
    """With a neighbour on each side, and not always in the same place, so it has to be chosen."""
    first = freedom - 1 - freedom % 2
    return range(first, first + 4)


def _survey(dice: Dice) -> tuple[Survey, Data] | None:
    """The points scatter enough for r, r² and the two lines to differ plainly."""
    survey = dice.pick(SURVEYS[:8])
    data = survey.sample(dice)
    return (survey, data) if _is_plain(data) else None


def _is_plain(data: Data) -> bool:
    sums = data.sums
    r_squared, slope = sums.sxy**2 / (sums.sxx * sums.syy), sums.sxy / sums.sxx
    # An intercept near 0 is the difference of two large numbers, so any rounding spoils it.
    is_stable = abs(sums.mean_y - slope * sums.mean_x) > abs(slope * sums.mean_x) / 8
    return Fraction(1, 2) < r_squared < Fraction(9, 10) and is_stable


def _coded_survey(dice: Dice) -> tuple[Text, _Givens, Data] | None:
    """The opening, the two codings, and the coded data."""
    if not (drawn := _survey(dice)):
        return None
    survey, data = drawn
    x_origin, x_width = _coding(dice, data.x, survey.xs.step)
    y_origin, y_width = _coding(dice, data.y, survey.ys.step)
    coded = Data(
        [(x - x_origin) / x_width for x in data.x], [(y - y_origin) / y_width for y in data.y]
    )
    if x_width == y_width or not (x_origin and y_origin and _is_worth_decoding(coded, data)):
        return None
    u, v = _equation("u", "x", x_origin, x_width), _equation("v", "y", y_origin, y_width)
    coding = say("The data are coded with {u} and {v}.", u=spell(u), v=spell(v))
    return together(survey.opening, coding), {"x_coding": u, "y_coding": v}, coded


def _is_worth_decoding(coded: Data, data: Data) -> bool:
    """The corrections to the coded sums are large, and decoding moves the intercept."""
    sums, before, after = coded.sums, fit(coded).line.intercept, fit(data).line.intercept
    are_large = sums.xx > 2 * sums.sxx and sums.yy > 2 * sums.syy
    return are_large and _is_plain(coded) and abs(before - after) > abs(after) / 10


def _coding(dice: Dice, column: Column, step: Fraction) -> tuple[Fraction, Fraction]:
    """A round number below the values, and a width of a few of the measurements' steps."""
    size = Fraction(10) ** magnitude((column.highest - column.lowest) / 2)
    origin = column.lowest // size * size
    return origin, step * dice.pick((1, 2, 5, 10))


def _equation(coded: str, plain: str, origin: Fraction, width: Fraction) -> str:
    shifted = f"{plain} − {as_given(origin)}"
    if width == 1:
        return f"{coded} = {shifted}"
    return f"{coded} = ({shifted})/{width}" if width > 1 else f"{coded} = {1 / width}({shifted})"


def sums_of(data: Data) -> _Givens:
    sums = data.sums
    totals = Fraction(len(data)), sums.x, sums.y, sums.xx, sums.yy, sums.xy
    return dict(zip(_SUMS, totals, strict=True))


def _stated(numbers: Mapping[str, Fraction | str]) -> Text:
    """With every digit, as the answers are worked from exactly these."""
    values = {NUMBERS[name]: as_given(Fraction(value)) for name, value in numbers.items()}
    return in_a_list([join(each.written(), f" = {value}") for each, value in values.items()])


@dataclass(frozen=True)
class GivenLine:
    """A line in the exercise's own letters, with its terms in the reader's order."""

    exercise: Exercise
    find: str

    def written(self) -> Maths:
        return solution(self.exercise, self.find).written()


_SUM_SLIPS = "uncorrected-sum", "correction-without-n"

KINDS = (
    Kind(
        "given-sums",
        "GS1",
        say("Find the line and $r$ from given sums"),
        given_sums,
        may_show=(*_SUM_SLIPS, "slope-upside-down", "r-without-root", "r-squared-for-r"),
        courses=("a-level",),
    ),
    Kind("decode", "DC1", "Decode a line", decode, may_show=("left-coded",), courses=("a-level",)),
    Kind(
        "coded-sums",
        "CS1",
        "Find the line from coded sums",
        coded_sums,
        may_show=("left-coded", *_SUM_SLIPS),
        courses=("a-level",),
    ),
    Kind("x-from-y", "XY1", say("Work back from $y$ to $x$"), x_from_y),
    Kind("x-on-y", "XN1", say("Find the line of $x$ on $y$"), x_on_y, courses=("ib",)),
    Kind(
        "slope-interval",
        "CI1",
        say("Find an interval for the {slope}"),
        slope_interval,
        may_show=("z-for-t", "wrong-degrees"),
        courses=(),
    ),
)
