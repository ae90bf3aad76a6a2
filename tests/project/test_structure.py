import ast
import os
import re
import runpy
import shutil
import subprocess
import sys
import zipfile
from graphlib import TopologicalSorter

import pytest

from fossoyeur.module.routes import Route

from sources import LAYERS, layer_files, nodes_of, source_files


def imports(path, root):
    """The layers and the outside packages that a file imports."""
    package = path.relative_to(root).parts[:-1]
    for node in nodes_of(path, ast.Import | ast.ImportFrom):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            yield (*base, *(node.module or "__init__").split("."))[0]


def test_imports_run_down_the_layers(root):
    for index, layer in enumerate(LAYERS):
        for path in layer_files(root, layer):
            assert not set(imports(path, root)) & {"fossoyeur", *LAYERS[:index]}, path


def modules_imported(path, root):
    """The project's own files that a file imports, at its top or anywhere else."""
    for node in nodes_of(path, ast.Import | ast.ImportFrom):
        if isinstance(node, ast.ImportFrom) and node.level:
            place = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            for each in (place, *(place / alias.name for alias in node.names)):
                if each.with_name(f"{each.name}.py").exists() and each != root:
                    yield each.with_name(f"{each.name}.py")


def test_no_imports_make_a_circle(root):
    graph = {path: set(modules_imported(path, root)) for path in source_files(root)}
    assert root / "rules" / "turns.py" in graph[root / "rules" / "rounds.py"]
    TopologicalSorter(graph).prepare()


def test_no_face_imports_another_and_no_scene_imports_another(root):
    for path in (root / "module").rglob("*.py"):
        assert "terminal" not in set(imports(path, root)), path
        for node in nodes_of(path, ast.Import | ast.ImportFrom):
            if isinstance(node, ast.ImportFrom):
                scenes = {alias.name for alias in node.names if alias.name.endswith("Scene")}
                assert scenes <= {"Scene", "BaseScene"}, path


def test_every_route_leads_to_something():
    assert all(callable(route.load()) for route in Route)


def test_the_mid_end_has_no_screen_file_thread_or_clock(root):
    banned = {"pygame", "pathlib", "io", "sys", "time", "threading", "concurrent", "shutil"}
    for path in (root / "game").rglob("*.py"):
        assert not set(imports(path, root)) & banned, path
        assert root / "common" / "disk.py" not in set(modules_imported(path, root)), path
        assert not re.search(
            r"(?<![\w.])(?<!def )open\(|datetime\.now|date\.today", path.read_text("utf-8")
        ), path


def test_the_rules_know_nothing_of_screens_files_or_clocks(root):
    allowed = (sys.stdlib_module_names - {"os", "io", "pathlib", "time", "datetime", "sys"}) | {
        "rules",
        "common",
    }
    for path in (root / "rules").rglob("*.py"):
        assert set(imports(path, root)) <= allowed, path


def test_every_top_folder_of_code_is_a_layer(root):
    assert {path.parent.name for path in root.glob("*/__init__.py")} == set(LAYERS)


@pytest.fixture(scope="module")
def wheel(root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    litter = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "node_modules")
    copy = shutil.copytree(root, folder / "any name", ignore=litter)
    build = "import sys, setuptools.build_meta as backend; backend.build_wheel(sys.argv[1])"
    subprocess.run([sys.executable, "-c", build, folder], cwd=copy, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as archive:
        yield archive


def test_the_wheel_holds_the_source_and_assets_and_nothing_else(root, wheel):
    assets = [path for path in (root / "assets").rglob("[!.]*") if path.is_file()]
    expected = {
        f"fossoyeur/{path.relative_to(root).as_posix()}" for path in source_files(root) + assets
    }
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected


def test_the_game_and_the_manual_work_from_the_wheel(wheel, tmp_path):
    wheel.extractall(tmp_path / "site")
    program = (
        "import fossoyeur, pygame\n"
        "from fossoyeur.cli.main import main\n"
        "print(fossoyeur.__file__)\n"
        "pygame.display.init()\n"
        "pygame.event.post(pygame.Event(pygame.QUIT))\n"
        "raise SystemExit(main(['play', '--seed', '1']) + main(['manual', '--lang', 'ru']))"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    output = subprocess.check_output(
        [sys.executable, "-c", program], cwd=tmp_path, env=environment, timeout=60
    )
    assert str(tmp_path / "site").encode() in output
    assert (tmp_path / "manual.pdf").read_bytes().startswith(b"%PDF")


def test_one_command_runs_every_benchmark(root):
    listed = runpy.run_path(str(root / "benchmarks" / "run_all.py"))["BENCHMARKS"]
    scripts = (
        path for path in (root / "benchmarks").glob("*.py") if "__main__" in path.read_text("utf-8")
    )
    not_measuring = {"run_all", "solver_training", "mission_mazes"}
    assert {path.stem for path in scripts} - not_measuring == set(listed)
