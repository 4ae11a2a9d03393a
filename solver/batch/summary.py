"""Counts of the described targets of a data set, and of the refusals by cause."""

from collections.abc import Iterator

from msgspec import Struct

_MESSAGE_BY_CAUSE = {
    "lookalike": "cannot be told from a lookalike",
    "unseen": "may be taken for something in view but not listed",
    "shut-in": "shut inside something that cannot be singled out",
    "doubtful": "too doubtful a detection to describe",
    "too-small": "too small to refer to",
    "too-hard": "too hard to describe",
    "hidden": "hidden from the hearer",
    "timeout": "ran out of time",
}


class Summary(Struct):
    """The counts of a batch run.

    `unproved` counts described targets whose description is not proved optimal. `refused` is keyed by a result's
    `cause`, or by `timeout`. `invalid` counts rows with that status.
    """

    scenes: int = 0
    described: int = 0
    unproved: int = 0
    refused: dict[str, int] = {}
    invalid: int = 0

    @property
    def targets(self) -> int:
        """The number of targets that were described or refused."""
        return self.described + sum(self.refused.values())

    def add(self, other: Summary) -> None:
        """Add the counts of `other` to this summary in place."""
        self.scenes += other.scenes
        self.described += other.described
        self.unproved += other.unproved
        self.invalid += other.invalid
        for cause, count in other.refused.items():
            self.refused[cause] = self.refused.get(cause, 0) + count

    def format_lines(self) -> Iterator[str]:
        """Yield the lines of the report: the totals, then the refusal causes from the most frequent."""
        # Rounded down, so that 100% means all.
        percentage = f" ({1000 * self.described // self.targets / 10:g}%)" if self.targets else ""
        targets_text, scenes_text = _format_count(self.targets, "target"), _format_count(self.scenes, "scene")
        yield f"described {self.described:,} of {targets_text}{percentage} in {scenes_text}"
        for cause, count in sorted(self.refused.items(), key=lambda item: (-item[1], item[0])):
            yield f"  {count:,} {_MESSAGE_BY_CAUSE.get(cause, cause)}"
        if self.unproved:
            yield f"  {self.unproved:,} described, but not proved optimal in the time allowed"
        if self.invalid:
            yield f"  {_format_count(self.invalid, 'invalid record')}"

    def __str__(self) -> str:
        return "\n".join(self.format_lines())


def _format_count(count: int, noun: str) -> str:
    """Return `count` followed by `noun`, with an "s" unless `count` is 1."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
