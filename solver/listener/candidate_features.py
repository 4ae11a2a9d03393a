"""Extracts a feature group from each part of a phrase, and resolves its landmarks."""

from collections.abc import Iterator
from heapq import nlargest
from typing import assert_never

from msgspec import structs

from solver.language.syntax.mention import (
    Mention,
    ParsedAttribute,
    ParsedBetween,
    ParsedClosest,
    ParsedDeictic,
    ParsedExtreme,
    ParsedGrade,
    ParsedGroup,
    ParsedMiddle,
    ParsedModifier,
    ParsedNegation,
    ParsedOrdinal,
    ParsedRegion,
    ParsedRelation,
    ParsedRow,
    ParsedSelector,
    ParsedUnknown,
    ParsedViewpoint,
    get_landmark_mentions,
)
from solver.listener import attribute_features, direction_features, distance_features, relation_features
from solver.listener.candidate_selection import MAX_CANDIDATES, find_candidates, normalize_by_max, reweight_candidates
from solver.listener.feature_groups import CandidateSet, FeatureGroup
from solver.listener.geometry_features import GeometryFeatures
from solver.listener.noun_matching import get_match_weight
from solver.listener.parameters import ListenerParameters
from solver.listener.soft_predicates import ObjectValues, smoothed_log
from solver.listener.viewpoint_hypotheses import ViewpointModel
from solver.scene.geometry.spatial_relations import DIRECTION_BY_RELATION

# The maximum number of candidates that are kept as the referent of a landmark with modifiers.
MAX_LANDMARKS = 8
# The maximum number of parts of one text from which features are extracted.
MAX_FEATURE_GROUPS = 24


class CandidateFeatureExtractor:
    """Extracts the features of one text, whose stated viewpoint is `view`, in the domain of `geometry`."""

    def __init__(self, geometry: GeometryFeatures, view: ParsedViewpoint) -> None:
        """Resolve the objects that `view` says to face and to look from, in the domain of `geometry`."""
        self._geometry, self._processed_part_count, self._view = geometry, 0, view
        self._parameters = geometry.parameters
        # Resolving the landmarks of `view` requires a viewpoint model, so it starts as one without them.
        self._viewpoint_model = ViewpointModel(geometry, {}, {}, self._view.owner)
        self._faced_weights, origin_weights = (
            self.compute_landmark_weights(mention) if mention else {}
            for mention in (self._view.facing, self._view.origin)
        )
        self._viewpoint_model = ViewpointModel(geometry, self._faced_weights, origin_weights, self._view.owner)

    def extract_mention_features(
        self, mention: Mention, candidates: CandidateSet
    ) -> tuple[list[FeatureGroup], CandidateSet]:
        """Return the feature groups of `mention`, and `candidates` reweighted by them.

        The parts are applied in stages, each of which reweights the distractors for the later ones: the superset
        `mention.within`, attributes, other restrictions, selectors that do not count, and selectors that count.
        """
        feature_groups, candidates = (
            self._extract_superset_features(mention.within, candidates) if mention.within else ([], candidates)
        )
        is_explicit_set = candidates.is_explicit_set or any(
            isinstance(part, ParsedGroup) for part in mention.restrictions
        )
        modifier_exponent = self._parameters.modifier_exponent
        stages: list[tuple[float, list[ParsedModifier]]] = [
            (1.0, [part for part in mention.restrictions if isinstance(part, ParsedAttribute)]),
            (modifier_exponent, [part for part in mention.restrictions if not isinstance(part, ParsedAttribute)]),
            (modifier_exponent, [part for part in mention.selectors if not _is_counting_selector(part)]),
            (modifier_exponent, [part for part in mention.selectors if _is_counting_selector(part)]),
        ]
        for exponent, parts in stages:
            if stage_groups := [group for part in parts for group in self.extract_part_features(part, candidates)]:
                feature_groups += stage_groups
                weights = normalize_by_max(
                    reweight_candidates(candidates.weights, stage_groups, exponent, self._parameters)
                )
                candidates = CandidateSet(self._geometry, weights, is_explicit_set)
        return feature_groups, candidates

    def _extract_superset_features(
        self, superset: Mention, candidates: CandidateSet
    ) -> tuple[list[FeatureGroup], CandidateSet]:
        """Return the feature groups of `superset`, as in "of the five on the left", and the reweighted `candidates`.

        If more than `superset.count` candidates fit, a spatial group of that size is preferred, and that number of
        the most likely candidates get the weight 1.
        """
        band_mention = structs.replace(superset, selectors=tuple(map(_to_band_selector, superset.selectors)))
        feature_groups, candidates = self.extract_mention_features(band_mention, candidates)
        weights = dict(candidates.weights)
        if (
            superset.count
            and sum(weight > self._parameters.min_landmark_weight for weight in weights.values()) > superset.count
        ):
            count_features = attribute_features.extract_group_features(
                ParsedGroup(superset.count, words=superset.words), candidates
            )
            feature_groups.append(count_features)
            count_features.kind = "as many"
            weights = normalize_by_max(
                reweight_candidates(weights, [count_features], self._parameters.modifier_exponent, self._parameters)
            )
            members = nlargest(superset.count, weights, key=weights.__getitem__)
            weights = {
                index: 1.0 if index in members else weight * self._parameters.non_member_weight
                for index, weight in weights.items()
            }
            feature_groups.append(membership_features := FeatureGroup("among those", superset.words))
            membership_features.truth_degrees = weights
        return feature_groups, CandidateSet(self._geometry, weights, is_explicit_set=True)

    def compute_landmark_weights(self, mention: Mention) -> ObjectValues:
        """Return the likely referents of the landmark `mention`, with weights whose maximum is 1.

        The result is empty if `mention` is the speaker or the hearer, or its noun matches no object.
        """
        candidates = find_candidates(mention, self._geometry, is_landmark=True)
        if mention.person:
            return {}
        if not candidates.weights:
            # A part or a region is located by its own landmark: "the foot of the bed", "the side with the piano".
            landmarks = (landmark for part in mention.iter_modifiers() for landmark in get_landmark_mentions(part))
            return next(filter(None, map(self.compute_landmark_weights, landmarks)), {})
        # "The two blocks closest to you" refers to two objects, although only one is the closest.
        feature_groups, _ = (
            self._extract_superset_features(mention, candidates)
            if mention.count
            else self.extract_mention_features(mention, candidates)
        )
        weights = reweight_candidates(candidates.weights, feature_groups, 1.0, self._parameters)
        weights = normalize_by_max(
            {index: weight * self._geometry.compute_salience(index) for index, weight in weights.items()}
        )
        weights |= dict.fromkeys(nlargest(mention.count or 0, weights, key=weights.__getitem__), 1.0)
        max_count = MAX_LANDMARKS if any(mention.iter_modifiers()) else MAX_CANDIDATES
        return {
            index: weights[index]
            for index in nlargest(max_count, weights, key=weights.__getitem__)
            if weights[index] > self._parameters.min_landmark_weight
        }

    def is_needed_by_landmark(self, part: ParsedModifier, mention: Mention) -> bool:
        """Return whether the landmark of `mention` that `part` attaches to has distractors, or True if there is none.

        If the landmark's noun is unambiguous, `part` more likely modifies the target.
        """
        for landmark in (
            landmark for modifier in mention.iter_modifiers() for landmark in get_landmark_mentions(modifier)
        ):
            if any(modifier.words.startswith(part.words) for modifier in landmark.iter_modifiers()):
                return (
                    sum(find_candidates(landmark, self._geometry, is_landmark=True).weights.values())
                    > self._parameters.ambiguous_landmark_count
                )
        return True

    def extract_view_features(self, candidates: CandidateSet) -> FeatureGroup | None:
        """Return the features of `candidates` relative to the object that the text says to face, or None without one.

        Speakers mostly face an object that is near the referent.
        """
        if not self._faced_weights or not self._view.facing:
            return None
        relation = ParsedRelation("faced")
        feature_group = relation_features.extract_relation_features(
            relation, f"facing {self._view.facing.words}", self._faced_weights, candidates, self._viewpoint_model
        )
        faced_candidates = self._faced_weights.keys() & candidates.weights.keys()
        feature_group.kind, feature_group.truth_degrees = "faced own" if faced_candidates else "faced", {}
        if faced_candidates:
            feature_group.features["itself"] = {
                index: self._faced_weights.get(index, 0.0) for index in candidates.weights
            }
        return feature_group

    def extract_part_features(self, part: ParsedModifier, candidates: CandidateSet) -> Iterator[FeatureGroup]:
        """Yield the feature groups of `part` for `candidates`. After MAX_FEATURE_GROUPS parts, yield nothing."""
        self._processed_part_count += 1
        if self._processed_part_count > MAX_FEATURE_GROUPS or not candidates.weights:
            return
        match part:
            case ParsedAttribute():
                yield attribute_features.extract_attribute_features(part, candidates)
            case ParsedGrade():
                yield attribute_features.extract_grade_features(part, candidates)
            case ParsedRegion():
                yield attribute_features.extract_region_features(part, candidates)
            case ParsedGroup():
                yield attribute_features.extract_group_features(part, candidates)
            case ParsedExtreme() | ParsedDeictic() | ParsedOrdinal():
                yield direction_features.extract_direction_features(part, candidates, self._viewpoint_model)
            case ParsedMiddle():
                yield direction_features.extract_middle_features(part.words, candidates, self._viewpoint_model)
            case ParsedClosest() | ParsedRelation() | ParsedBetween():
                for feature_group in self._extract_landmark_features(part, candidates):
                    feature_group.unreliabilities = self._assess_landmarks(part)
                    yield feature_group
            case ParsedNegation(negated_parts):
                yield from (
                    _negate_feature_group(feature_group, part.words, self._parameters)
                    for negated_part in negated_parts
                    for feature_group in self.extract_part_features(negated_part, candidates)
                    if feature_group.truth_degrees
                )
            case ParsedRow():
                # Only robust parses are scored, and the robust parser represents a row as a direction.
                pass
            case ParsedUnknown(mention):
                if mention and (weights := self.compute_landmark_weights(mention)):
                    yield relation_features.extract_relation_features(
                        ParsedRelation("mentioned"), part.words, weights, candidates, self._viewpoint_model
                    )
                else:
                    yield _extract_unresolved_word_features("word", part.words, candidates)
            case _:
                assert_never(part)

    def _extract_landmark_features(
        self, part: ParsedClosest | ParsedRelation | ParsedBetween, candidates: CandidateSet
    ) -> Iterator[FeatureGroup]:
        """Yield the feature groups of a `part` with landmarks, with fallbacks for landmarks that match nothing."""
        if isinstance(part, ParsedBetween):
            first_weights = self.compute_landmark_weights(part.first)
            second_weights = self.compute_landmark_weights(part.second)
            if first_weights and second_weights:
                yield relation_features.extract_between_features(part.words, first_weights, second_weights, candidates)
            elif first_weights or second_weights:
                yield relation_features.extract_relation_features(
                    ParsedRelation("near"),
                    part.words,
                    first_weights or second_weights,
                    candidates,
                    self._viewpoint_model,
                )
            else:
                yield direction_features.extract_middle_features(part.words, candidates, self._viewpoint_model)
        elif isinstance(part, ParsedClosest):
            if part.landmark.person or (
                self._geometry.kind.is_image and not self.compute_landmark_weights(part.landmark)
            ):
                yield distance_features.extract_person_distance_features(part, candidates, self._viewpoint_model)
            elif weights := self._resolve_landmark_weights(part.landmark, candidates):
                yield distance_features.extract_distance_features(part, weights, candidates)
            else:
                kind = "farthest from" if part.is_farthest else "closest to"
                yield _extract_unresolved_word_features(kind, part.landmark.get_head_noun() or "", candidates)
        else:
            for landmark in part.landmarks:
                weights = (
                    self.compute_landmark_weights(landmark)
                    if part.is_inverse
                    else self._resolve_landmark_weights(landmark, candidates)
                )
                if weights:
                    yield relation_features.extract_relation_features(
                        part, part.words, weights, candidates, self._viewpoint_model
                    )
                elif part.name in ("left-of", "right-of") and not part.is_inverse:
                    # If the scene lists no table, "on the left of the table" is interpreted as "on the left".
                    feature_group = direction_features.extract_direction_features(
                        ParsedExtreme(DIRECTION_BY_RELATION[part.name], part.owner, words=part.words),
                        candidates,
                        self._viewpoint_model,
                    )
                    feature_group.kind = "side of something"
                    yield feature_group
                else:
                    yield _extract_unresolved_word_features(part.name, landmark.words, candidates)

    def _assess_landmarks(self, part: ParsedModifier) -> dict[str, float]:
        """Return the reasons to doubt that the landmarks of `part` were identified, with their strengths."""
        matcher, unreliabilities = self._geometry.noun_matcher, {}
        for landmark in get_landmark_mentions(part):
            matches = matcher.find_matching_types(noun) if (noun := landmark.get_head_noun()) else {}
            match_weight = max((get_match_weight(match, self._parameters) for match in matches.values()), default=0.0)
            unreliabilities["landmark is misnamed"] = 1 - match_weight
            unreliabilities["landmark has modifiers"] = float(any(landmark.iter_modifiers()))
        return unreliabilities

    def _resolve_landmark_weights(self, mention: Mention, candidates: CandidateSet) -> ObjectValues:
        """Return the landmark weights of `mention`, or those of `candidates` if it has no noun and no modifiers.

        "The others" and "another one" refer to objects of the target's category.
        """
        return (
            candidates.weights
            if mention.get_head_noun() is None and not any(mention.iter_modifiers())
            else self.compute_landmark_weights(mention)
        )


def _to_band_selector(selector: ParsedSelector) -> ParsedSelector:
    """Return `selector` with `includes_ties` set if it is an extreme, or else unchanged."""
    return structs.replace(selector, includes_ties=True) if isinstance(selector, ParsedExtreme) else selector


def _is_counting_selector(part: ParsedModifier) -> bool:
    """Return whether `part` counts objects, and so depends on all other modifiers."""
    return isinstance(part, ParsedMiddle | ParsedOrdinal)


def _extract_unresolved_word_features(kind: str, words: str, candidates: CandidateSet) -> FeatureGroup:
    """Return trait interactions for the last three `words`, which name nothing in the scene, and for their `kind`.

    Such words may still correlate with size or position, as "baby" and "in the distance" do. `kind` is the relation
    whose landmark they are, or "word" if there is none.
    """
    feature_group = FeatureGroup("word", words)
    for word in dict.fromkeys([*words.split()[-3:], *[f"{kind} something"] * (kind != "word")]):
        feature_group.add_trait_interactions(word, candidates)
    return feature_group


def _negate_feature_group(feature_group: FeatureGroup, words: str, parameters: ListenerParameters) -> FeatureGroup:
    """Return the features of `words`, the negation of `feature_group`, with degrees relative to its maximum degree."""
    negation = FeatureGroup("not", words)
    degrees = feature_group.truth_degrees
    max_degree = max(degrees.values()) + parameters.min_truth_degree
    negation.truth_degrees = {
        index: 1 - parameters.negation_share * degree / max_degree for index, degree in degrees.items()
    }
    negation.features["opposed"] = {index: -smoothed_log(degree, parameters) for index, degree in degrees.items()}
    if gaps := feature_group.features.get("gap"):
        negation.features["gap"] = gaps
    return negation
