/// The heat map colors: one for 0, then shades for increasing counts. They differ in lightness, so
/// they work with any kind of color vision, and all are light enough for black text and queens.
pub const HEAT_COLOURS: [&str; 8] = [
    "#d9d7d2", "#f4f8ff", "#dce8fb", "#c1d6f7", "#a5c3f2", "#89aeec", "#6f99e4", "#5884da",
];

/// The role of a color. A [`Theme`] maps it to an actual color.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    LightSquare,
    DarkSquare,
    Label,
    ActiveLabel,
    Queen,
    /// A queen that is only being tried.
    TrialQueen,
    Accent,
    AccentWash,
    BlockedWash,
    BlockedCross,
    /// A rejected square and the attack on it.
    Alert,
    Paper,
    /// The mark on an attacked square.
    Attacked,
    RowWash,
    AttackedWash,
    /// Covers a square that has been ruled out for its row.
    StruckWash,
    AlertWash,
    /// A highlighter's yellow.
    MarkWash,
    Heat(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    /// Returns the color as `0xRRGGBB`.
    pub fn rgb(self, ink: Ink) -> u32 {
        u32::from_str_radix(&self.colour(ink)[1..7], 16).expect("a colour in hexadecimal")
    }

    /// Returns a CSS color. The dark board is dimmed, not inverted, so that queens stay black.
    pub fn colour(self, ink: Ink) -> &'static str {
        let (light, dark) = match ink {
            Ink::LightSquare => ("#f1e6cf", "#bfb094"),
            Ink::DarkSquare => ("#c5a47c", "#937859"),
            Ink::Label => ("#646b7a", "#a0a7b6"),
            Ink::ActiveLabel => ("#2456c9", "#8fb0ff"),
            Ink::Queen => ("#1f2330", "#12141b"),
            Ink::TrialQueen => ("#1f233066", "#12141b73"),
            Ink::Accent => ("#1d49b0", "#10327f"),
            Ink::AccentWash => ("#86b0ff8c", "#6f9cf58c"),
            Ink::BlockedWash => ("#3b3f4ccc", "#262932d9"),
            Ink::BlockedCross => ("#f1e6cf", "#bfb094"),
            Ink::Alert => ("#bb2a20", "#9c150d"),
            Ink::Paper => ("#ffffff", "#f1ece2"),
            Ink::Attacked => ("#1f233070", "#12141b8c"),
            Ink::RowWash => ("#ffffff66", "#ffffff40"),
            Ink::AttackedWash => ("#1f233030", "#12141b45"),
            Ink::StruckWash => ("#5a5f6e80", "#2b2f3a80"),
            Ink::AlertWash => ("#ff8f8099", "#f0786899"),
            Ink::MarkWash => ("#ffd83dcc", "#f2c938cc"),
            Ink::Heat(shade) => return HEAT_COLOURS[usize::from(shade)],
        };
        match self {
            Self::Light => light,
            Self::Dark => dark,
        }
    }
}
