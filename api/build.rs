//! The page is built into the program, and Cargo would not notice a change to it.

fn main() {
    println!("cargo::rerun-if-changed=page");
    println!("cargo::rerun-if-changed=docs-page");
}
