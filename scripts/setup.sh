# shellcheck shell=bash
# Sourced by the other scripts. Each `need_*` finds a tool or installs it into one cache folder.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
cache="${DOLLIGI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/dolligi}"
mkdir -p "$cache"

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
GECKODRIVER_VERSION=0.37.1
PYTHON_TOOLS=(ruff==0.16.9 mypy==2.3.0 check-jsonschema==0.39.0)

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
fail() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }
has_version() { has "$1" && [[ "$("$1" --version) " == *" $2 "* ]]; }

# Runs a command for at most $1 seconds, since without a network downloads hang.
within() {
  if has timeout; then timeout "$@"; else shift; "$@"; fi
}

# Puts conda-forge packages on PATH, from the cache folder named $1.
from_conda() {
  local folder="$cache/$1"
  shift
  if [ ! -e "$folder/.complete" ]; then
    has micromamba || return 1
    say "Installing $* from conda-forge"
    micromamba create -y -q -p "$folder" --override-channels -c conda-forge "$@" >&2 || return 1
    touch "$folder/.complete"
  fi
  PATH="$folder/bin:$PATH"
}

# The only step that changes anything outside the cache folder and Rust's own.
from_apt() {
  [ "$(id -u)" = 0 ] && has apt-get || return 1
  if [ -n "${DOLLIGI_NO_APT:-}" ]; then
    say "DOLLIGI_NO_APT is set, so these system packages are not installed: $*"
    return 1
  fi
  say "Installing these system packages and what they depend on, with apt: $*"
  say "To install none, set DOLLIGI_NO_APT=1"
  { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"; } >/dev/null
}

# Compiles the program $1 from version $3 of the crate $2, unoptimised because that is far quicker.
from_crates() {
  local folder="$cache/$1-$3"
  local install=(env CARGO_PROFILE_DEV_DEBUG=0 cargo install --quiet "$2" --version "$3" --bin "$1" --debug --root "$folder")
  PATH="$folder/bin:$PATH"
  [ -x "$folder/bin/$1" ] && return
  say "Compiling $1 $3 (once, a few minutes)"
  "${install[@]}" --locked && return
  # A mirror of the registry may lack a version that the crate's lock file names.
  say "Trying again without its lock file"
  CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS=fallback "${install[@]}"
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

need_rust() {
  has_wasm_target && return
  if [ ! -e "$cache/rust/.complete" ] && has rustup; then
    say "Adding the WebAssembly target with rustup"
    within 90 rustup target add wasm32-unknown-unknown && return
  fi
  from_conda rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 ||
    fail "Rust with WebAssembly is needed: install https://rustup.rs, then run: rustup target add wasm32-unknown-unknown"
}

need_trunk() {
  has_version trunk "$TRUNK_VERSION" ||
    from_conda "conda-trunk-$TRUNK_VERSION" "trunk=$TRUNK_VERSION" ||
    from_crates trunk trunk "$TRUNK_VERSION" ||
    fail "trunk $TRUNK_VERSION is needed: https://trunkrs.dev"
}

# The program must have exactly the version of the library.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  has_version wasm-bindgen "$version" ||
    from_crates wasm-bindgen wasm-bindgen-cli "$version" ||
    fail "wasm-bindgen $version is needed: cargo install wasm-bindgen-cli --version $version"
}

# npm's build is the same program compiled for Node, and slower.
need_binaryen() {
  local folder="$cache/npm-binaryen-$BINARYEN_VERSION"
  has_version wasm-opt "$BINARYEN_VERSION" && return
  from_conda "conda-binaryen-$BINARYEN_VERSION" "binaryen=$BINARYEN_VERSION" && return
  if [ ! -x "$folder/node_modules/.bin/wasm-opt" ]; then
    say "Installing Binaryen $BINARYEN_VERSION from npm"
    npm install --prefix "$folder" --no-audit --no-fund "binaryen@$BINARYEN_VERSION.0.0" >&2
  fi
  PATH="$folder/node_modules/.bin:$PATH"
}

# Node, and npm packages: with `site` those that building and serving need, with `dev` those of the tests too.
need_node() {
  local mark="web/node_modules/.installed" option=--omit=dev
  [ "$1" = dev ] && mark+=-dev option=--include=dev
  if ! has node || [ "$(node -p 'parseInt(process.versions.node)')" -lt 20 ]; then
    from_conda node nodejs=22 || fail "Node 20 or later is needed: https://nodejs.org"
  fi
  if ! cmp -s web/package-lock.json "$mark"; then
    say "Installing the npm packages"
    (cd web && npm ci "$option" --no-audit --no-fund >&2)
    tee web/node_modules/.installed <web/package-lock.json >"$mark"
  fi
  PATH="$PWD/web/node_modules/.bin:$PATH"
}

# Prefers the build that Debian names $1. Leaves CHROMIUM unset if Playwright's own browser is to be used.
need_chromium() {
  local preferred=$1 name
  [ -n "${CHROMIUM:-}" ] && return
  has "$preferred" || from_apt "$preferred" fonts-noto-cjk || true
  for name in "$preferred" chromium chromium-browser google-chrome; do
    if has "$name"; then
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  say "Downloading Playwright's Chromium"
  within 600 playwright install chromium || fail "Chromium is needed: install it, or set CHROMIUM to its path"
}

# Sets what web/tools/webdriver.ts needs. The tests of a browser that cannot be had say that they were skipped.
want_firefox_and_webkit() {
  { has firefox-esr || has firefox; } && has WebKitWebDriver && has xvfb-run && has dbus-run-session ||
    from_apt firefox-esr webkit2gtk-driver xvfb xauth dbus-daemon || true
  FIREFOX=$(readlink -f "$(command -v firefox-esr || command -v firefox)" || true)
  if [ -n "$FIREFOX" ] && ! has geckodriver; then
    from_conda "conda-geckodriver-$GECKODRIVER_VERSION" "geckodriver=$GECKODRIVER_VERSION" ||
      from_crates geckodriver geckodriver "$GECKODRIVER_VERSION" || true
  fi
  GECKODRIVER=$(command -v geckodriver || true)
  WEBKIT_DRIVER=
  if has xvfb-run && has dbus-run-session; then WEBKIT_DRIVER=$(command -v WebKitWebDriver || true); fi
  export FIREFOX GECKODRIVER WEBKIT_DRIVER
}

# The Java runtime's natives depend on the internals of this one version.
is_jdk_17() {
  [ -x "$1/bin/jlink" ] && [ -d "$1/jmods" ] && grep -q '^JAVA_VERSION="17[."]' "$1/release"
}

find_jdk() {
  local home
  for home in "${JDK17_HOME:-}" "${JAVA_HOME:-}" /usr/lib/jvm/*17* /Library/Java/JavaVirtualMachines/*17*/Contents/Home "$cache/jdk/lib/jvm"; do
    if is_jdk_17 "$home"; then
      export JDK17_HOME="$home"
      PATH="$home/bin:$PATH"
      return
    fi
  done
  return 1
}

need_jdk() {
  find_jdk || { { from_conda jdk openjdk=17 || from_apt openjdk-17-jdk-headless; } && find_jdk; } ||
    fail "JDK 17 is needed for the Java runtime: install it and set JDK17_HOME, or pass --lite"
}

# Makes sure of the program $1: from conda-forge as $2, or else from apt as $3.
need_program() {
  has "$1" || from_conda "$1" "$2" || { [ -n "${3:-}" ] && from_apt "$3"; } || fail "$1 is needed: please install it"
}

need_python_tools() {
  local folder="$cache/python-tools"
  need_program python3 python python3
  if [ "$(cat "$folder/.complete" 2>/dev/null)" != "${PYTHON_TOOLS[*]}" ]; then
    # Debian ships this part of Python apart.
    python3 -c 'import ensurepip' 2>/dev/null || from_apt python3-venv || fail "Python's venv module is needed"
    say "Installing ${PYTHON_TOOLS[*]} from PyPI"
    python3 -m venv --clear "$folder"
    "$folder/bin/pip" install --quiet --disable-pip-version-check "${PYTHON_TOOLS[@]}" >&2
    echo "${PYTHON_TOOLS[*]}" >"$folder/.complete"
  fi
  PATH="$folder/bin:$PATH"
}

# Its makers publish it on none of npm, crates.io and PyPI.
want_shellcheck() {
  has shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck || true
}
