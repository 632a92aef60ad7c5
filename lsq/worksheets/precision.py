"""The one precision that a pack asks for, and how its key writes numbers to suit."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from lsq.language.numerals import as_given, fixed
from lsq.language.rounding import Value, to_figures
from lsq.teaching.marking.blanks import written_answer
from lsq.teaching.marking.verdicts import Key
from lsq.teaching.meaning.phrases import with_unit
from lsq.teaching.problems.forms import FIGURES, PLACES

_FIGURES_ON_A_CALCULATOR = 10


@dataclass(frozen=True)
class Precision:
    """Real numbers may be of any size, so a fixed number of places would not suit them."""

    in_figures: bool

    def __str__(self) -> str:
        return f"{FIGURES} significant figures" if self.in_figures else f"{PLACES} decimal places"

    def are_alike(self, one: Value, other: Value) -> bool:
        if self.in_figures:
            return to_figures(one, FIGURES) == to_figures(other, FIGURES)
        return fixed(one, PLACES) == fixed(other, PLACES)

    def written(self, value: Value, unit: str = "") -> str:
        """Exactly if a calculator would show all of it, and otherwise as the sheet asks."""
        return _written(value, unit, self.in_figures)


# A pack has thousands of values, and the same small ones come up again and again.
@lru_cache(maxsize=2048, typed=True)
def _written(value: Value, unit: str, in_figures: bool) -> str:
    if isinstance(value, Fraction) and to_figures(value, _FIGURES_ON_A_CALCULATOR) == value:
        return with_unit(as_given(value), unit)
    key = Key(value, figures=FIGURES) if in_figures else Key(value, places=PLACES)
    return written_answer(replace(key, unit=unit))
