"""Cross-validation splits in which all examples of a group, such as a speaker or a game, share a fold."""

from collections.abc import Sequence

from sklearn.model_selection import GroupKFold

from solver.common.errors import InputError


def split_grouped_folds(groups: Sequence[str], fold_count: int, seed: int) -> list[tuple[list[int], list[int]]]:
    """Return the training and test indices of `fold_count` folds, given each example's group name in `groups`.

    With fewer groups than `fold_count`, each group is one fold. Raises `InputError` for fewer than two groups.
    """
    if (group_count := len(set(groups))) < 2:
        raise InputError(f"cross-validation needs at least two groups, and the data has {group_count}")
    splitter = GroupKFold(min(fold_count, group_count), shuffle=True, random_state=seed % 2**32)
    return [(train.tolist(), test.tolist()) for train, test in splitter.split(groups, groups=groups)]


def assign_consecutive_groups(example_count: int) -> list[str]:
    """Return a group name for each of `example_count` ungrouped examples, forming ten consecutive runs.

    Adjacent examples are the most similar, so they should share a fold.
    """
    return [str(10 * index // example_count) for index in range(example_count)]
