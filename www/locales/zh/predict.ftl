predict-question =
    { $device ->
        [touch] <b>接下来会怎样？</b>轻点下一个皇后的位置，或按“回溯”。
       *[mouse] <b>接下来会怎样？</b>点击下一个皇后的位置，或按“回溯”。
    }
predict-after-removal = 刚刚撤回了{ $square }的皇后。{ $question }
predict-moved =
    { $outcome ->
        [right] <b>答对了：{ predict-event }。</b>接下来会怎样？
       *[shown] <b>答案：{ predict-event }。</b>接下来会怎样？
    }
predict-event =
    { $event ->
        [remove] 撤回{ $square }的皇后
       *[place] 在{ $square }放置皇后
    }
predict-score =
    { $event ->
        [solution] <b>找到了一个解。你得 { $score } 分，满分 { $moves } 分：</b>每个操作一次答对得 1 分。
       *[other] <b>这是最后一个操作。你得 { $score } 分，满分 { $moves } 分：</b>每个操作一次答对得 1 分。
    }
predict-nothing-left = 从这一步起，<b>已没有可预测的操作</b>。
predict-move = 操作 { $move }
predict-finished = 已完成
predict-so-far =
    { $moves ->
        [0] { "" }
       *[other] 一次答对 { $score }/{ $moves }
    }
predict-result-title = 已完成预测：{ $algorithm }，{ $n }×{ $n }，第 { $first } 至 { $last } 步
predict-result = 一次答对的操作：{ $score }/{ $total }
predict-cursor = { $square }。

predict-rowIsFilled = <b>{ $row }已有皇后。</b>只有回溯才会撤回皇后，且后放的先撤。
predict-rowIsPinned = <b>{ $row }有固定皇后，</b>它不会移动。
predict-rowIsEmpty = <b>{ $row }已无格可选，</b>此算法在放置下一个皇后之前就会发现这一点。
predict-tried = 在当前这些皇后下，<b>{ search-opening }已经试过，</b>搜索不会再试。
predict-earlierIsFree = <b>{ search-opening }是安全的，</b>但同一{ search-row }还有更靠前的可用方格。
predict-rowIsUnfinished = <b>{ $row }还没试完：</b>仍有安全的方格可以尝试。

predict-backtrack = 回溯
predict-show = 看答案
predict-undo = 上一个操作
predict-restart = 重新开始
predict-keys-place = 把下一个皇后放在该格
predict-keys-move = 上一个操作、看答案

worksheet-print = 打印练习题
worksheet-title = 接下来会怎样？{ $algorithm }，{ $n }×{ $n }
worksheet-key = 参考答案：{ $algorithm }，{ $n }×{ $n }
worksheet-task = { $rule }一个操作是指放置一个皇后，或撤回最近放置的皇后。请画出每个操作之后的棋盘。
worksheet-start =
    { $event ->
        [remove] 起点：刚从{ $square }回溯
       *[other] 起点
    }
worksheet-blank = 操作 { $move }：☐ 放置　☐ 回溯
worksheet-answer =
    { $event ->
        [remove] 操作 { $move }：从{ $square }回溯
       *[place] 操作 { $move }：放在{ $square }
    }
