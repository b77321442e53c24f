format: 1
name: tic-tac-toe
version: "1.0"
title: Tic-tac-toe
text: Three in a row. The smallest whole game, to read before writing your own.
