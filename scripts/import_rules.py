"""Contracts for import-linter, beyond its own."""

from graphlib import CycleError, TopologicalSorter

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


class NoCircles(Contract):
    """Imports inside functions count too."""

    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1][::-1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check: ContractCheck) -> None:
        output.print_error(" -> ".join(check.metadata["circle"]), bold=False)
