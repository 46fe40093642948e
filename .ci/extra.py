"""Print the requirements of one extra, so that pip can add them without rebuilding the package."""

import sys
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
print(*project["project"]["optional-dependencies"][sys.argv[1]], sep="\n")
