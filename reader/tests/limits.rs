//! A reading stays within its budget, by the allocator's own count.

#[path = "reader/drawing/canvas.rs"]
#[expect(dead_code, reason = "only plain pictures are needed here")]
mod canvas;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use canvas::Canvas;
use peak_alloc::PeakAlloc;
use pourhouse_core::Budget;
use pourhouse_reader::{Error, read};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const MIB: usize = 1 << 20;
const PLAIN: &[u8] = include_bytes!("pictures/plain.png");

/// One test, because the count is shared by all threads.
#[test]
fn a_reading_stays_within_its_budget() {
    busy_pictures_fit_a_small_place();
    what_is_held_whole_is_counted();
    sizes_are_refused_from_the_header();
    a_small_webp_cannot_ask_for_huge_tables();
    it_stops_at_any_stage();
}

/// Also checks that it took no more than it was given.
fn refusal(file: &[u8], mebibytes: usize) -> Option<Error> {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    let error = read(file, &Budget::default().with_bytes(mebibytes * MIB)).err();
    let used = HEAP.peak_usage() - before;
    assert!(used <= mebibytes * MIB, "{used} bytes of {mebibytes} MiB");
    error
}

fn busy_pictures_fit_a_small_place() {
    for (across, down) in [(5.0, 4.0), (230.0, 7.0)] {
        let plaid = Canvas::new(900, 900, |x, y| {
            let (column, row) = ((x / across) as u32, (y / down) as u32);
            [column % 2 * 200, row * 97 % 256, (row + column) % 3 * 40]
                .map(|channel| channel as f32)
        });
        assert_ne!(refusal(&plaid.png(), 14), Some(Error::OutOfMemory));
    }
}

fn what_is_held_whole_is_counted() {
    let large = Canvas { width: 1300, height: 1300, pixels: vec![[90; 3]; 1300 * 1300] };
    let progressive = large.jpeg_with(95, |encoder| encoder.set_progressive(true));
    assert_eq!(refusal(&progressive, 16), Some(Error::OutOfMemory));
    assert_eq!(refusal(&progressive, 26), Some(Error::NoBoard));
    let largest = Canvas { width: 5000, height: 4000, pixels: vec![[90; 3]; 20_000_000] };
    let progressive = largest.jpeg_with(95, |encoder| encoder.set_progressive(true));
    assert_eq!(refusal(&progressive, 128), Some(Error::OutOfMemory));
    assert_eq!(refusal(&progressive, 140), Some(Error::NoBoard));
    assert_eq!(refusal(&webp(1800, 0), 16), Some(Error::OutOfMemory));
}

fn sizes_are_refused_from_the_header() {
    let mut header = Vec::new();
    png::Encoder::new(&mut header, 5000, 4001).write_header().unwrap();
    let mut jpeg = Canvas::new(8, 8, |_, _| [0.0; 3]).jpeg(50);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    jpeg[frame + 5..frame + 9].fill(0xff);
    for file in [header, jpeg, webp(5000, 0)] {
        assert!(matches!(refusal(&file, 16), Some(Error::TooManyPixels { .. })));
    }
}

fn a_small_webp_cannot_ask_for_huge_tables() {
    assert_eq!(refusal(&webp(4, 3), 16), Some(Error::NoBoard));
    assert_eq!(refusal(&webp(4, 0xffff), 96), Some(Error::OutOfMemory));
}

/// A lossless square of one colour, which uses the last of its groups of prefix codes.
fn webp(side: u32, last_group: u32) -> Vec<u8> {
    // A code with one symbol takes no bits to use.
    let codes = |symbols: [u32; 5]| symbols.map(|symbol| (0b101 | symbol << 3, 11));
    let mut fields =
        vec![(0x2f, 8), (side - 1, 14), (side - 1, 14), (0, 4), (0b100, 3), (7, 3), (0, 1)];
    fields.extend(codes([last_group & 255, last_group >> 8, 0, 0, 0]));
    fields.extend((0..=last_group).flat_map(|_| codes([9, 9, 9, 255, 0])));
    let bits = fields
        .iter()
        .flat_map(|&(value, count)| (0..count).map(move |bit| (value >> bit & 1) as u8));
    let bits: Vec<u8> = bits.collect();
    let data: Vec<u8> =
        bits.chunks(8).map(|byte| byte.iter().rfold(0, |sum, bit| sum << 1 | bit)).collect();
    let size = |more: usize| ((data.len() + more) as u32).to_le_bytes();
    [b"RIFF", &size(12), &b"WEBPVP8L"[..], &size(0), &data].concat()
}

fn it_stops_at_any_stage() {
    let with_looks = |most: usize| {
        let looks = Arc::new(AtomicUsize::new(0));
        let counted = looks.clone();
        let budget =
            Budget::default().stopped_by(move || counted.fetch_add(1, Ordering::Relaxed) >= most);
        (read(PLAIN, &budget).err(), looks.load(Ordering::Relaxed))
    };
    let (error, all) = with_looks(usize::MAX);
    assert!(error.is_none() && all > 1000);
    for most in (0..8).map(|eighth| all * eighth / 8).chain([all - 1]) {
        assert_eq!(with_looks(most), (Some(Error::Stopped), most + 1));
    }
}
