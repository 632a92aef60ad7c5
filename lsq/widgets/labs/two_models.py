"""Two fitted lines known only from their summaries, interpreted and compared."""

from dataclasses import asdict, dataclass, replace
from fractions import Fraction
from functools import partial

import htpy as h

from lsq.core.column import Variable
from lsq.core.errors import LsqError
from lsq.core.line import Line
from lsq.language.sentence import say, together
from lsq.render.controls import fields, notice, toolbar, verdict
from lsq.render.layout import side_by_side
from lsq.render.maths import formula, sentence, words
from lsq.teaching.meaning.phrases import amount
from lsq.teaching.meaning.sentences import (
    prediction_sentence,
    r_sentence,
    r_squared_sentence,
    slope_sentence,
)
from lsq.widgets.engine.events import Event, Typed
from lsq.widgets.engine.options import Fence, Options
from lsq.widgets.parts.fields import names_drawer, number_field
from lsq.widgets.parts.meanings import sentence_list
from lsq.widgets.parts.outcomes import correlation_or_reason, number_or_reason
from lsq.widgets.parts.sheet import NAME_OPTIONS, renamed, start_variable, variable_fence

OPTIONS = NAME_OPTIONS | {
    "models": "A list of two entries, each with a `name`, `intercept`, `slope` and `r`."
}

_LABELS = {"intercept": "Intercept", "slope": "{Slope}", "r": "$r$"}
# What to say if one model's value is further from 0, and if neither is.
_COMPARISONS = {
    "r": (
        "“{name}” has the stronger linear association, because its $r$ is further from 0: "
        "{larger} against {smaller}.",
        "The two associations are equally strong, because their $r²$ is the same.",
    ),
    "slope": (
        "“{name}” has the steeper line, with a {slope} of {larger} against {smaller}.",
        "The lines are equally steep.",
    ),
}


@dataclass(frozen=True)
class Model:
    name: str
    intercept: str
    slope: str
    r: str

    @property
    def outcomes(self) -> dict[str, Fraction | str]:
        slope, r = number_or_reason(self.slope), correlation_or_reason(self.r)
        if isinstance(slope, Fraction) and isinstance(r, Fraction) and _sign(slope) != _sign(r):
            r = str(say("$r$ always has the same sign as the {slope}."))
        return {"intercept": number_or_reason(self.intercept), "slope": slope, "r": r}

    @property
    def values(self) -> dict[str, Fraction] | None:
        values = {key: value for key, value in self.outcomes.items() if isinstance(value, Fraction)}
        return values if len(values) == len(_LABELS) else None


@dataclass(frozen=True)
class State:
    x: Variable
    y: Variable
    models: tuple[Model, ...]


def start(options: Options) -> State:
    keys = ["name", *_LABELS]
    models = tuple(Model(*map(group.text, keys)) for group in options.groups("models", keys))
    if len(models) != 2:
        raise LsqError("models: list exactly two.")
    for model in models:
        for key, outcome in model.outcomes.items():
            if isinstance(outcome, str) and not options.is_draft:
                raise LsqError(f"{model.name}, {key}: {outcome}")
    x, y = (start_variable(options, axis, Variable(axis)) for axis in "xy")
    return State(x, y, models)


def fence(state: State) -> Fence:
    return variable_fence(state.x, state.y) | {"models": list(map(asdict, state.models))}


def update(state: State, event: Event) -> State:
    if not isinstance(event, Typed):
        return state
    if event.name in NAME_OPTIONS:
        x, y = renamed(state.x, state.y, event.name, event.text)
        return replace(state, x=x, y=y)
    key, _, edited = event.name.partition("-")
    models = (
        replace(model, **{key: event.text}) if str(place) == edited and key in _LABELS else model
        for place, model in enumerate(state.models)
    )
    return replace(state, models=tuple(models))


def view(state: State) -> h.Node:
    return [
        side_by_side(_card(state, 0), _card(state, 1)),
        h.div[_comparison(*state.models)],
        names_drawer(state.x, state.y),
        toolbar(),
    ]


def _card(state: State, place: int) -> h.Node:
    model, x, y = state.models[place], state.x, state.y
    inputs = (
        number_field(
            f"{key}-{place}",
            getattr(model, key),
            words(label),
            f"{say(label)}, {model.name}",
            model.outcomes[key],
        )
        for key, label in _LABELS.items()
    )
    reading: h.Node = None
    if values := model.values:
        intercept, slope, r = values["intercept"], values["slope"], values["r"]
        line = Line(intercept=intercept, slope=slope)
        sentences = [
            ("slope", slope, slope_sentence(slope, x, y)),
            ("intercept", intercept, prediction_sentence(Fraction(0), intercept, x, y)),
            ("r", r, r_sentence(r, x, y)),
            ("r_squared", r**2, r_squared_sentence(r**2, x, y)),
        ]
        reading = [
            h.p(".lsq-result")[formula(line)],
            sentence_list(sentences),
        ]
    return [h.p(".lsq-caption")[model.name], fields(inputs), h.div[reading]]


def _comparison(one: Model, other: Model) -> h.Renderable:
    if not (one.values and other.values):
        return notice("The comparison will return once every number can be read.")
    sentences = []
    for key, (unequal, equal) in _COMPARISONS.items():
        a, b = one.values[key], other.values[key]
        name, larger, smaller = (one.name, a, b) if abs(a) > abs(b) else (other.name, b, a)
        # It is their sizes that must be told apart, whatever their signs.
        shown = partial(amount, unit="", among=[a, b, -a, -b])
        form = equal if abs(a) == abs(b) else unequal
        sentences.append(say(form, name=name, larger=shown(larger), smaller=shown(smaller)))
    return verdict(sentence(together(*sentences, "But steepness does not measure strength.")))


def _sign(value: Fraction) -> int:
    return (value > 0) - (value < 0)
