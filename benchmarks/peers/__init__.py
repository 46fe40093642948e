"""What we are measured against. Nothing here imports gamesolve."""
