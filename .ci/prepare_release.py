"""In the workflow: refuse a tag that is not this version, and word the pages for the release.

A checkout never sends anyone to an index that may not hold it. So a passage of the README or the
tutorial can have a second wording, in a comment, for the copies that are published:

    <!-- in a checkout -->
    Build it.
    <!-- once published
    Install it.
    -->
"""

import os
import re
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
PASSAGE = re.compile(r"<!-- in a checkout -->\n.*?<!-- once published\n(.*?)-->\n", re.DOTALL)
OWNER, NAME = os.environ["GITHUB_REPOSITORY"].split("/")
REPOSITORY = f"{os.environ['GITHUB_SERVER_URL']}/{OWNER}/{NAME}"
MANUAL = f"https://{OWNER.lower()}.github.io/{NAME}/"


def absolute(link: re.Match[str]) -> str:
    """PyPI shows the README without the files around it."""
    if page := re.fullmatch(r"docs/(.*)\.md(#.*)?", link[1]):
        folder = f"{page[1]}/".removesuffix("index/")
        return f"]({MANUAL}{folder}{page[2] or ''})"
    view = "raw" if link[1].endswith(".png") else "blob"
    return f"]({REPOSITORY}/{view}/{os.environ['GITHUB_SHA']}/{link[1]})"


def read(name: str) -> str:
    return (ROOT / name).read_text(encoding="utf-8")


def write(name: str, text: str) -> None:
    (ROOT / name).write_text(text, encoding="utf-8", newline="\n")


version = tomllib.loads(read("Cargo.toml"))["package"]["version"]
if os.environ["GITHUB_REF_TYPE"] == "tag" and os.environ["GITHUB_REF_NAME"] != f"v{version}":
    sys.exit(f"the tag is {os.environ['GITHUB_REF_NAME']}, but Cargo.toml has version {version}")

readme = PASSAGE.sub(r"\1", read("README.md"))
write("README.md", re.sub(r"\]\((?!http|#)([^)]+)\)", absolute, readme))
write("docs/tutorial.md", PASSAGE.sub(r"\1", read("docs/tutorial.md")))
urls = f'[project.urls]\nDocumentation = "{MANUAL}"\nSource = "{REPOSITORY}"\n'
write("pyproject.toml", f"{read('pyproject.toml')}\n{urls}")
