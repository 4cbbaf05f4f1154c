# shellcheck shell=bash
# Source this file, then `use_target TRIPLE`: afterwards `cargo` can build for that target.
#
# The installed Rust is used if it has the target or rustup can add it. Failing that, conda-forge's
# Rust is installed under .tools/ and put first on PATH.

tools="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)/.tools"

has_target() {
    local libraries
    libraries="$(rustc --print target-libdir --target "$1" 2>/dev/null)" && [ -d "$libraries" ]
}

use_target() {
    local target="$1" prefix="$tools/rust" version=1.94.0 action=create
    has_target "$target" && return
    if [ ! -d "$prefix/lib/rustlib/$target" ]; then
        rustup target add "$target" >/dev/null 2>&1 && has_target "$target" && return
        if ! command -v micromamba >/dev/null; then
            echo "Rust cannot build for $target here." \
                "Run 'rustup target add $target', or install micromamba, and try again." >&2
            return 1
        fi
        echo "Installing Rust $version for $target in $prefix" >&2
        [ -d "$prefix/conda-meta" ] && action=install
        micromamba "$action" --yes --quiet --root-prefix "$tools/mamba" --prefix "$prefix" \
            --override-channels --channel conda-forge \
            "rust=$version" "rust-std-$target=$version" >&2 || return
    fi
    export PATH="$prefix/bin:$PATH"
}
