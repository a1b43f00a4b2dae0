//! `cargo bench --bench screenshots` times drawn screenshots of a phone's size, from the file's
//! bytes to the board. With `-- accuracy` it counts how many of 1,000 random games are read,
//! and how many of 100 in each hard skin.

#[path = "../tests/reader/drawing/mod.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod drawing;

use std::ops::Range;
use std::time::Instant;

use drawing::{Board, Scene, Skin};
use pourhouse_core::Budget;
use pourhouse_reader::read;

fn main() {
    if std::env::args().any(|word| word == "accuracy") { accuracy() } else { speed() }
}

fn speed() {
    let mut times = [("PNG", Vec::new()), ("JPEG", Vec::new()), ("lossless WebP", Vec::new())];
    for seed in 0..20 {
        let mut scene = Scene::random(seed);
        scene.style.size = (1170, 2532);
        let canvas = scene.draw();
        for (file, (_, times)) in
            [canvas.png(), canvas.jpeg(85), canvas.webp()].iter().zip(&mut times)
        {
            let began = Instant::now();
            drop(std::hint::black_box(read(file, &Budget::default())));
            times.push(began.elapsed());
        }
    }
    for (format, mut times) in times {
        times.sort();
        let [median, most, slowest] = [10, 17, 19].map(|rank| times[rank].as_millis());
        println!("{format}: median {median} ms, 90% within {most} ms, slowest {slowest} ms");
    }
}

fn accuracy() {
    count("Any style", 10_000..11_000, Scene::random);
    for skin in Skin::ALL {
        count(&format!("{skin:?}"), 1000..1100, |seed| skin.scene(seed));
    }
}

fn count(name: &str, seeds: Range<u64>, scene: impl Fn(u64) -> Scene) {
    let (mut right, mut sure, mut sure_and_wrong) = (0, 0, Vec::new());
    let games = seeds.end - seeds.start;
    for seed in seeds {
        let scene = scene(seed);
        let Ok(reading) = read(&scene.draw().jpeg(80), &Budget::default()) else { continue };
        let is_right = Board::of(&reading) == scene.board;
        right += usize::from(is_right);
        sure += usize::from(reading.is_sure());
        sure_and_wrong.extend((reading.is_sure() && !is_right).then_some(seed));
    }
    println!("{name}, of {games}: {right} right, {sure} sure; sure and wrong: {sure_and_wrong:?}");
}
