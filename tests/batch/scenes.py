"""Small scenes whose descriptions can be derived by hand, and helpers for tests that run subprocesses."""

import json
import random
import sys
import time

SOLVE_COMMAND = [sys.executable, "-m", "solver", "solve", "--costs", "equal"]


def make_object(object_id, object_type, color=None, **fields):
    return {"id": object_id, "type": object_type, **({"attributes": {"color": color}} if color else {}), **fields}


def make_shelf_scene(scene_id="shelf", **fields):
    """Return a scene without positions: a red mug, two indistinguishable blue mugs and a bowl."""
    objects = [
        make_object("m1", "mug", "red"),
        make_object("m2", "mug", "blue"),
        make_object("m3", "mug", "blue"),
        make_object("b", "bowl"),
    ]
    return {"id": scene_id, "objects": objects, **fields}


def generate_rooms(room_count, object_count=6, seed=0):
    """Return `room_count` scenes, each with `object_count` objects of random type, color and position."""
    rng = random.Random(seed)
    side_length = 2 * object_count**0.5
    return [
        {
            "id": f"room{room_index}",
            "objects": [
                make_object(
                    f"o{object_index}",
                    rng.choice(["mug", "lamp", "chair"]),
                    rng.choice(["red", "green", "blue"]),
                    position=[round(rng.uniform(0, side_length), 2), round(rng.uniform(0, side_length), 2)],
                )
                for object_index in range(object_count)
            ],
        }
        for room_index in range(room_count)
    ]


def to_json_lines(scenes):
    """Return one line per item of `scenes`: a string unchanged, anything else as JSON."""
    return "".join(f"{scene if isinstance(scene, str) else json.dumps(scene)}\n" for scene in scenes)


def write_scenes(path, *scenes):
    """Write `scenes` to `path`, one per line, and return `path`. A string is written unchanged."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(to_json_lines(scenes), encoding="utf-8")
    return path


def wait_until(condition):
    """Poll `condition` until it is true, and fail after 120 seconds."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "condition was still false after 120 seconds"
        time.sleep(0.01)


def has_exited(process):
    """Return whether the psutil `process` is a zombie or no longer exists."""
    import psutil

    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
