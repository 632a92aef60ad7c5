"""Problems that ask for a judgement: of a plot, of someone's working, or of a claim."""

from dataclasses import replace
from fractions import Fraction

from lsq.core.fitting import fit
from lsq.language.numerals import fixed
from lsq.language.rounding import round_to
from lsq.language.sentence import say, together
from lsq.teaching.diagnosis import facts_for, quantity_named, solve
from lsq.teaching.marking.blanks import Blank
from lsq.teaching.marking.verdicts import Choice
from lsq.teaching.mistakes import MISTAKES
from lsq.teaching.problems.definition import (
    ROUNDING,
    WORDS,
    Kind,
    Problem,
    number_blank,
    pick_story,
)
from lsq.teaching.problems.dice import Dice
from lsq.teaching.problems.forms import PLACES
from lsq.teaching.working.facts import Facts
from lsq.teaching.working.steps import Working, attempt

_PLOTTED_PAIRS = 15
# For each shape: the conclusion, what the plot looks like, and the reply if it is picked wrongly.
_SHAPES = {
    "band": (
        "There is no pattern, so a line is a suitable model",
        "The residuals lie in an even band about 0, from left to right.",
        "With no pattern, the left, the middle and the right would look alike. Compare them.",
    ),
    "curve": (
        "There is a curve, so a line is the wrong model",
        "The residuals have one sign at both ends and the other sign in the middle.",
        "In a curve, the middle is on one side of 0 and both ends are on the other. Is it here?",
    ),
    "fan": (
        "There is a fan, so predictions are less precise for large $x$",
        "The residuals stay centred on 0, but they spread out from left to right.",
        "In a fan, the band is much wider at one end than at the other. Is it here?",
    ),
}

_ERRORS_TO_SPOT = (
    ("reversed-residual", "lost-bracket", "residual-from-mean", "horizontal-distance"),
    ("signed-sum", "squared-sum", "absolute-sum", "negative-square", "averaged-squares"),
    ("swapped-variables", "square-of-x-total", "slope-without-r", "joined-endpoints"),
    ("intercept-added", "swapped-means", "early-rounding"),
)

_TASKS = {
    "residual": "the residual at {x} for the line {equation}",
    "sse": "the {SSE} for the line {equation}",
    "slope": "the least-squares {slope}",
    "intercept": "the least-squares intercept",
}
_FALSE_CLAIMS = (
    *("over-under", "all-misses-equal", "sse-units", "largest-wins", "any-line-is-best"),
    *("best-of-list", "tie-means-best", "sse-across-data", "zero-sum-is-best", "most-points"),
    *("half-above-half-below", "every-prediction-close", "no-predicted", "causation"),
    *("extrapolation", "r-squared-counts-points", "r-settles-shape", "steeper-is-stronger"),
)
_TRUE_CLAIMS = (
    "The least-squares line always passes through the point of means.",
    "The residuals of the least-squares line always add up to 0.",
    "If a line’s {SSE} is 0, every point lies on that line.",
    "A negative residual means that the point is below the line.",
    "The {correlation} always has the same sign as the least-squares {slope}.",
    "Changing $y$ from metres to centimetres leaves $r$ as it was.",
    "The least-squares line may pass through none of the points.",
    "A point far out in $x$ can swing the line and still have a small residual.",
    "Points can follow a perfect curve and have a {correlation} of 0.",
    "Swapping $x$ and $y$ usually gives a different least-squares line.",
)
# How many of each TF1 draws on. A claim added after those is for a new version to take up.
_TRUE_IN_TF1, _FALSE_IN_TF1 = 10, 18


def residual_plot(dice: Dice) -> Problem | None:
    story, shape, bend = pick_story(dice), dice.pick(list(_SHAPES)), dice.sign()
    line, (low, *_, high) = story.line(dice), story.xs
    # Each pair of neighbours has one residual of each sign, so chance cannot draw a pattern.
    signs = [sign for _ in range(_PLOTTED_PAIRS) for sign in dice.shuffled(-1, 1)]
    xs, ys = [], []
    for index, sign in enumerate(signs):
        along, noise = Fraction(index, len(signs) - 1), sign * Fraction(dice.between(2, 10), 10)
        miss = {
            "band": noise,
            "curve": bend * (2 * (2 * along - 1) ** 2 - 1) + noise / 4,
            "fan": (sign + noise) * (along + Fraction(1, 20)),
        }[shape]
        xs.append(round_to(low + along * (high - low), Fraction(1, 10)))
        ys.append(round_to(line.predict(xs[-1]) + miss * story.miss / 2, Fraction(1, 10)))
    data = story.data(xs, ys)
    conclusion, look, _ = _SHAPES[shape]
    r = fixed(fit(data).r or 0, PLACES)
    if (fit(data).r_squared or 0) > Fraction(98, 100):
        return None
    choices = (
        *(
            Choice(say(text), name == shape, reply=reply)
            for name, (text, _, reply) in _SHAPES.items()
        ),
        MISTAKES["r-settles-shape"].choice(say("The plot does not matter, as $r$ shows the shape")),
    )
    return Problem(
        prompt=together(
            story.opening,
            say(
                "The {correlation} is {r}. This is the residual plot of the least-squares line.",
                r=r,
            ),
        ),
        plotted=data,
        blanks=(Blank(name="shape", label="What does it show?", choices=choices),),
        hint="Read from left to right. Does the middle of the band move? Does its width change?",
        working=(look, say(f"{conclusion}.")),
    )


def spot_the_error(dice: Dice, *, is_plain: bool = False) -> Problem | None:
    """A plain error is too large to pass for rounding."""
    story, group = pick_story(dice), dice.pick(_ERRORS_TO_SPOT)
    (data, line), made, row = story.sample(dice, 4), MISTAKES[dice.pick(group)], dice.between(1, 4)
    quantity, facts = quantity_named(made.gives), facts_for(made.gives, data, line, row)
    right = solve(quantity, facts)
    wrong = {name: _wrong_working(name, facts, is_plain) for name in group}
    values = {fixed(each.value, 2) for each in (right, *wrong.values()) if each}
    if not (shown := wrong[made.id]) or len(values) <= len(group):
        return None
    if is_plain and _is_slight(Fraction(shown.value), Fraction(right.value)):
        return None
    task = say(_TASKS[made.gives], x=story.at(data.x[row - 1]), equation=line)
    reply = (
        "The student did not {cause}. Work it out, and find the first line at which yours differs."
    )
    choices = tuple(
        Choice(each.title, each is made, reply=say(reply, cause=each.cause or ""), id=each.id)
        for each in (MISTAKES[name] for name in group)
    )
    mended = number_blank(quantity, "The right answer", facts)
    if made.id == "early-rounding" and mended.key:
        # Elsewhere a little rounding on the way is fair. Here it is what must be put right.
        mended = replace(mended, key=replace(mended.key, carried=(), finely_carried=()))
    return Problem(
        prompt=together(
            story.opening,
            say(
                "A student was asked for {task}, and wrote the working below. "
                "Find the mistake and put it right.",
                task=task,
            ),
        ),
        rounding=ROUNDING,
        data=data,
        quoted_working=shown,
        blanks=(
            Blank(name="error", label="What is the mistake?", choices=choices),
            mended,
        ),
        hint="The arithmetic is sound. Ask whether each line is the right thing to work out.",
        working=(
            say(
                "This is what you get if you {cause}. {advice}",
                cause=made.cause or "",
                advice=made.advice,
            ),
            right,
        ),
    )


def _is_slight(wrong: Fraction, right: Fraction) -> bool:
    return abs(wrong - right) <= (abs(right) + 1) / 50


def _wrong_working(mistake: str, facts: Facts, is_plain: bool) -> Working | None:
    # The second way to round too soon is to a whole number. The first, to 2 places, barely shows.
    way = 1 if is_plain and mistake == "early-rounding" else 0
    return attempt(MISTAKES[mistake].methods[way], facts)


def true_or_false(dice: Dice) -> Problem:
    truth = say(dice.pick(_TRUE_CLAIMS[:_TRUE_IN_TF1]))
    beliefs = [MISTAKES[name] for name in dice.sample(_FALSE_CLAIMS[:_FALSE_IN_TF1], 3)]
    false = (each.choice(id=each.id) for each in beliefs)
    choices = dice.shuffled(Choice(truth, is_right=True, id="true"), *false)
    return Problem(
        prompt="Three of these claims are mistaken.",
        blanks=(Blank(name="claim", label="Which one is true?", choices=choices),),
        hint="For each claim, try to sketch a few points that would prove it wrong.",
        working=(
            together("True:", truth),
            *(
                say("False: “{claim}” {advice}", claim=b.claim or "", advice=b.advice)
                for b in beliefs
            ),
        ),
        reveals=((WORDS, truth),),
    )


KINDS = (
    Kind(
        "residual-plot",
        "RP1",
        "Judge a residual plot",
        residual_plot,
        may_show=("r-settles-shape",),
    ),
    Kind(
        "spot-the-error",
        "ER1",
        "Spot the error",
        spot_the_error,
        may_show=("early-rounding", "residual-from-mean"),
    ),
    Kind(
        "true-or-false",
        "TF1",
        "Pick the true claim",
        true_or_false,
        may_show=_FALSE_CLAIMS[:_FALSE_IN_TF1],
    ),
)
