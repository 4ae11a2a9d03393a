"""singleout: generates the lowest-cost description that is true of the target and fits no other object."""

# The imports are lazy because some modules load slow libraries, and a command handles Ctrl-C only once it has started.
lazy from solver.api.check import Check, Checker, check
lazy from solver.api.cross_check import cross_check
lazy from solver.api.describer import Describer, describe
lazy from solver.api.export import export
lazy from solver.api.result import Result
lazy from solver.api.speaker import Speaker
lazy from solver.batch.check_file import check_file
lazy from solver.batch.dataset import Batch
lazy from solver.batch.summary import Summary
lazy from solver.common.errors import BackendError, InputError
lazy from solver.costs.context import add_feature
lazy from solver.costs.history import History
lazy from solver.experiments.published import Baseline
lazy from solver.experiments.runner import run_experiment
lazy from solver.formats.corpus import read_corpus
lazy from solver.formats.log import append_trial, read_log
lazy from solver.formats.scenes.loader import read_scenes
lazy from solver.learning.description_costs import train_descriptions
lazy from solver.learning.listener import train_listener
lazy from solver.learning.training import train
lazy from solver.scene.model import Pose, Scene
lazy from solver.situated.clarification.turns import Command, Turn
lazy from solver.situated.dialogue import Dialogue
lazy from solver.situated.guide import Guide
lazy from solver.situated.instruction import instruct
lazy from solver.situated.navigation.utterance import Timing

__all__ = [
    "BackendError",
    "Baseline",
    "Batch",
    "Check",
    "Checker",
    "Command",
    "Describer",
    "Dialogue",
    "Guide",
    "History",
    "InputError",
    "Pose",
    "Result",
    "Scene",
    "Speaker",
    "Summary",
    "Timing",
    "Turn",
    "add_feature",
    "append_trial",
    "check",
    "check_file",
    "cross_check",
    "describe",
    "export",
    "instruct",
    "read_corpus",
    "read_log",
    "read_scenes",
    "run_experiment",
    "train",
    "train_descriptions",
    "train_listener",
]
