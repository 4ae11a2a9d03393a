"""Computes the listener's features for built-in texts and scenes, to detect when a model no longer matches them."""

import zlib
from typing import Any, NamedTuple

from msgspec import Struct

from solver.api.comprehension.pipeline import UtteranceAnalysis
from solver.api.describer import Describer
from solver.common import resources, serialization
from solver.listener.parameters import ListenerParameters

# The number of distinct factors by which a feature value is multiplied in a checksum.
_CHECKSUM_FACTOR_COUNT = 997


class ProbeFile(Struct, frozen=True, forbid_unknown_fields=True):
    """The content of `configs/parameters/listener-probes.yaml`."""

    texts: list[str]
    scenes: list[dict[str, Any]]


class FeatureProbe(NamedTuple):
    """The `feature_names` of all probe texts, and a `fingerprint`: the checksum of each text's values, by text."""

    feature_names: set[str]
    fingerprint: dict[str, float]


def probe_features(parameters: ListenerParameters) -> FeatureProbe:
    """Return the names and checksums of the features that the probe texts have in the probe scenes under `parameters`.

    A checksum is a pseudo-random linear combination of the values. Unlike a hash, it can be compared with a tolerance
    for the rounding differences between platforms.
    """
    path = resources.CONFIGS_DIRECTORY / "parameters" / "listener-probes.yaml"
    probes = serialization.convert_document(serialization.load_document(path), ProbeFile)
    feature_names, checksums = set[str](), dict.fromkeys(probes.texts, 0.0)
    for scene in probes.scenes:
        describer = Describer(scene)
        for text in probes.texts:
            domains = UtteranceAnalysis(describer, text).extract_evidence(parameters)
            for name, values in (item for domain in domains for term in domain.terms for item in term.features.items()):
                feature_names.add(name)
                for index, value in values.items():
                    factor = zlib.crc32(f"{scene['id']} {name} {index}".encode()) % _CHECKSUM_FACTOR_COUNT + 1
                    checksums[text] += value * factor / _CHECKSUM_FACTOR_COUNT
    return FeatureProbe(feature_names, {text: round(checksum, 4) for text, checksum in checksums.items()})
