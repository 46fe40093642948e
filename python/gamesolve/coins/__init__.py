"""Games in which two players take coins from the ends of a row."""

from ._games import *  # noqa: F403
from ._read import *  # noqa: F403
