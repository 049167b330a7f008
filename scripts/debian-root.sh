# Sourced after set-up.sh. Makes a bare Debian in a folder, and runs commands in it. Both need root.

# make_root FOLDER SUITE. Replaces what is there. The packages that it downloads are kept in build/.
make_root() {
    local packages=$root/build/debian-$2.tar
    install_packages debootstrap
    mkdir -p "$root/build" "$(dirname "$1")"
    as_root rm -rf --one-file-system "$1"
    [ -f "$packages" ] || as_root debootstrap --variant=minbase --make-tarball="$packages" "$2" "$1" >/dev/null
    as_root debootstrap --variant=minbase --unpack-tarball="$packages" "$2" "$1" >/dev/null
    # The root reaches the network as its host does, which may be through a proxy with a certificate of its own.
    as_root cp /etc/hosts /etc/resolv.conf "$1/etc"
    as_root cp /etc/ssl/certs/ca-certificates.crt "$1/etc/host-certificates.crt"
}

# in_root FOLDER USER COMMAND... Where the root has a folder /coppice, the checkout shows there.
# The mounts are in a namespace of their own, and end with it.
in_root() {
    as_root unshare --mount bash -ec 'mount --rbind /proc "$0/proc"; mount --rbind /dev "$0/dev"
        [ ! -d "$0/coppice" ] || mount --bind "$1" "$0/coppice"; exec chroot "$0" "${@:2}"' \
        "$1" "$root" runuser -u "$2" -- env -i HOME="/home/$2" USER="$2" LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
        NODE_EXTRA_CA_CERTS=/etc/host-certificates.crt PATH="/home/$2/.local/bin:/usr/sbin:/usr/bin" "${@:3}"
}
