"""The geometry of a scene's objects in the pixels of the image file that a trainer opens."""

from solver.common.errors import InputError
from solver.scene.export_image import ExportImage
from solver.scene.geometry.image_boxes import compute_bounds, compute_corners
from solver.scene.model import Scene, SceneObject


def get_export_image(scene: Scene, format_name: str) -> ExportImage:
    """Return the `export_image` of `scene`, or else its stated image. Raises InputError if the size is unknown."""
    if scene.export_image:
        return scene.export_image
    if scene.image and min(size := (round(scene.image.width), round(scene.image.height))) > 0:
        return ExportImage(scene.image.file or scene.id, *size)
    if any(scene_object.box for scene_object in scene.objects):
        raise InputError(
            f'{format_name} needs the image size, and the scene "{scene.id}" has none; give its image with --image'
        )
    raise InputError(f'{format_name} needs boxes, and the scene "{scene.id}" has none')


def compute_scale(scene: Scene, image: ExportImage) -> tuple[float, float]:
    """Return the horizontal and vertical factors from the coordinates of `scene` to the pixels of `image`."""
    if scene.image and scene.image.width and scene.image.height:
        return image.width / scene.image.width, image.height / scene.image.height
    return 1, 1


def compute_pixel_corners(scene_object: SceneObject, scene: Scene, image: ExportImage) -> list[tuple[float, float]]:
    """Return the corners of the rotated box of `scene_object` in the pixels of `image`."""
    if not scene_object.box:
        raise InputError(f'the export needs boxes, and "{scene_object.id}" in the scene "{scene.id}" has none')
    x_scale, y_scale = compute_scale(scene, image)
    return [(x * x_scale, y * y_scale) for x, y in compute_corners(scene_object)]


def compute_pixel_box(scene_object: SceneObject, scene: Scene, image: ExportImage) -> tuple[float, ...]:
    """Return the (x, y, width, height) that encloses the rotated box of `scene_object`, clipped to `image`."""
    return compute_bounds(
        [
            (min(max(x, 0.0), image.width), min(max(y, 0.0), image.height))
            for x, y in compute_pixel_corners(scene_object, scene, image)
        ]
    )
