//! Batches of environments.

use parlour_core::Rng;
use parlour_learning::batch::{self, Outputs, Reset};
use parlour_learning::tasks::Encoding;

use crate::{batch_of, every_task, random_actions};

const ENCODINGS: [Encoding; 3] = [Encoding::Features, Encoding::Planes, Encoding::Rgb];

fn joined(parts: &[Outputs]) -> Outputs {
    let mut all = Outputs::default();
    for part in parts {
        all.features.extend(&part.features);
        all.bytes.extend(&part.bytes);
        all.masks.extend(&part.masks);
        all.rewards.extend(&part.rewards);
        all.terminated.extend(&part.terminated);
        all.truncated.extend(&part.truncated);
        all.solved.extend(&part.solved);
        all.scores.extend(&part.scores);
    }
    all
}

#[test]
fn a_batch_in_any_number_of_parts_equals_single_environments() {
    for settings in every_task() {
        for encoding in ENCODINGS {
            let (mut batch, mut out) = (batch_of(&settings, encoding, 5), Outputs::default());
            let mut singles = [(); 5].map(|()| batch_of(&settings, encoding, 1));
            let mut outs = [(); 5].map(|()| Outputs::default());

            let resets = [3, 1, 4, 1, 5].map(Reset::Seed);
            batch.reset(&resets, &mut out).unwrap();
            for ((single, out), reset) in singles.iter_mut().zip(&mut outs).zip(resets) {
                single.reset(&[reset], out).unwrap();
            }

            let rng = &mut Rng::new(1);
            for step in 0..if encoding == Encoding::Rgb { 4 } else { 200 } {
                assert_eq!(out, joined(&outs), "step {step}");
                let space = batch.space();
                assert!(out.features.iter().all(|value| (0.0..=1.0).contains(value)));
                assert!(out.bytes.iter().all(|&byte| Some(byte) <= space.max_byte));

                let actions = random_actions(&*batch, rng);
                batch.step(&actions, 1 + step % 7, &mut out).unwrap();
                for ((single, out), action) in singles.iter_mut().zip(&mut outs).zip(actions) {
                    single.step(&[action], 1, out).unwrap();
                }
            }
        }
    }
}

#[test]
fn a_stored_or_copied_batch_goes_on_as_the_first() {
    for settings in every_task() {
        let (mut first, mut out) = (batch_of(&settings, Encoding::Planes, 3), Outputs::default());
        first.reset(&[1, 2, 3].map(Reset::Seed), &mut out).unwrap();

        let rng = &mut Rng::new(2);
        for _ in 0..130 {
            let others = [
                first.copy(),
                batch::from_stored(&first.to_stored()).unwrap(),
            ];
            let actions = random_actions(&*first, rng);
            first.step(&actions, 1, &mut out).unwrap();

            for mut other in others {
                let mut others_out = Outputs::default();
                other.step(&actions, 1, &mut others_out).unwrap();
                assert_eq!(others_out, out);
            }
        }
        assert_ne!(first.seed(0).unwrap(), 1, "no episode has ended");
    }
}

#[test]
fn a_wrong_action_plays_nothing() {
    let (mut batch, mut out) = (
        batch_of(&every_task()[0], Encoding::Features, 2),
        Outputs::default(),
    );
    assert!(batch.step(&[0, 0], 1, &mut out).is_err());
    assert!(
        batch
            .reset(&[Reset::Seed(1), Reset::Keep], &mut out)
            .is_err()
    );
    batch
        .reset(&[Reset::Seed(1), Reset::Seed(2)], &mut out)
        .unwrap();

    let before = batch.to_stored();
    for actions in [&[0, 4][..], &[0, -1], &[0], &[0, 256]] {
        assert!(batch.step(actions, 1, &mut out).is_err(), "{actions:?}");
    }
    assert_eq!(batch.to_stored(), before);
}

#[test]
fn pacmans_rewards_add_up_to_his_score() {
    let (mut batch, mut out) = (
        batch_of(&every_task()[0], Encoding::Features, 1),
        Outputs::default(),
    );
    batch.reset(&[Reset::Seed(1)], &mut out).unwrap();

    let (rng, mut total) = (&mut Rng::new(3), 0.0);
    while !out.terminated[0] && !out.truncated[0] {
        batch
            .step(&random_actions(&*batch, rng), 1, &mut out)
            .unwrap();
        total += out.rewards[0];
        assert_eq!(batch.state(0).unwrap().text(), batch.text(0).unwrap());
    }
    assert!(total > 0.0 && total == out.scores[0]);
}

/// Each pair of lines is a batch. The checksums also pin what a trained agent depends on: the
/// observations, the rewards and the seeds of later episodes.
#[test]
fn batches_of_format_1_still_open_and_play_the_same() {
    let lines = Vec::from_iter(include_str!("frozen/batches-1.txt").lines());
    let checksums = lines.chunks(2).map(|stored| {
        let (mut batch, mut out) = (
            batch::from_stored(&stored.join("\n")).unwrap(),
            Outputs::default(),
        );
        let (rng, mut checksum) = (&mut Rng::new(1), crc32fast::Hasher::new());
        for _ in 0..100 {
            batch
                .step(&random_actions(&*batch, rng), 1, &mut out)
                .unwrap();
            checksum.update(
                format!(
                    "{:?}",
                    (&out.features, &out.bytes, &out.masks, &out.rewards)
                )
                .as_bytes(),
            );
        }
        checksum.finalize()
    });
    let frozen = [
        721852623, 1261494133, 2486418084, 2033791265, 4210474128, 1481909712, 2863414037,
        4116897997, 2832659556, 2772197011,
    ];
    assert_eq!(Vec::from_iter(checksums), frozen);
}

#[test]
fn a_reset_that_is_stopped_changes_nothing() {
    let mut batch = batch_of(&every_task()[0], Encoding::Features, 3);
    let mut out = Outputs::default();
    batch.reset(&[1, 2, 3].map(Reset::Seed), &mut out).unwrap();
    let (before, mut calls) = (batch.to_stored(), 0);

    let mut stop_at_the_third = || {
        calls += 1;
        anyhow::ensure!(calls < 3, "stopped");
        Ok(())
    };
    let result = batch.reset_observed(&[Reset::Seed(9); 3], &mut out, &mut stop_at_the_third);
    assert!(result.is_err());
    assert_eq!(batch.to_stored(), before);
}
