#!/bin/sh
# Installs what a make target needs and this machine lacks, saying so first: setup.sh demo|test|lint|bench|redis|uv
set -eu
cd "$(dirname "$0")/.."
PATH="$PATH:$PWD/.tools/bin"

have() { command -v "$1" >/dev/null 2>&1; }
announce() { echo "==> Installing $*"; }
fail() { echo "$*" >&2; exit 1; }

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# system_install WHAT APT_PACKAGES BREW_FORMULA
system_install() {
    if have apt-get; then
        announce "$1: apt-get install $2"
        [ -n "${apt_is_updated-}" ] || as_root apt-get update -qq || true
        apt_is_updated=yes
        # shellcheck disable=SC2086
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $2 >/dev/null
    elif have brew; then
        announce "$1: brew install $3"
        brew install "$3"
    else
        echo "Neither apt-get nor Homebrew is here to install $1. Please install it yourself." >&2
        return 1
    fi
}

# is_current STAMP FILE...: whether the stamp was written from these files as they are now.
is_current() {
    stamp=$1
    shift
    [ -f "$stamp" ] && [ "$(cat "$stamp")" = "$(cksum "$@")" ]
}

need_uv() {
    have uv && return
    python3 -c 'import ensurepip' 2>/dev/null || system_install "Python's venv module" python3-venv python
    announce "uv into .tools/"
    python3 -m venv --clear .tools
    .tools/bin/python -m pip install --quiet --disable-pip-version-check uv
}

# need_packages NAME UV_OPTION: the lock file is a constraint for the program, and a list for development.
need_packages() {
    need_uv
    [ -x .venv/bin/python ] && is_current ".venv/$1.stamp" pyproject.toml requirements.lock && return
    announce "the $1 packages into .venv/"
    [ -x .venv/bin/python ] || uv venv --quiet --clear --python '>=3.11' .venv
    uv pip install --quiet --compile-bytecode --python .venv "$2" requirements.lock --editable '.[demo]'
    cksum pyproject.toml requirements.lock >".venv/$1.stamp"
}

have_new_redis() {
    for program in redis-server valkey-server; do
        major=$("$program" --version 2>/dev/null | sed -n 's/.* v=\([0-9][0-9]*\).*/\1/p')
        [ "${major:-0}" -lt 7 ] || return 0
    done
    return 1
}

need_redis() {
    have_new_redis && return
    have redis-server || have valkey-server || system_install Redis redis-server redis || return 1
    have_new_redis && return
    echo "Redis 7 or later is needed, and this machine's is older. Install a newer one, or Valkey." >&2
    return 1
}

need_browser() {
    .venv/bin/python -m scripts.has_browser && return
    # Ubuntu's Chromium is a snap, which does not start in a container.
    if grep -qs '^ID=debian' /etc/os-release; then
        system_install Chromium "chromium fonts-dejavu-core fonts-noto-color-emoji" chromium
    else
        announce "Playwright's Chromium, with the system libraries that it needs"
        .venv/bin/playwright install --with-deps chromium
    fi
}

need_typescript() {
    is_current node_modules/lock.stamp package-lock.json && return
    have npm || system_install Node.js "nodejs npm" node
    announce "the JavaScript type checker, the type generator and axe-core into node_modules/"
    npm ci --silent --no-audit --no-fund
    cksum package-lock.json >node_modules/lock.stamp
}

need_peer() {
    is_current tests/bench/peer/node_modules/lock.stamp tests/bench/peer/package-lock.json && return
    have npm || system_install Node.js "nodejs npm" node
    announce "boardgame.io into tests/bench/peer/node_modules/"
    npm ci --prefix tests/bench/peer --silent --no-audit --no-fund --ignore-scripts
    cksum tests/bench/peer/package-lock.json >tests/bench/peer/node_modules/lock.stamp
}

case "${1-}" in
demo)
    need_packages runtime --constraints
    need_redis || echo "Going on without Redis."
    ;;
test)
    need_packages development --requirements
    need_redis
    have ps || system_install ps procps ""
    need_browser
    need_typescript
    ;;
lint)
    need_packages development --requirements
    need_typescript
    ;;
bench)
    [ "$(uname)" = Linux ] || fail "The benchmark needs Linux, to keep each side on its own core."
    need_packages development --requirements
    need_redis
    need_browser
    need_peer
    ;;
redis) need_redis ;;
uv) need_uv ;;
*) fail "Usage: $0 demo|test|lint|bench|redis|uv" ;;
esac
