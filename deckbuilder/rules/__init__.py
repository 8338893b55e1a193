"""Rulesets as data, and checking a deck against one."""
