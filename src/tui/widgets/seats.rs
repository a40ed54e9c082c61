//! A pre-flop spot, as a picture of the table and in words.

use std::f64::consts::TAU;

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{self, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::buttons::{self, Button};
use super::cards::{self, CardSize};
use super::{draw_lines, take_rows};
use crate::poker::solver::Strategy;
use crate::poker::{Bet, Chips, Deal, HoleCards, Line, Move, Seat};
use crate::text::{capitalised, joined, short_decimal};
use crate::training::poker::{Grader, Quiz};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme::{self, felt};

const MAX_TABLE_WIDTH: u16 = 80;
const MAX_TABLE_HEIGHT: u16 = 28;
/// The size of a seat's name plate, which shows its name, its stack and its bet.
const PLATE_WIDTH: u16 = 9;
const PLATE_HEIGHT: u16 = 3;
/// The rows that the cards in the centre leave for the plates, the pot and the gaps between them.
const ROWS_AROUND_CARDS: u16 = 10;
/// The widest text that leaves room on its plate for the dealer button in brackets.
const MAX_WIDTH_BEFORE_BUTTON: usize = PLATE_WIDTH as usize - " (D)".len();

/// A table as the player sees it at one moment.
#[derive(Debug, Clone)]
pub struct PokerScene<'a> {
    pub player: Seat,
    pub line: Line,
    pub cards: Option<HoleCards>,
    pub revealed: Option<RevealedCards<'a>>,
}

/// The cards that are turned face up when a hand ends in a flop or a showdown.
#[derive(Debug, Clone, Copy)]
pub struct RevealedCards<'a> {
    pub deal: &'a Deal,
    /// How many cards of the board are face up.
    pub board_cards: usize,
}

impl PokerScene<'_> {
    /// The table at the player's turn.
    pub fn from_quiz(quiz: &Quiz) -> Self {
        Self {
            player: quiz.spot().seat(),
            line: quiz.spot().line(),
            cards: quiz.cards,
            revealed: None,
        }
    }

    pub fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let table = area.centered(
            Constraint::Max(MAX_TABLE_WIDTH),
            Constraint::Max(MAX_TABLE_HEIGHT),
        );

        // The rail runs through the middle of the plates.
        let rail_area = table.inner(Margin::new(PLATE_WIDTH / 2, PLATE_HEIGHT / 2));
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(felt::MUTED)
            .render(rail_area, &mut canvas.buffer);

        for seat in self.line.betting.seats() {
            self.draw_plate(seat, self.plate_area(seat, table), canvas);
        }
        self.draw_centre(table, canvas);
    }

    /// Draws the pot, and under it the player's cards or, once it is revealed, the board.
    fn draw_centre(&self, table: Rect, canvas: &mut Canvas) {
        // `None` is a card that is face down.
        let faces: Vec<_> = if let Some(revealed) = self.revealed {
            let board = &revealed.deal.board[..revealed.board_cards];
            board.iter().copied().map(Some).collect()
        } else if let Some(cards) = self.cards {
            cards.cards().map(Some).into()
        } else {
            vec![None; 2]
        };

        let width = table.width.saturating_sub(2 * PLATE_WIDTH);
        let max_card_height = table.height.saturating_sub(ROWS_AROUND_CARDS);
        let size = CardSize::largest_fitting(faces.len(), width, max_card_height)
            .unwrap_or(CardSize::SMALL);
        // The pot takes one row above the cards, and a blank row below them keeps them centred.
        let height = size.height + 2;
        let mut centre = table.centered(Constraint::Length(width), Constraint::Length(height));

        let betting = &self.line.betting;
        let mut pot = format_chips(betting.pot_for(self.player));
        if betting
            .seats()
            .any(|seat| betting.player(seat).ante > Chips::ZERO)
        {
            pot.push_str(", with antes");
        } else if betting.dead_money > Chips::ZERO {
            pot.push_str(", with dead money");
        }
        let pot = text::Line::styled(format!("Pot {pot}"), theme::STRONG).centered();
        draw_lines([pot], take_rows(&mut centre, 1), canvas);

        let width_with_gaps = faces.len() as u16 * (size.width + 1) - 1;
        let cards_area = centre.centered_horizontally(Constraint::Max(width_with_gaps));
        cards::draw_fan(&faces, size, cards_area, canvas);
    }

    /// Where a seat's plate goes. The player sits at the bottom, and play goes clockwise.
    fn plate_area(&self, seat: Seat, table: Rect) -> Rect {
        let seats_from_player = f64::from(seat.number()) - f64::from(self.player.number());
        let angle = TAU * seats_from_player / f64::from(seat.players().get());

        // Take the point at this angle on the unit circle, and project it onto the square around
        // it.
        let x = -angle.sin();
        let y = angle.cos();
        let scale = x.abs().max(y.abs());
        // Maps a coordinate from -1..=1 to 0..=length.
        let offset = |coordinate: f64, length: u16| {
            (f64::from(length) * (1.0 + coordinate) / 2.0).round() as u16
        };

        Rect::new(
            table.x + offset(x / scale, table.width - PLATE_WIDTH),
            table.y + offset(y / scale, table.height - PLATE_HEIGHT),
            PLATE_WIDTH,
            PLATE_HEIGHT,
        )
    }

    fn draw_plate(&self, seat: Seat, area: Rect, canvas: &mut Canvas) {
        let occupant = self.line.betting.player(seat);
        let is_player = seat == self.player;
        let style = self.plate_style(seat);

        let name = if is_player {
            format!("You {seat}")
        } else {
            seat.to_string()
        };
        let stack = if occupant.has_folded {
            Span::raw("")
        } else if occupant.is_all_in() {
            Span::styled("ALL-IN", theme::poker_move(Move::Shove).bold())
        } else {
            Span::styled(format_chips_to_tenths(occupant.behind), style)
        };
        let mut name_line = text::Line::from(Span::styled(name, style));
        let mut stack_line = text::Line::from(stack);
        if seat.is_button() {
            // The player's name is too long to share its line.
            let line = if is_player {
                &mut stack_line
            } else {
                &mut name_line
            };
            append_dealer_button(line);
        }

        let status_line = if let Some(revealed) = self.revealed
            && !occupant.has_folded
        {
            cards::inline(&revealed.deal.held_by(seat).cards(), PLATE_WIDTH)
        } else {
            self.status(seat).into()
        };

        // Erase the rail behind the plate.
        for position in area.positions() {
            canvas.buffer[position].set_char(' ').set_style(felt::CLOTH);
        }
        let mut lines = [name_line, stack_line, status_line];
        if occupant.has_folded {
            lines.swap(1, 2);
        }
        draw_lines(lines.map(text::Line::centered), area, canvas);
    }

    fn plate_style(&self, seat: Seat) -> Style {
        if seat == self.player {
            felt::ACCENT
        } else if self.line.betting.player(seat).has_folded {
            felt::MUTED.dim()
        } else {
            theme::STRONG
        }
    }

    /// What a seat has put in, in the colour of its last move. A seat that is still to act, and has put
    /// nothing in, shows the backs of its cards.
    fn status(&self, seat: Seat) -> Span<'static> {
        let occupant = self.line.betting.player(seat);
        let amount = format_chips_to_tenths(occupant.bet);
        let last_bet = self.line.bets.iter().rfind(|&&(bettor, _)| bettor == seat);
        let is_unraised = occupant.bet <= Chips::BIG_BLIND;

        let (word, style) = match last_bet {
            _ if occupant.has_folded => return Span::styled("folded", felt::MUTED.dim()),
            _ if occupant.is_all_in() => ("for", theme::poker_move(Move::Shove)),
            Some((_, Bet::RaiseTo(_))) => ("raise", theme::poker_move(Move::Raise)),
            Some(_) if is_unraised && seat.players_behind() == 0 => {
                return Span::styled("check", theme::poker_move(Move::Call));
            }
            Some(_) if is_unraised => ("limp", theme::poker_move(Move::Call)),
            Some(_) => ("call", theme::poker_move(Move::Call)),
            None if occupant.bet > Chips::ZERO => ("blind", theme::PLAIN),
            None if seat == self.player => return Span::raw(""),
            None => return Span::styled("▒▒", theme::card::BACK),
        };

        let text = format!("{word} {amount}");
        if text.len() <= PLATE_WIDTH.into() {
            Span::styled(text, style)
        } else {
            Span::styled(format!("bet {amount}"), style)
        }
    }
}

fn append_dealer_button(line: &mut text::Line<'_>) {
    let button = if line.width() > MAX_WIDTH_BEFORE_BUTTON {
        "D"
    } else {
        "(D)"
    };
    line.push_span(Span::raw(" "));
    line.push_span(Span::styled(button, theme::card::BLACK));
}

/// An amount in big blinds.
fn format_chips(amount: Chips) -> String {
    short_decimal(amount.big_blinds())
}

/// An amount in big blinds, rounded so that it fits on a plate.
fn format_chips_to_tenths(amount: Chips) -> String {
    short_decimal((amount.big_blinds() * 10.0).round() / 10.0)
}

/// Describes the action before it is `to_act`'s turn. The `player`, if any, is called "you".
pub fn describe_action(line: &Line, player: Option<Seat>, to_act: Seat) -> String {
    if line.bets.is_empty() {
        let is_first_to_act = line.betting.live().count() == usize::from(to_act.players().get());
        let description = match (player, is_first_to_act) {
            (Some(_), true) => "you are first to act",
            (Some(_), false) => "it is folded to you",
            (None, true) => "the blinds are posted",
            (None, false) => "everyone before has folded",
        };
        return description.into();
    }

    let mut clauses = Vec::new();
    let mut raises = 0;
    for &(seat, bet) in &line.bets {
        let (subject, verb_ending) = if Some(seat) == player {
            ("you".into(), "")
        } else {
            (seat.to_string(), "s")
        };

        let Bet::RaiseTo(size) = bet else {
            let verb = if raises == 0 { "limp" } else { "call" };
            clauses.push(format!("{subject} {verb}{verb_ending}"));
            continue;
        };
        if size < line.betting.player(seat).all_in() {
            let verb = raise_verb(line, raises);
            let size = format_chips(size);
            clauses.push(format!("{subject} {verb}{verb_ending} to {size}"));
        } else {
            clauses.push(format!("{subject} move{verb_ending} all-in"));
        }
        raises += 1;
    }
    joined(clauses, ", ")
}

fn raise_verb(line: &Line, earlier_raises: usize) -> String {
    match earlier_raises {
        0 if line.has_limp() => "raise".into(),
        0 => "open".into(),
        // The big blind is the first bet, and the open is the second.
        _ => format!("{}-bet", earlier_raises + 2),
    }
}

/// Describes the player's hand, their seat and the action so far. A caveat follows where the
/// solver's advice is less reliable.
pub fn describe_question(quiz: &Quiz, strategy: Option<&Strategy>) -> text::Line<'static> {
    let Some(cards) = quiz.cards else {
        return text::Line::default();
    };
    let spot = quiz.spot();
    let player = spot.seat();

    let betting = describe_action(&spot.line(), Some(player), player);
    let description = format!(
        "You have {} {}. {}.",
        cards.class(),
        player.place(),
        capitalised(&betting)
    );
    let caveat = if strategy.is_some_and(Strategy::is_rare) {
        " This spot is very rare.".into()
    } else {
        String::new()
    };

    text::Line::from(vec![
        Span::raw(description),
        Span::styled(caveat, felt::MUTED),
    ])
}

/// The buttons for the answers that the player can give now.
pub fn answer_buttons(quiz: &Quiz, grader: Grader<'_>) -> Vec<Button> {
    buttons::for_preflop(&quiz.decision_point(), &grader.choices(quiz))
}
