# shellcheck shell=bash
# The official image that ours is made from.

BASE_URL=https://downloads.raspberrypi.com/raspios_lite_arm64/images/raspios_lite_arm64-2026-10-06/2026-10-06-raspios-trixie-arm64-lite.img.xz
BASE_SHA256=483db18a48da399b5b7022ffae9a07bc6d99daab30e593aedac09b69ff422843

is_the_base() { [[ -f $1 && $(sha256sum <"$1") == "$BASE_SHA256 "* ]]; }

verify_base() {
    is_the_base "$1" && return
    rm -f "$1"
    die "The download is damaged: its SHA-256 is not $BASE_SHA256. Run this again."
}

# download_base FOLDER: it stays there for the next build.
download_base() {
    local file=$1/${BASE_URL##*/}
    is_the_base "$file" && return
    run curl --fail --location --retry 3 --output "$file.part" "$BASE_URL" ||
        die "Raspberry Pi OS could not be downloaded. Check the network, or give a copy with --base."
    run verify_base "$file.part"
    run mv -f "$file.part" "$file"
}

# unpack_base FILE CARD
unpack_base() {
    if xz --list -- "$1" &>/dev/null || [[ $1 == *.xz ]]; then
        xz --decompress --stdout --threads=0 <"$1" >"$2" || die "$1 is damaged or incomplete."
    else
        cp --sparse=always --no-preserve=mode -- "$1" "$2"
    fi
    has_pi_layout "$2" || die "$1 is not a whole Raspberry Pi OS image, with a FAT and a Linux partition."
}
