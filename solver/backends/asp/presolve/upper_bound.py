"""A heuristic upper bound on the cost of the best descriptions, computed without clingo to initialise the pruning.

Most phrases need their noun, perhaps their properties, and one or two more entries. The cheapest such phrase is not
necessarily optimal, but no more expensive phrase needs to be built.
"""

from bisect import insort
from collections.abc import Callable, Sequence

from msgspec import Struct

from solver.grammar.entry import SELECTOR_ROLES, Entry
from solver.language.syntax.description import Phrase, compute_content_key
from solver.scene.bitset import ObjectSet

# A cost and a size.
ObjectiveValue = tuple[int, int]
INFINITE_OBJECTIVE: ObjectiveValue = (2**62, 0)


class _PartialPhrase(Struct, frozen=True, gc=False):
    """An incomplete phrase and the distractors that it leaves. `used_type_mask` has one bit per attribute type."""

    cost: int
    size: int
    remaining_distractors: ObjectSet
    used_type_mask: int = 0
    entries: tuple[Entry, ...] = ()


class UpperBound:
    """Maintains `value`, a cost and size that at least `phrase_count` different distinguishing phrases do not exceed.

    `basic_entries` are the phrase's first entries, and `type_weights` the attribute type weights that apply to it.
    `find_certain_members` returns those of the given objects that the given entries certainly fit.
    """

    __slots__ = (
        "_base_phrases",
        "_completion_entries",
        "_find_certain_members",
        "_max_relations",
        "_partial_phrases",
        "_phrase_count",
        "_seen_contents",
        "_sorted_values",
        "_type_weights",
        "value",
    )

    def __init__(
        self,
        basic_entries: Sequence[Entry],
        distractors: ObjectSet,
        type_weights: Sequence[int],
        max_relations: int,
        find_certain_members: Callable[[Sequence[Entry], ObjectSet], ObjectSet],
        phrase_count: int = 1,
    ) -> None:
        """Compute the first `value` from the phrases of `basic_entries` that eliminate `distractors`."""
        self._find_certain_members = find_certain_members
        self._type_weights = type_weights
        self._max_relations = max_relations
        self._phrase_count = phrase_count
        self.value = INFINITE_OBJECTIVE
        self._seen_contents: set[object] = set()
        self._sorted_values: list[ObjectiveValue] = []
        self._base_phrases: list[_PartialPhrase] = []
        self._completion_entries = [entry for entry in basic_entries if entry.role == "extreme"]
        """The entries so far. Each may complete a partial phrase that is built from a later relation."""
        # A required container, always the last basic entry, could conflict with later entries, so no bound is built.
        if basic_entries and not (basic_entries[-1].is_required and basic_entries[-1].slots):
            self._build_base_phrases(basic_entries, _PartialPhrase(0, 0, distractors))
        self._partial_phrases = self._base_phrases.copy()
        for partial_phrase in self._partial_phrases if self._completion_entries else ():
            self._try_completions(partial_phrase, self._completion_entries)

    def tighten_with_entries(self, entries: Sequence[Entry]) -> None:
        """Lower `value` by trying phrases that use `entries`, which must be non-ordinals with filled landmarks."""
        for partial_phrase in self._partial_phrases:
            self._try_completions(partial_phrase, entries)
        self._completion_entries += entries
        min_type_weight = min(0, *self._type_weights)
        for base_phrase in self._base_phrases:
            for entry in entries if base_phrase.cost + min_type_weight <= self.value[0] else ():
                if (
                    entry.role == "relation"
                    and 0 != base_phrase.remaining_distractors & entry.excludes != base_phrase.remaining_distractors
                ):
                    partial_phrase = self._extend_phrase(base_phrase, entry)
                    if partial_phrase.cost + min_type_weight <= self.value[0]:
                        self._partial_phrases.append(partial_phrase)
                        self._try_completions(partial_phrase, self._completion_entries)

    def _build_base_phrases(self, basic_entries: Sequence[Entry], minimal_phrase: _PartialPhrase) -> None:
        """Add phrases of the required entries and successive discriminating properties, with and without the noun."""
        for entry in basic_entries:
            if entry.is_required:
                minimal_phrase = self._extend_phrase(minimal_phrase, entry)
        for partial_phrase in (
            (minimal_phrase,)
            if basic_entries[0].is_required
            else (minimal_phrase, self._extend_phrase(minimal_phrase, basic_entries[0]))
        ):
            self._add_base_phrase(partial_phrase)
            for entry in basic_entries:
                if entry.role == "property" and entry.excludes & partial_phrase.remaining_distractors:
                    self._add_base_phrase(partial_phrase := self._extend_phrase(partial_phrase, entry))

    def _add_base_phrase(self, partial_phrase: _PartialPhrase) -> None:
        """Store `partial_phrase` for extension, and record it if it is already distinguishing.

        A distinguishing phrase is stored only if several phrases are requested.
        """
        if partial_phrase.remaining_distractors or self._phrase_count > 1:
            self._base_phrases.append(partial_phrase)
        if (
            partial_phrase.entries
            and not partial_phrase.remaining_distractors
            and (partial_phrase.cost, partial_phrase.size) < self.value
        ):
            self._record_phrase((partial_phrase.cost, partial_phrase.size), partial_phrase.entries)

    def _extend_phrase(self, partial_phrase: _PartialPhrase, entry: Entry) -> _PartialPhrase:
        """Return `partial_phrase` with `entry`, charging its type's weight unless that type is already used."""
        type_bit, entries = 1 << entry.type_index, (*partial_phrase.entries, entry)
        type_weight = 0 if partial_phrase.used_type_mask & type_bit else self._type_weights[entry.type_index]
        cost = partial_phrase.cost + entry.cost + type_weight
        return _PartialPhrase(
            cost,
            partial_phrase.size + entry.size,
            partial_phrase.remaining_distractors & ~entry.excludes,
            partial_phrase.used_type_mask | type_bit,
            entries,
        )

    def _try_completions(self, partial_phrase: _PartialPhrase, entries: Sequence[Entry]) -> None:
        """Record each distinguishing phrase below `value` that is `partial_phrase` plus one of `entries`."""
        remaining_distractors = partial_phrase.remaining_distractors
        for entry in entries:
            if remaining_distractors & (entry.excludes | entry.out_of_view) == remaining_distractors:
                is_type_used = partial_phrase.used_type_mask >> entry.type_index & 1
                cost = partial_phrase.cost + entry.cost + (0 if is_type_used else self._type_weights[entry.type_index])
                objective_value = (cost, partial_phrase.size + entry.size)
                if objective_value < self.value and self._is_valid_completion(entry, partial_phrase):
                    self._record_phrase(objective_value, (*partial_phrase.entries, entry))

    def _is_valid_completion(self, entry: Entry, partial_phrase: _PartialPhrase) -> bool:
        """Return whether `entry` may be added to `partial_phrase`.

        A selector must exclude a certain member, and have no member ahead of the referent. Two entries may not share a
        landmark or exceed the relation limit.
        """
        relation = (
            partial_phrase.entries[-1]
            if partial_phrase.entries and partial_phrase.entries[-1].role == "relation"
            else None
        )
        if relation and (
            not set(relation.slots).isdisjoint(entry.slots) or (entry.role == "relation" and self._max_relations < 2)
        ):
            return False
        members = partial_phrase.remaining_distractors
        return entry.role not in SELECTOR_ROLES or (
            not members & entry.objects_ahead
            and bool(self._find_certain_members(partial_phrase.entries, members & entry.excludes))
        )

    def _record_phrase(self, objective_value: ObjectiveValue, entries: Sequence[Entry]) -> None:
        """Update `value` with a distinguishing phrase of `entries`. Phrases with the same content count once."""
        if self._phrase_count == 1:
            self.value = objective_value
        elif (content_key := _compute_content_key(entries)) not in self._seen_contents:
            self._seen_contents.add(content_key)
            insort(self._sorted_values, objective_value)
            self.value = (
                self._sorted_values[self._phrase_count - 1]
                if len(self._sorted_values) >= self._phrase_count
                else INFINITE_OBJECTIVE
            )


def _compute_content_key(entries: Sequence[Entry]) -> object:
    """Return a key for the content of a phrase of `entries`: whether it has a noun, and its modifiers."""
    modifiers = tuple([entry.modifier for entry in entries if entry.modifier])
    return len(modifiers) < len(entries), compute_content_key(Phrase((), None, modifiers))
