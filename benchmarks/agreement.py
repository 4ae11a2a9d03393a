"""A long-running check that the backends and brute force agree on random problems.

    python -m benchmarks.agreement --problems 20000
    python -m benchmarks.agreement --problems 1000 --planner

Problem n is generated from seed n, so `--first N --problems 1` reproduces one. Without the planner, seven problems in
eight go beyond the core language, and one in four is regenerated until its optimum uses a construct chosen round-robin.
The exit status is 3 on a disagreement, and 2 if a backend gave no proof.
"""

import argparse
import json
import random
import sys
import time
from collections import Counter

from solver.api.cross_check import CrossChecker
from solver.costs.weights import COST_SCALE
from solver.language.syntax.description import Comparison, View, get_cost_signature, get_top_level_phrases, iter_phrases
from tests.brute_force import find_optimum
from tests.strategies import NON_CORE_CONSTRUCTS, generate_random_case

MAX_ATTEMPT_COUNT = 30


def collect_used_features(description):
    """Return the constructs and other features that `description` uses, to show that agreement covers hard cases."""
    if description is None:
        return {"no description"}
    features = {"set"} if len(description.referent) > 1 else set()
    for phrase, depth in (
        phrase_and_depth
        for top_phrase in get_top_level_phrases(description)
        for phrase_and_depth in iter_phrases(top_phrase)
    ):
        features |= {"depth 2"} if depth == 2 else set()
        for modifier in phrase.modifiers:
            features.update(get_cost_signature(modifier).constructs)
            features |= {modifier.name} if isinstance(modifier, Comparison) and modifier.name == "farthest" else set()
            features |= {"superlative"} if isinstance(modifier, Comparison) and modifier.attribute else set()
            features |= {"second closest"} if isinstance(modifier, Comparison) and modifier.rank > 1 else set()
            features |= {"plural landmark"} if isinstance(modifier, Comparison) and modifier.indefinite else set()
            if isinstance(modifier, View):
                features |= {f"view {modifier.relation or 'plain'}", f"view rank {modifier.rank}"}
            features |= {"same-wall"} & {get_cost_signature(modifier).value}
    return features


def generate_case(seed, core_only):
    """Generate the problem for `seed`. Unless `core_only`, every fourth seed is retried for a required construct."""
    rng = random.Random(seed)
    if core_only or seed % 4 != 1:
        return generate_random_case(rng, full=not core_only and seed % 8 != 0)
    required_construct = NON_CORE_CONSTRUCTS[seed // 4 % len(NON_CORE_CONSTRUCTS)]
    for _ in range(MAX_ATTEMPT_COUNT):
        case = generate_random_case(rng, full=True, required_construct=required_construct)
        if required_construct in collect_used_features(case.create_describer().describe(case.targets).description):
            break
    return case


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--problems", type=int, default=20_000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--planner", action="store_true", help="include it, and keep to the core language")
    arguments = parser.parse_args()
    backends = ["clingo", "pulp", *["planner"] * arguments.planner]
    checker, verdict_counts, feature_counts = CrossChecker(backends), Counter(), Counter()
    start_time = time.monotonic()
    for seed in range(arguments.first, arguments.first + arguments.problems):
        case = generate_case(seed, core_only=arguments.planner)
        report, optimum = checker.check(case.create_describer(), case.targets), find_optimum(case)
        expected = ("ok", optimum[0] / COST_SCALE, optimum[1]) if optimum else ("indistinguishable", None, None)
        # Brute force keeps the target's own noun. Any comparisons with a broader noun come before that one.
        *broader_answers, answers = (
            {outcome.backend: (outcome.status, outcome.cost, outcome.size) for outcome in comparison.outcomes}
            for comparison in report.comparisons
        )
        proved_answers = [answer for answer in answers.values() if answer[0] in ("ok", "indistinguishable", "wrong")]
        verdict = (
            "differ"
            if set(proved_answers) - {expected} or any(len(set(other.values())) > 1 for other in broader_answers)
            else "agree"
            if len(proved_answers) == len(backends)
            else "unproved"
        )
        if verdict != "agree":
            print(f"seed {seed}: {verdict}: brute force {expected}, {answers}\n  {json.dumps(case)}", flush=True)
        verdict_counts[verdict] += 1
        feature_counts.update(collect_used_features(report.result.description))
        if verdict_counts.total() % 500 == 0:
            print(f"{verdict_counts.total():,} problems in {time.monotonic() - start_time:.0f} s", file=sys.stderr)
    counts = ", ".join(f"{verdict_counts[verdict]:,} {verdict}" for verdict in ("agree", "differ", "unproved"))
    print(f"{', '.join(backends)} and brute force: {counts}")
    print("optima with: " + ", ".join(f"{name} {count:,}" for name, count in feature_counts.most_common()))
    return 3 if verdict_counts["differ"] else 2 if verdict_counts["unproved"] else 0


if __name__ == "__main__":
    sys.exit(main())
