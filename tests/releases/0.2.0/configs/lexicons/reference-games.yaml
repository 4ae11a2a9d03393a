# For checking what people typed in the reference games of Degen et al. Written from the wordings of every other game
# alone (the first, third and so on, by id). It names the pictured things, and leaves misspellings out.
nouns:
  billiardball: {word: billiard ball, kind_of: ball}
  golfball: {word: golf ball, kind_of: ball}
  ornament: {synonyms: [bulb], kind_of: ball}
  binder: {synonyms: [folder]}
  bike: {synonyms: [bicycle]}
  bracelet: {synonyms: [wrist band, necklace]}
  cap: {kind_of: hat}
  coathanger: {word: coat hanger, synonyms: [hanger, clothes hanger]}
  framee: {word: frame}
  hairdryer: {word: hair dryer, synonyms: [dryer]}
  jacket: {synonyms: [hoodie, sweatshirt, sweater, shirt]}
  napkin: {synonyms: [cloth]}
  pepper: {synonyms: [chili, chili pepper]}
  rock: {synonyms: [stone, gem]}
  rug: {synonyms: [mat, placemat]}
  tack: {synonyms: [thumb tack, thumbtack, pushpin, pin]}
  teacup: {kind_of: cup}
  toothbrush: {kind_of: brush}
  weddingcake: {word: wedding cake, kind_of: cake}
attributes:
  size:
    values:
      large: {synonyms: [lg]}
  color:
    values:
      purple: {synonyms: [lavender, purp]}
      yellow: {synonyms: [gold]}
      pink: {synonyms: [rose, magenta, light pink]}
      blue: {synonyms: [light blue, dark blue]}
      green: {synonyms: [lime, light green, dark green]}
# The synonyms of pink would link it to these.
unlike:
  color: {pink: [red, purple]}
words:
  one-also-games: pic, color, colored
  closer-also-games: again, in size, in the bunch
