"""Search queries: read into a typed tree, matched in memory here and turned into SQL by `db`."""
