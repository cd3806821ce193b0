## What words.ts itself says.

number = { $value }
two-sentences = { $first } { $second }
