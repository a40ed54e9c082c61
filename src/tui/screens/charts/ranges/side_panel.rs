//! The panel beside the grid: how often the whole range makes each move, and the EVs of the
//! selected hand.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::poker::solver::{HandStrategy, Strategy};
use crate::poker::{DecisionPoint, HandClass};
use crate::text::{capitalised, percent};
use crate::tui::canvas::Canvas;
use crate::tui::input::Shortcut;
use crate::tui::style::theme;
use crate::tui::widgets::draw_lines;
use crate::tui::widgets::solver::{displayed_ev, ev_unit, row_name};

const NAME_WIDTH: usize = 8;
const EV_WIDTH: usize = 8;
const PERCENT_WIDTH: usize = 7;
/// The width of a move's name together with its size.
const SIZED_NAME_WIDTH: usize = 12;
pub const WIDTH: u16 = (NAME_WIDTH + EV_WIDTH + PERCENT_WIDTH) as u16;

/// Draws the panel. `opponent_range` is the weight of each hand class in the main opponent's range,
/// if the grid shows that.
pub fn draw(
    point: &DecisionPoint,
    strategy: &Strategy,
    hand: HandClass,
    opponent_range: Option<&[f64]>,
    area: Rect,
    canvas: &mut Canvas,
) {
    let hand_strategy = strategy.for_hand(hand);
    let opponent = match point.spot.main_opponent() {
        Some(seat) => seat.to_string(),
        None => "any".into(),
    };

    let mut lines = range_lines(point, strategy);
    lines.push(Line::default());
    lines.extend(ev_lines(point, hand, &hand_strategy));

    let equity = percent(hand_strategy.equity, 1);
    lines.push(Line::raw(format!("Equity {equity} v {opponent}")));
    if hand_strategy.weight == 0.0 {
        lines.push(Line::styled("It does not get here", theme::MUTED));
    }

    if let Some(weights) = opponent_range {
        lines.push(Line::default());
        lines.extend(opponent_lines(&opponent, weights, hand));
    }
    draw_lines(lines, area, canvas);
}

/// A heading, and a line for each move with its key and the share of the range that makes it.
fn range_lines(point: &DecisionPoint, strategy: &Strategy) -> Vec<Line<'static>> {
    let heading = format!("Of {} of hands", percent(strategy.reach(), 1));
    let mut lines = vec![Line::styled(heading, theme::STRONG)];

    for &(choice, _) in &point.menu.moves {
        let key = format!(" {} ", Shortcut::from(choice).character());
        let name = row_name(point, choice);
        let share = percent(strategy.share_of_range(choice), 1);
        lines.push(Line::from(vec![
            Span::styled(key, theme::poker_move(point.as_played(choice))),
            Span::raw(format!(" {name:SIZED_NAME_WIDTH$}{share:>PERCENT_WIDTH$}")),
        ]));
    }
    lines
}

/// A header, and a line for each move with its EV for the hand and how often the hand makes it.
fn ev_lines(
    point: &DecisionPoint,
    hand: HandClass,
    hand_strategy: &HandStrategy,
) -> Vec<Line<'static>> {
    let game = point.spot.game();
    let unit = ev_unit(&game);
    let header = format!(
        "{hand:NAME_WIDTH$}{unit:>EV_WIDTH$}{:>PERCENT_WIDTH$}",
        "often"
    );
    let mut lines = vec![Line::styled(header, theme::STRONG)];

    for (choice, frequency, ev) in hand_strategy.moves() {
        let is_right = hand_strategy.accepts_move(choice);
        let style = if is_right { theme::GOOD } else { theme::PLAIN };

        let name = capitalised(point.name_of(choice));
        let ev = displayed_ev(ev, &game);
        let frequency = percent(frequency, 0);
        let text = format!("{name:NAME_WIDTH$}{ev:>+EV_WIDTH$.2}{frequency:>PERCENT_WIDTH$}");
        lines.push(Line::styled(text, style));
    }
    lines
}

/// The size of the opponent's range, and the weight of the selected hand in it.
fn opponent_lines(opponent: &str, weights: &[f64], selected: HandClass) -> [Line<'static>; 2] {
    let share: f64 = HandClass::all()
        .map(|hand| hand.probability() * weights[hand.index()])
        .sum();
    let share = percent(share, 1);
    let weight = percent(weights[selected.index()], 0);
    [
        Line::styled(format!("{opponent} has {share} of hands"), theme::STRONG),
        Line::raw(format!("{selected}: {weight} of the time")),
    ]
}
