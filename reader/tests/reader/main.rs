//! The reader, on pictures that are drawn here.

mod boards;
mod drawing;
mod formats;
mod fuzz;
mod skins;

use drawing::{Board, Scene};
use pourhouse_core::Budget;
use pourhouse_reader::{Error, Reading};

fn read(file: &[u8]) -> Result<Reading, Error> {
    pourhouse_reader::read(file, &Budget::default())
}

/// The reading, which must be of the scene's board.
#[track_caller]
fn read_exactly(file: &[u8], scene: &Scene) -> Reading {
    let reading = read(file).unwrap_or_else(|error| panic!("{error} {:?}", scene.style));
    assert_eq!(Board::of(&reading), scene.board, "{:?}", scene.style);
    reading
}
