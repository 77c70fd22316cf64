"""The import-linter contract that a package is entered only by its front door."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output


class FrontDoors(Contract):
    """Only a package's own modules import those of its modules that begin with `_`."""

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        past_the_door = [
            f"{importer} -> {module}"
            for module in sorted(graph.modules)
            if "._" in module
            for importer in sorted(graph.find_modules_that_directly_import(module))
            if importer.split(".")[:2] != module.split(".")[:2]
        ]
        return ContractCheck(kept=not past_the_door, metadata={"imports": past_the_door})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for found in check.metadata["imports"]:
            output.print_error(found, bold=False)
