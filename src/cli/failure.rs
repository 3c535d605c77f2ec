//! Why a command failed.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::platform::storage::StoreError;
use crate::text::{Describe, Language};
use crate::tower::definition::Fault;
use crate::tower::history::h5route::Derailment;
use crate::tr;

#[derive(Debug)]
pub enum Failure {
    BadInput(Fault),
    Store(StoreError),
    Io(io::Error),
    Derailed(Derailment),
    EndlessOpening,
    NoWindowBuilt,
    WindowFailed,
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::BadInput(fault)
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Failure {
    pub fn report(self, language: Language) -> ExitCode {
        let message = match self {
            // Whoever was reading has seen enough.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Io(error) => error.to_string(),
            Self::BadInput(fault) => fault.describe(language),
            Self::Store(error) => error.describe(language),
            Self::Derailed(derailment) => derailment.describe(language),
            Self::EndlessOpening => tr!(language, "check-endless-opening"),
            Self::NoWindowBuilt => tr!(language, "no-window-built"),
            Self::WindowFailed => tr!(language, "window-failed"),
        };
        let _ = writeln!(io::stderr(), "magic-tower: {message}");
        ExitCode::FAILURE
    }
}
