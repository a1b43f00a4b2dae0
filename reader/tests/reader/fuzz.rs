//! Damaged files and senseless pictures get an answer, and never a panic. `FUZZ_ROUNDS=100` makes
//! a run a hundred times as long.

use pourhouse_reader::Error;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::drawing::{Canvas, Scene};
use crate::formats::{KEPT, exif, jpeg_with_exif, scene};
use crate::read;

fn seeds(count: u64) -> impl Iterator<Item = Pcg64> {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    (0..count * rounds).map(Pcg64::seed_from_u64)
}

/// Changes a few bytes, mostly near the start where the headers are.
fn damaged(file: &[u8], rng: &mut Pcg64) -> Vec<u8> {
    let mut file = file.to_vec();
    for _ in 0..rng.random_range(1..4) {
        let within = file.len().min([40, 200, usize::MAX][rng.random_range(0..3)]);
        let at = rng.random_range(0..within);
        match rng.random_range(0..8) {
            0 => file.truncate(at + 1),
            1 => file.insert(at, rng.random()),
            2 => file[at] = [0, 255][rng.random_range(0..2)],
            _ => file[at] ^= 1 << rng.random_range(0..8),
        }
    }
    file
}

/// Whatever is read must be a board whose doubts are on it.
fn check(file: &[u8]) -> Result<(), Error> {
    let reading = read(file)?;
    assert!(reading.cups.len() <= 64 && reading.cups.iter().any(|cup| !cup.layers.is_empty()));
    assert!(reading.cups.iter().all(|cup| cup.layers.len() <= cup.capacity && cup.capacity <= 16));
    for doubt in reading.doubts {
        assert!(doubt.layer.unwrap_or(0) < reading.cups[doubt.cup].capacity);
    }
    Ok(())
}

#[test]
fn damaged_files() {
    let small = scene().draw().scaled(0.06);
    let progressive = small.jpeg_with(60, |encoder| encoder.set_progressive(true));
    let files = [small.png(), small.jpeg(60), progressive, small.webp()];
    let small_files = seeds(600).zip(files.iter().map(Vec::as_slice).cycle());
    let all = small_files.chain(seeds(12).zip(KEPT.into_iter().cycle()));
    let errors: Vec<Error> =
        all.filter_map(|(mut rng, file)| check(&damaged(file, &mut rng)).err()).collect();
    for error in ["PNG", "JPEG", "WebP"].map(Error::Damaged).into_iter().chain([Error::NoBoard]) {
        assert!(errors.contains(&error), "{error}");
    }
}

#[test]
fn damaged_exif_is_passed_over() {
    let small = Canvas::new(9, 5, |x, y| [20.0 * x, 40.0 * y, 0.0]);
    for (mut rng, orientation) in seeds(500).zip((0..10).cycle()) {
        let file = jpeg_with_exif(&small, &damaged(&exif(orientation), &mut rng));
        assert_eq!(check(&file), Err(Error::NoBoard));
    }
}

#[test]
fn boards_that_are_painted_over_and_cut_anywhere() {
    for mut rng in seeds(12) {
        let mut scene = Scene::random(rng.random());
        scene.style.size = (300, 450);
        let mut canvas = scene.draw();
        let mut up_to = |most: f32| rng.random_range(0.0..most);
        for _ in 0..up_to(12.0) as usize {
            let color = [(); 3].map(|()| up_to(255.0));
            canvas.paint((up_to(300.0), up_to(450.0)), (up_to(20.0), up_to(70.0)), |_, _, _| color);
        }
        let cut = canvas.cropped([
            up_to(100.0),
            up_to(200.0),
            300.0 - up_to(100.0),
            450.0 - up_to(200.0),
        ]);
        assert!(matches!(check(&cut.png()), Ok(()) | Err(Error::NoBoard)));
    }
}
