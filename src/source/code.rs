//! Everything that can be said about a file, and how grave it is.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Severity {
    /// The upload is refused.
    Error,
    /// It is well formed, but probably does not do what its author means.
    Warning,
    /// Something was repaired, or is worth knowing.
    Note,
}

macro_rules! codes {
    ($($code:ident: $severity:ident,)*) => {
        /// Codes are stored with revisions, so none is ever renamed or removed.
        /// Each is worded in `locales/*/diagnostics.ftl`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[derive(strum::Display, strum::IntoStaticStr, strum::EnumString, strum::EnumIter)]
        #[strum(serialize_all = "kebab-case")]
        pub enum Code {
            $($code,)*
        }

        impl Code {
            pub fn severity(self) -> Severity {
                match self {
                    $(Self::$code => Severity::$severity,)*
                }
            }
        }
    };
}

codes! {
    // Any file.
    NotPlainText: Error,
    BinaryFile: Error,
    UnreadableFile: Error,
    EmptyFile: Error,
    MarkdownFence: Error,
    UnknownKind: Error,
    EncodingConverted: Note,
    LineEndsRepaired: Note,
    MoreDiagnostics: Note,

    // Sudoku logs.
    PositionMissing: Error,
    TextAbovePosition: Error,
    NotAGiven: Error,
    DigitForColumn: Error,
    GivensClash: Error,
    CellGivenTwice: Error,
    RowLength: Error,
    NotARow: Error,
    GridTooShort: Error,
    CandidateGrid: Error,
    CandidateRowLength: Error,
    PositionUnreadable: Error,
    SeveralPuzzles: Error,
    NotAnAction: Error,
    NoSuchZone: Error,
    OuterEdge: Error,
    UnknownAction: Error,
    DigitMissing: Error,
    DigitZero: Error,
    SeveralDigits: Error,
    TextAfterAction: Error,
    ConclusionMissing: Error,
    NotAConclusion: Error,
    NoSuchCell: Error,
    PlacedTwice: Error,
    TooManyActions: Error,
    ActionAsComment: Warning,
    AbsentCandidate: Warning,
    GivenUnchanged: Warning,
    NothingToRemove: Warning,
    StrongLinkBroken: Warning,
    LinkApart: Warning,
    LinkAbsent: Warning,
    NoSolution: Warning,
    LostCandidate: Warning,
    WrongStartingDigit: Warning,
    WrongDigit: Warning,
    WrongElimination: Warning,
    WrongMark: Warning,
    DigitClashes: Warning,
    SeveralSolutions: Note,
    SolverGaveUp: Note,
    SignReading: Note,
    FooterIgnored: Note,

    // The structure of a `.txt` scenario.
    TitleMissing: Error,
    TitleRunsOn: Error,
    CountNotANumber: Error,
    RoomCount: Error,
    NoRooms: Error,
    TooManyRooms: Error,
    RoomHeader: Error,
    RoomNumber: Error,
    TextMissing: Error,
    TextRunsOn: Error,
    ObjectLineMissing: Error,
    ObjectFields: Error,
    StarsTooFew: Error,
    StarsMissing: Error,
    StarsInLine: Error,
    TrailingLineBreaks: Error,
    BarInTitle: Warning,
    ReservedRoomNumber: Warning,
    TooManyParts: Note,
    TrailingLineIgnored: Note,
    BlankLineRemoved: Note,
    SpacesRemoved: Note,
    ContinuationRepaired: Note,
    StarsRemoved: Note,
    StarsAdded: Note,
    AddressRepaired: Note,

    // Exits, conditions and effects.
    NoSuchRoom: Error,
    EndingAsRoom: Error,
    UnknownExit: Error,
    AliasTarget: Error,
    NamedTarget: Error,
    ExitFields: Error,
    EventFields: Error,
    ActionFields: Error,
    EndingWithoutText: Error,
    UnknownOperator: Error,
    ConditionMalformed: Error,
    EffectMalformed: Error,
    OperationMalformed: Error,
    MessageTooLong: Error,
    BlankMessage: Error,
    FirstMessageLost: Error,
    SlashN: Warning,
    ExitCase: Warning,
    AliasIsRoomName: Warning,
    VariableTarget: Warning,
    ExtraField: Warning,
    ConditionIgnored: Warning,
    ComparisonSkipped: Warning,
    QuotedText: Warning,
    Modulo: Warning,
    OperationIgnored: Warning,
    EffectAfterJump: Warning,
    LineAfterEnding: Warning,
    MarkedAssignment: Warning,
    SpaceInName: Warning,
    LineBreakIgnored: Warning,
    IncludedRoomMissing: Warning,
    ItemNeverGiven: Warning,
    ItemCase: Warning,
    WrongList: Warning,
    UnknownVariable: Warning,
    VariableKind: Warning,
    MenuTooLong: Warning,
    LabelLength: Warning,
    LabelReused: Warning,
    UnknownOption: Warning,
    StopNeedsVoice: Note,
    OnlineVariable: Note,

    // The course of a game.
    UnreachableRoom: Warning,
    DeadEnd: Warning,
    NoEnding: Warning,
    NoVictory: Warning,
    EventLoop: Warning,
    VictoryBlocked: Warning,
    VictoryOutOfReach: Warning,
    VictorySkipped: Warning,
    RoomNeverEntered: Warning,
    EndingNeverReached: Warning,
    Trap: Note,
    TrapAtStart: Note,
    VictoryUnknown: Note,

    // YAML scenarios.
    YamlSyntax: Error,
    YamlIndent: Error,
    YamlNoBreakSpace: Error,
    YamlTooDeep: Error,
    YamlTooLarge: Error,
    YamlSeveralDocuments: Error,
    KeyMissing: Error,
    DuplicateId: Error,
    NumberOrder: Error,
    UnknownRoom: Error,
    UnknownTag: Error,
    UnknownModel: Error,
    UnknownEvent: Error,
    UnknownTimer: Error,
    BadValue: Error,
    OnlineName: Error,
    UnknownKey: Warning,
    DuplicateKey: Warning,
    KeyExpected: Warning,
    NeedsQuotes: Warning,
    BareBoolean: Warning,
    UnexpectedShape: Warning,
    DoOnChoice: Warning,
    ConditionOnObject: Warning,
    TextWithoutCondition: Warning,
    BlockAfterFallback: Warning,
    EventAfterJump: Warning,
    ConditionUnreadable: Warning,
    EffectUnreadable: Warning,
    MarkedItem: Warning,
    OldTimerSpelling: Warning,
    EventNeverEnabled: Warning,
    TimerNeverStarted: Warning,
}
