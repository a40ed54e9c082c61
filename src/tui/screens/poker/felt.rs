//! The poker table: the seats, the button, the player's cards, and the verdict.

use std::f64::consts::TAU;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::opinion;
use crate::poker::Seat;
use crate::text::capitalised;
use crate::training::{Hints, Question};
use crate::tui::app::App;
use crate::tui::theme::{self, felt};
use crate::tui::widgets::cards::{self, CardSize};
use crate::tui::widgets::{self, lines, prose, take_last_rows};

const PLATE: (u16, u16) = (8, 2);

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let Question { cards, seat } = app.session.quiz.question;
    let mut area = widgets::felt(&format!("Before the flop · {} players", seat.players()), area, buffer);
    let score = app.session.poker_score;
    let tally = format!("right {score} · streak {} · best {}", score.streak, score.best_streak);
    let shows_tally = score.decisions > 0 && app.session.settings.hints != Hints::Off;
    lines(shows_tally.then(|| Line::styled(tally, felt::MUTED)), take_last_rows(&mut area, 1), buffer);
    prose(vec![situation(app.session.quiz.question), verdict(app)], take_last_rows(&mut area, 4), buffer);
    take_last_rows(&mut area, 1);

    let ring = area.centered(Constraint::Max(64), Constraint::Max(24));
    let rail = ring.inner(Margin::new(PLATE.0 / 2, 0));
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(felt::MUTED)
        .render(Rect { height: rail.height - 1, ..rail }, buffer);
    for other in Seat::all(seat.players()) {
        plate(other, seat, ring, buffer);
    }
    let size = if ring.height >= 19 { CardSize::LARGE } else { CardSize::SMALL };
    cards::fan(
        &cards.cards().map(Some),
        size,
        ring.centered(Constraint::Length(2 * size.width + 1), Constraint::Length(size.height)),
        buffer,
    );
}

/// The player sits at the bottom, and play goes clockwise.
fn plate(seat: Seat, player: Seat, ring: Rect, buffer: &mut Buffer) {
    let angle = TAU * (f64::from(seat.number()) - f64::from(player.number())) / f64::from(seat.players().get());
    // From a circle out to the rail around it.
    let (across, down) = (-angle.sin(), angle.cos());
    let reach = across.abs().max(down.abs());
    let place = |direction: f64, room: u16| (f64::from(room) * (1.0 + direction / reach) / 2.0).round() as u16;
    let area = Rect::new(
        ring.x + place(across, ring.width - PLATE.0),
        ring.y + place(down, ring.height - PLATE.1),
        PLATE.0,
        PLATE.1,
    );

    let (state, style) = match (seat == player, seat.turn() < player.turn(), seat.players_behind()) {
        (true, ..) => ("you", felt::ACCENT),
        (_, true, _) => ("folded", felt::MUTED),
        (_, _, 0) => ("posts 1", theme::STRONG),
        (_, _, 1) => ("posts .5", theme::STRONG),
        _ => ("to act", theme::STRONG),
    };
    let mut name = Line::from(Span::styled(seat.to_string(), style));
    if seat.is_button() {
        name.extend([Span::raw(" "), Span::styled("(D)", theme::card::BLACK)]);
    }
    for position in area.positions() {
        buffer[position].set_char(' ').set_style(felt::CLOTH);
    }
    lines([name.centered(), Line::from(Span::styled(state, style.not_bold())).centered()], area, buffer);
}

fn situation(Question { cards, seat }: Question) -> Line<'static> {
    let before = if seat.turn() == 0 { "You are first to act" } else { "It is folded to you" };
    Line::raw(format!("{}, {}. {before}.", cards.class(), seat.full_name()))
}

fn verdict(app: &App) -> Line<'static> {
    let Some(chosen) = app.session.quiz.answer else { return Line::styled("Fold, play or raise?", felt::ACCENT) };
    let name = widgets::clipped(app.advisor.name(), 16);
    match opinion(app).advice.filter(|_| app.session.settings.hints != Hints::Off) {
        None => Line::raw(format!("You {chosen}.")),
        Some(advice) if !advice.accepts(chosen) => {
            Line::styled(format!("✗ You {chosen}; '{name}' says {}.", advice.action), felt::BAD)
        }
        Some(advice) if advice.also.is_some() => {
            Line::styled(format!("✓ {} is one of two right answers.", capitalised(chosen.word())), felt::GOOD)
        }
        Some(_) => Line::styled(format!("✓ {}, as '{name}' does.", capitalised(chosen.word())), felt::GOOD),
    }
}
