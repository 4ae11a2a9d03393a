"""A cache of the results about a room that do not depend on the viewer."""

from functools import cached_property

from solver.language.knowledge.clusters import CategoryClusters
from solver.language.knowledge.property_index import PropertyIndex
from solver.language.knowledge.room_regions import RoomRegions
from solver.scene.geometry.room_shape import RoomShape
from solver.scene.geometry.spatial_relations import SpatialRelations
from solver.scene.model import Image
lazy from solver.scene.geometry.betweenness import Betweenness
lazy from solver.scene.geometry.distance_comparison import DistanceComparison
lazy from solver.scene.geometry.wall_separation import WallSeparation


class ViewIndependentCache:
    """The results that a `Knowledge` shares with its `faced_knowledge`. `spatial_relations` belongs to the former."""

    def __init__(self, spatial_relations: SpatialRelations, property_index: PropertyIndex, image: Image | None) -> None:
        self.spatial_relations, self._property_index, self._image = spatial_relations, property_index, image
        self.clusters_by_concept: dict[str, CategoryClusters] = {}
        """The clusters of each canonical type, which `Grouping` adds on first use."""

    @cached_property
    def room_shape(self) -> RoomShape:
        """The shape of the room, from its wall and floor objects, or from the frame of its image."""
        property_index, image = self._property_index, self._image
        walls = (
            property_index.all_objects
            & ~property_index.get_noun_extension("wall").excludes
            & ~property_index.generic_type_objects
        )
        return RoomShape(
            self.spatial_relations.layout,
            walls,
            property_index.get_noun_extension("floor").fits,
            (image.width, image.height) if image else None,
        )

    @cached_property
    def wall_separation(self) -> WallSeparation:
        return WallSeparation(self.spatial_relations.layout, self.room_shape)

    @cached_property
    def betweenness(self) -> Betweenness:
        return Betweenness(self.spatial_relations.layout)

    @cached_property
    def distances(self) -> DistanceComparison:
        return DistanceComparison(self.spatial_relations.layout)

    @cached_property
    def regions(self) -> RoomRegions:
        return RoomRegions(self.spatial_relations, self.room_shape, self._property_index)
