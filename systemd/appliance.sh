#!/bin/bash
# Turns Raspberry Pi OS Lite into a Buzzbox, and back. docs/appliance.md is the manual.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
umask 022
PATH=$PATH:/usr/sbin:/sbin

HERE=$(cd "$(dirname "$0")" && pwd)
SOURCE=${HERE%/*}
source "$HERE/install/change.sh"
source "$HERE/install/source.sh"
source "$HERE/install/boot.sh"
source "$HERE/install/checks.sh"
source "$HERE/install/account.sh"
source "$HERE/install/release.sh"
source "$HERE/install/packages.sh"
source "$HERE/install/service.sh"
source "$HERE/install/upgrade.sh"
source "$HERE/install/wifi.sh"

usage() {
    cat <<'END'
usage: sudo ./setup.sh appliance [OPTION...]            install, or upgrade
       sudo ./setup.sh uninstall [--dry-run] [--purge]

  --dry-run           show each change and make none
  --power-button      a button between GPIO 3 and ground powers off
  --hotspot COUNTRY   make a Wi-Fi network for phones; COUNTRY is a code such as GB
  --no-power-button   take that option back: otherwise an upgrade keeps it
  --no-hotspot        stop the hotspot, and never start it unasked
  --purge             also remove the settings, the decks and the saved game
END
}

misuse() {
    usage >&2
    echo "buzzbox: $*" >&2
    exit 2
}

install_appliance() {
    check_system
    check_writable
    check_account
    : "${power_button=$(chosen_power_button)}"
    [[ -z ${country:-} ]] || check_country "$country"
    check_rights
    take_lock

    step "Packages"
    install_packages
    step "User"
    add_account
    upgrade
    step "Wi-Fi"
    set_up_wifi ${country+"$country"}
    step "Boot files"
    edit_boot_files "$power_button"
    run sync

    $DRY_RUN && return
    step "Buzzbox ${NEW_RELEASE##*/} is installed"
    booted || return 0
    [[ -z $NOT_STARTED ]] || echo "It was not tried on the TV, because $NOT_STARTED."
    echo "The settings are in $SETTINGS. Finish with: sudo reboot"
}

uninstall_appliance() {
    if ! [[ -d $ROOT$PREFIX || -f $ROOT$CMDLINE$BACKUP ]] && ! { $purge && [[ -d $ROOT$STATE ]]; }; then
        echo "The Buzzbox appliance is not installed."
        return
    fi
    check_writable
    check_rights
    take_lock

    step "Wi-Fi"
    remove_wifi
    step "Service"
    remove_service
    step "Boot files"
    restore_boot_files
    step "User, packages and releases"
    remove_account "$purge"
    release_packages
    remove "$PREFIX"
    run sync
    $DRY_RUN || step "The Buzzbox appliance is uninstalled"
}

action=install purge=false
unset power_button country
if [[ ${1:-} == install ]]; then shift; fi
if [[ " $* " == *" uninstall "* ]]; then action=uninstall; fi
while (($#)); do
    case $action:$1 in
    *:-h | *:--help) usage && exit ;;
    *:--dry-run) DRY_RUN=true ;;
    uninstall:uninstall) ;;
    uninstall:--purge) purge=true ;;
    install:--power-button) power_button=true ;;
    install:--no-power-button) power_button=false ;;
    install:--no-hotspot) country="" ;;
    install:--hotspot)
        [[ ${2:-} == [^-]* ]] || misuse "--hotspot needs a country code, such as GB"
        shift
        country=$(tr '[:lower:]' '[:upper:]' <<<"$1")
        ;;
    install:--hotspot=*) set -- "$1" --hotspot "${1#*=}" "${@:2}" ;;
    *) misuse "$action has no option $1" ;;
    esac
    shift
done

"${action}_appliance"
if $DRY_RUN; then step "That was a dry run: nothing was changed"; fi
