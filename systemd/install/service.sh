# shellcheck shell=bash
# Putting a release into service: its units, rules and commands, and the `current` link.

SETTLE=5 # seconds that a new release must stay up

targets_of() { if [[ -f $1/install/files.txt ]]; then awk '{ print $3 }' "$1/install/files.txt"; fi; }

# place_files FOLDER OLD_FOLDER: those that only the old one lists are removed.
place_files() {
    local name mode target
    while read -r name mode target; do
        put "$target" "$mode" <"$1/$name"
    done <"$1/install/files.txt"
    for target in $(targets_of "$2"); do
        targets_of "$1" | grep -Fx "$target" >/dev/null || take_away "$target"
    done
}

reload_system() {
    booted || return 0
    run systemctl daemon-reload
    run udevadm control --reload
    run systemctl try-restart systemd-journald
    run journalctl --flush
    # The next request starts the new one.
    if systemctl --quiet is-active buzzbox-admin.service 2>/dev/null; then run systemctl stop buzzbox-admin.service; fi
}

# take_away FILE
take_away() {
    if [[ -f $ROOT$1 && $1 =~ \.(service|socket)$ ]]; then when_booted systemctl stop "${1##*/}"; fi
    remove "$1"
    if [[ $1 == /etc/systemd/*.d/* ]]; then remove_if_empty "${1%/*}"; fi
}

# switch_to RELEASE OLD_RELEASE
switch_to() {
    local files=$1/systemd
    $DRY_RUN && files=$HERE
    place_files "$files" "$ROOT$2/systemd"
    run ln -sfT "$1" "$ROOT$CURRENT.new"
    run mv -fT "$ROOT$CURRENT.new" "$ROOT$CURRENT"
    run sync -f "$ROOT$PREFIX"
    reload_system
}

# Prints nothing if the kiosk can take the screen now.
why_not_start() {
    if ! booted; then
        echo "this system is not the running one"
    elif $DRY_RUN; then
        return
    elif [[ $(systemctl is-enabled buzzbox) == masked* ]]; then
        echo "the service is masked"
    elif loginctl list-sessions --no-legend | grep -w tty1 >/dev/null; then
        echo "someone is logged in on its screen"
    elif ! bash "$HERE/bin/find-screen" >/dev/null; then
        echo "no TV is connected"
    fi
}

invocation() { systemctl show --value --property=InvocationID buzzbox; }

comes_up() {
    local first
    run systemctl stop getty@tty1
    run timeout 150 systemctl restart buzzbox || return
    $DRY_RUN && return
    first=$(invocation)
    sleep "$SETTLE"
    systemctl --quiet is-active buzzbox && [[ $(invocation) == "$first" ]]
}

remove_service() {
    local target
    remove /etc/systemd/system/multi-user.target.wants/buzzbox.service
    # In reverse, so that the kiosk stops before what it uses.
    for target in $({ targets_of "$HERE" && targets_of "$ROOT$CURRENT/systemd"; } | LC_ALL=C sort -ru); do
        take_away "$target"
    done
    reload_system
    when_booted systemctl --no-block start getty@tty1
    for target in "$ROOT"/media/buzzbox/*; do
        if mountpoint -q "$target"; then run umount --lazy "$target"; fi
        remove_if_empty "${target#"$ROOT"}"
    done
    remove_if_empty /media/buzzbox
    remove_if_empty /usr/local/libexec/buzzbox
}
