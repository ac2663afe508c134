# What the scripts that make and check packages share. Each of them sources this file, in place of common.sh.

. "$(dirname -- "$0")/common.sh"
cd "$root" || exit

target=${CARGO_TARGET_DIR:-$root/target}
workspace_says() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" "$root/Cargo.toml"; }
version=$(workspace_says version)
# Tauri's phone builds do not read the version from Cargo.toml, so they are told it.
version_config="{\"version\": \"$version\"}"

# Through npm, because Gradle and Xcode call Tauri back in the way that it was first called.
tauri() { npm run --silent tauri -- "$@"; }

# Bundles the page. A build that is given $page_config embeds that in place of ui.
page_config='{"build": {"frontendDist": ["gen/page", "../assets"]}}'
bundle_page() { node -e 'import("./tools/bundle.js").then(({ writePage }) => writePage("src-tauri/gen/page"))'; }

# Makes $scratch, a folder that goes when the script ends.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  trap 'exit 1' INT TERM
}

# `lacks` notes something that is missing, so that `stop_if_lacking` can name it all at once.
lacking=
lacks() { lacking="$lacking
  - $*"; }
stop_if_lacking() { [ -z "$lacking" ] || fail "To build for $1, this machine still needs:$lacking"; }

check_phone_tools() {
  has rustup || PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
  has rustup || lacks "Rust, from https://rustup.rs"
  has npm || lacks "Node, from https://nodejs.org"
}

# A workflow passes a secret that does not exist as an empty variable, which Tauri would try to sign with.
unset_if_empty() {
  for name; do [ -n "$(printenv "$name")" ] || unset "$name"; done
}

# deliver FILE NAME copies a finished package into dist.
deliver() {
  mkdir -p dist
  cp "$1" "dist/$2"
  say "Made dist/$2 ($(($(wc -c <"$1") / 1000)) kB)"
}

# Adds the named Rust targets. Where rustup cannot add them, conda-forge has them for the oldest Rust that we support.
# It needs make_scratch to have run.
set_up_targets() {
  if has rustup && rustup target add "$@" 2>"$scratch/log"; then return; fi
  toolchain=$target/cross-toolchain
  packages=
  for name; do [ -d "$toolchain/lib/rustlib/$name" ] || packages="$packages rust-std-$name"; done
  if [ -n "$packages" ]; then
    has micromamba || fail "rustup could not add $*, and there is no
micromamba to fetch them from conda-forge instead. $(cat "$scratch/log" 2>/dev/null)"
    rust=$(workspace_says rust-version)
    say "rustup could not add the targets, so Rust $rust comes from conda-forge."
    # Another script may have made the toolchain for other targets, and creating it again would drop those.
    if [ -d "$toolchain/conda-meta" ]; then verb=install; else verb=create; fi
    micromamba $verb --yes --quiet --prefix "$toolchain" --override-channels --channel conda-forge \
      $(printf "%s=$rust " rust $packages) || fail "conda-forge's Rust $rust could not be installed."
  fi
  PATH=$toolchain/bin:$PATH
}
