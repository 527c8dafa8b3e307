#!/bin/bash
# `inside.sh CARD WORK [OPTION...]`, in namespaces of its own: mounts the card and runs the installer in it.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail

HERE=$(cd "$(dirname "$0")" && pwd)
SOURCE=${HERE%/*/*}
source "$HERE/../install/change.sh"
source "$HERE/../install/source.sh"
source "$HERE/card.sh"
source "$HERE/seal.sh"
card=$1 work=$2 root=$2/root
shift 2

mkdir "$root"
mount -t ext4 -o "loop,offset=$(offset_of "$card" 2)" "$card" "$root"
# Held open, the loop device outlives its mount.
loop=$(findmnt --noheadings --output SOURCE "$root")
exec 8<"$loop"
umount "$root"
resize2fs -f "$loop"
mount -t ext4 "$loop" "$root"
exec 8<&-

[[ -d $root/boot/firmware && -x $root/usr/bin/env ]] || die "The base is not Raspberry Pi OS: it has no /boot/firmware."
refuse_passwords "$root"
mount --bind "$work/boot" "$root/boot/firmware"
mount -t proc proc "$root/proc"
for folder in dev run tmp; do mount -t tmpfs tmpfs "$root/$folder"; done
cp -a /dev/{null,zero,full,random,urandom,tty,fd,stdin,stdout,stderr} "$root/dev"
mkdir -m 1777 "$root"/{dev/shm,dev/pts,run/lock}
mount -t devpts -o newinstance,ptmxmode=666 devpts "$root/dev/pts"
ln -s pts/ptmx "$root/dev/ptmx"
mkdir "$root/run/source"
(cd "$SOURCE" && cp -R "${SOURCE_FILES[@]}" "$root/run/source")

# This machine's way to the network is lent through /run, so that none of it is written to the card.
cp -L /etc/resolv.conf "$root/run/resolv.conf"
mv "$root/etc/resolv.conf" "$root/etc/resolv.conf.base"
ln -s /run/resolv.conf "$root/etc/resolv.conf"
# On x86, emulate a Pi 4's processor. QEMU's default signs every return address, which is many times slower.
environment=(PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 HOME=/tmp QEMU_CPU=cortex-a72)
for name in {http,https,no}_proxy PIP_INDEX_URL "${!HF_HUB_@}" HF_ENDPOINT; do
    if [[ -v $name ]]; then environment+=("$name=${!name}"); fi
done
if cp "${PIP_CERT:-/etc/ssl/certs/ca-certificates.crt}" "$root/run/certificates" 2>/dev/null; then
    environment+=("PIP_CERT=/run/certificates" "SSL_CERT_FILE=/run/certificates")
fi

chroot "$root" /usr/bin/env -i "${environment[@]}" bash /run/source/systemd/appliance.sh install "$@"

mv -f "$root/etc/resolv.conf.base" "$root/etc/resolv.conf"
seal "$root"
sync -f "$root"
# Deleted files would still be in the image, and make it larger.
fstrim "$root" || echo "The free space could not be cleared, so the image will be larger."
umount --recursive "$root"
