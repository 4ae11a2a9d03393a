"""The position-independent properties of a domain's objects: the extension of each noun and attribute value."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from solver.language.knowledge.attribute_index import AttributeIndex, to_realisable_value
from solver.language.knowledge.head_attributes import is_head_value
from solver.language.knowledge.name_index import NameIndex
from solver.language.knowledge.physical_evidence import PhysicalEvidence
from solver.language.lexicon.attribute_kinds import is_register_name, normalize_label
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.normalization import normalize_name
from solver.language.lexicon.ontology import Ontology
from solver.language.lexicon.quantities import expand_cased_units
from solver.language.lexicon.word_lists import load_noun_classes
from solver.scene.bitset import Extension, ObjectSet, iter_indices, make_bitset
from solver.scene.model import SceneObject
lazy from solver.language.knowledge.quantity_scales import QuantityScale


class PropertyIndex:
    """An index of the types and attributes of `objects`, whose indices follow input order.

    `unseen_types` are the types of objects that are in view but not listed in the scene.
    """

    def __init__(self, objects: Sequence[SceneObject], unseen_types: tuple[str, ...], lexicon: Lexicon) -> None:
        """Index `objects` by type and stated attribute. `lexicon` links and words their names."""
        self._objects, self._unseen_types = objects, unseen_types
        self.lexicon, self.ontology = lexicon, lexicon.ontology
        self.index_by_id = {scene_object.id: index for index, scene_object in enumerate(objects)}
        self.all_objects: ObjectSet = (1 << len(objects)) - 1
        obscured_indices = [
            index
            for index, scene_object in enumerate(objects)
            if scene_object.inside is not None or scene_object.is_distractor_only
        ]
        self.obscured_objects = make_bitset(obscured_indices)
        """The objects that are enclosed, may not exist, or cannot be made out."""
        self.non_landmark_indices = frozenset(
            [*obscured_indices, *[index for index, scene_object in enumerate(objects) if not scene_object.landmark]]
        )
        self.concepts = [self.ontology.noun_taxonomy.get_concept(scene_object.type) for scene_object in objects]

        objects_by_type: dict[str, ObjectSet] = defaultdict(int)
        objects_by_uncertain_type: dict[str, ObjectSet] = defaultdict(int)
        self._objects_by_refuted_type: dict[str, ObjectSet] = defaultdict(int)
        self._objects_by_stated_attribute: dict[tuple[str, tuple[str, ...]], ObjectSet] = defaultdict(int)
        for index, scene_object in enumerate(objects):
            table = objects_by_uncertain_type if scene_object.doubtful else objects_by_type
            table[scene_object.type] |= 1 << index
            if scene_object.category and not self._is_subsumed_by_subtype(scene_object):
                table[scene_object.category] |= 1 << index
            for name, fits in scene_object.subtypes.items():
                (table if fits else self._objects_by_refuted_type)[name] |= 1 << index
            for name in scene_object.also:
                objects_by_uncertain_type[name] |= 1 << index
            for attribute in scene_object.attributes.items():
                self._objects_by_stated_attribute[attribute] |= 1 << index
        self._type_index = NameIndex(self.ontology.noun_taxonomy, objects_by_type)
        self._uncertain_type_index = NameIndex(self.ontology.noun_taxonomy, objects_by_uncertain_type)
        self._unseen_type_index = NameIndex(
            self.ontology.noun_taxonomy, {name: 1 for name in unseen_types if not self._is_wildcard_type(name)}
        )
        self.generic_type_objects: ObjectSet = 0
        """The objects that have a generic noun, such as "thing", as a type."""
        self._objects_by_qualifier: dict[str, ObjectSet] = defaultdict(int)
        for name, members in (*objects_by_type.items(), *objects_by_uncertain_type.items()):
            self.generic_type_objects |= members if self.ontology.is_generic_noun(name) else 0
            for qualifier in self.ontology.noun_taxonomy.get_qualifiers(name):
                self._objects_by_qualifier[qualifier] |= members
        frame_types = load_noun_classes().frames
        frames = sum(members for name, members in objects_by_type.items() if normalize_name(name) in frame_types)
        self._physical_evidence = PhysicalEvidence(objects, self.generic_type_objects, frames)
        self._noun_cache: dict[str, Extension] = {}
        self._attribute_cache: dict[tuple[str, str], Extension] = {}

    def _is_subsumed_by_subtype(self, scene_object: SceneObject) -> bool:
        """Return whether a subtype attribute gave `scene_object` a type that implies its `category`.

        An animal with `species: goat` is no longer any animal, but a person with a role may be a man or a woman.
        """
        taxonomy, category = self.ontology.noun_taxonomy, scene_object.category or ""
        return (
            bool(_list_head_values(self.ontology, scene_object))
            and taxonomy.is_subtype(scene_object.type, category)
            and not taxonomy.is_subtype(category, "person")
        )

    def is_valid_for(
        self, objects: Sequence[SceneObject], unseen_types: tuple[str, ...], changed_indices: Iterable[int]
    ) -> bool:
        """Return whether this index also holds for `objects`, which differ from its own only at `changed_indices`."""
        return unseen_types == self._unseen_types and all(
            _get_property_key(objects[index]) == _get_property_key(self._objects[index])
            and self._physical_evidence.is_valid_for(index, objects[index])
            for index in changed_indices
        )

    def get_noun_extension(self, name: str) -> Extension:
        """Return the extension of the noun `name`. A generic noun excludes nothing.

        An object whose type is generic, or only linked to `name`, is excluded by `PhysicalEvidence` alone.
        """
        if name not in self._noun_cache:
            certain, possible = self._type_index.find_objects(name)
            possible |= self.generic_type_objects
            if certain and possible != certain:
                possible &= ~self._physical_evidence.find_non_members(certain)
                possible &= certain | ~self._find_sibling_records(name, certain)
            possible |= self._uncertain_type_index.find_objects(name).possible
            possible |= self.all_objects if self.ontology.is_generic_noun(name) else 0
            possible &= certain | ~self._find_other_roles(name)
            for refuted_type, objects in self._objects_by_refuted_type.items():
                possible &= certain | ~objects if self.ontology.noun_taxonomy.is_subtype(name, refuted_type) else -1
            self._noun_cache[name] = Extension(certain, self.all_objects ^ possible)
        return self._noun_cache[name]

    def _find_sibling_records(self, noun: str, examples: ObjectSet) -> ObjectSet:
        """Return the objects whose type is a sibling of `noun`, and that share an identifier's name with `examples`.

        Such objects are rows of one register, whose types are chosen to differ: a tagged cow is not the tagged bull.
        """
        taxonomy, demographics = self.ontology.noun_taxonomy, load_noun_classes().demographics
        records = siblings = 0
        for name, attribute_index in self._attribute_indexes.items():
            if attribute_index.objects_with_attribute & examples and is_register_name(name):
                records |= attribute_index.objects_with_attribute
        for concept, objects in self.objects_by_concept.items() if records else ():
            is_demographic = not demographics.isdisjoint(taxonomy.get_ancestors(noun) | taxonomy.get_ancestors(concept))
            if objects & records and not is_demographic and taxonomy.is_sibling(noun, concept):
                siblings |= objects & records
        return siblings

    def _find_other_roles(self, noun: str) -> ObjectSet:
        """Return the objects whose stated role differs from `noun`, or 0 if `noun` is not a role.

        Anybody may be a teacher, unless the scene says that they are a student.
        """
        taxonomy, other_roles = self.ontology.noun_taxonomy, 0
        concept = taxonomy.get_concept(noun)
        if concept in load_noun_classes().occupations or any(concept in roles for roles in self._objects_by_roles):
            # If one player is a goalkeeper, so may be another whose position is not stated.
            categories = {
                taxonomy.get_concept(self._objects[index].category or "")
                for index in iter_indices(self.objects_by_concept.get(concept, 0))
            }
            for roles, objects in self._objects_by_roles.items():
                may_have_role = roles & categories or any(taxonomy.may_be_same_kind(noun, role) for role in roles)
                other_roles |= 0 if may_have_role else objects
        return other_roles

    @cached_property
    def _objects_by_roles(self) -> dict[frozenset[str], ObjectSet]:
        """The objects whose type is an occupation or comes from a role attribute, by all the roles that they have."""
        ontology, occupations = self.ontology, load_noun_classes().occupations
        objects_by_roles: dict[frozenset[str], ObjectSet] = defaultdict(int)
        for index, scene_object in enumerate(self._objects):
            roles = [scene_object.type] if self.concepts[index] in occupations else []
            roles += _list_head_values(ontology, scene_object)
            if roles and not scene_object.doubtful:
                concepts = frozenset(map(ontology.noun_taxonomy.get_concept, [*roles, *scene_object.also]))
                objects_by_roles[concepts] |= 1 << index
        return objects_by_roles

    def get_same_category_objects(self, index: int) -> ObjectSet:
        """Return the objects that the noun of the object at `index` does not exclude, including that object."""
        return self.all_objects ^ self.get_noun_extension(self._objects[index].type).excludes

    def is_linked_noun(self, name: str) -> bool:
        """Return whether the ontology links the noun `name` to the type of any object."""
        return bool(self._type_index.find_objects(name).possible)

    @property
    def has_specific_types(self) -> bool:
        """Whether any object has a more specific type than a generic noun such as "thing"."""
        return self.generic_type_objects != self.all_objects

    def get_objects_with_qualifier(self, word: str) -> ObjectSet:
        """Return the objects whose type has `word` before its head, as "remote control" has "remote"."""
        return self._objects_by_qualifier.get(word, 0)

    def has_unseen(self, noun: str | None) -> bool:
        """Return whether `noun` may refer to an object that is in view but not listed. None is a generic head."""
        if not self._unseen_types:
            return False
        return (
            noun is None
            or self.ontology.is_generic_noun(noun)
            or bool(self._unseen_type_index.find_objects(noun).possible)
        )

    def _is_wildcard_type(self, name: str) -> bool:
        """Return whether the unseen type `name` is "other" or a generic noun, and so names no category."""
        return normalize_name(name) == "other" or self.ontology.is_generic_noun(name)

    def get_attribute_extension(self, name: str, value: str) -> Extension:
        """Return the extension of `value` of the attribute `name`.

        It does not exclude an object that has the same word as a value of another attribute, or in its type.
        """
        if (name, value) not in self._attribute_cache:
            attribute_index = self._attribute_indexes.get(self.ontology.normalize_attribute(name))
            fits, excludes = attribute_index.compute_extension(value) if attribute_index else (0, 0)
            # The hearer gets only the word, not the attribute's name. "Light" fits a light colour and a light weight,
            # and "the coffee cup" fits a coffee cup of any colour.
            word = self._get_wording_key(name, value)
            same_word_objects = self._objects_by_wording.get(word, 0) | self._objects_by_qualifier.get(word, 0)
            self._attribute_cache[name, value] = Extension(fits, excludes & ~same_word_objects)
        return self._attribute_cache[name, value]

    def merge_sense_extensions(self, senses: Iterable[tuple[str, str]]) -> Extension:
        """Return the objects that any (attribute, value) pair in `senses` fits, and those that any pair excludes."""
        fits = excludes = 0
        for extension in (self.get_attribute_extension(*sense) for sense in senses):
            fits, excludes = fits | extension.fits, excludes | extension.excludes
        return Extension(fits, excludes)

    @cached_property
    def attribute_values(self) -> list[tuple[str, str]]:
        """The distinct realisable (attribute, value) pairs in the domain, each in its first spelling."""
        first_spellings: dict[tuple[str, str], tuple[str, str]] = {}
        for name, values in self._objects_by_stated_attribute:
            for value in filter(None, (to_realisable_value(self.ontology, name, value) for value in values)):
                first_spellings.setdefault(
                    (self.ontology.normalize_attribute(name), self.ontology.normalize_value(name, value)), (name, value)
                )
        return list(first_spellings.values())

    @cached_property
    def numeric_scales(self) -> dict[str, QuantityScale]:
        """The order of the objects by each attribute that has numbers or quantities, by canonical name."""
        return {
            name: QuantityScale(attribute_index.objects_by_only_quantity, len(self._objects))
            for name, attribute_index in self._attribute_indexes.items()
            if attribute_index.objects_by_only_quantity
        }

    @cached_property
    def quantity_scales(self) -> dict[str, QuantityScale]:
        """The `numeric_scales` of the quantities. A number only identifies, so descriptions do not compare by it."""
        names = {
            self.ontology.normalize_attribute(name)
            for name, values in self._objects_by_stated_attribute
            if len(values) == 1 and self.ontology.get_attribute_kind(name, values[0]) == "quantity"
        }
        return {name: scale for name, scale in self.numeric_scales.items() if name in names} if names else {}

    def find_name_bearers(self, senses: Sequence[tuple[str, str]]) -> ObjectSet:
        """Return the objects of the categories that have an attribute of the (attribute, value) pairs `senses`.

        Return all objects if a value is Boolean, or a category other than a name: any object may be red.
        """
        ontology = self.ontology
        are_names = all(
            ontology.get_attribute_kind(name, value) not in ("category", "boolean") or _is_name(ontology, value)
            for name, value in senses
        )
        if not are_names:
            return self.all_objects
        fits, excludes = self.merge_sense_extensions(senses)
        bearers, owners = 0, fits | excludes
        for objects in self.objects_by_concept.values():
            bearers |= self.get_same_category_objects(objects.bit_length() - 1) if objects & owners else 0
        return bearers or self.all_objects

    def find_objects_without(self, name: str) -> ObjectSet:
        """Return the objects for which the scene does not state the attribute with the canonical `name`."""
        attribute_index = self._attribute_indexes.get(name)
        return self.all_objects ^ (attribute_index.objects_with_attribute if attribute_index else 0)

    def is_attribute_applicable(self, name: str, value: str, noun: str | None) -> bool:
        """Return whether `value` of the attribute `name` fits or excludes any object that `noun` may refer to."""
        fits, excludes = self.get_attribute_extension(name, value)
        return bool((fits | excludes) & ~(self.get_noun_extension(noun).excludes if noun else 0))

    def find_possible_matches(self, noun: str, attributes: Iterable[tuple[str, str]]) -> ObjectSet:
        """Return the objects that neither `noun` nor any (name, value) pair in `attributes` excludes."""
        remaining = self.all_objects ^ self.get_noun_extension(noun).excludes
        for name, value in attributes:
            remaining &= ~self.get_attribute_extension(name, value).excludes
        return remaining

    @cached_property
    def objects_by_concept(self) -> dict[str, ObjectSet]:
        """The objects of each canonical type in `concepts`."""
        objects_by_concept: dict[str, ObjectSet] = defaultdict(int)
        for index, concept in enumerate(self.concepts):
            objects_by_concept[concept] |= 1 << index
        return dict(objects_by_concept)

    @cached_property
    def _attribute_indexes(self) -> dict[str, AttributeIndex]:
        """The index of each attribute in the domain, by canonical name."""
        stated_values_by_name = defaultdict(list)
        for (name, values), objects in self._objects_by_stated_attribute.items():
            stated_values_by_name[self.ontology.normalize_attribute(name)].append((values, objects))
        return {
            name: AttributeIndex(self.ontology, name, stated_values)
            for name, stated_values in stated_values_by_name.items()
        }

    @cached_property
    def _objects_by_wording(self) -> dict[str, ObjectSet]:
        """For each normalized wording, the objects that have a value with that wording in any attribute."""
        objects_by_wording: dict[str, ObjectSet] = defaultdict(int)
        for (name, values), objects in self._objects_by_stated_attribute.items():
            for value in values:
                objects_by_wording[self._get_wording_key(name, value)] |= objects
                if (quantity := self.ontology.get_quantity(name, value)) and quantity.unit:
                    # "The 10 cm box" may be 10 cm long or 10 cm wide.
                    objects_by_wording[self.ontology.normalize_value(name, value)] |= objects
        return objects_by_wording

    def _get_wording_key(self, name: str, value: str) -> str:
        """Return the wording of `value` of the attribute `name`, in a form that is equal if a hearer finds it so."""
        wording, quantity = self.lexicon.get_wording(name, value), self.ontology.get_quantity(name, value)
        if quantity and quantity.unit and wording.position == "before":
            return self.ontology.normalize_value(name, value)
        if quantity:
            return normalize_label(expand_cased_units(wording.text))
        is_label = self.ontology.get_attribute_kind(name, value) == "label"
        return normalize_label(wording.text) if is_label else normalize_name(wording.text)


def _is_name(ontology: Ontology, value: str) -> bool:
    """Return whether the category `value` is a proper noun or a compound noun, such as "citric acid"."""
    modifier, _, head = normalize_name(value).rpartition(" ")
    is_compound = bool(modifier) and head not in ontology.adjectives and ontology.noun_taxonomy.is_known_word(head)
    return is_compound or (value[:1].isupper() and not ontology.is_adjective(normalize_name(value)))


def _list_head_values(ontology: Ontology, scene_object: SceneObject) -> tuple[str, ...]:
    """Return the values of the role or subtype attribute that gave `scene_object` its type, if any."""
    for name, values in scene_object.attributes.items() if scene_object.category else ():
        if values and is_head_value(ontology, scene_object, name, values[0]):
            return values
    return ()


def _get_property_key(scene_object: SceneObject) -> object:
    """Return the fields of `scene_object` that a `PropertyIndex` depends on, for equality comparison."""
    attributes = [*scene_object.attributes.items()]
    return (
        scene_object.id,
        scene_object.type,
        attributes,
        scene_object.also,
        scene_object.subtypes,
        scene_object.category,
        scene_object.doubtful,
        scene_object.is_distractor_only,
        scene_object.inside,
        scene_object.landmark,
    )
