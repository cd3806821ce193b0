## How a text was read. `parse` and `check` return these as `reading`.
## Numbers have no thousands separators there, unless a message asks for them.

reading =
    { $boards ->
        [0] Read a puzzle of { $n }×{ $n }
        [one] Read { $boards } board of { $n }×{ $n }
       *[other] Read { $boards } boards of { $n }×{ $n }
    }, { $form ->
       *[grid] drawn row by row
        [fen] in FEN
        [columnOfEachRow] given as the column of each row
        [rowOfEachColumn] given as the row of each column
        [rowColumnPairs] given as (row, column) pairs
        [columnRowPairs] given as (column, row) pairs
        [chessSquares] given as chess squares, with rank 1 at the bottom
        [emptyList] given as an empty list
        [satModel] given as a SAT solver’s model, with a variable for each square
        [noSolution] reported as having no solution
        [loneQueen] given as its one queen
    }{ $marks ->
        [queen] , where { $mark } is a queen
        [blocked] , where { $mark } is a blocked square
        [empty] , where everything except a queen is an empty square
       *[usual] { "" }
    }{ $base ->
        [none] { "" }
       *[other] , counted from { $base }
    }{ $lists ->
        [numbered] , each preceded by its number
       *[plain] { "" }
    }{ $slotZero ->
        [skipped] , without slot 0
       *[other] { "" }
    }.
reading-count = Read { $count } as the number of solutions for { $n }×{ $n }.
reading-steps =
    { $boards ->
        [one] The text’s { $steps } boards are the steps of a search, so only its final board counts.
       *[other] The text’s { $steps } boards are the steps of a search, so only the boards that it finds count.
    }
reading-expected = What follows “Expected” is the judge’s answer, so it is ignored.
reading-debug-output = A starting board, debug output or a failed attempt was not counted as part of the answer.
reading-flat = The numbers could also be one list of columns.
reading-character-lists = Each row is a list of characters, which is not yet an answer to LeetCode 51: join each into a string.
reading-slot-zero = If slot 0 of each list is unused, switch between counting from 0 and from 1.
reading-size-guessed = The size is a guess: add a line such as n = 6 to set it.
reading-unclosed = A bracket is never closed, so the text may be incomplete.
reading-left-out =
    { $more ->
        [0] Line { $line } looks like a board too, but was left out.
       *[other] Line { $line } and { $more } more look like boards too, but were left out.
    }

## Why a text was rejected. The API throws these unchanged; the page adds a capital and a period.

refusal-sentence = { CAPITALISED($refusal) }.
refusal-tooLong = the text is longer than the limit of { $megabytes } MB
refusal-tooDeep = the text's brackets are nested deeper than the limit of { $nesting }
refusal-tooMany = the text contains more than the limit of { NUMERAL($boards, useGrouping: "always") } boards
refusal-noBoard = the text contains no board; write rows such as .Q.., or columns such as [1, 3, 0, 2]
refusal-onlyEmpty = the text contains only empty lists. If there is no solution, add a line such as n = 3; if your boards come out empty, save a copy of each
refusal-noSize = the text contains no board, so its size is unknown; give n, or add a line such as n = 3
refusal-noCount = the text does not say how many solutions there are
refusal-severalCounts = the text has several numbers that could be the count
refusal-severalSizes = the text contains boards of several sizes: { $sizes }; give n, or one size at a time
board-size = { $n }×{ $n }
more-sizes = { $more } more
refusal-emptyFile = the file is empty
refusal-noFile = there is no such file
refusal-unopened = the file could not be opened
refusal-notText = the file is not plain text
refusal-badInput = the input is not valid for { $title }; a valid input is: { $sample }
refusal-line = line { $line }
refusal-ragged =
    { $of ->
       *[squares] { refusal-line } has { $found } squares, but the others have { $n }
        [numbers] { refusal-line } has { $found } numbers, but the others have { $n }
    }
refusal-offBoard = { refusal-line } has a square that is off the { $n }×{ $n } board
refusal-notSquare = { refusal-line } has rows that do not make up square boards
refusal-strangeMark = { refusal-line } has a character that is neither a queen nor an empty square
refusal-cutShort = { refusal-line } has an incomplete list
refusal-tooWide = { refusal-line } has a board larger than the limit of { $size }×{ $size }
refusal-tooLarge = { refusal-line } has a board larger than the limit of { NUMERAL($listed, useGrouping: "always") } rows
refusal-tooManyQueens = { refusal-line } starts a list with far more squares than a board has queens, such as the moves of a search
refusal-totals = { refusal-line } starts a table of totals, and the text contains no board
refusal-diagonals = { refusal-line } lists excluded diagonals, which are not supported
refusal-mixedBases = { refusal-line } counts from 1, but the text also contains a 0
refusal-secondPuzzle = { refusal-line } starts a second grid of blocked squares; give one at a time
refusal-encoding = { refusal-line } has characters that were lost in the file's encoding; save it as UTF-8
