"""Coins and dice read from text as people write it.

What is clear is read. Where two readings are plausible, the error names both. The stages:

- `source`: bytes to text, and positions to lines and columns
- `lines`, `brackets` and `rows`: text to rows of cells
- `headings`: titles and a header apart from the data
- `separators` and `numbers`: cells to exact numbers
- `names`: what the words of a name or a header suggest
- `coins`, `dice`, `dice_table` and `doubtful_dice`: what the layout means
"""
