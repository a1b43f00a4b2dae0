//! What is read, and what is doubted.

use pourhouse_reader::Error;

use crate::drawing::{Backdrop, Board, Canvas, Filling, Scene, Shape, Style};
use crate::{read, read_exactly};

const LEVEL: &str = "ABCD/EAAB/CDEF/FFBC/DEGG/GABC/DEFG/-/-";
const UNDER_WAY: &str = "AAB/CCCC/BDB/A/DDD/AB";
const HIDDEN: &str = "???A/??BB/C??D/???A/?EE/F/-/???C";

fn styles() -> Vec<Style> {
    use {Backdrop::*, Filling::*, Shape::*};
    let plain = |backdrop, shape, filling| Style { backdrop, shape, filling, ..Style::default() };
    vec![
        Style { gap: 0.15, ..plain(Flat, Tube, Water) },
        Style { is_dark: false, has_advert: true, ..plain(Tiles, Lipped, Water) },
        Style {
            highlight_opacity: 0.4,
            inset: 0.06,
            has_corks: true,
            ..plain(Gradient, Bottle, CurvedWater)
        },
        Style { glass_opacity: 0.15, has_shadows: true, ..plain(Planks, Open, CurvedWater) },
        Style { outline_opacity: 0.1, ..plain(Flat, Tube, WaterWithSymbols) },
        Style { has_shelves: true, gap: 1.0, has_dark_marks: true, ..plain(Flat, Beaker, Blocks) },
        Style { size: (1000, 600), shading: 0.2, deeper: 0.2, ..plain(Landscape, OnStand, Water) },
        Style { is_dark: false, pitch: 0.55, ..plain(Gradient, Tapered, Water) },
        Style { has_cards: true, ..plain(Flat, Vase, Water) },
        Style { inset: 0.12, ball_spacing: 1.25, ..plain(SquaredPaper, Beaker, Balls) },
        Style { is_dark: false, has_advert: true, ..plain(Landscape, Lipped, GlossyBalls) },
        Style { glass_opacity: 0.2, outline_opacity: 0.0, ..plain(Gradient, Tube, BallsWithFaces) },
        Style { size: (1000, 600), inset: 0.04, ..plain(Planks, Open, StripedBalls) },
    ]
}

#[test]
fn every_style_is_read_under_way_and_with_hidden_layers() {
    for style in styles() {
        for layout in [UNDER_WAY, HIDDEN] {
            let scene = Scene::new(layout, style.clone());
            read_exactly(&scene.draw().jpeg(92), &scene);
        }
    }
}

#[test]
fn compression_scaling_and_cropping_change_nothing() {
    for style in styles() {
        let scene = Scene::new(LEVEL, style);
        let around = |a: [f32; 4], b: [f32; 4]| {
            [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]
        };
        let [left, top, right, bottom] = scene.boxes().into_iter().reduce(around).unwrap();
        let cropped = scene.draw().cropped([left - 8.0, top - 8.0, right + 8.0, bottom + 8.0]);
        read_exactly(&cropped.scaled(0.7).jpeg(50), &scene);
    }
}

/// Some of these are beyond anyone, such as grey water in grey glass.
#[test]
fn random_games_are_mostly_read_and_never_sure_and_wrong() {
    let is_read = |&seed: &u64| {
        let scene = Scene::random(seed);
        let Ok(reading) = read(&scene.draw().jpeg(80)) else { return false };
        let is_right = Board::of(&reading) == scene.board;
        assert!(is_right || !reading.is_sure(), "{seed}: {scene:?}");
        is_right
    };
    assert!((1000..1020).filter(is_read).count() >= 14);
}

#[test]
fn a_plain_board_is_sure_and_boxes_are_in_the_pictures_own_pixels() {
    let scene = Scene::new(LEVEL, Style { size: (900, 1800), ..Style::default() });
    let reading = read_exactly(&scene.draw().jpeg(90), &scene);
    assert_eq!(reading.doubts, []);
    for (cup, drawn) in reading.cups.iter().zip(scene.boxes()) {
        let bounds = cup.bounds;
        let found = [bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height];
        assert!(
            found.iter().zip(drawn).all(|(&a, b)| (a as f32 - b).abs() < 5.0),
            "{found:?} {drawn:?}"
        );
    }
}

#[test]
fn a_lifted_cup_keeps_its_place_and_a_lifted_ball_its_cup() {
    for filling in [Filling::Water, Filling::GlossyBalls] {
        let scene =
            Scene { lifted: Some(6), ..Scene::new(LEVEL, Style { filling, ..Style::default() }) };
        read_exactly(&scene.draw().png(), &scene);
    }
}

#[test]
fn cups_may_differ_in_height() {
    for capacities in [[4, 4, 4, 4, 1], [4, 4, 4, 6, 2]] {
        let mut scene = Scene::new("ABCA/BCAB/CABC/-/-", Style::default());
        scene.board.capacities = capacities.into();
        read_exactly(&scene.draw().png(), &scene);
    }
}

#[test]
fn counting_tells_close_colours_apart_and_symbols_equal_ones() {
    for (second, filling) in [(0x3f6fe0, Filling::Water), (0x2f5fe0, Filling::WaterWithSymbols)] {
        let mut scene = Scene::new(LEVEL, Style { filling, ..Style::default() });
        scene.colors[..2].copy_from_slice(&[0x2f5fe0, second]);
        scene.colors[2..7].copy_from_slice(&[0xe03131, 0xf7d633, 0x35b44a, 0xf08a24, 0xf27bb5]);
        read_exactly(&scene.draw().jpeg(85), &scene);
    }
}

#[test]
fn a_colour_may_fill_two_cups() {
    let scene = Scene::new("ABCA/BACA/CABA/ABCA/-/-", Style::default());
    assert!(read_exactly(&scene.draw().jpeg(85), &scene).is_sure());
}

#[test]
fn colours_that_do_not_add_up_are_doubted_where_they_are() {
    let scene = Scene::new("ABCA/BCAB/CABD/-/-", Style::default());
    let doubts = read_exactly(&scene.draw().png(), &scene).doubts;
    let places: Vec<_> = doubts.iter().map(|doubt| (doubt.cup, doubt.layer)).collect();
    assert_eq!(places, [(0, Some(2)), (1, Some(1)), (2, Some(0)), (2, Some(3))]);
}

#[test]
fn a_cup_that_is_cut_off_or_locked_is_left_out_with_a_doubt() {
    let scene = Scene::new("ABCA/BCAB/CABC/-/-", Style { size: (900, 500), ..Style::default() });
    let [left, top, right, bottom] = scene.boxes()[4];
    let (middle, mut locked) = ((left + right) / 2.0, scene.draw());
    locked.paint((middle, (top + bottom) / 2.0), (12.0, 14.0), |_, _, _| [240.0; 3]);
    for canvas in [scene.draw().cropped([0.0, 0.0, middle, 500.0]), locked] {
        let reading = read(&canvas.png()).unwrap();
        assert_eq!(Board::of(&reading).cups, scene.board.cups[..4]);
        assert_eq!(reading.doubts.iter().map(|doubt| doubt.cup).collect::<Vec<_>>(), [3]);
    }
}

#[test]
fn cups_as_small_as_lettering_are_a_board_only_if_their_colours_add_up() {
    let style = Style { size: (3200, 240), ..Style::default() };
    let scene = Scene::new("ABCA/BCAB/CABC/-/-", style.clone());
    read_exactly(&scene.draw().png(), &scene);
    assert_eq!(read(&Scene::new("ABCA/BCAB/CABD/-/-", style).draw().png()), Err(Error::NoBoard));
}

#[test]
fn scenery_alone_is_no_board() {
    for style in styles().into_iter().step_by(2) {
        let mut scene = Scene::new("-/-/-/-", Style { has_advert: false, ..style });
        scene.style.size = (300, 500);
        assert_eq!(read(&scene.draw().jpeg(80)), Err(Error::NoBoard), "{:?}", scene.style);
    }
    for (width, height) in [(1, 1), (2, 900), (900, 3), (64, 64)] {
        let stripes = Canvas::new(width, height, |x, y| [x % 9.0 * 28.0, y % 7.0 * 36.0, 0.0]);
        assert_eq!(read(&stripes.png()), Err(Error::NoBoard));
    }
}
