//! The solver's panel: the best move and why, the EV of each move, and the grid of the whole range.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::hand_grid::{self, Mark};
use super::range::{RangeGrid, ev_heading, format_ev, move_name};
use super::{draw_lines, draw_paragraph, take_last_rows, take_rows};
use crate::poker::solver::HandStrategy;
use crate::poker::{DecisionPoint, Move, Style};
use crate::sorting::SharedSort;
use crate::text::{joined, percent};
use crate::training::Help;
use crate::training::poker::{Explanation, Grader, Quiz, Standard, Verdict};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;

/// The width of a marker and the space after it.
const MARKER_WIDTH: usize = 2;
const NAME_WIDTH: usize = 11;
const EV_WIDTH: usize = 8;
const FREQUENCY_WIDTH: usize = 11;

/// Up to this many big blinds, players weigh an all-in against a raise with any hand.
const MAX_STACK_TO_LIST_ALL_IN: f64 = 40.0;

pub fn title(quiz: &Quiz, grader: Grader<'_>) -> &'static str {
    match grader.opponents() {
        Some(Style::Pool) => "Solver · against your pool",
        Some(Style::Tight) => "Solver · against tight players",
        Some(Style::Station) => "Solver · against stations",
        Some(Style::Aggressive) => "Solver · against aggression",
        None if quiz.game().is_exact() => "Solver · exact",
        None => "Solver · a model's estimate",
    }
}

/// Draws the advice on the hand dealt, and under it the whole range if there is room.
pub fn draw(quiz: &Quiz, grader: Grader<'_>, mut area: Rect, canvas: &mut Canvas) {
    draw_advice(quiz, grader, &mut area, canvas);
    draw_range(quiz, grader, 1, &mut area, canvas);
}

/// Draws the range at the bottom of `area` and removes its rows, if it fits below `rows_to_leave`.
pub fn draw_range(
    quiz: &Quiz,
    grader: Grader<'_>,
    rows_to_leave: u16,
    area: &mut Rect,
    canvas: &mut Canvas,
) {
    let mut room = *area;
    take_rows(&mut room, rows_to_leave);
    if let Some(cards) = quiz.cards
        && hand_grid::fits(room)
    {
        canvas.help.push(Help::Range(quiz.spot().sequence()));
        let grid_area = take_last_rows(area, hand_grid::size(room).height);
        RangeGrid::from_grader(quiz, grader).draw(Mark::Dealt(cards.class()), grid_area, canvas);
    }
}

/// Draws the best move with its reason, and the EV of each move, and removes their rows from `area`.
/// Nothing is drawn until the game is solved and cards are dealt.
pub fn draw_advice(quiz: &Quiz, grader: Grader<'_>, area: &mut Rect, canvas: &mut Canvas) {
    record_advice_shown(quiz, canvas);
    let (Some(question), Some(strategy)) = (quiz.question(), grader.strategy) else {
        return;
    };
    let point = quiz.decision_point();
    let chosen = chosen_move(quiz);

    let explanation = Explanation::new(question, strategy, grader.in_chips, chosen)
        .with_adjustment(grader.adjustment().as_ref());
    draw_paragraph(explanation.to_string(), area, canvas);
    take_rows(area, 1);

    let hand_strategy = strategy.for_hand(question.cards.class());
    let mut lines = ev_table(&hand_strategy, &point, chosen == Some(Move::Shove));
    if quiz.standard == Standard::Own {
        let frequencies = grader.own_frequencies(question, &point);
        lines.push(own_range_line(frequencies, &point));
    }
    let table_area = take_rows(area, lines.len() as u16);
    draw_lines(lines, table_area, canvas);
}

/// The player's answer as it was graded, if they have given one.
fn chosen_move(quiz: &Quiz) -> Option<Move> {
    match quiz.answer.as_ref()? {
        (
            _,
            Some(Verdict {
                moves: Some(moves), ..
            }),
        ) => Some(moves.chosen),
        (chosen, _) => Some(chosen.as_move(quiz.spot())),
    }
}

/// Records that the screen shows how to play the hand dealt, so that the answer counts as aided.
pub fn record_advice_shown(quiz: &Quiz, canvas: &mut Canvas) {
    if let Some(cards) = quiz.cards {
        let sequence = quiz.spot().sequence();
        canvas.help.push(Help::Action(sequence, cards.class()));
    }
}

/// A row of the table of EVs.
struct MoveRow {
    choice: Move,
    frequency: f64,
    ev: f64,
}

/// The moves that are worth listing: the solver's main move, and then the others by their EV.
fn ranked_moves(hand_strategy: &HandStrategy, lists_all_in: bool) -> Vec<MoveRow> {
    let mut rows = Vec::new();
    for (choice, frequency, ev) in hand_strategy.moves() {
        let is_best_size = Some(ev) == hand_strategy.value(choice.action());
        let is_of_use = frequency > 0.0 || is_best_size || hand_strategy.accepts_move(choice);
        if choice != Move::Shove || is_of_use || lists_all_in {
            rows.push(MoveRow {
                choice,
                frequency,
                ev,
            });
        }
    }
    rows.order_by(|a, b| b.ev.total_cmp(&a.ev));
    rows.order_by_key(|row| row.choice != hand_strategy.main_move());
    rows
}

/// A header, and a line for each move. `▸` marks the best move, and `≈` any other that is about as
/// good. One that is right although it costs something, such as the equilibrium's play, is called allowed.
fn ev_table(
    hand_strategy: &HandStrategy,
    point: &DecisionPoint,
    has_shoved: bool,
) -> Vec<Line<'static>> {
    let game = &point.spot.game();
    let ev_heading = ev_heading(game);
    let ev_end = MARKER_WIDTH + NAME_WIDTH + EV_WIDTH;
    let header = format!("{ev_heading:>ev_end$}{:>FREQUENCY_WIDTH$}", "how often");
    let mut lines = vec![Line::styled(header, theme::MUTED)];

    // With a deep stack, an all-in that the hand has no use for would only crowd the list.
    let stack = point.betting().effective_stack(point.spot.seat());
    let lists_all_in = has_shoved || stack.big_blinds() <= MAX_STACK_TO_LIST_ALL_IN;
    for (index, row) in ranked_moves(hand_strategy, lists_all_in)
        .into_iter()
        .enumerate()
    {
        let (marker, style) = if index == 0 {
            ('▸', theme::GOOD.bold())
        } else if hand_strategy.is_near_best(row.choice) {
            ('≈', theme::GOOD)
        } else {
            (' ', theme::PLAIN)
        };
        let name = move_name(point, row.choice);
        let ev = format_ev(row.ev, game);
        let is_only_allowed = marker == ' ' && hand_strategy.accepts_move(row.choice);
        let frequency = if is_only_allowed {
            "allowed".into()
        } else {
            percent(row.frequency, 0)
        };
        let text =
            format!("{marker} {name:NAME_WIDTH$}{ev:>EV_WIDTH$}{frequency:>FREQUENCY_WIDTH$}");
        lines.push(Line::styled(text, style));
    }
    lines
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
    Line::styled(
        format!("Your range: {}", joined(actions, ", ")),
        theme::ACCENT,
    )
}
