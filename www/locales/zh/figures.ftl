figure-subjects = 导出内容
figure-board = 棋盘
figure-animation = 动画
figure-filmstrip = 分步图
figure-tree = 搜索树
figure-download-gif = 下载 GIF
figure-download-svg = 下载 SVG
figure-download-latex = 下载 TikZ

figure-from = 从
figure-to = 到
figure-sentences = 附带解说
figure-preview = 预览的帧
figure-part = { $position }（{ $part }）
figure-frames = 共 { $count } 帧，上限为 { $limit } 帧。
figure-collecting = 正在收集各帧
figure-encoding = 正在生成 GIF
figure-cancelled = 已取消。
figure-retry = 重试

figure-too-long = 至少有 { $count } 帧，而上限为 { $limit } 帧。请缩小范围。
figure-overflows = 超过了 { $limit } 帧的上限。请把终点设在 { $last } 之前。
figure-step-overflows = 仅第 { $step } 步执行的代码行数就超过了 { $limit } 帧的上限。请关闭“逐行执行”。
figure-backwards = 范围颠倒了：{ $from } 在 { $to } 之后。
figure-beyond = 没有序号 { $number }：最后一个是 { $last }。
figure-both-ends = 总数尚未算出，因此两个序号须都从开头数起，或都从末尾数起。
figure-too-wide = 分步图要画出每个方格，因此最多支持 { $max } 行的棋盘。当前棋盘可导出为动画。
figure-no-encoder = 无法加载 GIF 编码器。请检查网络连接，或把 nqueens-gif.js 复制到 { $address }。

figure-mark-step = 标出搜索进度
figure-tree-whole = 完整的搜索树。每个节点是一个皇后，标有其列号。
figure-tree-so-far = 到目前为止的搜索树。每个节点是一个皇后，标有其列号。
figure-tree-folded = 整棵树一页放不下，因此折叠了远离当前这一步的分支。
figure-legend-rejected = 受到攻击
