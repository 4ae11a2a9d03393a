"""Synthetic trials in the TUNA and GRE3D formats."""

from xml.sax.saxutils import quoteattr

FURNITURE_ENTITIES = [
    {"type": "chair", "colour": "blue", "size": "small", "x-dimension": "2", "y-dimension": "1"},
    {"type": "chair", "colour": "red", "size": "small", "x-dimension": "4", "y-dimension": "1"},
    {"type": "fan", "colour": "blue", "size": "large", "x-dimension": "2", "y-dimension": "3"},
]
ANNOTATED_WORDS_XML = """<DET VALUE="definite">The</DET> <ATTRIBUTE NAME="colour" VALUE="blue">blue</ATTRIBUTE>
<ATTRIBUTE NAME="type" VALUE="chair">seat</ATTRIBUTE> in the <META-ATTRIBUTE NAME="location" VALUE="top">
<ATTRIBUTE NAME="y-dimension" VALUE="1"/>top</META-ATTRIBUTE> row"""
STATED_ATTRIBUTES = [("colour", "blue"), ("type", "chair"), ("y-dimension", "1"), ("colour", "blue")]

GRE3D_SCENE_TABLE = "\r".join(
    [
        "map;id;type;col;size;loc;on-top-of;next-to;right-of;left-of;under",
        "1;b1;ball;red;small;left-hand;c1;c1;;;",
        "1;b2;ball;red;small;left-hand,front;;;;;",
        "1;c1;cube;green;large;left-hand;;b1;;;b2",
        "1;c2;cube;green;large;left-hand;;;;;",
    ]
)


def format_attributes_xml(pairs):
    return "".join(f"<ATTRIBUTE NAME={quoteattr(name)} VALUE={quoteattr(value)}/>" for name, value in pairs)


def make_tuna_xml(
    entities=FURNITURE_ENTITIES, condition="+LOC", target=0, tags=("STRING-DESCRIPTION", "DESCRIPTION"), trial_id="s7t3"
):
    """Return a TUNA trial whose target is `entities[target]`; `tags` name the plain and the annotated description."""
    domain = "".join(
        f'<ENTITY ID="e{index}" TYPE="{"target" if index == target else "distractor"}">'
        f"{format_attributes_xml(entity.items())}</ENTITY>\n"
        for index, entity in enumerate(entities)
    )
    return f"""<?xml version="1.0"?>
<!DOCTYPE TRIAL SYSTEM "absent.dtd">
<TRIAL CONDITION="{condition}" ID="{trial_id}">
<DOMAIN>{domain}</DOMAIN>
<{tags[0]}> The blue seat in the top row </{tags[0]}>
<{tags[1]}>{ANNOTATED_WORDS_XML}</{tags[1]}>
<ATTRIBUTE-SET>{format_attributes_xml(STATED_ATTRIBUTES)}</ATTRIBUTE-SET>
</TRIAL>
"""


def write_trial_file(directory, text, name="trial.xml"):
    (directory / name).write_text(text, newline="")
    return directory / name


def make_scene(*types_and_attributes, **fields):
    """Return a scene with an object o0, o1, ... for each (type, attributes) pair. The target is o0."""
    objects = [
        {"id": f"o{index}", "type": object_type, "attributes": attributes}
        for index, (object_type, attributes) in enumerate(types_and_attributes)
    ]
    return {"objects": objects, "target": "o0"} | fields
