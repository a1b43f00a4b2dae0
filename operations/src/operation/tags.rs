//! The sections of the OpenAPI document. A generated client has a class or a module for each, so
//! renaming one, or moving a route to another, breaks programs.

use crate::kinds::{HypercupsKind, JugsKind, Kind, WaterSortKind};

pub(crate) const STARS: &str = "Stars";
pub(crate) const WORKSHEETS: &str = "Worksheets";
pub(crate) const GRAPHS: &str = "Graphs";
pub(crate) const SCREENSHOTS: &str = "Screenshots";

/// Each tag and its description, the everyday ones first.
pub(crate) const ALL: [(&str, &str); 8] = [
    (
        WaterSortKind::TAG,
        "Pour coloured layers between cups until each is empty or full of one colour.",
    ),
    (JugsKind::TAG, "Measure an amount of water with unmarked jugs."),
    (HypercupsKind::TAG, "Bring every cup to its goal side, turning a fixed number at each move."),
    (STARS, "The star rule by itself."),
    (WORKSHEETS, "Pages to print for a class, with answer keys."),
    (GRAPHS, "Every position and move of a small puzzle."),
    (SCREENSHOTS, "From another water-sort game's board, pictured or typed, to the next pour."),
    ("Operations", "For whoever runs the service."),
];
