"""The listener's probability distribution over the referents of a text, and the contribution of each word to it."""

import math
from collections.abc import Sequence
from heapq import nlargest

from msgspec import Struct

from solver.api.comprehension.pipeline import DomainEvidence, UtteranceAnalysis
from solver.listener.model import Listener, softmax

MAX_RANKED_COUNT = 5
# The probability that a text that fits nothing still means an object of the scene. It is below a half, so that such a
# text never has a confident referent.
FALSE_TEXT_PROBABILITY = 0.4
# An object that the text leaves out scores this much less than any other.
_EXCLUSION_LOG_ODDS = 10.0
_DECIMAL_DIGITS = 4


class RankedReferent(Struct, frozen=True):
    referent: tuple[str, ...]
    probability: float


class WordContribution(Struct, frozen=True):
    """The amount that `words` add to the log-odds of each ranked object. Only differences between objects matter."""

    words: str
    scores: dict[str, float]


class ReferentDistribution:
    """The `probabilities` that a text refers to each object, by id, and the `ranking` of the top referents."""

    def __init__(self, analysis: UtteranceAnalysis, evidence: Sequence[DomainEvidence], listener: Listener) -> None:
        """Score the objects in `evidence`, which was extracted from `analysis`, with `listener`.

        Whatever the scores, objects that the logic singles out rank first, and those that the text leaves out last.
        """
        evaluation = analysis.evaluation
        is_settled = evaluation.verdict == "unique" or (
            evaluation.verdict == "unconfirmed" and len(evaluation.referents) > 1
        )
        proved_ids = evaluation.referents if is_settled else ()
        referent_count = len(proved_ids) or analysis.robust_parse.low_attachment.mentions[0].count or 1
        self._evidence, self._listener = evidence, listener
        scores: dict[str, float] = {}
        for object_ids, terms, sharpness_key in evidence:
            for object_id, score in zip(
                object_ids, listener.score_objects(terms, len(object_ids), sharpness_key), strict=True
            ):
                scores[object_id] = max(score, scores.get(object_id, score))
        scores |= dict.fromkeys(analysis.find_excluded_ids(), min(scores.values()) - _EXCLUSION_LOG_ODDS)
        if proved_ids:
            other_scores = [score for object_id, score in scores.items() if object_id not in proved_ids]
            scores |= dict.fromkeys(
                proved_ids,
                max([*(scores[object_id] for object_id in proved_ids), *(score + 1 for score in other_scores)]),
            )
        self.probabilities = dict(zip(scores, softmax(list(scores.values())), strict=True))
        self._referent_count = referent_count = min(referent_count, len(scores))
        # The alternatives to the most probable set replace its least probable object.
        top_ids = nlargest(referent_count - 1 + MAX_RANKED_COUNT, scores, key=scores.__getitem__)
        self._ranked_ids, self._common_ids = top_ids, top_ids[: referent_count - 1]
        index_by_id = {object_id: index for index, object_id in enumerate(scores)}
        referents = [
            sorted([*self._common_ids, last_id], key=index_by_id.__getitem__)
            for last_id in top_ids[referent_count - 1 :]
        ]
        scale = FALSE_TEXT_PROBABILITY if evaluation.verdict == "false" else 1.0
        self.ranking = tuple(
            RankedReferent(tuple(referent), round(scale * self.compute_probability(referent), _DECIMAL_DIGITS))
            for referent in referents
        )

    @classmethod
    def from_analysis(cls, analysis: UtteranceAnalysis, listener: Listener) -> ReferentDistribution | None:
        """Return the distribution for `analysis` under `listener`; None if no word is known or there is no object."""
        evidence = [domain for domain in analysis.extract_evidence(listener.get_parameters()) if domain.object_ids]
        return cls(analysis, evidence, listener) if evidence else None

    def compute_probability(self, referent: Sequence[str]) -> float:
        """Return the probability that exactly the object ids in `referent` are meant, or 0 if their count is wrong.

        It is the product, over those objects, of the probability of each one against all objects outside `referent`.
        """
        if len(referent) != self._referent_count:
            return 0.0
        probabilities = sorted((self.probabilities.get(object_id, 0.0) for object_id in referent), reverse=True)
        other_probability = max(0.0, 1 - sum(probabilities))
        pick_probabilities = [
            probability / (probability + other_probability) if probability else 0.0 for probability in probabilities
        ]
        return round(math.prod(pick_probabilities), _DECIMAL_DIGITS)

    def compute_word_contributions(self) -> tuple[WordContribution, ...]:
        """Return the score that each group of words adds to each ranked object, omitting groups that add only zeros."""
        scores_by_words: dict[str, dict[str, float]] = {}
        for object_ids, terms, sharpness_key in self._evidence:
            for term in terms:
                scores = dict(
                    zip(object_ids, self._listener.score_objects([term], len(object_ids), sharpness_key), strict=True)
                )
                totals = scores_by_words.setdefault(term.words, dict.fromkeys(self._ranked_ids, 0.0))
                totals |= {
                    object_id: round(totals[object_id] + scores.get(object_id, 0.0), 2) + 0.0 for object_id in totals
                }
        return tuple(
            WordContribution(words, scores) for words, scores in scores_by_words.items() if any(scores.values())
        )
