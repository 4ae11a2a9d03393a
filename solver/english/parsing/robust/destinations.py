"""The ways to divide a command's flat tail into modifiers of its object and a destination."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from solver.english.parsing.robust.grammar import load_grammar
from solver.english.parsing.robust.phrases import LOCATION_KINDS, Clause, Modifier, NounPhrase
from solver.language.language_protocol import Destination, Reference

# The maximum number of positions at which a destination is tried.
_MAX_SPLIT_COUNT = 4
# These introduce a landmark of the destination.
_LINK_KINDS = frozenset({"relation", "between", "nearest", "to", "detail", "grouped", "conjunct"})
_REGION_KINDS = frozenset({"direction", "middle", "region"})
# These give a direction, or join the parts of a destination.
_PATH_KINDS = frozenset({"separator", "direction", "middle", "region", "nearest", "relation", "aside", "relative"})
_WORD_PATTERN = re.compile(r"\w+")
_SPACE_BEFORE_MARK_PATTERN = re.compile(r" (?=[,.;'])|(?<=') ")
_RELATION_BY_EXTREME = {"closest": "toward", "farthest": "away-from"}

type ReferenceBuilder = Callable[[NounPhrase, Sequence[Modifier]], Reference]


def list_split_indices(clause: Clause) -> list[int]:
    """Return the indices of `clause.tail` at which a destination may begin, in order of preference.

    The length of the tail is among them if the clause may have no destination.
    """
    tail, word_class = clause.tail, clause.verb.word_class if clause.verb else None
    if clause.kind not in ("command", "placement") or word_class == "SELECT_VERB":
        return [len(tail)]
    is_comparing = any(modifier.kind == "nearest" for modifier in (clause.head.modifiers if clause.head else ()))
    indices, is_bound = list[int](), False
    for index, modifier in enumerate(tail):
        if is_bound or (modifier.kind == "to" and is_comparing):
            # What follows "that is" modifies the object, and the "to" of "the closest mug to the door" does too.
            is_bound, is_comparing = False, is_comparing and is_bound
        elif indices and modifier.kind == "separator" and modifier.words != ",":
            break
        elif _must_be_destination(modifier):
            return [index] if modifier.kind != "detail" else [*indices, index][:_MAX_SPLIT_COUNT]
        elif _may_be_destination(modifier, clause):
            indices.append(index)
        elif modifier.kind == "aside":
            return indices or [index]
        if indices and clause.kind == "placement" and clause.head and (clause.head.is_pronoun or clause.head.has_label):
            # These identify the object by themselves.
            return indices
        is_bound = modifier.kind == "relative"
        is_comparing |= modifier.kind == "nearest" and not modifier.landmarks
    has_particle = bool(clause.verb and " " in clause.verb.lemma)
    is_optional = not indices or has_particle or clause.kind != "placement"
    return [*indices[:_MAX_SPLIT_COUNT], *[len(tail)] * is_optional]


def _must_be_destination(modifier: Modifier) -> bool:
    is_away = modifier.kind == "nearest" and modifier.words == "away from"
    return is_away or modifier.kind in ("to-room", "detail") or (modifier.kind == "to" and modifier.value != "from")


def _may_be_destination(modifier: Modifier, clause: Clause) -> bool:
    """Return whether `modifier` may begin the destination of `clause`, or name its instrument."""
    word_class = clause.verb.word_class if clause.verb else None
    if modifier.value == "with" and word_class in ("TOOL_VERB", "OPEN_VERB"):
        return modifier.words == "with" and not modifier.is_negated
    if modifier.value == modifier.words == "with" and word_class == "PUT_VERB" and not clause.tail[1:]:
        return not modifier.is_negated and any(phrase.determiner == "definite" for phrase in modifier.landmarks)
    if (
        modifier.kind not in LOCATION_KINDS
        or modifier.value == "with"
        or modifier.words.startswith(("from", "off", "out"))
    ):
        return False
    if modifier.kind == "nearest" and "est" in modifier.words:
        return False
    return (
        clause.kind == "placement"
        or ((word_class == "PUSH_VERB" or _is_taking(clause)) and _is_directed(modifier))
        or (word_class == "CARRY_VERB" and not clause.has_recipient)
    )


def _is_taking(clause: Clause) -> bool:
    """Return whether the verb of `clause` is "take", which may fetch an object or move it somewhere."""
    return bool(clause.verb and clause.verb.lemma == "take")


def _is_directed(modifier: Modifier) -> bool:
    return modifier.words.startswith(("to ", "closer ", "nearer ", "left", "right"))


def is_destination_presumed(clause: Clause, split_index: int) -> bool:
    """Return whether the tail of `clause` from `split_index` says more often where the object is than where it goes."""
    modifier, word_class = clause.tail[split_index], clause.verb.word_class if clause.verb else None
    if word_class == "LEAVE_VERB":
        return not (clause.head and clause.head.is_pronoun)
    if clause.kind != "command" or _must_be_destination(modifier):
        return modifier.value == "with" and word_class == "PUT_VERB"
    return _is_taking(clause) or (word_class == "CARRY_VERB" and not _is_directed(modifier))


def iter_gapped_clauses(clause: Clause) -> Iterator[Clause]:
    """Yield `clause` as one clause for each object: "put the mug on the tray and the knife on the table" has two."""
    tail, first_split = clause.tail, list_split_indices(clause)[0]
    for index in range(first_split + 1, len(tail) - 1):
        is_plain = all(modifier.kind != "detail" for modifier in tail[:index]) and tail[index + 1].kind != "separator"
        if tail[index].kind == "conjunct" and is_plain:
            next_clause = clause._replace(head=tail[index].landmarks[0], tail=tail[index + 1 :])
            next_splits = list_split_indices(next_clause)
            if any(
                split < len(next_clause.tail) and next_clause.tail[split].kind != "detail" for split in next_splits[:1]
            ):
                yield clause._replace(tail=tail[:index])
                yield from iter_gapped_clauses(next_clause)
                return
    yield clause


def iter_destinations(tail: Sequence[Modifier], build_reference: ReferenceBuilder) -> Iterator[Destination]:
    """Yield the destination that `tail` states, and then a fallback if that differs.

    In the first, a landmark takes the modifiers that directly follow it: "on [the tray next to the kettle]". In the
    fallback, each of them locates the object: "above block 3, left of block 7".
    """
    if any(modifier.kind == "detail" for modifier in tail) and tail[1:]:
        yield _build_detailed_destination(tail, build_reference)
        return
    nested, flat = (_build_destination(tail, build_reference, is_nested) for is_nested in (True, False))
    yield nested
    if flat != nested:
        # The modifiers may well describe the landmark and be false of it, so the user must confirm this.
        yield flat._replace(unparsed_words=(tail[-1].text,))


def _build_destination(tail: Sequence[Modifier], build_reference: ReferenceBuilder, is_nested: bool) -> Destination:
    """Return the destination of `tail`, every element of which must be a link, part of a landmark or a direction."""
    landmarks, relations, unparsed_words, room = list[Reference](), list[str | None](), list[str](), None
    index = 0
    while index < len(tail):
        modifier, index = tail[index], index + 1
        phrases = [_to_landmark(phrase) for phrase in modifier.landmarks if not phrase.person]
        if modifier.kind == "of" and index > 1 and tail[index - 2].kind in _REGION_KINDS and relations:
            modifier = replace(modifier, kind="relation", value=f"{relations.pop()}-of")
        if modifier.is_negated or (phrases and modifier.kind not in _LINK_KINDS):
            unparsed_words.append(_format_words([modifier]))
        elif phrases:
            end = _find_phrase_end(tail, index) if is_nested and not phrases[-1].has_label else index
            landmarks += [build_reference(phrase, ()) for phrase in phrases[:-1]]
            landmarks.append(build_reference(phrases[-1], tail[index:end]))
            # An object can be next to two things, but not on both.
            is_second_goal = modifier.kind == "to" and relations and not phrases[0].has_label
            if is_second_goal or (modifier.kind == "conjunct" and relations[-1:] in (["on"], ["in"], ["to"])):
                unparsed_words.append(modifier.text)
            relations += [get_relation(modifier)] * (modifier.kind != "conjunct")
            index = end
        elif modifier.kind in ("room", "to-room"):
            room = modifier.value
            relations.append("in")
        elif modifier.landmarks:
            relations.append(f"{get_relation(modifier)}-{modifier.landmarks[0].person}")
        elif modifier.kind in _REGION_KINDS:
            relations.append(modifier.value or "middle")
        elif modifier.kind not in ("detail", *_PATH_KINDS):
            unparsed_words.append(modifier.words)
    relation = relations[0] if len(set(relations)) == 1 else None
    return Destination(_format_words(tail), relation, tuple(landmarks), room, tuple(unparsed_words), tail[0].words)


def _build_detailed_destination(tail: Sequence[Modifier], build_reference: ReferenceBuilder) -> Destination:
    """Return the destination of a `tail` with details of placement, as in "so that it almost touches block 3".

    Its landmarks are the phrases that name an object. The other words say how to place the object and are left to the
    caller, except that any word that may withdraw the request is unparsed.
    """
    links = [(modifier, phrase) for modifier in tail for phrase in modifier.landmarks if not phrase.person]
    if any(phrase.has_label for _, phrase in links):
        # Beside a label, a phrase with an unknown word is a detail: "the empty space".
        links = [
            link for link in links if link[1].has_label or all(part.kind != "unknown" for part in link[1].modifiers)
        ]
    # Failing those, the first definite phrase is kept, so that a landmark that the scene lacks is asked about.
    links = [link for link in links if link[1].has_label or (link[1].is_listed and not link[1].is_plural)] or [
        link for link in links if link[1].noun and link[1].determiner == "definite"
    ][:1]
    phrase_by_words = {phrase.words: _to_landmark(phrase) for _, phrase in links}
    relations = {get_relation(modifier) for modifier, _ in links}
    classify_word = load_grammar().get_word_classes
    unparsed_words = [
        word
        for modifier in tail
        for word in _WORD_PATTERN.findall(_format_words([modifier]))
        if modifier.kind != "detail" and "CONDITION" in classify_word(word)
    ]
    return Destination(
        _format_words(tail),
        relations.pop() if len(relations) == 1 else None,
        tuple(build_reference(phrase, ()) for phrase in phrase_by_words.values()),
        next((modifier.value for modifier in tail if modifier.kind in ("room", "to-room")), None),
        tuple(unparsed_words),
    )


def _to_landmark(phrase: NounPhrase) -> NounPhrase:
    """Return `phrase` as a landmark. In "between blocks 2 and 4", the plural covers both labels."""
    return replace(phrase, is_plural=False, count=None) if phrase.has_label else phrase


def _format_words(modifiers: Sequence[Modifier]) -> str:
    words = " ".join(f"not {modifier.text}" if modifier.is_negated else modifier.text for modifier in modifiers)
    return _SPACE_BEFORE_MARK_PATTERN.sub("", words).rstrip(",;")


def _find_phrase_end(tail: Sequence[Modifier], start: int) -> int:
    """Return the index of the first element of `tail` from `start` that cannot modify the landmark before `start`."""
    for index in range(start, len(tail)):
        kind, next_kind = tail[index].kind, tail[index + 1].kind if index + 1 < len(tail) else None
        if kind in ("aside", "conjunct", "identity", "to", "to-room") or (
            kind == "separator" and next_kind != "denial"
        ):
            return index
    return len(tail)


def get_relation(modifier: Modifier) -> str | None:
    """Return the name of the relation that the link `modifier` gives the object to its landmarks, if it is clear."""
    match modifier.kind:
        case "relation" | "to":
            relation: str = modifier.value
            return relation
        case "nearest":
            return _RELATION_BY_EXTREME[modifier.value]
        case "between":
            return "between"
        case "grouped":
            return "on" if modifier.value == "top" else None
    return None
