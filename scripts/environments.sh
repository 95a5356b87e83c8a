# Shared by scripts/run and scripts/test, which set $root first.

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

# install_into FOLDER PYTHON STAMP PIP_ARGUMENT...: installs once for each state of pyproject.toml and each location.
install_into() {
    folder=$1 python=$2 stamp=$1/.installed-$3
    shift 3
    wanted="$(cksum <"$root/pyproject.toml") $root $*"
    if [ -f "$stamp" ] && [ "$(cat "$stamp")" = "$wanted" ]; then
        return
    fi
    echo "Installing into $folder ..." >&2
    if ! "$folder/bin/python" -m pip --version >/dev/null 2>&1; then
        "$python" -m venv --clear "$folder" >&2
    fi
    if ! "$folder/bin/python" -m pip install --disable-pip-version-check "$@" </dev/null >"$folder/install.log" 2>&1; then
        cat "$folder/install.log" >&2
        exit 2
    fi
    echo "$wanted" >"$stamp"
}

has() {
    command -v "$1" >/dev/null
}

# install_from_system PACKAGE...: fails where it cannot. The tests that need them then skip, or fail in CI.
install_from_system() {
    [ "$(id -u)" = 0 ] && has apt-get || return 1
    echo "Installing $* ..." >&2
    apt-get update -qq >&2 || true
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" </dev/null >/dev/null
}

install_secret_service() {
    { has gnome-keyring-daemon && has dbus-run-session; } || install_from_system gnome-keyring dbus ||
        echo "The keychain tests need Linux with gnome-keyring and dbus." >&2
}

install_chromium() {
    has chromium || has chromium-browser || has google-chrome || install_from_system chromium ||
        echo "The page's tests need Chromium or Chrome on the path." >&2
}

# Installs once for each state of the lock file. Fails if there is no Node.
install_page_tools() {
    { has node && has npm; } || install_from_system nodejs npm || return 1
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
