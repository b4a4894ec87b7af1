# Sourced by ./play and ./check, which set $root. Keeps a virtual environment up to date.

fail() {
    echo "tossup: $*" >&2
    exit 1
}

is_new_enough() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' </dev/null >/dev/null 2>&1
}

# Sets $python.
find_python() {
    if [ -n "${PYTHON:-}" ]; then
        python=$PYTHON
        is_new_enough "$python" || fail "PYTHON is '$PYTHON', which is not Python 3.11 or later."
        return
    fi
    for python in python3 python; do
        is_new_enough "$python" && return
    done
    folders=$PATH:
    while [ -n "$folders" ]; do
        for python in "${folders%%:*}"/python3.[1-9][0-9]; do
            is_new_enough "$python" && return
        done
        folders=${folders#*:}
    done
    fail "Python 3.11 or later is needed. Install it from python.org or your package manager."
}

is_ready() {
    [ -x "$bin/python" ] && [ "$(cat "$venv/made-for" 2>/dev/null)" = "$wanted" ]
}

# A virtual environment cannot be moved. So $venv is a link to one of two folders: the new
# environment is built in the other, and the link changes only once that has worked.
build() {
    old=$1.a new=$1.b
    [ "$(readlink "$venv")" = "$old" ] || old=$1.b new=$1.a
    # Standard input stays unread: it may hold the player's answers.
    if ! log=$({ "$python" -P -m venv --clear "$root/$new" &&
        "$root/$new/bin/python" -P -m pip install --quiet ${3:-} --editable "$root${2:-}"
    } </dev/null 2>&1)
    then
        rm -rf "${root:?}/$new"
        fail "setting up $1 failed:
$log"
    fi
    printf '%s\n' "$wanted" >"$root/$new/made-for"
    rm -rf "$venv"
    ln -s "$new" "$venv"
    rm -rf "${root:?}/$old"
}

# prepare FOLDER [EXTRAS [PIP_OPTION]] sets $bin. The install is editable, so it runs the
# checkout's code.
prepare() {
    venv=$root/$1
    bin=$venv/bin
    wanted="$root ${PYTHON:-} $(cksum <"$root/pyproject.toml")"
    is_ready && return
    find_python
    "$python" -P -c 'import ensurepip, venv' 2>/dev/null ||
        fail "Python's venv module is needed. On Debian or Ubuntu, install python3-venv."
    [ -w "$root" ] || fail "cannot set up $1: $root is read-only."
    echo "tossup: setting up $1, which takes a minute the first time..." >&2
    {
        # One set-up at a time, on any disk that has locks. The system lifts this one when file 9
        # closes, so even a killed set-up leaves none behind.
        "$python" -P -c 'import fcntl; fcntl.flock(9, fcntl.LOCK_EX)' 2>/dev/null || true
        is_ready || build "$@"
    } 9>"$venv.lock"
}
