# shellcheck shell=bash
# Every change to the system goes through these, so that a dry run can show it instead.
# ROOT is empty on a real system, and a scratch folder in tests.

ROOT=${BUZZBOX_ROOT:-}
DRY_RUN=false

# In a chroot, as when an image is built, there is no systemd to talk to.
booted() { [[ -d $ROOT/run/systemd/system ]]; }

step() { printf '\n== %s\n' "$*"; }

die() {
    printf 'buzzbox: %s\n' "$*" >&2
    exit 1
}

run() {
    printf '+ %s\n' "$*"
    $DRY_RUN || "$@"
}

when_booted() { if booted; then run "$@"; fi; }

# put PATH [MODE] <CONTENTS: replaces the file whole or not at all, and only if it differs.
put() {
    local path=$ROOT$1 mode=${2:-644} text
    IFS= read -r -d '' text || true
    printf %s "$text" 2>/dev/null | cmp -s - "$path" && return
    echo "+ write $1"
    if $DRY_RUN; then
        if [[ -f $path && $mode != 600 ]]; then
            printf %s "$text" | diff "$path" - | grep '^[<>]' | sed 's/^/    /' || true
        fi
        return
    fi
    mkdir -p "${path%/*}"
    (umask 077 && printf %s "$text" >"$path.new")
    # The boot partition is FAT, which has no modes.
    chmod --quiet "$mode" "$path.new" || [[ $1 == /boot/* ]]
    sync "$path.new"
    mv -f "$path.new" "$path"
    sync -f "$path"
}

remove() {
    local path
    for path; do
        if [[ -e $ROOT$path || -L $ROOT$path ]]; then run rm -rf --one-file-system "$ROOT$path"; fi
    done
}

remove_if_empty() {
    if [[ -d $ROOT$1 ]]; then run rmdir --ignore-fail-on-non-empty "$ROOT$1"; fi
}
