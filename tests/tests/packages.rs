//! The packages that the owner has fixed for this project.

use std::process::Command;

use serde_json::Value;

const FIXED: [&str; 8] =
    ["actix-web", "dashmap", "rand", "rand_pcg", "serde", "serde_json", "tokio", "utoipa"];

#[test]
fn the_product_depends_on_each_fixed_package() {
    let metadata = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let output = Command::new(env!("CARGO")).args(metadata).output().unwrap();
    let workspace: Value = serde_json::from_slice(&output.stdout).unwrap();
    let crates = workspace["packages"].as_array().unwrap().iter();
    let used: Vec<_> = crates
        .filter(|one| one["name"] != env!("CARGO_PKG_NAME"))
        .flat_map(|one| one["dependencies"].as_array().unwrap())
        .filter(|dependency| dependency["kind"].is_null())
        .map(|dependency| dependency["name"].as_str().unwrap())
        .collect();
    for package in FIXED {
        assert!(used.contains(&package), "no crate uses {package}; see docs/development.md");
    }
}
