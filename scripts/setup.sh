# shellcheck shell=sh
# The set-up behind scripts/play and scripts/test, which set $checkout and then source this.
# It speaks in whole lines on standard error, for screen readers, and never reads standard input.

venv=${checkout:?}/.venv

play_packages="ca-certificates espeak-ng libportaudio2"
test_packages="$play_packages pulseaudio pulseaudio-utils libasound2-plugins flite"
test_packages="$test_packages speech-dispatcher speech-dispatcher-espeak-ng"

set_up_play() {
    is_ready play && return
    say "Setting up Reckon Voice. This is needed once, and takes a minute or two."
    install_system_packages "$play_packages" ||
        say "The game will start anyway, but may have no sound until then."
    install_python_packages play requirements.lock
} </dev/null >&2

set_up_test() {
    install_system_packages "$test_packages" || say "Tests that need them will fail until then."
    is_ready test || install_python_packages test requirements-test.lock
    (cd "$checkout" && quietly "$venv/bin/python" -m tests.support.model) ||
        fail "The speech model for the tests could not be fetched. Check your connection."
} </dev/null >&2

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "$@"
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

# Run a command, and show the end of its output only if it fails.
quietly() {
    output=$("$@" 2>&1) && return
    printf '%s\n' "$output" | tail -n 8 >&2
    return 1
}

# Changes when the dependencies or Python do, or when the checkout moves.
fingerprint() {
    printf '%s\n' "$checkout"
    wc -c "$venv/bin/python"
    cat "$checkout/pyproject.toml" "$checkout"/requirements*.lock | cksum
}

is_ready() {
    [ -f "$venv/ready-to-$1" ] && [ "$(cat "$venv/ready-to-$1")" = "$(fingerprint 2>&1)" ]
}

# System packages

install_system_packages() {
    if ! has apt-get; then
        # macOS has its own voices, and PortAudio comes inside a Python package there.
        [ "$(uname)" = Darwin ] && [ "$1" = "$play_packages" ] && return
        say "If you lack any of these packages, install them. Debian calls them: $1."
        return
    fi
    missing=
    for package in $1; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -z "$missing" ] && return
    # --no-remove keeps PulseAudio from displacing a desktop's own sound server.
    apt="apt-get -qq update; DEBIAN_FRONTEND=noninteractive apt-get -qq install"
    apt="$apt --no-install-recommends --no-remove -o DPkg::Lock::Timeout=60$missing"
    if [ "$(id -u)" = 0 ]; then
        say "Installing system packages with apt:$missing."
        quietly sh -c "$apt" && return
    elif has sudo; then
        say "Installing system packages with sudo and apt:$missing. It may ask for your password."
        quietly sudo sh -c "$apt" && return
    fi
    say "Some system packages are missing. As an administrator, run: apt install$missing"
    return 1
}

# Python packages

# Takes "play" or "test", and the lock file. A second set-up waits for the first.
install_python_packages() (
    exec 9<"$checkout/scripts/setup.sh"
    if has flock && ! flock -n 9; then
        say "Waiting for another set-up to finish."
        flock 9
    fi
    is_ready "$1" && return
    if ! is_ready play || [ -e "$venv/unfinished" ]; then
        create_environment
    fi
    touch "$venv/unfinished"
    say "Installing Python packages into $venv."
    { pip_install --require-hashes --requirement "$checkout/$2" &&
        pip_install --no-deps --editable "$checkout"; } ||
        fail "The Python packages could not be installed. Check your connection and try again."
    # Python may be set never to cache what it compiles, which would slow every start.
    "$venv/bin/python" -m compileall -q "$checkout/reckon_voice" || true
    # Whatever can run the tests can also play.
    fingerprint | tee "$venv/ready-to-play" >"$venv/ready-to-$1"
    rm "$venv/unfinished"
    say "The Python packages are ready."
)

pip_install() {
    quietly "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-input \
        --use-pep517 "$@"
}

find_python() {
    for name in ${PYTHON:+"$PYTHON"} python3 python3.13 python3.12 python3.11 python; do
        "$name" -c 'import sys; assert sys.version_info >= (3, 11); print(sys._base_executable)' \
            2>/dev/null && return
    done
    return 1
}

create_environment() {
    python=$(find_python) || fail "Reckon Voice needs Python 3.11 or newer. Install it first."
    quietly "$python" -m venv --clear --without-pip "$venv" ||
        fail "Cannot create $venv. Check that you may write there, and that Python has venv."
    "$venv/bin/python" -m ensurepip >/dev/null 2>&1 || quietly borrow_pip ||
        fail "This Python has no pip. Install your system's python3-venv package and try again."
}

# Debian's Python comes without pip. Fetching its wheel with private apt lists needs no root.
borrow_pip() (
    scratch=$venv/apt
    mkdir -p "$scratch/lists/partial" && cd "$scratch" || return
    set -- -qq -o Dir::State::Lists="$scratch/lists" -o Dir::Cache="$scratch" \
        -o APT::Sandbox::User="$(id -un)"
    apt-get "$@" update || true # One unreachable source need not stop us.
    apt-get "$@" download python3-pip-whl && dpkg-deb --extract ./*.deb . || return
    set -- usr/share/python-wheels/pip-*.whl
    "$venv/bin/python" "$1/pip" install --no-index "$1" && rm -r "$scratch"
)
