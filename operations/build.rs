//! The message files are built into the library, and Cargo would not notice a new one.

fn main() {
    println!("cargo::rerun-if-changed=languages");
}
