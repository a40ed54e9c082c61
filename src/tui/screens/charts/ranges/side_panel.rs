//! The figures beside the square: the share of each move, and the chosen hand's values.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::poker::solver::Strategy;
use crate::poker::{Bet, DecisionPoint, Game, HandClass, Move};
use crate::text::{capitalised, figure, percent};
use crate::tui::canvas::Canvas;
use crate::tui::input::Verb;
use crate::tui::style::theme;
use crate::tui::widgets::draw_lines;

pub const WIDTH: u16 = 23;

pub fn draw(
    turn: &DecisionPoint,
    strategy: &Strategy,
    hand: HandClass,
    rival: Option<&[f64]>,
    game: &Game,
    area: Rect,
    canvas: &mut Canvas,
) {
    let share = |&(choice, bet): &(Move, Bet)| {
        let size = match bet {
            Bet::RaiseTo(size) if turn.name_of(choice) != Move::Shove.word() => {
                format!(" {}", figure(size.big_blinds()))
            }
            _ => String::new(),
        };
        let key = Span::styled(
            format!(
                " {} ",
                [Verb::Fold, Verb::Call, Verb::Bet, Verb::AllIn][choice as usize].letter()
            ),
            theme::poker_action(choice.action()),
        );
        let name = capitalised(turn.name_of(choice)) + &size;
        Line::from(vec![
            key,
            Span::raw(format!(
                " {name:12}{:>7}",
                percent(strategy.share_of_range(choice), 1)
            )),
        ])
    };
    let mut rows = vec![Line::styled(
        format!("Of {} of hands", percent(strategy.reach(), 1)),
        theme::STRONG,
    )];
    rows.extend(turn.menu.moves.iter().map(share));

    let (play, unit) = (
        strategy.of(hand),
        if game.house.payouts.is_some() {
            "prizes"
        } else {
            "bb"
        },
    );
    rows.extend([
        Line::default(),
        Line::styled(format!("{hand:8}{unit:>8}{:>7}", "often"), theme::STRONG),
    ]);
    rows.extend(play.moves().map(|(choice, often, value)| {
        let value = (value * game.big_blind_worth() * 100.0).round() / 100.0 + 0.0;
        let style = if play.accepts(choice.action()) && play.best_move(choice.action()) == choice {
            theme::GOOD
        } else {
            theme::PLAIN
        };
        Line::styled(
            format!(
                "{:8}{value:>+8.2}{:>7}",
                capitalised(turn.name_of(choice)),
                percent(often, 0)
            ),
            style,
        )
    }));
    let against = turn
        .spot
        .main_opponent()
        .map_or_else(|| "any".into(), |rival| rival.to_string());
    rows.push(Line::raw(format!(
        "Equity {} v {against}",
        percent(play.equity, 1)
    )));
    rows.extend((play.weight == 0.0).then(|| Line::styled("It does not get here", theme::MUTED)));
    if let Some(range) = rival {
        let width: f64 = HandClass::all()
            .map(|hand| hand.share() * range[hand.index()])
            .sum();
        let held = format!("{} of the time", percent(range[hand.index()], 0));
        rows.extend([
            Line::default(),
            Line::styled(
                format!("{against} has {} of hands", percent(width, 1)),
                theme::STRONG,
            ),
            Line::raw(format!("{hand}: {held}")),
        ]);
    }
    draw_lines(rows, area, canvas);
}
