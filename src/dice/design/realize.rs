//! Dice with exactly the wins of a given graph.
