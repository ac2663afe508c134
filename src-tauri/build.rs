use std::env;
use std::path::Path;

use tauri_build::{Attributes, WindowsAttributes};

fn main() {
    // The page is embedded in the binary, and Tauri alone would not notice a new file in it.
    println!("cargo:rerun-if-changed=../ui");
    println!("cargo:rerun-if-changed=../assets");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "android") {
        // Google Play requires libraries that load on devices with 16 KB pages.
        println!("cargo:rustc-link-arg=-Wl,-z,max-page-size=16384");
    }
    let mut attributes = Attributes::new();
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc") {
        attributes = attributes.windows_attributes(WindowsAttributes::new_without_app_manifest());
        link_windows_manifest();
    }
    tauri_build::try_build(attributes).expect("Tauri accepts its configuration");
}

/// Windows starts no program that uses Tauri without this manifest. Tauri would give it only to the app, and the
/// linker gives it to the tests as well.
fn link_windows_manifest() {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join("windows").join("manifest.xml");
    println!("cargo:rerun-if-changed={}", manifest.display());
    println!("cargo:rustc-link-arg=/MANIFEST:EMBED");
    println!("cargo:rustc-link-arg=/MANIFESTINPUT:{}", manifest.display());
}
