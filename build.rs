fn main() {
    // These are embedded by macros, which do not notice a new file.
    for folder in ["locales", "migrations", "static"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
