//! Games in which players take coins from the ends of a row.
