//! How each of the 169 hand classes is played in one spot: as a grid, and as figures under it.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};

use super::hand_grid::{self, Mark};
use super::{draw_lines, take_last_rows};
use crate::poker::advisor::Advisor;
use crate::poker::solver::Strategy;
use crate::poker::{DecisionPoint, Game, HandClass, Move, RangeChart};
use crate::text::{capitalised, clipped, percent, short_decimal};
use crate::training::poker::{Grader, Quiz, Standard};
use crate::tui::canvas::Canvas;
use crate::tui::style::theme;

const MAX_SOURCE_WIDTH: usize = 20;

/// The table under the grid: a row for the moves, the whole range, one hand and its EVs, and a note.
const FIGURES_HEIGHT: u16 = 5;
const ROW_NAME_WIDTH: usize = 18;
const COLUMN_WIDTH: usize = 14;

/// A hand is shown as mixed unless it makes one move at least this often. Chosen by judgement: a
/// higher value would mark hands that seldom leave their usual move.
const PURE_FREQUENCY: f64 = 0.8;
const MIXED_MARKER: char = '~';
/// A hand with less weight than this is shown as not in a range.
const MIN_SHOWN_WEIGHT: f64 = 0.02;
/// A range that holds more than this share of all deals is called "all hands".
const FULL_RANGE_SHARE: f64 = 0.999;

/// The marker that identifies a move without colour.
pub const fn marker(choice: Move) -> char {
    match choice {
        Move::Fold => ' ',
        Move::Call => '•',
        Move::Raise => '▲',
        Move::Shove => '!',
    }
}

/// The cell of a hand that has some weight in a range, from 0 to 1.
pub fn weight_cell(weight: f64) -> hand_grid::Cell {
    let marker = match weight {
        PURE_FREQUENCY.. => Some(' '),
        MIN_SHOWN_WEIGHT.. => Some(MIXED_MARKER),
        _ => None,
    };
    let bands = vec![(theme::tile(theme::BLUE), weight)];
    hand_grid::Cell { marker, bands }
}

/// Converts an EV from big blinds to the unit that the game is played for, and writes it with two
/// decimals.
pub fn format_ev(ev: f64, game: &Game) -> String {
    // Three decimals are needed where a big blind is worth little of the prizes.
    let unit = game.prizes_per_big_blind();
    let decimals: u8 = if unit < 1.0 { 3 } else { 2 };
    let scale = 10_f64.powi(decimals.into());
    let rounded = (ev * unit * scale).round() / scale;
    // Adding zero turns -0.0 into 0.0, which prints without a minus sign.
    format!("{:+.*}", usize::from(decimals), rounded + 0.0)
}

/// The heading of a row or a column of EVs, with their unit.
pub const fn ev_heading(game: &Game) -> &'static str {
    if game.house.payouts.is_some() {
        "EV, prizes"
    } else {
        "EV, bb"
    }
}

/// A move's name in a table, with its size if it is a raise that is not all-in: `Raise 2.5`.
pub fn move_name(point: &DecisionPoint, choice: Move) -> String {
    let name = capitalised(point.name_of(choice));
    if choice == Move::Raise
        && let Some(size) = point.raise_to()
    {
        format!("{name} {}", short_decimal(size.big_blinds()))
    } else {
        name
    }
}

/// How one hand class is played.
#[derive(Debug, Clone, Copy)]
struct Cell {
    /// The share of all deals that are this hand and reach the spot.
    weight: f64,
    /// How often the hand makes each move. `None` if it never reaches the spot, or if there is no
    /// advice for it.
    frequencies: Option<[f64; 4]>,
}

impl Cell {
    /// The cell of a hand that reaches the spot with the probability `reach`.
    fn new(hand: HandClass, reach: f64, frequencies: Option<[f64; 4]>) -> Self {
        Self {
            weight: reach * hand.probability(),
            frequencies: if reach > 0.0 { frequencies } else { None },
        }
    }

    fn frequency(&self, choice: Move) -> f64 {
        self.frequencies
            .map_or(0.0, |frequencies| frequencies[choice as usize])
    }

    fn appearance(&self) -> hand_grid::Cell {
        let Some(frequencies) = self.frequencies else {
            return hand_grid::Cell::default();
        };
        let usual_move = Move::usual(frequencies);
        let is_mixed = self.frequency(usual_move) < PURE_FREQUENCY;
        let band = |choice| (theme::poker_move(choice), self.frequency(choice));

        hand_grid::Cell {
            marker: Some(if is_mixed {
                MIXED_MARKER
            } else {
                marker(usual_move)
            }),
            bands: vec![band(Move::Shove), band(Move::Raise), band(Move::Call)],
        }
    }
}

/// How every hand class is played in one spot.
#[derive(Debug)]
pub struct RangeGrid<'a> {
    /// Whose play this is: the solver's, a fuzzy system's or the player's own.
    pub source: String,
    /// Present if the play is the solver's, which also has EVs.
    strategy: Option<&'a Strategy>,
    /// The cells, in the order of [`HandClass::all`].
    cells: Vec<Cell>,
}

impl<'a> RangeGrid<'a> {
    fn new(source: &str, cell: impl Fn(HandClass) -> Cell) -> Self {
        Self {
            source: clipped(source, MAX_SOURCE_WIDTH),
            strategy: None,
            cells: HandClass::all().map(cell).collect(),
        }
    }

    /// The play of whichever standard grades the quiz.
    pub fn from_grader(quiz: &Quiz, grader: Grader<'a>) -> Self {
        match quiz.standard {
            Standard::Fuzzy => Self::from_advisor(quiz, grader.advisor),
            Standard::Solver => Self::from_strategy(grader.strategy),
            Standard::Own => Self::from_own_ranges(grader.own_ranges, &quiz.decision_point()),
        }
    }

    /// A fuzzy system's advice, which never mixes.
    pub fn from_advisor(quiz: &Quiz, advisor: &Advisor) -> Self {
        let advice = advisor.grid(&quiz.situation());
        let point = quiz.decision_point();
        Self::new(advisor.name(), |hand| {
            let (_, advised) = advice.0[hand.index()];
            let advised = advised.map(|choice| point.as_played(choice));
            Cell::new(hand, 1.0, advised.map(pure_frequencies))
        })
    }

    /// The solver's strategy. The grid is blank while there is none.
    pub fn from_strategy(strategy: Option<&'a Strategy>) -> Self {
        let Some(strategy) = strategy else {
            return Self::new("solver", |hand| Cell::new(hand, 0.0, None));
        };
        let point = DecisionPoint::new(strategy.spot);
        let grid = Self::new("solver", |hand| {
            let hand_strategy = strategy.for_hand(hand);
            let frequencies = point.frequencies_as_played(hand_strategy.move_frequencies());
            Cell::new(hand, hand_strategy.reach, Some(frequencies))
        });
        Self {
            strategy: Some(strategy),
            ..grid
        }
    }

    /// The player's own ranges, averaged over the combinations of each hand class.
    fn from_own_ranges(own_ranges: &RangeChart, point: &DecisionPoint) -> Self {
        let combo_frequencies = own_ranges.frequencies(point.spot);
        Self::new("your ranges", |hand| {
            let averages = std::array::from_fn(|choice| {
                let total: f64 = hand
                    .combos()
                    .map(|combo| combo_frequencies(combo)[choice])
                    .sum();
                total / f64::from(hand.combo_count())
            });
            Cell::new(hand, 1.0, Some(point.frequencies_as_played(averages)))
        })
    }

    /// The share of all deals that reach the spot.
    fn reach(&self) -> f64 {
        self.cells.iter().map(|cell| cell.weight).sum()
    }

    /// The share that makes a move, among the deals that reach the spot.
    fn share(&self, choice: Move) -> f64 {
        let weight: f64 = self
            .cells
            .iter()
            .map(|cell| cell.weight * cell.frequency(choice))
            .sum();
        weight / self.reach().max(f64::MIN_POSITIVE)
    }

    pub fn cell(&self, hand: HandClass) -> hand_grid::Cell {
        self.cells[hand.index()].appearance()
    }

    /// Draws the grid alone.
    pub fn draw(&self, mark: Mark, area: Rect, canvas: &mut Canvas) {
        hand_grid::draw(|hand| self.cell(hand), mark, area, canvas);
    }

    /// The moves that the tree offers or that some hand makes.
    fn moves(&self, point: &DecisionPoint) -> Vec<Move> {
        let is_offered = |choice| {
            let mut offered = point.menu.moves.iter();
            offered.any(|&(other, _)| point.as_played(other) == choice)
        };
        let mut moves = Move::ALL.to_vec();
        moves.retain(|&choice| is_offered(choice) || self.share(choice) > 0.0);
        moves
    }

    /// The marker and the colour of each move that some hand makes, other than a fold.
    pub fn legend(&self, point: &DecisionPoint) -> Line<'static> {
        let mut legend = Line::default();
        for choice in [Move::Shove, Move::Raise, Move::Call] {
            if self.share(choice) > 0.0 {
                let text = format!("{} {}", marker(choice), point.name_of(choice));
                legend.push_span(Span::styled(text, theme::poker_move(choice)));
                legend.push_span("  ");
            }
        }
        legend.push_span(Span::styled(
            "~ mixed. Suited hands are at the upper right.",
            theme::MUTED,
        ));
        legend
    }

    /// Draws how often the whole range and the `selected` hand make each move, with a `note` under
    /// that. The figures go just below the largest grid that fits, and the grid's area is returned.
    pub fn draw_figures(
        &self,
        point: &DecisionPoint,
        selected: HandClass,
        note: String,
        mut area: Rect,
        canvas: &mut Canvas,
    ) -> Rect {
        let mut room_for_grid = area;
        take_last_rows(&mut room_for_grid, FIGURES_HEIGHT);
        area.height = area
            .height
            .min(hand_grid::size(room_for_grid).height + 1 + FIGURES_HEIGHT);

        let mut lines = self.figures(point, selected);
        lines.push(Line::styled(note, theme::MUTED));
        let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
        let figures_area = take_last_rows(&mut area, FIGURES_HEIGHT)
            .centered_horizontally(Constraint::Max(width.max(hand_grid::FULL_WIDTH)));
        draw_lines(lines, figures_area, canvas);
        area
    }

    fn figures(&self, point: &DecisionPoint, selected: HandClass) -> Vec<Line<'static>> {
        let moves = self.moves(point);
        let row = |name: String, figure: &dyn Fn(Move) -> String| {
            let mut text = format!("{name:ROW_NAME_WIDTH$}");
            for &choice in &moves {
                text += &format!("{:>COLUMN_WIDTH$}", figure(choice));
            }
            Line::raw(text)
        };

        let mut header = Line::raw(" ".repeat(ROW_NAME_WIDTH));
        for &choice in &moves {
            let name = format!("{} {}", marker(choice), move_name(point, choice));
            let style = match choice {
                Move::Fold => theme::MUTED,
                _ => theme::poker_move(choice),
            };
            header.push_span(" ".repeat(COLUMN_WIDTH.saturating_sub(name.chars().count())));
            header.push_span(Span::styled(name, style));
        }

        let range_name = if self.reach() > FULL_RANGE_SHARE {
            "All hands".into()
        } else {
            format!("Range of {}", percent(self.reach(), 1))
        };
        let mut lines = vec![
            header,
            row(range_name, &|choice| percent(self.share(choice), 1)),
        ];

        let cell = self.cells[selected.index()];
        lines.push(match cell.frequencies {
            Some(_) => row(selected.to_string(), &|choice| {
                percent(cell.frequency(choice), 0)
            })
            .style(theme::STRONG),
            None => Line::raw(format!("{selected} is not in the range that gets here.")),
        });

        if let Some(strategy) = self.strategy {
            let game = point.spot.game();
            let hand_strategy = strategy.for_hand(selected);
            let ev_of = |wanted| {
                let mut moves = hand_strategy.moves();
                let found = moves.find(|&(choice, ..)| point.as_played(choice) == wanted);
                found
                    .map(|(.., ev)| format_ev(ev, &game))
                    .unwrap_or_default()
            };
            lines.push(row(ev_heading(&game).into(), &ev_of));
        }
        lines
    }

    /// Whether the grid shows the solver's strategy.
    pub const fn shows_solver_strategy(&self) -> bool {
        self.strategy.is_some()
    }

    /// A note for [`Self::draw_figures`] on the selected hand's equity, and on how to read the grid.
    pub fn note(&self, selected: HandClass) -> String {
        let Some(strategy) = self.strategy else {
            return "The arrows choose a hand. ~ marks a hand that mixes its moves.".into();
        };
        let equity = percent(strategy.for_hand(selected).equity, 0);
        let against = match strategy.spot.main_opponent() {
            Some(opponent) => format!("{opponent}'s range"),
            None => "a random hand".into(),
        };
        format!("{selected} has {equity} equity against {against}. ~ marks a hand that mixes.")
    }
}

/// How often a hand makes each move if it always makes this one.
const fn pure_frequencies(choice: Move) -> [f64; 4] {
    let mut frequencies = [0.0; 4];
    frequencies[choice as usize] = 1.0;
    frequencies
}
