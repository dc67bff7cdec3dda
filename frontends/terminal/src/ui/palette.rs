//! The colours that the games share. Screens draw in RGB, and `ColourDepth` reduces it afterwards.

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// This colour, moved `percent` of the way to `other`.
    pub const fn mixed(self, other: Self, percent: u32) -> Self {
        const fn mix(from: u8, to: u8, percent: u32) -> u8 {
            ((from as u32 * (100 - percent) + to as u32 * percent) / 100) as u8
        }
        Self(
            mix(self.0, other.0, percent),
            mix(self.1, other.1, percent),
            mix(self.2, other.2, percent),
        )
    }

    /// How light it looks, from 0 to 255.
    pub fn brightness(self) -> u8 {
        ((u32::from(self.0) * 30 + u32::from(self.1) * 59 + u32::from(self.2) * 11) / 100) as u8
    }
}

pub const BACKGROUND: Rgb = Rgb(14, 14, 26);
/// The background of the title bar, the footer and dialogs.
pub const PANEL: Rgb = Rgb(30, 30, 52);
/// The background of the chosen item, and of text fields.
pub const HIGHLIGHT: Rgb = Rgb(52, 52, 88);
/// The colour of frames and other lines.
pub const LINE: Rgb = Rgb(84, 84, 124);
pub const MUTED: Rgb = Rgb(150, 152, 184);
pub const TEXT: Rgb = Rgb(230, 230, 242);

pub const WHITE: Rgb = Rgb(255, 255, 255);
pub const BLACK: Rgb = Rgb(0, 0, 0);
pub const GOLD: Rgb = Rgb(255, 204, 72);
pub const YELLOW: Rgb = Rgb(255, 230, 30);
pub const ORANGE: Rgb = Rgb(255, 160, 60);
pub const RED: Rgb = Rgb(245, 60, 60);
pub const PINK: Rgb = Rgb(255, 150, 220);
pub const VIOLET: Rgb = Rgb(140, 110, 245);
pub const BLUE: Rgb = Rgb(40, 100, 255);
pub const CYAN: Rgb = Rgb(60, 220, 235);
pub const GREEN: Rgb = Rgb(70, 210, 120);
