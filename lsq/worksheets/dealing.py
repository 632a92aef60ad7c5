"""Which problems go on each sheet of a pack. Printed codes depend on every draw here."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from lsq.core.data import Data
from lsq.core.long_work import with_progress
from lsq.teaching.problems import VERSIONS, problem
from lsq.teaching.problems.class_rows import AsGiven, Varied
from lsq.teaching.problems.definition import SEEDS, Kind, Problem
from lsq.teaching.problems.dice import Dice
from lsq.teaching.problems.from_class import FROM_CLASS
from lsq.worksheets.clashes import Card, Dealt, card
from lsq.worksheets.plan import Pack, Plan

# Its share of the work of making a document.
DEALING = 0.6


def _by_name(prefixes: str) -> dict[str, Kind]:
    return {VERSIONS[prefix].name: VERSIONS[prefix] for prefix in prefixes.split()}


_FROM_SUMS = _by_name("GS1 DC1 CS1 XY1 XN1 LG2 EX1 PW1 TR1 CI1 TS1 SI1 CN1 WH1")
_W1_KINDS = _FROM_SUMS | _by_name("RE1 OB1 TA1 SE1 CP1 DV1 SU1 SM1 PR1 NT1 ST1 PT1 RP1 ER1 TF1")
_W2_KINDS = _FROM_SUMS | _by_name("RE1 OB1 TA1 SE1 CP1 DV2 SU2 SM1 PR2 NT2 ST2 PT2 RP1 ER2 TF1")
# It shares no factor with the number of seeds, and keeps the packs of nearby seeds apart.
_W1_STRIDE = 381_967
_CLASS_TRIES = 20
_GENERATED_TRIES = 200


@dataclass(frozen=True)
class Version:
    """`code` makes it again. In W1 each version has its own, and in W2 the pack has one."""

    number: int
    code: str
    problems: tuple[Problem, ...]


# The sheets, the key and the notices each ask for the pack, and the preview for its first sheet.
@lru_cache(maxsize=2)
def versions(pack: Pack) -> tuple[Version, ...]:
    if pack.plan.format == 1:
        seeds = (pack.plan.seed + step * _W1_STRIDE for step in range(pack.size))
        plans = [replace(pack.plan, seed=seed) for seed in seeds]
        sheets = [_w1_sheet(plan, pack.data) for plan in with_progress(plans, end=DEALING)]
    else:
        plans, sheets = [pack.plan] * pack.size, _w2_sheets(pack)
    return tuple(
        Version(number, plan.code(pack.data), tuple(sheet))
        for number, (plan, sheet) in enumerate(zip(plans, sheets, strict=True), start=1)
    )


def problems_on(plan: Plan, data: Data | None) -> tuple[Problem, ...]:
    """Those of version 1."""
    return versions(Pack(plan, 1, data))[0].problems


def _w1_sheet(plan: Plan, data: Data | None) -> list[Problem]:
    """Each sheet is drawn with no thought for the others."""
    dice, codes = Dice(plan.number), list[str]()
    for kind in plan.kinds:
        while (code := _W1_KINDS[kind].code(dice.below(SEEDS))) in codes:
            pass
        codes.append(code)
    draw = AsGiven(data, Dice(plan.number)) if data else None
    return [
        next(_from_class(kind, draw), None) or problem(code)
        for kind, code in zip(plan.kinds, codes, strict=True)
    ]


def _w2_sheets(pack: Pack) -> list[list[Problem]]:
    """Each problem is redrawn until it clashes with none before it.

    So a larger pack starts with the same sheets. Once class data run out of new problems of a
    kind, generated ones take their place.
    """
    dice, dealt = Dice(pack.plan.number), Dealt()
    draw = Varied(pack.data, dice) if pack.data else None
    for _ in with_progress(range(pack.size), end=DEALING):
        dealt.start_sheet()
        for kind in pack.plan.kinds:
            codes = (_W2_KINDS[kind].code(dice.below(SEEDS)) for _ in range(_GENERATED_TRIES))
            own = map(card, _from_class(kind, draw))
            clear = next((each for each in own if not any(dealt.clashes(each))), None)
            dealt.add(clear or _least_clashing(map(card, map(problem, codes)), dealt))
    return [[each.problem for each in sheet] for sheet in dealt.sheets]


def _from_class(kind: str, draw: AsGiven | None) -> Iterator[Problem]:
    if draw and kind in FROM_CLASS:
        yield from filter(None, (FROM_CLASS[kind](draw) for _ in range(_CLASS_TRIES)))


def _least_clashing(candidates: Iterable[Card], dealt: Dealt) -> Card:
    tried = []
    for candidate in candidates:
        if not any(dealt.clashes(candidate)):
            return candidate
        tried.append(candidate)
    return min(tried, key=dealt.clashes)
