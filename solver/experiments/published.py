"""The published baseline systems, for any scene. They do not optimize, and their descriptions may fail the check."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property

import msgspec
import yaml
from msgspec import Struct, structs

from solver.api.describer import Describer
from solver.api.domain_context import DomainContext
from solver.api.speaker import Speaker
from solver.common import resources, serialization
from solver.common.errors import InputError, format_suggestion
from solver.costs.entry_features import compute_choice_exclusions
from solver.costs.habits import resolve_target_domain
from solver.costs.loading import CostSource
from solver.experiments.baselines import attribute_selection, type_baselines
from solver.formats.corpus_trial import CorpusTrial
from solver.formats.lexicon_file import LexiconSource, load_lexicon
from solver.formats.scenes.loader import SceneSource, load_scene
from solver.language.choices import Choice, canonicalize_choice, canonicalize_choices, extract_choices
from solver.language.knowledge.base import Knowledge
from solver.language.lexicon.base import Lexicon
from solver.language.syntax.description import Attribute, Phrase
from solver.learning.best_scoring import FixedWordings, fit_best_scoring_wordings
from solver.scene.model import Scene

BASELINE_SYSTEMS = ("mfvf", "bsc", "fvbs", "full-brevity", "greedy", "incremental")
PARAMETERS_VERSION = 1


class BaselineResult(Struct, frozen=True, kw_only=True):
    """A row of `singleout baseline --json`. `fault` is the interpreter's reason to reject the description, or None."""

    scene: str
    target: tuple[str, ...]
    system: str
    text: str
    passed: bool
    fault: str | None
    optimal: bool = False
    description: Phrase

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    def __str__(self) -> str:
        return self.text


class BaselineParameters(Struct, frozen=True, forbid_unknown_fields=True):
    """The parameters that the baselines learn from a corpus.

    `probabilities` has Formula 1 for each value, `preference` has the attribute names by descending frequency of
    mention, and `realisation` has the best-scoring wordings.
    """

    version: int
    probabilities: dict[str, float]
    preference: list[str]
    realisation: FixedWordings | None

    @classmethod
    def from_trials(
        cls,
        trials: Sequence[CorpusTrial],
        lexicon: Lexicon,
        learn_wordings: bool = True,
        target_values: Iterable[Iterable[Choice]] | None = None,
    ) -> BaselineParameters:
        """Estimate the parameters from `trials`. `realisation` is None unless `learn_wordings` is true.

        `target_values` has the values of each trial's target, if they are already computed.
        """
        target_values = target_values or (
            compute_choice_exclusions(*resolve_target_domain(trial.scene, lexicon)) for trial in trials
        )
        examples = [
            (values, canonicalize_choices(trial.said, lexicon))
            for values, trial in zip(target_values, trials, strict=True)
        ]
        name_counts = Counter(choice.name for _, choices in examples for choice in sorted(choices) if not choice.depth)
        realisation = fit_best_scoring_wordings(trials, lexicon) if learn_wordings else None
        return cls(
            PARAMETERS_VERSION,
            attribute_selection.compute_mention_probabilities(examples),
            [name for name, _ in name_counts.most_common()],
            realisation,
        )

    def to_yaml(self) -> str:
        document = msgspec.json.decode(msgspec.json.encode(self))
        return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=116, default_flow_style=None)


class Baseline:
    """The published system named `system`, trained on `corpus`, or by default with its parameters from TUNA.

    `attributes` is the preference order for `incremental`, and the attributes that `bsc` realises (by default, all).
    With `any_location`, the system may use a location attribute that the hearer does not share.
    """

    def __init__(
        self,
        system: str,
        corpus: Sequence[CorpusTrial] | BaselineParameters | None = None,
        attributes: Iterable[str] = (),
        lexicon: LexiconSource = "english",
        any_location: bool = False,
    ) -> None:
        """Create the published algorithm named `system`, one of `BASELINE_SYSTEMS`, with the vocabulary `lexicon`.

        `corpus` is the trials to train on, trained parameters, or None for those from TUNA. `attributes` is accepted
        only by `incremental` and `bsc`. `any_location` allows location attributes that the hearer does not share.
        """
        if system not in BASELINE_SYSTEMS:
            suggestion = format_suggestion(system, BASELINE_SYSTEMS)
            raise InputError(f'unknown system "{system}"{suggestion}; there are {", ".join(BASELINE_SYSTEMS)}')
        self.system, self.lexicon, self._any_location = system, load_lexicon(lexicon), any_location
        self._attribute_names = [self.lexicon.ontology.normalize_attribute(name) for name in attributes]
        if self._attribute_names and system not in ("incremental", "bsc"):
            raise InputError(f"attributes: {system} chooses its own; only incremental and bsc take a list")
        if corpus is None or isinstance(corpus, BaselineParameters):
            self.parameters = corpus or _load_tuna_parameters()
        else:
            self.parameters = BaselineParameters.from_trials(
                corpus, self.lexicon, learn_wordings=system in ("bsc", "fvbs")
            )

    def describe(self, scene: SceneSource, target: str | None = None) -> BaselineResult:
        """Describe the object with the id `target` in `scene`, or by default the scene's own target."""
        return self._describe_target(self._create_describer(scene), target)

    def describe_all(self, scene: SceneSource) -> Iterator[BaselineResult]:
        """Yield a description of each object in `scene`."""
        describer = self._create_describer(scene)
        return (self._describe_target(describer, scene_object.id) for scene_object in describer.scene.objects)

    def _create_describer(self, scene: SceneSource) -> Describer:
        """Return a full-brevity Describer for `scene`, without unshared locations unless `any_location` was set."""
        full_scene = load_scene(scene)
        return Describer(
            full_scene if self._any_location else remove_unshared_locations(full_scene, self.lexicon),
            self._full_brevity_speaker,
        )

    def _describe_target(self, describer: Describer, target: str | None) -> BaselineResult:
        """Select this system's attributes for `target` in the scene of `describer`, and return the checked result.

        `bsc` and `fvbs` use learned wordings if the parameters have them.
        """
        context, target_index = _locate_single_target(self.system, describer, target)
        phrase = _build_phrase(
            self._select_choices(describer, context.knowledge, target_index), context.knowledge, target_index
        )
        if self.system in ("bsc", "fvbs") and self.parameters.realisation:
            text = self.parameters.realisation.realise(extract_choices(phrase), self.lexicon)
        else:
            text = context.realiser.realise_description(phrase)
        return _build_checked_result(self.system, context, phrase, text)

    def _select_choices(self, describer: Describer, knowledge: Knowledge, target_index: int) -> list[Choice]:
        """Return the noun and attributes that this system selects for the object at `target_index`."""
        exclusions = compute_choice_exclusions(knowledge, target_index)
        distractors = knowledge.all_objects ^ 1 << target_index
        target = knowledge.things[target_index]
        self._check_attributes(knowledge, target_index)
        match self.system:
            case "bsc":
                return [
                    choice for choice in exclusions if not self._attribute_names or choice.name in self._attribute_names
                ]
            case "greedy":
                return attribute_selection.select_greedy(exclusions, distractors)
            case "incremental":
                return attribute_selection.select_incremental(
                    exclusions, distractors, self._attribute_names or self.parameters.preference
                )
            case "full-brevity":
                shortest_description = describer.describe(target.id).description
                choices = (
                    extract_choices(shortest_description) if isinstance(shortest_description, Phrase) else exclusions
                )
                return [canonicalize_choice(choice, self.lexicon) for choice in choices]
        taxonomy = self.lexicon.ontology.noun_taxonomy
        is_person = taxonomy.get_concept("person") in taxonomy.get_ancestors(target.type)
        return attribute_selection.select_most_frequent_value_first(
            exclusions, distractors, self.parameters.probabilities, is_person
        )

    def _check_attributes(self, knowledge: Knowledge, target_index: int) -> None:
        """Raise `InputError` if a requested attribute is in neither the lexicon nor the scene.

        For `bsc`, also raise it if the object at `target_index` has none of the requested attributes.
        """
        if self._attribute_names:
            known_names = {"type", *self.lexicon.entries.attributes}
            known_names |= {
                self.lexicon.ontology.normalize_attribute(name) for name, _ in knowledge.property_index.attribute_values
            }
            for name in self._attribute_names:
                if name not in known_names:
                    raise InputError(f'attributes: no object has "{name}"{format_suggestion(name, known_names)}')
            if self.system == "bsc" and not any(
                choice.name in self._attribute_names for choice in compute_choice_exclusions(knowledge, target_index)
            ):
                raise InputError(f"attributes: {knowledge.things[target_index].id} has none of these")

    @cached_property
    def _full_brevity_speaker(self) -> Speaker:
        """The speaker that implements Full Brevity: the solver with attributes only and equal costs."""
        return Speaker(costs="equal", lexicon=self.lexicon, constructs="attribute", max_depth=0)


class MaxEntBaseline:
    """The baseline of Garoufi and Koller (2011): one entry for each attribute type whose cost in `costs` is <= 0."""

    system = "maxent"

    def __init__(self, costs: CostSource, lexicon: LexiconSource = "english") -> None:
        self._speaker = Speaker(costs, lexicon, constructs="core")
        self.lexicon = self._speaker.lexicon

    def describe(self, scene: SceneSource, target: str | None = None) -> BaselineResult:
        """Describe the object with the id `target` in `scene`, or by default the scene's own target."""
        return self._describe_target(Describer(scene, self._speaker), target)

    def describe_all(self, scene: SceneSource) -> Iterator[BaselineResult]:
        """Yield a description of each object in `scene`."""
        describer = Describer(scene, self._speaker)
        return (self._describe_target(describer, scene_object.id) for scene_object in describer.scene.objects)

    def _describe_target(self, describer: Describer, target: str | None) -> BaselineResult:
        """Return the checked result of the MaxEnt attribute type selection for `target` in the scene of `describer`."""
        context, target_index = _locate_single_target(self.system, describer, target)
        selection = type_baselines.describe_with_maxent(describer, context.knowledge.things[target_index].id)
        assert selection.phrase
        return _build_checked_result(self.system, context, selection.phrase, selection.text)


def _locate_single_target(system: str, describer: Describer, target: str | None) -> tuple[DomainContext, int]:
    """Return the domain context and object index of `target`, or raise `InputError` if it is a set of objects."""
    context, target_indices = describer.locate_target(target)
    if len(target_indices) > 1:
        raise InputError(f"target: {system} describes one object, not a set")
    return context, target_indices[0]


def _build_checked_result(system: str, context: DomainContext, phrase: Phrase, text: str) -> BaselineResult:
    """Return the result for `phrase` and `text`, recording whether the interpreter accepts `phrase`."""
    error = context.interpreter.find_error(phrase, phrase.referent)
    return BaselineResult(
        scene=context.knowledge.scene.id,
        target=phrase.referent,
        system=system,
        text=text,
        passed=error is None,
        fault=error,
        description=phrase,
    )


def remove_unshared_locations(scene: Scene, lexicon: Lexicon) -> Scene:
    """Return `scene` without location attributes if its viewer is `none`, as in TUNA's -LOC condition."""
    if scene.viewer != "none":
        return scene
    objects = [
        structs.replace(
            scene_object,
            attributes={
                name: values
                for name, values in scene_object.attributes.items()
                if not is_location_attribute(name, lexicon)
            },
        )
        for scene_object in scene.objects
    ]
    return structs.replace(scene, objects=tuple(objects))


def is_location_attribute(attribute: str, lexicon: Lexicon) -> bool:
    return lexicon.ontology.get_attribute_type(attribute) == "viewer"


def _build_phrase(choices: Sequence[Choice], knowledge: Knowledge, target_index: int) -> Phrase:
    """Return the phrase that expresses `choices` for the object at `target_index`, in the scene's own spelling."""
    target, lexicon = knowledge.things[target_index], knowledge.lexicon
    scene_choices = [Choice(name, value) for name, values in target.attributes.items() for value in values]
    scene_choice_by_canonical = {canonicalize_choice(choice, lexicon): choice for choice in reversed(scene_choices)}
    modifiers = tuple(
        Attribute(*scene_choice_by_canonical[choice][:2]) for choice in choices if choice in scene_choice_by_canonical
    )
    return Phrase((target.id,), target.type if len(modifiers) < len(choices) else None, modifiers)


@cache
def _load_tuna_parameters() -> BaselineParameters:
    return serialization.convert_document(
        serialization.load_document(resources.CONFIGS_DIRECTORY / "baselines" / "tuna.yaml"), BaselineParameters
    )
