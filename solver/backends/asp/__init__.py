"""The clingo backend: fact generation for the programs in encodings/, and the presolve that reduces the facts."""
