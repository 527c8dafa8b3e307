# shellcheck shell=bash
# The service's user, and what belongs to the owner: the state folder and the settings.

STATE=/var/lib/buzzbox
SETTINGS=$BOOT/buzzbox.toml
DEVICE_GROUPS=(video render input audio dialout gpio)

has_account() { grep -qs '^buzzbox:' "$ROOT/etc/passwd"; }

# Raspberry Pi Imager lets the owner call their own login buzzbox.
is_our_account() { grep -qs "^buzzbox:.*:$STATE:" "$ROOT/etc/passwd"; }

check_account() {
    if has_account && ! is_our_account; then
        refuse "The service needs the user name buzzbox for itself, and a login here has it."
    fi
}

add_account() {
    local group
    has_account || run useradd --system --user-group --home-dir "$STATE" --shell /usr/sbin/nologin buzzbox
    for group in "${DEVICE_GROUPS[@]}"; do
        if grep -qs "^$group:" "$ROOT/etc/group" && ! grep -qE "^$group:.*[:,]buzzbox(,|$)" "$ROOT/etc/group"; then
            run usermod --append --groups "$group" buzzbox
        fi
    done
    run install -d -m 770 "$ROOT$STATE"
    run chown -hR buzzbox: "$ROOT$STATE"
}

settings_template() {
    if $DRY_RUN; then
        cat "$SOURCE/kiosk/storage/settings.toml"
    else
        "$CURRENT/bin/buzzbox" settings --template
    fi
}

add_settings() {
    local template
    [[ -e $ROOT$SETTINGS ]] && return
    template=$(settings_template)
    put "$SETTINGS" <<<"$template"
}

# remove_account true|false: whether the owner's data goes too.
remove_account() {
    if $1; then
        remove "$STATE" "$SETTINGS" "$STATE-admin"
    elif [[ -d $ROOT$STATE ]]; then
        # Or the next system user, who gets the same number, would own it.
        run chown -hR root: "$ROOT$STATE"
        echo "Kept: decks and the saved game in $STATE, and $SETTINGS. --purge removes them."
    fi
    remove /var/cache/buzzbox{,-admin}
    remove_if_empty "$STATE-admin"
    if is_our_account; then run userdel buzzbox; fi
}
