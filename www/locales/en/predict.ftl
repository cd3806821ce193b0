## Predict. A move is a placement or a removal.

predict-question =
    { $device ->
        [touch] <b>What happens next?</b> Tap where the next queen goes, or press Backtrack.
       *[mouse] <b>What happens next?</b> Click where the next queen goes, or press Backtrack.
    }
predict-after-removal = The queen on { $square } was just taken back. { $question }
predict-moved =
    { $outcome ->
        [right] <b>Right: { predict-event }.</b> What happens next?
       *[shown] <b>The answer: { predict-event }.</b> What happens next?
    }
predict-event =
    { $event ->
        [remove] the queen on { $square } is taken back
       *[place] a queen goes on { $square }
    }
predict-score =
    { $event ->
        [solution] <b>That is a solution. You score { $score } of { $moves }:</b> a point for each move found at the first try.
       *[other] <b>That was the last move. You score { $score } of { $moves }:</b> a point for each one found at the first try.
    }
predict-nothing-left = <b>There is no move left to predict</b> from this step.
predict-move = Move { $move }
predict-finished = Finished
predict-so-far =
    { $moves ->
        [0] { "" }
       *[other] { $score } of { $moves } at the first try
    }
predict-cursor = { CAPITALISED($square) }.

## Why a guess is wrong. The exclusion messages of search.ftl serve here too.

predict-rowIsFilled = <b>{ CAPITALISED($row) } has its queen.</b> Only backtracking takes a queen off, the latest first.
predict-rowIsPinned = <b>{ CAPITALISED($row) } has a pinned queen,</b> who never moves.
predict-rowIsEmpty = <b>{ CAPITALISED($row) } has no square left,</b> and this search sees that before it places another queen.
predict-tried = <b>{ search-opening } has been tried</b> with these queens, and the search does not go back to it.
predict-earlierIsFree = <b>{ search-opening } is safe,</b> but an earlier square of its row is free too.
predict-rowIsUnfinished = <b>{ CAPITALISED($row) } is not finished:</b> it still has a safe square to try.

## Controls

predict-backtrack = Backtrack
predict-show = Show me
predict-undo = Previous move
predict-restart = Start over
predict-keys-place = The next queen goes there
predict-keys-move = Previous move, and show me

## On paper

worksheet-print = Print a worksheet
worksheet-title = What happens next? { $algorithm }, { $n }×{ $n }
worksheet-key = Key: { $algorithm }, { $n }×{ $n }
worksheet-task = { $rule } In one move, a queen is placed or the latest is taken back. Draw the board after each move.
worksheet-start =
    { $event ->
        [remove] Start: just back from { $square }
       *[other] Start
    }
worksheet-blank = Move { $move }:  ☐ place  ☐ backtrack
worksheet-answer =
    { $event ->
        [remove] Move { $move }: backtrack from { $square }
       *[place] Move { $move }: place on { $square }
    }
