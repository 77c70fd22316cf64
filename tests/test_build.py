"""The two builds play alike, and building never fails for want of a compiler."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from drawfour import Game, Rules
from drawfour.bots.advice import outcomes

ROOT = Path(__file__).parents[1]
COMPILED = (".so", ".pyd")


def test_the_search_rounds_alike_in_every_build():
    # The playthroughs would show a difference in the last bit only once it tipped a choice.
    game = Game(Rules("classic", "official"), 5, seed=1)
    view = game.view(game.turn)
    chances = [0.2122504999651285, 0.21981873655343595, 0.18410347663605164]
    assert outcomes(view, view.moves[:1], 3, seed=1, turns=6) == [chances]


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "project"
    litter = shutil.ignore_patterns("__pycache__", "*.egg-info")
    shutil.copytree(ROOT / "src", folder / "src", ignore=litter)
    for pattern in "setup.py", "pyproject.toml", "Makefile", "MANIFEST.in", "LICENSE", "*.md":
        for path in ROOT.glob(pattern):
            shutil.copy(path, folder)
    return folder


def build(project, hook, **variables):
    """Calls a hook of the build backend, as an installer does. Gives the file and the errors."""
    out = project.parent / hook
    done = subprocess.run(
        [sys.executable, "-c", f"import setuptools.build_meta as b; b.{hook}({str(out)!r})"],
        cwd=project,
        env=os.environ | {"DRAWFOUR_PURE": ""} | variables,
        capture_output=True,
        text=True,
        timeout=400,
    )
    assert done.returncode == 0, done.stderr
    assert not [path for path in project.rglob("*") if path.suffix in COMPILED]
    (made,) = out.iterdir()
    return made, done.stderr


def assert_pure_and_whole(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert not [name for name in names if name.endswith(COMPILED)]
    assert "drawfour/engine/play/_turns.py" in names
    assert "drawfour/bots/weights/flip-free-two.txt" in names
    return names


def test_a_pure_wheel_builds_from_the_sdist_and_takes_nothing_stale(project, tmp_path):
    with tarfile.open(build(project, "build_sdist")[0]) as archive:
        archive.extractall(tmp_path / "unpacked", filter="data")
    (unpacked,) = (tmp_path / "unpacked").iterdir()
    stale = unpacked / "build" / "lib" / "drawfour" / "stale.py"
    stale.parent.mkdir(parents=True)
    stale.touch()
    wheel, _ = build(unpacked, "build_wheel", DRAWFOUR_PURE="1")
    assert wheel.name.endswith("py3-none-any.whl")
    assert "drawfour/stale.py" not in assert_pure_and_whole(wheel)


@pytest.mark.skipif(sys.platform == "win32", reason="CC does not choose the compiler there")
def test_without_a_compiler_the_wheel_is_pure(project):
    wheel, errors = build(project, "build_wheel", CC="no-such-compiler")
    assert "no-such-compiler" in next(line for line in errors.splitlines() if "as pure" in line)
    assert_pure_and_whole(wheel)


@pytest.mark.skipif(sys.platform == "win32", reason="CC does not choose the compiler there")
def test_when_the_compiler_gives_up_midway_the_wheel_is_pure(project, tmp_path):
    compiler = tmp_path / "fussy"
    compiler.write_text('#!/bin/sh\ncase "$*" in *__native*) exit 1;; esac\n')
    compiler.chmod(0o755)
    # Empty modules, since mypyc takes long over the real ones.
    for module in (project / "src").rglob("_[a-z]*.py"):
        module.write_text("")
    for front_door in (project / "src" / "drawfour").glob("*/__init__.py"):
        front_door.write_text("")
    wheel, errors = build(project, "build_wheel", CC=str(compiler))
    assert "__native" in next(line for line in errors.splitlines() if "as pure" in line)
    assert_pure_and_whole(wheel)


def test_when_mypyc_refuses_the_source_the_wheel_is_pure(project):
    (project / "src/drawfour/engine/cards/_effects.py").write_text("def broken(:\n")
    wheel, errors = build(project, "build_wheel")
    assert "installing as pure Python" in errors
    assert_pure_and_whole(wheel)


def test_an_editable_install_compiles_nothing(project):
    wheel, errors = build(project, "build_editable", CC="no-such-compiler")
    assert wheel.name.endswith("py3-none-any.whl")
    assert "as pure Python" not in errors


STAND_IN = """#!/bin/sh
case "$*" in
  "-m drawfour") echo "played from $PYTHONPATH"; touch played ;;
  *"pip wheel"*) for _ in $(seq 300); do test -e played && exit; sleep 0.1; done; exit 1 ;;
esac
"""


@pytest.mark.skipif(shutil.which("make") is None, reason="make is not installed")
def test_the_first_game_does_not_wait_for_the_compiler_and_the_next_is_installed(project):
    programs = project / ".venv" / "bin"
    programs.mkdir(parents=True)
    for name, text in ("python", STAND_IN), ("pip", ""), ("drawfour", "#!/bin/sh\necho installed"):
        (programs / name).write_text(text)
        (programs / name).chmod(0o755)
    # An outer `make test ARGS=...` would pass its arguments on.
    run = {"cwd": project, "env": {"PATH": os.environ["PATH"]}, "text": True, "timeout": 60}
    said = [subprocess.check_output(["make", "run"], **run) for _ in range(2)]
    assert [text.splitlines()[-1] for text in said] == ["played from src", "installed"]
