"""A backend that returns a given solution, and a scene and phrases to use it with."""

from solver import describe
from solver.backends.protocol import Solution
from solver.language.syntax.description import Attribute, Phrase

# Every entry costs 1 and every construct 0, so a description's cost equals its size.
COSTS = {"entry": 1, "constructs": dict.fromkeys(["indefinite", "comparison", "between", "negation", "set"], 0)}
LAMP_ATTRIBUTES = {"color": "red", "size": "large", "material": "metal"}
SCENE = {
    "objects": [
        {"id": "a", "type": "mug", "attributes": {"color": "red"}},
        {"id": "b", "type": "mug", "attributes": {"color": "blue"}},
        {"id": "l", "type": "lamp", "attributes": LAMP_ATTRIBUTES},
        {"id": "d", "type": "door"},
    ],
    "relations": [["a", "near", "l"], ["a", "near", "d"]],
}
RED = Attribute("color", "red")
LAMP, DOOR = Phrase(("l",), "lamp", ()), Phrase(("d",), "door", ())


class StubBackend:
    """A backend that returns `description` with the claimed `cost` and `size` for every problem."""

    name = "claiming"

    def __init__(self, description, cost, size):
        self.solution = Solution(description, cost * 10_000, size)

    def solve(self, problem):
        return [self.solution]


def make_mug_phrase(*modifiers):
    return Phrase(("a",), "mug", modifiers)


def describe_with_stub(description, cost, size, scene=SCENE, **options):
    """Return the result of `describe` with a backend that claims `description`, `cost` and `size`."""
    return describe(scene, description.referent, backend=StubBackend(description, cost, size), costs=COSTS, **options)
