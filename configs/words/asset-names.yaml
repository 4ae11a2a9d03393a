# The naming conventions of game engines and modelling tools. They apply under every lexicon.

# Codes for the kind of asset, before an underscore: Unreal's SM_Mug and BP_Door, or PF_Crate in Unity.
prefixes: [sm, sk, skm, bp, pf, pfb, prefab, geo, msh, mesh, mdl]

# Codes that asset libraries put after such a prefix, as in SM_Prop_Mug. Elsewhere they may be ordinary words.
category_codes: [prop, props, env, bld, wep, veh, chr, gen, item]

# Words for the variant of an asset, after a separator: Mug_LOD0, Mug (Clone), Mug Variant, and Godot's Mug-col.
suffixes: [lod, clone, instance, inst, variant, prefab, geo, lp, hp, lowpoly, col, convcol, rigid]

# The values that follow the noun, as in SM_Mug_Red, by attribute.
attributes:
  color: [black, white, gray, grey, brown, red, orange, yellow, green, cyan, blue, purple, pink]
  material: [wood, wooden, metal, steel, plastic, leather, ceramic, fabric, rubber, gold, silver, bronze, brass, copper,
    concrete]

# Materials that may be the noun itself. They are a material after an artifact, as in Door_Iron, but not in Wine_Glass.
noun_materials: [iron, glass, stone, brick, marble, paper, cloth, bone, crystal]

# Trailing words that are relative to other assets or to a viewpoint. They are dropped.
relative_words: [small, medium, large, big, tall, short, long, left, right, upper, lower]

# Trailing words that move before the noun, as do all words that WordNet has only as adjectives.
qualifiers: [north, south, east, west, northeast, northwest, southeast, southwest, open, closed, locked, broken, empty,
  full, main, double, single, round, old, new, rusty, modern, explosive, exit, health, mana, stamina]

# Where equipment or furniture is found. These modify it in either order: Torch_Wall and Wall_Torch are a wall torch.
locations: [wall, ceiling, floor, street, garden, kitchen, office, bathroom, bedroom, dungeon]

# Prefixes and suffixes of glTF nodes that are not rendered: Unreal's and Godot's collision and navigation shapes.
invisible: [ucx, ubx, usp, ucp, colonly, convcolonly, noimp, navmesh, occonly, collider, collision]

# The names that tools give by default. A glTF node with only these words is a part of the object above it.
placeholders: [node, mesh, object, primitive, geometry, geom, model, material, mat, default, shape, instance, empty,
  cube, sphere, icosphere, cylinder, cone, plane, circle, torus, capsule, quad, poly, surface, component, armature,
  skeleton, skeleton3d, rig, static, graphics, visual, visuals, gfx, pivot, lod, d]

# A glTF node whose name ends in one of these, or names a room or building, holds separate objects and not the parts of one.
groups: [scene, root, rootnode, level, world, map, group, collection, environment, layer, stage, set, area, zone,
  interior, exterior, furniture, decor, dungeon, terrain, ground, floor, wall, ceiling]

# A child node whose name ends in one of these is a part of the object above it. Any other noun is a separate object,
# such as a mug that is parented to a table, because an object that is lost cannot be ruled out as a distractor.
parts: [arm, armrest, axle, back, backrest, band, base, bezel, blade, body, bolt, bottom, bracket, bulb, bumper, cap,
  casing, cord, cork, cover, cushion, detail, display, door, drawer, ear, edge, eye, finger, flame, foot, frame, front,
  grip, guard, hair, hand, handle, head, headboard, hilt, hinge, hood, hoop, housing, inside, joint, keyboard, knob,
  label, lampshade, latch, leaf, leg, lens, lid, light, link, lock, logo, mattress, middle, neck, nozzle, outside, pane,
  panel, part, plank, pole, pommel, post, rail, rim, ring, roof, screen, screw, seat, shade, shaft, shelf, shell, side,
  slat, spout, stand, stem, strap, support, tabletop, tail, tip, tire, top, torso, trigger, trim, trunk, tyre, wheel,
  wick, window, windshield, wing]
