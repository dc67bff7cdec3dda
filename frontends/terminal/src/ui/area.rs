//! Positions on the screen. They are signed, so that layout can run off any edge and be clipped.

/// A column and a row. For pixels, the row counts half rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub x: i32,
    pub y: i32,
}

impl Place {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The upper pixel of this character.
    pub const fn to_pixel(self) -> Self {
        Self::new(self.x, self.y * 2)
    }

    /// The character that holds this pixel.
    pub const fn to_character(self) -> Self {
        Self::new(self.x, self.y.div_euclid(2))
    }
}

/// A rectangle of characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width: width.max(0),
            height: height.max(0),
        }
    }

    pub fn corner(self) -> Place {
        Place::new(self.x, self.y)
    }

    /// The first column past the area.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past the area.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn contains(self, place: Place) -> bool {
        (self.x..self.right()).contains(&place.x) && (self.y..self.bottom()).contains(&place.y)
    }

    /// Whether it has room for the large versions of the pictures.
    pub fn is_large(self) -> bool {
        self.width >= 110 && self.height >= 34
    }

    pub fn places(self) -> impl Iterator<Item = Place> {
        (self.y..self.bottom())
            .flat_map(move |y| (self.x..self.right()).map(move |x| Place::new(x, y)))
    }

    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(
            x,
            y,
            self.right().min(other.right()) - x,
            self.bottom().min(other.bottom()) - y,
        )
    }

    pub fn inset(self, columns: i32, rows: i32) -> Self {
        Self::new(
            self.x + columns,
            self.y + rows,
            self.width - 2 * columns,
            self.height - 2 * rows,
        )
    }

    /// An area of at most that size in the middle of this one.
    pub fn centred(self, width: i32, height: i32) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        Self::new(
            self.x + (self.width - width) / 2,
            self.y + (self.height - height) / 2,
            width,
            height,
        )
    }

    pub fn row(self, index: i32) -> Self {
        Self::new(self.x, self.y + index, self.width, 1)
    }

    /// Cuts `rows` off the top, and returns them.
    pub fn take_top(&mut self, rows: i32) -> Self {
        let top = Self::new(self.x, self.y, self.width, rows.min(self.height));
        *self = Self::new(self.x, top.bottom(), self.width, self.height - top.height);
        top
    }

    pub fn take_bottom(&mut self, rows: i32) -> Self {
        let top = self.take_top(self.height - rows);
        std::mem::replace(self, top)
    }

    pub fn take_left(&mut self, columns: i32) -> Self {
        let left = Self::new(self.x, self.y, columns.min(self.width), self.height);
        *self = Self::new(left.right(), self.y, self.width - left.width, self.height);
        left
    }

    pub fn take_right(&mut self, columns: i32) -> Self {
        let left = self.take_left(self.width - columns);
        std::mem::replace(self, left)
    }
}

/// Returns where something `length` long starts in a view, along one axis. If it fits, it is
/// centred. Otherwise it is scrolled to put `focus` near the middle without leaving a gap at either
/// end, and the result is zero or negative.
pub fn scrolled(view: i32, length: i32, focus: i32) -> i32 {
    if length <= view {
        (view - length) / 2
    } else {
        (view / 2 - focus).clamp(view - length, 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scrolling_shows_the_focus_and_no_gap() {
        assert_eq!(scrolled(10, 4, 3), 3);
        assert_eq!(
            [0, 5, 20, 39].map(|focus| scrolled(10, 40, focus)),
            [0, 0, -15, -30]
        );
    }

    #[test]
    fn taking_too_much_leaves_nothing() {
        let mut area = Area::new(2, 3, 10, 4);
        assert_eq!(area.take_right(3), Area::new(9, 3, 3, 4));
        assert_eq!(area.take_bottom(9), Area::new(2, 3, 7, 4));
        assert_eq!(area.places().count(), 0);
    }
}
