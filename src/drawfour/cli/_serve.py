"""`drawfour serve`, and `drawfour` alone."""

import argparse


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    commands.add_parser("serve", help="run the server").set_defaults(run=run_default)


def run_default(args: argparse.Namespace) -> int:
    raise NotImplementedError
