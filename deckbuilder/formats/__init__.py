"""One module for each kind of file that users bring."""
