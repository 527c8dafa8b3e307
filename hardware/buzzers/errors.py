class WiringError(Exception):
    """The buzzers cannot work as they are set up. The message says why."""
