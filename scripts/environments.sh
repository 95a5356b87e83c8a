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

# The keychain tests need a Secret Service. Without one they skip, or fail in CI, so a failure here stops nothing.
install_secret_service() {
    if command -v gnome-keyring-daemon >/dev/null && command -v dbus-run-session >/dev/null; then
        return
    fi
    if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
        echo "Installing gnome-keyring and dbus ..." >&2
        apt-get update -qq >&2 || true
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends gnome-keyring dbus \
            </dev/null >/dev/null && return
    fi
    echo "The keychain tests need Linux with gnome-keyring and dbus." >&2
}

needs_python() {
    echo "myfolks needs Python 3.11 or newer. Install it, or name it in the variable PYTHON." >&2
    exit 2
}
