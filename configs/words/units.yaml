# The units that attribute values, attribute names and texts may state, by dimension. A key is Pint's name of the unit.
# Its first spelling is the one that a description uses, and case and spaces do not count. Pint is slow to import, so
# this table recognises units, and Pint only converts between two units of one dimension.
dimensions:
  volume:
    microliter: [µl, ul, microliter, microlitre]
    milliliter: [ml, cc, milliliter, millilitre]
    hectoliter: [hL, hectoliter, hectolitre]
    centiliter: [cl, centiliter, centilitre]
    deciliter: [dl]
    liter: [L, ltr, liter, litre]
    fluid_ounce: [fl oz, fluid ounce]
    pint: [pint]
    gallon: [gal, gallon]
    meter ** 3: [m³, cubic meter, cubic metre]
  weight:
    microgram: [mcg, µg, ug, microgram]
    milligram: [mg, milligram]
    gram: [g, gram, gramme]
    kilogram: [kg, kgs, kilo, kilogram]
    metric_ton: [t, tonne, megagram]
    ounce: [oz, ounce]
    pound: [lb, lbs, pound]
  length:
    nanometer: [nm]
    micrometer: [µm, um, micron]
    millimeter: [mm, millimeter, millimetre]
    centimeter: [cm, centimeter, centimetre]
    meter: [m, meter, metre]
    kilometer: [km, kilometer, kilometre]
    megameter: [megameter]
    inch: [inch, in, inches]
    foot: [ft, foot, feet]
    yard: [yd, yard]
    mile: [mile, mi]
  area:
    meter ** 2: [m², sqm, square meter, square metre]
    foot ** 2: [sq ft, square foot, square feet]
    hectare: [ha, hectare]
    acre: [acre]
  duration:
    millisecond: [ms, millisecond]
    second: [s, sec, secs, second]
    minute: [minute, min, mins]
    hour: [hour, h, hr, hrs]
    day: [day]
    week: [week, wk, wks]
    month: [month]
    year: [year, yr, yrs]
  temperature:
    degC: [°C, c, deg c, celsius, degrees c, degrees celsius]
    degF: [°F, f, deg f, fahrenheit, degrees f, degrees fahrenheit]
  storage:
    byte: [byte]
    kilobyte: [KB, kilobyte]
    megabyte: [MB, megabyte]
    gigabyte: [GB, gig, gigabyte]
    terabyte: [TB, terabyte]
    kilobit: [kbit]
    megabit: [Mbit]
    gigabit: [Gbit]
    terabit: [Tbit]
  bandwidth: {Mbps: [Mbps], Gbps: [Gbps], megabyte / second: [MB/s]}
  speed: {kph: [km/h, kmh, kph], mph: [mph], knot: [knot], meter / second: [m/s]}
  power: {milliwatt: [milliwatt], watt: [W, watt], kilowatt: [kW], megawatt: [megawatt], horsepower: [hp]}
  voltage: {volt: [V, volt], kilovolt: [kV], millivolt: [mV], megavolt: [megavolt]}
  current: {ampere: [A, amp, ampere], milliampere: [mA]}
  charge: {mAh: [mAh], Ah: [Ah]}
  energy: {kilocalorie: [kcal, calorie], kilojoule: [kJ], Wh: [Wh], kWh: [kWh]}
  frequency: {millihertz: [millihertz], hertz: [Hz], kilohertz: [kHz], megahertz: [MHz], gigahertz: [GHz]}
  pressure: {bar: [bar], psi: [psi], kilopascal: [kPa], mmHg: [mmHg]}
  percentage: {percent: ["%", pct, percent, percentage]}
  pulse: {bpm: [bpm]}
  rotation: {rpm: [rpm]}
  grammage: {gsm: [gsm]}
  print_resolution: {dpi: [dpi]}
  pixel_density: {ppi: [ppi]}
  pixel_count: {megapixel: [megapixel]}
  frame_rate: {fps: [fps]}
  layer_count: {ply: [ply]}
  resistance: {ohm: [ohm]}
  luminous_flux: {lumen: [lumen]}
  illuminance: {lux: [lux]}
  apparent_power: {kVA: [kVA]}
  heat_output: {BTU: [BTU]}
  wire_gauge: {AWG: [AWG]}
  yarn_density: {denier: [denier]}
  insulation: {tog: [tog]}
  gem_weight: {carat: [carat]}

# Spellings whose case counts, each with a spelling whose case does not. In any other case, such as "mb", a spelling has
# its meaning in `dimensions`, if any.
cased_spellings: {mW: milliwatt, MW: megawatt, mWh: milliwatthour, MWh: megawatthour, MV: megavolt, mHz: millihertz,
  Mm: megameter, mM: millimolar, Mg: megagram, mPa: millipascal, MPa: megapascal, mJ: millijoule, MJ: megajoule,
  mN: millinewton, MN: meganewton, mΩ: milliohm, MΩ: megaohm, Kb: kbit, Mb: Mbit, Gb: Gbit, Tb: Tbit, MBps: MB/s}

# The multipliers of an amount of money: "£425k".
money_multipliers: {k: 1000, m: 1000000, million: 1000000, bn: 1000000000, billion: 1000000000}

# Currencies are never converted. The first spelling precedes the number.
currencies:
  USD: [$, usd, dollar, buck]
  EUR: [€, eur, euro]
  GBP: [£, gbp, quid]
  JPY: [¥, jpy, yen]
  INR: [₹, inr, rupee]
  CHF: [CHF, franc]
  CAD: [CAD]
  AUD: [AUD]

# At the end of an attribute's name, these are units only if the rest names a quantity of their dimension:
# `wait_min` is in minutes, but `price_min` and `made_in` have no unit.
ambiguous_suffixes: [a, bar, c, day, f, g, h, hour, in, l, m, min, minute, month, s, second, t, v, w, week, year]

# The months, for dates such as "3 March 2024". The first three letters are enough.
months: [january, february, march, april, may, june, july, august, september, october, november, december]
