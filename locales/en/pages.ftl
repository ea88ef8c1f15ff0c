## Every page

skip-to-content = Skip to content
nav-label = Main menu
nav-upload = Publish
nav-editor = Editor
nav-scenarios = Scenarios
my-files = My files
help = Help
other-language = Français
copy = Copy
copy-this = Copy: { $subject }
copied = Copied
date = { $year }-{ $month }-{ $day } at { $time } UTC
unnamed-log = Sudoku of { $year }-{ $month }-{ $day }
back-home = Back to the home page
go-back-to-form = Go back to the previous page to find what you had typed.
older = See older ones
cancel = Cancel
kind-sudoku = Sudoku log
kind-scenario = Scenario

## The upload form

home-title = Your sudoku in pictures, your scenario on Discord
home-lead = Everything is checked, and your links never break. No account needed.
home-has-file = Publish a file
    .how = A log, a scenario or a Twine story that you already have
home-errands = What have you come for?
home-stuck = Get unstuck in a sudoku
    .how = From a screenshot, a photo or a pasted grid
home-learn = Learn or teach a technique
    .how = Lessons, exercises and sheets to print
home-write = Write an adventure
    .how = Fill in forms, with no code to learn
home-play = Play a scenario
home-sudoku = Explain a sudoku on a forum
home-sudoku-text = Draw a deduction, or let Pasapas write the walkthrough: a picture for each step, ready to paste into a post.
example-picture = A step of a solve: the grid and a comment
home-scenario = A scenario for JDR-Bot
home-scenario-text = Write your adventure as you play it, alone or with others. Learn at once whether it can be won, then start it on Discord.
home-story = A storm is rising and the lighthouse is dark. Out at sea, the Mary Jane is looking for the channel.
    .look = 🔍 Search the boat
    .go = 🏠 The hut
example-map = The scenario’s map: seven rooms, two locked doors, a victory and a defeat
load-sudoku = Load an example log
load-scenario = Open an example
open-editor = Open the editor
learn-format = Learn the format
upload-title = Publish a file
edit-title = Edit “{ $subject }”
edit-lead = Mend the text or choose another file. Earlier revisions stay available.
stranded-text = Your text is not lost: it is below, and you can publish it as a new file, under the name and on the shelf that you choose.
stranded-draft = Your draft is still in this browser. You can go on with it, and publish it as a new scenario. Pictures and sounds that were already published must be attached again.
stranded-open = Open the draft as a new scenario
choose-file = Choose a file or a ZIP, or drop it here
paste-text = Or paste your text
edit-text = Or edit the text here
name = Name (optional)
name-hint = By default, the file’s name or the title.
shelf = Shelf (optional)
shelf-hint = To keep your community’s scenarios together, and write them with others.
shelf-nearest = Did you mean “{ $subject }”?
shelf-make = Make the shelf “{ $subject }”
password = Upload password
force = Publish in spite of the errors: the bot will load it as it is
publish = Check and publish
text-of-file = This is the text of “{ $subject }”.
set-aside = What you had typed
set-aside-hint = It is kept here for you to copy, and will not be published.
start-with-new-key = I do not have it: publish with a new key, apart from my earlier files
replace-same-name = There is already a scenario of this name, at { $subject }. This text would become its new revision.
replace-former-name = This name is a former one of the scenario that is now at { $subject }. This text would become its new revision.
replace-others-work = Someone else has published this scenario since you last did. If your file is older, it will undo their changes.
replace-open-online = Edit the revision online instead
replace-changes = What your file would change
replace-working-game = This text has errors, and the game that is online has none. The bot would load this text instead from the next game on, and players could get stuck.
replace-keeps-revision = Revision { $subject } would stay in its history, where you could restore it.
replace-confirm = Yes, replace it
replace-or-rename = Or give it another name below.
replace-or-mend = Or mend the text below first.

## Diagnostics

severity-error = Error
severity-warning = Warning
severity-note = Note
line-number = Line { $subject }
finding-count = { $count ->
    [one] { $count } point to look at
   *[other] { $count } points to look at
 }
file-accepted = { $subject }: accepted
file-refused = { $subject }: refused

## The key

published = “{ $subject }” is online.
your-key = Your key
keep-key = Keep your key
keep-key-text = It stands in for an account: it is what lets you edit or delete your files. Put it somewhere safe and give it to nobody. Once you continue, this browser remembers it, but it is never shown again.
key-kept = I have kept my key, continue
key-download = Save it as a file
key-file-name = pasapas-key.txt
key-file-text = The line above is your Pasapas key. Enter it at { $subject } to edit or delete your files. Give it to nobody.
new-key = Your new key
keep-new-key = Keep your new key
old-key-still-good = Your old key goes on working until you confirm.
new-key-kept = I have kept it, replace the old one
key-not-kept = You have not yet confirmed that you kept your key.
key-not-replaced = Your key is not replaced yet: the old one works until you confirm the new one.
key-see = See the key
done-replaced = Your key is replaced. Enter the new one on your other devices.
my-key = My key
key-here = This browser knows your key. On another device, enter it on this same page.
key-enter = Have you already published from another device? Enter the key that you got at your first upload.
key-use = Use this key
key-replace = My key is lost, or someone else knows it
key-replace-text = You will get a new key for the same files. The old one will stop working, on all your devices, once you confirm that you have kept the new one.
key-replace-now = Replace my key
key-change = Use another key, or leave this device
key-change-text = Make sure that you have kept the current key: without it, you can no longer edit these files.
other-key = Another key
key-forget = Forget my key on this device
key-forget-old = Forget the old key on this device

## My files

no-files = You have no files here yet.
my-shelves = My shelves
download-all = Download all (ZIP)
download-original = Download the original
edit = Edit
revisions = History
revisions-of = History of “{ $subject }”
revision-number = Revision { $subject }
document-id = Id: { $subject }
restore-lead = Restoring a revision publishes it again: nothing is erased.
restore = Restore
restore-title = Restore revision { $subject }
current = Current
has-errors-badge = Has errors
delete = Delete
delete-title = Delete “{ $subject }”?
delete-sudoku = All its revisions will be erased, and its pictures will vanish from the posts that show them.
delete-scenario = All its revisions will be erased, with its pictures and sounds, and the bot will no longer find it.
name-stays = Its name stays yours.
name-will-close = Nobody will be able to publish under this name again.
delete-for-good = Delete for good
done-deleted = The file has been deleted.
rename = Rename
rename-or-move = Rename or move
rename-title = Rename “{ $subject }”
rename-warning = The bot will know only the new name
rename-warning-text = It will no longer find “{ $subject }” by name. Tell your players, and if the scenario changes shelves, give the bot the new one. Every link that you have already given out will go on working.
rename-name = Name
rename-hint-scenario = This is what the bot is given. The title is changed in the text.
rename-hint-sudoku = It helps you find it in “My files”. Its addresses do not change.
move-hint = Leave it empty for the common shelf. To write with others, make your own by naming it: its members will be able to edit this scenario and read its history. Those of the shelf that it leaves no longer will.
former-addresses = Former addresses, which still work
done-renamed = This scenario is now at { $subject }. The old links still work.
admin-title = Recent uploads
admin-key = Admin key
admin-leave = Leave administration
admin-empty = Nothing has been published yet.
admin-search-label = A title, a name, a shelf, an id or a link
admin-search = Search
admin-no-match = No file matches.
admin-remove = Remove from the site

## A document's page

see-text = See the text
old-revision = This is an older revision.
see-latest = See the latest
sudoku-created = Your log is online.
sudoku-updated = The new revision is online. Images already posted stay as they were: copy the new links to replace them.
sudoku-unchanged = This text is the same as the current revision: nothing has changed.
scenario-created = Your scenario is online.
scenario-updated = The new revision is online: it is what the bot loads at the next game.
scenario-unchanged = This text is the same as the current revision: nothing has changed.
scenario-updated-as-yaml = The new revision is online, at its own .yaml address: use the full URL below to play it.
older-txt-still-served = { $subject } still serves revision { $number }, the last in .txt. That is what the bot loads from that address, or from the name alone.
older-yaml-still-served = { $subject } still serves revision { $number }, the last in YAML. That is what the bot loads from that address.

## The viewer

starting-position = Starting position
step-number = Step { $subject }
step-count = { $count ->
    [one] { $count } step
   *[other] { $count } steps
 }
step-controls = Move through the steps
step-slider = Step
go-first = First step
go-previous = Previous step
go-next = Next step
go-last = Last step
go-previous-comment = Previous comment
go-comment = Next comment
viewer-offline = The server is not answering. The other steps will be listed when it is back.
picture-failed = The picture of this step could not be loaded.
retry = Try again
try-from-here = Try it from here
chain-title = Link by link
chain-previous = Previous
chain-next = Next link
chain-share = Put this chain in a post
autoplay = Autoplay
first-mistake = The first mistake is at step { $subject }.
show-true-digit = Show the true digit
logic-solved = The puzzle is solved, with no mistake.
logic-solutions-0 = This puzzle has no solution.
logic-solutions-1 = No mistake so far; the puzzle is not finished.
logic-solutions-2 = This puzzle has several solutions: mistakes are not looked for.

## Sharing

share-step = Share step { $subject }
syntax-bbcode = BBCode (phpBB, XenForo)
syntax-markdown = Markdown (Discourse)
syntax-html = HTML
syntax-url = Bare URL (Discord)
picture-large = Picture at twice the size
picture-bare = Grid alone
position-as-text = The position as text
position-characters = 81 characters
position-grid = Grid
position-candidates = Grid with candidates, for a forum
position-hodoku = HoDoKu string
position-sudokuwiki = SudokuWiki link
continue-from-here = Continue from here
share-many = Share several steps
walkthrough-text = A finished post: the start, each deduction or comment, and the end.
walkthrough = The whole walkthrough
range-text = Or a range, as pictures, an animated GIF or a ZIP:
from-step = From step
to-step = To step
prepare = Prepare
share-title = Share “{ $subject }”
back-to-steps = Back to the steps
range-cut = A post, a GIF or a ZIP stops at { $count } pictures. For the rest, choose another range.
forum = Where will you post?
forum-phpbb = phpBB (BBCode)
forum-xenforo = XenForo (BBCode)
forum-discourse = Discourse (Markdown)
forum-discord = Discord
forum-website = Website or blog (HTML)
every-step = One picture for each step
grid-alone = Grid alone, comment as text
chains-as = Long chains
    .reasons = Picture and numbered reasons
    .gif = GIF and numbered reasons
    .links = A picture for each link
    .picture = Picture alone
link-of-step = Step { $step }, link { $link }
post-count = { $count ->
    [one] One post to paste
   *[other] { $count } posts to paste, in order
 }
post-number = Post { $subject }
picture-count = { $count ->
    [one] { $count } picture
   *[other] { $count } pictures
 }
download-gif = Download the GIF
animation-title = Animated GIF
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
other-speeds = Its address, at three speeds
see-animation = See the animation
download-zip = Download the pictures (ZIP)

## The editor

editor-title = Write a log
switch-to-workshop = Scenario workshop
editor-no-script = Without JavaScript the board is not shown, but you can write the text and publish it.
editor-board = Board
editor-mode = What the next digit does
mode-given = Given
mode-add = Add
mode-remove = Remove
mode-red = Red
mode-blue = Blue
mode-green = Green
mode-black = Black
mode-plus = + sign
mode-minus = − sign
mode-place = Place
mode-strike = Strike out
mode-ring = Ring
mode-chain = Chain
mode-pencil = Pencil
mode-mark = Mark
editor-deductions = Deductions
editor-actions = Marks and colours
editor-shade-row = Shade row
editor-shade-column = column
editor-shade-box = box
editor-switch-link = Strong/weak link
editor-target = What a tap selects
target-cells = Cells
target-borders = Borders
target-corners = Corners
editor-several = Several cells
editor-erase = Erase
editor-step-open = Step { $subject }, in progress
editor-comment = Comment
editor-comment-waiting = Loading the comment…
editor-technique = Technique
editor-finish = Finish the step
editor-delete-step = Delete the step
editor-steps = Steps
editor-how = How does it work?
editor-how-deduction = Select a cell, or several by dragging, with Shift or with “Several cells”. Choose a tool, then a digit; do the same again to take it back. Everything goes into one picture until “Finish the step”. Tap a step in the list to change it.
editor-how-chain = With “Chain”, tap the candidates one after another: the links are strong and weak in turn. For a group, select its cells, then press its digit.
editor-how-marks = A choice mark says that a digit is in one of the cells that it touches. Under “Marks and colours”, choose “Borders” or “Corners”, tap one, then press the digit. Each mark is a step of its own, to which you can add a comment. The signs + and − and the colours mean whatever you say they do.
    .short = For a choice mark, choose “Borders”, tap between two cells, then press the digit.
editor-how-keys = On a keyboard, the arrows go from cell to cell. With Shift they extend the selection or, under “Marks and colours”, stop on borders and corners. Enter goes to the comment and then finishes the step, Ctrl+Z undoes, Ctrl+Y redoes.
editor-offline = The server is not answering. Nothing is lost: the grid will catch up when it is back.
refusal-given = This cell holds a given. In the editor, the “Given” tool corrects the puzzle itself.
refusal-not-a-cell = This tool works on a cell, not on a border or a corner.
refusal-not-a-mark = A mark goes between the cells that may hold its digit. Tap a border or a corner inside a box.
refusal-mark-is-settled = The digits already placed leave no room for this mark.
refusal-no-such-candidate = That candidate is not in this cell.
refusal-no-link = This step has no link yet. Choose “Chain”, then tap two candidates.
refusal-no-step = First choose a step in the list.
refusal-nothing-changes = That would change nothing here.
refusal-placed-with-a-proof = An earlier step proves this cell’s digit. Choose that step in the list to change it.
refusal-sees-its-digit = You have already placed that digit in this row, column or box.
refusal-unreadable = This cannot be written into the text. If the text has an error, mend that first: it is shown under the text.
try-no-script = This page needs JavaScript.
try-check = Check
try-pencil-all = Pencil every cell
try-restart = Start again
try-restart-confirm = Start again, without what you have added?
try-right-so-far = Everything is right so far.
try-wrong-digit = The digit placed in { $subject } is wrong.
try-lost-candidate = The right digit is missing from the candidates of { $subject }.
next-move = Next move
ask = What unblocks me?
ask-lead = Bring your grid as it stands. Pasapas looks for a wrong digit, then shows the shortest way to the next one.
ask-unread = This text cannot be read as it is. Mend it below, then ask again.
ask-type = Type the grid instead
ask-another = Another grid
bring-paste = Paste a grid here
    .briefly = A whole post, 81 characters or a link
    .forms = A whole forum post, 81 characters, a grid with or without candidates, or a link from SudokuWiki or sudoku.coach
bring-type = Or type it on the board, cell after cell: 0, a full stop or a space leaves a blank.
editor-blank = Blank
editor-grid-done = Done
answer-wrong = { $count ->
        [one] One digit is wrong
       *[other] { $count } digits are wrong
    }: { $digits }.
answer-take-back = Take back { $count ->
        [one] { $digits }
       *[other] these digits
    } and go on
answer-suspects = One of the red digits is probably wrong.
    .advice = Without any one of them, the grid has exactly one solution. Take back the one that is not in the puzzle as it was set. If you paste that puzzle above the grid, Pasapas can tell which it is.
answer-no-solution = This grid has no solution, and no one digit accounts for it.
    .advice = Compare it with the puzzle: a digit may have been miscopied, or several may be wrong. With the puzzle’s givens pasted above your grid, Pasapas can name each wrong digit.
answer-why-it-fails = Why this grid cannot be finished
answer-fails-far-on = No rule is broken yet, and singles alone lead to no clash: the grid only fails much further on.
answer-lost-candidate = A candidate that { $subject } needs has been rubbed out.
    .action = Work the candidates out again and go on
answer-several = This grid has several solutions.
    .advice = A given is probably missing: compare the grid with the puzzle.
answer-stuck = No wrong digit was found, but none of the techniques that Pasapas knows leads to another from here.
answer-next-digit = And the next digit?
answer-jotting = To write down
answer-read-as-notes = Your small digits are taken as mere notes: the answer does not rest on them.
    .action = Take them as notes
answer-read-as-candidates = Your small digits are taken as candidates: a cell can hold no other digit.
    .action = They are all the candidates
answer-read-as-ignore = Your small digits are left out.
    .action = Leave them out
answer-post = The answer, ready to post
answer-coordinates = Cell names
answer-post-heading = To get you going again
answer-legend = { $cell } is the cell in row 2 and column 6.
after-a-name = : { $line }
answer-publish = Publish with pictures
    .why = For a post that has these pictures, publish the answer first.
answer-open-editor = Open in the editor
    .why = The editor lets you correct the grid, and ask again.
reading-label = Small digits
reading-notes = Notes
reading-candidates = All the candidates
reading-ignore = Rub them out
try-wrong-note = A note in { $subject } is wrong. Hints do not rely on your notes.
try-wrong-mark = The mark of the { $digit } beside { $cell } is wrong: that digit is in none of the cells that its marks touch.
try-mark-advice = Tap the line between two cells of a box, or the corner between four, then the digit that is in one of them. The same again rubs it out.
keep-as-comments = { $count ->
        [one] Keep this line as a comment
       *[other] Keep these lines as comments
    }
kept-as-comments = The lines that could not be read are now comments, and the text has no error left.
range-of-steps = This log’s steps go from 0 to { $subject }.
selection-offline = The server is not answering. The post will be brought up to date as soon as it does.
discourse-new-account = A new Discourse account may post only one picture and two links.
    .link = Post the GIF instead.
scan-title = Read a grid from a picture
scan-choose = Screenshot or photo…
    .or = You can also paste or drop one.
scan-send = Read the grid
scan-preparing = Preparing the picture…
scan-reading = Reading the grid…
scan-unreadable = This browser cannot open that file as a picture. If it is a HEIC photo from an iPhone, take a screenshot of it, or save it as a JPEG.
scan-no-storage = This browser would not hold the picture. Allow this site to store data, then try again.
scan-offline = The server is not answering. The picture will be sent again as soon as it does.
scan-no-doubt = Nothing seemed doubtful, but do compare the two grids.
scan-how-to-correct = Choose a cell to confirm or correct it.
scan-misframed = Much of this reading is doubtful: the grid is probably framed wrongly, or blurred.
scan-doubts = { $count ->
        [one] One cell is doubtful,
       *[other] { $count } cells are doubtful,
    } and marked “?”.
scan-checked = Every doubtful cell has been checked.
scan-doubtful = doubtful
scan-check-cells = Check these cells: { $cells }.
scan-legend = The puzzle’s givens are bold, and your own digits blue. Handwritten notes are left out.
scan-straightened = The grid of your picture, straightened
scan-original = Your picture
scan-read = What was read
scan-correct-as-text = If a digit was misread, correct it here
    .send = Ask with this corrected grid
scan-corners = Is the grid framed wrongly?
    .how = Drag each handle to a corner of the grid.
    .read = Read this grid
scan-corner = Corner { $subject }
scan-not-kept = The picture is read and then forgotten: the server keeps no copy.
scan-kind-given = A given
scan-kind-placed = My own digit
scan-kind-small = Small digits
scan-is-right = That is right
write-walkthrough = Write the walkthrough
style-label = Explain
style-candidates = With candidates
style-hand = With choice marks
hint-ask-technique = Which technique?
hint-ask-move = Which move?
hint-play = Play this move
hint-place = Look at { $place }.
hint-technique = Look at { $place }. Technique: { $name }.
hint-move = { $name }. { $why }
editor-find = Find a technique here…
editor-coordinates = Cell names…
offers-found = This technique applies here
offers-none = This technique gives nothing here.
offers-proof = This pattern proves your conclusion
offers-take = Use
refusal-solved = The puzzle is already solved.
refusal-stuck = None of the techniques that Pasapas knows gets any further.
refusal-unexplainable = This puzzle cannot be explained. { $subject }
hardest-technique = The hardest technique that this puzzle needs:
step-run = Steps { $first } to { $last }
run-of-singles = Singles, in order: { $subject }
all-techniques = All the techniques
help-techniques = Sudoku techniques
techniques-lead = These are the techniques that Pasapas knows and explains, easiest first. Each has its lesson, and exercises to do on screen or on paper.
technique-example = Example
technique-open = Open this example in the editor
editor-digits = Digits
editor-line = Line
editor-undo = Undo
editor-redo = Redo
editor-text = The log’s text
editor-placeholder = Paste a grid here, or its 81 characters.
editor-reset = Empty grid
editor-reset-confirm = Erase this whole log and start from an empty grid?
editor-not-saved = This browser cannot keep your draft: publish or copy the text before you leave this page.
editor-drafts = Go back to a draft
editor-draft-delete = Delete this draft for good?

## Shelves and scenarios

common-shelf = The common shelf
shelf-named = The shelf “{ $subject }”
scenario-count = { $count ->
    [one] { $count } scenario
   *[other] { $count } scenarios
 }
add-scenario = Publish a scenario
shelf-empty = This shelf is empty for now.
shelf-search = A title, an author or a word of the summary
shelf-no-match = No scenario matches this search.
shelf-files = The files that the bot reads
by-author = By { $subject }
card-rooms = { $count ->
    [one] { $count } room
   *[other] { $count } rooms
 }
card-endings = { $count ->
    [one] { $count } ending
   *[other] { $count } endings
 }
card-play = Play

card-has-errors = Has errors
card-edit = Change how it is presented
card-title = Present “{ $subject }”
card-lead = These words and this picture appear on the shelf and in the previews of links.
card-summary = Summary, without giving the end away
card-author = Author’s name
card-cover = Cover
    .first = The first picture of the story
    .none = No picture
card-shows-solutions = Offer the solutions to everyone
    .hint = These are the text, the paths, the map, the points to look at and the author’s view. Even so they are no secret: the bot needs the text’s address, which the scenario’s page gives.
solutions-for-writers = Only those who write this scenario are offered the paths and the map.
card-save = Save
other-shelves = Other shelves
shelf-listed = This shelf is listed under “Scenarios”.
    .change = Stop listing it
shelf-unlisted = Only those who have its address find this shelf.
    .change = List it under “Scenarios”
shelf-too-long = This shelf is too long for the liste_scenarios command, which will show nothing. The jouer command still works.
see-shelf = See the whole shelf
setup-title = Tell the bot about this shelf
setup-lasting = Once and for all: paste this address into the channel’s topic, and keep “http:” at its start.
setup-temporary = Or send this command. It needs the Manage Channels permission, and the bot forgets it when it restarts or its language is changed with /lang.
base-url = The shelf’s address
older-bot = With an older bot (j!)
play-on-discord = Play on Discord
by-url-text = Paste it into a channel whose name contains “jdr-bot”. Also create a voice channel named “JDR-Bot”: without one, each game opens with an error message, and has no sound.
by-url-label = Command to start a game
by-name-label = Command to start it by name
add-shelf-label = Command to add the shelf
play-by-name = Start it by its name alone
by-name-text = Its name is then enough. If the bot already has a scenario of that name, it picks its own: use the full URL then.
yaml-by-name = Loading a YAML scenario by name is untested: prefer the full URL.
friend-link = Link for a friend to play
try-here = Can it be won?
yaml-reading = The bot’s YAML engine is not public. This is our reading of its wiki, and Discord may differ.
no-verdict-yet = This revision has no verdict yet. It gets one when it is published again, or when the operator runs “pasapas recheck”.
clock = Time left
    .pause = Pause
    .resume = Resume
    .wait = Wait until it runs out
map-empty = There is no room to draw yet. Mend the errors first.
victory-yes = Yes: a winning game was found and replayed.
victory-no = No: no game leads to a victory. The points to look at say why.
victory-unknown = Unknown: there are too many possible games to try them all. The points to look at say how far they got.
has-errors = This scenario has errors: mend them to learn whether it can be won.
play-in-browser = Play in the browser
shortest-path = Reveal the shortest way to win
    .printed = The shortest way to win
winning-path = Reveal a way to win (there may be a shorter one)
    .printed = A way to win
trap-path = Reveal a way to get stuck
    .printed = A way to get stuck
path-to-victory = Reveal a way to the victory in room { $subject }
    .printed = A way to the victory in room { $subject }
path-to-defeat = Reveal a way to the defeat in room { $subject }
    .printed = A way to the defeat in room { $subject }
ending-count = { $count ->
    [one] The player can reach one ending.
   *[other] The player can reach { $count } endings.
 }
replay-path = Replay this path
map-alt = A map of the rooms and the ways between them
map-reveal = Reveal the map
map-of = Map of “{ $subject }”
map-search = Find a room
map-not-found = No room has this name.
map-click = Tap a room to see its exits.
map-open-line = Open in the text
map-entrances = Reached from:
map-around = Neighbours
    .from = Comes from
    .to = Leads to
map-legend = Legend
map-list = The map as a list
way-alias = by typing “{ $subject }”
way-condition = with “{ $subject }”
legend-may-win = may be won here
legend-may-lose = may be lost here
map-fallback = This scenario is too large to be drawn with arrows: under each room are those that it leads to.
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Fit
legend-start = start
legend-victory = victory
legend-defeat = defeat
legend-unreachable = unreachable
legend-back = back to the previous room
legend-loop = leads to itself
legend-anywhere = entered from anywhere
legend-leap = leads where a variable says
legend-open = exit
legend-conditional = conditional exit
legend-jump = event or action

## Playing

scenario-page = The scenario’s page
new-game = New game
play-with-errors = This scenario has errors: on Discord, the game may go differently.
turns-left-out = { $count ->
    [one] { $count } earlier turn is not shown.
   *[other] { $count } earlier turns are not shown.
 }
sound = Sound:
game-victory = Victory!
game-defeat = Defeat.
game-abandoned = Game abandoned.
command = Command
command-examples = go 2, reply 42…
send = Send
undo-turn = Undo the last turn
room-number = Room { $subject }
inventory = Inventory
hidden-states = States
variables = Variables
game-link = Link to this game
game-commands = This game’s commands (dice no. { $subject })
game-offline = The server does not answer. Your game is not lost: try again in a moment.
view-of-author = Author’s view (spoils everything)
view-of-player = Player’s view
nothing-happens = Nothing happens.
choice-go = Go: { $subject }
choice-take = Take: { $subject }
choice-inspect = Inspect: { $subject }
choice-drop = Throw away: { $subject }
choice-reply = Answer: { $subject }
choice-look = Look around
padlock-of = Code for “{ $subject }”
padlock = Code
padlock-number = Code no. { $subject }
target-of = { $subject }…
value-of = Set “{ $subject }” to
doubt-which = “{ $subject }” could mean several things. Which one?
doubt-did-you-mean = “{ $subject }” was not understood. Did you mean:
doubt-unknown = “{ $subject }” was not understood. Try a verb and a word from the story, or one of the buttons.
doubt-help = The clues are in the story. Use a button, or type a verb and something that the story names: look at, take, give, go to…
doubt-scenery = You notice nothing more than the story tells.
game-link-spoils = This link replays all your moves, with your answers.
saved-games = Your games
saved-game = Game of { "{date}" }, at move { "{moves}" }, on revision { "{revision}" }
saved-game-resume = Resume
saved-game-delete = Delete
    .confirm = Delete this game for good?
game-on-old-revision = This game is on an older revision. You can finish it, or start the latest: the one that you began will stay among your games.
play-latest = Play the latest revision
game-not-resumed = Your game could not be resumed. It is still under “Your games”.
digits-only = Digits only
try-code = Try
your-answer = Your answer
give-answer = Answer
player-command-examples = take the key…
story-has-endings = { $count ->
    [one] This story has only one ending.
   *[other] This story has { $count } endings.
 }
play-again = Play again
other-scenarios = See other scenarios
share-game = Share this game

## Help

help-sudoku = Sudoku logs
help-scenario = Writing a scenario
help-recipes = Scenario recipes
help-yaml = YAML scenarios
open-in-form = Open in the form
open-in-workshop = Open in the workshop
