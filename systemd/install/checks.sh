# shellcheck shell=bash
# shellcheck disable=SC2153  # ROOT and BOOT both exist
# What the installer needs of a system. All of it is checked before anything changes.

ROOM_TO_INSTALL=1500 # MB
ROOM_TO_UPGRADE=400

refuse() { die "$* Nothing was changed."; }

check_rights() {
    $DRY_RUN && return
    [[ -z $ROOT ]] || refuse "BUZZBOX_ROOT works only with --dry-run."
    ((EUID == 0)) || refuse "This needs root: run it again with sudo, or look first with --dry-run."
}

os_field() { sed -n "s/^$1=//p" "$ROOT/etc/os-release" 2>/dev/null | tr -d '"' || true; }

check_system() {
    local wanted="The appliance needs 64-bit Raspberry Pi OS Lite (Trixie)" name
    name=$(os_field PRETTY_NAME)
    [[ $(os_field VERSION_CODENAME) == trixie ]] || refuse "$wanted, and this is ${name:-another system}."
    # The ELF class, since a 32-bit Pi OS runs a 64-bit kernel.
    [[ $(od -An -j4 -N1 -tu1 "$ROOT/usr/bin/env") -eq 2 ]] || refuse "$wanted, and this one is 32-bit."
    [[ -e $ROOT/usr/lib/systemd/systemd ]] || refuse "$wanted, and this one has no systemd."
    [[ -f $ROOT$CONFIG && -s $ROOT$CMDLINE ]] || refuse "$wanted, with config.txt and cmdline.txt in $BOOT."
    if [[ -L $ROOT/etc/systemd/system/display-manager.service ]]; then
        refuse "$wanted, and here a desktop would hold the screen." \
            "Turn it off with: sudo systemctl disable display-manager."
    fi
    if grep -q '^\s*dtoverlay=vc4-fkms' "$ROOT$CONFIG"; then
        refuse "$CONFIG loads the old display driver: change vc4-fkms-v3d to vc4-kms-v3d."
    fi
    if [[ $(grep -c '[^[:space:]]' "$ROOT$CMDLINE") != 1 ]]; then
        refuse "$CMDLINE must be a single line."
    fi
    check_room
}

check_writable() {
    if booted && grep -qsE 'overlayroot=tmpfs|boot=overlay' "$ROOT/proc/cmdline"; then
        refuse "The overlay file system would forget this at the next boot: turn it off in raspi-config."
    fi
    if ! $DRY_RUN && [[ -d $BOOT && ! -w $BOOT ]]; then refuse "$BOOT is read-only."; fi
    if [[ -f $ROOT$CONFIG ]] && ! block_is_whole; then
        refuse "$CONFIG must have both of the lines '$BLOCK_START' and '$BLOCK_END' once, or neither."
    fi
}

check_room() {
    local needed=$ROOM_TO_INSTALL free
    [[ -L $ROOT$CURRENT ]] && needed=$ROOM_TO_UPGRADE
    free=$(df --block-size=1M --output=avail "$ROOT/" | tail -n 1)
    ((free >= needed)) || refuse "This needs $needed MB free, and there are $((free)) MB."
}

check_country() {
    local table=$ROOT/usr/share/zoneinfo/iso3166.tab
    if [[ ! $1 =~ ^[A-Z]{2}$ ]] || { [[ -f $table ]] && ! grep -q "^$1\s" "$table"; }; then
        refuse "--hotspot needs a two-letter country code, such as GB or DE, and '$1' is none."
    fi
    [[ -x $ROOT/usr/bin/nmcli ]] || refuse "The hotspot needs NetworkManager, which is not installed."
}

take_lock() {
    $DRY_RUN && return
    mkdir -p /run/lock
    exec 9>/run/lock/buzzbox-install
    flock --nonblock 9 || refuse "Another Buzzbox installer is running."
}
