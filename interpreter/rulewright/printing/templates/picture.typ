// All the cards in one picture, each front beside its back.

#import "style.typ": data, faint, styled
#import "card.typ": back, front, width
#show: styled

#let (columns, gap) = (data.layout.columns, data.layout.gap * 1mm)
#set page(width: columns * (2 * width + gap) + gap, height: auto, margin: gap, fill: white)

#grid(
  columns: columns,
  gutter: gap,
  ..range(data.faces.len()).map(number => stack(dir: ltr, front(number), back(number))),
)
#if data.credit != "" { block(above: gap, text(6pt, fill: faint, data.credit)) }
