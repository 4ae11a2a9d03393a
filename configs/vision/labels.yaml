# How `singleout calibrate` finds the answers that people's texts give. All patterns are regular expressions.

# A text with one of these may deny the word, so it gives no label.
negation: \b(no|not|non|without|isn'?t)\b

# What follows one of these is about another object.
landmark: \b(next|near\w*|behind|beside|besides|between|by|close\w* to|of (the|a|an)|front of|to (the|a|an)|at (the|a|an)|under\w*|above|and (a|an|the)|with (the|a|an) (man|woman|boy|girl|child))\b

# The context in which a value answers a facet. By default it is the word alone.
contexts:
  clothes: '{value}( and \w+| \w+)? (t.?shirt|tee|\w*shirt|top|jacket|coat|sweater|hoodie|jersey|dress|suit|uniform|blouse|polo)|(in|wearing|all) {value}(?!( \w+)? (pants|shorts|jeans|skirt|hat|cap|helmet|shoes|tie|scarf|chair))'
  color: '^((?!(in|on|with|holding|has) )\S+ ){0,3}{value}'
  material: '^((?!(in|on|with|holding|has) )\S+ ){0,3}{value}'
  shirt pattern: '{value}(?! (tie|shorts|pants|hat|scarf|socks|umbrella))'
  age and gender: '^((?!(in|on|with|holding|has) )\S+ ){0,3}{value}'
  held object: '(holding|holds|carrying|with|using|on) (\w+ ){0,2}{value}'
  garment: '(?<!wet )(?<!ski )(?<!snow )(?<!bathing ){value}(?! (shirt|case))'

# The other words that people use for a value.
spellings:
  gray: gray|grey|silver
  brown: brown|tan|beige
  striped: strip\w*
  plaid: plaid|checkered|checked|flannel
  wood: wood|wooden
  wetsuit: wet ?suit
  hat: hat|cap|beanie
  sunglasses: sun ?glasses|shades
  glasses: (?<!sun )(?<!wine )(eye)?glasses
  tennis racket: racket|racquet
  baseball bat: bat
  phone: (cell)?phone
  standing: standing|stands
  sitting: sitting|seated|sits
  lying down: lying|laying
  man: man|guy|dude|gentleman
  woman: woman|women|lady
  umpire: umpire|ump
  batter: batter|hitter
  drinking glass: glass
  van: (mini)?van
  pickup truck: pick.?up
  double-decker bus: double.?deck\w*
  chocolate donut: choc\w*
