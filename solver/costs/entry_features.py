"""The entries that a speaker could choose for a target, and the scene features of each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct

from solver.language.choices import LANDMARK_PREFIX, Choice, canonicalize_choice
from solver.language.knowledge.base import Knowledge
from solver.scene.bitset import ObjectSet

# The search for distinguishing sets uses at most this many of an object's attributes.
MAX_COMBINED_ATTRIBUTES = 12
_MAX_DISTINGUISHING_SET_SIZE = 3


class EntryCandidate(Struct, frozen=True):
    """A candidate entry: a canonical choice that is true of the target or of a landmark, with its features.

    `need` is `needed` if the choice excludes a distractor that the object's other visual attributes do not, `useful` if
    it is in a smallest distinguishing set, and otherwise `spare`. `role` is `noun`, `place`, `relation` or `landmark`,
    or else equals `need`. Below the first landmark, `relation` and `landmark` get the prefix `landmark.`.

    `context` holds the features that every candidate has, under the same names and in the same order. `company` holds
    the co-occurrence features, whose names refer to other entries.
    """

    choice: Choice
    need: str
    role: str
    context: dict[str, float]
    company: dict[str, float]


class RelationEdge(NamedTuple):
    """A relation from the object at index `referent` to the object at index `landmark`."""

    referent: int
    relation: str
    landmark: int


def list_candidate_choices(knowledge: Knowledge, target: int, depth: int = 1) -> list[EntryCandidate]:
    """Return the candidates for the noun, attributes and relations of `target`, and for landmarks down to `depth`.

    A landmark contributes its attributes and relations, but not its noun. Each choice appears once.
    """
    candidates = list(_iter_object_choices(knowledge, target, 0))
    noun_candidate = candidates[0]
    for level, (referent, name, landmark) in iter_relation_edges(knowledge, target, depth):
        referent_choices, prefix = compute_choice_exclusions(knowledge, referent), LANDMARK_PREFIX * level
        shared_value_features = {
            f"same {choice.name}": 1.0
            for choice in compute_choice_exclusions(knowledge, landmark)
            if choice in referent_choices
        }
        relation_names = sorted(
            relation_name
            for relation_name, related_landmark in knowledge.landmark_finder.get_ranked_relations(referent)
            if related_landmark == landmark
        )
        other_relation_features = {
            f"with relation={relation_name}": 1.0 for relation_name in relation_names if relation_name != name
        }
        context = {key: value * key.startswith(("shortest", "alike")) for key, value in noun_candidate.context.items()}
        candidates.append(
            EntryCandidate(
                Choice("relation", name, level),
                "spare",
                f"{prefix}relation",
                context,
                shared_value_features | other_relation_features,
            )
        )
        _, *attribute_candidates = _iter_object_choices(knowledge, landmark, level + 1)
        candidates += [
            EntryCandidate(
                candidate.choice,
                candidate.need,
                f"{prefix}landmark",
                candidate.context,
                candidate.company | shared_value_features,
            )
            for candidate in attribute_candidates
        ]
    first_candidate_by_choice: dict[Choice, EntryCandidate] = {}
    for candidate in candidates:
        first_candidate_by_choice.setdefault(candidate.choice, candidate)
    return list(first_candidate_by_choice.values())


def iter_relation_edges(knowledge: Knowledge, target: int, depth: int) -> Iterator[tuple[int, RelationEdge]]:
    """Yield (level, edge) for each relation that a description of `target` with `depth` levels could use.

    An edge that leads back to `target`, or to the only object through which its referent was reached, is skipped.
    """
    parents_by_referent: dict[int, set[int]] = {target: set()}
    for level in range(depth):
        parents_by_landmark: dict[int, set[int]] = defaultdict(set)
        for referent, parents in parents_by_referent.items():
            for name, landmark in sorted(knowledge.landmark_finder.get_ranked_relations(referent)):
                if not level or (landmark != target and parents != {landmark}):
                    parents_by_landmark[landmark].add(referent)
                    yield level, RelationEdge(referent, name, landmark)
        parents_by_referent = parents_by_landmark


def compute_choice_exclusions(knowledge: Knowledge, index: int, depth: int = 0) -> dict[Choice, ObjectSet]:
    """Map the noun and then each attribute of the object at `index`, as choices at `depth`, to what they exclude."""
    scene_object, lexicon = knowledge.things[index], knowledge.lexicon
    noun = canonicalize_choice(Choice("type", scene_object.type, depth), lexicon)
    exclusions = {noun: knowledge.get_noun_extension(scene_object.type).excludes}
    for name, value in knowledge.list_realisable_attributes(index):
        attribute = canonicalize_choice(Choice(name, value, depth), lexicon)
        exclusions[attribute] = knowledge.get_attribute_extension(name, value).excludes
    return exclusions


def _iter_object_choices(knowledge: Knowledge, index: int, depth: int) -> Iterator[EntryCandidate]:
    """Yield the candidates at `depth` for the noun and then each attribute of the object at `index`."""
    exclusions = compute_choice_exclusions(knowledge, index, depth)
    noun, *attributes = exclusions
    distractors = knowledge.all_objects ^ 1 << index
    noun_distractors = distractors & ~exclusions[noun]
    # A spatial attribute distinguishes almost any object, so it would mask which visual attributes are needed.
    spatial_attributes = {
        attribute for attribute in attributes if knowledge.ontology.get_attribute_type(attribute.name) == "viewer"
    }
    visual_attributes = [attribute for attribute in attributes if attribute not in spatial_attributes][
        :MAX_COMBINED_ATTRIBUTES
    ]
    minimal_sets = _find_minimal_distinguishing_sets(
        {attribute: exclusions[attribute] for attribute in visual_attributes}, noun_distractors
    )
    minimal_size = len(minimal_sets[0]) if minimal_sets else _MAX_DISTINGUISHING_SET_SIZE + 1
    for choice, excludes in exclusions.items():
        other_attributes = [attribute for attribute in visual_attributes if attribute != choice]
        remaining_distractors = _subtract_excluded(
            distractors if choice == noun else noun_distractors, map(exclusions.__getitem__, other_attributes)
        )
        need = "useful" if any(choice in minimal_set for minimal_set in minimal_sets) else "spare"
        if remaining_distractors & excludes and (choice == noun or choice in visual_attributes):
            need = "needed"
        context = {
            **{need_name: float(need_name == need) for need_name in ("needed", "useful", "spare")},
            **{f"shortest-{size}": float(size == minimal_size) for size in range(_MAX_DISTINGUISHING_SET_SIZE + 2)},
            "rules-out": _compute_fraction(excludes, distractors),
            "rules-out-alike": _compute_fraction(excludes, noun_distractors),
            "suffices": float(not distractors & ~excludes),
            "suffices-with-noun": float(not noun_distractors & ~excludes),
            "alike": _compute_fraction(noun_distractors, distractors),
            "no-viewpoint": float(knowledge.scene.viewer == "none"),
        }
        cooccurrence_features = {f"with {attribute.name}={attribute.value}": 1.0 for attribute in other_attributes}
        cooccurrence_features |= {
            f"{attribute.name} rules-out-alike": _compute_fraction(exclusions[attribute], noun_distractors)
            for attribute in other_attributes
        }
        role = "noun" if choice == noun else "place" if choice in spatial_attributes else need
        yield EntryCandidate(choice, need, role, context, cooccurrence_features)


def _find_minimal_distinguishing_sets(
    exclusions: dict[Choice, ObjectSet], distractors: ObjectSet
) -> list[tuple[Choice, ...]]:
    """Return all smallest subsets of the keys of `exclusions` that exclude every object of `distractors`.

    The result is empty if that takes more than _MAX_DISTINGUISHING_SET_SIZE choices.
    """
    for size in range(_MAX_DISTINGUISHING_SET_SIZE + 1):
        if distinguishing_sets := [
            choices
            for choices in combinations(exclusions, size)
            if not _subtract_excluded(distractors, map(exclusions.__getitem__, choices))
        ]:
            return distinguishing_sets
    return []


def _subtract_excluded(distractors: ObjectSet, excluded_sets: Iterable[ObjectSet]) -> ObjectSet:
    for excluded in excluded_sets:
        distractors &= ~excluded
    return distractors


def _compute_fraction(objects: ObjectSet, population: ObjectSet) -> float:
    """Return the fraction of `population` that is in `objects`, or 0 if `population` is empty."""
    return (objects & population).bit_count() / population.bit_count() if population else 0.0
