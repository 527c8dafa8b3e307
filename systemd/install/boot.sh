# shellcheck shell=bash
# shellcheck disable=SC2153  # ROOT and BOOT both exist
# config.txt and cmdline.txt.
# - Each is copied to NAME.before-buzzbox before its first edit, and that copy is never replaced.
# - An edit is worked out from the file with ours taken out, so none is made twice.
# - What the owner wrote, before or since, is kept.
# - Our block in config.txt is also the record of the options chosen.

BOOT=/boot/firmware
CONFIG=$BOOT/config.txt
CMDLINE=$BOOT/cmdline.txt
BACKUP=.before-buzzbox
BLOCK_START='# Buzzbox begins'
BLOCK_END='# Buzzbox ends'
POWER_OVERLAY=dtoverlay=gpio-shutdown
COUNTRY_NOTE='# hotspot country: '
REGION=cfg80211.ieee80211_regdom

# Each is added unless the owner has set it.
KERNEL_OPTIONS=(quiet loglevel=3 logo.nologo consoleblank=0 vt.global_cursor_default=0 systemd.show_status=false)
# Boxes in use may have these, and a country, from an earlier installer. A screen without the mode stays blank.
RETIRED_OPTIONS=(video=HDMI-A-1:1920x1080@60 video=HDMI-A-2:1920x1080@60)

our_block() { sed -n "/^$BLOCK_START/,/^$BLOCK_END/p" "$ROOT$CONFIG" | tr -d '\r'; }
chosen_power_button() { if [[ $(our_block) == *$'\n'$POWER_OVERLAY* ]]; then echo true; else echo false; fi; }
noted_country() { our_block | sed -n "s/^$COUNTRY_NOTE//p"; }

block_is_whole() {
    local marks
    marks=$(grep -oE "^($BLOCK_START|$BLOCK_END)" "$ROOT$CONFIG" || true)
    [[ -z $marks || $marks == "$BLOCK_START"$'\n'"$BLOCK_END" ]]
}

# config_with BLOCK: config.txt with that in the place of our block, or else at the end.
config_with() {
    BLOCK=$1 awk -v start="^$BLOCK_START" -v end="^$BLOCK_END" '
        $0 ~ start { inside = 1; found = 1; printf "%s", ENVIRON["BLOCK"]; next }
        inside { if ($0 ~ end) { inside = 0; after = ENVIRON["BLOCK"] == "" }; next }
        # Lines added below the block were relying on its [all].
        after && /[^ \t\r]/ { if ($0 !~ /^\[/) print "[all]"; after = 0 }
        { print }
        END { if (!found) printf "%s", ENVIRON["BLOCK"] }' "$ROOT$CONFIG"
}

new_block() {
    local power_button=$1 theirs
    theirs=$(config_with "")
    printf '%s\n' "$BLOCK_START: setup.sh rewrites these lines" '[all]' disable_splash=1
    grep -q '^\s*dtoverlay=vc4-kms-v3d' <<<"$theirs" || echo dtoverlay=vc4-kms-v3d
    if $power_button && ! grep -q "^\s*$POWER_OVERLAY" <<<"$theirs"; then echo "$POWER_OVERLAY"; fi
    echo "$BLOCK_END"
}

words_of() { tr -s '[:space:]' '\n' <"$1" | sed '/^$/d' | paste -sd ' '; }

# The command line with our edits taken out.
owners_cmdline() {
    local before word ours=" ${KERNEL_OPTIONS[*]} ${RETIRED_OPTIONS[*]} " kept=() words region
    read -ra words < <(words_of "$ROOT$CMDLINE")
    if [[ ! -f $ROOT$CMDLINE$BACKUP ]]; then
        echo "${words[*]}"
        return
    fi
    before=" $(words_of "$ROOT$CMDLINE$BACKUP") "
    region=$REGION=$(noted_country)
    for word in "${words[@]}"; do
        if [[ $before == *" $word "* ]]; then
            kept+=("$word")
        elif [[ $word == console=tty3 && $before == *" console=tty1 "* ]]; then
            kept+=(console=tty1)
        elif [[ $word == "$region" ]]; then
            if [[ $before =~ \ ($REGION=[^ ]*) ]]; then kept+=("${BASH_REMATCH[1]}"); fi
        elif [[ $ours != *" $word "* ]]; then
            kept+=("$word")
        fi
    done
    echo "${kept[*]}"
}

new_cmdline() {
    local line option
    line=" $(owners_cmdline) "
    line=${line// console=tty1 / console=tty3 }
    for option in "${KERNEL_OPTIONS[@]}"; do
        [[ $line == *" ${option%%=*}"[\ =]* ]] || line+="$option "
    done
    echo "${line:1:-1}"
}

# edit_boot_files true|false
edit_boot_files() {
    local config cmdline file
    config=$(config_with "$(new_block "$1")"$'\n')
    cmdline=$(new_cmdline)
    for file in "$CONFIG" "$CMDLINE"; do
        [[ -f $ROOT$file$BACKUP ]] || put "$file$BACKUP" <"$ROOT$file"
    done
    put "$CMDLINE" <<<"$cmdline"
    put "$CONFIG" <<<"$config"
}

# Byte for byte, unless the owner has changed the file since.
restore() {
    local file=$1 text=$2 backup=$ROOT$1$BACKUP
    if [[ -f $backup && $(words_of "$backup") == "$(words_of /dev/stdin <<<"$text")" ]]; then
        put "$file" <"$backup"
    else
        put "$file" <<<"$text"
    fi
    remove "$file$BACKUP"
}

restore_boot_files() {
    local text
    if [[ -f $ROOT$CMDLINE$BACKUP ]]; then
        text=$(owners_cmdline)
        restore "$CMDLINE" "$text"
    fi
    if [[ -f $ROOT$CONFIG && (-n $(our_block) || -f $ROOT$CONFIG$BACKUP) ]]; then
        text=$(config_with "")
        restore "$CONFIG" "$text"
    fi
}
