"""One module for each command. Its file name is the command's name, and `command` is the click command."""
