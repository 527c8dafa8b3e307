# shellcheck shell=bash
# An image is copied to many cards, so it must hold nothing that is one box's own.

refuse_passwords() {
    local user
    user=$(awk -F: '$2 ~ /\$/ { print $1; exit }' "$1/etc/shadow")
    [[ -z $user ]] || die "The base has a password for $user, which every box would share. Use one that was never booted."
}

seal() {
    local release
    for release in "$1"/opt/buzzbox/releases/*; do
        [[ ${release#"$1"} == "$(readlink "$1/opt/buzzbox/current")" ]] || rm -rf "$release"
    done
    rm -rf "$1"/etc/ssh/ssh_host_* "$1"/var/lib/{dbus/machine-id,systemd/random-seed,buzzbox-admin} \
        "$1"/var/lib/NetworkManager/secret_key "$1"/var/log/journal/* \
        "$1"/var/cache/apt/{*.bin,archives/*.deb} "$1"/var/lib/apt/lists/*_*
    # This word makes the next boot a first boot, which grows the file system.
    echo uninitialized >"$1/etc/machine-id"
}
