//! A session's record of what its real opponents did.

use std::path::Path;

use super::HandList;
use crate::poker::opponents::Classifier;
use crate::storage::files::read_classifier;
use crate::storage::saved::{observed_hand_from_line, observed_hand_to_line};
use crate::storage::{DataFolder, SessionName, StorageError};
use crate::training::coach::HandFilter;
use crate::training::poker::{ObservedHand, Pool};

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
    /// The opponents in a session's imported hands that pass a filter, by kind of game and the commonest first.
    pub fn pools(&self, name: &SessionName, filter: HandFilter) -> Result<Vec<Pool>, StorageError> {
        let hands = observed_hands(&self.existing_session_folder(name)?);
        let wanted = hands.filter(|hand| filter.lets_through(Some(hand.stake), hand.day));
        Ok(Pool::from_hands(wanted))
    }

    /// The player's own classifier of styles if they have one, and otherwise the built-in one.
    pub fn classifier(&self) -> Result<Classifier, StorageError> {
        let path = self.classifier_path();
        if path.exists() {
            read_classifier(&path)
        } else {
            Ok(Classifier::built_in())
        }
    }
}
