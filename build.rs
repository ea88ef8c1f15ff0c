fn main() {
    // These are embedded by macros, which do not notice a new file.
    for folder in ["locales", "migrations", "static"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // Queries are checked against `.sqlx`, even on a machine that has a `DATABASE_URL` for something else.
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE");
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE_DIR");
    if std::env::var_os("SQLX_OFFLINE").is_none() {
        println!("cargo::rustc-env=SQLX_OFFLINE=true");
    }
}
