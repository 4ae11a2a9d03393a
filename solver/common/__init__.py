"""Infrastructure that is independent of the domain: errors, serialization, file writing, caches and processes."""
