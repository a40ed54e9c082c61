//! The formats whose files have to be parsed whole, and not a line at a time.

use super::{HandResult, ipoker, phh, pokernow};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DocumentFormat {
    IPoker,
    PokerNow,
    Phh,
}

impl DocumentFormat {
    /// Recognises a format by the first few lines of a file. Sites give their files all sorts of endings.
    pub fn of(start: &str) -> Option<Self> {
        let start = start.trim_start_matches('\u{feff}').trim_start();
        if ipoker::is_start_of_file(start) {
            Some(Self::IPoker)
        } else if pokernow::is_start_of_file(start) {
            Some(Self::PokerNow)
        } else if phh::is_start_of_file(start) {
            Some(Self::Phh)
        } else {
            None
        }
    }

    /// Calls `on_hand` for each hand in a file. `hero_name` is for the files that do not say whose they are.
    pub fn read(self, text: &str, hero_name: Option<&str>, on_hand: &mut impl FnMut(HandResult)) {
        let text = text.trim_start_matches('\u{feff}').trim_start();
        match self {
            Self::IPoker => ipoker::read(text, on_hand),
            Self::PokerNow => pokernow::read(text, hero_name, on_hand),
            Self::Phh => phh::read(text, hero_name, on_hand),
        }
    }
}
