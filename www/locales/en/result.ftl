## The result of a lesson or a prediction.

result = Result
result-copy = Copy result
result-print = Print
result-name = Name: ____________________
