"""A question's right working, and its key: the right value and the wrong ones."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain

from lsq.core.data import Data
from lsq.core.errors import LsqError
from lsq.core.fitting import fit
from lsq.core.line import Line
from lsq.core.numbers import MAX_EXPONENT
from lsq.core.residuals import residual_table
from lsq.language.formula import Total
from lsq.language.rounding import Value
from lsq.teaching import quantities as q
from lsq.teaching.marking.carrying import Carried
from lsq.teaching.marking.verdicts import Key, Slip, without_right
from lsq.teaching.meaning.phrases import squared
from lsq.teaching.mistakes import MISTAKES
from lsq.teaching.quantities import QUANTITIES, RULES, Quantity
from lsq.teaching.slips import Slips
from lsq.teaching.working.facts import Facts
from lsq.teaching.working.methods import asked_as, right_methods
from lsq.teaching.working.steps import Working, attempt

ABOUT_ONE_ROW = ("prediction", "residual", "observed")
ABOUT_ANY_LINE = (*ABOUT_ONE_ROW, "sse")

_DEFINED = {asked_as(rule.gives): rule.gives for rule in RULES}
_TOTALS = {rule.gives for rule in RULES if isinstance(rule.formula, Total)}
# For a number on a printout: the mistake of misreading it, and the cells that are taken for it.
_MISREADINGS = {
    "slope": ("wrong-printout-cell", "intercept", "slope_se", "intercept_se", "slope_t"),
    "intercept": ("wrong-printout-cell", "slope", "intercept_se"),
    "s": ("wrong-printout-cell", "slope_se", "intercept_se"),
    "r_squared": ("adjusted-r-squared", "adjusted_r_squared"),
}


def quantity_named(name: str) -> Quantity:
    return _DEFINED.get(name) or QUANTITIES[name]


def facts_for(name: str, data: Data, line: Line | str | None, row: int | None) -> Facts:
    """The facts of a question about a table, or the reason why it has no answer."""
    quantity = quantity_named(name)
    if line is not None and name in ABOUT_ANY_LINE:
        facts = Facts(data, residual_table(data, line).line)
    else:
        best = fit(data)
        if quantity in (q.r, q.r_squared, q.s) and getattr(best, name) is None:
            raise LsqError(best.notes[-1 if quantity is q.s else 0])
        facts = Facts(data, sse=None if quantity is q.sse else best.sse)
    if name not in ABOUT_ONE_ROW:
        return facts
    if row is None or row not in range(1, len(data) + 1):
        raise LsqError(f"Say which row the {name} is for, from 1 to {len(data)}.")
    return facts.at_row(int(row) - 1)


def solve(quantity: Quantity, facts: Facts) -> Working:
    """The working that the lessons teach."""
    for method in right_methods(quantity):
        if (working := attempt(method, facts)) and not isinstance(working.steps[-1].value, tuple):
            return working
    raise LsqError(f"There is not enough here to work out “{quantity.name}”.")


def key_for(
    quantity: Quantity, facts: Facts, places: int | None = None, figures: int | None = None
) -> Key:
    """Its wrong values and its roundings are worked out only if an answer calls for them."""
    _check_precision(places, figures)
    value = facts[quantity] if facts.book.takes_short_cuts else solve(quantity, facts).value
    return with_slips(bare_key(quantity, value, facts, places, figures), quantity, facts)


def with_slips(key: Key, quantity: Quantity, facts: Facts) -> Key:
    key = replace(key, slips=Slips(quantity, facts, key.value))
    carried = Carried(quantity, facts, key)
    return replace(key, carried=carried, finely_carried=replace(carried, is_fine=True))


def bare_key(
    quantity: Quantity, value: Value, facts: Facts, places: int | None, figures: int | None = None
) -> Key:
    """All that it takes to tick a right answer."""
    data = facts.data
    return Key(
        value,
        places=places,
        figures=figures,
        unit=unit_of(quantity, data.x.variable.unit, data.y.variable.unit) if data else "",
        is_share=quantity.is_share,
        is_reach=quantity.is_reach,
        is_whole_total=_is_whole_total(quantity, value, facts),
    )


def unit_of(quantity: Quantity, x: str, y: str) -> str:
    """Its unit, if those of x and y give all that it is made of."""
    units = {k: unit for k, unit in (("x", x), ("y", y), ("y_squared", squared(y))) if unit}
    try:
        return quantity.unit.format_map(units)
    except KeyError:
        return ""


def _is_whole_total(quantity: Quantity, value: Value, facts: Facts) -> bool:
    """Whether it is a total, and it and the numbers that the question gives are all whole."""
    if quantity not in _TOTALS or value % 1:
        return False
    if facts.data:
        both = facts.data.x, facts.data.y
        return not any(top % each.denominator for each in both for top in each.numerators)
    columns = (each for each in facts.given.values() if isinstance(each, tuple))
    return not any(number % 1 for number in chain(*columns))


def misreadings(quantity: str, printed: Mapping[str, Value | None]) -> list[Slip]:
    """The other cells of a printout that are taken for this one."""
    mistake, *cells = _MISREADINGS.get(quantity, [""])
    return [MISTAKES[mistake].slip(value) for cell in cells if (value := printed.get(cell))]


def with_misreadings(key: Key, quantity: str, printed: Mapping[str, Value | None]) -> Key:
    """The key for a number that is read from a printout, where the methods do not arise."""
    if quantity not in _MISREADINGS:
        return key
    wrong = without_right(key.value, misreadings(quantity, printed))
    return replace(
        key, slips=wrong, carried=(), finely_carried=(), is_share=quantity == "r_squared"
    )


def _check_precision(places: int | None, figures: int | None) -> None:
    if places is not None and figures is not None:
        raise LsqError("Give either places or figures, not both.")
    for name, count, least in ("places", places, -MAX_EXPONENT), ("figures", figures, 1):
        if count is not None and count not in range(least, MAX_EXPONENT + 1):
            raise LsqError(f"{name}: give a whole number from {least} to {MAX_EXPONENT}.")
