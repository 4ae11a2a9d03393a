"""Argument parsing and printing.

Each command's module has `add_arguments(parser)` and `run_command(arguments)`, which returns the exit status.
"""
