fn main() {
    // The page is embedded in the binary, and Tauri alone would not notice a new file in it.
    println!("cargo:rerun-if-changed=../ui");
    println!("cargo:rerun-if-changed=../assets");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "android") {
        // Google Play requires libraries that load on devices with 16 KB pages.
        println!("cargo:rustc-link-arg=-Wl,-z,max-page-size=16384");
    }
    tauri_build::build();
}
