"""How a question's fence says what is right. The mistakes then follow from the catalogue."""

from dataclasses import replace

from lsq.core.data import Data
from lsq.core.errors import LsqError, quoted
from lsq.core.fitting import fit
from lsq.core.line import Line
from lsq.core.model import Model
from lsq.core.numbers import parse_number
from lsq.formats.wordings import checksum
from lsq.language.sentence import authored
from lsq.teaching.diagnosis import with_misreadings
from lsq.teaching.exercises.exercise import exercise
from lsq.teaching.exercises.names import FINDS, GIVENS
from lsq.teaching.exercises.solution import Solution, solution
from lsq.teaching.marking.equations import EquationKey
from lsq.teaching.marking.verdicts import Choice, Key, same, without_right
from lsq.teaching.meaning.printout_figures import figures as printed_figures
from lsq.teaching.mistakes import named_mistake
from lsq.teaching.problems.choices import better_line_choices
from lsq.teaching.working.derivation import starting_points
from lsq.teaching.working.methods import listed_methods
from lsq.teaching.working.steps import Working, attempt
from lsq.widgets.engine.options import Options, blaming

_GIVENS = {
    "line": "The line, such as `1 + 2x`. By default, the least-squares line of the data.",
    "row": "The row of the data that is meant, counted from 1.",
    "residuals": "A list of residuals.",
}
KEY_OPTIONS = {
    "find": "What to work out from the rest, such as `slope`, `prediction` or `line`.",
    **_GIVENS,
    **{key: "Anything else that is given." for key in GIVENS if key not in _GIVENS},
    "places": "The number of decimal places asked for.",
    "figures": "The number of significant figures asked for, in place of `places`.",
    "value": "The right number, in place of `find`.",
    "mistakes": "More wrong numbers, as a list of `- mistake-id: number`.",
    "choices": "Options, as a list of `- right: text`, `- wrong: text` or `- mistake-id: text`. "
    "Under each may come its `id`, and under a wrong one its own `reply`.",
    "sses": "The SSEs of lines A, B and so on. The options on which is best are written for you.",
}


def start_solution(options: Options, data: Data | None) -> Solution | None:
    _require_at_most_one(options, "find", "value", "choices", "sses")
    if "find" not in options:
        return None
    find = options.choice("find", list(FINDS))
    given = {
        key: options.items(key) if key == "residuals" else options.text(key)
        for key in GIVENS
        if key in options
    }
    asked = exercise(data, given)
    for fault in asked.faults:
        with blaming(", ".join(fault.names)):
            raise LsqError(str(fault.words))
    return solution(asked, find)


def as_taught(part: Solution) -> Working | None:
    """The working as the lessons set it out, unless that starts from a number not to hand."""
    facts, [goal, *others] = part.facts, part.exercise.goals(part.find)
    if others or part.exercise.model != Model() or part.exercise.givens.is_coded:
        return None
    for method in listed_methods(goal):
        is_to_hand = facts.data or all(each.name in facts.given for each in starting_points(method))
        if is_to_hand and (taught := attempt(method, facts)) and same(taught.value, facts[goal]):
            return taught
    return None


def start_key(
    options: Options, part: Solution | None, *, is_printed: bool
) -> Key | EquationKey | None:
    """The key of a question that asks for a number or an equation."""
    _require_at_most_one(options, "places", "figures")
    places, figures = (
        options.whole(key) if key in options else None for key in ("places", "figures")
    )
    if part and isinstance(part.value, Line):
        return part.blanks(places, figures)[-1].equation
    if part:
        key = part.key(places, figures)
        if is_printed and (data := part.exercise.data):
            key = with_misreadings(key, part.find, printed_figures(fit(data)))
    elif "value" in options:
        key = Key(options.number("value"), places=places, figures=figures)
    else:
        return None
    pairs = options.pairs("mistakes")
    with blaming("mistakes"):
        if unfit := [name for name, _ in pairs if not named_mistake(name).cause]:
            raise LsqError(f"“{unfit[0]}” gives no number. Use it among the choices.")
        extra = [named_mistake(name).slip(parse_number(value)) for name, value in pairs]
    return replace(key, slips=without_right(key.value, [*key.slips, *extra])) if extra else key


def start_choices(options: Options) -> tuple[Choice, ...]:
    if "sses" in options:
        with blaming("sses"):
            return better_line_choices(options.numbers("sses"))
    entries = _entries(options)
    with blaming("choices"):
        choices = tuple(map(_choice, entries))
        if "choices" in options and sum(choice.is_right for choice in choices) != 1:
            raise LsqError("Mark exactly one of them “right”.")
        ids = [choice.id for choice in choices]
        if repeated := [name for name in ids if ids.count(name) > 1]:
            raise LsqError(f"Two options have the id {quoted(repeated[0])}. Give each its own.")
    return choices


def _require_at_most_one(options: Options, *keys: str) -> None:
    if len(given := [key for key in keys if key in options]) > 1:
        raise LsqError(f"Give only one of {' and '.join(given)}.")


def _entries(options: Options) -> list[Options]:
    """Each option, with its keys. Its tag is one of them, so none is unknown yet."""
    keys = [key for key, _ in options.pairs("choices")]
    return options.groups("choices", keys) if keys else []


def _choice(entry: Options) -> Choice:
    tags = [key for key in entry.values if key not in ("id", "reply")]
    if len(tags) != 1:
        raise LsqError(
            "Start each option with “- right:”, “- wrong:” or a mistake’s id, and put only "
            f"“id” and “reply” under it. One has: {', '.join(entry.values)}."
        )
    tag, text = tags[0], entry.text(tags[0])
    if tag == "right" and "reply" in entry:
        raise LsqError("Only a wrong option has a reply. Explain the right one under “answer”.")
    if tag in ("right", "wrong"):
        choice = Choice(text, is_right=tag == "right")
    else:
        choice = named_mistake(tag).choice(text)
    reply = authored(entry.text("reply")) if "reply" in entry else choice.reply
    return replace(choice, id=entry.text("id", "") or checksum(text), reply=reply)
