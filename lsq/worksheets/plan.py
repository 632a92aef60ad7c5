"""What a teacher orders: the topics, the length and the versions, and the code that names them.

A code is printed on paper, so what it stands for must never change. A new topic takes the next
letter. To change a topic, or the way in which they are dealt out, add a format after `W2`, and keep
the old ones.
"""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

from lsq.core.data import Data
from lsq.core.errors import LsqError, quoted
from lsq.language.sentence import Text, say

MOST_VERSIONS = 40
MOST_PROBLEMS = 20
PAPERS = {"a4": "A4", "letter": "Letter"}
ROOMS = {"none": "None", "some": "Some", "plenty": "Plenty"}
SIDES = {"two": "Double-sided", "one": "Single-sided"}
USES = {"test": "Test or homework", "practice": "Practice, with answers online"}
NEWEST_FORMAT = 2

# How many seeds each format has.
_SEEDS = {1: 10**6, 2: 10**9}
_FEWEST_ROWS = 3
_ROWS_THAT_VARY = 8
_CONSONANTS = "BDFGHJLMNPQRSTVZ"
_CODE = re.compile(r"W([12])-([A-Z]+)([0-9]{1,2})-([0-9]{1,9})(?:-([0-9]{4}))?")


@dataclass(frozen=True)
class Topic:
    """`letter` stands for it in a code. Its `kinds` of problem are set in turn.

    One that `needs_calculator` has numbers of any size, like real measurements.
    """

    letter: str
    title: Text
    kinds: tuple[str, ...]
    needs_calculator: bool = False


TOPICS = {
    "residuals": Topic("A", "Residuals", ("residual", "observed")),
    "squared-error": Topic("B", say("The {SSE}"), ("table", "sse")),
    "comparing-lines": Topic("C", "Comparing lines", ("compare",)),
    "by-hand": Topic("D", "Finding the line", ("deviations", "sums", "summary")),
    "interpreting": Topic("E", "Predicting and interpreting", ("prediction", "interpret")),
    "how-good": Topic("F", say("$r²$, $r$ and $s$"), ("strength",)),
    "computer-output": Topic("G", "Printouts", ("printout",)),
    "residual-plots": Topic("H", "Residual plots", ("residual-plot",)),
    "mistakes": Topic("I", "Spotting mistakes", ("spot-the-error", "true-or-false")),
    "given-sums": Topic(
        "J", say("$S_xx$, $S_xy$ and $r$ from sums"), ("given-sums",), needs_calculator=True
    ),
    "coding": Topic("K", "Coded data", ("decode", "coded-sums"), needs_calculator=True),
    "x-on-y": Topic(
        "L", say("$x$ from $y$, and $x$ on $y$"), ("x-from-y", "x-on-y"), needs_calculator=True
    ),
    "straightening": Topic(
        "M",
        "Logarithms and curves",
        ("log-prediction", "exponential", "power-law"),
        needs_calculator=True,
    ),
    "through-origin": Topic("N", "Through the origin", ("through-origin",), needs_calculator=True),
    "how-sure": Topic(
        "O",
        say("The {slope}’s interval and test"),
        ("slope-test", "interval-from-data", "slope-interval"),
        needs_calculator=True,
    ),
    "conclusions": Topic(
        "P", "Conclusions from tests and intervals", ("conclusion", "which-interval")
    ),
}


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What a code stands for."""

    topics: tuple[str, ...] = ("residuals", "squared-error", "comparing-lines", "by-hand")
    length: int = 6
    seed: int = 1
    format: int = NEWEST_FORMAT

    def __post_init__(self) -> None:
        if not self.topics:
            raise LsqError("Choose at least one topic.")
        if not 1 <= self.length <= MOST_PROBLEMS:
            raise LsqError(f"A sheet has from 1 to {MOST_PROBLEMS} problems, not {self.length}.")

    @property
    def number(self) -> int:
        return self.seed % _SEEDS[self.format]

    @property
    def kinds(self) -> tuple[str, ...]:
        """The topics share the problems evenly, and come in the order of the course."""
        each, spare = divmod(self.length, len(self.topics))
        return tuple(
            TOPICS[name].kinds[turn % len(TOPICS[name].kinds)]
            for place, name in enumerate(self.topics)
            for turn in range(each + (place < spare))
        )

    def code(self, data: Data | None = None) -> str:
        """With class data, it ends in four digits that tell those data from others.

        >>> Plan(seed=42).code()
        'W2-ABCD6-42'
        """
        letters = "".join(TOPICS[name].letter for name in self.topics)
        check = f"-{_check(data)}" if data else ""
        return f"W{self.format}-{letters}{self.length}-{self.number}{check}"


@dataclass(frozen=True)
class Pack:
    """Versions with the same kinds of problem in the same order, and different numbers."""

    plan: Plan
    size: int = 1
    data: Data | None = None

    def __post_init__(self) -> None:
        if not 1 <= self.size <= MOST_VERSIONS:
            raise LsqError(f"Ask for 1 to {MOST_VERSIONS} versions, not {self.size}.")
        if self.data is not None:
            require_class_data(self.data)

    @property
    def label(self) -> str:
        return label_for(self.plan.code(self.data))

    @property
    def notices(self) -> list[str]:
        notices = []
        if left_out := self.plan.topics[self.plan.length :]:
            titles = "; ".join(str(TOPICS[name].title) for name in left_out)
            notices.append(f"There are more topics than problems. Left out: {titles}.")
        if self.plan.format == 1:
            notices.append(
                "These are the sheets of a W1 code, so versions may share problems or answers. "
                "New numbers avoid that."
            )
        elif self.data and self.size > 1 and len(self.data) < _ROWS_THAT_VARY:
            notices.append(
                f"With only {len(self.data)} rows, some problems may need generated numbers "
                "so that none is repeated."
            )
        return notices


@dataclass(frozen=True, kw_only=True)
class Layout:
    """How the sheets look, which is no part of their codes.

    Only a sheet for practice carries its code or a QR code, as both lead to the answers.
    """

    title: str = "Least squares"
    paper: str = "a4"
    room: str = "some"
    sides: str = "two"
    use: str = "test"


def label_for(code: str) -> str:
    """Three letters that match sheets to their key, and are too few to give the code away.

    >>> label_for("W2-ABCD6-42")
    'RLV'
    """
    mixed = crc32(code.encode())
    return "".join(_CONSONANTS[mixed >> shift & 15] for shift in (0, 4, 8))


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8)) % _SEEDS[NEWEST_FORMAT]


def read_topics(names: Iterable[str]) -> tuple[str, ...]:
    """The topics named, once each, in the order of the course."""
    wanted = [name.strip().lower() for name in names if name.strip()]
    for name in wanted:
        if name not in TOPICS:
            raise LsqError(f"{quoted(name)} is not a topic. The topics are: {', '.join(TOPICS)}.")
    return tuple(name for name in TOPICS if name in wanted)


def read_plan(code: str, data: Data | None) -> Plan:
    """The plan with this code, provided that `data` are what it was made from."""
    match = _CODE.fullmatch(re.sub(r"[\s–−-]+", "-", code.strip().upper()))
    known = {topic.letter for topic in TOPICS.values()}
    if not match or int(match[4]) >= _SEEDS[int(match[1])] or not known.issuperset(match[2]):
        raise LsqError(f"{quoted(code)} is not a worksheet code. One looks like W2-ABCD6-4821.")
    form, letters, length, seed, check = match.groups()
    if data and not check:
        raise LsqError("That sheet has generated numbers, so leave the class data out.")
    if check and not (data and check == _check(data)):
        raise LsqError(
            "That sheet was made from class data. Give the same rows, in the same order."
        )
    topics = tuple(name for name, topic in TOPICS.items() if topic.letter in letters)
    return Plan(topics=topics, length=int(length), seed=int(seed), format=int(form))


def require_class_data(data: Data) -> None:
    if len(data) < _FEWEST_ROWS:
        raise LsqError(f"A worksheet needs at least {_FEWEST_ROWS} rows, not {len(data)}.")
    for axis, column in (("x", data.x), ("y", data.y)):
        if column.lowest == column.highest:
            raise LsqError(f"Every {axis} is the same, so these data give no problems to set.")


@lru_cache(maxsize=1)
def _check(data: Data) -> str:
    return f"{crc32(';'.join(f'{x},{y}' for x, y in data).encode()) % 10_000:04}"
