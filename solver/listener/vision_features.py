"""The features that compare a text with the pixels of each box, through the embeddings of a vision model."""

from collections import defaultdict
from statistics import fmean

from solver.language.language_protocol import RobustParse
from solver.listener.embedder import Embedder
from solver.listener.feature_terms import FeatureTerm, list_words
from solver.listener.geometry_features import GeometryFeatures

# The names of these features start with this. A listener computes them only with a vision model.
VISION_FEATURE_PREFIX = "vision "


def build_vision_term(
    text: str, parse: RobustParse, geometry: GeometryFeatures, embedder: Embedder
) -> FeatureTerm | None:
    """Return the term for the similarity of `text`, or else the words of `parse`, to the boxes of `geometry`.

    It is None without a photograph. A box that is too small to show anything is not compared. Each feature is
    centered, so that such a box neither gains nor loses.
    """
    knowledge, parameters, boxes = geometry.knowledge, geometry.parameters, geometry.boxes
    indices = [index for index in boxes.main_indices if boxes.area_shares[index] >= parameters.min_crop_share]
    crops = embedder.embed_objects(knowledge.scene, [knowledge.things[index].id for index in indices])
    if crops is None:
        return None
    cosines = (crops @ embedder.embed_texts([text or " ".join(list_words(parse))])[0]).tolist()
    similarities = {index: parameters.similarity_gain * cosine for index, cosine in zip(indices, cosines, strict=True)}
    object_types, similarities_by_type = geometry.noun_matcher.object_types, defaultdict(list)
    for index, similarity in similarities.items():
        similarities_by_type[object_types[index]].append(similarity)
    mean = fmean(similarities.values())
    features = {
        "similarity": {index: similarity - mean for index, similarity in similarities.items()},
        "similarity within type": {
            index: similarity - fmean(similarities_by_type[object_types[index]])
            for index, similarity in similarities.items()
        },
    }
    if parse.low_attachment.mentions[0].selectors:
        # A crop does not show where it is, so the pixels say less about "the dog on the left".
        features["similarity with a selector"] = features["similarity within type"]
    return FeatureTerm("(the photograph)", {VISION_FEATURE_PREFIX + name: values for name, values in features.items()})
