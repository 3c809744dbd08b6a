"""What both servers need to be a process: logs, listeners, signals."""
