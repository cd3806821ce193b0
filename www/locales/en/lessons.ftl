## The text for the lessons in www/features/lessons. Each step answers the previous question and asks the next.
## Keep each step short enough for a phone, and keep every number: a test checks them.

lesson-recipe-title = Backtracking is a recipe
lesson-recipe-about = Search a tree, and skip branches that cannot work.
lesson-recipe-1 = Try it by hand first. Place 4 queens so that no two share a row, a column or a diagonal. <b>What do you do when you are stuck?</b>
lesson-recipe-2 = You go back and change a move. A program does this systematically. First it defines an answer as one column for each row. <b>How many such boards are there?</b>
lesson-recipe-3 = 4 × 4 × 4 × 4 = 256. They are the leaves of a tree, with a level for each row. This square is attacked. <b>Can any board in its branch work?</b>
lesson-recipe-4 = No, so that branch is pruned: the search skips it. It continues depth first, and finds that every square in row 2 (marked) is attacked. <b>What should it do now?</b>
lesson-recipe-5 = It removes the last queen placed and tries the next square. That is backtracking. <b>Can you predict its moves from here to a solution?</b>
lesson-recipe-6 = The whole search places 16 queens, and finds 2 solutions among the 256 boards. So: list the choices, try them depth first, and prune. <b>How would you do that for sudoku?</b>

lesson-diagonals-title = A diagonal is a number
lesson-diagonals-about = Test a square without looking at the queens.
lesson-diagonals-1 = This search compares a square with each earlier queen, until one attacks it. <b>At most, how many comparisons does a square in this row need?</b>
lesson-diagonals-2 = Up to 4, one for each queen, and more in later rows. There is a quicker way. <b>Add the row and the column of each marked square. What do you notice?</b>
lesson-diagonals-3 = The sum is always 6, so row + column identifies a / diagonal. <b>What stays the same along this one?</b>
lesson-diagonals-4 = Column − row, here 2. Adding 7 keeps it from going negative, so it can index an array of flags. <b>Is the marked square’s flag set in cols, rising or falling?</b>
lesson-diagonals-5 = In falling, at 6 − 4 + 7 = 9: the queen on row 2 has set that flag. Testing a square reads at most 3 flags, on any board. Point at a flag to see its line.

lesson-costs-title = Cheaper steps, or fewer steps
lesson-costs-about = Compare two ways to speed up a search.
lesson-costs-1 = To reach this first solution, the plain search places 113 queens and makes 2,438 comparisons. <b>With flags for the lines, will it place fewer queens?</b>
lesson-costs-2 = No, the same 113. Only the tests are cheaper: 1,452 flags are read. <b>What could a search do to place fewer?</b>
lesson-costs-3 = It can look ahead. This search rules out attacked squares and fills the row with the fewest left. <b>Will it save more than the flags did?</b>
lesson-costs-4 = Yes: 75 queens and 249 checks. It makes the tree smaller, not just the tests cheaper. <b>Will its advantage grow or shrink with 16 rows?</b>
lesson-costs-5 = It grows: 44 queens instead of the plain search’s 10,052. Cheaper steps make a search several times faster. Fewer steps can skip almost all of it.

lesson-symmetry-title = Why 92 and not 96
lesson-symmetry-about = Rotate and mirror the solutions.
lesson-symmetry-1 = Here is the first of the 92 solutions for 8 queens. <b>Is its mirror image a solution too?</b>
lesson-symmetry-2 = Yes, it is the last one in the list. Mirroring or rotating a board never creates an attack. <b>How many boards can you get from one solution this way?</b>
lesson-symmetry-3 = Up to 8: there are 4 rotations, each with its mirror image. They form a family, and the 92 fall into 12 families. <b>How many solutions would you expect?</b>
lesson-symmetry-4 = 12 × 8 = 96, which is 4 too many. Here is one solution from each family. <b>Step through them: which family is smaller?</b>
lesson-symmetry-5 = It is number 10. <b>Imagine this board rotated halfway around. What do you see?</b>
lesson-symmetry-6 = The same board. So this family has only 4 members: 11 × 8 + 4 = 92.

lesson-find-the-bug-title = Find the bug
lesson-find-the-bug-about = Trace wrong output back to its cause.
lesson-find-the-bug-1 = A solver prints 7 boards for 4 queens, but there should be 2. Both correct boards are among them. <b>Does it reject too many boards, or too few?</b>
lesson-find-the-bug-2 = Too few: it accepts 5 wrong boards. <b>Step through them. What do all their attacks have in common?</b>
lesson-find-the-bug-3 = Every red line rises to the right. No two queens share a column or a diagonal in the other direction. <b>What number do the queens on this line share?</b>
lesson-find-the-bug-4 = Row + column is 3 for each queen. This correct program tests a square against cols, rising and falling. <b>Which test is missing from the buggy program?</b>
lesson-find-the-bug-5 = The rising test. The verdict uses the same reasoning as you did to find the cause. After the lesson, paste your own output into Check my code.

lesson-call-stack-title = Where does a call return to?
lesson-call-stack-about = Recursion and the call stack, line by line.
lesson-call-stack-1 = Each call to search fills one row, then calls search for the next row. 2 queens are placed. <b>Have the calls that placed them finished?</b>
lesson-call-stack-2 = No, they wait on the stack while the call for row 2 tries its squares. So 3 calls are active. <b>Why does each call need its own col?</b>
lesson-call-stack-3 = To continue where it left off. The last square of row 2 was just rejected. <b>Which line runs next, and in which call?</b> Step the board forward to see.
lesson-call-stack-4 = The call for row 1 continues where it left off. Its col is still 2, so it knows which queen to remove. <b>What if a call reports success instead?</b>
lesson-call-stack-5 = Here the board is full, and the deepest call returns true. <b>How many queens will be removed as the calls return?</b> Step the board forward to see.
lesson-call-stack-6 = None. Each call returns true immediately and skips the line that would remove its queen. So all 4 queens stay.

lesson-propagation-title = Detect dead ends early
lesson-propagation-about = Forward checking and arc consistency.
lesson-propagation-1 = With this queen in the corner, the plain search takes 20 more steps before removing it. <b>How many squares in the other rows can you already rule out?</b> Use the pencil.
lesson-propagation-2 = There are 6. Ruling them out is forward checking. Every row still has squares, so the search continues. <b>What would a queen on the marked square leave in row 2?</b>
lesson-propagation-3 = Nothing. Forward checking only sees that after placing the queen. <b>Could you rule out the square without trying it?</b>
lesson-propagation-4 = Yes. Arc consistency repeatedly rules out any square that attacks all of another row’s remaining squares. <b>Which row runs out of squares?</b> Step the board forward to see.
lesson-propagation-5 = Row 2, before a second queen is placed. The first solution then takes 5 placements, compared with 8 for forward checking. <b>What is the trade-off?</b>
lesson-propagation-6 = More work for each queen: pairs of rows must be compared. So plain forward checking is often enough. <b>Can you predict its moves?</b>

lesson-local-search-title = Repair instead of building
lesson-local-search-about = Hill climbing, plateaus and min-conflicts.
lesson-local-search-1 = Start with all 8 queens on the board. 9 pairs attack each other. You may drag one queen along its row. <b>Which move leaves the fewest pairs?</b>
lesson-local-search-2 = Each square shows how many pairs a move there would leave; the best is 6. Always taking the best move is hill climbing. <b>Does it always reach a solution?</b>
lesson-local-search-3 = No. After 4 moves, 2 pairs are left and no move is better. Of 1,000 random starts, only 160 were solved. <b>How could it get unstuck?</b>
lesson-local-search-4 = It could make sideways moves, which are no worse, to cross the plateau. Now it can make 100 in a row. <b>Will it find a solution?</b> Press Play.
lesson-local-search-5 = Yes, in 47 moves. Now 946 of the 1,000 starts are solved. But each move evaluates every square. <b>What would you do on a huge board?</b>
lesson-local-search-6 = Min-conflicts starts from a greedy placement, picks one attacked queen and evaluates only its row. <b>Is that enough for 1,000 queens?</b> Press Play.
lesson-local-search-7 = Yes, in only 33 steps. But local search finds one solution: it cannot list them all or prove that there is none. For that you need backtracking.

lesson-debugging-title = Debug a solver
lesson-debugging-about = Run buggy code and jump to its first wrong step.
lesson-debugging-1 = This solver should find 2 boards for 4 queens, but finds none. Read its loop. <b>What does it set before the call, and what does it clear after?</b>
lesson-debugging-2 = Now test your guess on a small board. Press Run, and the page jumps to the first wrong step. <b>Which variable causes the bug?</b>
lesson-debugging-3 = The bug is in rising. A queen is removed, but its diagonal stays marked, so safe squares are rejected. <b>Can you fix line 11?</b> Then run it again.
lesson-debugging-4 = Clearing rising[up] there fixes it. This second solver searches correctly and returns 2 boards, but both are empty. <b>Which line has the bug?</b>
lesson-debugging-5 = Line 4 saves the queens array itself, and the search empties it later. Press Run to see that happen. <b>What should it save instead?</b>
lesson-debugging-6 = A copy, such as [...queens]. Both bugs showed up long after their cause, so look for the first wrong step. After the lesson, try your own solver in Check my code.
