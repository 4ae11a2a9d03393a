"""The Python API: from a scene and a target, through a backend and the final verification, to a result."""
