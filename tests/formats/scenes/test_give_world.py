from solver import Describer, read_scenes


def make_world_xml(**rooms):
    """Return a GIVE world with a room for each keyword, whose entities are (id, type, x, z, orientation)."""

    def format_entity(identifier, object_type, x, z, orientation):
        fields = {"type": object_type, "x": x, "y": 1, "z": z, "orientation": orientation}
        attributes = "".join(f'<ATTRIBUTE NAME="{key}" VALUE="{value}"/>' for key, value in fields.items())
        return f'<ENTITY ID="{identifier}">{attributes}</ENTITY>'

    domains = [
        f'<DOMAIN ID="{identifier}">{"".join(format_entity(*entity) for entity in entities)}</DOMAIN>'
        for identifier, entities in rooms.items()
    ]
    return f"<ATOMIC-PROPERTIES>{''.join(domains)}</ATOMIC-PROPERTIES>".encode()


WORLD_XML = make_world_xml(
    west=[("d1", "door", 4, 1, "right"), ("d2", "door", 4, 3, "right"), ("d3", "door", 0, 2, "left")],
    east=[("d1", "door", 4, 1, "left"), ("b1", "button", 8, 4, "right")],
)


def test_world_is_one_scene_whose_doors_join_rooms():
    joins = {scene_object.id: scene_object.joins for scene_object in Describer(WORLD_XML).scene.objects}
    assert joins == {"d1": ("west", "east"), "d2": ("west", "east"), "d3": ("west", "hallway"), "b1": ()}
    assert [scene.id for scene in read_scenes(WORLD_XML)] == ["west", "east"]


def test_door_wall_heading_is_opposite_in_adjacent_room():
    (scene,) = read_scenes(WORLD_XML, "give-world")
    located_targets = [Describer(scene.with_fields(viewer_room=name)).locate_target("d1") for name in ("west", "east")]
    assert [context.knowledge.things[index].wall for context, (index,) in located_targets] == [0, 180]
