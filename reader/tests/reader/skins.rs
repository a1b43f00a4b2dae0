//! The kinds of skin that are hardest to read.

use pourhouse_reader::Reading;

use crate::drawing::{Backdrop, Board, Filling, Scene, Shape, Skin, Style};
use crate::{read, read_exactly};

const LEVEL: &str = "ABCD/EAAB/CDEB/CDEA/BCDE/-/-";
const UNDER_WAY: &str = "ABCD/EAA/CDEB/CDE/BCDE/B/A";

fn doubted_cups(reading: &Reading) -> Vec<usize> {
    reading.doubts.iter().map(|doubt| doubt.cup).collect()
}

/// Reads both boards as they are drawn, and again smaller and heavily compressed.
#[track_caller]
fn read_both_boards(style: &Style) {
    for layout in [LEVEL, UNDER_WAY] {
        let scene = Scene::new(layout, style.clone());
        let canvas = scene.draw();
        read_exactly(&canvas.png(), &scene);
        read_exactly(&canvas.scaled(0.8).jpeg(60), &scene);
    }
}

#[test]
fn random_games_of_each_skin_are_mostly_read_and_never_sure_and_wrong() {
    for skin in Skin::ALL {
        let is_read = |&seed: &u64| {
            let scene = skin.scene(seed);
            let Ok(reading) = read(&scene.draw().jpeg(80)) else { return false };
            let is_right = Board::of(&reading) == scene.board;
            assert!(is_right || !reading.is_sure(), "{skin:?} {seed}");
            is_right
        };
        assert!((20..26).filter(is_read).count() >= 5, "{skin:?}");
    }
}

#[test]
fn pegs_are_read_whether_bare_or_part_full() {
    for (filling, rod, is_dark) in [(Filling::Blocks, 0.4, true), (Filling::Hoops, 0.15, false)] {
        let shape = Shape::Peg;
        read_both_boards(&Style { shape, filling, rod, is_dark, pitch: 0.45, ..Style::default() });
    }
}

#[test]
fn layers_in_the_shade_of_a_shoulder_get_their_colours_and_a_doubt() {
    let style = Style { shape: Shape::Bottle, shoulder_shade: 0.6, ..Style::default() };
    read_both_boards(&style);
    let scene = Scene::new(LEVEL, style);
    let doubts = read_exactly(&scene.draw().png(), &scene).doubts;
    assert!((0..5).all(|cup| doubts.iter().any(|at| (at.cup, at.layer) == (cup, Some(3)))));
}

#[test]
fn white_layers_on_white_are_read_if_they_show_and_doubted_if_not() {
    let style = Style { is_dark: false, backdrop: Backdrop::White, ..Style::default() };
    for (white, filling) in [(0xfafafa, Filling::Water), (0xffffff, Filling::BallsWithFaces)] {
        let mut scene = Scene::new(LEVEL, Style { filling, ..style.clone() });
        scene.colors[0] = white;
        read_exactly(&scene.draw().png(), &scene);
    }
    let mut scene = Scene::new(LEVEL, style);
    scene.colors[0] = 0xffffff;
    assert!(doubted_cups(&read(&scene.draw().png()).unwrap()).contains(&3));
}

#[test]
fn cups_with_no_outline_are_read_and_those_that_do_not_show_are_doubted() {
    let style = Style { outline_opacity: 0.0, ..Style::default() };
    read_both_boards(&Style { glass_opacity: 0.03, ..style.clone() });
    let scene = Scene::new(LEVEL, style);
    let reading = read(&scene.draw().png()).unwrap();
    assert_eq!(Board::of(&reading).cups, scene.board.cups[..5]);
    assert!(doubted_cups(&reading).contains(&4));
}

#[test]
fn staggered_cups_are_read_row_by_row() {
    for stagger in [0.35, 0.85] {
        read_both_boards(&Style { stagger, size: (800, 700), ..Style::default() });
    }
}

#[test]
fn a_tall_cup_beside_two_rows_does_not_join_them() {
    let mut scene = Scene::new("ABCD/EAAB/CDEB/-/CDEA/BCDE/-", Style::default());
    scene.board.capacities[3] = 10;
    let boxes = scene.boxes();
    let width = boxes[0][2] - boxes[0][0];
    let [usual, tall] = [0, 3].map(|cup| boxes[cup][3] - boxes[cup][1]);
    let place = |cup: usize| {
        let left = (1.0 + 1.6 * (cup % 4) as f32) * width;
        let top = 200.0 + if cup > 3 { tall - usual } else { 0.0 };
        [left, top, left + width, top + if cup == 3 { tall } else { usual }]
    };
    read_exactly(&scene.draw_in((0..7).map(place).collect()).png(), &scene);
}

#[test]
fn the_surface_of_a_liquid_is_no_layer() {
    let style = Style { filling: Filling::CurvedWater, pitch: 0.3, ..Style::default() };
    let scene = Scene::new("A/AAA/BCB/CBB/CC", style);
    read_exactly(&scene.draw().png(), &scene);
}

#[test]
fn a_button_in_a_row_is_no_cup() {
    for button_height in [1.1, 1.9] {
        read_both_boards(&Style { button_height, ..Style::default() });
    }
}
