"""One palette for views, drawings and charts.

No view knows the page's theme. So text either inherits the page's colour and sits on a translucent
tint, or sits on an opaque shape of its own, or is `GREY`, which shows on white and on black. Blue
is dark and amber is light, so the two differ in print and to colour-blind readers too.
"""

from typing import NamedTuple

WHITE = "#ffffff"
INK = "#1c2330"
GREY = "#777d87"
BLUE = "#2b6fd0"
AMBER = "#f5b544"
RED = "#cc3340"
RED_TINT = "rgba(225,60,75,0.18)"
RULE = "rgba(128,128,128,0.35)"


class Paint(NamedTuple):
    """The colours of an opaque shape and of the text on it."""

    fill: str
    edge: str
    text: str


PLAIN = Paint("#f1f3f6", "#9aa1ac", INK)
OURS = Paint(BLUE, "#1f58a8", WHITE)
THEIRS = Paint(AMBER, "#c2851a", INK)
WRONG = Paint(RED, "#a3222e", WHITE)


def tint(strength: float) -> str:
    """A translucent blue for a strength up to 1, or amber for one down to -1."""
    channels = "43,124,235" if strength > 0 else "235,145,20"
    return f"rgba({channels},{0.1 + 0.42 * min(abs(strength), 1):.2f})"
