//! The solver's panel: the EV of each move for the hand dealt, above the grid of the whole range.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::range::RangeGrid;
use super::{draw_lines, take_last_rows, take_rows};
use crate::poker::solver::{HandStrategy, Strategy};
use crate::poker::{DecisionPoint, Game, Move};
use crate::text::{capitalised, joined, percent, short_decimal};
use crate::training::Help;
use crate::training::poker::{Grader, Quiz, Standard, Verdict};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;

/// The width of a marker and the space after it.
const MARKER_WIDTH: usize = 2;
const NAME_WIDTH: usize = 10;
const EV_WIDTH: usize = 8;
const FREQUENCY_WIDTH: usize = 10;

pub fn title(quiz: &Quiz) -> &'static str {
    if quiz.game().is_exact() {
        "Solver · exact"
    } else {
        "Solver · a model's estimate"
    }
}

/// Draws the EVs at the top and the range at the bottom, and returns the area between them.
pub fn draw(quiz: &Quiz, grader: Grader<'_>, mut area: Rect, canvas: &mut Canvas) -> Rect {
    if let Some(cards) = quiz.cards {
        canvas.help.push(Help::Range(quiz.spot().sequence()));
        let grid = RangeGrid::from_grader(quiz, grader).lines_to_fit(cards.class(), area);
        let grid_area = take_last_rows(&mut area, grid.len() as u16);
        draw_lines(grid, grid_area, canvas);
    }
    draw_evs(quiz, grader, area, canvas)
}

/// Draws the EV of each move for the hand dealt, and returns the area below them.
pub fn draw_evs(quiz: &Quiz, grader: Grader<'_>, mut area: Rect, canvas: &mut Canvas) -> Rect {
    record_advice_shown(quiz, canvas);

    let lines = ev_lines(quiz, grader);
    let lines_area = take_rows(&mut area, lines.len() as u16);
    draw_lines(lines, lines_area, canvas);
    area
}

/// Records that the screen shows how to play the hand dealt, so that the answer counts as aided.
pub fn record_advice_shown(quiz: &Quiz, canvas: &mut Canvas) {
    if let Some(cards) = quiz.cards {
        let sequence = quiz.spot().sequence();
        canvas.help.push(Help::Action(sequence, cards.class()));
    }
}

/// Converts an EV from big blinds to the unit that the game is played for, and rounds it to two
/// decimals.
pub fn displayed_ev(ev: f64, game: &Game) -> f64 {
    let rounded = (ev * game.prizes_per_big_blind() * 100.0).round() / 100.0;
    // Adding zero turns -0.0 into 0.0, which prints without a minus sign.
    rounded + 0.0
}

/// The name of the unit that [`displayed_ev`] converts to.
pub fn ev_unit(game: &Game) -> &'static str {
    if game.house.payouts.is_some() {
        "prizes"
    } else {
        "bb"
    }
}

/// The table of EVs and the notes under it. It is empty until the game is solved and cards are
/// dealt.
fn ev_lines(quiz: &Quiz, grader: Grader<'_>) -> Vec<Line<'static>> {
    let (Some(question), Some(strategy)) = (quiz.question(), grader.strategy) else {
        return Vec::new();
    };
    let hand = question.cards.class();
    let hand_strategy = strategy.for_hand(hand);
    let point = quiz.decision_point();

    let has_shoved = match &quiz.answer {
        Some((
            _,
            Some(Verdict {
                moves: Some(moves), ..
            }),
        )) => moves.chosen == Move::Shove,
        Some((chosen, _)) => chosen.as_move(quiz.spot()) == Move::Shove,
        None => false,
    };
    let mut lines = ev_table(&hand_strategy, &point, has_shoved);

    // Point out a hand that ICM makes play differently than it would for chips.
    if let Some(chip_strategy) = grader.in_chips {
        let in_chips = chip_strategy.for_hand(hand);
        let usual_in_chips = point.on_menu(Move::usual(in_chips.move_frequencies()));
        if !hand_strategy.accepts_move(usual_in_chips) {
            let name = point.name_of(usual_in_chips);
            lines.push(Line::styled(
                format!("In chips alone: {name}"),
                theme::ACCENT,
            ));
        }
    }

    lines.push(equity_line(&hand_strategy, strategy));
    if quiz.standard == Standard::Own {
        let frequencies = grader.own_frequencies(question, &point);
        lines.push(own_range_line(frequencies, &point));
    }
    lines
}

/// A row of the table of EVs.
struct MoveRow {
    choice: Move,
    frequency: f64,
    ev: f64,
}

/// The moves that are worth listing, the highest EV first.
fn ranked_moves(hand_strategy: &HandStrategy, has_shoved: bool) -> Vec<MoveRow> {
    let mut rows = Vec::new();
    for (choice, frequency, ev) in hand_strategy.moves() {
        let is_best_size = Some(ev) == hand_strategy.value(choice.action());
        let is_of_use = frequency > 0.0 || is_best_size || hand_strategy.accepts_move(choice);
        // An all-in that the hand has no use for would only crowd the list, unless it was chosen.
        if choice != Move::Shove || is_of_use || has_shoved {
            rows.push(MoveRow {
                choice,
                frequency,
                ev,
            });
        }
    }
    rows.sort_by(|a, b| b.ev.total_cmp(&a.ev));
    rows
}

/// A header, and a line for each move. `▸` marks the best move, and `≈` any other that is right.
fn ev_table(
    hand_strategy: &HandStrategy,
    point: &DecisionPoint,
    has_shoved: bool,
) -> Vec<Line<'static>> {
    let game = &point.spot.game();
    let ev_heading = format!("value, {}", ev_unit(game));
    let ev_end = MARKER_WIDTH + NAME_WIDTH + EV_WIDTH;
    let header = format!("{ev_heading:>ev_end$}{:>FREQUENCY_WIDTH$}", "how often");
    let mut lines = vec![Line::styled(header, theme::MUTED)];

    for (index, row) in ranked_moves(hand_strategy, has_shoved)
        .into_iter()
        .enumerate()
    {
        let (marker, style) = if index == 0 {
            ('▸', theme::GOOD.bold())
        } else if hand_strategy.accepts_move(row.choice) {
            ('≈', theme::GOOD)
        } else {
            (' ', theme::PLAIN)
        };
        let name = row_name(point, row.choice);
        let ev = displayed_ev(row.ev, game);
        let frequency = percent(row.frequency, 0);
        let text =
            format!("{marker} {name:NAME_WIDTH$}{ev:>+EV_WIDTH$.2}{frequency:>FREQUENCY_WIDTH$}");
        lines.push(Line::styled(text, style));
    }
    lines
}

/// A move's name in a table, with its size if it is a raise that is not all-in: `Raise 2.5`.
pub fn row_name(point: &DecisionPoint, choice: Move) -> String {
    let name = capitalised(point.name_of(choice));
    if choice == Move::Raise
        && let Some(size) = point.raise_to()
    {
        format!("{name} {}", short_decimal(size.big_blinds()))
    } else {
        name
    }
}

fn equity_line(hand_strategy: &HandStrategy, strategy: &Strategy) -> Line<'static> {
    let equity = percent(hand_strategy.equity, 1);
    let against = match strategy.spot.main_opponent() {
        Some(opponent) => format!("{opponent}'s range"),
        None => "any two cards".into(),
    };
    Line::raw(format!("Equity {equity} v {against}"))
}

/// What the player's own ranges do with the hand, given how often they make each move.
fn own_range_line(frequencies: [f64; 4], point: &DecisionPoint) -> Line<'static> {
    let mut actions = Vec::new();
    for (choice, frequency) in Move::ALL.into_iter().zip(frequencies) {
        let name = point.name_of(choice);
        if frequency >= 1.0 {
            actions.push(name.to_owned());
        } else if frequency > 0.0 {
            actions.push(format!("{name} {}", percent(frequency, 0)));
        }
    }
    Line::styled(format!("Yours: {}", joined(actions, ", ")), theme::ACCENT)
}
