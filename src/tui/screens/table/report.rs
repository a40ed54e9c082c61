//! How a shoe went, and the report at the end of a checkout.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::blackjack::Money;
use crate::text::{capitalised, counted, joined, percent};
use crate::training::Session;
use crate::training::blackjack::{
    Answers, Checkout, CheckoutResult, CountCheck, Part, PlaySummary, Tally,
};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::Binding;
use crate::tui::pane::{Controls, Pane, Request};
use crate::tui::style::theme;
use crate::tui::widgets::{self, draw_prose};

/// The summary that the table gives when the cut card has come out.
pub fn summary(stint: &PlaySummary, winnings: Money) -> Vec<Line<'static>> {
    let part = |(part, tally): (Part, Tally)| {
        Line::raw(format!(
            "{:10}{:>4} of {} right",
            capitalised(part.word()),
            tally.right,
            tally.asked
        ))
    };
    let result = format!(
        "{}: {:+} chips.",
        counted(stint.rounds, "round"),
        winnings - stint.winnings_before
    );
    let cost = match stint.lost() {
        Money::ZERO => Line::styled("No mistake cost you anything.", theme::GOOD),
        lost => Line::styled(
            format!("Luck aside, mistakes cost {lost} chips in all."),
            theme::BAD,
        ),
    };
    let heading = [Line::styled(result, theme::STRONG), Line::default()];
    heading
        .into_iter()
        .chain(stint.parts().map(part))
        .chain([Line::default(), cost])
        .collect()
}

#[derive(Debug)]
pub struct Report {
    checkout: Checkout,
    is_whole: bool,
    won: Money,
}

impl Report {
    pub fn new(session: &Session) -> Option<Self> {
        let checkout = session.blackjack.checkout.clone()?;
        let won = session.blackjack.table.winnings() - checkout.stint.winnings_before;
        Some(Self {
            checkout,
            is_whole: session.is_checkout_dealt(),
            won,
        })
    }

    fn verdict(&self) -> Line<'static> {
        if !self.is_whole {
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
                    "Neither passed nor failed. A pass takes {} raised bets and {} index plays, and your ramp and \
                     indices called for {} and {}.",
                    Checkout::FEWEST_RAISED_BETS,
                    Checkout::FEWEST_INDEX_PLAYS,
                    self.checkout.raised_bets.asked,
                    self.checkout.index_plays.asked
                );
                Line::styled(text, theme::ACCENT)
            }
        }
    }

    fn slips(&self) -> Vec<Line<'static>> {
        let slip = |&(check, since, by): &(CountCheck, Option<u16>, f64)| match since {
            Some(round) => format!(
                "{by:+} in rounds {} to {}",
                round.saturating_add(1),
                check.round
            ),
            None => format!("{by:+} by round {}", check.round),
        };
        let slips = Vec::from_iter(self.checkout.slips());
        let shoe = |slips: &[(CountCheck, _, _)]| {
            Line::raw(format!(
                "Shoe {}: {}.",
                slips[0].0.shoe,
                joined(slips.iter().map(slip), "; ")
            ))
        };
        let slips: Vec<_> = slips
            .chunk_by(|a, b| a.0.shoe == b.0.shoe)
            .map(shoe)
            .collect();
        let heading = match (slips.is_empty(), self.checkout.checks.is_empty()) {
            (_, true) => "You gave no count.",
            (true, _) => "Your count never slipped.",
            (false, _) => "Where your count slipped. What that cost is in the bets and the plays.",
        };
        [Line::styled(heading, theme::STRONG)]
            .into_iter()
            .chain(slips)
            .collect()
    }
}

/// One row of the report's table.
fn row(name: &str, Answers { asked, right }: Answers, pass_mark: u32, lost: &str) -> Line<'static> {
    let share = f64::from(right) / f64::from(asked);
    let style = if 100.0 * share >= pass_mark.into() {
        theme::PLAIN
    } else {
        theme::BAD
    };
    let score = format!("{right} of {asked}");
    Line::styled(
        format!(
            "{name:11}{score:>11}{:>7}{pass_mark:>8}%{lost:>12}",
            percent(share, 0)
        ),
        style,
    )
}

impl Controls for Report {
    type Command = ();

    fn bindings(&self, _: &Context) -> Vec<Binding<()>> {
        // Enter has been dealing, and one more of it must not dismiss the report unread.
        vec![Binding::new(KeyCode::Esc, (), "close", "")]
    }

    fn perform(&mut self, (): (), _: &Context) -> Vec<Request> {
        vec![Request::CloseDialog]
    }
}

impl Pane for Report {
    fn draw(&self, _: &Context, area: Rect, canvas: &mut Canvas) {
        let stint = &self.checkout.stint;
        let part = |(part, Tally { asked, right, lost }): (Part, Tally)| {
            let lost = if part == Part::Count {
                String::new()
            } else {
                Money::nearest(lost).to_string()
            };
            row(
                &capitalised(part.word()),
                Answers { asked, right },
                Checkout::pass_mark(part),
                &lost,
            )
        };
        let mut rows: Vec<Line<'static>> = stint.parts().map(part).collect();
        for (name, answers) in [
            ("Raised bets", self.checkout.raised_bets),
            ("Index plays", self.checkout.index_plays),
        ] {
            if answers.asked > 0 {
                rows.push(row(name, answers, Answers::PASS_MARK, ""));
            }
        }
        let money = format!(
            "In {}, mistakes cost {} chips in all, luck aside. With luck, you made {:+}.",
            counted(stint.rounds, "round"),
            stint.lost(),
            self.won
        );
        let header = Line::styled(
            format!("{:>22}{:>16}{:>12}", "right", "to pass", "chips lost"),
            theme::MUTED,
        );
        let text = [
            vec![self.verdict(), Line::raw(money), Line::default(), header],
            rows,
            vec![Line::default()],
            self.slips(),
        ];
        draw_prose(
            text.concat(),
            widgets::window("Checkout", area, canvas),
            canvas,
        );
    }
}
