//! The `labs` folder is built into the library, so a new file there must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=labs");
}
