/// What a colour is for. A [`Theme`] says which colour it is.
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    /// A CSS colour. The dark board is dimmed, not inverted, so that queens stay black.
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
        };
        match self {
            Self::Light => light,
            Self::Dark => dark,
        }
    }
}
