"""`DomainContext`, the state that all targets in one domain of a scene share."""

from collections.abc import Sequence, Set
from functools import cached_property

from msgspec import structs

from solver.api.speaker import Speaker
from solver.backends.protocol import Solution
from solver.common.bounded_cache import BoundedCache
from solver.costs.scoring import ATTRIBUTE_TYPE_INDEX, Scorer, collect_attribute_types
from solver.costs.weights import COST_LOOKUP_CACHE_SIZE, COST_SCALE, CostTable, Weights, get_cost_lookup
from solver.formats.lexicon_file import load_natural_language
from solver.grammar.grammar import Grammar
from solver.grammar.limits import LimitChecker
from solver.language.knowledge.base import Knowledge
from solver.language.knowledge.builder import build_knowledge
from solver.language.knowledge.rooms import RoomIndex
from solver.language.language_protocol import Parser
from solver.language.semantics.interpreter import Interpreter
from solver.language.syntax.description import Description, get_top_level_phrases, is_faced, iter_phrases
from solver.scene.model import Pose, Scene, Viewer, VisibleIds
lazy from solver.listener.geometry_features import GeometryFeatures
lazy from solver.listener.parameters import ListenerParameters


class DomainContext:
    """The knowledge, interpreter, realiser, parser and grammars of one room, or of a scene that has no rooms.

    `previous_knowledge` is the room's knowledge before an update; the parts that are still valid are reused.
    """

    def __init__(
        self,
        scene: Scene,
        speaker: Speaker,
        room_name: str | None,
        visible_ids: VisibleIds | None = None,
        previous_knowledge: Knowledge | None = None,
        rooms: RoomIndex | None = None,
    ) -> None:
        """Build the knowledge, interpreter and realiser of the room `room_name` in `scene`, for `speaker`.

        `visible_ids` restricts the objects that the hearer sees. The valid parts of `previous_knowledge` are reused,
        and so is `rooms`, the scene's room index.
        """
        self.knowledge = build_knowledge(scene, speaker.lexicon, room_name, visible_ids, previous_knowledge, rooms)
        self.interpreter = Interpreter(self.knowledge)
        self._natural_language = load_natural_language(speaker.lexicon.entries.language)
        self.realiser = self._natural_language.realiser(self.interpreter)
        limits = speaker.language
        self._grammar_limits = limits if scene.is_handedness_known else structs.replace(limits, sides=False)
        self._limit_checks: dict[Knowledge, LimitChecker] = {}
        self._grammars: BoundedCache[CostTable, Grammar] = BoundedCache(COST_LOOKUP_CACHE_SIZE)
        self._geometry_features: GeometryFeatures | None = None

    @cached_property
    def parser(self) -> Parser:
        return self._natural_language.parser(self.knowledge)

    def get_geometry_features(self, parameters: ListenerParameters) -> GeometryFeatures:
        """Return the listener's measurements under `parameters`. Those of the latest `parameters` are cached."""
        geometry = self._geometry_features
        if geometry is None or geometry.parameters is not parameters:
            geometry = self._geometry_features = GeometryFeatures(self.knowledge, parameters)
        return geometry

    def matches_visible_ids(self, visible_ids: VisibleIds) -> bool:
        """Return whether `visible_ids` has exactly this domain's objects, and the same clearly visible ones."""
        own_visible_ids = self.knowledge.visible_ids
        ids: Set[str] = self.knowledge.index_by_id.keys()
        return visible_ids.possible == ids and visible_ids.clear == (
            ids & own_visible_ids.clear if own_visible_ids else ids
        )

    def get_grammar(self, cost_table: CostTable) -> Grammar:
        """Return the cached grammar whose entry costs come from `cost_table`, creating it on first use."""
        if (grammar := self._grammars.get(cost_table)) is None:
            grammar = Grammar(
                self.knowledge, get_cost_lookup(cost_table, self.knowledge.ontology), self._grammar_limits
            )
            self._grammars[cost_table] = grammar
        return grammar

    def get_required_viewer(self, description: Description) -> Viewer | None:
        """Return the viewer that `description` depends on, or None if it is independent of the viewpoint.

        The default viewer, `far`, is returned only if it has replaced another.
        """
        scene, viewer = self.knowledge.scene, self.knowledge.frame.viewer
        if (viewer == "far" and not scene.viewer_has_changed) or not self.interpreter.depends_on_viewpoint(description):
            return None
        if isinstance(viewer, Pose):
            return scene.to_user_pose(
                Pose(viewer.position[:2], viewer.heading, viewer.field_of_view, scene.hearer_room)
            )
        return viewer

    def find_solution_error(
        self, solution: Solution, targets: Sequence[str], weights: Weights, goal: str | None = None
    ) -> str | None:
        """Verify `solution` independently of the backend. Return a message for its first error, or None if it is valid.

        It must single out `targets` and `goal`, be within the grammar's limits, and have the cost under `weights` and
        the size that it reports.
        """
        slots: list[tuple[Description, Sequence[str]]] = [(solution.description, targets)]
        if goal is not None:
            if error := _find_goal_error(solution, targets):
                return error
            slots += [(goal_phrase, [goal]) for goal_phrase in filter(None, [solution.goal])]
        cost = size = 0
        attribute_types: set[str] = set()
        for description, referents in slots:
            if error := self.interpreter.find_error(description, referents) or self._find_limit_violation(description):
                return error
            if get_top_level_phrases(description)[0].type is None and (
                goal is not None or not weights.cost_table.allows_generic_head
            ):
                return "it has a generic head, which is not allowed here"
            slot_cost, slot_size = self.get_scorer(description, weights.cost_table).score_entries(description)
            cost, size = cost + slot_cost, size + slot_size
            attribute_types |= collect_attribute_types(description, self.knowledge)
        cost += sum([weights.type_costs[ATTRIBUTE_TYPE_INDEX[name]] for name in attribute_types])
        if cost != solution.cost or size != solution.size:
            claimed = f"{solution.cost / COST_SCALE} and {solution.size}"
            return f"it really costs {cost / COST_SCALE} and has size {size}, not {claimed}"
        return None

    def get_scorer(self, description: Description, cost_table: CostTable) -> Scorer:
        """Return the scorer for `description` under `cost_table`: the faced grammar's if the description is faced."""
        grammar = self.get_grammar(cost_table)
        return ((is_faced(description) and grammar.faced_grammar) or grammar).scorer

    def _find_limit_violation(self, description: Description) -> str | None:
        """Return a message if `description` exceeds the speaker's grammar limits, otherwise None."""
        knowledge = self.interpreter.select_for_description(description).knowledge
        checker = self._limit_checks.get(knowledge) or self._limit_checks.setdefault(
            knowledge, LimitChecker(knowledge, self._grammar_limits)
        )
        return checker.find_violation(description)


def _find_goal_error(solution: Solution, targets: Sequence[str]) -> str | None:
    """Return a message if the goal phrase of `solution` is missing or mentions one of `targets`, otherwise None."""
    if solution.goal is None:
        return "it has no phrase for the goal"
    is_circular = any(phrase.referent[0] in targets for phrase, _ in iter_phrases(solution.goal))
    return "the goal is placed by the object, which is about to move" if is_circular else None
