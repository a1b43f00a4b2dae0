//! How the server treats HTTP, its callers and its own capacity, whatever the puzzle.

mod connections;
mod headers;
mod metrics;
mod proxies;
mod queue;
mod rate_limit;
mod uploads;

use std::net::TcpStream;

use pourhouse_tests::Api;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde_json::{Value, json};

const SOLVE: &str = "/v1/water-sort/solve";
const LEVEL: &str = "/v1/water-sort/levels/5";
const RUNNING: &str = "searches_running";
const WAITING: &str = "queue_depth";
/// So that no search ends by itself while a test looks on.
const PATIENT: &str = "--max-time-limit-ms=600000";

fn easy_board() -> Value {
    json!({"layout": "ABAB/BABA/-/-"})
}

/// A board whose fewest moves no search will prove.
fn endless_board(seed: u64) -> Value {
    let mut layers: Vec<u8> = (0..48).flat_map(|color| [color; 6]).collect();
    layers.shuffle(&mut rand_pcg::Pcg64::seed_from_u64(seed));
    json!({"cups": layers.chunks(6).collect::<Vec<_>>(), "empty_cups": 4, "rules": "ball"})
}

/// Needs a server that is [`PATIENT`].
fn begin_endless(api: &Api, seed: u64) -> TcpStream {
    let line = format!("POST {SOLVE}?time_limit_ms=600000");
    api.begin(&line, &[], endless_board(seed).to_string().as_bytes())
}
