# shellcheck shell=bash
# Source this file to install what a script needs.

tools="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/.tools"

has_target() {
    local libraries
    libraries="$(rustc --print target-libdir --target "$1" 2>/dev/null)" && [ -d "$libraries" ]
}

# from_conda_forge PREFIX PACKAGE...: installs them in that folder.
from_conda_forge() {
    local action=create
    [ -d "$1/conda-meta" ] && action=install
    echo "Installing ${*:2} in $1" >&2
    micromamba "$action" --yes --quiet --root-prefix "$tools/mamba" --prefix "$1" \
        --override-channels --channel conda-forge "${@:2}" >&2
}

# use_target TRIPLE: afterwards `cargo` can build for that target. If the installed Rust lacks it and
# rustup cannot add it, conda-forge's Rust is installed under .tools/ and put first on PATH.
use_target() {
    local target="$1" prefix="$tools/rust" version=1.94.0
    has_target "$target" && return
    if [ ! -d "$prefix/lib/rustlib/$target" ]; then
        rustup target add "$target" >/dev/null 2>&1 && has_target "$target" && return
        if ! command -v micromamba >/dev/null; then
            echo "Rust cannot build for $target here." \
                "Run 'rustup target add $target', or install micromamba, and try again." >&2
            return 1
        fi
        from_conda_forge "$prefix" "rust=$version" "rust-std-$target=$version" || return
    fi
    export PATH="$prefix/bin:$PATH"
}

# use_program NAME [PACKAGE]: afterwards that program is on PATH. If it is missing, conda-forge's
# package, by default of the same name, is installed under .tools/.
use_program() {
    local prefix="$tools/$1"
    command -v "$1" >/dev/null && return
    if [ ! -x "$prefix/bin/$1" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "This needs $1. Install it, or micromamba, and try again." >&2
            return 1
        fi
        from_conda_forge "$prefix" "${2:-$1}" || return
    fi
    export PATH="$PATH:$prefix/bin"
}

# use_packages NAME...: installs any of these Debian packages that are missing, or says how to.
use_packages() {
    [ "$(dpkg-query --show --showformat '${db:Status-Status}\n' "$@" 2>/dev/null |
        grep -cx installed)" = $# ] && return
    if [ "$(id -u)" != 0 ] || ! command -v apt-get >/dev/null; then
        echo "This needs some packages. On Debian or Ubuntu: sudo apt-get install $*" >&2
        return 1
    fi
    apt-get update -qq >&2
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >&2
}

# Mesa's software Vulkan stands in for a GPU.
use_software_gpu() {
    compgen -G '/usr/share/vulkan/icd.d/lvp_icd*' >/dev/null ||
        use_packages mesa-vulkan-drivers libvulkan1
}
