//! Reads arguments, with errors that name them.

use std::ffi::CString;
use std::fmt::Display;
use std::str::FromStr;

use parlour_core::{Point, Size};
use pyo3::conversion::FromPyObjectOwned;
use pyo3::exceptions::{PyOverflowError, PyTypeError, PyUserWarning, PyValueError};
use pyo3::prelude::*;

pub type Object<'py> = Bound<'py, PyAny>;

/// The argument called `name`, which must be `kind`, such as "a whole number".
pub fn read<'py, T: FromPyObjectOwned<'py>>(
    value: &Object<'py>,
    name: &str,
    kind: &str,
) -> PyResult<T> {
    value.extract().map_err(|error: T::Error| {
        let shown = value
            .repr()
            .map_or_else(|_| "?".to_owned(), |text| text.to_string());
        let shown: String = shown.chars().take(60).collect();

        match error.into().is_instance_of::<PyOverflowError>(value.py()) {
            true => {
                PyValueError::new_err(format!("{name} is {shown}, which is negative or too large"))
            }
            false => PyTypeError::new_err(format!("{name} must be {kind}, not {shown}")),
        }
    })
}

pub fn whole<'py, T: FromPyObjectOwned<'py>>(value: &Object<'py>, name: &str) -> PyResult<T> {
    read(value, name, "a whole number")
}

/// One of a list of names, such as an algorithm's.
pub fn choice<T: FromStr<Err: Display>>(value: &Object<'_>, name: &str) -> PyResult<T> {
    let text: String = read(value, name, "a string")?;
    text.parse()
        .map_err(|error| PyValueError::new_err(format!("{name}: {error}")))
}

/// A pair of a row and a column, which must lie within `size`.
#[inline]
pub fn position(value: &Object<'_>, name: &str, size: Size) -> PyResult<Point> {
    let [row, column]: [i64; 2] = match value.extract::<(i64, i64)>() {
        Ok(pair) => pair.into(),
        Err(_) => read(value, name, "a pair of a row and a column")?,
    };
    let point = column
        .try_into()
        .and_then(|x| Ok(Point::new(x, row.try_into()?)));

    point.ok().filter(|&point| size.contains(point)).ok_or_else(|| {
        let Size { width, height } = size;
        PyValueError::new_err(format!(
            "{name} is ({row}, {column}), which is outside the {height} rows and {width} columns"
        ))
    })
}

/// A position as Python gives it: the row first.
pub fn pair(point: Point) -> (usize, usize) {
    (point.y, point.x)
}

pub fn warn(py: Python<'_>, message: &str) -> PyResult<()> {
    let message = CString::new(message.replace('\0', " "))?;
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &message, 1)
}
