//! The exact advisor's judges.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};

use super::{bars, draw_lines, draw_prose, take_last_rows, take_rows};
use crate::blackjack::counting::Index;
use crate::blackjack::exact::DealerOdds;
use crate::blackjack::{Action, DealerFinish, HandInPlay, Move, Position, Value};
use crate::text::{capitalised, either, percent, small_amount};
use crate::training::Help;
use crate::training::blackjack::{CountAdvice, Hint, Question, Standard};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;

/// The width that the panel needs.
pub const WIDTH: u16 = 32;

pub fn draw(hint: &Hint, problem: &Question, area: Rect, canvas: &mut Canvas) {
    let mut area = Rect {
        height: area.height.min(24),
        ..area.centered_horizontally(Constraint::Max(WIDTH))
    };
    canvas.help.push(Help::Move(hint.position));
    let advised = hint.play(problem);
    let header = Line::styled(
        format!(
            "{:11}{:>7}{:>4}{:>5}{:>5}",
            "", "value", "win", "push", "lose"
        ),
        theme::MUTED,
    );
    let rows = hint.advice.ranked().map(|option| {
        let (mark, style) = if option.action == advised {
            ('▸', theme::GOOD.bold())
        } else {
            (' ', theme::PLAIN)
        };
        let [win, push, loss] = [option.chances.win, option.chances.push, option.chances.loss]
            .map(|chance| percent(chance, 0));
        // A sure win is the one figure that needs the column before it.
        let value = format!(
            "{:+.3}{}",
            option.value,
            if win.len() > 3 { "" } else { " " }
        );
        Line::styled(
            format!(
                "{mark} {:10}{value}{win:>3}{push:>5}{loss:>5}",
                capitalised(option.action.word())
            ),
            style,
        )
    });
    draw_lines(
        [header].into_iter().chain(rows),
        take_rows(&mut area, 1 + hint.advice.options.len() as u16),
        canvas,
    );

    let is_deviation = problem.standard == Standard::Counting && advised != hint.chart;
    let mut lines = Vec::new();
    if is_deviation {
        lines.push(Line::styled(
            format!("Your index says {advised}."),
            theme::ACCENT,
        ));
    }
    if let Some(count) = problem.count
        && let Some(index) = index_behind(advised, hint.chart, &count)
    {
        let play = capitalised(index.at_or_above.word());
        lines.push(Line::styled(
            format!("{play} from {} {:+}.", count.by.name(), index.count),
            theme::COOL,
        ));
    }
    lines.extend(remarks(hint, is_deviation));
    let dealer_rows = area
        .height
        .saturating_sub(lines.len() as u16 + 1)
        .clamp(4, 13);
    dealer(
        &hint.advice.dealer,
        take_last_rows(&mut area, dealer_rows),
        canvas,
    );
    draw_lines(lines, area, canvas);
}

/// The index that overrules the chart, or else the first that the player comes to on the way to the `advised` play.
fn index_behind(advised: Action, chart: Action, count: &CountAdvice) -> Option<Index> {
    let overruling = count.index_between(Move::Play(advised), Move::Play(chart));
    overruling.or_else(|| count.indices().find(|index| index.is_reached_for(advised)))
}

/// The remarks on a hand's advice. The most important come first, as the last may not fit.
fn remarks(hint: &Hint, is_deviation: bool) -> Vec<Line<'static>> {
    let best = hint.advice.best();
    let gain = best.value
        - hint
            .advice
            .of(hint.chart)
            .map_or(best.value, |chart| chart.value);
    let mut remarks = if gain > Action::TIE {
        let exact = format!("Exact play: {}, +{}", best.action, small_amount(gain));
        vec![
            Line::styled(format!("The chart says {}.", hint.chart), theme::ACCENT),
            Line::styled(exact, theme::ACCENT),
        ]
    } else if is_deviation {
        vec![
            Line::styled(format!("The chart says {}.", hint.chart), theme::MUTED),
            Line::styled(format!("Exact play says {} too.", hint.chart), theme::MUTED),
        ]
    } else {
        vec![Line::styled(
            "The chart and exact play agree.",
            theme::MUTED,
        )]
    };
    let Position {
        rules, turn, up, ..
    } = hint.position;
    let unpaid = HandInPlay {
        spare_bets: u8::MAX,
        ..turn
    }
    .actions(&rules, up)
    .filter(|&action| !hint.position.allows(action));
    let unpaid = Vec::from_iter(unpaid.map(Action::word));
    if !unpaid.is_empty() {
        remarks.insert(
            0,
            Line::styled(format!("No chips to {}.", either(&unpaid)), theme::ACCENT),
        );
    }
    if let Some(value) = hint.position.insurance().filter(|_| turn.is_opening()) {
        let verdict = if value > Action::TIE { "good" } else { "poor" };
        remarks.push(Line::styled(
            format!("Insurance is a {verdict} bet here."),
            theme::MUTED,
        ));
    }
    if rules.peeks() && up.blackjack_partner().is_some() && !hint.position.is_after_peek() {
        remarks.push(Line::styled("The dealer has yet to peek.", theme::MUTED));
    }
    if hint.position.bust_chance() > 0.0 && hint.advice.of(Action::Hit).is_some() {
        remarks.push(Line::styled(
            format!(
                "One more card busts you: {}",
                percent(hint.position.bust_chance(), 0)
            ),
            theme::MUTED,
        ));
    }
    remarks
}

/// Draws the dealer's chance of a bust, over the whole distribution as bars.
pub fn dealer(odds: &DealerOdds, area: Rect, canvas: &mut Canvas) {
    let height = area.height.saturating_sub(3);
    let tallest = odds
        .finishes()
        .map(|(_, chance)| chance)
        .fold(0.0, f64::max);
    let row = |text: &dyn Fn(DealerFinish, f64) -> String| -> Line<'static> {
        let column = |(finish, chance)| match finish {
            DealerFinish::Bust => Span::styled(format!("{:>6}", text(finish, chance)), theme::GOOD),
            _ => Span::styled(format!("{:>4}", text(finish, chance)), theme::COOL),
        };
        odds.finishes().map(column).collect()
    };

    let headline = Line::from(vec![
        Span::raw("Dealer busts "),
        Span::styled(percent(odds.bust(), 1), theme::STRONG),
    ]);
    let columns = (0..height).map(|level| {
        row(&|_, chance| {
            bars::vertical(chance / tallest, level, height)
                .to_string()
                .repeat(3)
        })
    });
    let figures = row(&|_, chance| percent(chance, 0));
    let names = row(&|finish, _| finish.short_name());
    draw_lines(
        [headline]
            .into_iter()
            .chain(columns)
            .chain([figures, names]),
        area,
        canvas,
    );
}

/// Draws the advice on an offer of insurance.
pub fn insurance(problem: &Question, is_even_money: bool, area: Rect, canvas: &mut Canvas) {
    canvas.help.push(Help::Insurance);
    let (position, advised) = (problem.position, problem.insurance());
    let value = position.insurance().unwrap_or_default() / 2.0;
    let answer = |answer: Move, name: &str, value: f64| {
        let (mark, style) = if answer == advised {
            ('▸', theme::GOOD.bold())
        } else {
            (' ', theme::PLAIN)
        };
        Line::styled(
            format!(
                "{mark} {name:12}{:+.3} bets",
                (value * 1e3).round() / 1e3 + 0.0
            ),
            style,
        )
    };
    let tens = percent(position.unseen.chance(Value::TEN), 1);
    let has_index = problem.count.is_some_and(|count| count.index.is_some());
    let verdict = match (value > Action::TIE, advised == Move::Insure) {
        (true, false) if has_index => "It pays with these cards, but your index declines it.",
        (true, false) => "It pays here, and declining is right too.",
        (true, true) => "It pays here.",
        (false, true) => "It does not quite pay, but your index takes it.",
        (false, false) => "It does not pay here.",
    };
    let text = vec![
        answer(Move::Decline, "Decline", 0.0),
        answer(
            Move::Insure,
            if is_even_money {
                "Even money"
            } else {
                "Insure"
            },
            value,
        ),
        Line::default(),
        Line::raw(format!(
            "Tens are {tens} of the unseen cards, and insurance needs over a third. {verdict}"
        )),
    ];
    draw_prose(text, area, canvas);
}
