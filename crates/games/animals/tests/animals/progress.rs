//! Long work tells an observer how far it has got, and stops when it is told to.

use std::ops::ControlFlow;

use parlour_animals::{Knowledge, Table, Tree};

type Observer<'a> = &'a mut dyn FnMut(usize, usize) -> ControlFlow<()>;

/// `work` says whether it got to its end.
#[track_caller]
fn assert_observed(work: impl Fn(Observer) -> bool) {
    let mut shares = Vec::new();
    assert!(work(&mut |done, total| {
        shares.push(done as f64 / total as f64);
        ControlFlow::Continue(())
    }));
    assert!(shares.is_sorted() && shares.len() > 100);
    assert!((0.9..=1.0).contains(&shares[shares.len() - 1]));

    assert!(!work(&mut |_, _| ControlFlow::Break(())));
}

#[test]
fn every_long_job_is_observed() {
    let tree = "QMore?\nAsome\n".repeat(5000) + "Aall\n";
    assert_observed(|observer| Tree::read_with(tree.as_bytes(), observer).is_ok());
    assert_observed(|observer| Knowledge::read_with(tree.as_bytes(), observer).is_ok());

    let row = |number: usize| format!("a{number},v{},w{}\n", number % 71, number % 73);
    let csv = "animal,One,Other\n".to_owned() + &String::from_iter((0..5000).map(row));
    assert_observed(|observer| Table::read_with(csv.as_bytes(), observer).is_ok());
    assert_observed(|observer| Knowledge::read_with(csv.as_bytes(), observer).is_ok());
    assert_observed(|observer| {
        Table::amend_with(csv.as_bytes(), &[], Vec::new(), observer).is_ok()
    });

    let table: Table = csv.parse().unwrap();
    assert_observed(|observer| table.to_tree_with(observer).is_some());
}
