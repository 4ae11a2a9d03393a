"""`Speaker`, the scene-independent configuration for generating descriptions."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypedDict

from msgspec import structs

from solver.backends.protocol import Backend
from solver.backends.registry import create_backend
from solver.common import input_guard
from solver.common.errors import InputError, format_suggestion
from solver.costs.fixed_costs import FixedCosts
from solver.costs.history import History
from solver.costs.loading import CostSource, load_costs
from solver.costs.weights import CostModel, Weights
from solver.formats.lexicon_file import LexiconSource, load_lexicon
from solver.grammar.limits import MAX_DEPTH, GrammarLimits
from solver.language.knowledge.base import Knowledge
from solver.language.syntax.description import CONSTRUCTS, CORE_CONSTRUCTS
lazy from solver.vision.crop_embedder import CropEmbedder
lazy from solver.vision.perceiver import Perceiver

MAX_RELATION_COUNT = 16
DEFAULT_TIME_LIMIT_SECONDS = 60.0

_CONSTRUCT_GROUPS = {"core": CORE_CONSTRUCTS, "full": CONSTRUCTS, "all": CONSTRUCTS, "none": ()}


class SpeakerOptions(TypedDict, total=False):
    """The keyword arguments of `Speaker`."""

    costs: CostSource
    lexicon: LexiconSource
    backend: str | Backend
    constructs: str | Iterable[str] | None
    max_depth: int
    max_relations: int
    time_limit: float
    presolve: bool
    ilp_solver: str | None
    sides: bool
    vision: bool
    vision_model: str | Path | None
    demographics: bool


class Speaker:
    """A lexicon, a cost model, grammar limits and a backend. One instance can be reused for every scene."""

    def __init__(
        self,
        costs: CostSource = "default",
        lexicon: LexiconSource = "english",
        backend: str | Backend = "clingo",
        constructs: str | Iterable[str] | None = None,
        max_depth: int = 1,
        max_relations: int = 2,
        time_limit: float = DEFAULT_TIME_LIMIT_SECONDS,
        presolve: bool = True,
        ilp_solver: str | None = None,
        sides: bool = True,
        vision: bool = False,
        vision_model: str | Path | None = None,
        demographics: bool = False,
    ) -> None:
        """Load and validate the settings with which descriptions are generated.

        `costs` is the cost model to minimize, and `lexicon` the vocabulary. `constructs` names the allowed constructs:
        by default `full`, or `core` for the planner. `max_depth` limits the nesting of landmarks, and `max_relations`
        the relations per phrase. If `sides` is false, no word is used that mirroring the scene would make false.

        `backend` is the solver, and `time_limit` its timeout per target in seconds. `presolve` reduces the answer-set
        program before solving, and `ilp_solver` names the solver of the PuLP backend.

        With `vision`, a pretrained model reads appearance from a scene's photograph. `vision_model` is its directory or
        hub name, and `demographics` lets descriptions state apparent age and gender. Either implies `vision`.
        """
        for name, value, limit in (
            ("max-depth", max_depth, MAX_DEPTH),
            ("max-relations", max_relations, MAX_RELATION_COUNT),
        ):
            if not 0 <= value <= limit:
                raise InputError(f"{name}: {value} is not between 0 and the limit of {limit}")
        if not time_limit > 0:
            raise InputError(f"time-limit: {time_limit:g} is not a positive number of seconds")
        if constructs is None:
            constructs = "core" if backend == "planner" else "full"
        self.language = GrammarLimits(_parse_constructs(constructs), max_depth, max_relations, sides)
        self.time_limit = time_limit
        with input_guard.open_input_scope() as input_record:
            self.lexicon = load_lexicon(lexicon)
            self.costs = load_costs(costs)
        self.files = input_record.files
        has_vision = vision or demographics or vision_model is not None
        self.perceiver = Perceiver(self.lexicon, vision_model, demographics) if has_vision else None
        self._presolve = presolve
        if backend != "clingo":
            self.backend = create_backend(backend, presolve, ilp_solver) if isinstance(backend, str) else backend

    @cached_property
    def backend(self) -> Backend:
        """The backend. The default, clingo, is loaded on first access, so checking texts alone does not import it."""
        return create_backend("clingo", self._presolve)

    @property
    def embedder(self) -> CropEmbedder | None:
        """The vision model, with which the listener compares a text and a crop. It is None without `vision`."""
        return self.perceiver.embedder if self.perceiver else None

    def without_constructs(self, constructs: Iterable[str]) -> Speaker:
        """Return a copy of this speaker that does not use `constructs`."""
        speaker = copy(self)
        speaker.language = structs.replace(self.language, constructs=self.language.constructs.difference(constructs))
        return speaker

    def without_post_processing(self) -> Speaker:
        """Return a copy of this speaker that never refuses a description for its cost, splits it or confirms it."""
        speaker = copy(self)
        speaker.costs = _UnlimitedCostModel(self.costs)
        return speaker

    def with_fixed_weights(self, weights: Weights) -> Speaker:
        """Return a copy of this speaker that uses `weights` for every target.

        The weights may have been computed from more objects than the copy is given.
        """
        speaker = copy(self)
        speaker.costs = FixedCosts(weights)
        return speaker


class _UnlimitedCostModel(NamedTuple):
    """A cost model that returns the weights of `base_model` without limits and confirmations."""

    base_model: CostModel

    def compute_weights(self, knowledge: Knowledge, targets: Sequence[int], history: History | None) -> Weights:
        return structs.replace(
            self.base_model.compute_weights(knowledge, targets, history),
            limit=None,
            step_limit=None,
            confirmation_margin=None,
        )


def get_or_create_speaker(speaker: Speaker | None, options: SpeakerOptions) -> Speaker:
    """Return `speaker`, or if it is None a new one with `options`. Raise `TypeError` if both are given."""
    if speaker and options:
        raise TypeError("give either a speaker or its options, not both")
    return speaker or Speaker(**options)


def _parse_constructs(names: str | Iterable[str]) -> frozenset[str]:
    """Expand construct and group `names` to a set of constructs. A string is split at commas and whitespace."""
    constructs: set[str] = set()
    for name in map(str.lower, names.replace(",", " ").split() if isinstance(names, str) else names):
        if name not in CONSTRUCTS and name not in _CONSTRUCT_GROUPS:
            hint = format_suggestion(name, [*CONSTRUCTS, *_CONSTRUCT_GROUPS]) or f" (known: {', '.join(CONSTRUCTS)})"
            raise InputError(f'constructs: unknown construct "{name}"{hint}')
        constructs.update(_CONSTRUCT_GROUPS.get(name, [name]))
    return frozenset(constructs)
