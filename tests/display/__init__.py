"""Tests of the views, drawings, charts and example notebooks."""
