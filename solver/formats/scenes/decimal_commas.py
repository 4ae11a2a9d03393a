"""Detection of decimal commas in hand-written scenes, which YAML and JSON would read as separators."""

import re

from solver.common.errors import InputError

_COMMA_NUMBER_PATTERN = re.compile(r"[-+]?\d+,\d+")
_LIST_SEPARATOR_PATTERN = re.compile(r",\s+|\s*;\s*")
_COORDINATE_LIST_PATTERN = re.compile(r"(?P<key>position|extent|margin|box)[\"']?\s*:\s*\[(?P<items>[-+\d\s,;.]*)\]")
# In `{weight: 0,5}`, YAML reads the weight 0 and a key "5".
_FLOW_VALUE_PATTERN = re.compile(r":[ \t]+(?P<number>[-+]?\d+,\d+)(?=[ \t]*+[^\d\s,{}\[\]:\"']*+[ \t]*+[,}])")
_QUOTED_TEXT_PATTERN = re.compile(r'"[^"]*"|(?<!\w)\'[^\']*\'')
_ITEM_COUNTS = {"position": (2, 3), "extent": (2, 3), "margin": (2,), "box": (4,)}


def check_decimal_commas(text: str) -> None:
    """Raise InputError if a comma in the scene file `text` may be a decimal mark.

    That is so in a list of coordinates whose other commas are followed by a space, such as `[0,5, 1]`, if the list
    would then have a valid length, and in a value of a flow mapping. `[0,5,1]` has three numbers.
    """
    if not re.search(r"\d,\d", text):
        return
    for match in _COORDINATE_LIST_PATTERN.finditer(text):
        items = _LIST_SEPARATOR_PATTERN.split(match["items"].strip())
        number = next(filter(_COMMA_NUMBER_PATTERN.fullmatch, items), None)
        if number and len(items) in _ITEM_COUNTS[match["key"]] and _get_unquoted_prefix(text, match) is not None:
            raise _make_error(text, match, number, f", or {number.replace(',', ', ')} for two numbers")
    for match in _FLOW_VALUE_PATTERN.finditer(text):
        if (prefix := _get_unquoted_prefix(text, match)) and prefix.count("{") > prefix.count("}"):
            raise _make_error(text, match, match["number"], ", or put the value in quotes")


def _get_unquoted_prefix(text: str, match: re.Match[str]) -> str | None:
    """Return the line of `match` up to its end, without quoted text, or None if `match` is in a comment or quotes."""
    prefix = _QUOTED_TEXT_PATTERN.sub("", text[text.rfind("\n", 0, match.start()) + 1 : match.end()])
    return None if re.search(r"(?:^|\s)#|\"", prefix) else prefix


def _make_error(text: str, match: re.Match[str], number: str, alternative: str) -> InputError:
    """Return the error that `number`, at `match` in `text`, may have a decimal comma.

    The message gives the line number and suggests a decimal point, followed by the text `alternative`.
    """
    line_number = text.count("\n", 0, match.start()) + 1
    return InputError(
        f'line {line_number}: "{number}" may have a decimal comma, but a comma separates values here; '
        f"write {number.replace(',', '.')}{alternative}"
    )
