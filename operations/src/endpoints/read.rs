use serde::Serialize;
use utoipa::ToSchema;

use crate::kinds::WaterSortKind;
use crate::kinds::water_sort::WaterSortPuzzleOutput;
use crate::operation::{Answer, Context, Description, Operation, tags};
use crate::problem::{Problem, ProblemKind};

/// The board in a screenshot, which may not add up. Its cups are in reading order, rows from the
/// top. A colour is `#rrggbb`, and a hidden layer `?`.
#[derive(Serialize, ToSchema)]
struct Reading {
    puzzle: WaterSortPuzzleOutput,
    /// Where each cup is.
    boxes: Vec<CupBox>,
    /// True only if the colours add up and no layer or cup is in doubt.
    sure: bool,
    /// The places that a person should check. Empty only if `sure` is true.
    doubts: Vec<Doubt>,
}

/// In pixels from the top left of the picture as it is shown, which is after any EXIF rotation.
#[derive(Serialize, ToSchema)]
struct CupBox {
    x: u32,
    y: u32,
    width: u32,
    height: u32,
}

/// A place that may have been misread.
#[derive(Serialize, ToSchema)]
struct Doubt {
    cup: u32,
    /// From the bottom. Absent if the doubt is about the whole cup, or one missing beside it.
    #[serde(skip_serializing_if = "Option::is_none")]
    layer: Option<u32>,
}

pub(super) fn operation() -> Operation {
    let description = Description::of_kind::<WaterSortKind>("read")
        .tagged(tags::SCREENSHOTS)
        .summary("Read the board from a screenshot")
        .details(
            "Takes a PNG, JPEG or WebP of a water, ball, nut or hoop game as the body, of up to 8 MiB \
             and 20 megapixels. Post its `puzzle` to `solve`, or to `advise` if it has `?` layers. Here \
             `time_limit_ms` is 10,000 by default. The JavaScript package leaves this route out.",
        )
        .searches()
        .slow()
        .fails_with(&[ProblemKind::NoBoard]);
    Operation::new(description, read)
}

#[cfg(not(feature = "screenshots"))]
fn read((): (), _: Vec<u8>, _: &Context) -> Result<Answer<Reading>, Problem> {
    let detail = "Reading screenshots is left out of this library, to keep it small. Use a \
                  Pourhouse server, the command line or the C library.";
    Err(Problem::new(ProblemKind::NotFound, detail))
}

#[cfg(feature = "screenshots")]
fn read((): (), file: Vec<u8>, context: &Context) -> Result<Answer<Reading>, Problem> {
    use pourhouse_reader::{Bounds, Cup, Layer};

    use crate::kinds::water_sort::Label;

    // The file is a copy of the body, so it counts too.
    let bytes = context.budget.bytes().saturating_sub(file.len());
    let budget = context.budget.clone().with_bytes(bytes);
    let reading = pourhouse_reader::read(&file, &budget).map_err(|error| refusal(&error))?;

    let label = |layer: &Layer| match layer {
        Layer::Color([red, green, blue]) => {
            Label(format!("#{red:02x}{green:02x}{blue:02x}").into())
        }
        _ => Label("?".into()),
    };
    let cups = reading.cups.iter().map(|cup| cup.layers.iter().map(label).collect()).collect();
    let heights = reading.cups.iter().map(|cup| cup.capacity as u64).collect();
    let puzzle = WaterSortPuzzleOutput::unchecked(cups, heights, reading.rules);
    let cup_box = |cup: &Cup| {
        let Bounds { x, y, width, height, .. } = cup.bounds;
        CupBox { x, y, width, height }
    };
    let doubts = reading
        .doubts
        .iter()
        .map(|doubt| Doubt { cup: doubt.cup as u32, layer: doubt.layer.map(|layer| layer as u32) });
    let (boxes, sure) = (reading.cups.iter().map(cup_box).collect(), reading.is_sure());
    Ok(Answer::complete(Reading { puzzle, boxes, sure, doubts: doubts.collect() }))
}

#[cfg(feature = "screenshots")]
fn refusal(error: &pourhouse_reader::Error) -> Problem {
    use pourhouse_reader::Error;

    use crate::reason::BareReason;

    let (kind, code) = match error {
        Error::Stopped => return Problem::new(ProblemKind::OutOfTime, error.to_string()),
        Error::TooManyPixels { .. } => (ProblemKind::OverLimit, "picture_too_large"),
        Error::OutOfMemory => (ProblemKind::OutOfMemory, "picture_too_large"),
        Error::NoBoard => (ProblemKind::NoBoard, "no_board"),
        _ => (ProblemKind::BadPicture, "bad_picture"),
    };
    Problem::new(kind, error.to_string()).because(BareReason::new(code))
}
