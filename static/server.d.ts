// The types of what the scripts and the server send each other.
// `UPDATE_DOCS=1 cargo test --lib` writes this file from the Rust types.

export type AttemptPreview = { svg: string, verdict: AttemptVerdict | null, hint: string | null,
/**
 * How the small digits are taken, if there are any.
 */
reading: Reading | null,
/**
 * That of the board, whatever the reader has chosen.
 */
style: Style,
/**
 * The link to "What unblocks me?" for this board.
 */
answer_link: string, text: string, cursor: StepCursor,
/**
 * How many of the edits were dealt with. The script sends the others again.
 */
applied: number,
/**
 * Where the lines went, for each edit that changed the text.
 */
moves: Array<Array<MovedLines>>,
/**
 * Why one of the edits changed nothing.
 */
refusal: string | null, };

export type AttemptVerdict = { is_good: boolean, text: string, };

export type AttemptView = {
/**
 * Whether the reader has asked if their digits are right.
 */
checks: boolean, hint: Stage | null,
/**
 * The coordinates of the log that is being tried.
 */
coordinates: Coordinates, style: Style | null, };

export type Changed = { text: string, cursor: StepCursor,
/**
 * How many of the edits were dealt with. The script sends the others again.
 */
applied: number,
/**
 * Where the lines went, for each edit that changed the text.
 */
moves: Array<Array<MovedLines>>,
/**
 * Why one of the edits changed nothing.
 */
refusal: string | null, };

/**
 * `View` is what one page wants to be shown.
 */
export type Changes<View> = { text: string,
/**
 * The step that the first edit is about, by default the last. Each other edit is about the step
 * that the one before leaves the cursor on.
 */
cursor: StepCursor | null, edits: Array<Edit>, view: View, };

export type ComplaintJson = {
/**
 * The complaint, with the buttons and the fields that answer it. They belong to the form `upload`.
 */
html: string,
/**
 * What the draft has become, if it was merged or chosen over another revision before being refused.
 */
rebased: Rebased | null, };

export type Coordinates = "letters" | "row-column" | "ligne-colonne";

/**
 * The game that is played beside the text.
 */
export type DraftGame = { seed: number,
/**
 * The commands, one a line.
 */
commands: string, };

export type Edit = { "position": PositionEdit } | { "deduce": Stroke } | { "act": { zones: Array<string>, verb: string, } } | { "comment": { text: string, appends: boolean, } } | "finish" | { "go-to": number } | "delete-step" | "next-move" | "walkthrough" | { "insert": string } | { "replace": string };

export type Edited = { text: string,
/**
 * Where the cursor goes.
 */
line: number, moves: Array<MovedLines>,
/**
 * The game's commands, with the rooms' new numbers.
 */
commands: string, };

export type EditorPreview = {
/**
 * The board at the cursor.
 */
svg: string,
/**
 * The distance between two candidates in that picture.
 */
pitch: number,
/**
 * The number of the step at the cursor.
 */
step: number, words: StepWords, rows: Array<ListedStep>,
/**
 * The title and the position in strict form, if the text holds no fault and no action yet.
 */
opening: string | null,
/**
 * Whether the text leads to a grid that is still to be solved.
 */
is_a_question: boolean,
/**
 * How the position's small digits are taken, if it has any.
 */
reading: Reading | null,
/**
 * That of the log, whatever the reader has chosen.
 */
style: Style, findings: Array<FindingJson>,
/**
 * The only finding that is shown beside the board.
 */
notice: string | null, hint: string | null, offers: Array<Offer>, text: string, cursor: StepCursor,
/**
 * How many of the edits were dealt with. The script sends the others again.
 */
applied: number,
/**
 * Where the lines went, for each edit that changed the text.
 */
moves: Array<Array<MovedLines>>,
/**
 * Why one of the edits changed nothing.
 */
refusal: string | null, };

export type EditorView = {
/**
 * Whether the chosen tool works on candidates, which must then be on the board.
 */
candidates: boolean, hint: Stage | null,
/**
 * A technique whose instances are to be listed.
 */
technique: Technique | null,
/**
 * The coordinates that the solver writes in.
 */
coordinates: Coordinates | null, style: Style | null, };

/**
 * A finding, for the list of either editor.
 */
export type FindingJson = { code: string, severity: Severity, line: number | null, column: number | null, length: number,
/**
 * The finding's item of the list, as any page shows it.
 */
html: string, };

export type HouseKind = "row" | "column" | "box";

/**
 * A text box has only LF, but the bot counts an empty line with CRLF and drops one with LF.
 */
export type LineEnds = "lf" | "crlf";

export type ListedStep = { cursor: StepCursor,
/**
 * `None` if the step's words are too long for a list.
 */
words: StepWords | null, number: number, line: string, comment: string, };

/**
 * The `count` lines from line `from` on have become the `new_count` lines from line `to` on. A line
 * that is in no block is gone. Line 0 stands for the place above the text, and the line after the
 * last for the place under it.
 */
export type MovedLines = { from: number, count: number, to: number, new_count: number, };

/**
 * A line that the author can take with a tap.
 */
export type Offer = { name: string, sentence: string, line: string,
/**
 * Whether it is the current step with its pattern, rather than a step to add.
 */
replaces: boolean, };

export type OutlineEntry = { name: string, line: number, };

export type PositionEdit = { "give": [Array<string>, string] } | { "take-away": Array<string> } | { "read": Reading } | { "place": [Array<string>, string] } | { "pencil": [Array<string>, string] } | "pencil-all" | { "erase": Array<string> } | { "mark": [Array<string>, string] } | { "erase-marks": Array<string> };

/**
 * RFC 9457.
 */
export type Problem = { status: number, code: string, title: string, detail: string, };

export type PublishedMedium = { name: string, url: string, is_picture: boolean, };

/**
 * How to take a position's small digits.
 */
export type Reading = "candidates" | "notes" | "ignore";

export type Rebased = { text: string, base: number, line_ends: LineEnds | null, media: RebasedMedia | null, };

/**
 * A merged text can be refused, and is then mended in the page. The files that wait there must follow
 * the merge, or sending them again would undo it.
 */
export type RebasedMedia = {
/**
 * The media of the revision that the draft now builds on.
 */
published: Array<PublishedMedium>,
/**
 * The names of the published media that the draft removes.
 */
removed: Array<string>,
/**
 * The names of the waiting files that are no longer wanted.
 */
dropped: Array<string>,
/**
 * The name of each waiting file that gets another, with that other.
 */
renamed: Array<[string, string]>,
/**
 * An earlier revision's media that the draft must attach again.
 */
brought_back: Array<PublishedMedium>, };

export type Severity = "error" | "warning" | "note";

export type Stage = "place" | "technique" | "move";

/**
 * A step, named by a line of the text. The script can follow a line as the text changes, which it
 * could not do with a step's number.
 */
export type StepCursor = {
/**
 * The line on which the step begins, or any later one before the next step.
 */
line: number,
/**
 * Whether strokes add to this step, rather than begin another after it.
 */
is_open: boolean,
/**
 * Whether the cursor stands for the end of the log, rather than for the step on its line.
 */
is_end: boolean, };

/**
 * What the editor's two boxes show of a step.
 */
export type StepWords = { comment: string,
/**
 * The technique's name. `None` unless the step is a deduction, since a name then begins a new step.
 */
name: string | null, };

/**
 * One touch to a deduction. Made a second time, most strokes take the first back.
 */
export type Stroke = { "place": [Array<string>, string] } | { "remove": [Array<string>, string] } | { "ring": [Array<string>, string] } | { "shade": [Array<string>, HouseKind] } | { "link": [Array<string>, string] } | { "link-nearest": [string, number, number] } | "switch-link" | { "erase": Array<string> } | { "name": string };

/**
 * How a solve keeps track of what is not yet a digit.
 */
export type Style = "hand" | "candidates";

export type Technique = "hidden-single" | "naked-single" | "locked-candidates" | "naked-subset" | "hidden-subset" | "fish" | "skyscraper" | "two-string-kite" | "empty-rectangle" | "xy-wing" | "xyz-wing" | "w-wing" | "unique-rectangle" | "bug" | "finned-fish" | "x-chain" | "xy-chain" | "aic" | "als-xz" | "als-chain" | "forcing-chain";

export type Victory = "yes" | "no" | "unknown";

/**
 * An author sees the game's state and every command that the room takes. A player sees the story.
 */
export type View = "player" | "author";

/**
 * Each edit comes with a line, and is about the finding on that line or the room that it is in.
 */
export type WorkshopEdit = { "fix": { code: string, column: number, } } | "renumber" | "add-room" | { "move-room": number } | "delete-room" | { "recipe": string };

export type WorkshopMap = { html: string, };

export type WorkshopPlaytest = { html: string,
/**
 * For each room, the share of those who entered it that lost or gave up there. Null if nobody entered.
 */
trouble: Array<number | null>, };

export type WorkshopPreview = {
/**
 * The outcome of an edit that changed the text.
 */
edited: Edited | null,
/**
 * Why an edit was refused, or what to check after it.
 */
notice: string | null, findings: Array<FindingJson>,
/**
 * The files that the text names and the draft lacks, and the positions of those that it never names.
 */
missing_media: Array<string>, unused_media: Array<number>, can_force: boolean, rooms: Array<OutlineEntry>, is_playable: boolean,
/**
 * The game, as HTML. It is empty if the game cannot be played, and `game_problem` then says why.
 */
game: string, game_problem: string | null, };

export type WorkshopQuestion = {
/**
 * The text comes with LF, and is given the line ends that it would be published with.
 */
text: string, line_ends: LineEnds | null, game: DraftGame,
/**
 * How that game is shown. By default, as its author sees it.
 */
view: View | null,
/**
 * The line that the edit, or the way into a room, is about. The first is 1.
 */
line: number, edit: WorkshopEdit | null,
/**
 * The names of the draft's pictures and sounds, which stay in the browser until it is published.
 */
media: Array<string>, };

export type WorkshopVerdict = {
/**
 * `None` if errors kept the search from running.
 */
victory: Victory | null, html: string,
/**
 * The findings of the preview, and those that the search adds.
 */
findings: Array<FindingJson>, };

export type ZipPaths = {
/**
 * The bytes of each entry's path.
 */
paths: Array<Array<number>>, };
