"""The shipped listener matches the features that the code computes. If a test here fails, retrain the model.

docs/listener.md has the command. The probe texts and scenes are in configs/parameters/listener-probes.yaml.
"""

import re

import pytest

from solver import check
from solver.api.comprehension.pipeline import UtteranceAnalysis
from solver.learning.feature_probes import probe_features
from solver.learning.listener_trainer import is_interaction
from solver.listener.model import load_listener
from solver.listener.parameters import build_parameters, load_training_parameters
from solver.listener.vision_features import VISION_FEATURE_PREFIX
from tests.listener.fake_embedder import create_describer, make_patch_scene

# The checksums are rounded to four decimal places, and platforms differ in the last bits of `exp` and `log`.
CHECKSUM_TOLERANCE = 0.001


@pytest.fixture(scope="module")
def probe():
    return probe_features(load_listener().get_parameters())


def split_feature_name(name):
    """Return the components of the feature `name`, its construct and its measure, without any open-class word."""
    construct, separator, measure = name.partition(": ")
    if not separator:
        return {
            re.sub(r"^box \S+ (is|has) .+", r"box WORD \1 TYPE", re.sub(r"^noun .+ for .+", "noun WORD for TYPE", name))
        }
    # A prefix or suffix, such as that of an inverse relation, combines with any construct.
    affixes_and_construct = re.split(r"(^(?:late|spare) | it$| but others$)", construct)
    measure = re.sub(" in a (table|picture)$", "", measure)
    return {*(f"{part}:" for part in affixes_and_construct), re.sub(r".* ((room|picture) \w+)$", r"\1", measure)}


def find_changed_texts(fingerprint):
    """Return the probe texts whose checksum in `fingerprint` is not the one that the shipped model records."""
    recorded = load_listener().provenance["fingerprint"]
    return [
        text
        for text in recorded.keys() | fingerprint.keys()
        if not abs(float(recorded.get(text, "nan")) - fingerprint.get(text, float("nan"))) <= CHECKSUM_TOLERANCE
    ]


def test_every_feature_has_weight(probe):
    weights = load_listener().weights
    # The interactions of words with traits are open-ended, so most have no weight. Each trait must have some.
    interactions = {name for name in probe.feature_names if is_interaction(name)}
    assert probe.feature_names - interactions <= weights.keys()
    assert {name.rpartition(" ")[2] for name in interactions if not name.startswith("box ")} <= {
        name.rpartition(" ")[2] for name in weights
    }


def test_every_weight_has_feature(probe):
    components = {component for name in probe.feature_names for component in split_feature_name(name)}
    names = [name for name in load_listener().weights if not name.startswith(VISION_FEATURE_PREFIX)]
    assert [name for name in names if not split_feature_name(name) <= components] == []


def test_every_vision_feature_has_weight():
    analysis = UtteranceAnalysis(create_describer(make_patch_scene("a", ["red", "blue"])), "the left patch")
    (evidence,) = analysis.extract_evidence(load_listener().get_parameters())
    weights = load_listener().weights
    assert evidence.terms[-1].features.keys() == {name for name in weights if name.startswith(VISION_FEATURE_PREFIX)}
    assert evidence.sharpness_key in load_listener().sharpness


def test_feature_values_are_those_of_training(probe):
    assert find_changed_texts(probe.fingerprint) == []


def test_fingerprint_detects_changed_feature():
    parameters = load_listener().parameters
    changed_parameters = build_parameters(parameters | {"corner_scale": 1.02 * parameters["corner_scale"]})
    assert find_changed_texts(probe_features(changed_parameters).fingerprint) == ["the chair in the corner"]


def test_model_stores_training_parameters():
    assert load_listener().parameters == load_training_parameters().to_dict()


@pytest.mark.parametrize(
    "geometries",
    [
        pytest.param([{"position": [0, 2, 0.5]}, {"position": [3, 4, 1.5]}], id="room"),
        pytest.param([{"position": [0, 0.2]}, {"position": [0.3, 0.2]}], id="table"),
        pytest.param([{"box": [10, 10, 50, 50]}, {"box": [200, 10, 50, 50]}], id="picture"),
    ],
)
def test_stated_attribute_decides_loose_text(geometries):
    objects = [
        {"id": material, "type": "box", "attributes": {"material": material}, **geometry}
        for material, geometry in zip(("wood", "metal"), geometries, strict=True)
    ]
    best, second = check({"objects": objects}, "the wuggy metal box").ranking
    assert best.referent == ("metal",) and best.probability > 20 * second.probability
