//! Reports on the player's play: the summary of a shoe, and the dialog at the end of a checkout.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::blackjack::Money;
use crate::setting::Step;
use crate::text::{capitalised, counted, joined, percent};
use crate::training::Session;
use crate::training::blackjack::{
    AnswerCount, Checkout, CheckoutResult, CountCheck, PlaySummary, QuestionKind, Tally,
};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, UP_DOWN};
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_wrapped};

/// Returns the summary that the table gives when the cut card has come out. `winnings` is the
/// player's total so far, over all shoes.
pub fn shoe_summary(shoe: &PlaySummary, winnings: Money) -> Vec<Line<'static>> {
    let rounds = counted(shoe.rounds, "round");
    let won = winnings - shoe.winnings_before;
    let mut lines = vec![
        Line::styled(format!("{rounds}: {won:+} chips."), theme::STRONG),
        Line::default(),
    ];

    for (kind, Tally { asked, right, .. }) in shoe.tallies_by_kind() {
        let name = capitalised(kind.word());
        lines.push(Line::raw(format!("{name:10}{right:>4} of {asked} right")));
    }

    lines.push(Line::default());
    lines.push(match shoe.ev_lost() {
        Money::ZERO => Line::styled("No mistake cost you anything.", theme::GOOD),
        chips_lost => Line::styled(
            format!("On average, your mistakes would cost {chips_lost} chips."),
            theme::BAD,
        ),
    });
    lines
}

/// The dialog that reports on a checkout, which is the test of counting at the table.
#[derive(Debug)]
pub struct CheckoutReport {
    checkout: Checkout,
    /// Whether the checkout was played to its end rather than stopped early.
    is_complete: bool,
    won: Money,
    /// How many shoes with a wrong count have been scrolled out of view.
    scrolled_shoes: usize,
}

impl CheckoutReport {
    /// Returns the report on the session's checkout, or `None` if it is not in one.
    pub fn new(session: &Session) -> Option<Self> {
        let checkout = session.blackjack.checkout.clone()?;
        let won = session.blackjack.table.winnings() - checkout.summary.winnings_before;
        Some(Self {
            checkout,
            is_complete: session.is_checkout_dealt(),
            won,
            scrolled_shoes: 0,
        })
    }

    fn verdict(&self) -> Line<'static> {
        if !self.is_complete {
            return Line::styled(
                "Stopped early, so it is neither passed nor failed.",
                theme::ACCENT,
            );
        }

        match self.checkout.result() {
            CheckoutResult::Passed => Line::styled("✓ Passed.", theme::GOOD.bold()),
            CheckoutResult::Failed => Line::styled("✗ Not passed yet.", theme::BAD.bold()),
            CheckoutResult::Inconclusive => {
                let text = format!(
                    "Neither passed nor failed. A pass takes {} raised bets and {} index plays, \
                     and your ramp and indices called for {} and {}.",
                    Checkout::MIN_RAISED_BETS,
                    Checkout::MIN_INDEX_PLAYS,
                    self.checkout.raised_bets.asked,
                    self.checkout.index_plays.asked
                );
                Line::styled(text, theme::ACCENT)
            }
        }
    }

    fn money_line(&self) -> Line<'static> {
        let summary = &self.checkout.summary;
        Line::raw(format!(
            "In {}, your mistakes would cost {} chips on average. Your result was {:+}.",
            counted(summary.rounds, "round"),
            summary.ev_lost(),
            self.won
        ))
    }

    fn timeouts_line(&self) -> Option<Line<'static>> {
        if self.checkout.timeouts == 0 {
            return None;
        }
        let decisions = counted(self.checkout.timeouts, "decision");
        Some(Line::raw(format!(
            "Your time ran out on {decisions}, which counted as wrong."
        )))
    }

    /// Returns a header, and a row for each kind of question that was asked.
    fn score_table(&self) -> Vec<Line<'static>> {
        let header = format!("{:>22}{:>16}{:>12}", "right", "to pass", "chips lost");
        let mut lines = vec![Line::styled(header, theme::MUTED)];

        for (kind, tally) in self.checkout.summary.tallies_by_kind() {
            // A wrong count costs chips only through the bets and the plays.
            let chips_lost = if kind == QuestionKind::Count {
                String::new()
            } else {
                Money::nearest(tally.ev_lost).to_string()
            };
            let name = capitalised(kind.word());
            let answers = AnswerCount {
                asked: tally.asked,
                right: tally.right,
            };
            lines.push(score_row(
                &name,
                answers,
                Checkout::pass_mark(kind),
                &chips_lost,
            ));
        }

        for (name, answers) in [
            ("Raised bets", self.checkout.raised_bets),
            ("Index plays", self.checkout.index_plays),
        ] {
            if answers.asked > 0 {
                lines.push(score_row(name, answers, AnswerCount::PASS_MARK, ""));
            }
        }
        lines
    }

    /// Returns a line for each shoe in which the player's count went wrong.
    fn count_errors_by_shoe(&self) -> Vec<Line<'static>> {
        let errors: Vec<CountError> = self
            .checkout
            .count_mistakes()
            .map(|(check, previous_round, size)| CountError {
                check,
                previous_round,
                size,
            })
            .collect();

        let mut lines = Vec::new();
        for in_shoe in errors.chunk_by(|a, b| a.check.shoe == b.check.shoe) {
            let shoe = in_shoe[0].check.shoe;
            let list = joined(in_shoe.iter().map(CountError::describe), "; ");
            lines.push(Line::raw(format!("Shoe {shoe}: {list}.")));
        }
        lines
    }

    /// Returns a heading, and the count's errors from the first shoe that is in view.
    fn count_errors(&self) -> Vec<Line<'static>> {
        let shoes = self.count_errors_by_shoe();
        let aces = self.checkout.ace_checks;
        let heading = if self.checkout.count_checks.is_empty() {
            "You gave no count.".to_owned()
        } else if shoes.is_empty() && aces.asked > 0 {
            "Your running count was always right.".to_owned()
        } else if shoes.is_empty() {
            "Your count was always right.".to_owned()
        } else {
            let in_shoes = counted(shoes.len() as u64, "shoe");
            format!("Your count went wrong in {in_shoes}. Its cost shows in your bets and plays.")
        };

        let mut lines = vec![Line::styled(heading, theme::STRONG)];
        lines.extend(shoes.into_iter().skip(self.scrolled_shoes));
        if aces.right < aces.asked {
            let missed = counted(aces.asked - aces.right, "time");
            lines.push(Line::raw(format!("You had the aces wrong {missed}.")));
        }
        lines
    }
}

/// An error that entered the player's running count between two checks.
struct CountError {
    /// The check that revealed it.
    check: CountCheck,
    /// The round of the check before, if this shoe had one.
    previous_round: Option<u16>,
    size: f64,
}

impl CountError {
    fn describe(&self) -> String {
        let size = self.size;
        let last_round = self.check.round;

        match self.previous_round {
            Some(previous) if previous.saturating_add(1) == last_round => {
                format!("{size:+} in round {last_round}")
            }
            Some(previous) => {
                let first_round = previous.saturating_add(1);
                format!("{size:+} in rounds {first_round} to {last_round}")
            }
            None => format!("{size:+} by round {last_round}"),
        }
    }
}

/// Returns one row of the score table, marked as bad if it is under `pass_mark` percent.
fn score_row(name: &str, answers: AnswerCount, pass_mark: u32, chips_lost: &str) -> Line<'static> {
    let AnswerCount { asked, right } = answers;
    let share = f64::from(right) / f64::from(asked);
    let style = if 100.0 * share >= pass_mark.into() {
        theme::PLAIN
    } else {
        theme::BAD
    };

    let score = format!("{right} of {asked}");
    let percentage = percent(share, 0);
    let text = format!("{name:11}{score:>11}{percentage:>7}{pass_mark:>8}%{chips_lost:>12}");
    Line::styled(text, style)
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Scroll(Step),
    Close,
}

impl Controls for CheckoutReport {
    type Command = Command;

    fn bindings(&self, _: &Context) -> Vec<Binding<Command>> {
        let has_several_shoes = self.count_errors_by_shoe().len() > 1;
        vec![
            Binding::pair(UP_DOWN, Command::Scroll, "scroll the shoes", "")
                .enabled_if(has_several_shoes),
            // The player has been pressing Enter to deal, and one more must not dismiss this
            // unread.
            Binding::new(KeyCode::Esc, Command::Close, "close", ""),
        ]
    }

    fn perform(&mut self, command: Command, _: &Context) -> Vec<Request> {
        match command {
            Command::Scroll(step) => {
                let shoes = self.count_errors_by_shoe().len();
                self.scrolled_shoes = step.next_index(self.scrolled_shoes, shoes);
                Vec::new()
            }
            Command::Close => vec![Request::CloseDialog],
        }
    }
}

impl Pane for CheckoutReport {
    fn draw(&self, _: &Context, area: Rect, canvas: &mut Canvas) {
        let mut lines = vec![self.verdict(), self.money_line(), Line::default()];
        lines.extend(self.score_table());
        lines.extend(self.timeouts_line());
        lines.push(Line::default());
        lines.extend(self.count_errors());

        let inner = widgets::draw_dialog_frame("Checkout", area, canvas);
        draw_wrapped(lines, inner, canvas);
    }
}
