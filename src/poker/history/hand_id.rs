//! Identifying a hand, so that importing it twice counts it once.

use std::fmt;

use crate::text::printable;

/// What stands for the site's name in a hand of the Open Hand History format.
pub(super) const OPEN_HAND_HISTORY: &str = "Open Hand History";

/// The most characters that are kept of a hand's number, or of its network's name.
const MAX_ID_CHARS: usize = 64;

/// The identity of a hand. The default stands for a hand of which nothing is known.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct HandId {
    /// The name of the site whose format the hand is written in.
    pub site_name: &'static str,
    /// The network that dealt the hand, if its format is one that several networks write.
    network: Option<String>,
    /// The hand's number. It is empty if the hand could not be read that far.
    pub number: String,
    number_source: NumberSource,
}

/// Where a hand's number comes from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum NumberSource {
    /// The hand could not be read as far as its number.
    #[default]
    Unknown,
    /// A site's own history. A site never gives two hands the same number.
    Site,
    /// A file in an open format. Any program may write one, so its numbers may repeat.
    OpenFormat,
    /// A file in an open format gave no number, so a checksum of the hand stands in for one.
    Checksum,
}

impl HandId {
    /// The id of a hand in a site's own text format.
    pub(super) fn from_site(site: &'static str, number: &str) -> Self {
        Self::new(site, number, NumberSource::Site)
    }

    /// The id of a hand in an open format. If it has no number, a checksum of its `text` stands in for
    /// one, which is the same however the text is laid out.
    pub(super) fn from_open_format(format: &'static str, number: &str, text: &str) -> Self {
        if !number.is_empty() {
            return Self::new(format, number, NumberSource::OpenFormat);
        }
        let compact: String = text.split_whitespace().collect();
        let checksum = format!("{:08x}", crc32fast::hash(compact.as_bytes()));
        Self::new(format, &checksum, NumberSource::Checksum)
    }

    /// The id of a hand that could not be parsed as far as its number.
    pub(super) fn unreadable(site: &'static str) -> Self {
        Self::new(site, "", NumberSource::Unknown)
    }

    fn new(site_name: &'static str, number: &str, number_source: NumberSource) -> Self {
        Self {
            site_name,
            network: None,
            number: truncated(&printable(number)),
            number_source,
        }
    }

    pub(super) fn with_network(self, network: &str) -> Self {
        Self {
            network: Some(truncated(&printable(network.trim()))),
            ..self
        }
    }

    /// The site or network that dealt the hand.
    pub(super) fn dealt_by(&self) -> &str {
        self.network.as_deref().unwrap_or(self.site_name)
    }

    /// Whether no other hand can have this id.
    pub fn has_unique_number(&self) -> bool {
        self.number_source == NumberSource::Site
    }

    /// Returns every key that a session may have stored the hand under, today's first.
    ///
    /// Release 0.1 left out the network, used no checksum for a missing number, and took CoinPoker's
    /// hands for GGPoker's.
    pub fn stored_keys(&self) -> Vec<String> {
        let site = self.site_name;
        let mut keys = vec![self.to_string()];
        if self.number_source == NumberSource::Checksum {
            keys.push(format!("{site} "));
            keys.push(format!("{site} null"));
        } else if self.network.is_some() {
            keys.push(format!("{site} {}", self.number));
        } else if site == "CoinPoker" {
            keys.push(format!("GGPoker {}", self.number));
        }
        keys
    }
}

/// Writes the key that a session stores the hand under, such as `PokerStars 2450001`.
impl fmt::Display for HandId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.dealt_by(), self.number)
    }
}

fn truncated(text: &str) -> String {
    text.chars().take(MAX_ID_CHARS).collect()
}
