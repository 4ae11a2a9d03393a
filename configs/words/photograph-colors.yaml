# Words for the colours that `--image` reads from pixels, and for the people's texts that train its classifier.

# The classifier's colours, each with the words that count as naming it.
names:
  black: [black]
  gray: [gray, grey, silver]
  white: [white]
  red: [red, maroon]
  orange: [orange]
  yellow: [yellow]
  green: [green]
  blue: [blue, navy]
  purple: [purple]
  pink: [pink]
  brown: [brown, tan, beige]

# Flat examples of each colour, which training adds to people's. Photographs have none so pure, but renderings do.
swatches:
  black: ["#000000", "#181818"]
  gray: ["#808080", "#707478"]
  white: ["#ffffff", "#f0f0f0"]
  red: ["#ff0000", "#e01818"]
  orange: ["#ff8000", "#ffa000"]
  yellow: ["#ffff00", "#f8e020"]
  green: ["#008000", "#00ff00"]
  blue: ["#0000ff", "#2060d0"]
  purple: ["#800080", "#8030c0"]
  pink: ["#ff69b4", "#ffb0c8"]
  brown: ["#8b4513", "#6b4226"]

# These get no colour. All of a kind have the same one, or their pixels mostly show a screen, a light, their contents
# or what lies on them or behind them.
uncolored: [plant, vegetable, screen, laptop, light, traffic light, stop sign, zebra, giraffe, table, pizza, sandwich,
  hot dog, orange, window, mirror, glass, wine glass, bowl, sky, tennis racket]

# A person is "in red" if one of these is red.
garments: [shirt, shirted, tshirt, t, tee, top, tank, polo, blouse, jersey, sweater, sweatshirt, hoodie, vest, jacket,
  coat, dress, suit, uniform, outfit, clothes]

# After one of these, a colour word describes the clothes of a person.
clothing_prepositions: [in, wearing]

# After one of these, a colour word describes another object or a part.
prepositions: [in, wearing, "on", with, at, near, next, behind, by, of, to, from, beside, under, between, holding, has,
  that, which, not, "no"]
