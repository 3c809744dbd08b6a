"""The command line. Each command has a folder, and the loose modules are what several of them share."""
