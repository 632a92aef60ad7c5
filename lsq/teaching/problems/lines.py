"""Problems on finding the least-squares line, and on using it."""

from fractions import Fraction

from lsq.core.data import Data
from lsq.core.fitting import fit
from lsq.core.line import Line
from lsq.language.numerals import as_given
from lsq.language.sentence import Text, say, together
from lsq.teaching import quantities as q
from lsq.teaching.diagnosis import solve
from lsq.teaching.marking.blanks import Blank
from lsq.teaching.marking.verdicts import Choice
from lsq.teaching.meaning.phrases import amount, noun
from lsq.teaching.meaning.sentences import prediction_sentence
from lsq.teaching.mistakes import MISTAKES
from lsq.teaching.problems.definition import Kind, Problem, number_blank, pick_story
from lsq.teaching.problems.dice import Dice
from lsq.teaching.problems.forms import form, route_form
from lsq.teaching.problems.stories import Setting, Story
from lsq.teaching.working.facts import Facts
from lsq.teaching.working.routes import ROUTES

# Deviations of x whose squares add to 10, 20 or 40, so that the slope is a short decimal.
_SPREADS = (-2, -1, 0, 1, 2), (-3, -1, 1, 3), (-2, -1, 1, 2), (-3, -1, 0, 1, 3), (-4, -2, 0, 2, 4)


def _tidy_data(dice: Dice) -> tuple[Story, Data] | None:
    story, spread = pick_story(dice), dice.pick(_SPREADS)
    middle = dice.between(story.xs[0] - spread[0], story.xs[-1] - spread[-1])
    data = story.around(dice, story.line(dice), [middle + step for step in spread])
    if data.sums.mean_y.denominator > 1:
        return None
    best = fit(data)
    is_tidy = (100 * best.line.slope).denominator == 1
    is_plausible = best.sse and best.line.slope * Fraction(story.slopes[0]) > 0
    return (story, data) if is_tidy and is_plausible else None


def deviations(dice: Dice) -> Problem | None:
    drawn = _tidy_data(dice)
    return drawn and deviations_problem(drawn[0].opening, drawn[1])


def deviations_problem(opening: Text, data: Data) -> Problem:
    return Problem(
        prompt=together(
            opening, say("Find the least-squares line {form} from the deviations.", form=q.PREDICT)
        ),
        data=data,
        blanks=route_form("deviations", data),
        hint=say(
            "$S_xx$ and $S_xy$ are the totals of the last two columns. Then {first}, and {second}.",
            first=q.SLOPE_FROM_DEVIATIONS,
            second=q.INTERCEPT_FROM_MEANS,
        ),
        working=(ROUTES["deviations"].work(Facts(data), with_columns=True),),
    )


def sums(dice: Dice) -> Problem | None:
    drawn = _tidy_data(dice)
    return drawn and sums_problem(drawn[0].opening, drawn[1])


def sums_problem(opening: Text, data: Data) -> Problem:
    return Problem(
        prompt=together(
            opening, say("Find the least-squares line {form} from the raw sums.", form=q.PREDICT)
        ),
        data=data,
        blanks=route_form("sums", data),
        hint=say(
            "{first}, and then {second}.", first=q.SLOPE_FROM_SUMS, second=q.INTERCEPT_FROM_SUMS
        ),
        working=(ROUTES["sums"].work(Facts(data), with_columns=True),),
    )


def summary(dice: Dice) -> Problem | None:
    story = pick_story(dice)
    line, mean_x = story.line(dice), Fraction(dice.pick(story.xs[3:-3]))
    r = Fraction(dice.pick((60, 70, 75, 80, 90)), 100) * (1 if line.slope > 0 else -1)
    sx = Fraction(dice.pick((3, 4, 5)), 2)
    sy, mean_y = Fraction(round(line.slope * sx / r)), line.predict(mean_x)
    facts = Facts(mean_x=mean_x, mean_y=mean_y, sx=sx, sy=sy, r=r)
    return None if 100 * facts[q.slope] % 1 else summary_problem(story.opening, facts)


def summary_problem(opening: Text, facts: Facts) -> Problem:
    given = (q.mean_x, q.sx, q.mean_y, q.sy, q.r)
    task = say(
        "The mean of $x$ is {mean_x}, with standard deviation {sx}. The mean of $y$ is {mean_y}, "
        "with standard deviation {sy}. The {correlation} is {r}. "
        "Find the least-squares line {form}.",
        form=q.PREDICT,
        **{each.name: as_given(Fraction(facts[each])) for each in given},
    )
    return Problem(
        prompt=together(opening, task),
        blanks=form(ROUTES["summary"].asked, facts),
        hint=say(
            "{first}. The line passes through the means, so {second}.",
            first=q.SLOPE_FROM_SUMMARY,
            second=q.INTERCEPT_FROM_MEANS,
        ),
        working=(ROUTES["summary"].work(facts),),
    )


def prediction(dice: Dice) -> Problem:
    story = pick_story(dice)
    line, (_, *inside, high) = story.line(dice), story.xs
    x = dice.pick(inside) if dice.below(2) == 0 else high * dice.between(3, 5)
    return prediction_problem(story, line, x)


def prediction_problem(story: Story, line: Line, x: int) -> Problem:
    return prediction_within(
        story, line, Fraction(x), Fraction(story.xs[0]), Fraction(story.xs[-1])
    )


def prediction_within(
    story: Setting, line: Line, x: Fraction, low: Fraction, high: Fraction
) -> Problem:
    facts, is_inside, predicted = Facts(line=line, x=x), low <= x <= high, line.predict(x)
    where = say(
        "{x} is within the data" if is_inside else "{x} is well outside the data", x=story.at(x)
    )
    # No story's y can be below 0.
    absurd = "The prediction is below 0, which is impossible." if predicted < 0 else ""
    fair = "It is a fair estimate"
    beyond = together(say("The line may not hold there, as {where}.", where=where), absurd)
    choices = (
        MISTAKES["no-predicted"].choice(
            "It is exactly what will happen",
            reply="A prediction is only an estimate, as real points scatter about the line.",
        ),
        Choice(fair, is_right=True)
        if is_inside
        else MISTAKES["extrapolation"].choice(fair, reply=beyond),
        Choice(
            "It is not to be trusted",
            not is_inside,
            reply=say("The line fits well, and {where}.", where=where),
        ),
    )
    trust = Blank(name="trust", label="How far can you rely on it?", choices=choices)
    task = say(
        "The values of $x$ run from {low} to {high}, and the line {equation} fits well. "
        "Predict the {y} at {x}.",
        low=low,
        high=amount(high, story.x.unit),
        equation=line,
        y=noun(story.y),
        x=story.at(x),
    )
    return Problem(
        prompt=together(story.opening, task),
        blanks=(number_blank(q.predicted, "Prediction", facts, story.y.unit), trust),
        hint=say("Put the value in place of $x$. Then ask whether the data reach that far."),
        working=(
            solve(q.predicted, facts),
            prediction_sentence(x, predicted, story.x, story.y),
            together(say("{answer}, because {where}.", answer=trust.answer, where=where), absurd),
        ),
    )


_INTERCEPT_SLIPS = "intercept-added", "swapped-means"

KINDS = (
    Kind(
        "deviations",
        "DV1",
        "Find the line from deviations",
        deviations,
        tells_apart=("swapped-variables", "joined-endpoints", *_INTERCEPT_SLIPS),
        may_show=("slope-upside-down",),
    ),
    Kind(
        "sums",
        "SU1",
        "Find the line from raw sums",
        sums,
        tells_apart=("square-of-x-total", "swapped-variables", *_INTERCEPT_SLIPS),
    ),
    Kind(
        "summary",
        "SM1",
        "Find the line from summary statistics",
        summary,
        tells_apart=("swapped-variables", "slope-is-r", "slope-without-r", *_INTERCEPT_SLIPS),
        may_show=("exchanged-letters",),
    ),
    Kind(
        "prediction",
        "PR1",
        "Make a prediction",
        prediction,
        tells_apart=("swapped-coefficients", "dropped-intercept"),
        may_show=("extrapolation", "no-predicted"),
    ),
)
