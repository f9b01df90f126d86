# Shared by run and test. Every message goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(gcc libc6-dev meson ninja-build pkgconf gettext libgtk-4-dev libadwaita-1-dev libxml2-dev
    libjson-glib-dev libarchive-dev libgeos-dev libcgif-dev libimagequant-dev adwaita-icon-theme librsvg2-common
    fonts-cantarell shared-mime-info)

# Installs those of the named Debian packages that are missing.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if ! command -v meson >/dev/null ||
            ! pkg-config --exists gtk4 libadwaita-1 libxml-2.0 json-glib-1.0 libarchive geos cgif imagequant 2>/dev/null; then
            echo "Install your system's equivalents of these Debian packages, then run this again: $*" >&2
            exit 1
        fi
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing: ${missing[*]}" >&2
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [MESON OPTIONS]: sets a build folder up, unless that is done.
configure() {
    local folder=$root/$1
    shift
    [ -f "$folder/build.ninja" ] || meson setup "$folder" "$root" "$@" >&2
}
