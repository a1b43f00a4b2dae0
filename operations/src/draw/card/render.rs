//! Turns a card's SVG into a PNG, with fonts that are built in. `fonts/make` remakes those.

use png::Compression;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver, Options, Resolvers, Tree};

use super::NO_FONT;
use crate::problem::Problem;

/// A character is taken from the first that has it. Each has one weight, which serves for all.
const FONTS: [&[u8]; 2] = [
    include_bytes!("../../../fonts/fredoka.ttf"),
    include_bytes!("../../../fonts/m-plus-rounded.ttf"),
];

/// Some chats show no larger picture. To fit, a very crowded card gets fewer shades and slower
/// compression.
const MOST_BYTES: usize = 300_000;

struct BuiltInFonts;

impl FontResolver for BuiltInFonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let is_left_out = matches!(font.families(), [FontFamily::Named(name)] if name == NO_FONT);
        (!is_left_out).then_some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        (0..FONTS.len() as u64).map(FontKey).find(|key| !used.contains(key))
    }

    fn load(&self, FontKey(index): FontKey) -> Option<FontData> {
        FONTS.get(index as usize).map(|&file| FontData::new(file, 0))
    }
}

fn parse(svg: &str) -> Option<Tree> {
    let resolvers = Resolvers { font: &BuiltInFonts, ..Resolvers::default() };
    Tree::from_str(svg, &Options::default(), &resolvers).ok()
}

pub(super) fn png(svg: &str) -> Result<Vec<u8>, Problem> {
    let encoded = || {
        let tree = parse(svg)?;
        let (width, height) = tree.size().to_int_size().dimensions();
        let mut pixmap = Pixmap::new(width, height)?;
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        let file = encode(&pixmap, Compression::Fast).ok()?;
        if file.len() < MOST_BYTES {
            return Some(file);
        }
        pixmap.data_mut().iter_mut().for_each(|channel| *channel |= 0b111);
        encode(&pixmap, Compression::Balanced).ok()
    };
    encoded().ok_or_else(|| Problem::internal("a card could not be rendered"))
}

/// A card is opaque, so its alpha is dropped.
fn encode(pixmap: &Pixmap, compression: Compression) -> Result<Vec<u8>, png::EncodingError> {
    let pixels = pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(compression);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.collect::<Vec<_>>().as_flattened())?;
    writer.finish()?;
    Ok(file)
}

#[test]
fn the_fonts_have_every_character_of_every_language_that_a_card_may_show() {
    use resvg::usvg::Node;

    let missing = |letter: char| {
        let svg = maud::html! { svg xmlns="http://www.w3.org/2000/svg" { text { "a" (letter) } } };
        let tree = parse(&svg.into_string()).unwrap();
        let [Node::Text(text)] = tree.root().children() else { panic!("{letter} gave no text") };
        text.layouted().iter().flat_map(|span| &span.positioned_glyphs).any(|glyph| glyph.id.0 == 0)
    };
    assert!(missing('ж'));
    let mut letters = std::collections::BTreeSet::from(['×', '…']);
    for language in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/languages")).unwrap() {
        for name in ["cards.ftl", "common.ftl", "drawings.ftl"] {
            let file = language.as_ref().unwrap().path().join(name);
            letters.extend(std::fs::read_to_string(file).unwrap().chars());
        }
    }
    let missing: String = letters.into_iter().filter(|&one| one != '\n' && missing(one)).collect();
    assert_eq!(missing, "", "run operations/fonts/make");
}
