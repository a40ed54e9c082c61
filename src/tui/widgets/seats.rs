//! A pre-flop spot: the seats and their stacks, the player's cards, and the action so far.

use super::cards::{self, CardSize};
use super::{draw_lines, take_rows};
use crate::poker::solver::Strategy;
use crate::poker::{Action, Bet, Chips, Deal, HoleCards, Line, Move, Seat};
use crate::text::{capitalised, either, figure, joined};
use crate::training::poker::{Grader, Quiz};
use crate::tui::canvas::Canvas;
use crate::tui::input::Verb;
use crate::tui::style::theme::{self, felt};
use std::f64::consts::TAU;

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{self, Span};
use ratatui::widgets::{Block, BorderType, Widget};

const PLATE: (u16, u16) = (8, 3);

fn chips(amount: Chips) -> String {
    figure(amount.big_blinds())
}

/// An amount that is short enough for a seat's plate.
fn tenths(amount: Chips) -> String {
    figure((amount.big_blinds() * 10.0).round() / 10.0)
}

/// A table as the player sees it at one moment.
#[derive(Debug, Clone)]
pub struct Scene<'a> {
    pub player: Seat,
    pub line: Line,
    pub cards: Option<HoleCards>,
    /// Once the hand is over: the deal, and how much of its board is turned.
    pub shown_down: Option<(&'a Deal, usize)>,
}

impl Scene<'_> {
    /// The table at the player's turn.
    pub fn of(quiz: &Quiz) -> Self {
        let player = quiz.spot().seat();
        let line = quiz.spot().line();
        Self {
            player,
            line,
            cards: quiz.cards,
            shown_down: None,
        }
    }

    pub fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let (betting, ring) = (
            &self.line.betting,
            area.centered(Constraint::Max(80), Constraint::Max(28)),
        );
        let rail = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(felt::MUTED);
        rail.render(ring.inner(Margin::new(PLATE.0 / 2, 1)), &mut canvas.buffer);
        betting
            .seats()
            .for_each(|seat| plate(seat, self, ring, canvas));

        let faces: Vec<_> = match self.shown_down {
            Some((deal, turned)) => deal.board[..turned].iter().copied().map(Some).collect(),
            None => self
                .cards
                .map_or([None; 2], |cards| cards.cards().map(Some))
                .into(),
        };
        let room = ring.width.saturating_sub(2 * PLATE.0);
        let size = CardSize::largest(faces.len(), room, ring.height.saturating_sub(12))
            .unwrap_or(CardSize::SMALL);
        let mut middle = ring.centered(
            Constraint::Length(room),
            Constraint::Length(size.height + 2),
        );
        let is_priced = betting.actor == Some(self.player) && betting.raises > 0;
        let price = if is_priced {
            format!(" · {} to call", chips(betting.to_call(self.player)))
        } else {
            String::new()
        };
        draw_lines(
            [text::Line::raw(format!(
                "pot {}{price}",
                chips(betting.pot_for(self.player))
            ))
            .centered()],
            take_rows(&mut middle, 1),
            canvas,
        );
        cards::fan(
            &faces,
            size,
            middle
                .centered_horizontally(Constraint::Max(faces.len() as u16 * (size.width + 1) - 1)),
            canvas,
        );
    }
}

/// Draws one seat's plate. The player sits at the bottom, and play goes clockwise.
fn plate(seat: Seat, scene: &Scene<'_>, ring: Rect, canvas: &mut Canvas) {
    let (player, place) = (scene.player, *scene.line.betting.player(seat));
    let last_bet = scene
        .line
        .bets
        .iter()
        .rfind(|&&(mover, _)| mover == seat)
        .map(|&(_, bet)| bet);
    let angle = TAU * (f64::from(seat.number()) - f64::from(player.number()))
        / f64::from(seat.players().get());
    // From a circle out to the rail around it.
    let (across, down) = (-angle.sin(), angle.cos());
    let reach = across.abs().max(down.abs());
    let offset = |direction: f64, room: u16| {
        (f64::from(room) * (1.0 + direction / reach) / 2.0).round() as u16
    };
    let area = Rect::new(
        ring.x + offset(across, ring.width - PLATE.0),
        ring.y + offset(down, ring.height - PLATE.1),
        PLATE.0,
        PLATE.1,
    );

    let style = match (seat == player, place.has_folded) {
        (true, _) => felt::ACCENT.not_bold(),
        (_, true) => felt::MUTED.dim(),
        _ if scene.line.betting.raiser == Some(seat) => felt::BAD,
        _ => theme::PLAIN,
    };
    let state = match place.bet {
        _ if place.has_folded => "folded".into(),
        _ if place.is_all_in() => format!("bet {}", tenths(place.bet)),
        Chips::NONE => String::new(),
        bet if last_bet == Some(Bet::Call) => format!("call {}", chips(bet)),
        bet => format!("bet {}", chips(bet)),
    };
    let mut name = text::Line::from(Span::styled(
        if seat == player {
            format!("You {seat}")
        } else {
            seat.to_string()
        },
        style.bold(),
    ));
    let behind = if place.is_all_in() {
        "all-in".into()
    } else {
        tenths(place.behind)
    };
    let mut stack = text::Line::from(Span::styled(behind, style));
    if seat.is_button() {
        let marked = if seat == player {
            &mut stack
        } else {
            &mut name
        };
        let button = if marked.width() > 4 { "D" } else { "(D)" };
        marked.extend([Span::raw(" "), Span::styled(button, theme::card::BLACK)]);
    }
    for position in area.positions() {
        canvas.buffer[position].set_char(' ').set_style(felt::CLOTH);
    }
    let shown = scene
        .shown_down
        .filter(|_| !place.has_folded)
        .map(|(deal, _)| cards::inline(&deal.held_by(seat).cards(), PLATE.0));
    draw_lines(
        [
            name,
            stack,
            shown.unwrap_or_else(|| Span::styled(state, style).into()),
        ]
        .map(text::Line::centered),
        area,
        canvas,
    );
}

/// The action before a seat's turn, in words. The `player` is "you".
pub fn action(line: &Line, player: Option<Seat>, seat: Seat) -> String {
    let mut raises = 0;
    let told = |&(seat, bet): &(Seat, Bet)| {
        let (who, ending) = if Some(seat) == player {
            ("you".into(), "")
        } else {
            (seat.to_string(), "s")
        };
        let Bet::RaiseTo(size) = bet else {
            return format!(
                "{who} {}{ending}",
                if raises == 0 { "limp" } else { "call" }
            );
        };
        let verb = [
            if line.has_limp() { "raise" } else { "open" },
            "3-bet",
            "4-bet",
        ]
        .get(raises)
        .copied();
        raises += 1;
        match verb.filter(|_| size < line.betting.player(seat).all_in()) {
            Some(verb) => format!("{who} {verb}{ending} to {}", chips(size)),
            None => format!("{who} move{ending} all-in"),
        }
    };
    match (line.bets.is_empty(), seat.index(), player) {
        (true, 0, Some(_)) => "you are first to act".into(),
        (true, _, Some(_)) => "it is folded to you".into(),
        (true, 0, None) => "the blinds are posted".into(),
        (true, _, None) => "everyone before has folded".into(),
        _ => joined(line.bets.iter().map(told), ", "),
    }
}

/// The hand, the seat and the action so far in a sentence, with anything that makes the advice less sure.
pub fn story(quiz: &Quiz, strategy: Option<&Strategy>) -> text::Line<'static> {
    let Some(cards) = quiz.cards else {
        return text::Line::default();
    };
    let player = quiz.spot().seat();
    let line = quiz.spot().line();
    let doubt = match strategy {
        _ if quiz.spot() != quiz.tree_spot() => format!(" Graded as {}.", quiz.tree_spot()),
        Some(strategy) if strategy.is_rare() => " The solution almost never gets here.".into(),
        _ => String::new(),
    };
    let told = format!(
        "{}, {}: {}.",
        cards.class(),
        player.full_name(),
        action(&line, Some(player), player)
    );
    text::Line::from(vec![Span::raw(told), Span::styled(doubt, felt::MUTED)])
}

/// The question that offers the choices: `Fold (f), call (c) or raise to 9 (b)?`
pub fn offer(quiz: &Quiz, judges: Grader<'_>) -> text::Line<'static> {
    let turn = quiz.decision_point();
    let has_two_sizes = judges
        .strategy
        .is_some_and(|strategy| strategy.share_of_range(Move::Shove) > 0.01);
    let name = |action: Action| match turn.raise_to().filter(|_| action == Action::Raise) {
        Some(size) if has_two_sizes => format!("raise to {}/all-in", chips(size)),
        Some(size) => format!("raise to {}", chips(size)),
        None => turn.word_for(action).into(),
    };
    let with_key = |action| format!("{} ({})", name(action), Verb::from(action).letter());
    let names: Vec<String> = judges.choices(quiz).into_iter().map(with_key).collect();
    text::Line::styled(format!("{}?", capitalised(&either(&names))), felt::ACCENT)
}
