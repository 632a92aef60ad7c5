"""What browsers keep of homework: a student's work so far, and a teacher's hand-ins."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from lsq.core.errors import LsqError
from lsq.formats.checks import MISSHAPEN, checked, texts
from lsq.formats.hand_ins import Boxes, HandIn, read_boxes, read_work, work_document
from lsq.formats.homework import Homework, homework_document, read_homework

_VERSION = 1
_WORK, _RESULTS = "lsq-homework", "lsq-results"

_Stored = TypeVar("_Stored")


@dataclass(frozen=True)
class Work:
    """`done` has a time once it is handed in. `typed` is what each problem's boxes hold now."""

    done: HandIn
    typed: tuple[Boxes, ...]
    place: int = 0


@dataclass(frozen=True, kw_only=True)
class Results:
    """Hand-ins as their texts. Those `set_aside` are kept but not counted."""

    hand_ins: tuple[str, ...] = ()
    set_aside: frozenset[str] = frozenset()
    shown: Homework | None = None


def progress_document(work: Work) -> dict[str, object]:
    """All but the homework."""
    own = {"name": work.done.name, "typed": list(map(dict, work.typed)), "place": work.place}
    return work_document(work.done) | own


def read_progress_on(homework: Homework, fields: dict[str, Any]) -> Work:
    done = read_work(fields, checked(fields["name"], str), homework)
    typed, place = tuple(map(read_boxes, fields["typed"])), checked(fields["place"], int)
    if len(typed) != len(done.tries):
        raise ValueError
    return Work(done, typed, place % len(typed))


def write_works(works: tuple[Work, ...]) -> str:
    entries = [{"set": homework_document(w.done.homework), **progress_document(w)} for w in works]
    return _written(_WORK, {"works": entries})


def read_works(text: str) -> tuple[Work, ...]:
    """The latest comes last."""

    def works(fields: dict[str, Any]) -> tuple[Work, ...]:
        return tuple(read_progress_on(read_homework(e["set"]), e) for e in fields["works"])

    return _read(text, _WORK, works)


def write_results(results: Results) -> str:
    aside = [place for place, text in enumerate(results.hand_ins) if text in results.set_aside]
    shown = results.shown and homework_document(results.shown)
    return _written(_RESULTS, {"hand_ins": results.hand_ins, "set_aside": aside, "shown": shown})


def read_results(text: str) -> Results:
    def results(fields: dict[str, Any]) -> Results:
        hand_ins = texts(fields["hand_ins"])
        return Results(
            hand_ins=hand_ins,
            set_aside=frozenset(hand_ins[place] for place in fields["set_aside"]),
            shown=fields["shown"] and read_homework(fields["shown"]),
        )

    return _read(text, _RESULTS, results)


def _written(name: str, fields: dict[str, object]) -> str:
    return json.dumps({"format": name, "version": _VERSION, **fields}, separators=(",", ":"))


def _read(text: str, name: str, read: Callable[[dict[str, Any]], _Stored]) -> _Stored:
    try:
        fields = json.loads(text)
        if fields["format"] != name:
            raise TypeError
        if checked(fields["version"], int) <= _VERSION:
            return read(fields)
    except MISSHAPEN:
        raise LsqError("What this browser has stored is damaged.") from None
    raise LsqError("What is stored comes from a newer version of this site. Reload the page.")
