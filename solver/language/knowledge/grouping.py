"""The groups, rows and columns of a whole domain.

Each object is analysed within its own category, so "in the top row" has the same extension after every noun.
"""

from collections.abc import Iterator, Mapping, Sequence

from solver.language.knowledge.clusters import CategoryClusters
from solver.language.knowledge.grids import CategoryGrids
from solver.language.knowledge.property_index import PropertyIndex
from solver.language.syntax.description import RowName
from solver.scene.bitset import Extension, ObjectSet
from solver.scene.geometry.reference_frame import ReferenceFrame

# A hearer does not perceive groups or rows in a category with more objects than this.
MAX_CATEGORY_SIZE = 64


class Grouping:
    """Combines the clusters and grids of every category in a domain.

    `objects_by_color` has the objects that each colour clearly fits, and `colorless_objects` have no stated colour.
    One of `hidden_objects` may be in a group, but never clearly.
    `cluster_cache` stores each concept's clusters, which are independent of the viewer.
    A returned extension is valid only for the `candidates` of the call, which default to all objects.
    """

    def __init__(
        self,
        frame: ReferenceFrame,
        property_index: PropertyIndex,
        objects_by_color: Mapping[str, ObjectSet],
        colorless_objects: ObjectSet,
        hidden_objects: ObjectSet,
        cluster_cache: dict[str, CategoryClusters],
    ) -> None:
        """Prepare the analysis, in `frame`, of each category in `property_index`."""
        self._frame, self._objects_by_color, self._hidden_objects = frame, objects_by_color, hidden_objects
        self._colorless_objects = colorless_objects
        self._concepts = property_index.concepts
        self._objects_by_concept = property_index.objects_by_concept
        self._get_same_category_objects = property_index.get_same_category_objects
        self._analysis_by_concept: dict[str, tuple[CategoryClusters, CategoryGrids] | None] = {}
        self._cluster_cache = cluster_cache

    def find_clear_groups(self, index: int) -> dict[tuple[int, str | None], ObjectSet]:
        """Return the clear groups that contain the object at `index`, keyed by member count and colour."""
        groups_and_colors = [
            item for clusters, _ in self._iter_category_analyses(1 << index) for item in clusters.clear_groups.items()
        ]
        return {(group.bit_count(), color): group for group, color in groups_and_colors if group >> index & 1}

    def get_group_extension(self, member_count: int, is_middle: bool = False, candidates: ObjectSet = -1) -> Extension:
        """Return the extension of being in a group of `member_count` or, if `is_middle`, in the middle of one.

        A `member_count` of 1 means "by itself".
        """
        return _merge_extensions(
            [
                clusters.get_extension(member_count, is_middle)
                for clusters, _ in self._iter_category_analyses(candidates)
            ]
        )

    def may_be_in_row(self, index: int) -> bool:
        return any(grids.possible_members >> index & 1 for _, grids in self._iter_category_analyses(1 << index))

    def get_row_extension(self, name: RowName, candidates: ObjectSet = -1) -> Extension:
        """Return the extension of the row or column `name`. It excludes a grid's other rows and isolated objects."""
        isolated_exclusion = Extension(0, self.get_group_extension(1, candidates=candidates).fits)
        return _merge_extensions(
            [isolated_exclusion, *(grids.get_extension(name) for _, grids in self._iter_category_analyses(candidates))]
        )

    def _iter_category_analyses(self, candidates: ObjectSet) -> Iterator[tuple[CategoryClusters, CategoryGrids]]:
        """Yield the clusters and grids of each concept among `candidates` whose category can be analysed.

        A category is skipped if it is too large, or contains a crowd or an object without a position: such an object
        may be in any group, so no group of its category is clear.
        """
        layout = self._frame.layout
        candidates &= layout.positioned_objects
        while candidates:
            index = candidates.bit_length() - 1
            same_type, concept = self._objects_by_concept[self._concepts[index]], self._concepts[index]
            candidates &= ~same_type
            if concept not in self._analysis_by_concept:
                same_category = self._get_same_category_objects(index) | same_type
                uncertain = self._hidden_objects | ~same_type
                can_be_analysed = same_category.bit_count() <= MAX_CATEGORY_SIZE and not same_category & (
                    ~layout.positioned_objects | layout.crowds
                )
                clusters = self._cluster_cache.setdefault(
                    concept,
                    CategoryClusters(
                        layout, same_type, same_category, uncertain, self._objects_by_color, self._colorless_objects
                    ),
                )
                self._analysis_by_concept[concept] = (
                    (clusters, CategoryGrids(self._frame, same_type, same_category, uncertain))
                    if can_be_analysed
                    else None
                )
            if analysis := self._analysis_by_concept[concept]:
                yield analysis


def _merge_extensions(extensions: Sequence[Extension]) -> Extension:
    """Return the union of `extensions`. An object that any of them fits is not excluded."""
    fits = excludes = 0
    for extension in extensions:
        fits, excludes = fits | extension.fits, excludes | extension.excludes
    return Extension(fits, excludes & ~fits)
