# The techniques: their names, and the sentence that explains each use of one.

## Words that the sentences are made of

word-and = and
word-or = or
word-then = and then
word-also = and
word-candidates = candidates
number-2 = two
number-3 = three
number-4 = four
some-rows = { $count ->
    [one] row { $labels }
   *[other] rows { $labels }
 }
some-columns = { $count ->
    [one] column { $labels }
   *[other] columns { $labels }
 }
box-1 = the top-left box
box-2 = the top-middle box
box-3 = the top-right box
box-4 = the middle-left box
box-5 = the centre box
box-6 = the middle-right box
box-7 = the bottom-left box
box-8 = the bottom-middle box
box-9 = the bottom-right box
the-digit = the { $digit }
digits-in = { $digits } in { $cells }

## What a single, a choice mark or a listed set rests on

clue-digits = { $count ->
    [one] the { $digit } in { $cells }
   *[other] the { $digit }s in { $cells }
 }
clue-mark = the { $digit } marked in { $cells }
clue-set = { $count ->
    [2] the pair in { $cells }
   *[other] the triple in { $cells }
 }
clue-lists = what was struck out earlier in { $cells }
clues-and-last = { $first }, and by { $last }
ruled-out-elsewhere = { $count ->
    [one] Elsewhere it is ruled out by { $clues }.
   *[other] Elsewhere they are ruled out by { $clues }.
 }
others-ruled-out = Any other digit is in sight, or is ruled out by { $clues }.
others-in-sight = Every other digit is in sight.
single-by-marks = { $cell } can only be { $digit }.

## What is written down by hand

jotting-mark = Choice mark
    .why = In { $house }, the { $digits } can only go in { $places }: mark it between them.
jotting-pair = Pair
jotting-triple = Triple
jotting-hidden-set = In { $house }, the digits { $digits } can only go in { $cells }: list them there.
jotting-naked-set = { $cells } can only take the digits { $digits }: list them there.

## The reason for each link of a chain

claim-true = the { $digit } is in { $to }
claim-false = { $count ->
    [one] the { $digit } is not in { $to }
   *[other] the { $digit } is in none of { $cells }
 }
supposition = Suppose that { $claim }.
    .next = Now suppose instead that { $claim }.
weak-link =
    .cell = Since { $to } is { $x }, it is not { $digit }.
    .house = The { $digit } in { $from } rules out the { $digit } in { $cells }, in { $house }.
    .unknown = By the chain as it is written, the { $x } in { $from } rules out the { $digit } in { $cells }.
strong-link =
    .cell = Without the { $x }, { $to } is { $digit }, its only candidate left.
    .house = { $count ->
        [one] { $to } is then { $digit }, the only { $digit } left in { $house }.
       *[other] The { $digit } is then in { $to }, its only places left in { $house }.
    }
    .set = Without the { $x }, { $set } share the digits { $digits }: the { $digit } is in { $to }.
    .unknown = By the chain as it is written, no { $x } in { $from } puts the { $digit } in { $to }. The board alone does not show why.
waiting-link =
    .cell = Without the { $x }, { $to } has one candidate fewer.
    .house = Without { $from }, the { $digit } has one place fewer in { $house }.
ending =
    .dead-end = So the supposition is false.
    .contradiction = That contradicts what came before, so the supposition is false.
    .loop = That is where the chain began: it is a loop.
    .either-way = Either one rules out { $removed }.
    .removed = Strike out { $removed }.
    .one-end = So one of the two is true: { $first }, or { $last }.

## Deductions

deduction-clean-up = Clean-up
    .why = These candidates already see their digit in their row, column or box, so they go.
replacing-notes = Notes replaced
    .why = What follows needs every candidate, so they replace the notes.
marks-run-out = Pencilling the grid
    .why = Choice marks, pairs and triples give no more digits. From here on, each cell lists all its candidates.
deduction-marks-applied = What was already known
    .why = What was marked or listed earlier still holds, so strike out all that it rules out.
marks-rubbed-out = The candidates now say all that the marks did, so those are rubbed out.
dead-end-clash = The { $digit } is twice in { $house }: in { $cells }.
dead-end-cell = No digit is left for { $cell }.
dead-end-house = The { $digit } has no place left in { $house }.
correction = Take back { $digits }, which { $count ->
        [one] is
       *[other] are
    } wrong.
    .name = Correction
    .because = Suppose that { $digits } stayed.
deduction-full-house = Full House
    .why = In { $house }, only the { $digit } is missing: it goes in { $cell }.
deduction-hidden-single = Hidden Single
    .why = In { $house }, the { $digit } can only go in { $cell }.
deduction-naked-single = Naked Single
    .why = { $cell } already sees every digit but the { $digit }.
deduction-last-candidate = Naked Single
    .why = { $cell } has one candidate left: the { $digit }.
deduction-pointing = Locked Candidates
    .why = In { $house }, the { $digit } must be in { $other }, which then has no room for another. Strike out { $removed }.
deduction-claiming = Locked Candidates
    .why = { deduction-pointing.why }
deduction-naked-pair = Naked Pair
    .why = { $cells } share the digits { $digits } between them, so no cell that sees them all can take one. Strike out { $removed }.
deduction-naked-triple = Naked Triple
    .why = { deduction-naked-pair.why }
deduction-naked-quad = Naked Quad
    .why = { deduction-naked-pair.why }
deduction-hidden-pair = Hidden Pair
    .why = In { $house }, the digits { $digits } can only go in { $cells }, which leaves no room there for another. Strike out { $removed }.
deduction-hidden-triple = Hidden Triple
    .why = { deduction-hidden-pair.why }
deduction-hidden-quad = Hidden Quad
    .why = { deduction-hidden-pair.why }
deduction-x-wing = X-Wing
    .why = In { $base }, the { $number } { $digit }s can only go in { $cover }. That is one for each, with no room for another. Strike out { $removed }.
deduction-swordfish = Swordfish
    .why = { deduction-x-wing.why }
deduction-jellyfish = Jellyfish
    .why = { deduction-x-wing.why }
deduction-finned-x-wing = Finned X-Wing
    .why = With no { $digit } in { $fins } (the fin), the { $number } { $digit }s of { $base } go in { $cover }, one in each, which rules out { $removed }. If the fin is true, it does so too, being in the same box.
deduction-finned-swordfish = Finned Swordfish
    .why = { deduction-finned-x-wing.why }
deduction-finned-jellyfish = Finned Jellyfish
    .why = { deduction-finned-x-wing.why }
deduction-skyscraper = Skyscraper
    .why = The { $digit } has only two places in { $house }, and two in { $other }. It cannot be in both { $middle }, which see each other. So it is in { $start } or { $end }, and either one rules out { $removed }.
deduction-two-string-kite = 2-String Kite
    .why = { deduction-skyscraper.why }
deduction-empty-rectangle = Empty Rectangle
    .why = In { $house }, the { $digit } is in { $start } or { $near }. If it is in { $near }, that of { $other } is pushed to { $end }. Either way, strike out { $removed }.
deduction-xy-wing = XY-Wing
    .why = If { $pivot } is { $x }, { $start } is { $digit }. If { $pivot } is { $y }, { $end } is { $digit }. Either way, strike out { $removed }.
deduction-xyz-wing = XYZ-Wing
    .why = If { $pivot } is { $x }, { $start } is { $digit }. If { $pivot } is { $y }, { $end } is { $digit }. Otherwise { $pivot } is { $digit } itself. In every case, strike out { $removed }.
deduction-w-wing = W-Wing
    .why = If { $start } and { $end } were both { $x }, { $house } would have no place left for its { $x }. So one of them is { $digit }. Strike out { $removed }.
deduction-rectangle-1 = Unique Rectangle Type 1
    .why = If { $corners } held only { $pair }, those could be swapped: the puzzle would have two solutions. Only { $roof } can take another digit, so it must. Strike out { $removed }.
deduction-rectangle-2 = Unique Rectangle Type 2
    .why = If { $corners } held only { $pair }, those could be swapped: the puzzle would have two solutions. So { $roof } is { $extras }, which rules out { $removed }.
deduction-rectangle-3 = Unique Rectangle Type 3
    .why = If { $corners } held only { $pair }, those could be swapped: the puzzle would have two solutions. So { $roof } is { $extras }, and with { $cells } it uses up the digits { $digits }. Strike out { $removed }.
deduction-rectangle-4 = Unique Rectangle Type 4
    .why = If { $corners } held only { $pair }, those could be swapped: the puzzle would have two solutions. In { $houses }, the { $digit } is in { $roof }, so the other of these two cannot be { $other }. Strike out { $removed }.
deduction-rectangle-5 = Unique Rectangle Type 5
    .why = { deduction-rectangle-2.why }
deduction-rectangle-6 = Unique Rectangle Type 6
    .why = In { $houses }, the { $digit } stays in the rectangle. In { $roof }, it would be in both, and the other two corners would be { $other }. The { $digit }s and the { $other }s of these four cells could then be swapped: the puzzle would have two solutions. Strike out { $removed }.
deduction-hidden-rectangle = Hidden Rectangle
    .why = If { $cell } were { $other }, the { $digit } of { $houses } could only go in { $sides }, and { $floor } would be { $other }. The { $digit }s and the { $other }s of these four cells could then be swapped: the puzzle would have two solutions. Strike out { $removed }.
deduction-bug = BUG+1
    .why = Without the { $digit } in { $cell }, each cell would have two candidates and each digit two places, and the puzzle could not have just one solution. So { $cell } is { $digit }.
deduction-x-chain = X-Chain
    .why = { deduction-aic.why }
deduction-xy-chain = XY-Chain
    .why = { deduction-aic.why }
deduction-aic = AIC
    .why = { $count ->
        [3] { deduction-aic.short }
        [5] { deduction-aic.short }
       *[other] If the { $digit } is not in { $start }, then { $count } links in a row put the { $last } in { $end }. So one end of the chain or the other is true, and either one rules out { $removed }.
    }
    .short = If the { $digit } is not in { $start }, that puts { $path }. So one end of the chain or the other is true, and either one rules out { $removed }.
deduction-aic-placing = AIC
    .why = If the { $digit } were not in { $cell }, { $count } links in a row would put it there after all. So { $cell } is { $digit }.
deduction-als-chain = ALS Chain
    .why = { deduction-aic.why } A shaded set has one digit to spare: without one, it holds all the others.
deduction-loop = Continuous Loop
    .why = The chain comes back to its start, so each dashed arrow has one true end. Whatever both ends of such an arrow rule out is false: strike out { $removed }.
deduction-loop-with-sets = Continuous ALS Loop
    .why = The chain comes back to its start, so each dashed arrow has one true end, and each shaded set holds all its digits that are off the chain. Strike out { $removed }.
deduction-als-xz = ALS-XZ
    .why = Two sets each have one digit more than they have cells: { $one } on one side, { $other } on the other. Their { $x }s see each other, so one set must do without, and then holds all its other digits, { $z } included. Whichever it is, that rules out { $removed }.
deduction-als-xz-double = Doubly Linked ALS-XZ
    .why = Two sets each have one digit more than they have cells: { $one } on one side, { $other } on the other. Their digits { $x } see each other, so each set takes one, does without the other, and holds all the rest. That rules out { $removed }.
deduction-forcing-chain-cell = Forcing Chain
    .why = If { $cell } were { $digit }, the { $count } links would, one after another, leave { $end } with no candidate. So strike out { $removed }.
deduction-forcing-chain-house = Forcing Chain
    .why = If { $cell } were { $digit }, the { $count } links would, one after another, leave the { $x } with no place in { $house }. So strike out { $removed }.
deduction-forcing-net-cell = Forcing Net
    .why = { deduction-forcing-chain-cell.why }
deduction-forcing-net-house = Forcing Net
    .why = { deduction-forcing-chain-house.why }

## The techniques, as the help presents them

technique-hidden-single = Hidden single
    .about = Take a digit and a row, a column or a box. Rule out the cells that already see that digit: if only one is left, the digit goes there. No pencil marks are needed.
technique-naked-single = Naked single
    .about = Take a cell, and rule out the digits of its row, its column and its box. If only one is left, it is that cell’s.
technique-locked-candidates = Locked candidates
    .about = If all of a digit’s places in a box are in one row or column, the rest of that line cannot have it. It works the other way too: if all its places in a line are in one box, it goes from the rest of the box.
technique-naked-subset = Naked pair, triple or quad
    .about = When two cells of a row, a column or a box have only two candidates between them, they share those out, and the other cells lose them. The same goes for three cells and three candidates, or four and four.
technique-hidden-subset = Hidden pair, triple or quad
    .about = When two digits have only the same two places in a row, a column or a box, those cells are theirs, and lose their other candidates. The same goes for three or four.
technique-fish = X-Wing, Swordfish and Jellyfish
    .about = Follow one digit. If in two rows it can only go in the same two columns, those rows supply it to both columns, which lose it elsewhere. That is an X-Wing; with three rows, a Swordfish; with four, a Jellyfish. Rows and columns can swap roles.
technique-skyscraper = Skyscraper
    .about = Look for two rows, or two columns, in which a digit has only two places. If a place in one faces a place in the other, they cannot both be true, so one of the two remaining places is. Cells that see both of those lose the digit.
technique-two-string-kite = Two-string kite
    .about = Look for a row and a column in which a digit has only two places, with one place of each in the same box. One of the two free ends is true, so the cell that sees both loses the digit.
technique-empty-rectangle = Empty rectangle
    .about = In a box, a digit’s places fit on one row and one column, so driving it from one pushes it onto the other. With a line outside the box in which it has only two places, there is a cell that loses it either way.
technique-xy-wing = XY-Wing
    .about = Three cells with two candidates: a pivot XY, which sees two wings XZ and YZ. Whichever digit the pivot takes, one wing is Z. Cells that see both wings lose Z.
technique-xyz-wing = XYZ-Wing
    .about = This is an XY-Wing whose pivot has Z as well. One of the three cells is Z, so only the cells that see all three lose it.
technique-w-wing = W-Wing
    .about = Two cells have the same two candidates, X and Z, and each sees one of the only two places for X in some row, column or box. They cannot both be X, so cells that see both lose Z.
technique-unique-rectangle = Unique rectangle
    .about = Four cells in a rectangle across two boxes cannot end up with only two digits: those could be swapped, and the puzzle would have two solutions. So whatever would lead there goes. This holds only for a puzzle with one solution, which Pasapas checks first.
technique-bug = BUG+1
    .about = Near the end, every empty cell may have two candidates but one, which has three. The true one is the one that appears three times in its row, its column and its box: without it, the puzzle would not have just one solution.
technique-finned-fish = Finned fish
    .about = This is an X-Wing, a Swordfish or a Jellyfish with a few spare candidates in one box: the fin. Either the fish holds, or the fin is true. Only what both rule out goes.
technique-x-chain = X-Chain
    .about = A chain on one digit. A solid arrow, or strong link, reads “if it is not here, it is there”; a dashed one, or weak link, “if it is here, it is not there”. When they alternate, with a strong link at each end, one of the two ends is true.
technique-xy-chain = XY-Chain
    .about = A row of cells with two candidates, each of which forces the next. If the chain begins and ends on the same digit, one of the ends holds it, and cells that see both lose it.
technique-aic = Alternating inference chain (AIC)
    .about = The general form of a chain: strong and weak links alternate, between cells or within one, and a node can be a group of two or three cells. One of the ends is true, so whatever both rule out goes. If the two ends also rule each other out, it is a continuous loop, and the same holds for the two ends of each weak link.
technique-als-xz = ALS-XZ
    .about = An almost locked set (ALS) is a group of cells in a row, a column or a box with one candidate more than it has cells. If two sets cannot both take a digit X, one of them takes all its other digits. So a digit Z that they share is in one or the other.
technique-als-chain = Chain with almost locked sets
    .about = An almost locked set that loses one digit takes all the others, so any two of its digits make a strong link. A chain can go through it as through a cell with two candidates. It is written whole: (5=37)r1c12 reads “without the 5, r1c1 and r1c2 hold the 3 and the 7”.
technique-forcing-chain = Forcing chain
    .about = As a last resort, take a candidate as true and follow what comes of it. If that empties a cell, or leaves a digit with no place, the candidate is false. It is a net when one consequence needs several others at once.
