//! The ring of dice whose weakest link is strongest.
