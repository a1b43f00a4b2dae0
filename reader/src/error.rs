use pourhouse_core::Budget;

/// Why no board was read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The bytes begin as none of the three formats.
    #[error(
        "This is not a PNG, JPEG or WebP file. Send the screenshot's own bytes in one of them."
    )]
    UnknownFormat,
    /// The file could not be decoded as the format that is named.
    #[error("The {0} file is damaged, cut short or of a rare sort. Save the screenshot again.")]
    Damaged(&'static str),
    /// It has more than 20 megapixels, or a side of more than 16,384.
    #[error(
        "The picture is {width} by {height} pixels, and the limit is 20 megapixels with no side \
         over 16,384. Crop it or scale it down."
    )]
    #[non_exhaustive]
    TooManyPixels {
        /// In pixels.
        width: usize,
        /// In pixels.
        height: usize,
    },
    /// No cups with anything in them were found.
    #[error("No board was found in this picture. Enter the cups by hand instead.")]
    NoBoard,
    /// Decoding would take more memory than the budget has.
    #[error(
        "Decoding this picture takes too much memory. Scale it down, or save it as a PNG that is \
         not interlaced or a JPEG that is not progressive."
    )]
    OutOfMemory,
    /// Time ran out, or the work was called off.
    #[error("Time ran out before the picture was read.")]
    Stopped,
}

pub(crate) fn check_time(budget: &Budget) -> Result<(), Error> {
    if budget.is_spent() { Err(Error::Stopped) } else { Ok(()) }
}
