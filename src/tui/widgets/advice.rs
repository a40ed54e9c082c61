//! The blackjack advisor's panel: the exact EV of each move, remarks, and the dealer's odds.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{
    bars, draw_lines, draw_paragraph, draw_wrapped, take_last_rows, take_rows, wrapped_height,
};
use crate::blackjack::counting::Index;
use crate::blackjack::exact::{ActionValue, DealerOdds};
use crate::blackjack::{Action, DealerFinish, HandInPlay, Move, Position, Value};
use crate::text::{capitalised, or_list, percent};
use crate::training::Help;
use crate::training::blackjack::{CountAdvice, Hint, Question, Standard};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;

/// The width that the panel needs.
pub const WIDTH: u16 = 32;
const MAX_HEIGHT: u16 = 24;

/// The rows of the dealer's odds that are text: the headline, the percentages and the labels.
const DEALER_TEXT_ROWS: u16 = 3;
const MIN_DEALER_ROWS: u16 = DEALER_TEXT_ROWS + 1;
const MAX_DEALER_ROWS: u16 = DEALER_TEXT_ROWS + 10;
const DEALER_BAR_WIDTH: usize = 3;

/// Draws the advice on how to play a hand.
pub fn draw(hint: &Hint, question: &Question, area: Rect, canvas: &mut Canvas) {
    canvas.help.push(Help::Move(hint.position));
    let advised = hint.standard_action(question);
    let mut area = Rect {
        height: area.height.min(MAX_HEIGHT),
        ..area.centered_horizontally(Constraint::Max(WIDTH))
    };

    let table = ev_table(hint, advised);
    let mut remarks = remarks(hint, question, advised);

    // The reason and the notes show only if the rest has its room.
    let needed_rows = (table.len() + remarks.len()) as u16 + MIN_DEALER_ROWS;
    if let Some(reason) = hint.explain(advised)
        && wrapped_height(reason.as_str(), area.width) + needed_rows <= area.height
    {
        draw_paragraph(reason, &mut area, canvas);
        if area.height > needed_rows {
            take_rows(&mut area, 1);
        }
    }
    for note in position_notes(hint) {
        remarks.push(Line::styled(note, theme::MUTED));
    }

    let table_area = take_rows(&mut area, table.len() as u16);
    draw_lines(table, table_area, canvas);

    // The dealer's odds get what is left under the remarks and a blank row.
    let spare_rows = area.height.saturating_sub(remarks.len() as u16 + 1);
    let dealer_area = take_last_rows(
        &mut area,
        spare_rows.clamp(MIN_DEALER_ROWS, MAX_DEALER_ROWS),
    );
    draw_dealer_odds(&hint.advice.dealer, dealer_area, canvas);
    draw_lines(remarks, area, canvas);
}

/// The width of a row of the table of EVs, after its marker.
const NAME_AND_FIGURES_WIDTH: usize = 30;

/// Returns a header, and a row for each action from the best down.
fn ev_table(hint: &Hint, advised: Action) -> Vec<Line<'static>> {
    let header = format!("{:11}{:>7}{:>4}{:>5}{:>5}", "", "EV", "win", "push", "lose");

    let mut lines = vec![Line::styled(header, theme::MUTED)];
    for option in hint.advice.ranked() {
        lines.push(ev_row(option, option.action == advised));
    }
    lines
}

fn ev_row(option: &ActionValue, is_advised: bool) -> Line<'static> {
    let (marker, style) = marker_and_style(is_advised);
    let name = capitalised(option.action.word());
    let ev = option.ev;
    let win = percent(option.chances.win, 0);
    let push = percent(option.chances.push, 0);
    let loss = percent(option.chances.loss, 0);

    // A chance of 100% takes a column from the name.
    let figures = format!("{ev:+.3} {win:>3}{push:>5}{loss:>5}");
    let name_width = NAME_AND_FIGURES_WIDTH - figures.len();
    Line::styled(format!("{marker} {name:name_width$}{figures}"), style)
}

fn marker_and_style(is_advised: bool) -> (char, Style) {
    if is_advised {
        ('▸', theme::GOOD.bold())
    } else {
        (' ', theme::PLAIN)
    }
}

/// Returns the remarks on a hand. The most important come first, as the last may not fit.
fn remarks(hint: &Hint, question: &Question, advised: Action) -> Vec<Line<'static>> {
    let mut lines = Vec::new();

    let is_deviation = question.standard == Standard::Counting && advised != hint.chart_action;
    if is_deviation {
        lines.push(Line::styled(
            format!("Your index says {advised}."),
            theme::ACCENT,
        ));
    }

    if let Some(count) = question.count
        && let Some(index) = deciding_index(advised, hint.chart_action, &count)
    {
        let scale = count.by.name();
        let text = if is_deviation && index.below == Move::Play(advised) {
            format!(
                "{} below {scale} {}.",
                capitalised(advised.word()),
                index.threshold()
            )
        } else {
            format!(
                "{} from {scale} {}.",
                capitalised(index.at_or_above.word()),
                index.threshold()
            )
        };
        lines.push(Line::styled(text, theme::COOL));
    }

    let unaffordable = unaffordable_actions(hint.position);
    if !unaffordable.is_empty() {
        let text = format!("No chips to {}.", or_list(&unaffordable));
        lines.push(Line::styled(text, theme::ACCENT));
    }

    lines.extend(chart_against_exact_play(hint, is_deviation));
    lines
}

/// Returns the index that overrules the chart, or else the first index that the player comes to on
/// the way to the `advised` play.
fn deciding_index(advised: Action, chart: Action, count: &CountAdvice) -> Option<Index> {
    let overruling = count.index_between(Move::Play(advised), Move::Play(chart));
    overruling.or_else(|| count.indices().find(|index| index.is_reached_for(advised)))
}

/// Returns the names of the actions that the rules allow but the player has no chips for.
fn unaffordable_actions(position: Position) -> Vec<&'static str> {
    let with_ample_chips = HandInPlay {
        spare_bets: u8::MAX,
        ..position.hand
    };

    with_ample_chips
        .actions(&position.rules, position.up)
        .filter(|&action| !position.allows(action))
        .map(Action::word)
        .collect()
}

/// Returns the lines that say what basic strategy and exact play do, if the advice is not both.
fn chart_against_exact_play(hint: &Hint, is_deviation: bool) -> Vec<Line<'static>> {
    let best = hint.advice.best();
    let chart_ev = hint
        .advice
        .option(hint.chart_action)
        .map_or(best.ev, |chart| chart.ev);
    let gain = best.ev - chart_ev;
    let chart_says = format!("The chart says {}.", hint.chart_action);

    if gain > Action::TIE_TOLERANCE {
        let exact_says = format!("These cards say {}.", best.action);
        vec![
            Line::styled(chart_says, theme::ACCENT),
            Line::styled(exact_says, theme::ACCENT),
        ]
    } else if is_deviation {
        let exact_says = format!("These cards say {} too.", hint.chart_action);
        vec![
            Line::styled(chart_says, theme::MUTED),
            Line::styled(exact_says, theme::MUTED),
        ]
    } else {
        Vec::new()
    }
}

/// Returns the notes that apply on the dealer's peek and the chance of a bust.
fn position_notes(hint: &Hint) -> Vec<String> {
    let position = hint.position;
    let mut notes = Vec::new();

    let may_have_blackjack = position.up.blackjack_partner().is_some();
    if position.rules.peeks() && may_have_blackjack && !position.is_after_peek() {
        notes.push("The dealer has yet to peek.".into());
    }

    let bust_chance = position.bust_chance();
    if bust_chance > 0.0 && hint.advice.option(Action::Hit).is_some() {
        notes.push(format!(
            "{} of the cards would bust you.",
            percent(bust_chance, 0)
        ));
    }
    notes
}

/// Draws the dealer's chance of a bust, above a bar chart of all the ways the dealer can finish.
pub fn draw_dealer_odds(odds: &DealerOdds, area: Rect, canvas: &mut Canvas) {
    let bar_height = area.height.saturating_sub(DEALER_TEXT_ROWS);
    let max_chance = odds
        .finishes()
        .map(|(_, chance)| chance)
        .fold(0.0, f64::max);

    let mut lines = vec![Line::from(vec![
        Span::raw("The dealer busts "),
        Span::styled(percent(odds.bust_chance(), 1), theme::STRONG),
    ])];
    for row in 0..bar_height {
        lines.push(dealer_row(odds, |_, chance| {
            let block = bars::vertical(chance / max_chance, row, bar_height);
            block.to_string().repeat(DEALER_BAR_WIDTH)
        }));
    }
    lines.push(dealer_row(odds, |_, chance| percent(chance, 0)));
    lines.push(dealer_row(odds, |finish, _| finish.short_name()));

    draw_lines(lines, area, canvas);
}

/// Returns a row with a column for each finish. `cell` is given the finish and its chance.
fn dealer_row(odds: &DealerOdds, cell: impl Fn(DealerFinish, f64) -> String) -> Line<'static> {
    let mut line = Line::default();
    for (finish, chance) in odds.finishes() {
        let text = cell(finish, chance);
        line.push_span(match finish {
            DealerFinish::Bust => Span::styled(format!("{text:>6}"), theme::GOOD),
            _ => Span::styled(format!("{text:>4}"), theme::COOL),
        });
    }
    line
}

/// Draws the advice on an offer of insurance.
pub fn draw_insurance(question: &Question, is_even_money: bool, area: Rect, canvas: &mut Canvas) {
    canvas.help.push(Help::Insurance);
    let position = question.position;
    let advised = question.insurance_move();

    let ev = position.unseen.insurance_ev_per_bet();
    let pays = ev > Action::TIE_TOLERANCE;
    let should_insure = advised == Move::Insure;
    let has_index = question.count.is_some_and(|count| count.index.is_some());
    let verdict = match (pays, should_insure) {
        (true, false) if has_index => "It pays with these cards, but your index declines it.",
        (true, false) => "It pays here, and declining is right too.",
        (true, true) => "It pays here.",
        (false, true) => "It does not quite pay, but your index takes it.",
        (false, false) => "It does not pay here.",
    };

    let offer = if is_even_money {
        "Even money"
    } else {
        "Insure"
    };
    let tens = percent(position.unseen.chance(Value::TEN), 1);
    let mut lines = vec![
        insurance_row("Decline", 0.0, advised == Move::Decline),
        insurance_row(offer, ev, should_insure),
        Line::default(),
        Line::raw(format!(
            "Tens are {tens} of the unseen cards, and insurance needs over a third. {verdict}"
        )),
    ];
    if let Some(count) = question.count
        && let Some(index) = count.index
    {
        let text = format!("Insure from {} {}.", count.by.name(), index.threshold());
        lines.push(Line::styled(text, theme::COOL));
    }
    draw_wrapped(lines, area, canvas);
}

fn insurance_row(name: &str, ev: f64, is_advised: bool) -> Line<'static> {
    let (marker, style) = marker_and_style(is_advised);
    // Adding zero turns -0.0 into 0.0, so that a tiny loss does not print as "-0.000".
    let rounded = (ev * 1e3).round() / 1e3 + 0.0;
    Line::styled(format!("{marker} {name:12}{rounded:+.3} bets"), style)
}
