"""Conversion of the robust parser's noun phrases to the mentions that the logic and the listener read."""

from collections.abc import Iterator

from msgspec.structs import replace

from solver.english.parsing.robust.phrases import VIEWPOINT_ROLES, Modifier, NounPhrase
from solver.language.knowledge.base import Knowledge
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
    ParsedRestriction,
    ParsedSelector,
    ParsedUnknown,
    Participant,
)

_OWNER_BY_WORD: dict[str, Participant] = {
    "my": "speaker", "our": "speaker", "i": "speaker", "me": "speaker",
    "your": "hearer", "you": "hearer", "their": "hearer",
}  # fmt: skip


def find_owner(words: str) -> Participant | None:
    """Return the person whose side `words` state, as in "on your left"."""
    return next((_OWNER_BY_WORD[word] for word in words.split() if word in _OWNER_BY_WORD), None)


class MentionBuilder:
    """Builds the mentions of one text.

    If the text `has_viewpoint` of its own, "on your left" means "on the left", since the hearer's pose is not used.
    """

    def __init__(self, knowledge: Knowledge, has_viewpoint: bool) -> None:
        self._knowledge, self._has_viewpoint = knowledge, has_viewpoint

    def build_mention(self, phrase: NounPhrase) -> Mention:
        """Return the mention for `phrase`, with those of its landmarks, superset and exclusions."""
        nodes = [node for modifier in phrase.modifiers for node in self._iter_nodes(modifier)]
        excluded_mentions = []
        for excluded_phrase in phrase.excluded:
            mention = self.build_mention(excluded_phrase)
            if self._is_denied_description(mention, phrase):
                nodes.append(ParsedNegation(tuple(mention.iter_modifiers()), words=f"not {mention.words}"))
            else:
                excluded_mentions.append(replace(mention, noun=mention.get_head_noun() or phrase.head_noun))
        if phrase.role == "landmark" and phrase.conjuncts:
            nodes.append(ParsedUnknown(words=" ".join(conjunct.text for conjunct in phrase.conjuncts)))
        # A part locates an object about as well as its whole does. Only in a photograph does it stand for the whole.
        noun = phrase.noun
        if phrase.whole and (phrase.role in ("landmark", *VIEWPOINT_ROLES) or self._knowledge.layout.kind.is_image):
            nodes.append(ParsedUnknown(words=(noun or "").replace(phrase.whole, "").strip()))
            noun = phrase.whole
        return Mention(
            noun,
            phrase.is_plural,
            phrase.count,
            tuple(dict.fromkeys(node for node in nodes if isinstance(node, ParsedRestriction))),
            tuple(dict.fromkeys(node for node in nodes if isinstance(node, ParsedSelector))),
            self.build_mention(phrase.superset) if phrase.superset else None,
            phrase.person,
            tuple(excluded_mentions),
            words=phrase.text,
        )

    def _is_denied_description(self, excluded: Mention, phrase: NounPhrase) -> bool:
        """Return whether `excluded` differs from the singular `phrase` only by its modifiers."""
        noun, taxonomy = excluded.get_head_noun(), self._knowledge.ontology.noun_taxonomy
        return (
            not phrase.is_plural
            and any(excluded.iter_modifiers())
            and (noun is None or (phrase.head_noun is not None and taxonomy.is_subtype(phrase.head_noun, noun)))
        )

    def _iter_nodes(self, modifier: Modifier) -> Iterator[ParsedModifier]:
        node = replace(self._build_node(modifier), words=modifier.text)
        yield ParsedNegation((node,), words=f"not {node.words}") if modifier.is_negated else node

    def _build_node(self, modifier: Modifier) -> ParsedModifier:
        """Return the node for `modifier`, without its words or negation. Whatever has no meaning is ParsedUnknown."""
        value, words, rank = modifier.value, modifier.words, modifier.rank
        landmarks = [self.build_mention(landmark) for landmark in modifier.landmarks]
        owner = None if self._has_viewpoint else find_owner(words)
        match modifier.kind:
            case "term":
                node: ParsedModifier = value
                return node
            case "disjunction":
                return ParsedNegation(tuple(ParsedNegation((option,)) for option in value))
            case "posture":
                return ParsedAttribute((("pose", words),), is_posture=True)
            case "direction" | "from" if rank > 1:
                return ParsedOrdinal(rank, value, owner)
            case "direction" if owner and value in ("left", "right") and not ("far" in words or "most" in words):
                is_side = words.startswith(("on ", "to ", "at ")) or words.endswith((" you", " me"))
                return ParsedDeictic(value, owner) if is_side else ParsedExtreme(value, owner)
            case "direction" | "from":
                return ParsedExtreme(value, owner, includes_ties=words.endswith(("row", "column", "level", "tier")))
            case "rank":
                return ParsedOrdinal(int(value))
            case "middle":
                return ParsedMiddle()
            case "grade":
                return replace(value, rank=rank) if isinstance(value, ParsedGrade) else ParsedGrade(value, rank)
            case "region":
                return ParsedRegion(value, is_comparative="est" in words or "closer" in words)
            case "group":
                return ParsedGroup(value)
            case "nearest":
                return _build_distance_node(landmarks[0] if landmarks else Mention(person="hearer"), value, rank)
            case "between" if landmarks:
                return ParsedBetween(landmarks[0], landmarks[-1])
            case "relation" if any(landmark.is_pronoun for landmark in modifier.landmarks):
                return ParsedUnknown()
            case "relation" if len(landmarks) == 1 and (person := landmarks[0].person):
                if value in ("in-front-of", "behind"):
                    return ParsedDeictic("back" if value == "behind" else "front", person)
                if value in ("near", "next-to", "opposite"):
                    return ParsedClosest(landmarks[0], is_farthest=value == "opposite")
            case "relation" if landmarks:
                return ParsedRelation(value, tuple(landmarks), modifier.is_inverse, owner)
        return ParsedUnknown(landmarks[0] if landmarks else None)


def _build_distance_node(landmark: Mention, extreme: str, rank: int) -> ParsedModifier:
    """Return the node for "closest to" or "farthest from" `landmark`, which may be a region such as "the corner"."""
    if not landmark.noun and isinstance(region := next(iter(landmark.restrictions), None), ParsedRegion):
        region = replace(region, is_comparative=True)
        return ParsedNegation((region,)) if extreme == "farthest" else region
    return ParsedClosest(landmark, extreme == "farthest", rank)
