## Share

share-kinds = How to share
share-link = Link
share-iframe = Iframe
share-script = Script
share-step = Lesson step
share-prose = Link in text
share-lesson-about = Opens the page at this step of the lesson.
share-link-about = Opens the page at this board.
share-iframe-about = For course platforms, which remove scripts. Under 800 pixels wide, the panels become tabs below the board.
share-script-about = For your own site. One script supports any number of boards.
share-step-about = Add one for each step inside your <n-queens> element. Back and Next appear automatically.
share-prose-about = Put it in your own text. A click shows this board in the element with id="queens".
# Placeholder for the author's own text in a snippet.
share-placeholder = Your words
share-script-missing = Put dist/nqueens.js next to your page.
share-local = This copy is on your own computer, so other people cannot open it. Run “npm run build”, upload dist/site or dist/nqueens.html to any web host, and share from there.
share-text-left-out = The text is too long for a link, so it is not included.
share-challenge = Challenge only, locked
share-challenge-about = Your queens are not included. Others cannot change the puzzle or look up its answer.
share-hints = Allow hints
share-hints-about = Your queens are not included. Others cannot change the puzzle, but hints lead to its answer.
share-work-about = Others see your queens, and can change the puzzle.
share-panels = Panels
share-bare = Board only
share-preview = Preview of the embedded board
# The title of the frame in the snippet.
share-frame-title = N-Queens board
