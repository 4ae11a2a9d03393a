"""Helpers that build scene objects, and that describe a target or check a text in a scene made of them."""

from solver import check, describe


def make_object(object_id, object_type="mug", at=None, extent=None, room=None, inside=None, **attributes):
    """Return a scene object of type `object_type` at the position `at`, as a dict without the fields that are None."""
    fields = {"position": at, "extent": extent, "room": room, "inside": inside}
    return {"id": object_id, "type": object_type, "attributes": attributes} | {
        key: value for key, value in fields.items() if value is not None
    }


def describe_target(objects, target, constructs="full", lexicon="english", **scene):
    """Return the text that describes `target` under the cost table "brief", or None if there is none."""
    return describe({"objects": objects, **scene}, target, costs="brief", constructs=constructs, lexicon=lexicon).text


def check_text(objects, text, **scene):
    """Return the verdict on `text` followed by the ids of its referents, separated by spaces."""
    result = check({"objects": objects, **scene}, text)
    return " ".join([result.verdict, *result.referents])
