"""The constraints that make one phrase distinguishing: it must eliminate every distractor."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from solver.backends.ilp.binary_program import BinaryProgram, Variable, make_terms
from solver.backends.protocol import Problem
from solver.grammar.entry import SELECTOR_ROLES, Entry
from solver.grammar.tree import DerivationNode
from solver.language.syntax.description import Extreme, Ordinal, can_count_within, get_rank
from solver.scene.bitset import ObjectSet, iter_indices
from solver.scene.geometry.reference_frame import Direction


def add_distinguishing_constraints(
    problem: Problem,
    program: BinaryProgram,
    node: DerivationNode,
    phrase_variable: Variable,
    operators: Mapping[Variable, Entry],
) -> None:
    """Constrain `program` so that, if `phrase_variable` is 1, the chosen entries single out the referents of `node`.

    `operators` maps each entry's variable to the entry.
    """
    builder = _PhraseConstraintBuilder(problem, program, node, phrase_variable, operators)
    builder.add_elimination_constraints()
    ranks_by_direction: dict[Direction, dict[Variable, int]] = defaultdict(dict)
    for variable, entry in operators.items():
        if isinstance(entry.modifier, Extreme):
            builder.add_extreme_constraints(variable, entry.modifier.direction)
        elif entry.role == "comparison":
            program.add_implication(variable, builder.get_certainty_variables(entry.excludes))
        elif entry.role == "ordinal":
            program.add_implication(variable, builder.get_membership_variables(entry.excludes))
        if isinstance(entry.modifier, Ordinal):
            ranks_by_direction[entry.modifier.direction][variable] = entry.modifier.rank
        elif entry.role == "ordinal":
            builder.add_ordinal_constraints({variable: get_rank(entry.modifier)})
    for ranks in ranks_by_direction.values():
        builder.add_ordinal_constraints(ranks)


class _PhraseConstraintBuilder:
    """Adds the constraints of one phrase. A member is a distractor in the phrase's comparison set."""

    def __init__(
        self,
        problem: Problem,
        program: BinaryProgram,
        node: DerivationNode,
        phrase_variable: Variable,
        operators: Mapping[Variable, Entry],
    ) -> None:
        """Index, for each distractor of `node`, the variables of the non-selector `operators` that exclude it."""
        self._node, self._frame = node, node.grammar.knowledge.frame
        self._program = program
        self._referents = node.referents
        self._phrase_variable = phrase_variable
        self._operators = operators
        self._non_selector_entries = {
            variable: entry for variable, entry in operators.items() if entry.role not in SELECTOR_ROLES
        }
        self._distractors = node.distractors
        for entry in self._non_selector_entries.values():
            if entry.is_required:
                self._distractors &= ~entry.excludes
        self._excluding_variables: dict[int, tuple[Variable, ...]] = {}
        for distractor in iter_indices(self._distractors):
            problem.check_deadline()
            self._excluding_variables[distractor] = tuple(
                variable for variable, entry in self._non_selector_entries.items() if entry.excludes >> distractor & 1
            )
        self._membership_variables: dict[tuple[Variable, ...], Variable] = {}
        self._certainty_variables: dict[tuple[Variable, ...], Variable] = {}

    @cached_property
    def _doubts(self) -> dict[Variable, ObjectSet]:
        """The distractors that each non-selector neither fits nor excludes, if there are any."""
        return {
            variable: doubts
            for variable, entry in self._non_selector_entries.items()
            if (doubts := self._node.find_uncertain_objects(entry, self._distractors))
        }

    def add_elimination_constraints(self) -> None:
        """Require each distractor to be excluded by an entry, out of view for a selector, or counted by an ordinal."""
        selectors = [
            (variable, entry.excludes | entry.out_of_view | (entry.objects_ahead if entry.role == "ordinal" else 0))
            for variable, entry in self._operators.items()
            if entry.role in SELECTOR_ROLES
        ]
        for distractor, excluding_variables in self._excluding_variables.items():
            selector_variables = [variable for variable, eliminated in selectors if eliminated >> distractor & 1]
            self._program.add_implication(self._phrase_variable, [*excluding_variables, *selector_variables])

    def get_membership_variables(self, objects: ObjectSet) -> list[Variable]:
        """Return, for each distractor in `objects`, a variable that is 1 if and only if it is in the comparison set."""
        return [self._get_membership_variable(distractor) for distractor in iter_indices(objects & self._distractors)]

    def get_certainty_variables(self, objects: ObjectSet) -> list[Variable]:
        """Return, for each distractor in `objects`, a variable that can be 1 only if it is a certain member."""
        return [self._get_certainty_variable(distractor) for distractor in iter_indices(objects & self._distractors)]

    def add_extreme_constraints(self, variable: Variable, direction: Direction) -> None:
        """Add the validity constraints of the extreme whose variable is `variable`.

        No member is ahead of the referent in `direction`, and at least one certain member clearly trails either the
        referent or another certain member that is tied with the referent.
        """
        program, entry = self._program, self._operators[variable]
        program.add_conditional_exclusion(self.get_membership_variables(entry.objects_ahead), [variable])
        witnesses = self.get_certainty_variables(entry.excludes)
        tied_distractors = (
            self._distractors & ~(entry.excludes | entry.objects_ahead | entry.out_of_view)
            if len(self._referents) == 1
            else 0
        )
        for distractor in iter_indices(tied_distractors):
            if trailing_members := self.get_certainty_variables(
                tied_distractors & self._frame.find_trailing_objects(direction, distractor)
            ):
                witnesses.append(leads_variable := program.add_variable("leads"))
                program.add_implication(leads_variable, [self._get_certainty_variable(distractor)])
                program.add_implication(leads_variable, dict.fromkeys(trailing_members))
        program.add_implication(variable, dict.fromkeys(witnesses))

    def add_ordinal_constraints(self, ranks: Mapping[Variable, int]) -> None:
        """Add the validity constraints of the ordinals in `ranks`, which maps each ordinal's variable to its rank.

        With the ordinal of rank k, exactly k - 1 members are ahead of the referent. Each certainly fits the chosen
        entries, and is clearly separated from the others. The ordinals must count in the same order.
        """
        program, entry = self._program, self._operators[next(iter(ranks))]
        ahead = entry.objects_ahead & self._distractors
        counted_members, ahead_count = self.get_membership_variables(ahead), ahead.bit_count()
        program.add_at_most(
            [*make_terms(counted_members, -1), *((ordinal, rank - 1) for ordinal, rank in ranks.items())], 0
        )
        program.add_at_most(
            [*make_terms(counted_members), *((ordinal, ahead_count - rank + 1) for ordinal, rank in ranks.items())],
            ahead_count,
        )
        for variable, doubts in self._doubts.items():
            program.add_conditional_exclusion(self.get_membership_variables(ahead & doubts), ranks, [variable])
        program.add_conditional_exclusion(
            (
                variable
                for variable, entry in self._non_selector_entries.items()
                if not can_count_within(entry.modifier)
            ),
            ranks,
        )
        for distractor, abreast in self._node.iter_abreast_objects(entry, ahead):
            program.add_conditional_exclusion(
                self.get_membership_variables(abreast), ranks, [self._get_membership_variable(distractor)]
            )

    def _get_certainty_variable(self, distractor: int) -> Variable:
        """Return a variable that can be 1 only if `distractor` is a member that no chosen entry doubts."""
        member = self._get_membership_variable(distractor)
        doubting_variables = [variable for variable, doubts in self._doubts.items() if doubts >> distractor & 1]
        if not doubting_variables:
            return member
        if (key := (member, *doubting_variables)) not in self._certainty_variables:
            certain = self._certainty_variables[key] = self._program.add_variable("certain")
            self._program.add_implication(certain, [member])
            self._program.add_conditional_exclusion(doubting_variables, [certain])
        return self._certainty_variables[key]

    def _get_membership_variable(self, distractor: int) -> Variable:
        """Return the variable that is 1 if `distractor` is in the comparison set, creating it on first use.

        Distractors that the same entries exclude share one variable.
        """
        excluding_variables = self._excluding_variables[distractor]
        if excluding_variables not in self._membership_variables:
            member = self._membership_variables[excluding_variables] = self._program.add_variable("member")
            self._program.add_implication(self._phrase_variable, [member, *excluding_variables])
            self._program.add_implication(member, [self._phrase_variable])
            self._program.add_conditional_exclusion(excluding_variables, [member])
        return self._membership_variables[excluding_variables]
