"""The interface through which a map draws an ant's choices and the pheromone update."""

from abc import abstractmethod
from typing import Any

import numpy as np

from solvers.algorithms.interfaces import Construction


class GraphConstruction(Construction):
    """A construction whose components are directed edges between nodes."""

    location_count: int  # The nodes from this index on are not on the map.
    is_symmetric: bool  # Whether an edge and its reverse are one trail.

    @abstractmethod
    def list_edges(self, components: np.ndarray) -> np.ndarray:
        """Return the origin and the target of each component, with shape (count, 2)."""

    @abstractmethod
    def get_node(self, ant: Any) -> int:
        """Return the node that `ant` has reached."""

    @abstractmethod
    def get_node_name(self, node: int) -> str: ...

    def describe_component(self, component: int) -> tuple[str, str]:
        origin, target = self.list_edges(np.array([component]))[0].tolist()
        return self.get_node_name(origin), self.get_node_name(target)
