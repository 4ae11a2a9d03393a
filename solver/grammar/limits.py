"""The limits of the grammar within which a description is optimal, and the check of a description against them."""

from typing import TypeGuard

from msgspec import Struct

from solver.grammar.entry import EntryRole, get_modifier_role
from solver.language.knowledge.base import Knowledge
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.normalization import normalize_name
from solver.language.syntax.description import (
    CONSTRUCTS,
    Attribute,
    Comparison,
    Description,
    Modifier,
    Negation,
    Phrase,
    Relation,
    View,
    get_cost_signature,
    get_landmarks,
    get_top_level_phrases,
    is_indefinite,
)
from solver.scene.bitset import ObjectSet

MAX_DEPTH = 8
# "Between" takes its pairs from this number of nearest landmarks.
MAX_PAIRED_NEIGHBORS = 4
MAX_INDEFINITE_ATTRIBUTES = 2
# A hearer must check each object that "a red chair" may refer to, and will not check more than this number.
MAX_INDEFINITE_MATCHES = 32
_LEFT_RIGHT_WORDS = frozenset({"left", "right"})


class GrammarLimits(Struct, frozen=True, cache_hash=True):
    """The allowed `constructs`, the maximum nesting depth of landmarks, and the maximum relations per phrase.

    If `sides` is false, no word is allowed that mirroring the scene would make false.
    """

    constructs: frozenset[str] = frozenset(CONSTRUCTS)
    max_depth: int = 1
    max_relations: int = 2
    sides: bool = True

    def allows_landmarks_at(self, depth: int) -> bool:
        """Return whether a phrase at `depth` may contain a landmark."""
        return depth < self.max_depth and self.max_relations > 0


class LimitChecker:
    """Checks descriptions that the interpreter has accepted against `limits`.

    Many descriptions share modifiers, so the valid modifiers are cached.
    """

    def __init__(self, knowledge: Knowledge, limits: GrammarLimits) -> None:
        self._knowledge, self._limits = knowledge, limits
        self._valid_modifier_roles: dict[tuple[Modifier, int], EntryRole] = {}

    def find_violation(self, description: Description) -> str | None:
        """Return a message about the first limit that `description` violates, or None if it violates none."""
        if len(description.referent) > 1 and "set" not in self._limits.constructs:
            return "it uses the construct set, which is switched off"
        for phrase in get_top_level_phrases(description):
            if violation := self._find_phrase_violation(phrase, 0):
                return violation
        return None

    def _find_phrase_violation(self, phrase: Phrase, depth: int) -> str | None:
        """Return a message about the first limit that `phrase` violates at `depth`, or None."""
        index_by_id, relation_count = self._knowledge.index_by_id, 0
        for modifier in phrase.modifiers:
            if (role := self._valid_modifier_roles.get((modifier, depth))) is None:
                if violation := self._find_modifier_violation(modifier, depth):
                    return violation
                role = self._valid_modifier_roles[modifier, depth] = get_modifier_role(modifier)
            if role in ("property", "extreme"):
                continue
            relation_count += role == "relation"
            for landmark in get_landmarks(modifier):
                landmark_id = landmark.referent[0]
                for referent_id in phrase.referent:
                    if not self._is_candidate_landmark(index_by_id[landmark_id], modifier, index_by_id[referent_id]):
                        return f"{landmark_id} is not among the landmarks nearest to {referent_id}"
        if relation_count > self._limits.max_relations:
            return f"a phrase has {relation_count} relations, and max-relations is {self._limits.max_relations}"
        return None

    def _find_modifier_violation(self, modifier: Modifier, depth: int) -> str | None:
        """Return a message about the first referent-independent limit that `modifier` violates at `depth`, or None."""
        for construct in _get_required_constructs(modifier):
            if construct not in self._limits.constructs:
                return f"it uses the construct {construct}, which is switched off"
        if not self._limits.sides and mentions_left_or_right(modifier):
            return "it says left or right, which is switched off"
        if not self._limits.allows_landmarks_at(depth) and (
            get_modifier_role(modifier) == "relation" or get_landmarks(modifier)
        ):
            return f"it has a landmark at depth {depth + 1}, which max-depth and max-relations do not allow"
        if is_indefinite(modifier):
            (landmark,) = get_landmarks(modifier)
            if len(landmark.modifiers) > MAX_INDEFINITE_ATTRIBUTES:
                return f"an indefinite landmark takes {MAX_INDEFINITE_ATTRIBUTES} attributes at most"
            if not all(is_adjective(attribute, self._knowledge.lexicon) for attribute in landmark.modifiers):
                return "an indefinite landmark takes only words that stand before its noun"
            if find_indefinite_matches(landmark, self._knowledge).bit_count() > MAX_INDEFINITE_MATCHES:
                return f"an indefinite landmark may fit {MAX_INDEFINITE_MATCHES} objects at most"
        for landmark in get_landmarks(modifier):
            if violation := self._find_phrase_violation(landmark, depth + 1):
                return violation
        return None

    def _is_candidate_landmark(self, landmark: int, modifier: Modifier, referent: int) -> bool:
        """Return whether the grammar considers `landmark` for `modifier` in a phrase for `referent`."""
        knowledge = self._knowledge
        if (
            isinstance(modifier, Relation)
            and (modifier.name, landmark) in knowledge.relations.asserted_by_subject[referent]
        ):
            return True
        if isinstance(modifier, View):
            return landmark in knowledge.list_faceable_landmarks(referent)
        if isinstance(modifier, Comparison) and modifier.indefinite:
            return landmark in knowledge.landmark_finder.find_plural_landmarks(referent)
        nearest = knowledge.landmark_finder.find_nearest(referent)
        is_global = landmark in knowledge.landmark_finder.find_global_landmarks(referent)
        if isinstance(modifier, Relation):
            return (
                landmark in nearest and modifier.name in knowledge.relations.derive_relations(referent, landmark)
            ) or (is_global and modifier.name in knowledge.relations.derive_bearing_relations(referent, landmark))
        if isinstance(modifier, Comparison):
            is_closest = (modifier.name, modifier.rank) == ("closest", 1)
            return is_global or (is_closest and landmark in knowledge.landmark_finder.find_distance_landmarks(referent))
        return landmark in nearest[:MAX_PAIRED_NEIGHBORS]


def find_indefinite_matches(landmark: Phrase, knowledge: Knowledge) -> ObjectSet:
    """Return the objects that the noun and attributes of the indefinite phrase `landmark` may fit."""
    excluded = knowledge.get_noun_extension(landmark.type or "").excludes
    for modifier in landmark.modifiers:
        if isinstance(modifier, Attribute):
            excluded |= knowledge.get_attribute_extension(modifier.name, modifier.value).excludes
    return knowledge.all_objects & ~excluded


def mentions_left_or_right(modifier: Modifier | None) -> bool:
    """Return whether `modifier` contains the direction left or right, ignoring the phrases of its landmarks."""
    if modifier is None or type(modifier) is View:
        return modifier is not None
    signature = get_cost_signature(modifier)
    value = modifier.value or signature.value if isinstance(modifier, Negation) else signature.value
    return value != "right-next-to" and not _LEFT_RIGHT_WORDS.isdisjoint(normalize_name(value).split())


def is_adjective(modifier: Modifier | None, lexicon: Lexicon) -> TypeGuard[Attribute]:
    """Return whether `modifier` is an attribute whose wording in `lexicon` precedes the noun."""
    return isinstance(modifier, Attribute) and lexicon.get_wording(modifier.name, modifier.value).position == "before"


def _get_required_constructs(modifier: Modifier) -> tuple[str, ...]:
    """Return the constructs that `modifier` uses. A negation also uses the construct that it negates."""
    constructs = get_cost_signature(modifier).constructs
    if isinstance(modifier, Negation):
        return *constructs, "attribute" if modifier.type is None else "relation"
    return constructs
