"""The command line. Each command has a folder, and the other modules are shared by several commands."""
