//! The meaning of each character key, which is the same on every screen that uses it.

use crossterm::event::KeyCode;

use crate::poker;

/// A keyboard shortcut. Its discriminant is its ASCII character, so the compiler rejects two
/// meanings for one key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Shortcut {
    Hit = b'h',
    Stand = b's',
    Double = b'd',
    Split = b'p',
    Surrender = b'r',
    Yes = b'y',
    No = b'n',
    Fold = b'f',
    Call = b'c',
    /// Puts chips in: a blackjack bet, or a poker raise.
    Bet = b'b',
    AllIn = b'j',
    /// Doubles the next blackjack bet.
    DoubleBet = b'*',
    /// Changes how many boxes the player bets on.
    Boxes = b'#',
    /// Chooses the side bet for the next round.
    SideBet = b'$',
    /// Asks an engine for its answer.
    Advice = b'a',
    Why = b'w',
    Hints = b'i',
    Grading = b'g',
    Count = b'k',
    Model = b'm',
    /// Turns to the next page of a screen.
    NextPage = b'v',
    /// Switches what a page shows.
    ToggleView = b'z',
    Edit = b'e',
    Export = b'x',
    More = b'+',
    /// The key of `+`, without Shift.
    MoreUnshifted = b'=',
    Less = b'-',
    LowerPmax = b'[',
    HigherPmax = b']',
    LowerNmax = b'{',
    HigherNmax = b'}',
    Continue = b' ',
    /// Starts today's drill.
    Today = b'u',
    /// Opens the hand calculator.
    Calculator = b'l',
    Options = b'o',
    Sessions = b't',
    /// Opens the glossary.
    Glossary = b'/',
    Help = b'?',
    Quit = b'q',
}

impl Shortcut {
    pub const LESS_MORE: [Self; 2] = [Self::Less, Self::More];
    pub const PMAX: [Self; 2] = [Self::LowerPmax, Self::HigherPmax];
    pub const NMAX: [Self; 2] = [Self::LowerNmax, Self::HigherNmax];

    /// The shortcuts that work on every screen.
    pub const GLOBAL: [Self; 7] = [
        Self::Today,
        Self::Calculator,
        Self::Options,
        Self::Sessions,
        Self::Glossary,
        Self::Help,
        Self::Quit,
    ];

    pub const fn character(self) -> char {
        self as u8 as char
    }
}

impl From<Shortcut> for KeyCode {
    fn from(shortcut: Shortcut) -> Self {
        Self::Char(shortcut.character())
    }
}

impl From<poker::Move> for Shortcut {
    fn from(choice: poker::Move) -> Self {
        match choice {
            poker::Move::Fold => Self::Fold,
            poker::Move::Call => Self::Call,
            poker::Move::Raise => Self::Bet,
            poker::Move::Shove => Self::AllIn,
        }
    }
}
