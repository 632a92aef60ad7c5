"""Where a pack falls short of what is promised, so that the teacher is told."""

from collections import defaultdict
from collections.abc import Iterable

from lsq.language.sentence import listed
from lsq.teaching.problems.from_class import FROM_CLASS
from lsq.worksheets.clashes import Clashes, Dealt, card
from lsq.worksheets.dealing import versions
from lsq.worksheets.plan import Pack

_GENERATED = "generated"
# Each is followed by the versions on which it happens.
_MESSAGES = {
    "repeats": "A problem comes a second time",
    "shares_an_answer": "A question has the same answer as on the version before",
    "gives_an_answer_away": "One problem gives away the answer to another",
    _GENERATED: "Your data gave too few different problems, so some have generated numbers",
}


def shortfalls(pack: Pack) -> list[str]:
    found, dealt = defaultdict[str, set[int]](set), Dealt()
    for version in versions(pack):
        dealt.start_sheet()
        for kind, problem in zip(pack.plan.kinds, version.problems, strict=True):
            new = card(problem)
            faults = dict(zip(Clashes._fields, dealt.clashes(new), strict=True))
            faults[_GENERATED] = bool(pack.data and problem.code and kind in FROM_CLASS)
            for fault in filter(faults.get, faults):
                found[fault].add(version.number)
            dealt.add(new)
    return [f"{text} ({_named(found[name])})." for name, text in _MESSAGES.items() if found[name]]


def _named(numbers: Iterable[int]) -> str:
    """
    >>> _named([2]), _named([1, 3, 4, 5, 9])
    ('version 2', 'versions 1, 3 to 5 and 9')
    """
    ordered = sorted(numbers)
    firsts = (number for number in ordered if number - 1 not in ordered)
    lasts = (number for number in ordered if number + 1 not in ordered)
    runs = [f"{a} to {b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True)]
    return f"{'versions' if len(ordered) > 1 else 'version'} {listed(runs)}"
