# Quantities, by the attribute's name without its unit, or else by the last word of that name.
#   dimension   that of units.yaml, or `money`
#   unit        the unit that a text may add to a bare number
#   is_measure  a value with a unit may stand before the noun without the name: "the 2 kg box"
#   is_relative people compare it rather than quote it: "the cheapest laptop", but "the 500 ml bottle"
#   lowest, highest   the superlative and the comparative that descriptions use, then other words that texts may use
#   verbs       words that texts may use in place of the name: "costing 5 euros"
- names: [price, cost, fee, fare]
  is_relative: true
  dimension: money
  is_measure: true
  lowest: [cheapest, cheaper, least expensive, less expensive, cheap]
  highest: [most expensive, more expensive, priciest, pricier, dearest, dearer, expensive, most valuable]
  verbs: [costing, costs, cost, priced, for]
- {names: [sum], dimension: money, lowest: [smallest, smaller], highest: [largest, larger, biggest, bigger]}
- names: [salary, rent, balance, total, budget, value, revenue]
  dimension: money
  verbs: [worth]
- names: [weight, mass]
  is_relative: true
  dimension: weight
  is_measure: true
  lowest: [lightest, lighter, light]
  highest: [heaviest, heavier, heavy]
  verbs: [weighing, weighs, weigh]
- names: [volume, capacity, size, area]
  dimension: volume
  is_measure: true
  lowest: [smallest, smaller, small]
  highest: [largest, larger, biggest, bigger, large, big]
  verbs: [holding, holds]
- {names: [dose, dosage, strength], dimension: weight, is_measure: true}
- {names: [storage, memory, concentration], is_measure: true}
- {names: [voltage], dimension: voltage, is_measure: true}
- {names: [current, amperage], dimension: current, is_measure: true}
- {names: [power, wattage], dimension: power, is_measure: true, lowest: [least powerful, less powerful],
   highest: [most powerful, more powerful]}
- {names: [length], dimension: length, is_measure: true, lowest: [shortest, shorter, short],
   highest: [longest, longer, long]}
- {names: [diameter, screen size], dimension: length, is_measure: true, lowest: [smallest, smaller, small],
   highest: [largest, larger, biggest, bigger, large, big]}
- {names: [height], dimension: length, lowest: [shortest, shorter, short], highest: [tallest, taller, tall]}
- {names: [width], dimension: length, lowest: [narrowest, narrower, narrow], highest: [widest, wider, wide]}
- {names: [depth], dimension: length, lowest: [shallowest, shallower], highest: [deepest, deeper, deep]}
- {names: [thickness], dimension: length, lowest: [thinnest, thinner, thin], highest: [thickest, thicker, thick]}
- {names: [distance, range, radius, mileage, altitude], dimension: length}
- {names: [duration, runtime], dimension: duration, is_measure: true, lowest: [shortest, shorter, short, quickest],
   highest: [longest, longer, long], verbs: [lasting, lasts]}
- {names: [time, wait, delay, uptime, latency, eta], dimension: duration}
- names: [age]
  is_relative: true
  dimension: duration
  unit: year
  lowest: [youngest, younger, young]
  highest: [oldest, older, eldest, old]
  verbs: [aged]
- names: [year, vintage, built, published, released]
  lowest: [oldest, older, earliest, earlier, old]
  highest: [newest, newer, latest, most recent, new, youngest, younger]
  verbs: [from, made]
- {names: [temperature, temp], dimension: temperature, unit: degree, is_relative: true,
   lowest: [coldest, colder, coolest, cooler],
   highest: [warmest, warmer, hottest, hotter]}
- {names: [speed], dimension: speed, is_relative: true, lowest: [slowest, slower, slow],
   highest: [fastest, faster, quickest, fast]}
- names: [rating, stars]
  is_relative: true
  unit: star
  lowest: [lowest-rated, lower-rated, worst rated]
  highest: [highest-rated, higher-rated, best rated, top rated, better rated]
  verbs: [rated]
- {names: [battery, charge, progress, humidity, usage, load, discount, fuel, moisture], unit: percent, is_relative: true}
- {names: [pressure], dimension: pressure}
- {names: [score, quantity, qty, stock, amount, count, rate, ph, p h, frequency, population]}
# Any value that is a date or a time of day.
- names: [date]
  lowest: [earliest, earlier, oldest, older, soonest]
  highest: [latest, later, newest, newer, most recent, more recent]
