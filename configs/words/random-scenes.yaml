# The words from which a study without `scenes` generates its random rooms. The order of each list determines which
# rooms a seed gives.

# The types of the objects inside a room; at least four. solver/study/page/scene.js has an icon for each.
nouns: [button, chair, lamp, box, picture]

# The colors of those objects; at least four.
colors: [red, green, blue, yellow]

# The immovable objects at a room's edge, with the color of each. Every room has one of each, as possible landmarks.
fixture_colors: {door: brown, window: white}
