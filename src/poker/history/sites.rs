//! How each site begins a hand.

#[derive(Debug, PartialEq, Eq)]
pub struct Site {
    pub name: &'static str,
    /// What the first line of a hand holds, and what stands there just before the hand's number.
    mark: &'static str,
    before_number: &'static str,
    /// Whether the mark is so ordinary that it counts only at the start of a line.
    must_start_line: bool,
    /// What comes before a player's name when they act.
    pub before_name: &'static str,
    /// Whether a colon follows the name. Where none does, one marks chat.
    pub has_colon: bool,
    /// Whether players go by their positions, and everyone's cards are shown. Seats' numbers then say nothing.
    pub is_anonymous: bool,
}

const fn site(
    name: &'static str,
    mark: &'static str,
    before_number: &'static str,
    has_colon: bool,
) -> Site {
    Site {
        name,
        mark,
        before_number,
        must_start_line: false,
        before_name: "",
        has_colon,
        is_anonymous: false,
    }
}

const fn ignition(mark: &'static str) -> Site {
    Site {
        is_anonymous: true,
        ..site("Ignition", mark, " #", true)
    }
}

const fn winning(mark: &'static str, before_number: &'static str) -> Site {
    Site {
        must_start_line: true,
        ..site("Winning", mark, before_number, false)
    }
}

/// The first that fits a line is taken.
static SITES: [Site; 12] = [
    site("PokerStars", "PokerStars ", " #", true),
    site("PokerMaster", "PokerMaster Hand #", " #", true),
    site("GGPoker", "Poker Hand #", " #", true),
    ignition("Ignition Hand #"),
    ignition("Bovada Hand #"),
    ignition("Bodog"),
    site("Winamax", "Winamax Poker", "HandId: #", false),
    site("partypoker", "***** Hand History ", "or Game ", false),
    site("888", "Hand History for Game ", "for Game ", false),
    winning("Game Hand #", " #"),
    winning("Hand #", "#"),
    Site {
        before_name: "Player ",
        ..winning("Game ID: ", ": ")
    },
];

/// The site and the number of the hand that a line begins, if it begins one. That may be in the middle of the line,
/// where the hand before it was cut off.
pub fn beginning(line: &str) -> Option<(&'static Site, &str)> {
    // Nearly every line is ruled out here.
    let is_likely = memchr::memchr(b'#', line.as_bytes()).is_some()
        || line.starts_with("*****")
        || line.starts_with("Game ID");
    if !is_likely || line.starts_with("Table") || line.contains("said, \"") {
        return None;
    }
    SITES.iter().find_map(|site| {
        let start = line
            .find(site.mark)
            .filter(|&start| start == 0 || !site.must_start_line)?;
        let (_, rest) = line[start..].split_once(site.before_number)?;
        let number = rest
            .split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-')
            .next()?;
        number
            .contains(|sign: char| sign.is_ascii_digit())
            .then_some((site, number))
    })
}
