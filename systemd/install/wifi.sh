# shellcheck shell=bash
# The installer's part in Wi-Fi: the chip's firmware, and passing the options on to the helper that owns the rest.

FIRMWARE=cyfmac43455-sdio.bin
MINIMAL_FIRMWARE=cyfmac43455-sdio-minimal.bin
# From an earlier installer. The helper takes the password over.
OLD_PROFILE=/etc/NetworkManager/system-connections/buzzbox-hotspot.nmconnection
WIFI_CHOICES=$STATE-admin/wifi.json

# It saves the choice before it touches the radio, so a fault there need not stop the installer.
helper() { run env --chdir="$HERE" python3 -B -m admin "$@" || echo "The Wi-Fi could not be changed now."; }
firmware() { update-alternatives --root "${ROOT:-/}" --query "$FIRMWARE" 2>/dev/null | sed -n "s/^$1: //p" || true; }

# It has room for 19 phones instead of 7. A choice that the owner has made is left alone.
use_minimal_firmware() {
    local path
    if [[ $(firmware Status) == auto ]] && path=$(firmware Alternative | grep "/$MINIMAL_FIRMWARE$"); then
        run update-alternatives --set "$FIRMWARE" "$path"
    fi
}

# set_up_wifi [COUNTRY]: an empty country is --no-hotspot, and none keeps what was chosen.
set_up_wifi() {
    use_minimal_firmware
    if [[ -n ${1:-} ]]; then
        helper hotspot "$1"
    elif (($#)); then
        helper no-hotspot
    elif [[ -n $(noted_country) ]]; then
        helper hotspot "$(noted_country)"
    elif [[ -n $OLD_RELEASE && ! -d $ROOT$OLD_RELEASE/systemd/admin && ! -f $ROOT$WIFI_CHOICES ]]; then
        helper no-hotspot # that box was installed without one
    fi
}

remove_wifi() {
    if [[ -f $ROOT$WIFI_CHOICES || -f $ROOT$OLD_PROFILE ]]; then helper no-hotspot; fi
    remove "$WIFI_CHOICES" "$BOOT/buzzbox-hotspot.txt"
    if [[ $(firmware Value) == */$MINIMAL_FIRMWARE ]]; then run update-alternatives --auto "$FIRMWARE"; fi
}
