// A mod's changes, keywords and rulings: each name beside what there is to say of it.

#import "style.typ": data, faint, styled
#show: styled

#let accent = rgb("#27506b")
#let (across, down) = data.paper.map(side => side * 1mm)
#set document(title: data.title, date: none)
#set text(10pt)
#set par(leading: 0.5em, spacing: 0.6em)
#set page(
  width: across,
  height: down,
  margin: (x: 15mm, top: 15mm, bottom: 24mm),
  footer: context text(7pt, fill: faint, grid(
    columns: (1fr, auto),
    column-gutter: 6mm,
    [#data.versions. #data.credit], counter(page).display(),
  )),
)
#show heading: it => block(width: 100%, above: 1.5em, below: 0.8em, sticky: true, {
  set text(11pt, weight: 700, fill: accent, tracking: 0.04em)
  stack(spacing: 0.35em, upper(it.body), line(length: 100%, stroke: 0.8pt + accent))
})

#block({
  block(width: 100%, inset: 5mm, radius: 1.5mm, fill: accent, {
    set text(fill: white)
    par(text(22pt, weight: 700, data.title))
    par(text(11pt, data.subtitle))
  })
  for words in data.texts { block(above: 4mm, text(11pt, words)) }
})

#for (title, items) in data.parts.filter(((_, items)) => items != ()) {
  heading(title)
  for (name, tag, lines, rule) in items {
    let label = {
      if name != "" { text(weight: 700, name) + " " }
      box(text(7pt, fill: faint, tracking: 0.04em, upper(tag)))
    }
    block(below: 1.1em, grid(columns: (1fr, 3.2fr), column-gutter: 5mm, label, {
      for words in lines { par(words) }
      if rule != "" {
        block(width: 100%, inset: 1.5mm, radius: 1mm, fill: luma(244), text(10pt, raw(rule, block: true)))
      }
    }))
  }
}
