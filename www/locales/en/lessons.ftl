## The text for the lessons in www/features/lessons. Keep each step short enough for a phone, and
## keep every number: a test checks them. A message that ends in -a, -b and so on is a choice. Its
## last line is the feedback. A line before that is the label of its button.

lesson-choices = Answers
lesson-choose-square = Choose a square on the board.
lesson-your-square = You chose { $square }.
lesson-right = Correct.
lesson-wrong = Not quite.
lesson-running = Running…
lesson-program-board = The board shows what the program does.
lesson-run-error = Stopped with { $error }.
lesson-run-boards = Solutions reached: { $count }
lesson-run-saved = Returned:
lesson-run-again = Run again
lesson-open-editor = Open in the editor
lesson-skipped =
    { $count ->
        [one] Answer one more question to finish.
       *[other] Answer { $count } more questions to finish.
    }
lesson-go-to = Go to step { $step }
lesson-result-title = Lesson finished: { $title }
lesson-result-untitled = Lesson finished
lesson-result = Questions right on the first try: { $score } of { $total }
lesson-restart = Start again
lesson-finished = Finished
lesson-up-next = Up next

lesson-write-it-title = Write solveNQueens
lesson-write-it-about = From an empty board to code that LeetCode accepts.
lesson-write-it-1 = Before you write any code, try it by hand. <b>Place 4 queens so that no two share a row, a column or a diagonal.</b> Notice what you do when you are stuck.
lesson-write-it-2 = A program fills one row at a time, from row 0. Here every square in row 2 is attacked. <b>What should it do?</b>
lesson-write-it-2-a =
    Skip the row
    Every row needs a queen, or the board cannot hold all of them.
lesson-write-it-2-b =
    Move the last queen
    That is backtracking: undo the last choice and try the next square. Now let’s write it in Python.
lesson-write-it-2-c =
    Start from an empty board
    It would make the same moves, and get stuck in the same place.
lesson-write-it-3 = First, the board: n rows of n dots. <b>Choose the missing line.</b> We run it, and then board[0][1] = "Q".
lesson-write-it-3-a = One queen filled a whole column. Multiplying the outer list repeats the same row, so all the rows change together.
lesson-write-it-3-b = These rows are strings, and a Python string cannot be changed. Each row must be a list.
lesson-write-it-3-c = The loop makes a new list for each row, so only one square changes.
lesson-write-it-4 = Next, the program must know which squares are safe. <b>Which square in row 1 does this queen not attack?</b>
lesson-write-it-4-a = In each other row a queen attacks up to 3 squares: one in its column, and one on each diagonal.
lesson-write-it-4-b = It is in the queen’s column.
lesson-write-it-4-c = It is on a diagonal: one row down, and one column to the side.
lesson-write-it-4-d = It is in another row. Rows count from 0, so row 1 is just below the queen.
lesson-write-it-5 = The safety test looks at each earlier row r, which is d rows up. <b>In which columns could an attacker be?</b>
lesson-write-it-5-a = The crosses are the squares that safe rejects. It finds the column, but misses both diagonals.
lesson-write-it-5-b = A diagonal moves one column for each row, so d rows up it is d columns away. Now safe rejects exactly the attacked squares below the queen.
lesson-write-it-5-c = The crosses are the squares that safe rejects. They form a straight band, but diagonals spread out with the distance d.
lesson-write-it-6 = The search, place(row), tries each column of one row. We call place(0). <b>Which line chooses a safe square?</b>
lesson-write-it-6-a = The loop tries each square of row 0. The queens stay for now, because nothing removes them yet.
lesson-write-it-6-b = The indexes are swapped, so it fills column 0 instead of row 0. The row comes first.
lesson-write-it-6-c = Nothing happens, because == compares. A single = assigns.
lesson-write-it-7 = With a queen chosen, the rest of the board is the same problem, only smaller. <b>Which line explores it?</b>
lesson-write-it-7-a = It calls itself for the same row, chooses the same square again, and never ends.
lesson-write-it-7-b = The call fills the next row, and the loop continues when it returns. But old queens pile up and block everything. You will fix that next.
lesson-write-it-7-c = The return leaves the loop after the first safe square, so the first dead end stops the whole search.
lesson-write-it-8 = When the call returns, everything below this queen has been tried. <b>Which line must run before the next column?</b>
lesson-write-it-8-a = Without an undo, queens from dead ends stay on the board and attack squares that should be free.
lesson-write-it-8-b = This clears only the top row, so the queens below it pile up. Undo the same square that you chose.
lesson-write-it-8-c = Choose, explore, undo. Each call leaves the board as it found it, and the search reaches both solutions.
lesson-write-it-9 = When row equals n, every row has a queen. <b>Which line saves this solution?</b>
lesson-write-it-9-a = This saves the board itself, not a copy. The search then undoes every queen, so both results end up empty.
lesson-write-it-9-b = Joining each row makes new strings, which no undo can change. They are also the format that LeetCode expects.
lesson-write-it-9-c = This copies only the outer list. Its rows are still the board’s own, so the undos empty them.
lesson-write-it-10 = <b>That is the whole program.</b> Copy it into LeetCode 51, or open it in the editor to run it and change it.
lesson-write-it-11 = An interviewer will ask what it costs. Each queen takes a column, and leaves one fewer for the next row. <b>Which is the tightest bound on the number of calls?</b>
lesson-write-it-11-a =
    O(n²)
    That is the number of squares. The search visits them again under each choice, so the choices multiply.
lesson-write-it-11-b =
    O(nⁿ)
    That would allow every column in every row. The safety test rules out the columns that are taken.
lesson-write-it-11-c =
    O(n!)
    Each call tests n squares, and each test looks at up to n rows, so the time is O(n²·n!). The space is O(n²) for the board and O(n) for the calls, plus n² for each saved solution.
lesson-write-it-12 = <b>If it is too slow,</b> keep a flag for each column and diagonal. Set the flags when you choose, and clear them when you undo. A test then reads at most 3 flags, so the same search takes O(n·n!), plus the time to save the solutions.
lesson-write-it-13 = <b>Choose, explore, undo, and save a copy.</b> The same pattern solves permutations, subsets and sudoku. Now try to write it from memory, and run it in Check my code.

lesson-recipe-title = Backtracking is a recipe
lesson-recipe-about = Search a tree, and skip branches that cannot work.
lesson-recipe-1 = Try it by hand first. Place 4 queens so that no two share a row, a column or a diagonal. <b>When you are stuck, what wastes the least work?</b>
lesson-recipe-1-a =
    Starting again
    That throws away earlier moves, which may be fine.
lesson-recipe-1-b =
    Changing the last move
    A program does the same, in a fixed order.
lesson-recipe-2 = A program first defines an answer: one column for each row. <b>How many such boards are there?</b>
lesson-recipe-2-a =
    16
    That is the number of squares. Each row has 4 choices, and the choices multiply.
lesson-recipe-2-b =
    24
    That counts only the boards whose columns all differ. So far, a column may repeat.
lesson-recipe-2-c =
    256
    4 × 4 × 4 × 4. They are the leaves of a tree that has a level for each row.
lesson-recipe-3 = The search walks through the tree of boards, depth first. This square is attacked. <b>Can any board in its branch work?</b>
lesson-recipe-3-a =
    Yes
    Later queens never remove an attack that is already there.
lesson-recipe-3-b =
    No
    So the branch is pruned: the search skips all of it.
lesson-recipe-4 = Every square in row 2 (marked) is attacked. <b>What should the search do now?</b>
lesson-recipe-4-a =
    Remove the last queen
    Then it tries its next square. That is backtracking.
lesson-recipe-4-b =
    Remove both queens
    The second queen has a square left to try, which could lead to a solution.
lesson-recipe-4-c =
    Skip the row
    Every row needs a queen.
lesson-recipe-5 = The search has removed the last queen that it placed. <b>Predict its moves from here to a solution.</b>
lesson-recipe-6 = The whole search places 16 queens, and finds 2 solutions among the 256 boards. <b>List the choices, try them depth first, and prune.</b> The same recipe solves sudoku.

lesson-diagonals-title = A diagonal is a number
lesson-diagonals-about = Test a square without looking at the queens.
lesson-diagonals-1 = This search compares a square with each earlier queen, until one attacks it. <b>At most, how many comparisons could the marked square need?</b>
lesson-diagonals-1-a =
    1
    That is enough only if the first queen attacks the square.
lesson-diagonals-1-b =
    4
    One for each queen, and more in later rows.
lesson-diagonals-1-c =
    8
    Only the queens that are already placed are compared. Count them.
lesson-diagonals-2 = There is a quicker way to test a square. <b>Add the row and the column of each marked square. What do you notice?</b>
lesson-diagonals-2-a =
    The sum stays the same
    It is always 6, so row + column identifies a / diagonal.
lesson-diagonals-2-b =
    The sum grows
    The row grows, but the column shrinks by just as much.
lesson-diagonals-3 = This diagonal runs the other way. <b>What stays the same along it?</b>
lesson-diagonals-3-a =
    Row + column
    Both grow along this diagonal, so their sum grows too.
lesson-diagonals-3-b =
    Column − row
    Here it is 2. Adding 7 keeps it from going negative, so it can index an array.
lesson-diagonals-4 = Each queen sets a flag for its column and for its two diagonals. <b>In which array is the marked square’s flag set?</b>
lesson-diagonals-4-a =
    cols
    No queen is in column 6.
lesson-diagonals-4-b =
    rising
    Its index there is 4 + 6 = 10, and that flag is clear.
lesson-diagonals-4-c =
    falling
    Its index there is 6 − 4 + 7 = 9. The queen in row 2 has set that flag.
lesson-diagonals-5 = <b>Testing a square reads at most 3 flags, on any board.</b> Select a flag under Variables to see its line.

lesson-costs-title = Cheaper steps, or fewer steps
lesson-costs-about = Compare two ways to speed up a search.
lesson-costs-1 = To reach this first solution, the plain search places 113 queens and makes 2,438 comparisons. <b>With flags for the lines, will it place fewer queens?</b>
lesson-costs-1-a =
    Yes
    The flags give the same answer for every square, so the search makes the same moves.
lesson-costs-1-b =
    No
    It places the same queens. Only the tests are cheaper.
lesson-costs-2 = With flags it places the same 113 queens, and reads 1,452 flags. <b>What could make it place fewer?</b>
lesson-costs-2-a =
    Looking ahead
    A search that sees a dead end early never places the queens below it.
lesson-costs-2-b =
    A faster language
    That makes each step cheaper, but the steps are the same.
lesson-costs-3 = This search rules out attacked squares, and fills the row with the fewest left. <b>What does that save?</b>
lesson-costs-3-a =
    Time in each step
    Each step takes more work, because it updates every other row.
lesson-costs-3-b =
    Whole branches
    The row with the fewest squares fails soonest, so the tree gets smaller.
lesson-costs-4 = It needs only 75 queens and 249 checks. <b>Will its advantage grow or shrink with 16 rows?</b>
lesson-costs-4-a =
    Grow
    On a larger board, each branch that it skips is far larger.
lesson-costs-4-b =
    Shrink
    Its extra work in each step grows slowly, but the branches that it skips grow exponentially.
lesson-costs-5 = Here it places 44 queens, and the plain search 10,052. <b>Cheaper steps make a search several times faster. Fewer steps can skip almost all of it.</b>

lesson-symmetry-title = Why 92 and not 96
lesson-symmetry-about = Rotate and mirror the solutions.
lesson-symmetry-1 = Here is the first of the 92 solutions for 8 queens. <b>Is its mirror image a solution too?</b>
lesson-symmetry-1-a =
    Yes
    Mirroring or rotating a board never creates an attack.
lesson-symmetry-1-b =
    No
    A mirror turns columns into columns and diagonals into diagonals, so no attack can appear.
lesson-symmetry-2 = Here is the mirror image, which is the last solution in the list. <b>At most, how many boards can you get from one solution by mirroring and rotating?</b>
lesson-symmetry-2-a =
    2
    That is the board and its mirror image. You can also rotate each of them.
lesson-symmetry-2-b =
    4
    Those are the rotations. Each of them has a mirror image too.
lesson-symmetry-2-c =
    8
    There are 4 rotations, each with its mirror image.
lesson-symmetry-3 = These 8 boards form a family, and all the solutions fall into 12 families. <b>If every family were like this one, how many solutions would there be?</b>
lesson-symmetry-3-a =
    92
    That is the real count, but it is not 12 × 8.
lesson-symmetry-3-b =
    96
    That is 4 more than there are, so a family must be smaller.
lesson-symmetry-4 = Here is one solution from each of the 12 families. Step through them. <b>Which family is smaller?</b>
lesson-symmetry-4-a =
    Number 3
    Its 8 images all differ. Look for a board whose images repeat.
lesson-symmetry-4-b =
    Number 7
    Its 8 images all differ. Look for a board whose images repeat.
lesson-symmetry-4-c =
    Number 10
    Only 4 of its images differ.
lesson-symmetry-5 = This is family 10. Imagine the board rotated halfway around. <b>On which square does the queen of the top row land?</b>
lesson-symmetry-5-a = Another queen is already there. The same is true for every queen on this board.
lesson-symmetry-5-b = That swaps only left and right. A half turn also swaps top and bottom.
lesson-symmetry-5-c = That swaps only top and bottom. A half turn also swaps left and right.
lesson-symmetry-5-d = A half turn swaps top and bottom, and also left and right.
lesson-symmetry-6 = A half turn gives the same board, so this family has only 4 members. <b>11 × 8 + 4 = 92.</b>

lesson-find-the-bug-title = Find the bug
lesson-find-the-bug-about = Trace wrong output back to its cause.
lesson-find-the-bug-1 = A solver prints 7 boards for 4 queens, but there should be 2. Both correct boards are among them. <b>Does it reject too many boards, or too few?</b>
lesson-find-the-bug-1-a =
    Too many
    Then correct boards would be missing, but both are there.
lesson-find-the-bug-1-b =
    Too few
    Extra boards mean that a test is missing or too weak.
lesson-find-the-bug-2 = It accepts these 5 wrong boards. Step through them. <b>Where do all their attacks lie?</b>
lesson-find-the-bug-2-a =
    In columns
    No red line is vertical, so the column test works.
lesson-find-the-bug-2-b =
    On \ diagonals
    Look again: no red line falls to the right.
lesson-find-the-bug-2-c =
    On / diagonals
    Every red line rises to the right.
lesson-find-the-bug-3 = These queens are all on one rising diagonal. <b>What number do they share?</b>
lesson-find-the-bug-3-a =
    Row + column
    It is 3 for each queen.
lesson-find-the-bug-3-b =
    Column − row
    That differs for each of these queens. It identifies the diagonals that run the other way.
lesson-find-the-bug-4 = This correct program tests a square against three arrays. <b>Which test is missing from the buggy program?</b>
lesson-find-the-bug-4-a =
    cols
    Without it, queens would share columns. None did.
lesson-find-the-bug-4-b =
    rising
    Its index is row + col, the number that the attacking queens shared.
lesson-find-the-bug-4-c =
    falling
    That array covers the other diagonals, which had no attacks.
lesson-find-the-bug-5 = The verdict finds the cause with the same reasoning as yours. <b>After the lesson, paste your own output into Check my code.</b>

lesson-call-stack-title = Where does a call return to?
lesson-call-stack-about = Recursion and the call stack, line by line.
lesson-call-stack-1 = Each call to search fills one row, then calls search for the next row. 2 queens are placed. <b>Have the calls that placed them finished?</b>
lesson-call-stack-1-a =
    Yes
    Each is still inside its loop, waiting for the call that it made.
lesson-call-stack-1-b =
    No
    They wait on the stack, while the call for the next row tries its squares.
lesson-call-stack-2 = The call for row 2 is running, so 3 calls are active. <b>Could they all share one col variable?</b>
lesson-call-stack-2-a =
    No
    Each call needs its own, to continue where it left off.
lesson-call-stack-2-b =
    Yes
    A deeper call would overwrite it. The waiting call would then remove the wrong queen, and skip columns.
lesson-call-stack-3 = The last square of row 2 was just rejected. <b>Which call runs next?</b> Step the board forward to check.
lesson-call-stack-3-a =
    Row 0
    A call returns only to its own caller, one level up.
lesson-call-stack-3-b =
    Row 1
    It continues on the line after its call to search, and removes its queen.
lesson-call-stack-3-c =
    Row 3
    A deeper call is made only after a queen is placed, and none was.
lesson-call-stack-4 = The call for row 1 has removed its queen. Its col is still 2. <b>Which square does it try next?</b>
lesson-call-stack-4-a = The loop continues with the next column.
lesson-call-stack-4-b = It has already tried that square. The loop continues, and does not start again.
lesson-call-stack-4-c = This call only tries squares in its own row.
lesson-call-stack-5 = Here the board is full, and the deepest call returns true. <b>How many queens will be removed as the calls return?</b> Step the board forward to see.
lesson-call-stack-5-a =
    None
    Each call sees true, and returns before the line that would remove its queen.
lesson-call-stack-5-b =
    The last one
    The call that placed it returns true before it reaches the line that removes it.
lesson-call-stack-5-c =
    All of them
    That happens in a search for every solution. This program stops at the first.
lesson-call-stack-6 = Every call has returned true, and all 4 queens stay. <b>A call always returns to the place where it was made.</b>

lesson-propagation-title = Detect dead ends early
lesson-propagation-about = Forward checking and arc consistency.
lesson-propagation-1 = With this queen in the corner, the plain search takes 20 more steps before removing it. <b>How many squares in the other rows can you already rule out?</b> Use the pencil.
lesson-propagation-1-a =
    3
    That is only its column. It also attacks along a diagonal.
lesson-propagation-1-b =
    6
    Its column and its diagonal. Ruling them out at once is forward checking.
lesson-propagation-1-c =
    9
    That includes its own row. Count only the other rows.
lesson-propagation-2 = Forward checking has ruled out 6 squares. Every row still has some, so the search continues. <b>What would a queen on the marked square leave in row 2?</b>
lesson-propagation-2-a =
    No square
    Its diagonals cover both of the squares that are left.
lesson-propagation-2-b =
    One square
    It attacks along both diagonals, to the left and to the right.
lesson-propagation-3 = Forward checking sees the empty row only after placing the queen. <b>Could you rule out that square without trying it?</b>
lesson-propagation-3-a =
    Yes
    It attacks every square that is left in another row, so it cannot be part of a solution.
lesson-propagation-3-b =
    No
    The remaining squares of both rows were already known. Comparing them is enough.
lesson-propagation-4 = Arc consistency repeatedly rules out any square that attacks all of another row’s remaining squares. <b>Which row runs out of squares?</b> Step the board forward to check.
lesson-propagation-4-a =
    Row 1
    It keeps its last square, which then rules out squares in the other rows.
lesson-propagation-4-b =
    Row 2
    So the corner is a dead end, before a second queen is placed.
lesson-propagation-4-c =
    Row 3
    Another row runs out first. Step forward and watch the crosses.
lesson-propagation-5 = With arc consistency the first solution takes 5 placements, compared with 8 for forward checking. <b>What is the trade-off?</b>
lesson-propagation-5-a =
    It may miss solutions
    It only rules out squares that cannot be in any solution.
lesson-propagation-5-b =
    More work for each queen
    Pairs of rows must be compared, again and again.
lesson-propagation-6 = Because of that cost, plain forward checking is often enough. <b>Predict its moves.</b>

lesson-local-search-title = Repair instead of building
lesson-local-search-about = Hill climbing, plateaus and min-conflicts.
lesson-local-search-1 = Start with all 8 queens on the board. 9 pairs attack each other. Drag one queen along its row. <b>How few pairs can one move leave?</b>
lesson-local-search-1-a =
    0
    A move changes only the pairs that include that queen.
lesson-local-search-1-b =
    6
    Always taking the best move is called hill climbing.
lesson-local-search-1-c =
    8
    There is a better move. Try a queen with several red lines.
lesson-local-search-2 = Each square shows how many pairs a move there would leave. Hill climbing takes the best, which is 6. <b>Does it always reach a solution?</b>
lesson-local-search-2-a =
    Yes
    It can reach a board that has attacks, but no better move. Press Play to see one.
lesson-local-search-2-b =
    No
    It stops as soon as no single move is better.
lesson-local-search-3 = After 4 moves, 2 pairs are left and no move is better. Of 1,000 random starts, only 160 were solved. <b>How could it get unstuck?</b>
lesson-local-search-3-a =
    Accept equally good moves
    Such sideways moves can cross a plateau, to a board that has a better move.
lesson-local-search-3-b =
    Run for longer
    The board no longer changes, so more time cannot help.
lesson-local-search-4 = Now it may make 100 sideways moves in a row. Press Play. <b>How does the number of pairs change?</b>
lesson-local-search-4-a =
    It falls with every move
    Most of these moves are sideways, and leave it unchanged.
lesson-local-search-4-b =
    It is mostly level
    The search wanders on a plateau until it finds a way down.
lesson-local-search-5 = It finds a solution in 47 moves, and solves 946 of the 1,000 starts. But each move evaluates every square. <b>What would help on a huge board?</b>
lesson-local-search-5-a =
    More sideways moves
    Each of them would still evaluate the whole board.
lesson-local-search-5-b =
    Evaluate only one row
    Choose an attacked queen, and move it to the best square in its row.
lesson-local-search-6 = Min-conflicts starts from a greedy placement, picks one attacked queen and evaluates only its row. <b>How many steps will 1,000 queens need?</b> Press Play to check.
lesson-local-search-6-a =
    Dozens
    The greedy start leaves only a few attacks to repair.
lesson-local-search-6-b =
    Thousands
    Most queens never move, because the greedy start already places them safely.
lesson-local-search-6-c =
    Millions
    Local search does not walk through a tree. It only repairs the few attacks that are left.
lesson-local-search-7 = It took only 33 steps. <b>But local search finds one solution: it cannot list them all, or prove that there is none.</b> For that you need backtracking.

lesson-debugging-title = Debug a solver
lesson-debugging-about = Run buggy code and jump to its first wrong step.
lesson-debugging-1 = This solver should find 2 boards for 4 queens, but finds none. <b>What does that suggest?</b>
lesson-debugging-1-a =
    It accepts attacked squares
    Then it would find too many boards, not too few.
lesson-debugging-1-b =
    It rejects safe squares
    Compare what its loop sets before the call with what it clears afterward.
lesson-debugging-2 = Press Run, and the page jumps to the first wrong step. <b>Which variable causes the bug?</b>
lesson-debugging-2-a =
    cols
    It is set before the call and cleared after it, as it should be.
lesson-debugging-2-b =
    rising
    A queen is removed, but its diagonal stays marked.
lesson-debugging-2-c =
    queens
    Each push has its pop.
lesson-debugging-3 = Fix line 11, and run the solver again. <b>What else must that line do?</b>
lesson-debugging-3-a =
    Clear rising[up]
    An undo must reverse exactly what the choice did.
lesson-debugging-3-b =
    Clear all of rising
    That would also clear the diagonals of the queens that are still on the board.
lesson-debugging-4 = This second solver searches correctly and returns 2 boards, but both are empty. <b>Which line has the bug?</b>
lesson-debugging-4-a =
    Line 4
    It saves the queens array itself, which the search goes on changing.
lesson-debugging-4-b =
    Line 8
    It adds the right column. The boards are correct at the moment when they are saved.
lesson-debugging-4-c =
    Line 12
    The search needs this undo. It must not be able to change a saved board.
lesson-debugging-5 = Press Run to see the search empty the array that line 4 has saved. <b>What should that line save instead?</b>
lesson-debugging-5-a =
    A new variable set to queens
    Assigning an array does not copy it. Both names would refer to the same array.
lesson-debugging-5-b =
    { "[...queens]" }
    That is a copy, which later undos cannot change.
lesson-debugging-6 = Both bugs showed up long after their cause, so <b>look for the first wrong step.</b> After the lesson, try your own solver in Check my code.
