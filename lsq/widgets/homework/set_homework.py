"""The teacher's page for putting a homework together."""

import dataclasses
import json
from dataclasses import dataclass, replace

import htpy as h

from lsq.core.errors import LsqError
from lsq.formats.checks import MISSHAPEN, checked
from lsq.formats.homework import (
    LONGEST_TITLE,
    MOST_ITEMS,
    Homework,
    Item,
    Source,
    homework_at,
    item_document,
    read_item,
)
from lsq.language.conventions import conventions
from lsq.render.controls import button, fault, field, menu, notice, text_box, toolbar
from lsq.render.layout import stage
from lsq.teaching.problems import kind_of
from lsq.teaching.skills.course import Lesson
from lsq.widgets.engine.effects import Effect, Focus
from lsq.widgets.engine.events import Event, Opened, Pressed, Typed
from lsq.widgets.engine.links import fragment
from lsq.widgets.engine.options import Fence, Options, draft_options
from lsq.widgets.homework.choosing import (
    Chooser,
    chooser_view,
    fresh_problem,
    update_chooser,
    written_question,
)
from lsq.widgets.homework.own_question import OwnQuestion, own_draft, start_own
from lsq.widgets.homework.posing import versions_for
from lsq.widgets.homework.preview import preview
from lsq.widgets.homework.sharing import share, sharing_effect

OPTIONS: dict[str, str] = {}
LINKS = "apart"
EMBED_REFUSAL = "This tool shows the answers, so it is not for students. Give them its link."

_USES = {"practice": "Practice: any try counts", "test": "Test: the first try counts"}
_NUMBERS = {"same": "The same for all", "different": "Different for each student"}


@dataclass(frozen=True, kw_only=True)
class State:
    """`editing` is the teacher's own question that the form will take the place of.

    It `was_shared` if the latest edit changed a homework that had a link.
    """

    title: str = Homework.title
    items: tuple[Item, ...] = ()
    use: str = "practice"
    numbers: str = "same"
    chooser: Chooser = Chooser()
    editing: Item | None = None
    is_shared: bool = False
    was_shared: bool = False
    refusal: str = ""
    # The build gives these. They are the site's, and no part of the teacher's work.
    lessons: tuple[Lesson, ...] = dataclasses.field(default=(), compare=False)

    @property
    def homework(self) -> Homework:
        return Homework(
            title=" ".join(self.title.split()),
            items=self.items,
            is_test=self.use == "test",
            versions=versions_for(self.items) if self.numbers == "different" else 1,
            notation=conventions().notation.name,
        )


BLANK = State()


def start(options: Options) -> State:
    if "items" not in options:
        return BLANK
    try:
        items = tuple(map(read_item, checked(options.values["items"], list)))
        editing = next(map(read_item, checked(options.values["editing"], list)), None)
        own = start_own(draft_options(checked(options.values["own"], dict)))
    except MISSHAPEN:
        raise LsqError("This saved homework is damaged.") from None
    source = Source(options.choice("source", [each.value for each in Source]))
    return State(
        title=options.text("homework"),
        items=items,
        use=options.choice("use", list(_USES)),
        numbers=options.choice("numbers", list(_NUMBERS)),
        chooser=_chooser(options, source, own),
        editing=editing,
        is_shared=options.flag("shared", False),
    )


def reopen(state: State, options: Options) -> State:
    return replace(start(options), lessons=state.lessons)


def fence(state: State) -> Fence:
    items = list(map(item_document, state.items))
    return {"homework": state.title, "items": items, "use": state.use, "numbers": state.numbers}


def draft(state: State) -> Fence:
    chooser = state.chooser
    return {
        "source": chooser.source.value,
        "kind": chooser.kind,
        "count": str(chooser.count),
        "lesson": chooser.lesson,
        "own": own_draft(chooser.own),
        "editing": [item_document(state.editing)] if state.editing else [],
        "shared": "yes" if state.is_shared else "no",
    }


def replaces(state: State, event: Event) -> bool:
    """A homework that has had a link stays in Recent work, so that the link can be found again."""
    return state.was_shared or event == Pressed("new")


def update(state: State, event: Event) -> State:
    state = replace(state, refusal="", was_shared=False)
    try:
        after = replace(_updated(state, event), lessons=state.lessons)
        if len(after.items) > MOST_ITEMS:
            raise LsqError(f"A homework can have up to {MOST_ITEMS} questions.")
    except LsqError as error:
        return replace(state, refusal=str(error))
    is_changed = after.homework != state.homework and not isinstance(event, Opened)
    return replace(after, is_shared=False, was_shared=state.is_shared) if is_changed else after


def effect(state: State, event: Event) -> Effect | None:
    match event:
        case Pressed("edit"):
            return Focus("textarea[name=words]")
        case Pressed("share"):
            return Focus(".lsq-share")
    return sharing_effect(state.homework, event) if state.items else None


def view(state: State) -> h.Node:
    homework = state.homework
    adding = [
        chooser_view(state.chooser, state.items, homework.notation, state.lessons),
        h.div[fault("add", state.refusal) if state.refusal else None],
    ]
    return [
        h.div(".lsq-setter")[
            stage(1, "Add questions", adding),
            stage(2, "See what students get", preview(state.items, homework.notation)),
            stage(3, "Choose how it works", _settings(state)),
            stage(4, "Give it out", share(homework, is_shared=state.is_shared)),
        ],
        toolbar(button("new", "New homework")),
    ]


def _chooser(options: Options, source: Source, own: OwnQuestion) -> Chooser:
    chooser = Chooser(source=source, lesson=options.text("lesson"), own=own)
    chooser = update_chooser(chooser, Typed("kind", options.text("kind")))
    return replace(chooser, count=options.between("count", 1, MOST_ITEMS))


def _updated(state: State, event: Event) -> State:
    items, chooser = state.items, state.chooser
    match event:
        case Opened():
            return _from_link(homework_at(fragment())) if fragment() else state
        case Pressed("new"):
            return BLANK
        case Pressed("share"):
            return replace(state, is_shared=True)
        case Typed("title", title):
            return replace(state, title=title[:LONGEST_TITLE])
        case Typed("use", use):
            return replace(state, use=use)
        case Typed("variety", numbers):
            return replace(state, numbers=numbers)
        case Pressed("add"):
            kind = chooser.kind_among(state.lessons)
            added = (fresh_problem(kind) for _ in range(chooser.count))
            return replace(state, items=(*items, *added))
        case Pressed("pick", key):
            item = Item(Source.LESSON, key)
            others = tuple(each for each in items if each != item)
            return replace(state, items=others if item in items else (*items, item))
        case Pressed("add-own"):
            return _with_own(state)
        case Pressed("remove" | "raise" | "renew" | "edit" as action, place) if items[int(place) :]:
            return _with_item_changed(state, action, int(place))
    return replace(state, chooser=update_chooser(chooser, event))


def _from_link(homework: Homework) -> State:
    return State(
        title=homework.title,
        items=homework.items,
        use="test" if homework.is_test else "practice",
        numbers="different" if homework.versions > 1 else "same",
        is_shared=True,
    )


def _with_own(state: State) -> State:
    """The data stay in the form, as the next question is often about them too."""
    own, items = state.chooser.own, list(state.items)
    item = written_question(own, state.homework.notation)
    place = items.index(state.editing) if state.editing in items else len(items)
    items[place : place + 1] = [item]
    chooser = replace(state.chooser, own=OwnQuestion(given=own.given))
    return replace(state, items=tuple(items), chooser=chooser, editing=None)


def _with_item_changed(state: State, action: str, place: int) -> State:
    items = list(state.items)
    item = items.pop(place)
    if action == "edit":
        own = start_own(draft_options(json.loads(item.text)))
        chooser = replace(state.chooser, source=Source.OWN, own=own)
        return replace(state, chooser=chooser, editing=item)
    if action == "renew":
        items.insert(place, fresh_problem(kind_of(item.text).name))
    elif action == "raise":
        items.insert(max(place - 1, 0), item)
    return replace(state, items=tuple(items))


def _settings(state: State) -> h.Node:
    homework = state.homework
    variety = notice(
        f"Each generated problem comes in {homework.versions} versions, which are mixed for each "
        "student by their name. Lesson questions and your own are the same for all."
    )
    notation = h.button(".lsq-button", type="button", data_chooses_notation=True)
    return [
        h.div(".lsq-actions.lsq-chooser")[
            field("Title", text_box("title", state.title, "Title")),
            menu("use", "Use", _USES, state.use),
            menu("variety", "Numbers", _NUMBERS, state.numbers),
            h.div[h.span(".lsq-label")["Notation"], notation[f"{conventions().notation.course}…"]],
        ],
        h.div[variety if homework.versions > 1 else None],
    ]
