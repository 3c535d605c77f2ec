//! The outcome of checking an SVG against a limit.

use crate::tower::definition::Problem;

pub struct TooComplex;

impl From<TooComplex> for Problem {
    fn from(_: TooComplex) -> Self {
        Self::PictureTooComplex
    }
}

pub fn require(is_within_limit: bool) -> Result<(), TooComplex> {
    if is_within_limit { Ok(()) } else { Err(TooComplex) }
}
