"""The explanations of a best-first expansion and of an IDA* step."""

from typing import Any

import numpy as np

from solvers.algorithms.best_first import pseudocode
from solvers.algorithms.best_first.ida_star_kernel import IdaStarProgress
from solvers.algorithms.best_first.state_space import StateSpace
from solvers.algorithms.best_first.store import NodeStore
from solvers.algorithms.best_first.tree import NodeSummary, OpenList
from solvers.core.snapshot import Explanation, ExplanationTable
from solvers.text import Text, format_number

MAX_LISTED_NODES = 6
MAX_DRAWN_NODES = 60
VALUE_LABELS = (Text("g, moves made"), Text("h, moves estimated"), Text("f"))


class ExpansionExplainer:
    """Construct it before an expansion, while the frontier still shows why its first node is next."""

    def __init__(self, store: NodeStore, space: StateSpace) -> None:
        self._store, self._space = store, space
        self._nodes = store.list_next_nodes(MAX_LISTED_NODES)
        self._rows = tuple(map(self._format_row, self._nodes))
        self._reason = self._describe_selection() if self._nodes else ""
        self._node_count, self._generated_count = store.progress.node_count, store.progress.generated_count

    def _format_row(self, index: int) -> tuple[str, ...]:
        store, node = self._store, self._store.graph.nodes[index]
        values = (int(node.g), int(node.h), store.compute_f(index))
        return self._space.format_path(store.get_actions(index)), *map(format_number, values)

    def _describe_selection(self) -> str:
        store, (first, *others) = self._store, self._nodes
        count, f = format_number(store.progress.open_count), format_number(store.compute_f(first))
        if not others:
            return Text("It was the only open node.")
        if store.progress.is_fifo:
            return Text("It was the oldest of the {count} open nodes.", count=count)
        if (second_f := store.compute_f(others[0])) > store.compute_f(first):
            return Text(
                "Its f of {f} was the least of the {count} open nodes; the next has {second}.",
                f=f,
                count=count,
                second=format_number(second_f),
            )
        if store.graph.nodes[others[0]].h > store.graph.nodes[first].h:
            return Text("Of the open nodes with the least f, {f}, it had the least h.", f=f)
        return Text("Of the open nodes with the least f, {f}, and the least h, it was the newest.", f=f)

    def explain_expansion(self, is_solved: bool) -> Explanation:
        """Call this after the expansion."""
        space, progress, (name, *values) = self._space, self._store.progress, self._rows[0]
        details = list(zip(VALUE_LABELS, values, strict=True))
        if is_solved and progress.current_node == self._nodes[0]:
            headline, lines = Text("Reached the goal: {node}.", node=name), [pseudocode.RETURN_GOAL]
        else:
            new_count = int(progress.node_count - self._node_count)
            duplicate_count = int(progress.generated_count - self._generated_count) - new_count
            details.append((Text("New nodes"), format_number(new_count)))
            details.append((Text("Duplicate nodes"), format_number(duplicate_count)))
            headline = Text("Expanded {node}.", node=name)
            expansion_line = pseudocode.EXPAND_OLDEST if progress.is_fifo else pseudocode.EXPAND_NODE
            lines = [expansion_line, pseudocode.RETURN_CHILD if is_solved else pseudocode.OPEN_CHILDREN]
            if is_solved:
                headline = Text("Expanded {node}, and one of its children is the goal.", node=name)
        if space.automatic_heuristic:
            details.append((Text("Heuristic"), space.automatic_heuristic))
        table = ExplanationTable((Text("Open node"), "g", "h", "f"), self._rows, frozenset({0}))
        actions = self._store.get_actions(self._nodes[0])
        before, after = space.create_solution(actions[:-1]), space.create_solution(actions)
        return Explanation(
            headline,
            tuple(details),
            self._reason,
            table=table,
            before=before,
            after=after,
            pseudocode_lines=(pseudocode.TAKE_NODE, *lines),
            diagram=self._create_open_list(),
        )

    def _create_open_list(self) -> OpenList | None:
        if not (shape := self._space.board_shape):
            return None
        store, space = self._store, self._space
        indices = [self._nodes[0], *store.list_next_nodes(MAX_DRAWN_NODES)]
        summaries = []
        for index, state in zip(indices, space.decode_keys(store.graph.keys[indices]), strict=True):
            node, actions = store.graph.nodes[index], store.get_actions(index)
            values = int(node.g), int(node.h), store.compute_f(index)
            is_child = bool(node.parent == indices[0])
            summaries.append(NodeSummary(state.reshape(shape), *values, is_child, actions))
        return OpenList(
            summaries[0],
            tuple(summaries[1:]),
            int(store.progress.open_count),
            space.format_path,
            space.create_solution,
        )


def explain_bound(start: Any, bound: int, previous_bound: int) -> Explanation:
    """Explain the start of an IDA* iteration."""
    reason = Text("That is h of the start: no solution can be shorter.")
    if previous_bound >= 0:
        old = format_number(previous_bound)
        reason = Text("No path within {old} reaches the goal, and this was the least f pruned.", old=old)
    line = pseudocode.RAISE_BOUND if previous_bound >= 0 else pseudocode.SET_BOUND
    headline = Text("Search from the start with a bound of {bound}.", bound=format_number(bound))
    return Explanation(headline, decision=reason, before=start, after=start, pseudocode_lines=(line,))


def explain_generated_node(
    space: StateSpace, progress: IdaStarProgress, path: np.ndarray, is_solved: bool
) -> Explanation:
    is_expanded = bool(progress.depth == progress.g)
    decision, line = Text("Its f is within the bound, so it is expanded next."), pseudocode.DESCEND
    if is_solved:
        decision, line = Text("It is the goal."), pseudocode.REACH_GOAL
    elif progress.g + progress.h > progress.bound:
        decision, line = (
            Text("Its f is above the bound, so the search backtracks."),
            pseudocode.PRUNE_BY_BOUND,
        )
    elif not is_expanded:
        decision = Text("This iteration has already reached it at no greater depth, so it is pruned.")
        line = pseudocode.PRUNE_DUPLICATE
    values = (progress.g, progress.h, progress.g + progress.h, progress.bound)
    details = tuple(zip((*VALUE_LABELS, Text("Bound")), map(format_number, values), strict=True))
    headline = Text("Generated {node}.", node=space.format_path(path))
    before, after = space.create_solution(path[:-1]), space.create_solution(path)
    return Explanation(
        headline,
        details,
        decision,
        is_expanded,
        before=before,
        after=after,
        pseudocode_lines=(pseudocode.GENERATE_NODE, line),
    )
