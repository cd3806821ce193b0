## Predict. A move is a placement or a removal.

predict-question =
    { $device ->
        [touch] <b>What happens next?</b> Tap where the next queen goes, or press Backtrack.
       *[mouse] <b>What happens next?</b> Click where the next queen goes, or press Backtrack.
    }
predict-after-removal = The queen on { $square } was just removed. { $question }
predict-moved =
    { $outcome ->
        [right] <b>Correct: { predict-event }.</b> What happens next?
       *[shown] <b>The answer: { predict-event }.</b> What happens next?
    }
predict-event =
    { $event ->
        [remove] the queen on { $square } is removed
       *[place] a queen goes on { $square }
    }
predict-score =
    { $event ->
        [solution] <b>That is a solution. You score { $score } of { $moves }:</b> one point for each correct first try.
       *[other] <b>That was the last move. You score { $score } of { $moves }:</b> one point for each correct first try.
    }
predict-nothing-left = <b>There are no moves left to predict</b> from this step.
predict-move = Move { $move }
predict-finished = Finished
predict-so-far =
    { $moves ->
        [0] { "" }
       *[other] { $score } of { $moves } on the first try
    }
predict-result-title = Prediction finished: { $algorithm }, { $n }×{ $n }, steps { $first } to { $last }
predict-result = Moves right on the first try: { $score } of { $total }
predict-cursor = { CAPITALISED($square) }.

## Why a guess is wrong. The exclusion messages in search.ftl are also used here.

predict-rowIsFilled = <b>{ CAPITALISED($row) } already has a queen.</b> Only backtracking removes queens, newest first.
predict-rowIsPinned = <b>{ CAPITALISED($row) } has a pinned queen,</b> which never moves.
predict-rowIsEmpty = <b>{ CAPITALISED($row) } has no squares left,</b> and this search detects that before placing another queen.
predict-tried = <b>{ search-opening } was already tried</b> with these queens, and the search does not try it again.
predict-earlierIsFree = <b>{ search-opening } is safe,</b> but an earlier square in its { search-row } is free too.
predict-rowIsUnfinished = <b>{ CAPITALISED($row) } is not finished:</b> it still has a safe square to try.

## Controls

predict-backtrack = Backtrack
predict-show = Show me
predict-undo = Previous move
predict-restart = Start over
predict-keys-place = Place the next queen on the square
predict-keys-move = Previous move, and show the answer

## Printed worksheets

worksheet-print = Print a worksheet
worksheet-title = What happens next? { $algorithm }, { $n }×{ $n }
worksheet-key = Answer key: { $algorithm }, { $n }×{ $n }
worksheet-task = { $rule } Each move places a queen or removes the last one placed. Draw the board after each move.
worksheet-start =
    { $event ->
        [remove] Start: just backtracked from { $square }
       *[other] Start
    }
worksheet-blank = Move { $move }:  ☐ place  ☐ backtrack
worksheet-answer =
    { $event ->
        [remove] Move { $move }: backtrack from { $square }
       *[place] Move { $move }: place on { $square }
    }
