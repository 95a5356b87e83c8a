# Shared by the scripts beside it, which set $root first.

# find_python FIRST LAST: prints a Python 3 whose minor version is in that range. $PYTHON is tried first.
find_python() {
    for candidate in "${PYTHON:-python3}" python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$candidate" -c "import sys; sys.exit(not (3, $1) <= sys.version_info[:2] <= (3, $2))" 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    return 1
}

has() {
    command -v "$1" >/dev/null
}

identity_of() {
    "$1" -c 'import sys; print(sys.version)' 2>/dev/null
}

# make_environment FOLDER PYTHON: one that this Python made is kept.
make_environment() {
    if [ -x "$1/bin/pip" ] && [ "$(identity_of "$1/bin/python")" = "$(identity_of "$2")" ]; then
        "$1/bin/pip" --version >/dev/null 2>&1 && return
    fi
    { [ -n "${uv:-}" ] && "$uv" venv --quiet --clear --seed --python "$(command -v "$2")" "$1"; } ||
        "$2" -m venv --clear "$1" >&2
}

# Sets $uv, which installs many times faster than pip, if it can be had. It does not read pip's choice of index.
find_uv() {
    uv=$root/.venv/bin/uv
    [ -x "$uv" ] || "$root/.venv/bin/pip" install --disable-pip-version-check uv >/dev/null 2>&1 || uv=
    index=$("$root/.venv/bin/pip" config list | sed -n "s/^[^.]*\.index-url='\(.*\)'$/\1/p" | head -n 1)
    [ -z "$index" ] || export UV_DEFAULT_INDEX="${UV_DEFAULT_INDEX:-$index}"
}

# install_into FOLDER PYTHON STAMP PIP_ARGUMENT...: installs once for each state of pyproject.toml and each location.
install_into() {
    folder=$1 python=$2 stamp=$1/.installed-$3 log=$1/install.log
    shift 3
    wanted="$(cksum <"$root/pyproject.toml") $root $*"
    if [ -f "$stamp" ] && [ "$(cat "$stamp")" = "$wanted" ]; then
        return
    fi
    echo "Installing into $folder ..." >&2
    make_environment "$folder" "$python"
    if ! { [ -n "${uv:-}" ] && "$uv" pip install --python "$folder/bin/python" "$@" </dev/null >"$log" 2>&1; } &&
        ! "$folder/bin/python" -m pip install --disable-pip-version-check "$@" </dev/null >"$log" 2>&1; then
        cat "$log" >&2
        exit 2
    fi
    echo "$wanted" >"$stamp"
}

# Installs in one go what is missing, where it may. The tests that need the rest then skip, or fail in CI.
install_system_tools() {
    set --
    { has gnome-keyring-daemon && has dbus-run-session; } || set -- "$@" gnome-keyring dbus
    has chromium || has chromium-browser || has google-chrome || set -- "$@" chromium
    { has node && has npm; } || set -- "$@" nodejs npm
    has zsh || set -- "$@" zsh
    has fish || set -- "$@" fish
    [ $# -gt 0 ] || return 0
    if [ "$(id -u)" = 0 ] && has apt-get; then
        echo "Installing $* ..." >&2
        apt-get update -qq >&2 || true
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" </dev/null >/dev/null &&
            return
    fi
    echo "Some tests need these, which are missing: $*." >&2
}

# Installs once for each state of the lock file.
install_page_tools() {
    { has node && has npm; } || return 0
    stamp=$root/page/node_modules/.installed
    wanted=$(cat "$root/page/package.json" "$root/page/package-lock.json" | cksum)
    if [ -f "$stamp" ] && [ "$(cat "$stamp")" = "$wanted" ]; then
        return
    fi
    echo "Installing into $root/page/node_modules ..." >&2
    (cd "$root/page" && npm ci --loglevel=error </dev/null >&2) || exit 2
    echo "$wanted" >"$stamp"
}

needs_python() {
    echo "myfolks needs Python 3.11 or newer. Install it, or name it in the variable PYTHON." >&2
    exit 2
}
