//! The reader, on pictures that are drawn here.

#[allow(dead_code, unused_imports)]
mod drawing;

use drawing::{Board, Scene, Style};
use pourhouse_core::Budget;

#[test]
fn a_plain_board_is_read() {
    let scene = Scene::new("ABCA/BCAB/CABC/-/-", Style::default());
    let reading = pourhouse_reader::read(&scene.draw().png(), &Budget::default()).unwrap();
    assert_eq!(Board::of(&reading), scene.board);
}
