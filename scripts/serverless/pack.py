"""Makes stdlib.zip and packages.zip from /work/packages. It runs in Pyodide, through pack.mjs.

Compiling is most of what a start would cost, so all that a start imports is shipped compiled.
"""

import importlib
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

WORK = Path("/work")
PACKAGES = WORK / "packages"
STDLIB = next(path for path in sys.path if path.endswith(".zip"))
# Large parts of the standard library, left out but for the files that a start imports.
UNUSED = (
    "_pydatetime", "_pyio", "_pyrepl/", "argparse", "bdb", "configparser", "ctypes/", "doctest",
    "email/", "encodings/cp", "encodings/iso", "encodings/mac", "ftplib", "html/", "http/",
    "imaplib", "logging/", "mailbox", "multiprocessing/", "optparse", "pdb", "pickletools",
    "pydoc", "smtplib", "tarfile", "unittest/", "urllib/", "wsgiref/", "xml/", "xmlrpc/",
    "cmd.py", "compileall", "modulefinder", "plistlib", "poplib", "profile", "pstats",
    "socketserver", "timeit", "trace.py", "wave", "asyncio/", "concurrent/interpreters/",
    "concurrent/futures/process", "encodings/koi", "importlib/metadata/", "pyodide/console",
)  # fmt: skip


def compiled(name: str, source: bytes, optimize: int) -> bytes:
    # Flagged as not to be checked against a source.
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return header + marshal.dumps(
        compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    )


def write(name: str, files: dict[str, bytes]) -> None:
    """With no dates, so that the same files give the same bytes."""
    with ZipFile(WORK / name, "w") as archive:
        for path in sorted(files):
            archive.writestr(ZipInfo(path), files[path], ZIP_DEFLATED, 9)


sys.dont_write_bytecode = True
sys.path.append(str(PACKAGES))
# Unpacking the archive takes the other two.
for name in "drawfour.server.serverless", "zipfile", "encodings.cp437":
    importlib.import_module(name)
imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

stdlib = {}
with ZipFile(STDLIB) as whole:
    for name in whole.namelist():
        if f"{STDLIB}/{name}" in imported:
            stdlib[f"{name}c"] = compiled(name, whole.read(name), optimize=2)
        elif not name.startswith(UNUSED):
            stdlib[name] = whole.read(name)
write("stdlib.zip", stdlib)

packages = {}
for path in (path for path in PACKAGES.rglob("*") if path.is_file()):
    name = path.relative_to(PACKAGES).as_posix()
    # anyio reads its own source to import lazily.
    if str(path) in imported and path.suffix == ".py" and not name.startswith("anyio/"):
        # Ours keep their assertions.
        optimize = 0 if name.startswith("drawfour/") else 2
        packages[f"{name}c"] = compiled(name, path.read_bytes(), optimize)
    elif str(path) in imported or not name.startswith(("anyio/", "starlette/")):
        packages[name] = path.read_bytes()
write("packages.zip", packages)
