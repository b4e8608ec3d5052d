//! Both folders are built into the binary, so a new file in either must cause a build.

fn main() {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");
}
