"""What a reader can do. A `name` is that of the control that the event came from."""

from base64 import b64decode
from dataclasses import dataclass
from typing import Any, get_args


@dataclass(frozen=True)
class Opened:
    """The page has opened, or its address has changed."""


@dataclass(frozen=True)
class Reopened:
    """In place of `Opened`, where the reader has earlier work. The engine answers it."""

    document: str


@dataclass(frozen=True)
class Received:
    """Another widget's work has come. The engine starts this one on its table, then tells it."""

    name: str
    document: str


@dataclass(frozen=True)
class Recalled:
    """Another tab or widget has changed what is stored."""


@dataclass(frozen=True)
class Typed:
    """A field or a menu now holds this text."""

    name: str
    text: str


@dataclass(frozen=True)
class Pressed:
    name: str
    value: str = ""


@dataclass(frozen=True)
class Moved:
    """A handle has moved: so many SVG units, or so many steps if it was moved by key.

    A drag is measured from where it began, and is applied to the state as it was then. So
    snapping never accumulates, and the page may skip all but the latest position.
    """

    name: str
    right: float
    up: float
    by_key: bool = False


@dataclass(frozen=True)
class Pasted:
    """A block of several cells was pasted into this cell."""

    name: str
    text: str


@dataclass(frozen=True)
class Uploaded:
    """A file was chosen, or dropped on the widget."""

    name: str
    file_name: str
    base64: str

    @property
    def content(self) -> bytes:
        return b64decode(self.base64)


@dataclass(frozen=True)
class Gathered:
    """In place of `Uploaded`, where the input takes several files. Each is a name and base64."""

    name: str
    files: tuple[tuple[str, str], ...]

    def __post_init__(self) -> None:
        # JSON has only lists, and an event must be hashable.
        object.__setattr__(self, "files", tuple(map(tuple, self.files)))


Event = (
    Opened | Reopened | Received | Recalled | Typed | Pressed | Moved | Pasted | Uploaded | Gathered
)

_TYPES: dict[str, type[Event]] = {kind.__name__.lower(): kind for kind in get_args(Event)}


def read_event(message: dict[str, Any] | None) -> Event | None:
    return _TYPES[message.pop("type")](**message) if message else None
