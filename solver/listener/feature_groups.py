"""The weighted candidates for a phrase, and the features that one part of a text assigns to them."""

from collections import defaultdict

from solver.listener.geometry_features import GeometryFeatures
from solver.listener.parameters import ListenerParameters
from solver.listener.soft_predicates import ObjectValues, compute_soft_rank, smoothed_log, standardize_values
from solver.scene.geometry.scene_kind import SceneKind


class FeatureGroup:
    """The features of one part of a text, `words`. `kind` is the prefix of their names in the model.

    `truth_degrees` holds how true the part is of each candidate, by fixed rules. The model has weights for those
    degrees and for each of the `features`.
    """

    def __init__(self, kind: str, words: str) -> None:
        """Create a group without features, for the part of the text `words`, whose construct is `kind`."""
        self.kind, self.words = kind, words
        self.truth_degrees: dict[int, float] = {}
        self.features: dict[str, dict[int, float]] = defaultdict(dict)
        self.unreliabilities: dict[str, float] = {}
        """Reasons to trust `truth_degrees` less, each with a strength from 0 to 1. The model has a weight for each."""
        self.trait_interactions: dict[str, CandidateSet] = {}
        """For each word that interacts with the traits, the candidates over which they are standardized."""

    def add_log_feature(self, name: str, degrees: ObjectValues, parameters: ListenerParameters) -> None:
        """Set the feature `name` to the smoothed logarithms of `degrees`."""
        self.features[name] = {index: smoothed_log(degree, parameters) for index, degree in degrees.items()}

    def add_best_fit_feature(self, candidates: CandidateSet, tolerance: float) -> None:
        """Set the feature "best" to the log probability that each of `candidates` has the highest truth degree.

        Log degrees within `tolerance` of each other are hard to distinguish.
        """
        parameters = candidates.parameters
        soft_ranks = candidates.compute_soft_ranks(
            {index: smoothed_log(degree, parameters) for index, degree in self.truth_degrees.items()}, tolerance
        )
        self.add_log_feature(
            "best", {index: probability for index, (probability, _, _) in soft_ranks.items()}, parameters
        )

    def add_trait_interactions(self, word: str, candidates: CandidateSet) -> None:
        """Add a feature "`word` trait" for each trait of `candidates`, so that the model learns what goes with it."""
        self.trait_interactions[word] = candidates


class CandidateSet:
    """The candidate referents of one phrase. `weights` holds how much each counts as a distractor of the others.

    `is_explicit_set` is true if the text mentions them as a set, as in "the middle one of the five".
    """

    def __init__(self, geometry: GeometryFeatures, weights: ObjectValues, is_explicit_set: bool = False) -> None:
        """Create the set of the objects of `geometry` whose indices are the keys of `weights`."""
        self.geometry, self.weights, self.is_explicit_set = geometry, weights, is_explicit_set
        self.parameters = geometry.parameters
        self._comparison_weights: dict[int, dict[int, float]] = {}
        self._centered_traits: dict[CandidateSet, dict[str, dict[int, float]]] = {}

    def get_comparison_weights(self, index: int) -> dict[int, float]:
        """Return the weight, from 0 to 1, of every candidate in the comparison set of candidate `index`.

        Candidates of another type weigh less, because a speaker mostly compares objects of the same type.
        """
        if index not in self._comparison_weights:
            matcher, own_weight, parameters = self.geometry.noun_matcher, self.weights[index], self.parameters
            types, labels = matcher.object_types, matcher.object_labels
            self._comparison_weights[index] = {
                peer: min(1.0, weight / own_weight)
                * (
                    1
                    if labels[peer] == labels[index]
                    else parameters.other_label_weight
                    if types[peer] == types[index]
                    else parameters.other_type_weight
                )
                for peer, weight in self.weights.items()
            }
        return self._comparison_weights[index]

    def compute_soft_ranks(self, values: ObjectValues, tolerance: float) -> dict[int, tuple[float, float, float]]:
        """Return `compute_soft_rank` for each candidate in `values`, against the others in its comparison set."""
        return {
            index: compute_soft_rank(
                value,
                [
                    (values[peer], weight)
                    for peer, weight in self.get_comparison_weights(index).items()
                    if peer != index and peer in values
                ],
                tolerance,
            )
            for index, value in values.items()
        }

    def center_values(self, values: ObjectValues) -> dict[int, float]:
        """Return `values` minus their weighted mean, so that they do not shift the candidates against other objects."""
        weights, weighted_sum, total_weight = self.weights, 0.0, 0.0
        for index, value in values.items():
            weighted_sum += value * weights[index]
            total_weight += weights[index]
        mean = weighted_sum / (total_weight or 1)
        return {index: value - mean for index, value in values.items()}

    def get_centered_traits(self, source: CandidateSet) -> dict[str, dict[int, float]]:
        """Return each trait's values, standardized over `source` and centered on this set, by scene kind and name."""
        if source not in self._centered_traits:
            raw_traits: dict[str, dict[int, float]] = defaultdict(dict)
            # The table scenes in the training data have too few targets to learn which traits go with a word.
            for index in source.weights if self.geometry.kind is not SceneKind.TABLE else ():
                for name, value in self.geometry.get_traits(index).items():
                    raw_traits[name][index] = value
            self._centered_traits[source] = {
                f"{self.geometry.kind.model_key} {name}": self.center_values(
                    standardize_values(values, source.weights, self.parameters.trait_noise_scale)
                )
                for name, values in raw_traits.items()
            }
        return self._centered_traits[source]
