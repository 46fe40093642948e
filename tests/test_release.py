"""What the workflow makes of the pages before it builds a release."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import gamesolve as gs

ROOT = Path(__file__).parents[1]
FILES = [".ci/prepare_release.py", "Cargo.toml", "pyproject.toml", "README.md", "docs/tutorial.md"]
MANUAL = "https://owner.github.io/games/"


@pytest.fixture
def prepare(tmp_path):
    for name in FILES:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)

    def prepare(tag):
        github = {
            "GITHUB_REF_TYPE": "tag",
            "GITHUB_REF_NAME": tag,
            "GITHUB_SERVER_URL": "https://github.com",
            "GITHUB_REPOSITORY": "Owner/games",
            "GITHUB_SHA": "abc",
        }
        command = [sys.executable, tmp_path / FILES[0]]
        return subprocess.run(command, env=os.environ | github, capture_output=True, text=True)

    return prepare


def test_a_tag_of_another_version_is_refused(prepare):
    done = prepare("v0.0.1")
    assert done.returncode == 1
    assert f"Cargo.toml has version {gs.__version__}" in done.stderr


@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md"])
def test_only_the_published_pages_install_from_the_index(prepare, tmp_path, page):
    shown = re.sub(r"(?s)<!--.*?-->", "", (ROOT / page).read_text(encoding="utf-8"))
    assert "pip install gamesolve" not in shown
    assert prepare(f"v{gs.__version__}").returncode == 0
    published = (tmp_path / page).read_text(encoding="utf-8")
    assert "pip install gamesolve" in published
    assert not re.search("once published|never been run", published)


def test_the_published_readme_leads_to_the_manual(prepare, tmp_path):
    assert prepare(f"v{gs.__version__}").returncode == 0
    links = re.findall(r"\]\(([^)]+)\)", (tmp_path / "README.md").read_text(encoding="utf-8"))
    assert all(link.startswith("https://") for link in links)
    picture = "https://github.com/Owner/games/raw/abc/docs/images/views.png"
    assert {MANUAL, f"{MANUAL}try-it/", f"{MANUAL}how-to/teach/#play", picture} <= set(links)
    project = tomllib.loads((tmp_path / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["urls"]["Documentation"] == MANUAL
