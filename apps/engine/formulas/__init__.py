"""Amounts such as `1d8 + @strength / 5` (G1). They are parsed, and never run as code.

A document stores a formula with `@keys`. People type and read names: `read_typed` and `write`
go between the two. `parse` gives the tree, and `evaluate` works it out with a `Cup` of dice.
"""

from apps.engine.formulas.derived import check_derived, check_no_cycle
from apps.engine.formulas.errors import FormulaError, FormulaErrorCode
from apps.engine.formulas.evaluating import Result, evaluate
from apps.engine.formulas.examples import Example, example
from apps.engine.formulas.house_rules import as_formula
from apps.engine.formulas.parsing import parse
from apps.engine.formulas.throwing import Cup, Die, Face, FaceSource, Throw, seeded, unfit_faces
from apps.engine.formulas.tree import Dice, Formula, Name
from apps.engine.formulas.vocabulary import Vocabulary
from apps.engine.formulas.wording import read_typed, rekeyed, write

__all__ = [
    "Cup",
    "Dice",
    "Die",
    "Example",
    "Face",
    "FaceSource",
    "Formula",
    "FormulaError",
    "FormulaErrorCode",
    "Name",
    "Result",
    "Throw",
    "Vocabulary",
    "as_formula",
    "check_derived",
    "check_no_cycle",
    "evaluate",
    "example",
    "parse",
    "read_typed",
    "rekeyed",
    "seeded",
    "unfit_faces",
    "write",
]
