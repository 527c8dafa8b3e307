"""The voice of the box as host: Piper, run as a program of its own."""
