//! `cargo bench --bench screenshots` times drawn screenshots of a phone's size, from the file's
//! bytes to the board. With `-- accuracy` it counts how many of 1,000 random games are read.

#[path = "../tests/reader/drawing/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
mod drawing;

use std::time::Instant;

use drawing::{Board, Scene};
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
    let (mut right, mut sure, mut sure_and_wrong) = (0, 0, Vec::new());
    for seed in 10_000..11_000 {
        let scene = Scene::random(seed);
        let Ok(reading) = read(&scene.draw().jpeg(80), &Budget::default()) else { continue };
        let is_right = Board::of(&reading) == scene.board;
        right += usize::from(is_right);
        sure += usize::from(reading.is_sure());
        sure_and_wrong.extend((reading.is_sure() && !is_right).then_some(seed));
    }
    println!("of 1000: {right} right, {sure} sure; sure and wrong: {sure_and_wrong:?}");
}
