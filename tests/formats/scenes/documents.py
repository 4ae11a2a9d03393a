"""Builders of small synthetic documents in each public format, and helpers that describe their objects."""

import json

from solver.api.describer import Describer
from solver.formats.scenes.loader import read_records


def read_document(directory, document, **options):
    """Write `document` as JSON into `directory`, and return the scenes and invalid records read from it."""
    path = directory / "input.json"
    path.write_text(json.dumps(document))
    return list(read_records(path, **options))


def describe_objects(scene):
    """Return the result for each object id in `scene`, under the cost table "brief"."""
    return {result.target[0]: result for result in Describer(scene, costs="brief").describe_all()}


def get_description_texts(scene):
    """Return the description text for each object id in `scene`, or the cause of its refusal."""
    return {object_id: result.text or result.cause for object_id, result in describe_objects(scene).items()}


def make_coco_document(*annotations, names=("person", "dog", "cup"), **image_fields):
    """Return a COCO document with one 640 x 480 image and the categories `names`.

    Each annotation is (name, box) or (name, box, extra fields). Ids start at 1.
    """
    return {
        "images": [{"id": 1, "width": 640, "height": 480, "file_name": "1.jpg", **image_fields}],
        "annotations": [
            {
                "id": annotation_id,
                "image_id": 1,
                "category_id": names.index(name) + 1,
                "bbox": box,
                **dict(*extra_fields),
            }
            for annotation_id, (name, box, *extra_fields) in enumerate(annotations, 1)
        ],
        "categories": [{"id": category_id, "name": name} for category_id, name in enumerate(names, 1)],
    }


def make_gqa_document(*objects, relations=()):
    """Return a GQA scene graph of `objects`, each (name, box, *attributes), with ids from 1.

    Each of `relations` is (subject id, relation name, landmark id).
    """
    objects_by_id = {
        str(object_id): {
            "name": name,
            **dict(zip("xywh", box, strict=True)),
            "attributes": attributes,
            "relations": [
                {"name": relation_name, "object": str(landmark_id)}
                for subject_id, relation_name, landmark_id in relations
                if subject_id == object_id
            ],
        }
        for object_id, (name, box, *attributes) in enumerate(objects, 1)
    }
    return {"7": {"width": 640, "height": 480, "objects": objects_by_id}}


def make_thor_object(object_id, center, size, parents=None, **flags):
    """Return an AI2-THOR object, in THOR's axes, whose type is the part of `object_id` before any "|".

    Its `position` is deliberately far from `center`, because the reader must use the bounding box.
    """
    return {
        "objectId": object_id,
        "objectType": object_id.partition("|")[0],
        "position": {"x": 9, "y": 9, "z": 9},
        "axisAlignedBoundingBox": {
            "center": dict(zip("xyz", center, strict=True)),
            "size": dict(zip("xyz", size, strict=True)),
        },
        "parentReceptacles": parents,
        "visible": False,
        "pickupable": max(size) < 0.3,
        **flags,
    }
