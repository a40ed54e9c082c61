//! The supported sites, and how to recognise the first line of a hand from each.

/// One of the text formats that a site writes.
#[derive(Debug)]
pub struct SiteFormat {
    /// The site's name. Sessions store it as part of each imported hand's key, so it must not
    /// change.
    pub name: &'static str,
    /// The text by which the first line of a hand is recognised.
    marker: &'static str,
    /// Whether the marker is so ordinary that it counts only at the start of a line.
    marker_starts_line: bool,
    /// Other text that the first line must hold.
    second_marker: &'static str,
    /// The text just before the hand's number, on the first line.
    number_prefix: &'static str,
    /// The text before a player's name when they act.
    pub player_prefix: &'static str,
    /// Whether a colon follows a player's name when they act. If not, a colon marks chat.
    pub has_colon_after_name: bool,
    /// Whether players are named by position and everyone's cards are shown. Seat numbers then say
    /// nothing about the order of play.
    pub is_anonymous: bool,
}

impl SiteFormat {
    /// A format whose actions read `Alice folds`.
    const fn new(name: &'static str, marker: &'static str, number_prefix: &'static str) -> Self {
        Self {
            name,
            marker,
            marker_starts_line: false,
            second_marker: "",
            number_prefix,
            player_prefix: "",
            has_colon_after_name: false,
            is_anonymous: false,
        }
    }

    /// A format whose actions read `Alice: folds`, and whose hand numbers follow ` #`.
    const fn pokerstars_style(name: &'static str, marker: &'static str) -> Self {
        Self {
            has_colon_after_name: true,
            ..Self::new(name, marker, " #")
        }
    }

    const fn ignition(marker: &'static str) -> Self {
        Self {
            is_anonymous: true,
            ..Self::pokerstars_style("Ignition", marker)
        }
    }

    const fn winning(marker: &'static str, number_prefix: &'static str) -> Self {
        Self {
            marker_starts_line: true,
            ..Self::new("Winning", marker, number_prefix)
        }
    }

    /// Returns the hand's number, if `line` is the first line of a hand in this format.
    fn hand_number<'a>(&self, line: &'a str) -> Option<&'a str> {
        let marker_index = line.find(self.marker)?;
        if (self.marker_starts_line && marker_index != 0) || !line.contains(self.second_marker) {
            return None;
        }

        let (_, rest) = line[marker_index..].split_once(self.number_prefix)?;
        let number = rest
            .split(|character| !is_hand_number_char(character))
            .next()?;
        let has_digit = number.contains(|character: char| character.is_ascii_digit());
        if has_digit { Some(number) } else { None }
    }
}

pub const POKERSTARS: SiteFormat = SiteFormat::pokerstars_style("PokerStars", "PokerStars ");

/// The fewest digits in the number of a hand at PokerStars.
const MIN_POKERSTARS_DIGITS: usize = 6;

/// The first format that matches a line wins.
static SITES: [SiteFormat; 15] = [
    POKERSTARS,
    SiteFormat::pokerstars_style("CoinPoker", "CoinPoker Hand #"),
    SiteFormat::new("Unibet", "Unibet Hand #", "#"),
    SiteFormat {
        marker_starts_line: true,
        second_marker: ": T",
        ..SiteFormat::new("Unibet", "Game #", "#")
    },
    SiteFormat::pokerstars_style("PokerMaster", "PokerMaster Hand #"),
    SiteFormat::pokerstars_style("GGPoker", "Poker Hand #"),
    SiteFormat::ignition("Ignition Hand #"),
    SiteFormat::ignition("Bovada Hand #"),
    SiteFormat::ignition("Bodog"),
    SiteFormat::new("Winamax", "Winamax Poker", "HandId: #"),
    SiteFormat::new("partypoker", "***** Hand History ", "or Game "),
    SiteFormat::new("888", "Hand History for Game ", "for Game "),
    SiteFormat::winning("Game Hand #", " #"),
    SiteFormat::winning("Hand #", "#"),
    SiteFormat {
        player_prefix: "Player ",
        ..SiteFormat::winning("Game ID: ", ": ")
    },
];

/// Returns the format and the number of the hand that begins on `line`, if one does.
///
/// A hand may begin in the middle of a line, if the hand before it was cut off.
pub fn find_hand_start(line: &str) -> Option<(&'static SiteFormat, &str)> {
    // For speed, this rules out nearly every line before the formats are tried.
    let could_start_hand = memchr::memchr(b'#', line.as_bytes()).is_some()
        || line.starts_with("*****")
        || line.starts_with("Game ID");
    if !could_start_hand {
        return translated_pokerstars_number(line).map(|number| (&POKERSTARS, number));
    }

    // A table's name or a chat message may contain a marker.
    if line.starts_with("Table") || line.contains("said, \"") {
        return None;
    }

    for site in &SITES {
        if let Some(number) = site.hand_number(line) {
            return Some((site, number));
        }
    }
    None
}

/// Returns the hand's number if `line` is the first line of a PokerStars hand in a language that has its
/// own sign for a number, as in `Mano n.º 254310896120 de PokerStars: ...`.
fn translated_pokerstars_number(line: &str) -> Option<&str> {
    let (title, _) = line.split_once(':')?;
    if title.len() < "PokerStars".len() + MIN_POKERSTARS_DIGITS || !title.contains("PokerStars") {
        return None;
    }
    title
        .split(|character: char| !character.is_ascii_digit())
        .find(|digits| digits.len() >= MIN_POKERSTARS_DIGITS)
}

pub fn is_hand_number_char(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '-'
}
