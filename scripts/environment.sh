# Sourced by ./play and ./check, which set $root. Keeps a virtual environment up to date.

fail() {
    echo "tossup: $*" >&2
    exit 1
}

find_python() {
    for candidate in ${PYTHON:-python3 python3.13 python3.12 python3.11 python}; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1; then
            echo "$candidate"
            return
        fi
    done
    fail "Python 3.11 or later is needed. Install it from python.org or your package manager."
}

# prepare FOLDER [EXTRAS] sets $bin. The install is editable, so it runs the checkout's code.
prepare() {
    venv=$root/$1
    bin=$venv/bin
    wanted="$root ${PYTHON:-} $(cksum <"$root/pyproject.toml")"
    if [ -x "$bin/python" ] && [ "$(cat "$venv/made-for" 2>/dev/null)" = "$wanted" ]; then
        return
    fi
    python=$(find_python) || exit 1
    "$python" -c 'import ensurepip, venv' 2>/dev/null ||
        fail "Python's venv module is needed. On Debian or Ubuntu, install python3-venv."
    echo "tossup: setting up $1, which takes a minute the first time..." >&2
    # Standard input stays unread: it may hold the player's answers.
    log=$({ "$python" -m venv --clear "$venv" &&
        "$bin/python" -m pip install --quiet --editable "$root${2:-}"; } </dev/null 2>&1) ||
        fail "setting up $1 failed:
$log"
    echo "$wanted" >"$venv/made-for"
}
