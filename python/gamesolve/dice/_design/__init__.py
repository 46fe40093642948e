"""Dice made to order."""
