"""Which nodes of a glTF scene are objects, which are their parts, and which only group objects."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from solver.formats.scenes.gltf_document import GltfDocument, Matrix, Primitive, compute_bounds
from solver.language.lexicon.asset_names import load_asset_words, parse_asset_name
from solver.language.lexicon.normalization import list_singulars
from solver.language.lexicon.ontology import Ontology
from solver.language.lexicon.word_lists import load_noun_classes
from solver.scene.model import check_scene_size

_LOWER_DETAIL_PATTERN = re.compile(r"(?<=lod)0*[1-9]\d*", re.IGNORECASE)
_WORD_PATTERN = re.compile(r"[^\W\d_]+")
# Boxes that overlap by less than this fraction of a side only touch.
_MIN_OVERLAP_FRACTION = 0.01


@dataclass
class ObjectNodes:
    """A node's `name`, `noun` and `extras`, and the primitives of it and its parts. A group has only unnamed parts."""

    name: str
    noun: str
    extras: dict[str, Any]
    primitives: list[Primitive]
    is_group: bool


def group_nodes(document: GltfDocument, matrices: dict[int, Matrix], ontology: Ontology) -> list[ObjectNodes]:
    """Return the objects among the nodes of `matrices`, which are in depth-first order, with their parts merged in.

    Nodes that are not rendered, and lower levels of detail, are skipped with their descendants.
    """
    names = {index: document.get_node_name(index) for index in matrices}
    nouns = {index: parse_asset_name(name, is_asset=True).noun for index, name in names.items()}
    all_names, objects = set(names.values()), list[ObjectNodes]()
    owner_by_index, skipped_indices = dict[int, ObjectNodes | None](), set[int]()
    for index, name in names.items():
        node, owner, noun = document.get_item("nodes", index), owner_by_index.get(index), nouns[index]
        child_indices = node.children or ()
        if index in skipped_indices or not _is_rendered(node, name, all_names):
            skipped_indices.update(child_indices)
            continue
        extras, instances = document.get_node_extras(index), document.list_instances(index, matrices)
        separate_count = sum(_is_object_noun(nouns[child], ontology) for child in child_indices if nouns[child] != noun)
        is_group = "type" not in extras and (
            _is_group_noun(noun, ontology) or (not instances and 2 * separate_count >= len(child_indices) > 0)
        )
        candidates = [ObjectNodes(name, noun, extras, primitives, is_group) for primitives in instances or [[]]]
        is_surface = _get_head(noun) in load_noun_classes().surfaces
        if len(candidates) == 1 and owner and _is_part(candidates[0], owner, ontology):
            owner.primitives += candidates[0].primitives
            owner.noun = _remove_part_noun(owner.noun, noun)
        elif instances or "type" in extras or is_surface or not (is_group or is_placeholder(noun)):
            objects += candidates
            check_scene_size(len(objects), 0)
            owner = candidates[0] if len(candidates) == 1 else None
        else:
            owner = None
        owner_by_index |= dict.fromkeys(child_indices, owner)
    return [nodes for nodes in objects if nodes.primitives]


def is_placeholder(noun: str) -> bool:
    """Return whether `noun` has only words that tools assign by default."""
    return load_asset_words().placeholders.issuperset(_WORD_PATTERN.findall(noun))


def _is_rendered(node: Any, name: str, all_names: set[str]) -> bool:
    """Return whether `node`, named `name`, is visible, and is no lower level of detail of one of `all_names`."""
    full_detail_name = _LOWER_DETAIL_PATTERN.sub("0", name)
    return (
        load_asset_words().invisible.isdisjoint(_WORD_PATTERN.findall(name.lower()))
        and (full_detail_name == name or full_detail_name not in all_names)
        and (node.extensions or {}).get("KHR_node_visibility", {}).get("visible", True)
    )


def _get_head(noun: str) -> str:
    return noun.rpartition(" ")[2]


def _is_part_noun(noun: str) -> bool:
    head = _get_head(noun)
    return not load_asset_words().parts.isdisjoint([head, *list_singulars(head)])


def _is_object_noun(noun: str, ontology: Ontology) -> bool:
    """Return whether `noun` is a known word for a whole object, and not for a part, a color or a material."""
    return (
        not (is_placeholder(noun) or _is_part_noun(noun))
        and (head := _get_head(noun)) not in ontology.adjectives
        and ontology.noun_taxonomy.is_known_word(head)
    )


def _is_group_noun(noun: str, ontology: Ontology) -> bool:
    """Return whether a node named `noun` holds separate objects: it is a group, a room, a building or a plural."""
    head, taxonomy = _get_head(noun), ontology.noun_taxonomy
    if head in load_asset_words().groups:
        return True
    return _is_object_noun(noun, ontology) and (
        taxonomy.is_subtype(head, "room")
        or taxonomy.is_subtype(head, "building")
        or (head not in taxonomy.known_names and any(map(taxonomy.is_known_word, list_singulars(head))))
    )


def _is_part(child: ObjectNodes, owner: ObjectNodes, ontology: Ontology) -> bool:
    """Return whether the node `child` is a part of `owner`, the nearest object above it, and not a separate object."""
    if "type" in child.extras:
        return False
    if is_placeholder(child.noun):
        return True
    if child.noun == owner.noun:
        # A crate may stand on a crate, but the meshes of one crate intersect.
        return bool(child.primitives) and (not owner.primitives or _do_intersect(child.primitives, owner.primitives[0]))
    # A node with neither a mesh nor a known name may be a whole level.
    is_owner_object = bool(owner.primitives) or "type" in owner.extras or _is_object_noun(owner.noun, ontology)
    return not (owner.is_group or _is_object_noun(child.noun, ontology)) and (
        is_owner_object or child.noun.startswith(owner.noun)
    )


def _remove_part_noun(noun: str, part_noun: str) -> str:
    """Return `noun` without its last word if it and `part_noun` name two parts: "pawn body" and "pawn top"."""
    whole = noun.rpartition(" ")[0]
    is_sibling_part = whole and noun != part_noun and whole == part_noun.rpartition(" ")[0]
    return whole if is_sibling_part and _is_part_noun(noun) else noun


def _do_intersect(primitives: list[Primitive], other_primitive: Primitive) -> bool:
    """Return whether the bounds of `primitives` and of `other_primitive` overlap."""
    (min_corner, max_corner), (other_min, other_max) = compute_bounds(primitives), compute_bounds([other_primitive])
    overlap = np.minimum(max_corner, other_max) - np.maximum(min_corner, other_min)
    return bool((overlap >= _MIN_OVERLAP_FRACTION * (max_corner - min_corner)).all())
