## Share

share-kinds = How to share
share-link = Link
share-picture = Picture
share-iframe = Iframe
share-script = Live board
share-picture-about = Download the picture, put it next to your Markdown file, and paste this line. The picture links to this board.
share-download = Download SVG
share-no-picture = There is no picture of this board here. For a board of more than 32 rows, use Export.
share-step = Lesson step
share-prose = Link in text
share-lesson-about = Opens the page at this step of the lesson.
share-link-about = Opens the page at this board.
share-iframe-about = For course platforms, which remove scripts.
share-script-about = For your own site or blog. The picture inside the tag shows until the script runs. One script supports any number of boards.
share-step-about = Add one for each step inside your <n-queens> element. Back and Next appear automatically.
share-prose-about = Put it in your own text. A click shows this board in the element with id="queens".
# Placeholder for the author's own text in a snippet.
share-placeholder = Your words
share-script-missing = Put the files from dist/site next to your page, except index.html.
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
