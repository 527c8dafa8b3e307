#!/bin/bash
# `suite.sh CARD ARGUMENT...`, in namespaces of its own: runs pytest on this checkout, in a scratch copy of the image.
set -euo pipefail
root=${1%.img}
mkdir -p "$root"
mount -o loop,offset=$((520 << 20)) "$1" "$root"
shift
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
tar -C "$(dirname "$0")/../.." --exclude=./.venv --exclude=./build --exclude=./dist --exclude=__pycache__ -c . |
    tar -C "$root/srv" -x
cp -L /etc/resolv.conf "$root/etc"
cp "${PIP_CERT:-/etc/ssl/certs/ca-certificates.crt}" "$root/tmp/certificates"

inside() {
    chroot "$root" /usr/bin/env -i --chdir=/srv PATH=/opt/buzzbox/current/bin:/usr/bin HOME=/tmp LANG=C.UTF-8 \
        PIP_CERT=/tmp/certificates QT_QPA_PLATFORM=offscreen "$@"
}
inside python -m pip install --quiet pytest xlwt
inside python -c 'import platform, PySide6; print(platform.machine(), platform.python_version(), PySide6.__version__)'
inside python -m pytest -q -ra "$@"
