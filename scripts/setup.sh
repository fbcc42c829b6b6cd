# shellcheck shell=bash
# Sourced by the other scripts. Each `need_*` finds a tool or installs it into one cache folder.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
cache="${DOLLIGI_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/dolligi}"
mkdir -p "$cache"

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
fail() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null; }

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

can_apt() { [ "$(id -u)" = 0 ] && has apt-get; }

from_apt() {
  can_apt || return 1
  say "Installing $* with apt"
  { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"; } >/dev/null
}

# Compiles the program $1 from version $3 of the crate $2, unoptimised because that is far quicker.
from_crates() {
  local folder="$cache/$1-$3"
  if [ ! -x "$folder/bin/$1" ]; then
    say "Compiling $1 $3 (once, a minute or two)"
    cargo install --quiet "$2" --version "$3" --bin "$1" --locked --debug --root "$folder" || return 1
  fi
  PATH="$folder/bin:$PATH"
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
  from_conda rust rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk binaryen ||
    fail "Rust with WebAssembly is needed: install https://rustup.rs, then run: rustup target add wasm32-unknown-unknown"
}

need_trunk() {
  PATH="$PATH:$cache/trunk/bin"
  has trunk && return
  from_conda trunk-tools trunk binaryen && return
  say "Compiling trunk (once, several minutes)"
  cargo install trunk --locked --root "$cache/trunk"
}

# Trunk downloads this itself where it can. This is for where it cannot.
need_wasm_bindgen() {
  local version
  version=$(wasm_bindgen_version)
  if [ ! -x "$cache/wasm-bindgen-$version/bin/wasm-bindgen" ]; then
    say "Compiling wasm-bindgen $version (once, a few minutes)"
    env -u CARGO_ENCODED_RUSTFLAGS cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --debug --root "$cache/wasm-bindgen-$version"
  fi
  PATH="$cache/wasm-bindgen-$version/bin:$PATH"
}

need_binaryen() {
  has wasm-opt || from_conda binaryen binaryen ||
    fail "Binaryen's wasm-opt is needed: https://github.com/WebAssembly/binaryen/releases"
}

wasm_bindgen_version() {
  sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock
}

# Node, and the packages that building and serving need. With `dev`, those of the tests too.
need_node() {
  local mark="web/node_modules/.installed" option=--omit=dev
  [ "${1:-}" = dev ] && mark+=-dev option=--include=dev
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

# Leaves CHROMIUM unset if Playwright's own browser is to be used.
need_chromium() {
  local name
  [ -n "${CHROMIUM:-}" ] && return
  has chromium || has chromium-browser || has google-chrome || from_apt chromium fonts-noto-cjk || true
  for name in chromium chromium-browser google-chrome; do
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
  { has firefox-esr || has firefox; } && has WebKitWebDriver && has xvfb-run ||
    from_apt --no-install-recommends firefox-esr webkit2gtk-driver xvfb xauth dbus-x11 || true
  has geckodriver || from_conda geckodriver geckodriver || true
  FIREFOX=$(readlink -f "$(command -v firefox-esr || command -v firefox)" || true)
  GECKODRIVER=$(command -v geckodriver || true)
  WEBKIT_DRIVER=$(has xvfb-run && command -v WebKitWebDriver || true)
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
