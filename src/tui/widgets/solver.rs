//! The solver's panel: the value of each action, over the whole range.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::range::Grid;
use super::{draw_lines, take_last_rows, take_rows};
use crate::poker::solver::HandStrategy;
use crate::poker::{Action, Move};
use crate::setting::Choice;
use crate::text::{capitalised, joined, percent};
use crate::training::Help;
use crate::training::poker::{Grader, Quiz, Standard};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;

pub fn title(quiz: &Quiz) -> &'static str {
    if quiz.game().is_exact() {
        "Solver · exact"
    } else {
        "Solver · a model's estimate"
    }
}

/// Draws the values and the range, and gives the room between the values and the range.
pub fn draw(quiz: &Quiz, judges: Grader<'_>, mut area: Rect, canvas: &mut Canvas) -> Rect {
    if let Some(cards) = quiz.cards {
        let range = Grid::of_judge(quiz, judges).compact(cards.class(), area);
        canvas.help.push(Help::Range(quiz.spot().sequence()));
        let place = take_last_rows(&mut area, range.len() as u16);
        draw_lines(range, place, canvas);
    }
    draw_values(quiz, judges, area, canvas)
}

/// Draws the value of each action for the hand dealt, and gives the room below them.
pub fn draw_values(quiz: &Quiz, judges: Grader<'_>, mut area: Rect, canvas: &mut Canvas) -> Rect {
    canvas.help.extend(
        quiz.cards
            .map(|cards| Help::Action(quiz.spot().sequence(), cards.class())),
    );
    let figures = values(quiz, judges);
    let height = figures.len() as u16;
    draw_lines(figures, take_rows(&mut area, height), canvas);
    area
}

/// What the hand would do if the game were played for chips, where the prizes rule that out.
fn advice_in_chips(
    play: &HandStrategy,
    in_chips: &HandStrategy,
    quiz: &Quiz,
) -> Option<Line<'static>> {
    let usual = Action::usual(in_chips.frequencies());
    if play.accepts(usual) {
        return None;
    }
    let word = quiz.decision_point().name_of(in_chips.best_move(usual));
    Some(Line::styled(
        format!("In chips alone: {word}"),
        theme::ACCENT,
    ))
}

fn values(quiz: &Quiz, judges: Grader<'_>) -> Vec<Line<'static>> {
    let Some((question, strategy)) = quiz.question().zip(judges.strategy) else {
        return Vec::new();
    };
    let (play, turn, worth) = (
        strategy.of(question.cards.class()),
        quiz.decision_point(),
        quiz.game().big_blind_worth(),
    );
    // An all-in that the hand has no use for would only crowd the list.
    let is_shown = |&(choice, often, value): &(Move, f64, f64)| {
        choice != Move::Shove || often > 0.0 || Some(value) == play.value(Action::Raise)
    };
    let mut moves: Vec<_> = play.moves().filter(is_shown).collect();
    moves.sort_by(|a, b| b.2.total_cmp(&a.2));
    let row = |(place, (choice, often, value)): (usize, (Move, f64, f64))| {
        let (mark, style) = match place {
            0 => ('▸', theme::GOOD.bold()),
            _ if play.accepts(choice.action()) && Some(value) == play.value(choice.action()) => {
                ('≈', theme::GOOD)
            }
            _ => (' ', theme::PLAIN),
        };
        let name = capitalised(turn.name_of(choice));
        let value = (value * worth * 100.0).round() / 100.0 + 0.0;
        Line::styled(
            format!("{mark} {name:8}{value:>+9.2}{:>11}", percent(often, 0)),
            style,
        )
    };
    let unit = if quiz.game().house.payouts.is_some() {
        "value, prizes"
    } else {
        "value, bb"
    };
    let mut rows = vec![Line::styled(
        format!("{unit:>19}{:>11}", "how often"),
        theme::MUTED,
    )];
    rows.extend(moves.into_iter().enumerate().map(row));
    if let Some(in_chips) = judges.in_chips {
        rows.extend(advice_in_chips(
            &play,
            &in_chips.of(question.cards.class()),
            quiz,
        ));
    }
    let opponent = strategy.spot.main_opponent().map_or_else(
        || "any two cards".into(),
        |rival| format!("{rival}'s range"),
    );
    rows.push(Line::raw(format!(
        "Equity {} v {opponent}",
        percent(play.equity, 1)
    )));
    if quiz.standard == Standard::Own {
        let used = Action::all()
            .zip(judges.own_frequencies(question, &turn))
            .filter(|&(_, frequency)| frequency > 0.0);
        let shown = |(action, frequency)| {
            if frequency < 1.0 {
                format!("{} {}", turn.word_for(action), percent(frequency, 0))
            } else {
                turn.word_for(action).into()
            }
        };
        rows.push(Line::styled(
            format!("Yours: {}", joined(used.map(shown), ", ")),
            theme::ACCENT,
        ));
    }
    rows
}
