"""What a right method gives when its numbers are rounded on the way, as books and students do.

Each way is followed to one precision at a time, and at each stage it may round or not.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property, partial
from itertools import groupby
from typing import cast

from lsq.language.formula import Binding, Operand, Operator
from lsq.language.rounding import Value, round_to, to_figures
from lsq.teaching import quantities as q
from lsq.teaching.marking.answers import step_of_figure
from lsq.teaching.marking.verdicts import ENOUGH_FIGURES, Key
from lsq.teaching.quantities import Quantity, Rule, rule_for
from lsq.teaching.working.derivation import reworked, route, rules_in
from lsq.teaching.working.facts import Facts
from lsq.teaching.working.methods import right_methods
from lsq.teaching.working.steps import Quote

Rounding = Callable[[Value], Fraction]
# A number is taken from the facts or worked by a rule. Those in a tuple are all rounded, or none.
_Source = Quantity | Rule
_Stage = _Source | tuple[_Source, ...]

_MOST_ROWS_ROUNDED = 30
_to_enough_figures = partial(to_figures, figures=ENOUGH_FIGURES)
_CALCULATOR_DIGITS = 10


@dataclass(frozen=True)
class _Way:
    """A detour is one that nobody asked for: trying it at every precision would be a tolerance."""

    stages: tuple[_Stage, ...]
    if_given: Quantity | None = None
    is_detour: bool = False
    is_row_by_row: bool = False

    def then(self, *stages: _Stage) -> "_Way":
        return replace(self, stages=self.stages + stages)

    def is_open(self, facts: Facts) -> bool:
        """What the question gives is not worked out again, and a long table is not worked."""
        if self.if_given and self.if_given.name not in facts.given:
            return False
        if self.is_row_by_row and not (facts.knows(q.n) and facts[q.n] <= _MOST_ROWS_ROUNDED):
            return False
        rules = (s for stage in self.stages[:-1] for s in _sources(stage) if isinstance(s, Rule))
        return not any(rule.gives.name in facts.given for rule in rules)

    def outcomes(self, facts: Facts, rounded: Rounding) -> Iterator[Value]:
        worlds = [facts]
        for stage in self.stages[:-1]:
            worlds = [each for world in worlds for each in _either(stage, facts, world, rounded)]
        [last] = _sources(self.stages[-1])
        values = (
            (last.formula if isinstance(last, Rule) else last).value(w.operand) for w in worlds
        )
        return (value for value in values if not isinstance(value, tuple))


@dataclass(frozen=True)
class Carried:
    """Every value but the key's own that fair rounding leads to, worked out when first wanted.

    It follows the usual ways to the quantity, and the route by which it was found. One that
    `is_fine` keeps more digits than the usual roundings do, up to all that a calculator shows.

    >>> facts = Facts(r=Fraction(3, 5), sx=Fraction(3), sy=Fraction(10))
    >>> [float(value) for value in Carried(q.slope, facts, Key(Fraction(2)))]
    [1.998, 1.9998]
    """

    quantity: Quantity
    facts: Facts
    key: Key
    is_fine: bool = False

    def __iter__(self) -> Iterator[Value]:
        return iter(self._values)

    @cached_property
    def _values(self) -> list[Value]:
        detours = () if self.is_fine else self._by_detours()
        found = *self._in_usual_ways(), *self._along_route(), *detours
        return [value for value in dict.fromkeys(found) if value != self.key.value]

    @property
    def _roundings(self) -> tuple[Rounding, ...]:
        return _fine_roundings() if self.is_fine else _usual_roundings(self.key)

    def _in_usual_ways(self) -> Iterator[Value]:
        if not self.facts.book.has_intercept:
            return
        # They are laid out for the definitions, which take no short cut past a rounded number.
        facts = Facts(self.facts.data, None, **self.facts.given)
        for way in _WAYS.get(self.quantity) or _ways_as_shown(self.quantity):
            if way.is_open(facts) and not (self.is_fine and (way.is_detour or way.is_row_by_row)):
                yield from self._along(way, facts)

    def _along_route(self) -> Iterator[Value]:
        rules = rules_in(route(self.facts, self.quantity))
        if any(self.facts.is_column(rule.gives) for rule in rules):
            return
        for rounded in self._roundings:
            with suppress(ArithmeticError, ValueError):
                yield from _rounded_at_each_stage(rules, self.facts, cache(rounded))

    def _by_detours(self) -> Iterator[Value]:
        """Other books' formulas, from ingredients that are rounded to three or four figures."""
        plan, goal = self.facts.plan, self.quantity
        for rule in (rule for rule in self.facts.book.detours if rule.gives is goal):
            needed = cast(tuple[Quantity, ...], rule.formula.symbols)
            if not plan.reaches(needed) or goal in (k.gives for k in plan.route_to(needed)[0]):
                continue
            for figures in 3, 4:
                with suppress(ArithmeticError, ValueError):
                    worked = (k for k in needed if k in plan.rules and self.facts[k] % 1)
                    rough = {each: to_figures(self.facts[each], figures) for each in worked}
                    value = cast(Value, reworked([rule], self.facts, rough))
                    if not self._is_mistaken(value):
                        yield value

    def _along(self, way: _Way, facts: Facts) -> Iterator[Value]:
        roundings: tuple[Rounding, ...] = (_to_enough_figures,)
        if not way.is_detour:
            roundings = plain_roundings(self.key) if way.is_row_by_row else self._roundings
        for rounded in roundings:
            # The question may not give what a way needs, and rounding may leave it no answer.
            with suppress(LookupError, ArithmeticError, ValueError):
                for value in way.outcomes(facts, rounded):
                    if not (way.is_detour and self._is_mistaken(value)):
                        yield value

    def _is_mistaken(self, value: Value) -> bool:
        """Where a detour and a mistake give the same number, the mistake is the likelier."""
        return _to_enough_figures(value) in self._mistaken_values

    @cached_property
    def _mistaken_values(self) -> set[Fraction]:
        return {_to_enough_figures(slip.value) for slip in self.key.slips}


def plain_roundings(key: Key) -> tuple[Rounding, ...]:
    """To three figures, and as the key asks."""
    return _to_enough_figures, partial(_as_asked, key)


def _usual_roundings(key: Key) -> tuple[Rounding, ...]:
    usual = partial(to_figures, figures=4), *(partial(_to_places, places) for places in (2, 3))
    return (*(plain_roundings(key) if key.asked_step else [_to_enough_figures]), *usual)


def _fine_roundings() -> tuple[Rounding, ...]:
    by_figures = (partial(to_figures, figures=count) for count in range(5, _CALCULATOR_DIGITS + 1))
    return *by_figures, *(partial(_to_places, count) for count in range(4, _CALCULATOR_DIGITS))


def _rounded_at_each_stage(rules: list[Rule], facts: Facts, rounded: Rounding) -> Iterator[Value]:
    """One stage is rounded, with or without all those before it, and all those after it.

    Every mix of them would leave hardly a nearby number that is not ticked.
    """
    rounding = [replace(rule, formula=_rounding(rounded)(rule.formula)) for rule in rules[:-1]]
    before: dict[Quantity, Operand] = {}
    for _, stage in groupby(rules[:-1], lambda rule: rule.action):
        exact = {rule.gives: facts[rule.gives] for rule in stage}
        rough: dict[Quantity, Operand] = {
            k: rounded(v) for k, v in exact.items() if rounded(v) != v
        }
        if not rough:
            continue
        for changes in [rough, before | rough] if before else [rough]:
            for steps in rules, [*rounding, rules[-1]]:
                yield cast(Value, reworked(steps, facts, changes))
        before |= rough


def _rounding(rounded: Rounding) -> Operator:
    return Operator("", "", rounded, Binding.ATOM, ())


def _to_places(places: int, value: Value) -> Fraction:
    """Nobody asked for these places, so they are fair only with enough figures."""
    return round_to(value, min(Fraction(1, 10**places), step_of_figure(value, ENOUGH_FIGURES)))


def _as_asked(key: Key, value: Value) -> Fraction:
    step = key.step_asked_of(value)
    return (step and round_to(value, step)) or _to_enough_figures(value)


def _sources(stage: _Stage) -> tuple[_Source, ...]:
    return stage if isinstance(stage, tuple) else (stage,)


def _either(stage: _Stage, facts: Facts, world: Facts, rounded: Rounding) -> Iterator[Facts]:
    """The `world` of numbers so far, with this stage's numbers as they are, and rounded."""
    exact: dict[str, Operand] = {}
    for source in _sources(stage):
        if isinstance(source, Rule):
            exact[source.gives.name] = source.formula.value(world.operand)
        else:
            exact[source.name] = facts.operand(source)
    rough: dict[str, Operand] = {
        name: tuple(map(rounded, value)) if isinstance(value, tuple) else rounded(value)
        for name, value in exact.items()
    }
    return (world.assuming(**each) for each in ([exact] if rough == exact else [exact, rough]))


def _ways_as_shown(quantity: Quantity) -> Iterator[_Way]:
    for method in right_methods(quantity):
        yield _Way(tuple(step.gives if isinstance(step, Quote) else step for step in method))


_LINE, _MEANS, _TOTALS = (q.slope, q.intercept), (q.mean_x, q.mean_y), (q.sxx, q.sxy)
_PREDICTION = _Way((q.slope, q.intercept, rule_for(q.slope_times_x), q.ADD_THE_INTERCEPT))
_SQUARES = rule_for(q.square), rule_for(q.sse)
_FROM_MEANS = _Way(
    (_MEANS, tuple(map(rule_for, _TOTALS)), q.SLOPE_FROM_DEVIATIONS), is_row_by_row=True
)
_FROM_SUMMARY = _Way((rule_for(q.spread_ratio), q.SLOPE_FROM_RATIO), if_given=q.r)
_FROM_PRODUCT = _Way(
    (rule_for(q.r_times_sy), replace(q.SLOPE_FROM_SUMMARY, formula=q.r_times_sy / q.sx)),
    if_given=q.r,
)
_INTERCEPT = (
    rule_for(q.slope_times_mean),
    replace(q.INTERCEPT_FROM_MEANS, formula=q.mean_y - q.slope_times_mean),
)
# For any other quantity, the stages are the steps of its working.
_WAYS: dict[Quantity, tuple[_Way, ...]] = {
    q.predicted: (_PREDICTION,),
    q.residual: (_PREDICTION.then(rule_for(q.residual)),),
    q.y: (_PREDICTION.then(rule_for(q.y)),),
    q.sse: (
        _Way((_LINE, q.sse)),
        _Way((_LINE, q.PREDICT, rule_for(q.residual), *_SQUARES), is_row_by_row=True),
        _Way((q.residual, *_SQUARES), if_given=q.residual, is_row_by_row=True),
    ),
    q.slope: (
        _Way((_TOTALS, q.SLOPE_FROM_DEVIATIONS)),
        _Way(((q.top, q.bottom), q.SLOPE_FROM_SUMS)),
        _FROM_MEANS,
        _FROM_SUMMARY,
        _FROM_PRODUCT,
        _Way(((q.r, q.sx, q.sy), q.SLOPE_FROM_SUMMARY), is_detour=True),
    ),
    q.intercept: (
        _Way((q.slope, _MEANS, *_INTERCEPT)),
        *(way.then(*_INTERCEPT) for way in (_FROM_MEANS, _FROM_SUMMARY, _FROM_PRODUCT)),
    ),
    q.r: (
        _Way((q.r_squared, q.r)),
        _Way(((*_TOTALS, q.syy), rule_for(q.root_of_product), q.R_FROM_TOTALS)),
    ),
    q.r_squared: (
        _Way(((q.sse, q.sst), rule_for(q.left_over), q.R_SQUARED_FROM_SQUARES)),
        _Way((q.r, q.R_SQUARED_FROM_R), if_given=q.r),
        _Way((q.r, q.R_SQUARED_FROM_R), is_detour=True),
    ),
}
