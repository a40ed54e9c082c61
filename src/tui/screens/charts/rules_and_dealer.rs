//! What each rule is worth to the player, and how the dealer ends from each up-card.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::state::ChartsScreen;
use crate::blackjack::exact::{DealerOdds, RuleChange, Unplayable, rule_changes};
use crate::blackjack::{DealerFinish, Rules};
use crate::text::signed_percent;
use crate::training::Engines;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::jobs::{DealerOddsFor, work};
use crate::tui::style::theme;
use crate::tui::widgets::{bars, draw_lines, draw_prose, draw_spaced, ready, take_rows};

work!(Slow RuleChanges(rules: Rules) -> Result<Vec<RuleChange>, Unplayable> { rule_changes(&rules) });

pub fn draw(screen: &ChartsScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let (rules, shoe) = screen.subject(cx);
    let bar = area.width.saturating_sub(82) / 2;
    let widths = [Constraint::Length(33 + bar), Constraint::Length(39 + bar)];
    let [mut left, mut right] = Layout::horizontal(widths)
        .flex(Flex::SpaceAround)
        .areas(area.centered_vertically(Constraint::Max(40)));

    let edge = cx
        .results
        .edge(rules, rules.full_shoe())
        .and_then(Result::ok)
        .map(|edge| signed_percent(edge, 3));
    let heading = Line::styled(
        format!(
            "{:25}{:>8}",
            "Your edge off the top",
            edge.unwrap_or_default()
        ),
        theme::STRONG,
    );
    draw_lines(
        [
            heading,
            Line::styled("If one rule were changed:", theme::MUTED),
        ],
        take_rows(&mut left, 2),
        canvas,
    );
    if let Some(changes) = ready(cx.results.get(&RuleChanges(rules)), left, canvas) {
        let largest = changes
            .iter()
            .map(|change| change.gain.abs())
            .fold(0.0, f64::max);
        let line = |RuleChange { description, gain }: &RuleChange| {
            let figure = format!(
                "{:>8} {}",
                signed_percent(*gain, 3),
                bars::horizontal(gain.abs() / largest, bar.into())
            );
            Line::from(vec![
                Span::raw(format!("{description:25}")),
                Span::styled(figure, if *gain < 0.0 { theme::BAD } else { theme::GOOD }),
            ])
        };
        // Where there is not room for all, those that matter least are left out.
        let rank = |change: &RuleChange| {
            changes
                .iter()
                .filter(|other| other.gain.abs() > change.gain.abs())
                .count()
        };
        draw_spaced(
            changes
                .iter()
                .filter(|change| rank(change) < left.height.into())
                .map(line),
            left,
            canvas,
        );
    }

    let names: String = DealerOdds::default()
        .finishes()
        .map(|(finish, _)| format!("{:>5}", finish.short_name()))
        .collect();
    draw_lines(
        [
            Line::styled("How the dealer ends, in percent", theme::STRONG),
            Line::styled(format!("Card{names}"), theme::MUTED),
        ],
        take_rows(&mut right, 2),
        canvas,
    );
    if let Some(table) = ready(cx.results.get(&DealerOddsFor(rules, shoe)), right, canvas) {
        let rows = table
            .by_up_card
            .iter()
            .map(|(up, odds)| (up.face(), odds))
            .chain([("all".to_owned(), &table.overall)]);
        let height = if right.height >= 26 { 23 } else { 12 };
        draw_spaced(
            rows.map(|(name, odds)| dealer_row(&name, odds, bar.into())),
            take_rows(&mut right, height),
            canvas,
        );
        let note = rules
            .peeks()
            .then_some("These are the odds after the dealer has peeked and has no blackjack.");
        draw_prose(
            Line::styled(note.unwrap_or_default(), theme::MUTED),
            right,
            canvas,
        );
    }
}

fn dealer_row(name: &str, odds: &DealerOdds, bar: usize) -> Line<'static> {
    let figure = |(finish, chance): (DealerFinish, f64)| {
        let text = if chance == 0.0 {
            format!("{:>5}", "·")
        } else {
            format!("{:5.1}", 100.0 * chance)
        };
        Span::styled(
            text,
            if finish == DealerFinish::Bust {
                theme::GOOD.bold()
            } else {
                theme::PLAIN
            },
        )
    };
    let bust = Span::styled(
        format!(" {}", bars::horizontal(2.0 * odds.bust(), bar)),
        theme::GOOD,
    );
    [Span::styled(format!("{name:>4}"), theme::STRONG)]
        .into_iter()
        .chain(odds.finishes().map(figure))
        .chain([bust])
        .collect()
}
