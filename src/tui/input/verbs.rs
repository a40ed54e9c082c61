//! What each letter and sign means, on every screen that uses it. The compiler refuses two meanings for one key.

use crossterm::event::KeyCode;

use crate::poker;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Verb {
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
    Twice = b'*',
    Boxes = b'#',
    /// Asks an engine for its answer.
    Advice = b'a',
    Why = b'w',
    Hints = b'i',
    Grading = b'g',
    Count = b'k',
    Model = b'm',
    Page = b'v',
    /// Switches what a page shows.
    Show = b'z',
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
    GoOn = b' ',
    Today = b'u',
    LookUp = b'l',
    Options = b'o',
    Sessions = b't',
    Words = b'/',
    Help = b'?',
    Quit = b'q',
}

impl Verb {
    pub const LESS_MORE: [Self; 2] = [Self::Less, Self::More];
    pub const PMAX: [Self; 2] = [Self::LowerPmax, Self::HigherPmax];
    pub const NMAX: [Self; 2] = [Self::LowerNmax, Self::HigherNmax];

    /// Those that work on every screen.
    pub const GENERAL: [Self; 7] = [
        Self::Today,
        Self::LookUp,
        Self::Options,
        Self::Sessions,
        Self::Words,
        Self::Help,
        Self::Quit,
    ];

    pub const fn letter(self) -> char {
        self as u8 as char
    }
}

impl From<Verb> for KeyCode {
    fn from(verb: Verb) -> Self {
        Self::Char(verb.letter())
    }
}

impl From<poker::Action> for Verb {
    fn from(action: poker::Action) -> Self {
        match action {
            poker::Action::Fold => Self::Fold,
            poker::Action::Call => Self::Call,
            poker::Action::Raise => Self::Bet,
        }
    }
}
