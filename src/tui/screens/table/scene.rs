//! The picture of the table: the tray, the dealer and the shoe above, and the players below.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::hands::Totals;
use super::playback::{DealStep, Playback, SHUFFLE_FRAMES};
use super::{hands, seats};
use crate::blackjack::{DealerFinish, Felt, Rules, Setup, TableFrame};
use crate::cards::Card;
use crate::tui::canvas::Canvas;
use crate::tui::style::theme::{self, felt};
use crate::tui::widgets::cards::{self, CardSize};
use crate::tui::widgets::{draw_lines, take_last_rows, take_rows, tray};

/// The rows that the smallest scene takes, with at most one row of seats and with more.
const MIN_HEIGHT: u16 = 13;
const MIN_CROWDED_HEIGHT: u16 = 15;
const MAX_WIDTH: u16 = 84;
/// How many more rows than it needs the scene spreads over.
const MAX_SPARE_ROWS: u16 = 5;
/// A card size is used only if the scene is at least this many cards wide.
const MIN_WIDTH_IN_CARDS: u16 = 5;
/// The columns for the label beside the tray, and beside the shoe.
const HOLDER_LABEL_WIDTH: u16 = 5;
/// The columns of a tall tray, with its walls.
const TALL_TRAY_WIDTH: u16 = 3;
/// The free rows between the dealer and the player from which the payout is printed there.
const MIN_ROWS_FOR_PAYOUT: u16 = 4;
/// A dealer's hand that is too long to draw is written this many rows from the foot of its area.
const WRITTEN_DEALER_ROWS: u16 = 2;
/// The cards drawn for each half of the deck in a shuffle.
const PACKET: [Option<Card>; 3] = [None; 3];
/// The frames in which the two halves of the deck come together once.
const FRAMES_PER_RIFFLE: u16 = 3;

/// Returns the rows that the smallest scene of these boxes takes.
pub fn min_height(felt: &Felt) -> u16 {
    if seats::row_count(felt) > 1 {
        MIN_CROWDED_HEIGHT
    } else {
        MIN_HEIGHT
    }
}

/// The sizes of the parts of a scene.
#[derive(Clone, Copy)]
struct Dimensions {
    card: CardSize,
    seat_rows: u16,
    seat_height: u16,
}

impl Dimensions {
    /// Returns the largest dimensions that fit, or else the smallest. Tall seats are preferred to
    /// large cards.
    fn fitting(felt: &Felt, area: Rect) -> Self {
        let seat_rows = seats::row_count(felt);
        let seat_heights: &[u16] = if area.width >= seats::MIN_WIDTH_FOR_TALL {
            &[seats::TALL_HEIGHT, seats::SHORT_HEIGHT]
        } else {
            &[seats::SHORT_HEIGHT]
        };

        for &seat_height in seat_heights {
            for card in CardSize::LARGEST_FIRST {
                let dimensions = Self {
                    card,
                    seat_rows,
                    seat_height,
                };
                if dimensions.fits(area) {
                    return dimensions;
                }
            }
        }
        Self {
            card: CardSize::SMALL,
            seat_rows,
            seat_height: seats::SHORT_HEIGHT,
        }
    }

    fn fits(self, area: Rect) -> bool {
        self.height() <= area.height && MIN_WIDTH_IN_CARDS * self.card.width <= area.width
    }

    fn height(self) -> u16 {
        // The dealer's caption needs its own row, unless the arc is deep enough to curve around it.
        let middle_height = if self.seat_rows > 1 {
            self.arc_height()
        } else {
            self.arc_height() + 1
        };
        self.card.height + middle_height + self.own_hands_height()
    }

    fn arc_height(self) -> u16 {
        self.seat_rows * self.seat_height
    }

    /// Returns the rows for a caption, the cards, and a betting circle if there is no arc to show
    /// the player's chips in.
    fn own_hands_height(self) -> u16 {
        let circle_height = if self.seat_rows == 0 {
            hands::CIRCLE_HEIGHT
        } else {
            0
        };
        1 + self.card.height + circle_height
    }
}

/// All that is needed to draw the table at one moment of the playback.
pub struct Scene<'a> {
    pub frame: &'a TableFrame,
    pub playback: &'a Playback,
    pub rules: &'a Rules,
    pub setup: Setup,
    /// Whether the shoe says how many cards it holds. A counter has to estimate that.
    pub shows_cards_left: bool,
    /// Whether the discard tray runs down the whole side of the table, so that decks can be judged by it.
    pub has_tall_tray: bool,
    pub totals: Totals,
    /// Whether the options may be opened, which they may not in a checkout.
    pub may_change_game: bool,
}

impl Scene<'_> {
    /// Returns how many of the rows of `area` the scene has a use for.
    pub fn height_in(&self, area: Rect) -> u16 {
        let dimensions = Dimensions::fitting(&self.frame.felt, area);
        area.height.min(dimensions.height() + MAX_SPARE_ROWS)
    }

    pub fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let dimensions = Dimensions::fitting(&self.frame.felt, area);
        let size = dimensions.card;
        let mut area = area.centered_horizontally(Constraint::Max(MAX_WIDTH));
        if self.has_tall_tray {
            let [tray_area, rest] =
                Layout::horizontal([Constraint::Length(TALL_TRAY_WIDTH), Constraint::Fill(1)])
                    .areas(area);
            self.draw_tall_tray(tray_area, canvas);
            area = rest;
        }

        let holder_width = size.width - 1;
        let tray_width = if self.has_tall_tray { 0 } else { holder_width };
        let side = Constraint::Length(holder_width + HOLDER_LABEL_WIDTH);
        let [tray_area, dealer_area, shoe_area] =
            Layout::horizontal([side, Constraint::Fill(1), side])
                .areas(take_rows(&mut area, size.height));
        self.draw_tray(tray_width, tray_area, canvas);
        self.draw_shoe(holder_width, shoe_area, canvas);

        if let Some(&DealStep::Shuffle { frame_index }) = self.playback.deal_step() {
            draw_shuffle(frame_index, size, area, canvas);
        } else if self.frame.felt.boxes.is_empty() {
            self.draw_printed_rules(area, canvas);
        } else {
            self.draw_round(dimensions, dealer_area, area, canvas);
        }
    }

    /// Draws the dealer's cards in `dealer_area`, and all the players' in `area`.
    fn draw_round(
        &self,
        dimensions: Dimensions,
        dealer_area: Rect,
        mut area: Rect,
        canvas: &mut Canvas,
    ) {
        let felt = &self.frame.felt;
        let is_gathering = matches!(self.playback.deal_step(), Some(DealStep::Gather { .. }));
        let own_area = take_last_rows(&mut area, dimensions.own_hands_height());

        draw_dealer_cards(felt, dimensions.card, is_gathering, dealer_area, canvas);
        if !is_gathering {
            draw_lines([dealer_caption(felt, self.totals).centered()], area, canvas);
        }

        if dimensions.seat_rows == 0 && area.height >= MIN_ROWS_FOR_PAYOUT {
            let middle = area.centered_vertically(Constraint::Length(1));
            draw_lines([self.payout_line().style(felt::MUTED)], middle, canvas);
        }

        let arc_area = take_last_rows(&mut area, dimensions.arc_height());
        seats::draw(self.frame, self.totals, is_gathering, arc_area, canvas);
        hands::draw(
            self.frame,
            self.totals,
            dimensions.card,
            is_gathering,
            own_area,
            canvas,
        );
    }

    fn draw_tray(&self, width: u16, area: Rect, canvas: &mut Canvas) {
        let [pile_area, label_area] =
            Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)]).areas(area);

        tray::draw(
            self.share_of_shoe(self.frame.discarded),
            None,
            pile_area,
            canvas,
        );
        draw_lines([Line::styled("tray", felt::MUTED)], label_area, canvas);
    }

    /// Draws the tray with a whole number of rows for each deck, and a floor under it.
    fn draw_tall_tray(&self, mut area: Rect, canvas: &mut Canvas) {
        let decks = u16::from(self.rules.decks.get());
        let rows = area.height.saturating_sub(1) / decks * decks;
        let share = self.share_of_shoe(self.frame.discarded);
        tray::draw(share, None, take_rows(&mut area, rows), canvas);
        draw_lines([Line::styled("╰─╯", felt::MUTED)], area, canvas);
    }

    /// Draws the shoe, with a notch at the cut card until that comes out.
    fn draw_shoe(&self, width: u16, area: Rect, canvas: &mut Canvas) {
        let frame = self.frame;
        let [label_area, pile_area] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(width)]).areas(area);

        let is_cut_card_out = frame.is_cut_card_out() && !frame.felt.boxes.is_empty();
        let notch = if is_cut_card_out {
            None
        } else {
            frame.behind_cut.map(|cards| self.share_of_shoe(cards))
        };
        tray::draw(
            self.share_of_shoe(frame.cards_left),
            notch,
            pile_area,
            canvas,
        );

        // A continuous shuffling machine has no cut card.
        let name = match frame.behind_cut {
            None => "CSM",
            Some(_) if self.rules.is_pitch_game() => "deck",
            Some(_) => "shoe",
        };
        let cards_left = if self.shows_cards_left {
            frame.cards_left.to_string()
        } else {
            String::new()
        };
        let mut labels = vec![
            Span::styled(name, felt::MUTED),
            Span::styled(cards_left, felt::MUTED),
        ];
        if is_cut_card_out {
            labels.push(Span::styled("cut", theme::card::CUT));
        }
        let lines = labels
            .into_iter()
            .map(|label| Line::from(label).right_aligned());
        draw_lines(lines, label_area, canvas);
    }

    fn share_of_shoe(&self, cards: usize) -> f64 {
        cards as f64 / self.frame.shoe_size as f64
    }

    fn payout_line(&self) -> Line<'static> {
        let odds = self.rules.payout.word().replace(':', " TO ");
        Line::raw(format!("BLACKJACK PAYS {odds}")).centered()
    }

    /// Draws the rules that a casino prints on its felt.
    fn draw_printed_rules(&self, area: Rect, canvas: &mut Canvas) {
        let invitation = if self.may_change_game {
            "Press o to change the game"
        } else {
            ""
        };
        let lines = [
            self.payout_line().style(felt::ACCENT),
            Line::raw(format!("Dealer {}s on soft 17", self.rules.soft17)),
            Line::raw("Insurance pays 2 to 1"),
            Line::raw(format!("Bets from {}", self.setup.limits)),
            Line::default(),
            Line::styled(invitation, felt::MUTED),
        ];

        let middle = area.centered_vertically(Constraint::Length(lines.len() as u16));
        draw_lines(lines.map(Line::centered), middle, canvas);
    }
}

/// Draws the dealer's cards as large as they fit, or writes them if no size does.
fn draw_dealer_cards(
    felt: &Felt,
    max_size: CardSize,
    is_face_down: bool,
    mut area: Rect,
    canvas: &mut Canvas,
) {
    let mut faces = hands::faces(&felt.dealer, is_face_down);
    if felt.has_hole_card {
        faces.push(None);
    }

    if let Some(size) = CardSize::largest_fitting(faces.len(), area.width, max_size.height) {
        let width = size.spread_width(faces.len().max(hands::OPENING_CARDS));
        cards::draw_fan(
            &faces,
            size,
            area.centered_horizontally(Constraint::Max(width)),
            canvas,
        );
    } else {
        let written = cards::fitted(&felt.dealer, area.width).centered();
        draw_lines(
            [written],
            take_last_rows(&mut area, WRITTEN_DEALER_ROWS),
            canvas,
        );
    }
}

fn dealer_caption(felt: &Felt, totals: Totals) -> Line<'static> {
    let status = match felt.dealer.len() {
        0 => String::new(),
        1 => format!(" has {}", felt.up_card().face()),
        _ => match felt.dealer_finish() {
            DealerFinish::Blackjack => " BJ".into(),
            DealerFinish::Bust => " busts".into(),
            DealerFinish::Total(_) if totals == Totals::Hidden => String::new(),
            DealerFinish::Total(total) => format!(" has {total}"),
        },
    };
    Line::from(vec![
        Span::styled("Dealer", theme::STRONG),
        Span::raw(status),
    ])
}

/// Draws two packets of cards, which close and part again as they are riffled.
fn draw_shuffle(frame_index: u16, size: CardSize, area: Rect, canvas: &mut Canvas) {
    let frames_left = SHUFFLE_FRAMES - 1 - frame_index;
    let gap = size.width * (frames_left % FRAMES_PER_RIFFLE);
    let width = size.overlapped_width(PACKET.len());
    let area = area.centered(
        Constraint::Max(2 * width + gap),
        Constraint::Max(size.height + 1),
    );

    let left = Rect { width, ..area };
    let right = Rect {
        x: area.right().saturating_sub(width),
        y: area.y + 1,
        width,
        height: size.height,
    };
    cards::draw_fan(&PACKET, size, left, canvas);
    cards::draw_fan(&PACKET, size, right, canvas);
}
