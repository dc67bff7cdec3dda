//! The names of the options, and the JSON that the `serde` feature writes and reads.

use parlour_pictures::{FindOptions, OverlayFormat};
use serde_json::{from_value, json};

#[test]
fn an_overlay_format_has_one_name_everywhere() {
    for (format, name) in [(OverlayFormat::Png, "png"), (OverlayFormat::Jpeg, "jpeg")] {
        assert_eq!(format.to_string(), name);
        assert_eq!(name.to_uppercase().parse(), Ok(format));
        assert_eq!(from_value::<OverlayFormat>(json!(name)).unwrap(), format);
    }
    let error = "gif".parse::<OverlayFormat>().unwrap_err();
    assert_eq!(error.choices(), ["png", "jpeg"]);
}

#[test]
fn an_option_that_is_left_out_has_its_default() {
    let read = |value| from_value::<FindOptions>(value).unwrap();
    assert_eq!(read(json!({})), FindOptions::default());
    assert!(read(json!({"invert": true})).invert);
}
