"""Resolution of a mention to the objects that it fits. Each word excludes what the knowledge base says it does.

`Interpreter` is given the referent of each phrase, but a hearer is not. A landmark therefore denotes every object that
it may fit, and a result has two sets: the objects that the words are clearly true of, and those not excluded.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, assert_never

from msgspec.structs import replace

from solver.language.knowledge.base import Knowledge
from solver.language.semantics.denotation import Denotation, merge_alternatives
from solver.language.semantics.relations import RelationResolver
from solver.language.semantics.selectors import DistanceOrderCache, SelectorResolver
from solver.language.semantics.text_frames import TextFrames
from solver.language.semantics.unboxed import (
    find_inconspicuous_objects,
    find_multicolored_objects,
    is_partly_boxed,
    may_be_unboxed,
)
from solver.language.syntax.mention import (
    Mention,
    ParsedAttribute,
    ParsedBetween,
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
    ParsedRow,
    ParsedSelector,
    ParsedUnknown,
    ParsedViewpoint,
)
from solver.scene.bitset import Extension, ObjectSet, make_bitset
from solver.scene.geometry.reference_frame import AXIS_BY_DIRECTION, OPPOSITE_DIRECTION, Direction, ReferenceFrame


class ResolutionStep(NamedTuple):
    """A noun or a modifier: its `words`, their own `denotation`, and the denotation `remaining` after applying them."""

    words: str
    denotation: Denotation
    remaining: Denotation
    modifier: ParsedModifier | None = None


class Resolver:
    """Resolves the mentions of one parse, whose stated viewpoint is `viewpoint`.

    It caches its results, so create one for each parse. With `cautious`, it excludes fewer objects, to allow for the
    imprecise way in which people use colours, "under", groups and selectors; see also `SelectorResolver`.
    """

    def __init__(self, knowledge: Knowledge, viewpoint: ParsedViewpoint, cautious: bool = False) -> None:
        """Create a resolver with empty caches for the domain of `knowledge`."""
        self._knowledge, self._is_cautious = knowledge, cautious
        self._universal_denotation = Denotation(knowledge.all_objects, knowledge.all_objects)
        self._unknown_denotation = Denotation(0, knowledge.all_objects)
        self._relation_resolver = RelationResolver(knowledge)
        self._steps_by_mention: dict[Mention, list[ResolutionStep]] = {}
        self._distance_order_cache: DistanceOrderCache = {}
        self._get_frames = TextFrames(knowledge, viewpoint, self._resolve_landmark).get_frames

    def resolve_mention(self, mention: Mention) -> Denotation:
        """Return the denotation of `mention`, which is empty if fewer objects are possible than its stated count."""
        denotation = self.get_steps(mention)[-1].remaining
        if denotation.may_be_unseen or denotation.possible.bit_count() >= (mention.count or 1):
            return denotation
        return Denotation(0, 0)

    def get_steps(self, mention: Mention) -> list[ResolutionStep]:
        """Return the resolution steps of `mention`: its head, then each restriction, then each selector."""
        if mention not in self._steps_by_mention:
            self._steps_by_mention[mention] = list(self._iter_steps(mention))
        return self._steps_by_mention[mention]

    def _iter_steps(self, mention: Mention) -> Iterator[ResolutionStep]:
        """Yield the steps that `get_steps` returns for `mention`."""
        if self._names_unboxed_object(mention):
            # The words describe a part, such as a shirt, and so say nothing certain of the object that it belongs to.
            remaining = self._unknown_denotation._replace(may_be_unseen=True)
            yield ResolutionStep(mention.get_head_noun() or "", remaining, remaining)
            yield from (ResolutionStep(part.words, remaining, remaining, part) for part in mention.iter_modifiers())
            return
        mention, head = self._count_along_side(mention, self._resolve_head(mention))
        remaining = head
        restricted, referent_count = self._universal_denotation, mention.count or 1
        yield ResolutionStep(mention.within.words if mention.within else mention.noun or "", remaining, remaining)
        for restriction in mention.restrictions:
            denotation = self._resolve_restriction(restriction, remaining)
            if self._is_cautious:
                multicolored = find_multicolored_objects(restriction, mention, self._knowledge)
                denotation = Denotation(denotation.certain, denotation.possible | multicolored)
            restricted, remaining = (
                restricted.compute_intersection(denotation),
                remaining.compute_intersection(denotation),
            )
            yield ResolutionStep(restriction.words, denotation, remaining, restriction)
        for excluded in mention.excluded:
            denotation = self._resolve_exclusion(excluded)
            remaining = remaining.compute_intersection(denotation)
            yield ResolutionStep(f"not {excluded.words}", denotation, remaining)
        before_selectors, selector_resolver = remaining, self._create_selector_resolver()
        # If "red" leaves one button, "the red button on the left" compares it with the other buttons.
        is_identified = remaining.possible.bit_count() <= referent_count
        comparison_set = self._demote_hidden_objects(head if is_identified else remaining, mention)
        extremes = [selector for selector in mention.selectors if isinstance(selector, ParsedExtreme)]
        is_loose_in_image = self._is_cautious and is_partly_boxed(self._knowledge)
        for selector in sorted(mention.selectors, key=_is_counting_selector):
            if isinstance(selector, ParsedOrdinal | ParsedMiddle):
                # "The middle drawer on the left" counts within its column. "The middle blue mug" counts among all mugs
                # if only two are blue.
                threshold = _get_count_threshold(selector)
                comparison_set = self._demote_hidden_objects(
                    remaining if remaining.possible.bit_count() > threshold else comparison_set, mention
                )
                comparison_set = comparison_set if comparison_set.possible.bit_count() > threshold else head
            if is_loose_in_image and not isinstance(selector, ParsedGrade):
                overlooked = find_inconspicuous_objects(comparison_set.possible, self._knowledge)
                comparison_set = comparison_set._replace(certain=comparison_set.certain & ~overlooked)
            denotation = selector_resolver.resolve_selector(
                selector, comparison_set, referent_count, is_corner=len(extremes) > 1
            )
            if is_identified or not denotation.certain:
                # The selector is redundant, so it need only hold against an object that fits the head or the
                # restrictions.
                candidates = remaining.possible if is_identified else remaining.possible & denotation.possible
                # Both sides of a corner must hold among objects of the same category.
                distractors = head.possible | restricted.possible * (is_identified or len(extremes) < 2)
                leading = selector_resolver.find_leading_candidates(selector, candidates, distractors)
                denotation = Denotation(denotation.certain | leading, denotation.possible | leading)
            if self._is_cautious and (
                1 < len(mention.selectors) != len(extremes)
                or (mention.plural and not mention.count)
                or (is_loose_in_image and (len(extremes) > 1 or isinstance(selector, ParsedMiddle)))
            ):
                # People combine selectors imprecisely: "the small one closest to the door" need not be the smallest.
                # Likewise, "the ones on the left" does not state how many there are. In a photograph, "middle" and
                # "top left" may be regions of the image.
                denotation = Denotation(denotation.certain, before_selectors.possible)
            remaining = remaining.compute_intersection(denotation)
            yield ResolutionStep(selector.words, denotation, remaining, selector)
        if len(extremes) == len(mention.selectors) > 1:
            corner = selector_resolver.resolve_corner(extremes, remaining, before_selectors)
            yield ResolutionStep("", self._universal_denotation, corner)

    def _names_unboxed_object(self, mention: Mention) -> bool:
        """Return whether the noun of `mention` may have no box. Unless cautious, one that may fit a box has one."""
        knowledge, noun = self._knowledge, mention.get_head_noun()
        return bool(
            noun
            and may_be_unboxed(noun, knowledge)
            and (self._is_cautious or knowledge.get_noun_extension(noun).excludes == knowledge.all_objects)
        )

    def _count_along_side(self, mention: Mention, head: Denotation) -> tuple[Mention, Denotation]:
        """Return `mention` and its `head`, with "the second door on the left" counted away from the hearer.

        That applies if the hearer has a pose, and the objects of `head` on that side form a row that leads away.
        """
        match sorted(mention.selectors, key=_is_counting_selector):
            case [ParsedExtreme("left" | "right") as side, ParsedOrdinal(_, None) as ordinal]:
                frame, *other_frames = self._get_frames(side.owner)
                row = frame.find_in_hearer_half(side.direction, head.possible)
                if (
                    not other_frames
                    and row.bit_count() >= max(2, ordinal.rank)
                    and frame.is_egocentric_row(row, "front")
                ):
                    selector = replace(ordinal, direction="front", owner=side.owner)
                    return replace(mention, selectors=(selector,)), head.compute_intersection(Denotation(row, row))
        return mention, head

    def _create_selector_resolver(self) -> SelectorResolver:
        return SelectorResolver(
            self._knowledge, self._get_frames, self._resolve_landmark, self._is_cautious, self._distance_order_cache
        )

    def _demote_hidden_objects(self, candidates: Denotation, mention: Mention) -> Denotation:
        """Return `candidates` with the hidden objects no longer certain, unless `mention` has the relation "in".

        A hearer who is not told to look inside a container may overlook its contents.
        """
        if any(isinstance(modifier, ParsedRelation) and modifier.name == "in" for modifier in mention.restrictions):
            return candidates
        return candidates._replace(certain=candidates.certain & ~self._knowledge.hidden_objects)

    def _resolve_exclusion(self, excluded: Mention) -> Denotation:
        """Return the denotation of "except `excluded`". It is unverified if it is unclear which objects that means."""
        denotation, all_objects = self.resolve_mention(excluded), self._knowledge.all_objects
        if not denotation.certain:
            return self._unknown_denotation
        is_identified = excluded.plural or denotation.possible.bit_count() == 1
        return Denotation(all_objects ^ denotation.possible, all_objects ^ (denotation.certain * is_identified))

    def _resolve_head(self, mention: Mention) -> Denotation:
        """Return the denotation of `mention` before its modifiers: that of `within` if it is set, else of its noun."""
        knowledge, noun = self._knowledge, mention.noun
        if within := mention.within:
            denotation = self.resolve_mention(within)
            if (
                not within.plural
                and any(map(_is_counting_selector, within.selectors))
                and denotation.possible.bit_count() > 1
            ):
                # A hearer who cannot count among all the objects takes the following words to restrict the count.
                return Denotation(0, 0)
            if within.count is None or denotation.certain.bit_count() <= within.count:
                return denotation
            return denotation._replace(certain=0)
        if mention.person:
            return Denotation(0, 0, may_be_unseen=True)
        fits, excludes = knowledge.get_noun_extension(noun) if noun else self._find_name_bearers(mention)
        possible = knowledge.all_objects ^ excludes or knowledge.property_index.get_objects_with_qualifier(noun or "")
        return Denotation(fits, possible, knowledge.property_index.has_unseen(noun))

    def _find_name_bearers(self, mention: Mention) -> Extension:
        """Return the extension of the missing noun of `mention`.

        A name that stands for the noun, as in "Priya" or "the red Toyota", implies a category that has such names.
        """
        property_index, candidates = self._knowledge.property_index, self._knowledge.all_objects
        for restriction in mention.restrictions:
            if isinstance(restriction, ParsedAttribute):
                candidates &= property_index.find_name_bearers(restriction.senses)
        return Extension(candidates, self._knowledge.all_objects ^ candidates)

    def _resolve_landmark(self, mention: Mention) -> Denotation:
        """Return the denotation of the landmark `mention`, with `may_be_unseen` set if it may be an unlisted object.

        Scenes omit objects such as handles and shirts, so a noun that clearly fits no object may refer to one of those.
        """
        denotation, noun = self.resolve_mention(mention), mention.get_head_noun()
        if is_partly_boxed(self._knowledge) and not (noun and self._knowledge.get_noun_extension(noun).fits):
            return denotation._replace(may_be_unseen=True)
        if noun and not self._knowledge.get_noun_extension(noun).fits and not self._is_listed_elsewhere(noun):
            return (
                denotation._replace(may_be_unseen=True)
                if self._is_cautious or self._knowledge.scene.unseen or not denotation.possible
                else denotation
            )
        return denotation

    def _is_listed_elsewhere(self, noun: str) -> bool:
        """Return whether the scene has objects outside the domain, and any object of the scene is a `noun`."""
        knowledge = self._knowledge
        is_subtype, objects = knowledge.ontology.noun_taxonomy.is_subtype, knowledge.scene.objects
        return len(objects) > len(knowledge.things) and any(
            is_subtype(type_name, noun) for type_name in {scene_object.type for scene_object in objects}
        )

    def _resolve_restriction(self, restriction: ParsedRestriction, candidates: Denotation) -> Denotation:
        """Return the denotation of `restriction`. It is valid only for the objects in `candidates.possible`."""
        knowledge, all_objects, denotation = self._knowledge, self._knowledge.all_objects, self._universal_denotation
        match restriction:
            case ParsedAttribute(senses, is_posture):
                fits, excludes = knowledge.property_index.merge_sense_extensions(senses)
                if self._is_cautious:
                    excludes &= ~self._measured_color_objects
                else:
                    for sense in senses:
                        excludes |= knowledge.get_attribute_extension(*sense).excludes
                if is_posture:
                    fits |= self._inanimate_objects & ~excludes
                return Denotation(fits, all_objects ^ excludes | fits)
            case ParsedDeictic(direction, owner):
                return merge_alternatives(
                    Denotation.from_extension(_compute_side_extension(frame, direction), all_objects)
                    for frame in self._get_frames(owner)
                )
            case ParsedRelation(name, landmarks, is_inverse, owner):
                resolver, possible = self._relation_resolver, candidates.possible
                for landmark in map(self._resolve_landmark, landmarks):
                    # People say "under" of an object that is only partly under the landmark.
                    may_be_partial = (
                        self._is_cautious and name == "under" and not knowledge.relations.is_closed_world(name)
                    )
                    if is_inverse:
                        related = resolver.resolve_inverse("below" if may_be_partial else name, landmark, possible)
                    elif may_be_partial:
                        related = resolver.resolve_partly_under(landmark, possible)
                    else:
                        related = resolver.resolve_relation(name, landmark, possible, self._get_frames(owner))
                    denotation = denotation.compute_intersection(related)
                return denotation
            case ParsedBetween(first, second):
                return self._relation_resolver.resolve_between(
                    self._resolve_landmark(first), self._resolve_landmark(second)
                )
            case ParsedNegation(negated):
                for modifier in negated:
                    denotation = denotation.compute_intersection(self._resolve_modifier(modifier, candidates))
                return Denotation(all_objects ^ denotation.possible, all_objects ^ denotation.certain)
            case ParsedRegion(region, is_comparative):
                if is_comparative or (self._is_cautious and region == "alone"):
                    return self._unknown_denotation
                clear_extension = self._find_clear_group_extension(1, False, candidates) if region == "alone" else None
                return Denotation.from_extension(
                    clear_extension or knowledge.regions.compute_hearer_extension(region, candidates.possible),
                    all_objects,
                )
            case ParsedGroup(member_count, is_middle):
                clear_extension = (
                    self._find_clear_group_extension(member_count, is_middle, candidates)
                    if member_count and not self._is_cautious
                    else None
                )
                loose_extension = knowledge.regions.compute_group_extension(member_count, candidates.possible)
                return Denotation.from_extension(
                    clear_extension or loose_extension._replace(fits=0 if is_middle else loose_extension.fits),
                    all_objects,
                )
            case ParsedRow(name):
                return Denotation.from_extension(knowledge.grouping.get_row_extension(name), all_objects)
            case ParsedUnknown():
                return self._unknown_denotation
        assert_never(restriction)

    def _find_clear_group_extension(
        self, member_count: int, is_middle: bool, candidates: Denotation
    ) -> Extension | None:
        """Return the extension of a clear group of `member_count`, or None if it fits none of `candidates`.

        A hearer who sees a clear group does not look for a looser one.
        """
        extension = self._knowledge.grouping.get_group_extension(member_count, is_middle)
        return extension if extension.fits & candidates.possible else None

    def _resolve_modifier(self, modifier: ParsedModifier, candidates: Denotation) -> Denotation:
        """Return the denotation of `modifier` among `candidates`. A selector is certain only if it keeps one object."""
        if isinstance(modifier, ParsedSelector):
            selected = self._create_selector_resolver().resolve_selector(modifier, candidates)
            return selected if selected.possible.bit_count() == 1 else selected._replace(certain=0)
        return self._resolve_restriction(modifier, candidates)

    @cached_property
    def _measured_color_objects(self) -> ObjectSet:
        """The objects with a measured colour. That mean is weak evidence: they may be multicoloured or badly lit."""
        return make_bitset(
            index for index, color in enumerate(self._knowledge.gradable_properties.measured_colors) if color
        )

    @cached_property
    def _inanimate_objects(self) -> ObjectSet:
        """The objects that are clearly neither people nor animals."""
        return (
            self._knowledge.get_noun_extension("person").excludes
            & self._knowledge.get_noun_extension("animal").excludes
        )


def _get_count_threshold(selector: ParsedOrdinal | ParsedMiddle) -> int:
    """Return the size that a comparison set must exceed for `selector` to select a member."""
    return 2 if isinstance(selector, ParsedMiddle) else selector.rank - 1


def _is_counting_selector(selector: ParsedSelector) -> bool:
    return isinstance(selector, ParsedOrdinal | ParsedMiddle)


def _compute_side_extension(frame: ReferenceFrame, direction: Direction) -> Extension:
    """Return the extension of the side `direction` of the viewer of `frame`, as a hearer interprets it.

    A speaker says "to your left" only of objects well to the left, but a hearer accepts it for that whole half.
    """
    on_side, not_on_side = frame.find_on_hearer_side(direction), frame.find_on_hearer_side(direction, is_inside=False)
    in_half = (
        frame.find_on_hearer_side(OPPOSITE_DIRECTION[direction], is_inside=False)
        if AXIS_BY_DIRECTION[direction] == 0
        else 0
    )
    return Extension(on_side | in_half, not_on_side)
