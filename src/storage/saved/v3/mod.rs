//! Save formats 2 and 3. A field at its default value is left out of a journal line, so adding a field
//! does not make the other lines longer.

mod attempt;
mod bet;
mod checkout;
mod circumstances;
mod decision;
mod hand;
mod observed_hand;
mod origin;
mod quiz;
mod rules;
mod session;
mod spot;
mod table;

pub use attempt::SavedAttempt;
pub use circumstances::SavedCircumstances;
pub use decision::{JournalLine, SavedDecision};
pub use observed_hand::{observed_hand_from_line, observed_hand_to_line};
pub use quiz::SavedQuiz;
pub use rules::SavedRules;
pub use session::{SavedSession, VERSION};
pub use spot::SavedSpot;
pub use table::{SavedRound, SavedTable};
