"""A game: guess the correlation of a cloud of points, then see what the guess would look like."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

import htpy as h

from lsq.core.data import Data
from lsq.core.errors import LsqError
from lsq.core.fitting import fit
from lsq.language.numerals import fixed
from lsq.language.rounding import round_to
from lsq.render import marks
from lsq.render.axis import Axis
from lsq.render.controls import announcement, main_button, slider, switch
from lsq.render.layout import score, side_by_side
from lsq.render.maths import words
from lsq.render.plot import Plot
from lsq.teaching.problems.clouds import ROUNDS, SIZE, game
from lsq.widgets.engine.events import Event, Pressed, Typed
from lsq.widgets.engine.options import Fence, Options

OPTIONS = {"game": "The number of the first game. Each number always gives the same clouds."}

_MOST_GAMES = 10**6
_STEP = 5
_GUESSES = {f"{r / 100:g}": r for r in range(-100, 101, _STEP)}
# The furthest that a guess may be out, in hundredths, for each number of stars.
_STARS = {3: 5, 2: 12, 1: 25}
_SLIGHT = 25
_PRAISE = "Not this time.", "Not far off.", "Close.", "Spot on."
_AXIS = Axis(Fraction(0), Fraction(SIZE))
_PLOT = Plot(_AXIS, _AXIS, "x", "y", full_height=330)


@dataclass(frozen=True)
class State:
    """Every r is in hundredths. Once a guess is checked, the points can follow the slider."""

    game: int
    guesses: tuple[int, ...] = ()
    slider: int = 0
    is_checked: bool = False
    follows_slider: bool = False

    @property
    def round(self) -> int:
        return len(self.guesses) - self.is_checked


def start(options: Options) -> State:
    guesses = tuple(map(_hundredths, options.items("guesses") if "guesses" in options else ()))
    number, slid = options.between("game", 1, _MOST_GAMES), _hundredths(options.text("slider", "0"))
    state = State(number, guesses, slid, options.flag("checked", False))
    if state.round not in range(ROUNDS):
        raise LsqError(f"guesses: a game has {ROUNDS} rounds.")
    return state


def fence(state: State) -> Fence:
    return {"game": str(state.game)}


def draft(state: State) -> Fence:
    return {
        "guesses": list(map(_typed, state.guesses)),
        "slider": _typed(state.slider),
        "checked": "yes" if state.is_checked else "no",
    }


def update(state: State, event: Event) -> State:
    match event:
        case Typed("guess", text) if text in _GUESSES:
            return replace(state, slider=_GUESSES[text], follows_slider=state.is_checked)
        case Pressed("check") if not state.is_checked:
            return replace(state, guesses=(*state.guesses, state.slider), is_checked=True)
        case Pressed("compare") if state.is_checked:
            return replace(state, follows_slider=not state.follows_slider)
        case Pressed("next") if len(state.guesses) == ROUNDS:
            return State(state.game % _MOST_GAMES + 1)
        case Pressed("next") if state.is_checked:
            return State(state.game, state.guesses)
    return state


def view(state: State) -> h.Node:
    stars = [_stars(guess, _r(state.game, place)) for place, guess in enumerate(state.guesses)]
    cloud, r = game(state.game)[state.round]
    data = cloud.with_r(Fraction(state.slider, 100) if state.follows_slider else r)
    guess = state.guesses[-1] if state.is_checked else state.slider
    prompt = h.p(".lsq-hint")["Slide to your guess, then press Check."]
    return side_by_side(
        _picture(state, data),
        [
            h.div(".lsq-headline")[
                score(words("Your guess at $r$"), _shown(guess)),
                score(f"Cloud {state.round + 1} of {ROUNDS}", _star_count(sum(stars))),
            ],
            slider("guess", "Your guess at r", _typed(state.slider), ("-1", "1", _typed(_STEP))),
            h.div(".lsq-ends", aria_hidden="true")[(h.span[end] for end in ("−1", "0", "1"))],
            h.div(".lsq-actions")[_actions(state)],
            h.div(".lsq-outcome")[_outcome(state, stars) if state.is_checked else prompt],
            None if state.is_checked else announcement(_quarters(data)),
        ],
    )


def _actions(state: State) -> h.Node:
    """One button does each job in turn, so that it keeps the focus."""
    onwards = "Next cloud" if len(state.guesses) < ROUNDS else "Play again"
    name, label = ("next", onwards) if state.is_checked else ("check", "Check")
    compare = switch("compare", f"Show r = {_shown(state.slider)}", state.follows_slider)
    return [
        main_button(name, label, is_default=True),
        compare if state.is_checked else None,
    ]


def _picture(state: State, data: Data) -> h.Node:
    tag = None
    if state.is_checked:
        r = state.slider if state.follows_slider else _r(state.game, state.round)
        corner = Fraction(0 if r >= 0 else SIZE), Fraction(SIZE)
        meaning = "yours" if state.follows_slider else "best"
        tag = marks.label(_PLOT, corner, f"r = {_shown(r)}", meaning)
    dots = marks.gliding_dots(_PLOT, data.x, data.y)
    return h.div(data_glide="quick")[_PLOT.draw(dots, tag, description=_quarters(data))]


def _quarters(data: Data) -> str:
    """Enough to guess from, for a reader who cannot see the plot."""
    counts = Counter((2 * y > SIZE, 2 * x > SIZE) for x, y in data)
    return (
        f"A cloud of {len(data)} points. Top left {counts[True, False]}, top right "
        f"{counts[True, True]}, bottom left {counts[False, False]}, bottom right "
        f"{counts[False, True]}."
    )


def _outcome(state: State, stars: list[int]) -> h.Node:
    guess, r, most = state.guesses[-1], _r(state.game, state.round), max(_STARS)
    return h.p(".lsq-verdict", data_announce=True)[
        h.strong[_PRAISE[stars[-1]]],
        h.span(aria_hidden="true")[" ", "★" * stars[-1]],
        words(" To 2 decimal places, $r$ is {r}. ", r=_shown(r)),
        _advice(guess, r) if stars[-1] < most else None,
        len(stars) == ROUNDS and h.strong[f" You scored {sum(stars)} out of {ROUNDS * most}."],
    ]


def _advice(guess: int, r: int) -> str:
    if abs(r) <= _SLIGHT:
        return "Any trend here is slight."
    if guess * r <= 0:
        return f"The points tend to {'rise' if r > 0 else 'fall'} from left to right."
    return f"The trend is {'stronger' if abs(r) > abs(guess) else 'weaker'} than you thought."


@lru_cache(maxsize=2 * ROUNDS)
def _r(number: int, place: int) -> int:
    """That of the points as they are drawn."""
    cloud, r = game(number)[place]
    return int(round_to(100 * (fit(cloud.with_r(r)).r or 0), Fraction(1)))


def _stars(guess: int, r: int) -> int:
    return max((stars for stars, most in _STARS.items() if abs(guess - r) <= most), default=0)


def _star_count(count: int) -> h.Node:
    return [count, " ", h.span(role="img", aria_label="stars")["★"]]


def _shown(r: int) -> str:
    return fixed(Fraction(r, 100), 2)


def _typed(r: int) -> str:
    return f"{r / 100:g}"


def _hundredths(text: str) -> int:
    if text not in _GUESSES:
        raise LsqError(f"guesses: give values from −1 to 1, in steps of {_typed(_STEP)}.")
    return _GUESSES[text]
