"""Conversion of a measured colour, such as `#b3202a`, to basic colour names."""

import colorsys
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product, starmap
from typing import NamedTuple

from solver.common.errors import InputError
from solver.language.lexicon.normalization import CACHE_SIZE

_HEX_PATTERN = re.compile(r"#([0-9a-f]{6}|[0-9a-f]{3})(?:ff)?")
_RGB_PATTERN = re.compile(r"rgb\( ?(\d{1,3}), ?(\d{1,3}), ?(\d{1,3}) ?\)")
# The exclusive upper bound of each name's hue range, in degrees.
_HUE_UPPER_BOUNDS = (
    (14, "red"),
    (42, "orange"),
    (52, "gold"),
    (68, "yellow"),
    (165, "green"),
    (190, "cyan"),
    (258, "blue"),
    (300, "purple"),
    (338, "pink"),
)
# Engines allow channels above 1 for a glow. Fractional channels up to this may be such, or near black out of 255.
_MAX_GLOW_CHANNEL = 8
# A name is clear if no change of hue, saturation and brightness by the first tolerances alters it, and possible if a
# change by the second tolerances can produce it. Lighting and observers vary by about these amounts.
_CLEAR_HSV_TOLERANCE = (4, 0.04, 0.04)
_POSSIBLE_HSV_TOLERANCE = (14, 0.14, 0.16)
_DIM_LIGHT_FACTOR = 1.7


class MeasuredColor(NamedTuple):
    """A measured colour: the name that clearly fits it, if any, and all the names that may.

    `brightness` is the luma, from 0 for black to 1 for white. `chroma` is the I and Q components of YIQ.
    """

    clear_name: str | None
    possible_names: frozenset[str]
    brightness: float
    chroma: tuple[float, float]


@lru_cache(CACHE_SIZE)
def parse_measured_color(value: str) -> MeasuredColor | None:
    """Parse `value` as `#rrggbb`, `#rgb` or `rgb(r, g, b)`. Return None if it has another form."""
    if match := _HEX_PATTERN.fullmatch(value.strip().lower()):
        digits = match[1] if len(match[1]) == 6 else "".join(2 * digit for digit in match[1])
        red, green, blue = (channel / 255 for channel in bytes.fromhex(digits))
    elif match := _RGB_PATTERN.fullmatch(value.strip().lower()):
        red, green, blue = (min(int(channel), 255) / 255 for channel in match.groups())
    else:
        return None
    hue, saturation, brightness = colorsys.rgb_to_hsv(red, green, blue)
    close_names, possible_names = (
        _find_names_within_tolerance((360 * hue, saturation, brightness), tolerances)
        for tolerances in (_CLEAR_HSV_TOLERANCE, _POSSIBLE_HSV_TOLERANCE)
    )
    # Scans and photographs are often underlit, and dim light shifts every colour towards grey.
    brightened_names = _find_names_within_tolerance(
        (360 * hue, min(1, _DIM_LIGHT_FACTOR * saturation), min(1, _DIM_LIGHT_FACTOR * brightness)),
        _CLEAR_HSV_TOLERANCE,
    )
    brightened_names |= _find_names_within_tolerance(
        (360 * hue, saturation / _DIM_LIGHT_FACTOR, min(1, _DIM_LIGHT_FACTOR * brightness)), _CLEAR_HSV_TOLERANCE
    )
    luma, *chroma = colorsys.rgb_to_yiq(red, green, blue)
    clear_name = min(close_names) if len(close_names) == 1 else None
    return MeasuredColor(clear_name, close_names | possible_names | brightened_names, luma, (chroma[0], chroma[1]))


def format_hex_color(channels: Sequence[float]) -> str:
    """Return `#rrggbb` for the red, green and blue `channels`, each from 0 to 1."""
    return f"#{bytes(round(255 * channel) for channel in channels).hex()}"


def convert_color_channels(values: tuple[str, ...]) -> tuple[str, ...]:
    """Return the RGB or RGBA numbers `values` as one hex colour without alpha. Other `values` are returned unchanged.

    The scale is 0 to 1 if no channel exceeds 1, and otherwise 0 to 255. Raises InputError if neither clearly applies.
    """
    try:
        channels = [*map(float, values)][:3]
    except ValueError:
        return values
    may_glow = 1 < max(channels) <= _MAX_GLOW_CHANNEL and not all(channel.is_integer() for channel in channels)
    if may_glow or not all(0 <= channel <= 255 for channel in channels):
        raise InputError(f"expected channels from 0 to 1, or from 0 to 255; got {', '.join(values)}")
    return (format_hex_color([channel / (255 if max(channels) > 1 else 1) for channel in channels]),)


def _find_names_within_tolerance(
    hsv: tuple[float, float, float], tolerances: tuple[float, float, float]
) -> frozenset[str]:
    """Return the names of the 27 colours whose components equal those of `hsv` or differ by their `tolerances`."""
    hues, saturations, brightnesses = [
        (component - tolerance, component, component + tolerance)
        for component, tolerance in zip(hsv, tolerances, strict=True)
    ]
    hue_names = {_classify_hue(hue % 360) for hue in hues}
    return frozenset(starmap(_classify_color, product(hue_names, saturations, brightnesses)))


def _classify_hue(hue: float) -> str:
    """Return the name of the range of `hue`, in degrees."""
    return next((name for upper_bound, name in _HUE_UPPER_BOUNDS if hue < upper_bound), "red")


def _classify_color(name: str, saturation: float, brightness: float) -> str:
    """Return the basic colour name for a hue of the range `name`, and `saturation` and `brightness` in [0, 1]."""
    if brightness < 0.17:
        return "black"
    if saturation < 0.14 or saturation * brightness < 0.09:
        return "white" if brightness > 0.84 else "gray" if brightness > 0.24 else "black"
    if name == "red" and saturation < 0.5:
        return "pink" if brightness > 0.7 else "brown"
    if name == "orange" and (brightness < 0.72 or saturation < 0.45):
        return "brown"
    if name in ("gold", "yellow"):
        return "yellow" if brightness >= 0.6 else "brown" if name == "gold" else "green"
    return "purple" if name == "pink" and brightness < 0.65 else name
