"""The exceptions that users see, and spelling suggestions for their messages."""

from collections.abc import Collection, Iterable
lazy from difflib import get_close_matches
lazy from importlib.util import find_spec


class InputError(ValueError):
    """The user's input is invalid. The message is one line: the location, then the cause."""


class BackendError(RuntimeError):
    """A solver is missing, crashed, or returned a description that fails verification."""


def require_extra(feature: str, extra: str, *requirements: str) -> None:
    """Raise InputError unless the package of each of `requirements` can be imported.

    The message names the packages and not the extra, so that its command works however singleout was installed.
    """
    if not all(find_spec(requirement.partition(">")[0]) for requirement in requirements):
        arguments = " ".join(name if name.isidentifier() else f'"{name}"' for name in requirements)
        raise InputError(f"{feature} needs singleout's {extra} extra; run: pip install {arguments}")


def format_suggestion(name: str, known_names: Iterable[str]) -> str:
    """Return ` (did you mean "x"?)` for the one of `known_names` most similar to `name`, or "" if none is similar."""
    name_by_casefolded = {known_name.casefold(): known_name for known_name in known_names}
    matches = get_close_matches(name.casefold()[:100], name_by_casefolded, n=1, cutoff=0.6)
    return f' (did you mean "{name_by_casefolded[matches[0]]}"?)' if matches else ""


def format_suggestion_or_choices(name: str, known_names: Collection[str]) -> str:
    """Return a spelling suggestion for `name`, or else ` (known: a, b)`. `known_names` must be few enough to print."""
    return format_suggestion(name, known_names) or f" (known: {', '.join(known_names)})"


def check_names(location: str, names: Iterable[str], known_names: Iterable[str]) -> None:
    """Raise InputError, prefixed with `location`, if one of `names` is repeated or is not in `known_names`."""
    known_names, checked_names = list(known_names), set()
    for name in names:
        if name not in known_names:
            hint = format_suggestion_or_choices(name, known_names)
            raise InputError(f'{location}: unknown name "{name}"{hint}')
        if name in checked_names:
            raise InputError(f'{location}: "{name}" is repeated')
        checked_names.add(name)
