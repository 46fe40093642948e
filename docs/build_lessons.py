"""Add the examples and JupyterLite to the built manual: build_lessons.py WHEEL..."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import nbformat

ROOT = Path(__file__).parents[1]
MANUAL = ROOT / "dist" / "manual"
# JupyterLite takes these from the site's own wheels.
INSTALL = "%pip install -q gamesolve anywidget"


def for_pupils(lesson: Path) -> nbformat.NotebookNode:
    """A lesson without its answers and its notes for the teacher."""
    notebook = nbformat.read(lesson, 4)
    cells = [cell for cell in notebook.cells if not cell.source.startswith("## For the teacher")]
    for cell in cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    notebook.cells = [nbformat.v4.new_code_cell(INSTALL), *cells]
    return notebook


if __name__ == "__main__":
    shutil.copytree(ROOT / "examples", MANUAL / "examples", dirs_exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        files, wheels = Path(scratch, "files"), Path(scratch, "pypi")
        files.mkdir()
        wheels.mkdir()
        for wheel in sys.argv[1:]:
            shutil.copy(wheel, wheels)
        for lesson in (ROOT / "examples").glob("*-lesson.ipynb"):
            nbformat.write(for_pupils(lesson), files / lesson.name)
        # Cells that are out of sight keep their games, as they do in a shorter notebook.
        settings = {"@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"}}
        Path(scratch, "overrides.json").write_text(json.dumps(settings))
        build = ["jupyter", "lite", "build", "--no-sourcemaps", "--apps", "lab"]
        output = ["--output-dir", str(MANUAL / "lite")]
        subprocess.run([*build, *output], cwd=scratch, check=True, stdout=subprocess.DEVNULL)
