"""Random rooms with any number of objects at a constant density, in the native scene format."""

import math
import random
from typing import Any

COLORS = ["red", "green", "blue", "yellow", "white", "black"]
OBJECT_TYPES = ["chair", "lamp", "plant", "picture", "couch", "table", "door", "window"]
FLOOR_AREA_PER_OBJECT = 2.5


def generate_room(object_count: int, rng: random.Random, scene_id: str = "room") -> dict[str, Any]:
    """Generate a square room in which about half of the objects are buttons.

    Larger rooms have more object types, with invented names. No relations are listed; they are derived from geometry.
    """
    side_length = math.sqrt(FLOOR_AREA_PER_OBJECT * object_count)
    object_types = OBJECT_TYPES + [
        f"zz{chr(97 + index // 26 % 26)}{chr(97 + index % 26)}{chr(97 + index // 676)}q"
        for index in range(object_count // 12)
    ]
    objects = [
        {
            "id": f"o{index}",
            "type": rng.choice(["button", rng.choice(object_types)]),
            "attributes": {"color": rng.choice(COLORS)},
            "position": [round(rng.uniform(0, side_length), 2), round(rng.uniform(0, side_length), 2)],
        }
        for index in range(object_count)
    ]
    return {"id": scene_id, "objects": objects}


def generate_furnished_room(object_count: int, rng: random.Random, scene_id: str = "room") -> dict[str, Any]:
    """Generate a room like a scan: boxes on a floor between four walls, a third of them along one, and no viewpoint."""
    scene = generate_room(object_count - 5, rng, scene_id)
    side_length = math.sqrt(FLOOR_AREA_PER_OBJECT * (object_count - 5))
    for scene_object in scene["objects"]:
        scene_object["extent"] = extent = [round(rng.uniform(0.4, 1.0), 2) for _ in range(3)]
        scene_object["position"].append(extent[2] / 2)
        if rng.random() < 1 / 3:
            axis = rng.randrange(2)
            scene_object["position"][axis] = rng.choice([extent[axis] / 2 - 0.5, side_length + 0.5 - extent[axis] / 2])
    middle, length = side_length / 2, side_length + 1
    surfaces = [("floor", [middle, middle, -0.05], [length, length, 0.1])] + [
        ("wall", [*[offset, middle][::axis_order], 1.25], [*[0.1, length][::axis_order], 2.5])
        for offset in (-0.55, side_length + 0.55)
        for axis_order in (1, -1)
    ]
    scene["objects"] += [
        {"id": f"surface{index}", "type": name, "position": position, "extent": extent}
        for index, (name, position, extent) in enumerate(surfaces)
    ]
    return scene | {"viewer": "none"}
