// Cards on paper, with marks in the margins to cut and fold by.

#import "style.typ": data, faint, styled
#import "card.typ": back, front, height, width
#show: styled

#let (paper, columns, rows, aside, folded, advice) = data.layout
#let (across, down) = paper.map(side => side * 1mm)
#set document(title: data.title, date: none)
#set page(width: across, height: down, margin: 0mm)

#let sides = range(data.faces.len()).map(number => (front(number), back(number))).flatten()
#let pages = sides.chunks(columns * rows)
#let foot = data.layout.foot * 1mm
#let left = (across - columns * width + if aside { foot } else { 0mm }) / 2
#let top = (down - rows * height - if aside { 0mm } else { foot }) / 2

#let mark(x, y, angle, dash: none) = place(dx: x, dy: y, line(
  start: (0.6mm * calc.cos(angle), 0.6mm * calc.sin(angle)),
  length: 4.4mm,
  angle: angle,
  stroke: (thickness: 0.35pt, dash: dash),
))

#for (number, held) in pages.enumerate(start: 1) {
  pagebreak(weak: true)
  let (wide, tall) = (calc.min(held.len(), columns), calc.ceil(held.len() / columns))
  place(dx: left, dy: top, grid(columns: (width,) * columns, rows: height, ..held))
  for column in range(wide + 1) {
    let dash = if folded and calc.odd(column) { "densely-dashed" }
    mark(left + column * width, top, -90deg, dash: dash)
    mark(left + column * width, top + tall * height, 90deg, dash: dash)
  }
  for row in range(tall + 1) {
    mark(left, top + row * height, 180deg)
    mark(left + wide * width, top + row * height, 0deg)
  }
  let credit = block(width: (if aside { down } else { across }) - 20mm, {
    set text(5.5pt, fill: faint)
    set par(leading: 0.4em)
    [#strong(data.title), sheet #number of #pages.len(). #advice #data.credit]
  })
  if aside { place(horizon, dx: 6mm, rotate(-90deg, reflow: true, credit)) }
  else { place(bottom, dx: 10mm, dy: -6mm, credit) }
}
