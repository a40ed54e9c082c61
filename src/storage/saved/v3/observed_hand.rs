//! A line of a session's record of its opponents, such as
//! `("iPoker 7",Some(50),Some("2026-03-01"),6,[("cutoff",Some(912),"yyn--")])`.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::poker::Players;
use crate::poker::history::PlayerId;
use crate::poker::opponents::Position;
use crate::storage::saved::writing;
use crate::training::poker::{ObservedHand, ObservedPlayer, Stake};

/// The hand's name, a cash game's big blind in hundredths, the day, the size of the table, and the opponents.
#[derive(Debug, Serialize, Deserialize)]
struct SavedHand(String, Option<u64>, Option<Date>, Players, Vec<SavedPlayer>);

/// A position, an id, and a letter for each statistic: `y` or `n` if there was a chance, and otherwise `-`.
#[derive(Debug, Serialize, Deserialize)]
struct SavedPlayer(Position, Option<PlayerId>, String);

pub fn observed_hand_to_line(hand: &ObservedHand) -> Option<String> {
    let big_blind = match hand.stake {
        Stake::Cash(hundredths) => Some(hundredths),
        Stake::Tournament => None,
    };
    let opponents = hand.opponents.iter().map(SavedPlayer::from).collect();
    let saved = SavedHand(
        hand.name.clone(),
        big_blind,
        hand.day,
        hand.players,
        opponents,
    );
    writing::on_one_line(&saved).ok()
}

/// Returns `None` for a damaged line.
pub fn observed_hand_from_line(line: &str) -> Option<ObservedHand> {
    let SavedHand(name, big_blind, day, players, opponents) = ron::from_str(line).ok()?;
    Some(ObservedHand {
        name,
        stake: big_blind.map_or(Stake::Tournament, Stake::Cash),
        day,
        players,
        opponents: opponents
            .into_iter()
            .map(SavedPlayer::restore)
            .collect::<Option<_>>()?,
    })
}

impl From<&ObservedPlayer> for SavedPlayer {
    fn from(player: &ObservedPlayer) -> Self {
        let letters = player.outcomes.map(|outcome| match outcome {
            Some(true) => 'y',
            Some(false) => 'n',
            None => '-',
        });
        Self(player.position, player.id, String::from_iter(letters))
    }
}

impl SavedPlayer {
    fn restore(self) -> Option<ObservedPlayer> {
        let Self(position, id, letters) = self;
        let mut outcomes = Vec::new();
        for letter in letters.chars() {
            outcomes.push(match letter {
                'y' => Some(true),
                'n' => Some(false),
                '-' => None,
                _ => return None,
            });
        }
        Some(ObservedPlayer {
            position,
            id,
            outcomes: outcomes.try_into().ok()?,
        })
    }
}
