fn main() {
    // The page is embedded in the binary, and Tauri alone would not notice a new file in it.
    println!("cargo:rerun-if-changed=../ui");
    println!("cargo:rerun-if-changed=../assets");
    tauri_build::build();
}
