# shellcheck shell=bash
# From the old release, if any, to the new.
# - The old one runs untouched until the new one is built and has drawn a frame.
# - However the installer ends after that, even by Ctrl-C or a dropped SSH link, `undo_upgrade` runs.

OLD_RELEASE="" NEW_RELEASE="" SWITCHED=false NOT_STARTED=""

undo_upgrade() {
    set +e
    trap '' HUP INT TERM PIPE
    if $SWITCHED && [[ -n $OLD_RELEASE ]]; then
        switch_to "$OLD_RELEASE" "$NEW_RELEASE"
        [[ -n $NOT_STARTED ]] || run timeout 150 systemctl restart buzzbox
    elif $SWITCHED; then
        remove_service
        remove "$CURRENT"
    fi
    [[ $NEW_RELEASE == "$OLD_RELEASE" ]] || remove "$NEW_RELEASE"
    if [[ -n $OLD_RELEASE ]]; then
        echo "buzzbox: The upgrade failed. ${OLD_RELEASE##*/} is still in service." >&2
    else
        echo "buzzbox: The installation failed. The system boots as before; uninstall removes the rest." >&2
    fi
    exit 1
}

prepare_release() {
    local name
    name=$RELEASES/$(release_name)
    if [[ $OLD_RELEASE == "$name".* ]] && smoke_test "$OLD_RELEASE"; then
        NEW_RELEASE=$OLD_RELEASE
        return
    fi
    local build=1
    while [[ -e $ROOT$name.$build ]]; do build=$((build + 1)); done
    NEW_RELEASE=$name.$build
    build_release "$NEW_RELEASE" || die "The new version could not be built: see above."
    smoke_test "$NEW_RELEASE" || die "The new version does not start: see above."
}

upgrade() {
    OLD_RELEASE=$(current_release)
    NEW_RELEASE=$OLD_RELEASE
    $DRY_RUN || trap undo_upgrade EXIT
    trap 'exit 1' HUP INT TERM PIPE
    step "Release"
    prepare_release
    fetch_voice "$NEW_RELEASE"

    step "Service"
    NOT_STARTED=$(why_not_start)
    SWITCHED=true
    switch_to "$NEW_RELEASE" "$OLD_RELEASE"
    add_settings
    # Not `systemctl enable`, which refuses while cmdline.txt masks the service.
    run mkdir -p "$ROOT/etc/systemd/system/multi-user.target.wants"
    run ln -sf ../buzzbox.service "$ROOT/etc/systemd/system/multi-user.target.wants/"
    if [[ -z $NOT_STARTED ]] && ! comes_up; then
        show_log buzzbox
        die "The new version did not come up on the TV: see above."
    fi
    trap - EXIT HUP INT TERM PIPE
    # The old one may still be running, if the new one could not be started.
    [[ $NEW_RELEASE == "$OLD_RELEASE" ]] || prune_releases "$NEW_RELEASE" "$OLD_RELEASE"
}
