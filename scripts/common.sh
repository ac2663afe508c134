# What the scripts share. Each of them sources this file.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)

# GStreamer's plugins give the webview its sound, and Noto its type in every language and the day's card its emoji.
play_packages="build-essential pkg-config libwebkit2gtk-4.1-dev librsvg2-dev
  gstreamer1.0-plugins-base gstreamer1.0-plugins-good fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji"

say() { printf '%s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }
step() { say "== $*"; "$@"; }
has() { command -v "$1" >/dev/null 2>&1; }

need_rust() {
  has cargo || PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
  has cargo || fail "Dim Sum is built with Rust. Install it from https://rustup.rs and run this again."
}

# Installs those of the named Debian packages that are missing, saying so first.
apt_install() {
  missing=
  for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
  done
  [ -n "$missing" ] || return 0
  sudo=
  if [ "$(id -u)" != 0 ]; then
    has sudo || fail "As root, run: apt-get install$missing"
    sudo=sudo
  fi
  say "Installing with ${sudo:+sudo }apt-get:$missing"
  $sudo apt-get update -qq || say "Some package lists could not be updated; trying with those at hand."
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=300 $missing
}

has_apt() { has apt-get && has dpkg-query; }

# What building and playing need. Where there is no apt, it only names what is missing.
set_up_play() {
  need_rust
  if has_apt; then
    apt_install $play_packages "$@"
  elif [ "$(uname)" = Darwin ]; then
    xcode-select -p >/dev/null 2>&1 || fail "Install Apple's command line tools first: xcode-select --install"
  elif [ "$(uname)" = Linux ] && ! { has cc && pkg-config --exists webkit2gtk-4.1 2>/dev/null; }; then
    fail "Install a C compiler, pkg-config, WebKitGTK 4.1 with its headers, and GStreamer's good plugins:
  Fedora    sudo dnf install gcc webkit2gtk4.1-devel librsvg2-devel gstreamer1-plugins-good
  Arch      sudo pacman -S --needed base-devel webkit2gtk-4.1 librsvg gst-plugins-good
  Others    https://v2.tauri.app/start/prerequisites/"
  fi
}

# It must be run in the project's root.
warn_of_first_build() {
  [ -d "${CARGO_TARGET_DIR:-target}" ] || say "Building Dim Sum. The first build takes a few minutes."
}

need_node() {
  has node || ! has_apt || apt_install nodejs
  has node && [ "$(node -p 'const [major, minor] = process.versions.node.split("."); major * 100 + +minor')" -ge 1819 ] ||
    fail "Install Node 18.19 or later first."
}

# The tools in package.json. It must be run in the project's root. Debian 12 and Ubuntu 24.04 have Node 18, which
# is why Playwright stays at 1.61.
set_up_node() {
  need_node
  has npm || ! has_apt || apt_install npm
  has npm || fail "Install npm first."
  if [ ! -d node_modules ] || [ -n "$(find package-lock.json -newer node_modules)" ]; then
    npm ci --no-audit --no-fund
  fi
}

# What the checks and the tests need besides. It must be run in the project's root.
set_up_tests() {
  [ "$(uname)" = Linux ] || fail "The end-to-end tests need Linux. Here, run: cargo test --workspace"
  set --
  has Xvfb || set -- "$@" xvfb xauth
  has xwininfo || set -- "$@" x11-utils
  has xdotool || set -- "$@" xdotool
  has ps || set -- "$@" procps
  has dbus-daemon || set -- "$@" dbus
  has busctl || set -- "$@" systemd
  [ -e /usr/share/dbus-1/services/org.a11y.Bus.service ] || set -- "$@" at-spi2-core
  has WebKitWebDriver || set -- "$@" webkit2gtk-driver
  [ -n "${CHROMIUM:-}" ] || has chromium || has chromium-browser || has google-chrome || set -- "$@" chromium
  has_apt || [ $# = 0 ] || fail "Install what Debian calls: $*"
  set_up_play "$@"
  set_up_node
}

# The app, the bridge and the Rust tests at once. Building fewer of them would change the features of some
# dependencies, and so compile those again.
build_for_tests() { cargo build --locked --workspace --lib --bins --examples --tests; }

# For a tool that drives the app. It builds nothing if DIMSUM_BIN_DIR names binaries, and keeps the output for the tool.
set_up_binaries() {
  set_up_tests >&2
  [ -n "${DIMSUM_BIN_DIR:-}" ] || build_for_tests
}
