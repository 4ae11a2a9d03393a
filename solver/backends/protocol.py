"""The backend protocol: its input (`Problem`), its output (`Solution`) and its exceptions."""

import time
from typing import Protocol

from msgspec import Struct

from solver.common.cancellation import check_cancelled
from solver.grammar.grammar import Grammar
from solver.language.syntax.description import Description, Phrase, compute_content_key

# The longest wait for a solver between two checks for cancellation or a KeyboardInterrupt.
POLL_INTERVAL_SECONDS = 0.1


class SolverTimeoutError(Exception):
    """The time limit passed before any description was found."""


class UnsupportedProblemError(Exception):
    """The problem needs a feature that this backend does not support. The message names the feature."""


def check_deadline(deadline: float) -> float:
    """Return the seconds until `deadline`, a `time.monotonic` value. Raise `SolverTimeoutError` if it has passed.

    This is also where a cancelled operation stops; see `check_cancelled`.
    """
    check_cancelled()
    remaining_seconds = deadline - time.monotonic()
    if remaining_seconds <= 0:
        raise SolverTimeoutError
    return remaining_seconds


class Problem(Struct, frozen=True):
    """A request to describe `targets`, which are object indices in the grammar's domain, in input order.

    `type_weights` are the weights of the attribute types, in the order of `ATTRIBUTE_TYPES`; the grammar's entries
    carry every other cost. `top` is the number of descriptions requested. `deadline` is a `time.monotonic` value.
    `goal` is the index of the object in the second slot of a two-slot verb, which also needs a phrase.
    """

    grammar: Grammar
    targets: tuple[int, ...]
    type_weights: tuple[int, ...]
    top: int = 1
    deadline: float = float("inf")
    goal: int | None = None

    @property
    def all_referents(self) -> tuple[int, ...]:
        """The indices of all objects that need a phrase: the targets, then the goal if there is one."""
        return self.targets if self.goal is None else (*self.targets, self.goal)

    def check_deadline(self) -> float:
        """Return the seconds until `deadline`. Raise `SolverTimeoutError` if it has passed."""
        return check_deadline(self.deadline)


class Solution(Struct, frozen=True):
    """A description that a backend found, with the phrase for the problem's `goal` if it has one.

    `cost` is the backend's own objective value, in ten-thousandths. `optimal` is true if it was proved minimal.
    """

    description: Description
    cost: int
    size: int
    optimal: bool = True
    goal: Phrase | None = None

    @property
    def content_key(self) -> object:
        """A hashable key that is equal for solutions whose descriptions and goals have the same content."""
        return compute_content_key(self.description), self.goal and compute_content_key(self.goal)


class Backend(Protocol):
    name: str

    def solve(self, problem: Problem) -> list[Solution]:
        """Return up to `problem.top` solutions, best first, or an empty list if the problem is proved infeasible.

        Raises `SolverTimeoutError`, `UnsupportedProblemError` or `BackendError`.
        """
