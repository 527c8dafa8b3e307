"""The root helper: what the unprivileged kiosk may ask for, and no more."""
