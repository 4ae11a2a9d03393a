"""The library for other processes, as a Model Context Protocol server."""
