"""Assignment of a scene, a target and a description to each trial of each hearer.

Hearers are indexed in order of arrival. With n systems, n consecutive hearers form a cohort, which gets the same
targets in the same order. The systems rotate through the cohort as in a Latin square, so each target, and each position
in the order, has each system once. A trial is determined by the settings, the arrival index and the trial number alone.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from solver.api.describer import Describer
from solver.api.speaker import Speaker
from solver.common import serialization
from solver.common.errors import InputError
from solver.costs.loading import CostSource
from solver.costs.scoring import collect_attribute_types
from solver.formats.lexicon_file import load_lexicon
from solver.language.knowledge.builder import build_knowledge
from solver.study.random_scenes import generate_random_scene
from solver.study.scene_pool import ScenePool
from solver.study.settings import StudySettings, SystemSettings
from solver.study.stimulus import SceneDisplay, build_plan_display

# A requested attribute type has this reward (a negative cost), which offsets the cost of a landmark with an adjective.
# Every other varied type has this value as its cost.
_REQUESTED_TYPE_REWARD = 4
# Two landmark types are requested less often than the others (0.5), or most descriptions would have two landmarks.
_TYPE_REQUEST_PROBABILITIES = {"micro-landmark": 0.4, "distractor-landmark": 0.3}
_MAX_RANDOM_SCENE_ATTEMPTS = 200
# Of this many random targets, a trial uses the one whose description best matches the requested types.
_CANDIDATE_TARGET_COUNT = 4
_COHORT_CACHE_SIZE = 256


class SystemDescription(NamedTuple):
    """One system's text for a target, and the attribute types that it uses."""

    text: str
    types: tuple[str, ...]


class StudyItem(NamedTuple):
    """A target with one description per system.

    In a study without systems there is one description, and `requested_types` has the attribute types that were drawn
    for it. Otherwise `requested_types` is None.
    """

    display: SceneDisplay
    target: str
    descriptions: tuple[SystemDescription, ...]
    requested_types: tuple[str, ...] | None


class PlannedTrial(NamedTuple):
    """The content of one trial. `systems_agree` is true if there are several systems and all give the same text."""

    display: SceneDisplay
    target: str
    text: str
    types: tuple[str, ...]
    requested_types: tuple[str, ...] | None
    system: str | None
    systems_agree: bool


class _LazyItemSequence:
    """A cohort's items, each computed on first access and then cached."""

    def __init__(self, items: Iterator[StudyItem]) -> None:
        self._item_iterator = items
        self._cached_items: list[StudyItem] = []

    def get_first_items(self, count: int) -> list[StudyItem]:
        self._cached_items += islice(self._item_iterator, max(count - len(self._cached_items), 0))
        return self._cached_items[:count]


class StudyDesign:
    """Plans the trials of a study. `notify` receives warnings for the experimenter.

    `trial_count` is the number of trials per hearer: `config.trials`, or fewer if that would repeat a target.
    """

    def __init__(self, config: StudySettings, notify: Callable[[str], None] = lambda _: None) -> None:
        """Load the lexicon, systems and scenes of `config`, and determine `trial_count`.

        `notify` receives warnings. Raises InputError if the settings allow no trial.
        """
        self._config, self._lexicon = config, load_lexicon(config.lexicon)
        self.system_names = list(config.systems)
        self._speakers = []
        for system_name, system in config.systems_by_name.items():
            with serialization.prefix_errors(f"systems.{system_name}"):
                self._speakers.append(self._create_speaker(system.costs, system, "full"))
        self._scene_pool = ScenePool(config, self._lexicon, notify) if config.scenes else None
        self._get_cohort_sequence = lru_cache(_COHORT_CACHE_SIZE)(self._create_cohort_sequence)
        self._lock = threading.Lock()
        self.trial_count, self._practice_uses_scene_pool = config.trials, False
        if self._scene_pool is None:
            # Raises InputError at start-up if the settings allow no description.
            self.plan_trial(0, 1)
            return
        item_count = len(self._get_cohort_sequence(0).get_first_items(config.practice + config.trials))
        if not item_count:
            raise InputError("scenes: no object in them can be both seen and singled out")
        self._practice_uses_scene_pool = item_count == config.practice + config.trials
        if item_count < config.trials:
            self.trial_count = item_count
            notify(f"each hearer gets {item_count} trials, not {config.trials}: the scenes have no more targets")

    def plan_trial(self, arrival_index: int, trial_number: int) -> PlannedTrial:
        """Return trial `trial_number` (from 1) of the hearer with `arrival_index` (from 0).

        Practice trials use the first items of the scene pool, if it has enough items for both practice and trials.
        """
        practice_item_count = self._config.practice if self._practice_uses_scene_pool else 0
        return self._build_planned_trial(
            arrival_index,
            trial_number,
            practice_item_count + trial_number,
            uses_scene_pool=self._scene_pool is not None,
        )

    def plan_practice_trial(self, arrival_index: int, trial_number: int) -> PlannedTrial:
        """Return practice trial `trial_number` (from 1) of the hearer with `arrival_index` (from 0)."""
        return self._build_planned_trial(
            arrival_index, trial_number, trial_number, self._practice_uses_scene_pool, is_practice=True
        )

    def _build_planned_trial(
        self, arrival_index: int, trial_number: int, item_number: int, uses_scene_pool: bool, is_practice: bool = False
    ) -> PlannedTrial:
        """Build a trial with the description of the system that the Latin square assigns to this hearer and trial.

        If `uses_scene_pool`, the item is the cohort's item `item_number` (from 1). Otherwise it is from a random scene.
        """
        system_count = max(len(self.system_names), 1)
        cohort_index, row = divmod(arrival_index, system_count)
        with self._lock:
            if uses_scene_pool:
                item = self._get_cohort_sequence(cohort_index).get_first_items(item_number)[item_number - 1]
            else:
                rng = Random(f"{self._config.seed} {cohort_index} {is_practice} {trial_number}")
                item = self._generate_random_item(rng)
        if self._config.design == "within":
            block_index, column = divmod(trial_number - 1, system_count)
            block_rng = Random(f"{self._config.seed} {cohort_index} block {block_index}")
            row += block_rng.sample(range(system_count), system_count)[column]
        systems_agree = system_count > 1 and len({description.text for description in item.descriptions}) == 1
        system_name = self.system_names[row % system_count] if self.system_names else None
        return PlannedTrial(
            item.display,
            item.target,
            *item.descriptions[row % system_count],
            item.requested_types,
            system_name,
            systems_agree,
        )

    def _create_cohort_sequence(self, cohort_index: int) -> _LazyItemSequence:
        return _LazyItemSequence(self._iter_pool_items(Random(f"{self._config.seed} {cohort_index}")))

    def _iter_pool_items(self, rng: Random) -> Iterator[StudyItem]:
        """Yield the items of the scene pool, round-robin over the scenes in a random order.

        Targets that share their noun with another object come before all others. A scene that yields no item is
        reported at the end.
        """
        scene_pool = self._scene_pool
        assert scene_pool is not None
        scene_order, productive_indices = rng.sample(range(len(scene_pool)), len(scene_pool)), set()
        for has_distractor in True, False:
            queue = deque(
                (scene_index, self._iter_scene_items(scene_pool, scene_index, has_distractor, rng))
                for scene_index in scene_order
            )
            while queue:
                scene_index, items = queue_entry = queue.popleft()
                if item := next(items, None):
                    productive_indices.add(scene_index)
                    queue.append(queue_entry)
                    yield item
        for scene_index in scene_order:
            if scene_index not in productive_indices and (display := scene_pool.get_display(scene_index)):
                scene_pool.report_warning(
                    f'skipped the scene "{display.scene.id}": nothing in it can be both seen and singled out'
                )

    def _iter_scene_items(
        self, scene_pool: ScenePool, scene_index: int, has_distractor: bool, rng: Random
    ) -> Iterator[StudyItem]:
        """Yield the items of the scene at `scene_index`, or none if it cannot be displayed."""
        if display := scene_pool.get_display(scene_index):
            yield from self._iter_display_items(display, has_distractor, rng)

    def _generate_random_item(self, rng: Random) -> StudyItem:
        """Return an item from a random scene, whose target has a distractor of the same category."""
        for _ in range(_MAX_RANDOM_SCENE_ATTEMPTS):
            display = build_plan_display(generate_random_scene(f"room-{rng.getrandbits(48):012x}", rng), self._lexicon)
            if item := next(self._iter_display_items(display, True, rng), None):
                return item
        raise InputError("no object in a random room can be singled out with these constructs and costs")

    def _iter_display_items(self, display: SceneDisplay, has_distractor: bool, rng: Random) -> Iterator[StudyItem]:
        """Yield, in random order, an item for each target of `display` that every system can describe.

        `has_distractor` selects the targets that share their concept with another object, or those that do not.
        """
        knowledge = build_knowledge(display.scene, self._lexicon)
        concept_by_id = {object_id: knowledge.concepts[index] for object_id, index in knowledge.index_by_id.items()}
        target_ids = [
            object_id
            for object_id in display.target_ids
            if (knowledge.concepts.count(concept_by_id[object_id]) > 1) == has_distractor
        ]
        rng.shuffle(target_ids)
        describers = [_create_describer(display, speaker) for speaker in self._speakers]
        while target_ids and describers:
            if item := _build_item(display, target_ids.pop(), describers, None):
                yield item
        while target_ids:
            if item := self._select_item_for_random_types(display, target_ids, rng):
                yield item

    def _select_item_for_random_types(
        self, display: SceneDisplay, target_ids: list[str], rng: Random
    ) -> StudyItem | None:
        """Draw attribute types at random, and return the item whose cheapest description best matches them.

        Only the first `_CANDIDATE_TARGET_COUNT` of `target_ids` are tried; the result is None if none can be described.
        The selected target, and those that cannot be described, are removed from `target_ids`.
        """
        varied_types = self._config.vary
        requested_types = tuple(
            type_name for type_name in varied_types if rng.random() < _TYPE_REQUEST_PROBABILITIES.get(type_name, 0.5)
        )
        costs = {
            "entry": 1,
            "types": {
                type_name: -_REQUESTED_TYPE_REWARD if type_name in requested_types else _REQUESTED_TYPE_REWARD
                for type_name in varied_types
            },
        }
        describer = _create_describer(display, self._create_speaker(costs, SystemSettings(), "core"))
        candidates = []
        for target_id in target_ids[:_CANDIDATE_TARGET_COUNT]:
            if item := _build_item(display, target_id, [describer], requested_types):
                candidates.append(item)
            else:
                target_ids.remove(target_id)
        best_item = min(
            candidates,
            key=lambda candidate: len(
                set(requested_types) ^ (set(candidate.descriptions[0].types) & set(varied_types))
            ),
            default=None,
        )
        if best_item:
            target_ids.remove(best_item.target)
        return best_item

    def _create_speaker(self, costs: CostSource, system: SystemSettings, default_constructs: str) -> Speaker:
        """Create a speaker whose options come from `system` or, where that leaves them unset, from the study."""
        config = self._config
        construct_options = system.constructs, config.constructs, default_constructs
        return Speaker(
            costs,
            self._lexicon,
            constructs=next(constructs for constructs in construct_options if constructs is not None),
            max_depth=config.max_depth if system.max_depth is None else system.max_depth,
            max_relations=config.max_relations if system.max_relations is None else system.max_relations,
        )


def _create_describer(display: SceneDisplay, speaker: Speaker) -> Describer:
    """Create a describer for `display`. A floor plan shows no walls, so the `place` construct is disabled for it."""
    return Describer(display.scene, speaker if display.scene.objects[0].box else speaker.without_constructs(["place"]))


def _build_item(
    display: SceneDisplay, target_id: str, describers: list[Describer], requested_types: tuple[str, ...] | None
) -> StudyItem | None:
    """Build an item with a description of `target_id` from each of `describers`, or return None if any has none."""
    descriptions = []
    for describer in describers:
        result = describer.describe(target_id)
        if not (result.description and result.text):
            return None
        attribute_types = collect_attribute_types(result.description, describer.get_context(None).knowledge)
        descriptions.append(SystemDescription(result.text, tuple(sorted(attribute_types))))
    return StudyItem(display, target_id, tuple(descriptions), requested_types)
