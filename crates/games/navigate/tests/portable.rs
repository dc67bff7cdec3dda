//! What must be the same on every platform. `.ci/wasm` also runs these tests as WebAssembly.

use parlour_core::{Point, Size};
use parlour_navigate::{Course, Random, Run};

#[test]
fn a_number_means_the_same_for_good() {
    let course = Course::new(1, Size::new(12, 8)).unwrap();
    assert_eq!(
        (
            course.maze().to_ints().unwrap(),
            course.start(),
            course.target()
        ),
        (
            vec![4095, 2209, 3757, 3757, 2189, 3757, 2093, 4095],
            Point::new(1, 1),
            Point::new(10, 1)
        )
    );
}

#[test]
fn a_seed_means_the_same_wandering_for_good() {
    let mut run = Run::new(Course::new(1, Course::DEFAULT_SIZE).unwrap());
    run.finish(&mut Random::new(5));
    let letters: String = run.moves().iter().map(|way| way.letter()).collect();
    assert_eq!(
        (&letters[..24], letters.len()),
        ("UDUUDDUDUUDDDUDDDDUDUDUD", 706)
    );
}
