"""Marking one answer. A tick means right, a cross means wrong, and a named cause is believable."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import chain, repeat
from typing import Literal

from lsq.core.errors import LsqError
from lsq.language.numerals import fixed, numeral
from lsq.language.rounding import Value, magnitude, power_of_ten, round_to, to_figures
from lsq.language.sentence import Text, say, together
from lsq.teaching.marking.answers import Answer, readings, step_of_figure
from lsq.teaching.meaning.phrases import counted

Judgement = Literal["right", "rounding", "mistake", "wrong", "unreadable", "follows"]

ENOUGH_FIGURES = 3
# A p-value is given to three decimal places, however few figures that leaves.
P_STEP = Fraction(1, 1000)
# How far fair rounding on the way may move an answer that is still right.
_MOST_DRIFT = Fraction(1, 100)
# How near a mistake's value an answer must be to suggest that mistake, made with rounded numbers.
_SLIP_DRIFT = Fraction(1, 500)
# One part in this many is the noise of a float or a calculator.
_NOISE = 10**12
_EARLY_ROUNDING = "early-rounding"
_ROUNDED_EARLY = (
    "work on from rounded numbers",
    "Here that moves the answer by more than 1%. Keep more digits until the end.",
)


@dataclass(frozen=True)
class Slip:
    """A wrong value. `cause` completes “this is what you get if you…”.

    It `is_knock_on` if the mistake was made in finding some earlier number.
    """

    mistake: str
    value: Value
    cause: Text
    advice: Text
    is_knock_on: bool = False


@dataclass(frozen=True)
class Key:
    """The right value and the likely wrong ones. `places` or `figures` is the precision asked.

    `carried` holds what the right method gives when numbers are fairly rounded on the way, and
    `finely_carried` the same with more digits kept, which only a near answer need be tried on.
    `others` holds what other right methods give from givens that are themselves rounded.
    `unit` is the one ending that an answer may have, besides the % of a share. One that
    `is_reach` goes both ways, as a critical value does, so it may be written with ±.
    `span` is how far the rounding of the givens leaves it open. `drifts_with` is the number whose
    rounding it inherits whole, if that is another. `as_range` marks what is not a single number.
    """

    value: Value
    slips: Iterable[Slip] = ()
    places: int | None = None
    figures: int | None = None
    carried: Iterable[Value] = field(default=(), compare=False, repr=False)
    finely_carried: Iterable[Value] = field(default=(), compare=False, repr=False)
    others: Iterable[Value] = field(default=(), compare=False, repr=False)
    unit: str = ""
    is_share: bool = False
    is_reach: bool = False
    is_whole_total: bool = False
    is_p_value: bool = False
    enough_figures: int = ENOUGH_FIGURES
    span: tuple[Value, Value] | None = None
    drifts_with: Value = Fraction(0)
    as_range: "Callable[[str, Key], Verdict | None] | None" = field(default=None, compare=False)

    def slips_of(self, mistakes: Collection[str], *, knock_on: bool = True) -> tuple[Slip, ...]:
        """Slips that are worked out on demand do only these."""
        if some := getattr(self.slips, "of", None):
            return tuple(some(mistakes, knock_on=knock_on))
        wanted = (slip for slip in self.slips if slip.mistake in mistakes)
        return tuple(slip for slip in wanted if knock_on or not slip.is_knock_on)

    @property
    def asked_step(self) -> Fraction | None:
        """The worth of the last digit that is asked for."""
        return self.step_asked_of(self.value)

    def step_asked_of(self, value: Value) -> Fraction | None:
        if self.figures:
            return step_of_figure(value, self.figures)
        return None if self.places is None else power_of_ten(-self.places)


@dataclass(frozen=True)
class Choice:
    """One option. A wrong one may stand for a mistake, and `reply` says what is wrong.

    A pick is stored as its `id`, so that the wording is free to change.
    """

    text: Text
    is_right: bool = False
    mistake: str = ""
    reply: Text = ""
    id: str = ""


@dataclass(frozen=True, repr=False)
class Verdict:
    """`mistakes` holds the id of every wrong method that gives the answer.

    A mistake `is_excused` if it can come from rounding as the question allowed.
    """

    kind: Judgement
    words: Text
    mistakes: tuple[str, ...] = ()
    is_excused: bool = False

    @property
    def message(self) -> str:
        return str(self.words)

    @property
    def is_error(self) -> bool:
        """Whether it costs an attempt."""
        return self.kind in ("mistake", "wrong") and not self.is_excused

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"Verdict(kind={self.kind!r}, message={self.message!r}, mistakes={self.mistakes!r})"


RIGHT = Verdict("right", "That is right.")


def mark(typed: str, key: Key) -> Verdict:
    """Mark a typed number.

    >>> [mark(typed, Key(Fraction(13, 6))).kind for typed in ["13/6", "2.17", "2", "2.3", "two"]]
    ['right', 'right', 'rounding', 'wrong', 'unreadable']
    """
    try:
        return (key.as_range and key.as_range(typed, key)) or judge(read_answer(typed, key), key)
    except LsqError as error:
        return Verdict("unreadable", str(error))


def mark_choice(choice: Choice) -> Verdict:
    if choice.is_right:
        return RIGHT
    message = together("Not that one.", choice.reply)
    if choice.mistake:
        return Verdict("mistake", message, (choice.mistake,))
    return Verdict("wrong", message)


def read_answer(typed: str, key: Key) -> Answer:
    """The reading of the text that is kindest to whoever typed it."""
    typed = typed.replace("±", "") if key.is_reach else typed
    answer, *others = readings(typed, key.unit, is_share=key.is_share)
    if others:
        answer = min(answer, *others, key=lambda each: abs(each.value - Fraction(key.value)))
    return with_padding(answer, key)


def with_padding(answer: Answer, key: Key) -> Answer:
    if answer.step < 1:
        return answer
    coarsest = max(step_of_figure(answer.value, ENOUGH_FIGURES), key.asked_step or Fraction(0))
    return answer.with_zeros_as_padding(coarsest)


def judge(answer: Answer, key: Key) -> Verdict:
    if is_right(answer, key):
        return RIGHT
    if is_true_of(answer, key):
        return _ask_for_digits(answer, key)
    others = chain(_within_span(answer, key), key.others)
    if any(is_right(answer, replace(key, value=other)) for other in others):
        return _right_by_another_route(answer, key)
    finer = key.finely_carried if _is_near(answer.value, key) else ()
    carried = [value for value in chain(key.carried, finer) if comes_from(answer, value, key)]
    near = [value for value in carried if _is_near(value, key) or _is_near(answer.value, key)]
    if any(_is_precise(answer, value, key) for value in near):
        return _judge_carried(answer, key)
    if near:
        return _ask_for_digits(answer, key)
    slips = [slip for slip in key.slips if _explains(slip, answer, key)]
    if carried:
        early = Slip(_EARLY_ROUNDING, answer.value, *_ROUNDED_EARLY)
        return replace(_name(answer, [early, *slips]), is_excused=True)
    if slips:
        return _name(answer, slips)
    if _has_drifted(answer, key):
        return Verdict(
            "rounding",
            f"{answer.text} is close, but its last digits are out. "
            "Look for a small slip, or keep more digits on the way.",
        )
    words = say("{answer} is not right, {clue}", answer=answer.text, clue=_clue(answer, key))
    return Verdict("wrong", words)


def is_right(answer: Answer, key: Key) -> bool:
    """Whether it is the key's own value, exactly or to enough digits."""
    if same(answer.value, key.value):
        return True
    return _rounds(answer, key.value) and _is_precise(answer, key.value, key)


def is_true_of(answer: Answer, key: Key) -> bool:
    """Whether it is the key's own value, to however few digits."""
    return _rounds(answer, key.value)


def comes_from(answer: Answer, value: Value, key: Key) -> bool:
    """Whether someone who reached this value, and rounded it as allowed, would type the answer."""
    return _rounds(answer, value) and (
        _is_believably(answer, value) or _is_as_asked(answer, value, key)
    )


def same(one: Value, other: Value) -> bool:
    """Equal: exactly, unless a square root has made one of them a float."""
    if isinstance(one, float) or isinstance(other, float):
        return abs(Fraction(one) - Fraction(other)) * _NOISE <= abs(Fraction(other))
    return one == other


def without_right(value: Value, slips: Iterable[Slip]) -> tuple[Slip, ...]:
    """Each slip once, but for those that happen to give the right value."""
    return tuple(dict.fromkeys(slip for slip in slips if not same(slip.value, value)))


def to_step(value: Value, step: Fraction) -> str:
    """The value written down to the digit that is worth `step`."""
    return fixed(round_to(value, step), max(0, -magnitude(step)))


def _rounds(answer: Answer, value: Value) -> bool:
    """Whether every digit typed is true of the value. At a half, either neighbour is."""
    if not answer.step:
        return same(answer.value, value)
    # In whole numbers over one denominator, as a wrong answer is held against hundreds of values.
    (a, b), (c, d) = answer.value.as_integer_ratio(), value.as_integer_ratio()
    gap, step = abs(a * d - c * b), answer.step
    return 2 * gap * step.denominator <= step.numerator * b * d or gap * _NOISE <= abs(a * d)


def _is_as_asked(answer: Answer, value: Value, key: Key) -> bool:
    """A final zero may be left off, as a calculator leaves it off."""
    asked = key.step_asked_of(value)
    return asked is not None and (answer.step <= asked or answer.value == round_to(value, asked))


def _is_precise(answer: Answer, value: Value, key: Key) -> bool:
    """Whether an answer that rounds the value has kept enough of it."""
    if _blurs_a_total(answer, key):
        return False
    if same(answer.value, value) or answer.figures >= key.enough_figures:
        return True
    if answer.figures > 1 and answer.step < 1 and answer.value == to_figures(value, ENOUGH_FIGURES):
        # Only a final zero has been left off.
        return True
    if key.is_p_value and not key.asked_step and answer.step <= P_STEP:
        return True
    return bool(answer.value) and _is_as_asked(answer, value, key)


def _blurs_a_total(answer: Answer, key: Key) -> bool:
    return key.is_whole_total and answer.value % 1 == 0 and (key.asked_step or 0) <= 1


def _is_believably(answer: Answer, value: Value) -> bool:
    """Whether it shares too many digits with the value for that to be chance."""
    if not _rounds(answer, value):
        return False
    return answer.figures >= (2 if answer.step < 1 else 3) or same(answer.value, value)


def _explains(slip: Slip, answer: Answer, key: Key) -> bool:
    """Near the means every wrong line predicts much the same, so three figures prove nothing.

    Nor does an earlier mistake that only happens to land where a lost sign would.
    """
    if not _is_believably(answer, slip.value):
        return False
    is_vague = answer.figures <= ENOUGH_FIGURES and _is_near(slip.value, key)
    is_chance = _rounds(answer, -key.value) and not same(slip.value, -key.value)
    return not (slip.is_knock_on and (is_vague or is_chance)) or same(answer.value, slip.value)


def _is_near(value: Value, key: Key) -> bool:
    right = Fraction(key.value)
    size = max(abs(right), abs(Fraction(key.drifts_with)))
    return value * right >= 0 and abs(Fraction(value) - right) <= size * _MOST_DRIFT


def _is_within(share: Fraction, answer: Answer, value: Value) -> bool:
    return abs(answer.value - Fraction(value)) <= abs(Fraction(value)) * share


def _has_drifted(answer: Answer, key: Key) -> bool:
    """Whether a sum or a long number is out only in its spare digits, which rounding can move."""
    step = min(filter(None, [step_of_figure(key.value, key.enough_figures), key.asked_step]))
    if key.is_whole_total or answer.step >= step / 10:
        return False
    return 2 * abs(answer.value - Fraction(key.value)) <= step and any(key.carried)


def _within_span(answer: Answer, key: Key) -> list[Value]:
    is_within = key.span and key.span[0] <= answer.value <= key.span[1]
    is_precise = answer.figures >= ENOUGH_FIGURES
    return [answer.value] if is_within and is_precise and _is_near(answer.value, key) else []


def _ours(answer: Answer, key: Key) -> str:
    """The key's value, with the digits to set beside the answer."""
    is_short = 0 < answer.figures <= 2 * ENOUGH_FIGURES
    return to_step(key.value, answer.step) if is_short else numeral(key.value, more=2).digits


def _right_by_another_route(answer: Answer, key: Key) -> Verdict:
    return Verdict(
        "right",
        f"That is right. Some of the given numbers are rounded, so one route gives {answer.text} "
        f"and another gives {_ours(answer, key)}.",
    )


def _wrong_methods(key: Key) -> Iterable[Slip]:
    return (s for s in key.slips if not (s.is_knock_on or s.mistake == _EARLY_ROUNDING))


def _judge_carried(answer: Answer, key: Key) -> Verdict:
    """Near r = 1, even r² is within rounding of r, so the number alone cannot clear the method."""
    early = {s.mistake for s in key.slips_of([_EARLY_ROUNDING]) if _rounds(answer, s.value)}
    twins = _wrong_methods(key) if answer.figures >= ENOUGH_FIGURES else ()
    twin = next((slip for slip in twins if _rounds(answer, slip.value)), None)
    if twin:
        words = (
            "{answer} could come from rounding on the way, but it is also what you get if you "
            "{cause}. Work it again with more digits."
        )
        return Verdict("rounding", say(words, answer=answer.text, cause=twin.cause))
    return Verdict(
        "right",
        f"That is right. Rounding on the way gives {answer.text}, and keeping every digit gives "
        f"{_ours(answer, key)}.",
        tuple(early),
    )


def _ask_for_digits(answer: Answer, key: Key) -> Verdict:
    asked = key.asked_step
    if _blurs_a_total(answer, key):
        wanted = "this total exactly"
    elif key.is_p_value and not asked:
        wanted = "3 decimal places"
    elif not asked or answer.step <= asked or not round_to(key.value, asked):
        wanted = f"{key.enough_figures} significant figures"
    elif key.figures:
        wanted = counted(key.figures, "significant figure", "significant figures")
    elif key.places and key.places > 0:
        wanted = counted(key.places, "decimal place", "decimal places")
    else:
        wanted = f"it to the nearest {asked if asked > 1 else 'whole number'}"
    if not answer.value:
        return Verdict("rounding", f"The answer is small, but it is not 0. Give {wanted}.")
    return Verdict("rounding", f"{answer.text} is close, but rounded too far. Give {wanted}.")


def _name(answer: Answer, slips: list[Slip]) -> Verdict:
    """Every mistake once, starting with those that give the answer exactly."""
    named: dict[str, Slip] = {}
    for slip in sorted(slips, key=lambda slip: not same(answer.value, slip.value)):
        named.setdefault(slip.mistake, slip)
    forms = chain(
        ["{answer} is what you get if you {cause}. {advice}"],
        repeat("It is also what you get if you {cause}. {advice}"),
    )
    causes = (
        say(form, answer=answer.text, cause=slip.cause, advice=slip.advice)
        for form, slip in zip(forms, named.values(), strict=False)
    )
    return Verdict("mistake", together(*causes), tuple(named))


def _clue(answer: Answer, key: Key) -> Text:
    if answer.value and comes_from(answer, -key.value, key):
        return "but only its sign is wrong. Follow each minus sign through your working."
    if key.is_share and _is_believably(answer, 100 * key.value):
        return "unless it is a percentage. If it is, add the % sign."
    if answer.figures >= ENOUGH_FIGURES and abs(answer.value - Fraction(key.value)) < answer.step:
        return "but only its last digit is out. Check how you rounded."
    if _is_within(_MOST_DRIFT, answer, key.value):
        return "but it is within 1%. Look for a small slip, or a number that was rounded too soon."
    for slip in _wrong_methods(key):
        if _is_within(_SLIP_DRIFT, answer, slip.value):
            words = "but it is close to what you get if you {cause}. {advice}"
            return say(words, cause=slip.cause, advice=slip.advice)
    return (
        "and none of the common mistakes gives it. Go through the working again, a step at a time."
    )
