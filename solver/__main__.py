"""The entry point of `python -m solver`, which is equivalent to the `singleout` command."""

from solver.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
