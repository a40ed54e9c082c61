//! What each rule is worth to the player, and how the dealer ends from each up-card.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::{Line, Span};

use super::subject;
use crate::blackjack::exact::{DealerOdds, Finish, RuleChange};
use crate::text::signed_percent;
use crate::tui::app::App;
use crate::tui::theme;
use crate::tui::widgets::{airy, bars, lines, prose, ready, take_rows};

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let (rules, shoe) = subject(app);
    let bar = area.width.saturating_sub(82) / 2;
    let widths = [Constraint::Length(33 + bar), Constraint::Length(39 + bar)];
    let [mut left, mut right] =
        Layout::horizontal(widths).flex(Flex::SpaceAround).areas(area.centered_vertically(Constraint::Max(40)));

    let edge =
        app.answers.edge(rules, rules.full_shoe()).copied().and_then(Result::ok).map(|edge| signed_percent(edge, 3));
    let heading = Line::styled(format!("{:25}{:>8}", "Your edge off the top", edge.unwrap_or_default()), theme::STRONG);
    lines([heading, Line::styled("If one rule were changed:", theme::MUTED)], take_rows(&mut left, 2), buffer);
    if let Some(changes) = ready(app.answers.rule_changes(rules), left, buffer) {
        let largest = changes.iter().map(|change| change.gain.abs()).fold(0.0, f64::max);
        let line = |RuleChange { description, gain }: &RuleChange| {
            let figure =
                format!("{:>8} {}", signed_percent(*gain, 3), bars::horizontal(gain.abs() / largest, bar.into()));
            Line::from(vec![
                Span::raw(format!("{description:25}")),
                Span::styled(figure, if *gain < 0.0 { theme::BAD } else { theme::GOOD }),
            ])
        };
        airy(changes.iter().map(line), left, buffer);
    }

    let names: String =
        DealerOdds::default().finishes().map(|(finish, _)| format!("{:>5}", finish.short_name())).collect();
    lines(
        [
            Line::styled("How the dealer ends, in percent", theme::STRONG),
            Line::styled(format!("Card{names}"), theme::MUTED),
        ],
        take_rows(&mut right, 2),
        buffer,
    );
    if let Some(table) = ready(app.answers.dealer(rules, shoe), right, buffer) {
        let rows =
            table.by_up_card.iter().map(|(up, odds)| (up.face(), odds)).chain([("all".to_owned(), &table.overall)]);
        let height = if right.height >= 26 { 23 } else { 12 };
        airy(rows.map(|(name, odds)| dealer_row(&name, odds, bar.into())), take_rows(&mut right, height), buffer);
        let note = rules.peeks().then_some("These are the odds after the dealer has peeked and has no blackjack.");
        prose(Line::styled(note.unwrap_or_default(), theme::MUTED), right, buffer);
    }
}

fn dealer_row(name: &str, odds: &DealerOdds, bar: usize) -> Line<'static> {
    let figure = |(finish, chance): (Finish, f64)| {
        let text = if chance == 0.0 { format!("{:>5}", "·") } else { format!("{:5.1}", 100.0 * chance) };
        Span::styled(text, if finish == Finish::Bust { theme::GOOD.bold() } else { theme::PLAIN })
    };
    let bust = Span::styled(format!(" {}", bars::horizontal(2.0 * odds.bust(), bar)), theme::GOOD);
    [Span::styled(format!("{name:>4}"), theme::STRONG)]
        .into_iter()
        .chain(odds.finishes().map(figure))
        .chain([bust])
        .collect()
}
