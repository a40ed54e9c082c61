//! The 13x13 square of hands, with each cell coloured in proportion to what the hand does.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::poker::solver::{HandStrategy, Solution};
use crate::poker::{Action, DecisionPoint, HandClass, Spot};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;
use crate::tui::widgets::range::{PURE, appearance};

/// A cell's mark, and its colours from the left with the share of each. The rest of it is left plain.
pub type Look = (char, Vec<(Style, f64)>);

/// What stands in place of a hand that does not get here.
const ABSENT: char = '·';

pub fn playing(play: HandStrategy) -> Look {
    let mark = match Action::usual(play.frequencies()) {
        _ if play.weight == 0.0 => return (ABSENT, Vec::new()),
        _ if play.frequencies().iter().all(|&often| often < PURE) => '~',
        Action::Fold => ' ',
        action => appearance(Some(action)).0,
    };
    (
        mark,
        [Action::Raise, Action::Call]
            .map(|action| (theme::poker_action(action), play.frequency(action)))
            .into(),
    )
}

pub fn holding(weight: f64) -> Look {
    let mark = match weight {
        PURE.. => '▲',
        0.02.. => '~',
        _ => ABSENT,
    };
    (mark, vec![(theme::poker_action(Action::Raise), weight)])
}

/// How often the player's chief rival gets here with each class.
pub fn rival_range(spot: Spot, solution: &Solution) -> Option<Vec<f64>> {
    let (rival, steps) = (
        spot.main_opponent()?,
        DecisionPoint::new(spot).earlier_turns(),
    );
    let reach = |hand: HandClass| -> f64 {
        let own = steps.iter().filter(|(earlier, _)| earlier.seat() == rival);
        own.filter_map(|&(earlier, choice)| Some(solution.at(earlier)?.likelihood(hand, choice)))
            .product()
    };
    let reaches: Vec<f64> = HandClass::all().map(reach).collect();
    let most = reaches.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    Some(reaches.into_iter().map(|reach| reach / most).collect())
}

pub fn draw(look: impl Fn(HandClass) -> Look, chosen: HandClass, area: Rect, canvas: &mut Canvas) {
    let height = (area.height / 13).clamp(1, 3);
    let width = (area.width / 13).min(4 + 2 * height);
    for hand in HandClass::all() {
        let (mark, shares) = look(hand);
        let (row, column) = (hand.index() as u16 / 13, hand.index() as u16 % 13);
        let cell = Rect::new(
            area.x + column * width,
            area.y + row * height,
            width,
            height,
        );
        let label = if mark == ABSENT {
            mark.to_string()
        } else {
            format!("{hand:3}{mark}")
        };
        let label: Vec<char> = format!("{label:^0$}", width.into()).chars().collect();
        for position in cell.intersection(area).positions() {
            let (across, mut filled) = (position.x - cell.x, 0.0);
            let colour = shares.iter().find(|(_, share)| {
                filled += share;
                (f64::from(across) + 0.5) / f64::from(width) < filled
            });
            let style = colour.map_or(theme::MUTED, |&(style, _)| style);
            let sign = if position.y == cell.y + (height - 1) / 2 {
                label[usize::from(across)]
            } else {
                ' '
            };
            canvas.buffer[position]
                .set_char(sign)
                .set_style(if hand == chosen {
                    theme::SELECTED
                } else {
                    style
                });
        }
    }
}
