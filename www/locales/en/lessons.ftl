## The words for the boards of www/lessons. A step answers the question before it, and asks the next.
## It is read on a phone: keep it short, and keep every figure, since a test compares them.

lesson-recipe-title = Backtracking is a recipe
lesson-recipe-about = Search a tree, and cut what cannot work.
lesson-recipe-1 = Try it by hand first. Place 4 queens so that no two share a row, a column or a diagonal. <b>What do you do when you are stuck?</b>
lesson-recipe-2 = You go back and change a move. A program does that in order. First it fixes what an answer is: one column for each row. <b>How many such boards are there?</b>
lesson-recipe-3 = 4 × 4 × 4 × 4 = 256. They are the leaves of a tree, with a level for each row. This square is attacked. <b>Can any board in its branch work?</b>
lesson-recipe-4 = No, so that branch is pruned: it is never entered. The search goes on, depth first, and finds all of the marked row 2 attacked. <b>What should it do now?</b>
lesson-recipe-5 = It takes back the latest queen, and tries her next square. That is backtracking. <b>Can you make its moves from here to a solution?</b>
lesson-recipe-6 = The whole search places 16 queens, and finds 2 solutions among the 256 boards. So: list the choices, try them depth first, and prune. <b>How would you do that for sudoku?</b>

lesson-diagonals-title = A diagonal is a number
lesson-diagonals-about = Test a square without looking at the queens.
lesson-diagonals-1 = This search compares a square with each earlier queen, until one attacks it. <b>At most, how many comparisons does a square in this row need?</b>
lesson-diagonals-2 = Up to 4, one for each queen, and more in later rows. There is a quicker way. <b>Add the row and the column of each marked square. What do you notice?</b>
lesson-diagonals-3 = The sum is always 6, so row + column names a / diagonal. <b>What stays the same along this one?</b>
lesson-diagonals-4 = Column − row, here 2. Adding 7 keeps it from going negative, so it can index an array of flags. <b>Is the marked square’s flag set in cols, rising or falling?</b>
lesson-diagonals-5 = In falling, at 6 − 4 + 7 = 9: the queen on row 2 has set that flag. At most 3 flags test a square, on a board of any size. Point at one to light its line.

lesson-costs-title = Cheaper steps, or fewer steps
lesson-costs-about = Two ways to speed up a search, and which wins.
lesson-costs-1 = To reach this first solution, the plain search places 113 queens and makes 2,438 comparisons. <b>With flags for the lines, will it place fewer queens?</b>
lesson-costs-2 = No, the same 113. Only the tests are cheaper: 1,452 flags are read. <b>What could a search do to place fewer?</b>
lesson-costs-3 = It can look ahead. This one strikes attacked squares, and fills the row with the fewest left. <b>Will it save more than the flags did?</b>
lesson-costs-4 = Yes: 75 queens and 249 checks. It has changed the tree, and not only the cost of a test. <b>Will its lead grow or shrink with 16 rows?</b>
lesson-costs-5 = It grows: 44 queens against the plain search’s 10,052. Cheaper steps save a factor. Fewer steps can save nearly the whole search.

lesson-symmetry-title = Why 92 and not 96
lesson-symmetry-about = Turn and mirror the solutions.
lesson-symmetry-1 = Here is the first of the 92 solutions for 8 queens. <b>Is its mirror image a solution too?</b>
lesson-symmetry-2 = It is, and it comes last in the list. A mirror keeps every line a line, and so does a turn. <b>How many boards can one solution give in these ways?</b>
lesson-symmetry-3 = Up to 8: there are 4 turns, each with its mirror image. They make a family, and the 92 fall into 12 families. <b>How many solutions should that make?</b>
lesson-symmetry-4 = 12 × 8 = 96, which is 4 too many. Here is one solution from each family. <b>Step through them: which family is smaller?</b>
lesson-symmetry-5 = It is number 10. <b>Imagine this board after a half turn. What do you see?</b>
lesson-symmetry-6 = The same board. So this family has only 4 members: 11 × 8 + 4 = 92.

lesson-find-the-bug-title = Find the bug
lesson-find-the-bug-about = Work back from wrong output to its cause.
lesson-find-the-bug-1 = A solver prints 7 boards for 4 queens, where there should be 2. Both right ones are among them. <b>Does it refuse too much, or too little?</b>
lesson-find-the-bug-2 = Too little: it lets 5 wrong boards through. <b>Step through them. What do all their attacks have in common?</b>
lesson-find-the-bug-3 = Every red line rises to the right. No two queens share a column, or a diagonal of the other kind. <b>What number do the queens on this line share?</b>
lesson-find-the-bug-4 = Row + column is 3 for each. This right program tests a square in cols, rising and falling. <b>Which test does the faulty one lack?</b>
lesson-find-the-bug-5 = The test of rising. In its verdict the page reasons as you just did, and names the cause. After the lesson, paste your own output into Check.

lesson-call-stack-title = Where does a call go back to?
lesson-call-stack-about = Recursion and the call stack, line by line.
lesson-call-stack-1 = Each call of search fills one row, and calls search for the next. 2 queens stand. <b>Have the calls that placed them finished?</b>
lesson-call-stack-2 = No, they wait on the stack, while the call for row 2 tries its squares. So 3 calls are open. <b>Why does each need a col of its own?</b>
lesson-call-stack-3 = To go on where it left off. The last square of row 2 has just been refused. <b>Which line runs next, and in which call?</b> Step the board forward to see.
lesson-call-stack-4 = The call for row 1 goes on where it waited. Its col is still 2, so it knows which queen to take back. <b>What if a call reports success instead?</b>
lesson-call-stack-5 = Here the board is full, and the deepest call returns true. <b>How many queens will be taken back on the way up?</b> Step the board forward to see.
lesson-call-stack-6 = None. Each call returns true at once, and skips the line that would take its queen back. So all 4 queens stay.

lesson-propagation-title = See the dead end coming
lesson-propagation-about = Forward checking and arc consistency.
lesson-propagation-1 = With this queen in the corner, the plain search takes 20 more steps to give her up. <b>How many squares in the other rows can you rule out at once?</b> Use the pencil.
lesson-propagation-2 = There are 6. Striking them is forward checking. Every row still has squares, so it goes on. <b>What would a queen on the marked square leave in row 2?</b>
lesson-propagation-3 = Nothing. Forward checking sees that only after it has placed her. <b>Could the square have been struck without trying it?</b>
lesson-propagation-4 = Yes. Arc consistency strikes any square that attacks all that another row has left, and repeats. <b>Which row runs empty?</b> Step the board forward to see.
lesson-propagation-5 = Row 2, before a second queen is placed. The first solution then takes 5 placements, where forward checking takes 8. <b>What does that saving cost?</b>
lesson-propagation-6 = More work for each queen: pairs of rows must be compared. So plain forward checking is often enough. <b>Can you make its moves?</b>

lesson-local-search-title = Repair, and do not build
lesson-local-search-about = Hill climbing, plateaus and min-conflicts.
lesson-local-search-1 = Start with all 8 queens on the board. 9 pairs attack each other. You may drag one queen along her row. <b>Which move leaves the fewest pairs?</b>
lesson-local-search-2 = Each square shows how many its move would leave, and the best leave 6. Always taking the best move is hill climbing. <b>Must it end at a solution?</b>
lesson-local-search-3 = No. After 4 moves, 2 pairs are left and no move is better. Of 1,000 random starts, only 160 were solved. <b>How could it get away from here?</b>
lesson-local-search-4 = It could take a move that is no worse, and walk across the plateau. Now it may take 100 of those in a row. <b>Will it get there?</b> Press Play.
lesson-local-search-5 = Yes, in 47 moves. Now 946 of the 1,000 starts are solved. But each move weighs every square. <b>What would you do on a huge board?</b>
lesson-local-search-6 = Min-conflicts starts from a greedy placement, picks one attacked queen and weighs only her row. <b>Is that enough for 1,000 queens?</b> Press Play.
lesson-local-search-7 = Yes, in only 33 steps. But local search finds one solution: it cannot list them all, nor prove that there is none. For that you need backtracking.

lesson-debugging-title = Debug a solver
lesson-debugging-about = Run faulty code, and land on its first wrong step.
lesson-debugging-1 = This solver should find 2 boards for 4 queens, and finds none. Read its loop. <b>What does it set before the call, and what does it clear after?</b>
lesson-debugging-2 = Now test your guess on a small board. Press Run, and the page goes to the first step that is wrong. <b>Which variable does it blame?</b>
lesson-debugging-3 = It blames rising. A queen is taken back, but her diagonal stays marked, so safe squares are refused. <b>Can you mend line 11?</b> Then run it again.
lesson-debugging-4 = Clearing rising[up] there mends it. This second solver searches well and returns 2 boards, but both are empty. <b>Which line is to blame?</b>
lesson-debugging-5 = Line 4 stores the array queens itself, and the search goes on to empty it. Press Run to see that happen. <b>What should it store instead?</b>
lesson-debugging-6 = A copy, such as [...queens]. Both bugs showed long after their cause, so look for the first wrong step. After the lesson, try your own solver in Your code.
