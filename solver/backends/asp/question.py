"""Selection of the options of a clarification question, with encodings/question.lp."""

from collections.abc import Mapping, Sequence, Set

import clingo

from solver.backends.asp.facts import Fact, format_facts
from solver.backends.asp.program import read_encoding


def select_best_options(
    options: Sequence[tuple[Set[int], int]], follow_up_costs: Mapping[int, int], rest_cost: int, max_option_count: int
) -> list[int]:
    """Return the sorted indices of the disjoint `options` that make the question of minimum cost.

    An option is the set of objects that it covers, and its cost. `follow_up_costs` maps each candidate object to the
    probability-weighted cost of a further question. Candidates that no chosen option covers form a remainder option
    ("another one"), which costs `rest_cost` and counts towards `max_option_count`.
    """
    facts: list[Fact] = [("max_options", max_option_count), ("rest_cost", rest_cost)]
    facts += [("candidate", *candidate) for candidate in follow_up_costs.items()]
    for option_index, (objects, cost) in enumerate(options):
        facts += [("option", option_index, cost), *(("holds", option_index, object_index) for object_index in objects)]
    control = clingo.Control(["--warn=none", "--opt-strategy=bb,hier"])
    control.add(read_encoding("question.lp") + format_facts(facts))
    control.ground([("base", [])])
    chosen_indices: list[int] = []
    control.solve(
        on_last=lambda model: chosen_indices.extend(atom.arguments[0].number for atom in model.symbols(shown=True))
    )
    return sorted(chosen_indices)
