"""The explanation of a description: the objects that each word excludes, and the components of its cost."""

from msgspec import Struct

from solver.api.domain_context import DomainContext
from solver.costs.scoring import score_description
from solver.costs.weights import COST_SCALE, Weights
from solver.language.explanation_trace import ExplanationStep, trace_description
from solver.language.syntax.description import Description


class Explanation(Struct, frozen=True):
    """The `steps` of a description and its cost, which is the sum of the weights in `types` and the cost `entries`."""

    steps: tuple[ExplanationStep, ...]
    types: dict[str, float]
    entries: float
    notes: tuple[str, ...]


def build_explanation(description: Description, context: DomainContext, weights: Weights) -> Explanation:
    """Return the interpretation steps of `description` in `context`, and its type and entry costs under `weights`."""
    score = score_description(description, context.knowledge, weights)
    type_costs = {name: weight / COST_SCALE for name, weight in score.type_costs.items()}
    steps = trace_description(description, context.interpreter, context.realiser)
    return Explanation(tuple(steps), type_costs, score.entry_cost / COST_SCALE, weights.notes)
