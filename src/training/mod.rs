//! Training: the questions that the player is asked, how their answers are graded, and the session
//! that holds both.

pub mod blackjack;
mod circumstances;
pub mod coach;
pub mod course;
mod decision;
mod engines;
mod help;
pub mod poker;
mod practice;
mod score;
mod screen;
mod session;
mod settings;

pub use circumstances::{Activity, Circumstances};
pub use decision::{Decision, DecisionId, Fingerprint, GameKind};
pub use engines::Engines;
pub use help::{AidedQuestions, Help, OpenQuestion};
pub use practice::{
    Answer, BlackjackChange, Change, DrillChange, FlashcardAnswer, PokerChange, Practice,
};
pub use score::Score;
pub use screen::Screen;
pub use session::{CoachState, Session};
pub use settings::{Glyphs, Hints, Interest, Pace, Settings, Theme};
