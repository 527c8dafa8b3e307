"""USB and Bluetooth game controllers as buzzers, on Linux."""
