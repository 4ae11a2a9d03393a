"""Updates the signatures in docs/api-reference.md from the code: python -m tests.api_reference."""

import inspect
import re
from annotationlib import Format, get_annotations
from pathlib import Path
from pkgutil import resolve_name

from msgspec import Struct

PAGE_PATH = Path(__file__).parent.parent / "docs/api-reference.md"
SIGNATURE_BLOCK_PATTERN = re.compile(r"(?<=^```text\n).*?(?=^```)", re.MULTILINE | re.DOTALL)
# A signature starts with the dotted name at the start of a line. Its other lines are indented or start with ")".
DOTTED_NAME_PATTERN = re.compile(r"^solver[\w.]+", re.MULTILINE)
LINE_WIDTH = 110


def format_signature(dotted_name):
    """Return `dotted_name` followed by its parameters without `self`, or by its base class if it is an exception."""
    value = resolve_name(dotted_name)
    if inspect.isclass(value) and issubclass(value, Exception):
        return f"{dotted_name}({value.__base__.__name__})"
    signature = inspect.signature(value, annotation_format=Format.STRING)
    parameters = [parameter for parameter in signature.parameters.values() if parameter.name != "self"]
    if inspect.isclass(value):
        signature = signature.replace(return_annotation=signature.empty)
        if issubclass(value, Struct):
            # msgspec evaluates the annotations, which would expand every type alias.
            annotations = get_annotations(value, format=Format.STRING)
            parameters = [parameter.replace(annotation=annotations[parameter.name]) for parameter in parameters]
    signature = signature.replace(parameters=parameters)
    return dotted_name + signature.format(max_width=LINE_WIDTH - len(dotted_name), quote_annotation_strings=False)


def update_signatures(page_text):
    """Return `page_text` with each signature replaced by the current one for its name."""
    return SIGNATURE_BLOCK_PATTERN.sub(
        lambda block: "".join(f"{format_signature(name)}\n" for name in DOTTED_NAME_PATTERN.findall(block[0])),
        page_text,
    )


if __name__ == "__main__":
    PAGE_PATH.write_text(update_signatures(PAGE_PATH.read_text("utf-8")), "utf-8")
