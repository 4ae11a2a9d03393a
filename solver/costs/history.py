"""The interaction between speaker and hearer before the current description."""

from msgspec import Struct

from solver.costs.entry_features import EntryCandidate


class Earlier(Struct, frozen=True):
    """A previous description by the speaker: each candidate, and whether it was chosen. See `habits.remember`."""

    decisions: tuple[tuple[EntryCandidate, bool], ...]


class History(Struct, frozen=True, omit_defaults=True):
    """The interaction history of Table 2 in Garoufi and Koller (2011). None means unknown.

    `round` counts the times that the referent has been the target, this one included. `attempt` counts the descriptions
    of it in this round, this one included. `seen_ago` is the time in seconds since the hearer last saw it. `features`
    gives the values of further context features by name. `earlier` holds the speaker's previous descriptions, oldest
    first.
    """

    round: int | None = None
    attempt: int | None = None
    seen_ago: float | None = None
    features: dict[str, float] = {}
    earlier: tuple[Earlier, ...] = ()
