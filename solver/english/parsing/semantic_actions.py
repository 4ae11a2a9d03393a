"""The semantic actions of english.bnf. Each function evaluates the rules that name it after `->`.

It receives the semantic values of the rule's children; that of a function word or punctuation mark is None. It returns
the value of the rule, or None if the children are incompatible.
"""

from typing import Any

from msgspec.structs import replace

from solver.language.syntax.mention import (
    Mention,
    Parse,
    ParsedAttribute,
    ParsedBetween,
    ParsedClosest,
    ParsedExtreme,
    ParsedMiddle,
    ParsedNegation,
    ParsedOrdinal,
    ParsedRelation,
    ParsedRestriction,
    ParsedSelector,
)

type _Modifiers = tuple[ParsedRestriction | ParsedSelector, ...]


class _Aside(tuple[ParsedRestriction | ParsedSelector, ...]):
    """Attributes after a comma, within which no ordinal counts: "the second person from the left, in red"."""


def mark_aside(_: None, modifiers: _Modifiers) -> _Modifiers:
    """Return the `modifiers` that follow a comma, as an `_Aside` if they are attributes."""
    return _Aside(modifiers) if all(isinstance(modifier, ParsedAttribute) for modifier in modifiers) else modifiers


def get_first(semantic_value: Any, _: None) -> Any:
    """Return the first child's value, dropping the closing word or punctuation mark after it."""
    return semantic_value


def get_last(_: None, semantic_value: Any) -> Any:
    """Return the last child's value, dropping the function word or punctuation mark before it."""
    return semantic_value


def get_bracketed(*children: Any) -> Any:
    """Return the value of the child before the closing bracket."""
    return children[-2]


def accept_relative_marker(*_: None) -> bool:
    """Return a placeholder for "that is", because None would reject the rule."""
    return True


def build_parse(*children: Parse | Mention | None) -> Parse:
    """Return a Parse with the mentions of all `children`, in order."""
    mention_groups = (child.mentions if isinstance(child, Parse) else (child,) for child in children if child)
    return Parse(tuple(mention for mentions in mention_groups for mention in mentions))


def build_fragment(modifiers: _Modifiers) -> Parse | None:
    """Return a Parse for `modifiers` without a noun, such as "on the left"."""
    mention = validate_phrase(add_modifiers(Mention(), modifiers))
    return Parse((mention,)) if mention else None


def share_modifiers(group: Parse, modifiers: _Modifiers) -> Parse | None:
    """Return `group` with `modifiers` added to each of its conjuncts."""
    mentions = [validate_phrase(add_modifiers(mention, modifiers)) for mention in group.mentions]
    return Parse(tuple(filter(None, mentions))) if all(mentions) else None


def validate_phrase(*children: Mention | None) -> Mention | None:
    """Return the mention among `children`, or None if its selectors are incompatible.

    An ordinal or "middle" combines with at most one other selector, an extreme. A plural allows only extremes.
    """
    mention = next(filter(None, children))
    has_ordinal = any(isinstance(selector, ParsedOrdinal | ParsedMiddle) for selector in mention.selectors)
    non_extreme_selectors = [selector for selector in mention.selectors if not isinstance(selector, ParsedExtreme)]
    if (has_ordinal and (len(non_extreme_selectors) > 1 or len(mention.selectors) > 2)) or (
        non_extreme_selectors and mention.plural
    ):
        return None
    return mention


def get_landmark(mention: Mention) -> Mention:
    """Return `mention` unchanged. The rule exists so that the parser brackets a landmark's words."""
    return mention


def set_count_origin(mention: Mention, origin: ParsedExtreme) -> Mention | None:
    """Return `mention` with its only selector, an ordinal without direction, counted from `origin`."""
    match mention.selectors:
        case (ParsedOrdinal(_, None) as ordinal,):
            return replace(mention, selectors=(replace(ordinal, direction=origin.direction, owner=origin.owner),))
    return None


def build_headless_mention(premodifier: ParsedRestriction | ParsedSelector | int) -> Mention | None:
    """Return a mention without a noun for `premodifier`, as in "the red" or "the two"."""
    return add_premodifier(premodifier, Mention(plural=isinstance(premodifier, int)))


def add_premodifier(premodifier: ParsedRestriction | ParsedSelector | int, mention: Mention) -> Mention | None:
    """Return `mention` with `premodifier` added. An int is a numeral, which must agree with the noun in number."""
    if not isinstance(premodifier, int):
        return add_modifiers(mention, (premodifier,))
    # A mention without a noun has no grammatical number of its own: "the two red".
    does_number_agree = mention.count is None and (mention.plural == (premodifier > 1) or not mention.noun)
    return replace(mention, count=premodifier, plural=premodifier > 1) if does_number_agree else None


def add_labels(mention: Mention, *labels: ParsedRestriction) -> Mention:
    """Return `mention` with the `labels` that follow its noun, as in "locker 3"."""
    return add_modifiers(mention, labels)


def negate_adjective(_: None, adjective: ParsedRestriction) -> ParsedRestriction:
    """Return the negation of a prenominal `adjective`."""
    return ParsedNegation((adjective,))


def add_coordinated_adjective(adjective: ParsedRestriction, _: None, mention: Mention) -> Mention | None:
    """Return `mention` with a coordinated `adjective` added. `mention` must already have a restriction."""
    return add_modifiers(mention, (adjective,)) if mention.restrictions else None


def build_partitive(part: Mention, _: None, whole: Mention) -> Mention | None:
    """Return `part` restricted to the plural `whole`, as in "the leftmost of the cups".

    `part` must have a selector and no noun.
    """
    return replace(part, within=whole) if part.selectors and whole.plural and not part.noun else None


def build_set_member(parse: Parse, whole: Mention, modifiers: _Modifiers) -> Mention | None:
    """Return the only mention of `parse`, such as "the one on the left", as a member of `whole` with `modifiers`."""
    mention, *other_mentions = parse.mentions
    is_single = not (other_mentions or mention.within or mention.plural)
    return build_partitive(mention, None, add_modifiers(whole, modifiers)) if is_single else None


def close_ordinal_scope(mention: Mention) -> Mention | None:
    """Return a mention that wraps `mention`, so that its ordinal applies before any later clause."""
    has_ordinal = any(isinstance(selector, ParsedOrdinal | ParsedMiddle) for selector in mention.selectors)
    return Mention(within=mention) if has_ordinal and validate_phrase(mention) else None


def add_modifiers(mention: Mention, *children: Any) -> Mention:
    """Return `mention` with the modifiers in the last of `children` added."""
    if isinstance(children[-1], _Aside):
        mention = close_ordinal_scope(mention) or mention
    restrictions = tuple(modifier for modifier in children[-1] if isinstance(modifier, ParsedRestriction))
    selectors = tuple(modifier for modifier in children[-1] if isinstance(modifier, ParsedSelector))
    return replace(mention, restrictions=mention.restrictions + restrictions, selectors=mention.selectors + selectors)


def build_whichever_mention(_: None, mention: Mention, *children: Any) -> Mention:
    """Return `mention` with the predicate of "whichever ... is ..." added."""
    return add_modifiers(mention, *children)


def wrap_modifier(*children: Any) -> _Modifiers:
    """Return the last of `children` as a tuple of one modifier."""
    return children[-1:]


def build_ordinal(selector: ParsedSelector, origin: ParsedExtreme) -> _Modifiers | None:
    """Return the ordinal `selector` counted from `origin`, as in "second from the left"."""
    return (
        (replace(selector, direction=origin.direction, owner=origin.owner),)
        if isinstance(selector, ParsedOrdinal)
        else None
    )


def build_relation(preposition: ParsedRelation | ParsedNegation, *children: Mention | None) -> _Modifiers:
    """Return the relation `preposition` to the landmarks among `children`, or a negation for each landmark."""
    if isinstance(preposition, ParsedRelation):
        return (ParsedRelation(preposition.name, tuple(filter(None, children))),)
    (relation,) = preposition.negated
    assert isinstance(relation, ParsedRelation)
    return tuple(ParsedNegation((ParsedRelation(relation.name, (landmark,)),)) for landmark in filter(None, children))


def build_between(_: None, *children: Mention | None) -> _Modifiers | None:
    """Return a ParsedBetween for the two landmarks, or the one plural landmark, among `children`."""
    first_landmark, *other_landmarks = filter(None, children)
    return (
        (ParsedBetween(first_landmark, other_landmarks[0] if other_landmarks else first_landmark),)
        if other_landmarks or first_landmark.plural
        else None
    )


def build_inverse_relation(
    preposition: ParsedRelation | ParsedNegation, load: Mention, relation: str
) -> _Modifiers | None:
    """Return the inverse `relation` to `load`, as in "with the vase on it". `preposition` must be "with"."""
    is_with = isinstance(preposition, ParsedRelation) and preposition.name == "with"
    return (ParsedRelation(relation, (load,), is_inverse=True),) if is_with else None


def build_distance_selector(selector: ParsedClosest, landmark: Mention) -> _Modifiers:
    """Return the "closest to" or "farthest from" `selector` with its `landmark`."""
    return (replace(selector, landmark=landmark),)


def add_posture(posture: ParsedRestriction, modifiers: _Modifiers) -> _Modifiers:
    """Return `posture` followed by `modifiers`, as in "sitting on the bench"."""
    return posture, *modifiers


def join_modifiers(*children: _Modifiers | None) -> _Modifiers:
    """Return the modifiers of all `children`, concatenated."""
    return tuple(modifier for child in children for modifier in child or ())


def negate_modifiers(*children: _Modifiers | None) -> _Modifiers | None:
    """Return one negation of all the modifiers in `children`, or None if any is a selector."""
    modifiers = join_modifiers(*children)
    restrictions = tuple(modifier for modifier in modifiers if isinstance(modifier, ParsedRestriction))
    return (ParsedNegation(restrictions),) if restrictions == modifiers else None
