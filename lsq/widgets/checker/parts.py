"""One part of a question: what it asks, and how far the reader has got with it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from string import ascii_lowercase

from lsq.core.errors import LsqError
from lsq.widgets.checker.asks import ASKS, EXTRAS, TABLES
from lsq.widgets.engine.events import Event, Pressed, Typed
from lsq.widgets.engine.options import Fence, Options
from lsq.widgets.practice.attempt import Attempt, Entry

PART_OPTIONS = {
    "parts": "What is asked. Each entry has `find`, and may have `at`, `places` or `figures`.",
    "task": "In place of `parts`, one table to fill in: "
    + ", ".join(f"`{name}`" for name in TABLES)
    + ".",
}
MOST_PARTS = len(ascii_lowercase)
PRECISIONS = {
    "": "Not stated",
    "places 0": "Whole number",
    **{f"places {count}": f"{count} d.p." for count in range(1, 6)},
    **{f"figures {count}": f"{count} s.f." for count in range(1, 6)},
    "places -1": "Nearest 10",
    "places -2": "Nearest 100",
    "places -3": "Nearest 1,000",
}
ALL_STEPS = 99

_KEYS = "find", *EXTRAS, "line", "places", "figures", "steps", "help", "working"


@dataclass(frozen=True)
class Extra:
    name: str
    text: str


@dataclass(frozen=True)
class Part:
    """`line` counts from 0 among those given. `help` counts the hint and the steps shown."""

    find: str
    extras: tuple[Extra, ...] = ()
    line: int = 0
    precision: str = ""
    shows_steps: bool = False
    help: int = 0
    attempt: Attempt = Attempt()

    @property
    def typed_extras(self) -> dict[str, str]:
        return {each.name: each.text for each in self.extras}

    def asked_to(self, kind: str) -> int | None:
        """How many `places`, or how many `figures`."""
        asked, _, count = self.precision.partition(" ")
        return int(count) if asked == kind else None

    def unmarked(self) -> "Part":
        """The working stays when the question changes, but its marks and its answer do not."""
        entries = tuple(Entry(name, text) for name, text in self.attempt.typed.items())
        return replace(self, attempt=Attempt(entries), help=0)

    def without_row(self, removed: int) -> "Part":
        """The working of each later row moves up with it."""
        entries = []
        for entry in self.attempt.entries:
            column, _, row = entry.name.rpartition("-")
            if not row.isdecimal() or int(row) < removed:
                entries.append(entry)
            elif int(row) > removed:
                entries.append(replace(entry, name=f"{column}-{int(row) - 1}"))
        return replace(self, attempt=Attempt(tuple(entries)))


def prefix_of(part: Part, place: int) -> str:
    """What the names of a part's controls start with. A fence's one table has plain names."""
    return "" if part.find in TABLES and not place else f"{ascii_lowercase[place]}:"


def addressed(parts: Sequence[Part], event: Event) -> tuple[int, Event] | None:
    """The place of the part that an event is for, and the event as that part names it."""
    if isinstance(event, Typed | Pressed):
        name = event.name.rpartition(":")[2]
        for place, part in enumerate(parts):
            if event.name == prefix_of(part, place) + name:
                return place, replace(event, name=name)
    return None


def update_part(part: Part, event: Event) -> Part:
    """For the controls around its blanks."""
    match event:
        case Typed(name, text) if name.startswith("for-") and name[4:] in EXTRAS:
            extras = part.typed_extras | {name[4:]: text}
            return replace(part.unmarked(), extras=tuple(Extra(*each) for each in extras.items()))
        case Typed("for-line", place):
            return replace(part.unmarked(), line=int(place))
        case Typed("route", find) if find in TABLES:
            return replace(part.unmarked(), find=find)
        case Typed("precision", precision) if precision in PRECISIONS:
            return replace(part, precision=precision)
        case Pressed("steps"):
            return replace(part, shows_steps=not part.shows_steps)
        case Pressed("help", amount):
            return replace(part, help=int(amount))
    return part


def start_parts(options: Options) -> tuple[Part, ...]:
    if options.values.get("parts"):
        return tuple(map(_start_part, options.groups("parts", _KEYS)[:MOST_PARTS]))
    is_bare_table = any(key in options for key in ("x", "data")) and "given" not in options
    if "task" in options or (("line" in options or is_bare_table) and "parts" not in options):
        return (Part(options.choice("task", list(TABLES)), attempt=_start_attempt(options)),)
    return ()


def part_fence(part: Part) -> Fence:
    kind, _, count = part.precision.partition(" ")
    precision = {kind: count} if kind else {}
    return {"find": part.find, **part.typed_extras, "line": str(part.line + 1), **precision}


def part_draft(part: Part) -> Fence:
    progress = {"steps": "yes" if part.shows_steps else "no", "help": str(part.help)}
    return part_fence(part) | progress | {"working": list(map(asdict, part.attempt.entries))}


def _start_part(options: Options) -> Part:
    options.text("find")
    stated = [f"{kind} {options.text(kind)}" for kind in ("places", "figures") if kind in options]
    if stated[1:] or not set(stated) <= set(PRECISIONS):
        raise LsqError("Give either places, from -3 to 5, or figures, from 1 to 5.")
    return Part(
        find=options.choice("find", list(ASKS)),
        extras=tuple(Extra(name, options.text(name)) for name in EXTRAS if name in options),
        line=options.place("line", ALL_STEPS),
        precision="".join(stated),
        shows_steps=options.flag("steps", False),
        help=options.whole("help", 0),
        attempt=_start_attempt(options),
    )


def _start_attempt(options: Options) -> Attempt:
    keys = [field.name for field in fields(Entry)]
    saved = options.groups("working", keys) if options.values.get("working") else []
    return Attempt(tuple(Entry(*(entry.text(key, "") for key in keys)) for entry in saved))
