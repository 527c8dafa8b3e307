#!/bin/bash
# Builds the file that upgrades a box from a USB stick: the sources, and every wheel that installing them needs.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail

HERE=$(cd "$(dirname "$0")" && pwd)
SOURCE=${HERE%/*/*}
source "$HERE/../install/change.sh"
source "$HERE/../install/source.sh"

if (($# > 1)) || [[ ${1:-} == -* ]]; then
    echo "usage: ./setup.sh package [DIR]    (default: dist)" >&2
    exit 2
fi
mkdir -p "${1:-$SOURCE/dist}"
target=$(cd "${1:-$SOURCE/dist}" && pwd)/buzzbox-$(source_version).upgrade
work=$(mktemp -d)
trap 'rm -rf "$work" "$target.part"' EXIT

tar -C "$SOURCE" --exclude=__pycache__ -c "${SOURCE_FILES[@]}" | tar -C "$work" -x
mapfile -t requirements < <(python3 "$HERE/../install/requirements.py" "$SOURCE/pyproject.toml")
# For Trixie on a Pi, whose glibc is 2.41.
platforms=(--platform=manylinux2014_aarch64 --platform=manylinux_2_{17..41}_aarch64)
python3 -m pip download --quiet --dest "$work/wheels" --only-binary :all: --python-version 3.13 "${platforms[@]}" \
    hatchling "${requirements[@]}" || die "The wheels for a Pi could not be downloaded: see above."
(cd "$SOURCE/systemd" && python3 -B -m admin package "$work" "$(source_version)" "$target.part")
mv -f "$target.part" "$target"
echo "Copy $target to the top of a USB stick."
