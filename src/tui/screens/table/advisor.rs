//! The advisor's place at the table: what it shows depends on when the player wants hints.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::shows_advice;
use crate::blackjack::rules::HoleCard;
use crate::blackjack::{Round, Rules, View};
use crate::training::{Grade, Hints, Problem};
use crate::tui::app::App;
use crate::tui::theme;
use crate::tui::widgets::{self, advice, prose, ready, take_last_rows};

/// Insurance comes before any peek, so the dealer's odds then are those of a game without one.
pub const fn before_peek(rules: Rules) -> Rules {
    Rules { hole_card: HoleCard::None, ..rules }
}

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let settings = &app.session.settings;
    let view = app.session.table.view().filter(|_| shows_advice(app));
    let footnote = match view {
        Some(View { includes_discards: true, .. }) => Line::styled(" thin shoe: discards counted in ", theme::ACCENT),
        _ => Line::styled(format!(" hints {} · {} ", settings.hints, settings.standard), theme::MUTED),
    };
    let mut panel = |title: &str| {
        widgets::inside(widgets::frame(title).title_bottom(footnote.clone().right_aligned()), area, buffer)
    };
    let last = app.screens.table.last_grade.as_ref().filter(|_| settings.hints != Hints::Off);
    let problem = app.session.problem(app.indices(app.rules_in_play()).as_deref());

    match (view.zip(problem), last) {
        (Some((view, problem)), _) if view.asks_insurance => {
            insurance(app, &problem, panel("Advisor · insurance"), buffer)
        }
        (Some((_, problem)), _) => {
            let inner = panel(&format!("Advisor · {}", problem.position.label()));
            if let Some(hint) = ready(app.answers.hint(problem.position), inner, buffer) {
                advice::draw(hint, &problem, inner, buffer);
            }
        }
        (None, Some(Grade { hint: Some(hint), attempt, .. })) => {
            advice::draw(hint, &attempt.problem, panel(&format!("Last move · {}", hint.position.label())), buffer);
        }
        (None, _) => prose(introduction(settings.hints), panel("Advisor"), buffer),
    }
}

fn insurance(app: &App, problem: &Problem, mut area: Rect, buffer: &mut Buffer) {
    let (position, dealer_area) = (problem.position, take_last_rows(&mut area, 5));
    let is_even_money = app.session.table.round().is_some_and(Round::offers_even_money);
    prose(advice::insurance(problem, is_even_money), area, buffer);
    let table =
        ready(app.answers.dealer(before_peek(position.rules), position.unseen + position.up), dealer_area, buffer);
    if let Some((_, odds)) = table.and_then(|table| table.by_up_card.iter().find(|(up, _)| *up == position.up)) {
        advice::dealer(odds, dealer_area, buffer);
    }
}

fn introduction(hints: Hints) -> Vec<Line<'static>> {
    let text = match hints {
        Hints::Always => {
            "For each decision, this panel shows what every move is worth, worked out exactly from the cards you have not seen."
        }
        Hints::OnRequest => "Play on your own, and press a when you want advice.",
        Hints::AfterMove => "Make your move, and then see here what each one was worth.",
        Hints::Off => "Hints are off. Your moves are still graded and saved.",
    };
    let keys = ["?  how to play", "i  change when hints show", "g  change how you are graded", "t  training sessions"];
    [Line::raw(text), Line::default()].into_iter().chain(keys.map(|key| Line::styled(key, theme::MUTED))).collect()
}
