"""The parts of a question, marked in order so that a slip is not blamed twice."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from string import ascii_uppercase

from lsq.core.errors import LsqError
from lsq.language.numerals import ABOUT, numeral
from lsq.language.rounding import Value, round_to
from lsq.language.sentence import Text, say
from lsq.teaching.marking.answers import Answer
from lsq.teaching.marking.carrying import Rounding, plain_roundings
from lsq.teaching.marking.equations import EquationKey
from lsq.teaching.marking.verdicts import (
    RIGHT,
    Choice,
    Key,
    Verdict,
    comes_from,
    is_right,
    is_true_of,
    judge,
    mark,
    mark_choice,
    read_answer,
    same,
    to_step,
)
from lsq.teaching.meaning.phrases import with_unit

Values = Mapping[str, Fraction]

FOLLOWS = Verdict("follows", "This step is right, but it starts from a number that is not.")


@dataclass(frozen=True)
class Link:
    """How a blank follows from the values of those before it, right or wrong.

    `key` adds the wrong methods and the roundings. It is slow, so a right answer never calls it.
    """

    value: Callable[[Values], Value]
    key: Callable[[Values], Key] | None = None


@dataclass(frozen=True, kw_only=True)
class Blank:
    """A number to find, with a `key`, or an `equation`, or else a pick from `choices`.

    One with a `row`, counted from 1, is a cell in the table's column that `label` names.
    One that `is_working` may be skipped. A choice with no id of its own goes by its letter.
    """

    name: str
    label: Text
    key: Key | None = None
    equation: EquationKey | None = None
    choices: tuple[Choice, ...] = ()
    unit: str = ""
    row: int = 0
    is_working: bool = False
    link: Link | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        lettered = zip(ascii_uppercase, self.choices, strict=False)
        choices = tuple(replace(choice, id=choice.id or letter) for letter, choice in lettered)
        if len({choice.id for choice in choices}) < len(self.choices):
            raise LsqError(f"Give at most {len(ascii_uppercase)} options, no two with the same id.")
        object.__setattr__(self, "choices", choices)
        if self.key and self.unit:
            object.__setattr__(self, "key", replace(self.key, unit=self.unit))

    @property
    def title(self) -> Text:
        return say("{label}, row {row}", label=self.label, row=self.row) if self.row else self.label

    @property
    def answer(self) -> Text:
        """The right answer, as an answer key gives it."""
        if self.equation:
            return say("{equation}", equation=self.equation.written())
        if self.key is None:
            return next(choice.text for choice in self.choices if choice.is_right)
        return written_answer(replace(self.key, unit=self.unit))

    def mark(self, typed: str) -> Verdict:
        """Mark it alone. A choice is given by its id."""
        if self.key:
            return mark(typed, self.key)
        if self.equation:
            return self.equation.mark(typed)
        picked = next((choice for choice in self.choices if choice.id == typed), None)
        return mark_choice(picked) if picked else Verdict("unreadable", "Choose an answer.")


def written_answer(key: Key) -> str:
    """The right value and its unit, to the precision that is asked for if it must be rounded."""
    value, step = key.value, key.asked_step
    shown = numeral(value)
    if not shown.is_rounded:
        return with_unit(shown.digits, key.unit)
    digits = to_step(value, step) if step and round_to(value, step) else shown.digits
    return ABOUT + with_unit(digits, key.unit)


def mark_blanks(blanks: Sequence[Blank], typed: Mapping[str, str]) -> dict[str, Verdict]:
    """A verdict on each blank that is filled in."""
    filled = frozenset((name, text) for name, text in typed.items() if text.strip())
    links = tuple(blank.link for blank in blanks)
    return dict(_marked(tuple(blanks), links, filled)) if filled else {}


def is_solved(blanks: Sequence[Blank], verdicts: Mapping[str, Verdict]) -> bool:
    """Every final answer is right. The working may be skipped, but not left wrong."""
    finals = (verdicts.get(blank.name) for blank in blanks if not blank.is_working)
    are_right = all(verdict and verdict.kind == "right" for verdict in finals)
    return are_right and not any(verdict.is_error for verdict in verdicts.values())


# Each keystroke draws the last marks again. Blanks can be equal and yet have different links.
@lru_cache(maxsize=4)
def _marked(
    blanks: tuple[Blank, ...], _links: object, filled: frozenset[tuple[str, str]]
) -> dict[str, Verdict]:
    typed = dict(filled)
    verdicts: dict[str, Verdict] = {}
    exact, sound, written = _Entries(blanks), _Entries(blanks), _Entries(blanks)
    for blank in blanks:
        if not (text := typed.get(blank.name)):
            continue
        if not (blank.key and (answer := _answer_if_readable(text, blank.key))):
            verdicts[blank.name] = verdict = blank.mark(text)
            if verdict.is_error and blank.equation and blank.equation.is_made_of(text, written):
                verdicts[blank.name] = FOLLOWS
            continue
        if is_right(answer, blank.key):
            verdict = RIGHT
        elif blank.link:
            verdict = _mark_step(answer, blank.key, blank.link, exact, sound, written)
        else:
            verdict = judge(answer, blank.key)
        verdicts[blank.name] = verdict
        written.typed[blank.name] = answer.value
        if verdict.kind == "right":
            sound.typed[blank.name] = answer.value
    return verdicts


class _Entries(dict[str, Fraction]):
    """The value of each blank: as `typed`, or else worked out and passed through `rounded`."""

    def __init__(self, blanks: Sequence[Blank], rounded: Rounding | None = None) -> None:
        self.blanks = {blank.name: blank for blank in blanks}
        self.rounded = rounded
        self.typed: dict[str, Fraction] = {}
        self._variants: list[_Entries] = []

    def __missing__(self, name: str) -> Fraction:
        if name in self.typed:
            return self.typed[name]
        key, link = self.blanks[name].key, self.blanks[name].link
        if key is None:
            raise KeyError(name)
        value = link.value(self) if link else key.value
        rounded = None if key.is_whole_total else self.rounded
        self[name] = rounded(value) if rounded else Fraction(value)
        return self[name]

    def with_skipped_steps_rounded(self, key: Key) -> list["_Entries"]:
        if not self._variants:
            for rounded in plain_roundings(key):
                self._variants.append(_Entries(list(self.blanks.values()), rounded))
                self._variants[-1].typed = self.typed
        return self._variants


def _answer_if_readable(text: str, key: Key) -> Answer | None:
    try:
        return read_answer(text, key)
    except LsqError:
        return None


def _mark_step(
    answer: Answer, key: Key, link: Link, exact: Values, sound: _Entries, written: _Entries
) -> Verdict:
    """`written` has all of the student's numbers, and `sound` only those that are right."""

    def is_among(*values: Value) -> bool:
        return any(comes_from(answer, value, key) for value in values)

    fair, own = (list(_outcomes(key, link, working)) for working in (sound, written))
    is_spoiled = bool(fair and own) and not same(own[0], fair[0])
    if is_spoiled and is_among(*own) and not is_among(*fair):
        return FOLLOWS
    on_exact = _key_from(link, exact) or key
    on_sound = (fair and not same(fair[0], key.value) and _key_from(link, sound)) or on_exact
    on_written = (is_spoiled and _key_from(link, written)) or on_sound
    carried = (*fair, *on_exact.carried, *on_sound.carried)
    slips = (*on_exact.slips, *on_sound.slips, *on_written.slips)
    finer = on_exact.finely_carried
    verdict = judge(answer, replace(key, carried=carried, finely_carried=finer, slips=slips))
    is_off = verdict.kind != "right" and not is_true_of(answer, key)
    if is_spoiled and is_off and is_among(*own, *on_written.carried):
        return FOLLOWS
    return verdict


def _outcomes(key: Key, link: Link, working: _Entries) -> Iterator[Value]:
    """What the link gives: first with the skipped steps exact, and then with them rounded."""
    # The student's own numbers may leave nothing to follow, as when their Sxx is 0.
    with suppress(ValueError, ArithmeticError):
        yield from map(link.value, (working, *working.with_skipped_steps_rounded(key)))


def _key_from(link: Link, values: Values) -> Key | None:
    try:
        return link.key(values) if link.key else None
    except (ValueError, ArithmeticError):
        return None
