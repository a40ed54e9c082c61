//! How all 169 hands are played in one spot.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{draw_lines, panel};
use crate::poker::advisor::Advisor;
use crate::poker::solver::Strategy;
use crate::poker::{Action, HandClass};
use crate::setting::Choice;
use crate::text::{capitalised, clipped, percent};
use crate::training::Help;
use crate::training::poker::{Grader, Quiz, Standard};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;

/// The width of a square that names its hands.
pub const LABELLED_WIDTH: u16 = 13 * 5;
/// How often a hand must take its usual action not to be marked as mixed.
pub const PURE: f64 = 0.8;

#[derive(Debug, Clone, Copy)]
struct Cell {
    hand: HandClass,
    /// The share of all deals that are this hand and get here.
    weight: f64,
    /// How often the hand folds, calls and raises, or none if it does not get here or has no advice.
    frequencies: Option<[f64; 3]>,
}

impl Cell {
    fn usual(&self) -> Option<Action> {
        self.frequencies.map(Action::usual)
    }

    fn is_mixed(&self) -> bool {
        self.frequencies
            .is_some_and(|frequencies| frequencies.iter().all(|&frequency| frequency < PURE))
    }
}

/// The mark that tells the action without colour, and the colour.
pub fn appearance(action: Option<Action>) -> (char, Style) {
    match action {
        Some(Action::Fold) => ('·', theme::MUTED),
        Some(action @ Action::Call) => ('•', theme::poker_action(action)),
        Some(action @ Action::Raise) => ('▲', theme::poker_action(action)),
        None => (' ', theme::MUTED.dim()),
    }
}

/// The 13x13 square of hands, as large as leaves five rows of `area` free.
pub fn squares(label: impl Fn(HandClass) -> (String, Style), area: Rect) -> Vec<Line<'static>> {
    let height = (area.height.saturating_sub(5) / 13).clamp(1, 3);
    let width = usize::from(area.width / 13).min(3 + 2 * usize::from(height));
    let hands: Vec<HandClass> = HandClass::all().collect();
    let line = |(hands, part): (&[HandClass], u16)| {
        let square = |(text, style): (String, Style)| {
            Span::styled(
                format!(
                    "{:^width$}",
                    if part == (height - 1) / 2 { &text } else { "" }
                ),
                style,
            )
        };
        hands.iter().copied().map(&label).map(square).collect()
    };
    hands
        .chunks(13)
        .flat_map(|hands| (0..height).map(move |part| (hands, part)))
        .map(line)
        .collect()
}

#[derive(Debug)]
pub struct Grid {
    source: String,
    cells: Vec<Cell>,
}

impl Grid {
    fn new(source: &str, play: impl Fn(HandClass) -> (f64, Option<[f64; 3]>)) -> Self {
        let cell = |hand: HandClass| {
            let (reach, frequencies) = play(hand);
            Cell {
                hand,
                weight: reach * hand.share(),
                frequencies: frequencies.filter(|_| reach > 0.0),
            }
        };
        Self {
            source: clipped(source, 20),
            cells: HandClass::all().map(cell).collect(),
        }
    }

    pub fn fuzzy(quiz: &Quiz, advisor: &Advisor) -> Self {
        let advice = advisor.grid(&quiz.situation());
        let only = |advised: Action| {
            [Action::Fold, Action::Call, Action::Raise].map(|action| f64::from(action == advised))
        };
        Self::new(advisor.name(), |hand| {
            (1.0, advice.0[hand.index()].1.map(only))
        })
    }

    pub fn of_solver(strategy: Option<&Strategy>) -> Self {
        Self::new("solver", |hand| {
            let play = strategy.map(|strategy| strategy.of(hand));
            play.map_or((0.0, None), |play| (play.reach, Some(play.frequencies())))
        })
    }

    pub fn of_judge(quiz: &Quiz, judges: Grader<'_>) -> Self {
        match quiz.standard {
            Standard::Fuzzy => Self::fuzzy(quiz, judges.advisor),
            Standard::Solver => Self::of_solver(judges.strategy),
            Standard::Own => {
                let own = judges.own_ranges.frequencies(quiz.spot().sequence());
                let average = |hand: HandClass, action: usize| {
                    hand.deals().map(|deal| own(deal)[action]).sum::<f64>()
                        / f64::from(hand.combinations())
                };
                Self::new("your ranges", |hand| {
                    (
                        1.0,
                        Some(std::array::from_fn(|action| average(hand, action))),
                    )
                })
            }
        }
    }

    fn reach(&self) -> f64 {
        self.cells.iter().map(|cell| cell.weight).sum()
    }

    /// The share of the hands that get here which take this action.
    fn share(&self, action: Action) -> f64 {
        let taking = self.cells.iter().map(|cell| {
            cell.weight
                * cell
                    .frequencies
                    .map_or(0.0, |frequencies| frequencies[action as usize])
        });
        taking.sum::<f64>() / self.reach().max(f64::MIN_POSITIVE)
    }

    pub fn draw(&self, quiz: &Quiz, area: Rect, canvas: &mut Canvas) {
        canvas.help.push(Help::Range(quiz.spot().sequence()));
        let (seat, dealt) = (quiz.spot().seat(), quiz.cards.map(|cards| cards.class()));
        let inner = panel(
            &format!(
                "{} · {} of {}, {}",
                capitalised(&self.source),
                seat.full_name(),
                seat.players(),
                quiz.spot().situation()
            ),
            area,
            canvas,
        );

        let whole = if self.reach() > 0.999 {
            "all hands".into()
        } else {
            format!("the {} of hands that get here", percent(self.reach(), 1))
        };
        let played = percent(self.share(Action::Call) + self.share(Action::Raise), 1);
        let mut rows = vec![
            Line::styled(format!("Played: {played} of {whole}"), theme::STRONG),
            Line::default(),
        ];
        let squares = squares(|hand| self.label(hand, dealt), inner);
        let width = squares[0].width() as u16;
        rows.extend(squares);
        let key = Action::all()
            .rev()
            .filter(|&action| self.share(action) > 0.0)
            .flat_map(|action| {
                let (mark, style) = appearance(Some(action));
                [
                    Span::styled(
                        format!(" {}{mark} ", quiz.decision_point().word_for(action)),
                        style,
                    ),
                    Span::raw(format!(" {}  ", percent(self.share(action), 1))),
                ]
            });
        let note = Line::styled(
            "Suited hands are above the diagonal. ▸ yours  ~ mixed",
            theme::MUTED,
        );
        rows.extend([Line::default(), key.collect(), note]);
        let area = inner.centered(
            Constraint::Length(width),
            Constraint::Length(rows.len() as u16),
        );
        draw_lines(rows, area, canvas);
    }

    fn label(&self, hand: HandClass, dealt: Option<HandClass>) -> (String, Style) {
        let cell = &self.cells[hand.index()];
        let (mark, style) = appearance(cell.usual());
        if Some(hand) == dealt {
            (format!("▸{hand:3}{mark}"), style.patch(theme::SELECTED))
        } else {
            (
                format!("{}{hand:3}{mark}", if cell.is_mixed() { '~' } else { ' ' }),
                style,
            )
        }
    }

    /// The square of hands, as large as fits in `area`.
    pub fn compact(&self, dealt: HandClass, area: Rect) -> Vec<Line<'static>> {
        if area.width >= LABELLED_WIDTH {
            squares(|hand| self.label(hand, Some(dealt)), area)
        } else {
            self.small(Some(dealt))
        }
    }

    /// The square at two columns to a hand, with the ranks along the edges.
    pub fn small(&self, dealt: Option<HandClass>) -> Vec<Line<'static>> {
        let ranks: Vec<char> = self.cells[..13]
            .iter()
            .map(|cell| cell.hand.low().letter())
            .collect();
        let header = Line::styled(
            format!("  {}", crate::text::joined(&ranks, " ")),
            theme::MUTED,
        );
        let span = |cell: &Cell| {
            let (mark, style) = appearance(cell.usual());
            let is_dealt = Some(cell.hand) == dealt;
            Span::styled(
                format!(
                    "{mark}{}",
                    if is_dealt {
                        '‹'
                    } else if cell.is_mixed() {
                        '~'
                    } else {
                        ' '
                    }
                ),
                if is_dealt {
                    style.patch(theme::SELECTED)
                } else {
                    style
                },
            )
        };
        let rows = ranks
            .iter()
            .zip(self.cells.chunks(13))
            .map(|(rank, cells)| {
                [Span::styled(format!("{rank} "), theme::MUTED)]
                    .into_iter()
                    .chain(cells.iter().map(span))
                    .collect()
            });
        [header].into_iter().chain(rows).collect()
    }
}
