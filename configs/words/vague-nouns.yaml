# Nouns that name no particular category. They are not part of a lexicon, so they apply under every lexicon.

# An "object" may be a mug, and a mug is an object. Both rules below apply to these nouns.
generic: [thing, object, item, stuff]

# Further names for an object whose category is not stated, mostly from game engines and asset libraries.
# In every scene, such a noun may refer to any object, and any noun may refer to an object of such a type.
placeholders: [entity, something, prop, misc, game object]

# Labels that annotators of photographs give to an arbitrary region of the image. In a scene graph, unlabelled
# regions may fit such a label too, so the type is marked `unseen`. These are no placeholders: a shadow is not a mug.
image_regions: [part, piece, area, spot, section, side, edge, corner, top, bottom, front, back, outside, inside, color,
  colour, background, foreground, scene, view, shade, shadow, reflection, line]
