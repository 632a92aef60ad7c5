"""What the sheets and their key are printed from: a pack once it is dealt, or chosen problems."""

from collections.abc import Sequence
from dataclasses import dataclass

from lsq.teaching.problems import problem
from lsq.worksheets.dealing import Version, versions
from lsq.worksheets.plan import TOPICS, Pack, label_for
from lsq.worksheets.precision import Precision
from lsq.worksheets.shortfalls import shortfalls


@dataclass(frozen=True, kw_only=True)
class PrintRun:
    label: str
    versions: tuple[Version, ...]
    precision: Precision
    has_class_data: bool = False
    shortfalls: tuple[str, ...] = ()


def print_run(pack: Pack) -> PrintRun:
    has_class_data = pack.data is not None
    needs_calculator = any(TOPICS[name].needs_calculator for name in pack.plan.topics)
    return PrintRun(
        label=pack.label,
        versions=versions(pack),
        precision=Precision(in_figures=has_class_data or needs_calculator),
        has_class_data=has_class_data,
        shortfalls=tuple(shortfalls(pack)),
    )


def one_sheet(codes: Sequence[str]) -> PrintRun:
    """Just the problems with these codes."""
    problems = tuple(map(problem, codes))
    return PrintRun(
        label=label_for("".join(codes)),
        versions=(Version(1, "", problems),),
        precision=Precision(in_figures=any(each.needs_calculator for each in problems)),
    )
