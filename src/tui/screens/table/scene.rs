//! The picture of the table: the tray, the dealer and the shoe above, and the boxes below.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::playback::{Beat, Playback, RIFFLES};
use super::{hands, seats};
use crate::blackjack::{DealerFinish, Felt, Rules, Setup, TableFrame};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme::{self, felt};
use crate::tui::widgets::cards::{self, CardSize};
use crate::tui::widgets::{draw_lines, take_last_rows, take_rows, tray};

/// The rows that the smallest picture takes, with no one else at the table and with every seat taken.
pub const HEIGHTS: [u16; 2] = [13, 15];

pub struct Scene<'a> {
    pub glimpse: &'a TableFrame,
    pub playback: &'a Playback,
    pub rules: &'a Rules,
    pub setup: Setup,
    /// Whether the shoe says how many cards it holds. A counter has to judge that.
    pub shows_cards_left: bool,
}

impl Scene<'_> {
    pub fn draw(&self, area: Rect, canvas: &mut Canvas) {
        let (felt, is_gathered) = (
            &self.glimpse.felt,
            matches!(self.playback, Playback::Dealing(Beat::Gather { .. }, _)),
        );
        let (tiers, circle) = (
            seats::tiers(felt),
            if seats::tiers(felt) == 0 {
                hands::CIRCLE
            } else {
                0
            },
        );
        let between = |tier: u16| (tiers * tier).max(1 + tiers.min(1) * tier);
        let needs = |&(size, tier): &(CardSize, u16)| 2 * size.height + between(tier) + 1 + circle;
        let sizes = [CardSize::HUGE, CardSize::LARGE, CardSize::SMALL].into_iter();
        let roomy = sizes
            .clone()
            .map(|size| (size, seats::TALL))
            .filter(|_| area.width >= seats::WIDE);
        let mut choices = roomy.chain(sizes.map(|size| (size, seats::SHORT)));
        let fits = |choice: &(CardSize, u16)| {
            needs(choice) <= area.height && 5 * choice.0.width <= area.width
        };
        let choice @ (size, tier) = choices
            .find(fits)
            .unwrap_or((CardSize::SMALL, seats::SHORT));

        let mut area = area.centered(Constraint::Max(84), Constraint::Max(needs(&choice) + 5));
        let side = Constraint::Length(size.width + 4);
        let [left, middle, right] = Layout::horizontal([side, Constraint::Fill(1), side])
            .areas(take_rows(&mut area, size.height));
        self.holders(size, [left, right], canvas);
        if let Playback::Dealing(Beat::Riffle(riffle), _) = *self.playback {
            return shuffle(riffle, size, area, canvas);
        }
        if felt.boxes.is_empty() {
            return self.printed_rules(area, canvas);
        }
        dealer(felt, size, is_gathered, middle, canvas);
        let own = take_last_rows(&mut area, size.height + 1 + circle);
        if !is_gathered {
            draw_lines([standing(felt).centered()], area, canvas);
        }
        if tiers == 0 && area.height >= 4 {
            draw_lines(
                [self.pays().style(felt::MUTED)],
                area.centered_vertically(Constraint::Length(1)),
                canvas,
            );
        }
        seats::draw(
            self.glimpse,
            is_gathered,
            take_last_rows(&mut area, tiers * tier),
            canvas,
        );
        hands::draw(self.glimpse, size, is_gathered, own, canvas);
    }

    /// Draws the tray and the shoe, each with its name.
    fn holders(&self, size: CardSize, [left, right]: [Rect; 2], canvas: &mut Canvas) {
        let TableFrame {
            left: cards_left,
            discarded,
            behind_cut,
            ..
        } = *self.glimpse;
        let (share, width) = (
            |cards: usize| cards as f64 / self.glimpse.size as f64,
            Constraint::Length(size.width - 1),
        );
        let [tray, tray_name] = Layout::horizontal([width, Constraint::Fill(1)]).areas(left);
        let [shoe_name, shoe] = Layout::horizontal([Constraint::Fill(1), width]).areas(right);
        let is_out = self.glimpse.is_cut_card_out() && !self.glimpse.felt.boxes.is_empty();
        tray::draw(share(discarded), None, tray, canvas);
        tray::draw(
            share(cards_left),
            behind_cut.filter(|_| !is_out).map(share),
            shoe,
            canvas,
        );
        draw_lines([Line::styled("tray", felt::MUTED)], tray_name, canvas);
        let figure = if self.shows_cards_left {
            cards_left.to_string()
        } else {
            String::new()
        };
        let name = [
            if behind_cut.is_some() {
                "shoe".into()
            } else {
                "CSM".into()
            },
            figure,
        ]
        .map(|text| Span::styled(text, felt::MUTED));
        let cut = is_out.then(|| Span::styled("cut", theme::card::CUT));
        draw_lines(
            name.into_iter()
                .chain(cut)
                .map(|span| Line::from(span).right_aligned()),
            shoe_name,
            canvas,
        );
    }

    fn pays(&self) -> Line<'static> {
        Line::raw(format!(
            "BLACKJACK PAYS {}",
            self.rules.payout.word().replace(':', " TO ")
        ))
        .centered()
    }

    /// What a casino prints on its cloth.
    fn printed_rules(&self, area: Rect, canvas: &mut Canvas) {
        let text = [
            self.pays().style(felt::ACCENT),
            Line::raw(format!("Dealer {}s on soft 17", self.rules.soft17)),
            Line::raw("Insurance pays 2 to 1"),
            Line::raw(format!("Bets from {}", self.setup.limits)),
            Line::default(),
            Line::styled("Press o to change the game", felt::MUTED),
        ];
        draw_lines(
            text.map(Line::centered),
            area.centered_vertically(Constraint::Length(6)),
            canvas,
        );
    }
}

fn dealer(felt: &Felt, size: CardSize, is_gathered: bool, area: Rect, canvas: &mut Canvas) {
    let faces = felt
        .dealer
        .iter()
        .map(|&card| (!is_gathered).then_some(card));
    let faces: Vec<_> = faces.chain(felt.has_hole_card.then_some(None)).collect();
    match CardSize::largest(faces.len(), area.width, size.height) {
        Some(size) => cards::fan(
            &faces,
            size,
            area.centered_horizontally(Constraint::Max(size.widest(faces.len().max(2)))),
            canvas,
        ),
        None => draw_lines(
            [cards::fitted(&felt.dealer, area.width).centered()],
            take_last_rows(&mut { area }, 2),
            canvas,
        ),
    }
}

fn standing(felt: &Felt) -> Line<'static> {
    let standing = match (felt.dealer.len(), felt.dealer_finish()) {
        (0, _) => String::new(),
        (1, _) => format!(" has {}", felt.up().face()),
        (_, DealerFinish::Blackjack) => " BJ".into(),
        (_, DealerFinish::Bust) => " busts".into(),
        (_, DealerFinish::Total(total)) => format!(" has {total}"),
    };
    Line::from(vec![
        Span::styled("Dealer", theme::STRONG),
        Span::raw(standing),
    ])
}

/// Draws two packets of cards, which close and part again as they are riffled.
fn shuffle(riffle: u16, size: CardSize, area: Rect, canvas: &mut Canvas) {
    let (packet, gap) = (
        size.narrowest(3),
        size.width * (RIFFLES - 1 - riffle).rem_euclid(3),
    );
    let area = area.centered(
        Constraint::Max(2 * packet + gap),
        Constraint::Max(size.height + 1),
    );
    cards::fan(
        &[None; 3],
        size,
        Rect {
            width: packet,
            ..area
        },
        canvas,
    );
    cards::fan(
        &[None; 3],
        size,
        Rect {
            x: area.right().saturating_sub(packet),
            y: area.y + 1,
            width: packet,
            height: size.height,
        },
        canvas,
    );
}
