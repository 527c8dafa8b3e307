# shellcheck shell=bash
# The part of a checkout that a box is installed from.

SOURCE_FILES=(pyproject.toml README.md LICENSE kiosk hardware ui decks systemd)

source_version() { sed -n 's/^version = "\(.*\)"/\1/p' "$SOURCE/pyproject.toml"; }

source_digest() {
    (cd "$SOURCE" && find "${SOURCE_FILES[@]}" -name __pycache__ -prune -o -type f -print0 |
        LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum)
}
