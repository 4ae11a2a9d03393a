"""The foreground, background and middle of a photograph, determined within each category."""

from solver.language.knowledge.conspicuity import exclude_inconspicuous
from solver.language.knowledge.property_index import PropertyIndex
from solver.scene.bitset import Extension, ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.layout import Layout
from solver.scene.geometry.room_shape import RoomShape
from solver.scene.geometry.scene_kind import SceneKind

# Ratios of an object's length to that of the largest in its category. Above the first, it is clearly in the foreground.
# Below the second, it is clearly in the background if its bottom edge is higher. Below the third, it is clearly not in
# the foreground, wherever its bottom edge is.
MIN_FOREGROUND_LENGTH_RATIO, MAX_BACKGROUND_LENGTH_RATIO, MAX_TINY_LENGTH_RATIO = 0.62, 0.55, 0.4
# A background object's bottom edge must be higher by this fraction of the largest length; otherwise it is only smaller.
# An object that the image border truncates, perhaps to just a hand, may have any size and needs the second fraction.
_MIN_RISE_RATIO, _MIN_TRUNCATED_RISE_RATIO = 0.17, 0.28
# A category has a foreground only if its largest object's length, and the distance from the top of the image to that
# object's bottom edge, are at least these fractions of the image height.
_MIN_LARGE_HEIGHT_RATIO, _MIN_BOTTOM_OFFSET_RATIO = 0.2, 0.5
# An object is not in the foreground if its bottom edge is this fraction of the image height above any large object's.
_MAX_FOREGROUND_RISE_RATIO = 0.3
# An object is clearly in the middle if its centre's offsets are within these fractions of the half width and height.
_MAX_CENTER_OFFSET_RATIOS = (0.2, 0.6)
# An object that is wider than this fraction of the image fills it, and does not count as in the middle.
_MAX_CENTRAL_WIDTH_RATIO = 0.6
# If a category has an object in the middle, another is clearly not in the middle if its centre's offset exceeds this
# fraction of the half width and its box lies entirely in that half.
_MIN_SIDE_OFFSET_RATIO = 0.3


def compute_depth_extensions(
    layout: Layout, property_index: PropertyIndex, room_shape: RoomShape
) -> tuple[Extension, Extension]:
    """Return the extensions of "in the foreground" and "in the background". Both are empty except in a photograph.

    Each object is compared within its category, because a bus in the background is larger than a dog in front.
    """
    foreground = background = not_foreground = 0
    lengths, bottom_edges = layout.lengths, layout.bottom_edges
    image_height = room_shape.max_corner[1] - room_shape.min_corner[1]
    if layout.kind is not SceneKind.PHOTOGRAPH:
        return Extension(0, 0), Extension(0, 0)
    unobscured = ~property_index.obscured_objects
    large = lengths.find_above(_MIN_LARGE_HEIGHT_RATIO * image_height) & unobscured & ~layout.crowds
    lowest_bottom = min((bottom_edges.values[index] or 0 for index in iter_indices(large)), default=0)
    near_camera = bottom_edges.find_below(lowest_bottom + _MAX_FOREGROUND_RISE_RATIO * image_height)
    truncated = room_shape.truncated_objects & ~layout.crowds
    for same_type in property_index.objects_by_concept.values():
        same_category: ObjectSet = (
            same_type | property_index.get_same_category_objects(same_type.bit_length() - 1)
        ) & lengths.measured_objects
        largest = max(
            iter_indices(same_category & unobscured), key=lambda index: lengths.values[index] or 0, default=None
        )
        length, bottom = (
            (lengths.values[largest] or 0, bottom_edges.values[largest] or 0) if largest is not None else (0, 0)
        )
        if (
            length >= _MIN_LARGE_HEIGHT_RATIO * image_height
            and room_shape.max_corner[1] - bottom >= _MIN_BOTTOM_OFFSET_RATIO * image_height
        ):
            behind = lengths.find_below(MAX_BACKGROUND_LENGTH_RATIO * length) & bottom_edges.find_above(
                bottom + max(layout.vertical_margin, _MIN_RISE_RATIO * length)
            )
            small = (behind | lengths.find_below(MAX_TINY_LENGTH_RATIO * length)) & (
                ~truncated | bottom_edges.find_above(bottom + _MIN_TRUNCATED_RISE_RATIO * length)
            )
            behind &= small
            at_same_depth = (
                lengths.find_above(MIN_FOREGROUND_LENGTH_RATIO * length)
                & bottom_edges.find_below(bottom + MAX_BACKGROUND_LENGTH_RATIO * length)
                & ~layout.crowds
            )
            foreground |= same_type & at_same_depth & near_camera if same_category & small else 0
            background, not_foreground = background | same_type & behind, not_foreground | same_type & small
    foreground_extension = exclude_inconspicuous(layout, property_index, Extension(foreground, not_foreground))
    return foreground_extension, Extension(background, foreground)


def compute_middle_extension(layout: Layout, property_index: PropertyIndex, room_shape: RoomShape) -> Extension:
    """Return the extension of "in the middle" of a photograph.

    A member of a crowd may be anywhere in the crowd's box, so a crowd is excluded only if its whole box is off-centre.
    """
    (center_x, center_y), (_, left_edges, right_edges) = room_shape.center, layout.edge_coordinates[0]
    half_width, half_height = room_shape.max_corner[0] - center_x, room_shape.max_corner[1] - center_y
    too_wide = make_bitset(
        index
        for index in iter_indices(layout.positioned_objects)
        if layout.half_extents[index][0] > _MAX_CENTRAL_WIDTH_RATIO * half_width
    )
    central = layout.positioned_objects & ~(layout.crowds | too_wide)
    for coordinates, center, max_offset in (
        (layout.center_coordinates[0], center_x, _MAX_CENTER_OFFSET_RATIOS[0] * half_width),
        (layout.center_coordinates[2], center_y, _MAX_CENTER_OFFSET_RATIOS[1] * half_height),
    ):
        central &= ~(coordinates.find_below(center - max_offset) | coordinates.find_above(center + max_offset))
    left_limit = center_x - _MIN_SIDE_OFFSET_RATIO * half_width
    right_limit = center_x + _MIN_SIDE_OFFSET_RATIO * half_width
    on_left = layout.center_coordinates[0].find_below(left_limit) & right_edges.find_below(center_x)
    on_right = layout.center_coordinates[0].find_above(right_limit) & left_edges.find_above(center_x)
    off_center = (
        (on_left | on_right) & ~layout.crowds | right_edges.find_below(left_limit) | left_edges.find_above(right_limit)
    )
    excluded = make_bitset(
        index for index in iter_indices(off_center) if property_index.get_same_category_objects(index) & central
    )
    return exclude_inconspicuous(layout, property_index, Extension(central, excluded))
