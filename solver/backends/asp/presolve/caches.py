"""The state that a clingo backend reuses across problems. It affects only speed, never a solution."""

from typing import Self

from solver.backends.asp.presolve.solution_cache import MAX_CACHED_ANSWER_COUNT, AnswerCache
from solver.backends.asp.template_cache import TemplatePool
from solver.common.bounded_cache import BoundedCache


class SolverCaches:
    """The answers to reduced problems, which all threads share, and the grounded templates of each thread."""

    def __init__(self) -> None:
        self.answers: AnswerCache = BoundedCache(MAX_CACHED_ANSWER_COUNT)
        self.templates = TemplatePool()

    def __reduce__(self) -> tuple[type[Self], tuple[()]]:
        """Pickle as empty caches, because a template holds a `clingo.Control`, which cannot be pickled."""
        return type(self), ()
