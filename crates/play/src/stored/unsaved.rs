//! Changes that have not reached storage yet, for example because the disk is full.

use anyhow::Result;

/// The changes that are waiting to be saved, with the earliest first.
///
/// A game adds each change here and calls [`Self::save`]. If that fails, the changes stay, so the
/// next call tries them all again. The game makes a last call when it closes.
pub struct Unsaved<T> {
    changes: Vec<T>,
}

impl<T> Default for Unsaved<T> {
    fn default() -> Self {
        Self {
            changes: Vec::new(),
        }
    }
}

impl<T> Unsaved<T> {
    pub fn add(&mut self, change: T) {
        self.changes.push(change);
    }

    pub fn changes(&self) -> &[T] {
        &self.changes
    }

    /// Gives all the changes to `write`, and returns its result. If none are waiting, it returns
    /// `None`.
    ///
    /// After a failure, `write` is given the same changes again. So it must store all of them or
    /// none, unless storing one twice does no harm.
    pub fn save<R>(&mut self, write: impl FnOnce(&[T]) -> Result<R>) -> Result<Option<R>> {
        if self.changes.is_empty() {
            return Ok(None);
        }
        let result = write(&self.changes)?;
        self.changes.clear();
        Ok(Some(result))
    }
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn changes_wait_through_a_failure_and_are_written_once() {
        let mut unsaved = Unsaved::default();
        unsaved.add(1);
        assert!(unsaved.save::<()>(|_| bail!("the disk is full")).is_err());

        unsaved.add(2);
        let copy = |changes: &[u8]| Ok(changes.to_vec());
        assert_eq!(unsaved.save(copy).unwrap(), Some(vec![1, 2]));
        assert_eq!(unsaved.save(copy).unwrap(), None);
    }
}
