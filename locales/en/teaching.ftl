## Exercises

exercises = Exercises
    .lead = In each of these grids, this technique is the easiest move. Find it, with hints if you need them.
    .start = Practise
    .solved = solved
practise-this = Practise this
exercise-number = Exercise { $subject }
exercise-lesson = How it works
exercise-how = Tap its cell, then its digit.
exercise-place = Find a digit that this technique places.
    .short = { $subject }: place a digit.
    .digit = The digit to place is a { $subject }.
    .wrong = No, { $digit } does not go in { $cell }. Try again.
    .otherwise = { $cell } is indeed a { $digit }, but this technique does not show it here. Look for another digit.
exercise-remove = Find a candidate that this technique removes.
    .short = { $subject }: strike out a candidate.
    .digit = The candidate to remove is a { $subject }.
    .wrong = No, the { $digit } in { $cell } cannot be removed. Try again.
    .otherwise = The { $digit } in { $cell } is indeed false, but this technique does not show it here. Look for another candidate.
exercise-filled = { $cell } is already filled. Tap an open cell first.
exercise-no-candidate = { $cell } has no { $digit } to remove. Choose one of its small digits.
exercise-right = Well done!
exercise-hint = A hint
    .digit = Where do I look?
    .place = Show the answer
exercise-next = Next exercise
exercise-offline = The server is not answering. Your answer will be sent as soon as it does.

## A puzzle without its answer

puzzle = A sudoku to solve
    .invitation = Try it in your browser, with hints if you ask for them.
    .in-a-post = Tap the grid to try it.
    .home = Pasapas
    .solution = See the solution
    .make-log = Make it my log
    .share = Share the puzzle without its answer
    .why = This opens on the grid to try. It shows no step and names no technique until the reader asks.
    .link = Link, which Discord shows with its grid
    .post = As a forum post
    .see = See what they will see

## Sudoku on paper

print = Print
    .walkthrough = Print it
    .puzzle = Print the puzzle
    .cut = This page has the first { $count } pictures.
    .rest = See the next ones
sheet = A sheet to print
    .technique = Technique
    .count = How many (1 to 6)
    .first = From exercise
    .out-of-range = A sheet has 1 to 6 exercises, and they are numbered from 1 to { $subject }.
    .own-grids = Or print your own grids
    .change-grids = Your grids
    .exercises = Print exercises instead
    .how = Paste one to six grids: 81 characters, nine rows, a forum post or a log. Only their starting digits are printed.
    .grid = Grid { $subject }
    .number = No. { $subject }
    .make = Make the sheet
    .of-own-grids = Sudoku
    .no-grid = Paste at least one grid.
    .several-solutions = This grid has several solutions, so it would have no single answer. A digit is probably missing.
    .answers = { $subject }: answers
    .other-answers = The technique may apply in other places too. A grid’s address checks any answer.

## A scenario on paper

prose = Proofread the text
    .how = A passage’s label opens it in the workshop.
    .everywhere = In the whole scenario
    .line = line { $subject }
    .partial = This scenario is too large to be read whole, so some of its passages are missing here.
word-count = { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
prose-role =
    .title = Title
    .story = Story
    .place = Examining
    .taking = Taking
    .description = Description
    .entering = On entering
    .answering = After an answer
    .refusal = Exit refused
    .passing = Exit taken
    .event = Event
    .action = Action
    .action-refused = Refusal
    .victory = Victory
    .defeat = Defeat
    .menu = Menu entry
    .hud = Beside the story
answer-sheet = Print the answers
    .dice = Each path was played to its end. Where dice are rolled, other rolls may take other commands.
secret = Codes and answers
    .code = code
    .answer = answer
    .password = exit
    .command = action
    .none = A player has no code and no word to find.
