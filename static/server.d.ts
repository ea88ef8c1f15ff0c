// The types of what the scripts and the server send each other.
// `UPDATE_DOCS=1 cargo test --lib` writes this file from the Rust types.

/**
 * A group of the object line that takes effect at each entry.
 */
export type ArrivalForm = { effect: EffectForm, text: string, description: string, };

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
answer_link: string,
/**
 * The board that the reader was given, then their marks, then their digits in the order of placing.
 */
own_log: string, is_solved: boolean, text: string, cursor: StepCursor,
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
coordinates: Coordinates, style: Style | null,
/**
 * The reader's own log, as the last answer gave it. At first, it is the board that they were given.
 */
own_log: string, };

export type Blanks = { exit: ExitForm, padlock: ExitForm, item: ItemForm, action: RuleForm, event: RuleForm, riddle: RiddleForm, fight: FightForm, shop: ShopForm, victory: EndingForm, defeat: EndingForm, };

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

export type Comparison = "equal" | "not-equal" | "less" | "at-most" | "greater" | "at-least";

export type ComplaintJson = {
/**
 * The complaint, with the buttons and the fields that answer it. They belong to the form `upload`.
 */
html: string,
/**
 * What the draft has become, if it was merged or chosen over another revision before being refused.
 */
rebased: Rebased | null, };

export type ConditionForm = { "kind": "has", item: string, } | { "kind": "lacks", item: string, } | { "kind": "code", code: number, } | { "kind": "compare", variable: string, sign: Comparison, number: number, } | { "kind": "compare-variables", variable: string, sign: Comparison, other: string, } | { "kind": "between", variable: string, low: number, high: number, } | { "kind": "text", variable: string, test: TextTest, word: string, };

export type Coordinates = "letters" | "row-column" | "ligne-colonne";

export type Destination = { "room": number } | "previous" | { "new": string };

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

export type EffectForm = { "kind": "give", item: string, description: string, } | { "kind": "take", item: string, } | { "kind": "remember", item: string, description: string, } | { "kind": "forget", item: string, } | { "kind": "number", variable: string, operator: Operator, number: number, } | { "kind": "roll", variable: string, operator: Operator, low: number, high: number, } | { "kind": "copy", variable: string, operator: Operator, other: string, } | { "kind": "text", variable: string, value: string, description: string, };

export type Ending = "victory" | "defeat";

export type EndingForm = { ending: Ending, text: string, };

/**
 * The reader knows the technique already, so the first hint is its digit.
 */
export type ExerciseHint = "digit" | "place" | "move";

export type ExerciseOutcome = "found" | "missed" | "hinted" | "shown";

export type ExerciseQuestion = { "answer": [string, string] } | { "hint": ExerciseHint };

export type ExerciseReply = {
/**
 * `None` if the board stays as it is shown.
 */
svg: string | null, text: string, outcome: ExerciseOutcome, };

export type ExitForm = { to: Destination,
/**
 * Its own menu entry. Without one, it has that of its room.
 */
label: string,
/**
 * What the player types to take it. Without one, they type the room's name.
 */
word: string, conditions: Array<ConditionForm>, stays_open: boolean, refused: string, allowed: string, };

/**
 * Where a field is in the text, so that a finding can be shown on it.
 */
export type FieldPlace = {
/**
 * A JSON pointer into the form.
 */
path: string,
/**
 * A line and a column, from 1.
 */
from: [number, number], to: [number, number], };

export type FightForm = {
/**
 * The menu entry that strikes a blow.
 */
label: string, command: string,
/**
 * The damage that brings the enemy down.
 */
strength: number,
/**
 * The variable that counts that damage.
 */
wounds: string, player_die: number, enemy_die: number,
/**
 * The variable of the player's hit points.
 */
hit_points: string,
/**
 * How many of them the player gets at the first visit.
 */
gift: number, blow: string, counterblow: string, won: string, won_to: Destination | null, lost: string, lost_to: Destination | null, };

/**
 * A finding, for the list of either editor.
 */
export type FindingJson = { code: string, severity: Severity, line: number | null, column: number | null, length: number,
/**
 * The finding's item of the list, as any page shows it.
 */
html: string, };

/**
 * The operations of JSON Patch that the script uses.
 */
export type FormChange = { "op": "add", path: string, value: unknown, } | { "op": "replace", path: string, value: unknown, } | { "op": "remove", path: string, } | { "op": "move", path: string, from: string, };

export type HouseKind = "row" | "column" | "box";

export type ItemForm = { name: string, place: string,
/**
 * What the player reads on examining that place.
 */
seen: string, taken: string, description: string, look_label: string, take_label: string, description_label: string, };

export type KnownNames = {
/**
 * The name and the label of each room.
 */
rooms: Array<[string, string]>, items: Array<string>, states: Array<string>, numbers: Array<string>, texts: Array<string>,
/**
 * Each item that conditions ask for, with the positions of the rooms that have them.
 */
asked_for: Array<[string, Array<number>]>, };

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

export type Named = "room" | "item" | "variable";

/**
 * A line that the author can take with a tap.
 */
export type Offer = { name: string, sentence: string, line: string,
/**
 * Whether it is the current step with its pattern, rather than a step to add.
 */
replaces: boolean, };

export type OpenRoom = {
/**
 * The room's position, from 1.
 */
number: number, form: RoomForm, places: Array<FieldPlace>, names: KnownNames, blanks: Blanks, };

export type Operator = "set" | "add" | "subtract" | "multiply" | "power" | "divide" | "divide-truncating";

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

export type RiddleForm = { question: string,
/**
 * Those that are right, with commas between them.
 */
answers: string, right: string, to: Destination | null, wrong: string,
/**
 * The text variable that gets the player's answer.
 */
variable: string, };

export type RoomForm = {
/**
 * The title of the whole scenario.
 */
title: string, name: string,
/**
 * The menu entry of the exits that lead here, unless they have their own.
 */
label: string, story: string,
/**
 * A padlock is an exit that asks for a code.
 */
exits: Array<ExitForm>, items: Array<ItemForm>, arrivals: Array<ArrivalForm>, actions: Array<RuleForm>, events: Array<RuleForm>, riddle: RiddleForm | null, fight: FightForm | null, shop: ShopForm | null, ending: EndingForm | null,
/**
 * The lines that no form can show, in the notation.
 */
other_lines: Array<string>,
/**
 * Likewise, the groups of the object line.
 */
other_objects: Array<string>,
/**
 * The room's comments, which a form shows and never changes.
 */
notes: Array<string>, };

/**
 * An action or an event.
 */
export type RuleForm = { label: string,
/**
 * An action's verb and target. If it is empty, it is made from the label.
 */
command: string, conditions: Array<ConditionForm>, effects: Array<EffectForm>,
/**
 * The room that the player is then taken to.
 */
to: Destination | null, text: string, refused: string, once: boolean,
/**
 * The hidden state that remembers that it has happened, if it happens only once.
 */
mark: string, };

export type Severity = "error" | "warning" | "note";

export type ShopForm = {
/**
 * The variable of the player's money.
 */
money: string,
/**
 * How much of it the player gets at the first visit.
 */
gift: number, verb: string, wares: Array<WareForm>, };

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

export type TextTest = "is" | "is-not" | "contains";

export type Victory = "yes" | "no" | "unknown";

/**
 * An author sees the game's state and every command that the room takes. A player sees the story.
 */
export type View = "player" | "author";

export type WareForm = { name: string, price: number, description: string,
/**
 * If it is empty, the menu entry gives the name and the price.
 */
label: string, bought: string, refused: string, };

export type WorkshopDeletion = { is_possible: boolean,
/**
 * The question to put to the author, or why nothing can be deleted.
 */
message: string, };

/**
 * Each edit comes with a line, and is about the finding on that line or the room that it is in.
 */
export type WorkshopEdit = { "fix": { code: string, column: number, } } | "renumber" | "add-room" | { "move-room": number } | "delete-room" | { "recipe": string } | { "form": FormChange } | { "rename": { kind: Named, from: string, to: string, } };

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
missing_media: Array<string>, unused_media: Array<number>, can_force: boolean, rooms: Array<OutlineEntry>,
/**
 * `None` if it was not asked for, or if no form can show that room.
 */
form: OpenRoom | null, is_yaml: boolean, has_dice: boolean,
/**
 * What to say before publishing, if some rooms still have the words that they were made with.
 */
unwritten: string | null,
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
 * Whether the answer is to hold the form of the room that the cursor is then in.
 */
wants_form: boolean,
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
