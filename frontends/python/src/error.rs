//! Turns Rust's errors into ordinary Python exceptions.

use std::io;

use parlour_learning::batch::NotReset;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

pub type Result<T> = std::result::Result<T, Error>;

/// Any error, so that `?` works on them all.
pub struct Error(anyhow::Error);

impl Error {
    pub fn context(self, context: String) -> Self {
        Self(self.0.context(context))
    }
}

impl<E: Into<anyhow::Error>> From<E> for Error {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

/// Trouble with a file is an `OSError` of the right kind, and any other bad input a `ValueError`.
impl From<Error> for PyErr {
    fn from(Error(error): Error) -> Self {
        let error = match error.downcast::<Self>() {
            Ok(exception) => return exception,
            Err(error) => error,
        };
        let message = format!("{error:#}");

        if error.is::<NotReset>() {
            return PyRuntimeError::new_err(message);
        }
        match error
            .chain()
            .find_map(|cause| cause.downcast_ref::<io::Error>())
        {
            Some(cause) => io::Error::new(cause.kind(), message).into(),
            None => PyValueError::new_err(message),
        }
    }
}

/// Fails with `message`, as a `ValueError`, unless `is_so`.
pub fn require(is_so: bool, message: impl FnOnce() -> String) -> Result<()> {
    match is_so {
        true => Ok(()),
        false => Err(anyhow::Error::msg(message()).into()),
    }
}
