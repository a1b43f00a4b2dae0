//! The ways in which a command can fail.

use std::io;

use pourhouse_operations::host::Problem;

/// Why the program could not do as it was asked.
pub(super) enum Failure {
    /// The operation refused the request, or could not finish it.
    Problem(Problem),
    /// A body could not be opened, or a CSV file could not be read.
    Input(String),
    Other(io::Error),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Problem(problem)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Other(error)
    }
}

/// The exit status for a problem: 2 for refused input, and otherwise 1.
pub(super) fn exit_status(problem: &Problem) -> u8 {
    if problem.status() < 500 { 2 } else { 1 }
}
