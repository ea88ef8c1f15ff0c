//! The three formats that Pasapas reads.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    SudokuLog,
    TxtScenario,
    YamlScenario,
}

/// What a document is for all its life. A scenario can change its format from one revision to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Sudoku,
    Scenario,
}

impl Format {
    pub fn kind(self) -> Kind {
        match self {
            Self::SudokuLog => Kind::Sudoku,
            Self::TxtScenario | Self::YamlScenario => Kind::Scenario,
        }
    }

    /// The one that we write.
    pub fn extension(self) -> &'static str {
        self.extensions()[0]
    }

    /// All those that an address may end in.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::SudokuLog | Self::TxtScenario => &["txt"],
            Self::YamlScenario => &["yaml", "yml"],
        }
    }

    /// The format of a file of this kind with this extension, in any letter case.
    pub fn of(kind: Kind, extension: &str) -> Option<Self> {
        [Self::SudokuLog, Self::TxtScenario, Self::YamlScenario].into_iter().find(|format| {
            format.kind() == kind
                && format.extensions().iter().any(|known| known.eq_ignore_ascii_case(extension))
        })
    }
}
