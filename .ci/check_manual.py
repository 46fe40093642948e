"""Check that the built manual documents every public name, and that its links and search work."""

import inspect
import re

from manual_in_browser import MANUAL, open_manual

import gamesolve as gs

pages = (MANUAL / "reference").rglob("index.html")
anchors = {name for page in pages for name in re.findall(r'id="([\w.]+)"', page.read_text("utf-8"))}
members = {tuple(anchor.split(".")[-2:]) for anchor in anchors}
missing = []
for module in (gs, gs.coins, gs.dice, gs.dice.catalog, gs.widgets, gs.zerosum):
    for name in module.__all__:
        value = getattr(module, name)
        if (
            not inspect.ismodule(value)
            and name[0] != "_"
            and f"{module.__name__}.{name}" not in anchors
        ):
            missing.append(name)
        bases = value.__mro__ if inspect.isclass(value) else ()
        missing += [
            f"{name}.{member}"
            for base in bases
            for member in (vars(base) if base.__module__.startswith("gamesolve") else ())
            if member[0] != "_" and not {(name, member), (base.__name__, member)} & members
        ]
assert not missing, f"the reference lacks {missing}"

# The generator checks only the links to pages. What docs/build_lessons.py adds is not here yet.
broken = [
    f"{page.parent.name}: {path}"
    for page in MANUAL.rglob("index.html")
    for path in re.findall(r'(?:href|src)="([^"#?:]+)["#?]', page.read_text("utf-8"))
    if not (page.parent / path).exists() and not path.startswith(("../lite/", "../examples/"))
]
assert not broken, f"these links lead nowhere: {broken}"

with open_manual("") as page:
    page.get_by_text("Coins in a line.").wait_for()
    page.get_by_role("button", name="Search").first.click()
    page.locator("input[name=search]").fill("Termites")
    page.locator("a:has-text('Termites')").first.click()
    page.wait_for_url(re.compile("judge-problems|methods/coins"))
print(f"The reference has {len(members)} entries, and the search leads to {page.url}")
