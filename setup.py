"""Compiles the engine and the bots with mypyc when a wheel is built, if it can.

Everything else about the package is in pyproject.toml. Editable installs are pure Python, and each
build starts in an empty folder, so no compiled module is ever older than its source.
"""

import os
import platform
import re
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

COMPILED = {
    "engine/cards": "effects faces box",
    "engine/play": "chance ring moves round offers marks drawing specials turns dealing",
    "engine/views": "listener log secrecy report history slots clues sampler",
    "bots": "lineup",
    "bots/knowledge": "counts sight",
    "bots/levels": "points policies hard expert",
    "bots/training": "features judge",
    "rl": "plan episode batch",
}

# A third of mypyc's C is functions that run at import, or unpack a call from Python.
COLD = re.compile(r"^(?=\w.*\b(CPyPy_|CPy\w+__top_level__|CPyInit|CPyExec_)\w*\(.*[){]$)", re.M)
# Every move of a simulation goes through these, and calling them would cost a tenth of its time.
HOT_NAMES = """add begin fill cardless_offers matching_traits way_refusal place_of first_in_reach
    _wanted_traits _play _draw _pass _end_turn take _take_cards _take_one _can_take _took below word
    after _beside decline glance is_bluff _hold _first_option _matches"""
HOT = re.compile(
    r"^(?=\w.*\bCPyDef__(offers|turns|drawing|chance|ring|sight|lineup)___(\w+___)?"
    rf"({'|'.join(HOT_NAMES.split())})\(.*\{{$)",
    re.M,
)


def fall_back(reason: BaseException) -> None:
    print(f"drawfour: not compiled ({reason}); installing as pure Python.", file=sys.stderr)


def hurry_gcc(library: Extension) -> None:
    """Leaves cold functions unoptimized, inlines hot ones, and shares the work among the cores."""
    source = Path(library.sources[0])
    code = COLD.sub('__attribute__((optimize("O0"))) ', source.read_text())
    source.write_bytes(HOT.sub("inline __attribute__((always_inline)) ", code).encode())
    flags = [f"-flto={os.cpu_count() or 1}", "-fno-plt", "--param=max-inline-insns-auto=120"]
    flags += ["--param=inline-unit-growth=100", "--param=large-function-growth=500"]
    library.extra_compile_args += flags
    library.extra_link_args += flags


class BuildOrFallBack(build_ext):
    def build_extensions(self) -> None:
        if self.compiler.compiler_type == "unix":
            for extension in self.extensions:
                # Fused arithmetic rounds differently, so a seed would give other moves. And a
                # warning from a compiler newer than mypyc is no reason to go without the speed.
                flags = ["-ffp-contract=off", "-Wno-error"]
                # A new list, since mypyc gives all of them the same one.
                extension.extra_compile_args = extension.extra_compile_args + flags
            # On macOS, gcc is another name for clang.
            if "gcc" in Path(self.compiler.compiler_so[0]).name and sys.platform != "darwin":
                hurry_gcc(self.extensions[0])
        self.parallel = os.cpu_count()
        super().build_extensions()

    def run(self) -> None:
        try:
            super().run()
        except Exception as error:
            fall_back(error)
            # The modules share one library, so it is all of them or none.
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []


def try_compiler(folder: Path) -> None:
    """Raises at once where nothing can be compiled, before mypyc writes its C in vain."""
    source = folder / "trial.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return NULL; }\n")
    trial = build_ext(Distribution({"ext_modules": [Extension("trial", [str(source)])]}))
    trial.build_lib = trial.build_temp = str(folder / "trial")
    trial.ensure_finalized()
    trial.run()


def extensions(folder: Path) -> list[Extension]:
    if os.environ.get("DRAWFOUR_PURE") == "1" or platform.python_implementation() != "CPython":
        return []
    sources = [
        f"src/drawfour/{package}/_{module}.py"
        for package, modules in COMPILED.items()
        for module in modules.split()
    ]
    if os.environ.get("DRAWFOUR_TUNING") == "1":
        sources.append("scripts/tuning/bot_learning.py")
    # The package's own dependencies are not installed yet, and only these files need checking.
    flags = ["--config-file=", "--follow-imports=silent", f"--cache-dir={folder / 'mypy'}"]
    try:
        try_compiler(folder)
        from mypyc.build import mypycify

        return mypycify(
            flags + sources,
            debug_level="0",
            target_dir=str(folder / "c"),
            group_name="drawfour._compiled",
        )
    except (Exception, SystemExit) as error:
        fall_back(error)
        return []


if "bdist_wheel" in sys.argv:
    with tempfile.TemporaryDirectory(prefix="drawfour-") as scratch:
        setup(
            ext_modules=extensions(Path(scratch)),
            cmdclass={"build_ext": BuildOrFallBack},
            options={"build": {"build_base": scratch}, "egg_info": {"egg_base": scratch}},
        )
else:
    setup()
