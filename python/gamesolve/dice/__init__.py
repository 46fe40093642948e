"""Exact odds between dice, and dice made to order."""

from ._analysis import *  # noqa: F403
from ._design import *  # noqa: F403
from ._read import *  # noqa: F403
from ._rings import *  # noqa: F403
