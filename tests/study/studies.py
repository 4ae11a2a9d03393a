"""Factories for the scenes and sessions that the study tests share."""

import json

from solver.study.session import StudySession
from solver.study.settings import StudySettings

HEARER_ID = "0123456789abcdef"
COSTS_BY_SYSTEM = {"default": "default", "EqualCosts": "equal"}


def make_object(object_id, noun, x, y=0, **extra_fields):
    return {"id": object_id, "type": noun, "position": [x, y]} | extra_fields


def write_scene_file(directory, objects, **extra_fields):
    """Write a scene with `objects` to `directory`, and return the value for the `scenes` setting."""
    (directory / "scene.json").write_text(json.dumps({"objects": objects} | extra_fields))
    return (str(directory / "scene.json"),)


def create_study(log_path, notify=lambda _: None, **settings):
    return StudySession(StudySettings(log=str(log_path), **{"trials": 2, "practice": 0} | settings), notify)
