"""The transitive closure of a relation between objects, such as the direct and indirect contents of a container."""

from collections.abc import Mapping, Sequence

from solver.scene.bitset import ObjectSet

AdjacencyList = Mapping[int, Sequence[int]]


def compute_transitive_closure(edges: AdjacencyList) -> dict[int, ObjectSet]:
    """Return, for each key of `edges`, the objects that are reachable from it in one or more steps.

    The nodes are visited in postorder, so one iteration reaches the fixed point if the graph is acyclic.
    """
    postorder, closure, has_changed = _list_nodes_postorder(edges), dict.fromkeys(edges, 0), True
    while has_changed:
        has_changed = False
        for node in postorder:
            reachable = 0
            for successor in edges[node]:
                reachable |= 1 << successor | closure.get(successor, 0)
            has_changed |= reachable != closure[node]
            closure[node] = reachable
    return closure


def _list_nodes_postorder(edges: AdjacencyList) -> list[int]:
    """Return the keys of `edges` in depth-first postorder."""
    postorder, visited = [], set()
    # Node -1 is a virtual root whose children are all the keys.
    stack = [(-1, iter(edges))]
    while stack:
        child = next((node for node in stack[-1][1] if node in edges and node not in visited), None)
        if child is None:
            postorder.append(stack.pop()[0])
        else:
            visited.add(child)
            stack.append((child, iter(edges[child])))
    return postorder[:-1]
