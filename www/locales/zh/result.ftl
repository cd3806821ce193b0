result = 成绩
result-copy = 复制成绩
result-print = 打印
result-name = 姓名：____________________
