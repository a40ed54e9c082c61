//! A session's record of what its real opponents did.

use std::path::Path;

use super::HandList;
use crate::poker::opponents::Classifier;
use crate::storage::files::read_classifier;
use crate::storage::saved::{observed_hand_from_line, observed_hand_to_line};
use crate::storage::{DataFolder, SessionName, StorageError};
use crate::training::coach::HandFilter;
use crate::training::poker::{ObservedHand, Pool, PoolCounter};

/// The hands whose opponents a session has counted. A damaged line is left out, and importing its hand again
/// puts it back.
pub fn observed_hands(folder: &Path) -> impl Iterator<Item = ObservedHand> + use<> {
    let lines = HandList::observed(folder).read().into_iter();
    lines.filter_map(|line| observed_hand_from_line(&line))
}

pub fn add_observed_hands(folder: &Path, hands: &[ObservedHand]) -> Result<(), StorageError> {
    let lines: Vec<String> = hands.iter().filter_map(observed_hand_to_line).collect();
    HandList::observed(folder).append(&lines)
}

impl DataFolder {
    /// The opponents in a session's imported hands that pass a filter. Fails if the player's own classifier
    /// cannot be read.
    pub fn pool(&self, name: &SessionName, filter: HandFilter) -> Result<Pool, StorageError> {
        let own_classifier = self.classifier_path();
        let classifier = if own_classifier.exists() {
            read_classifier(&own_classifier)?
        } else {
            Classifier::built_in()
        };

        let mut counter = PoolCounter::default();
        for hand in observed_hands(&self.existing_session_folder(name)?) {
            if filter.lets_through(Some(hand.stake), hand.day) {
                counter.add(&hand);
            }
        }
        Ok(counter.finish(&classifier))
    }
}
