// Tabletop Simulator's sheets: a page of faces, then a page of their backs.

#import "style.typ": data, styled
#import "card.typ": back, front, height, hidden, width
#show: styled

#for (cards, columns, rows) in data.layout.sheets {
  let blanks = (none,) * (columns * rows - cards.len() - 1)
  for side in (front, back) {
    page(width: columns * width, height: rows * height, margin: 0mm, fill: black, place(grid(
      columns: (width,) * columns,
      rows: (height,) * rows,
      ..cards.map(side),
      ..blanks,
      hidden,
    )))
  }
}
