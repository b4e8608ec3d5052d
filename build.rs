//! These folders are built into the binary, so a new file in any of them must cause a build.

fn main() {
    println!("cargo::rerun-if-changed=art/svg");
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=worlds");
}
