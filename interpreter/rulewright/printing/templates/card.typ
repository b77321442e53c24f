// The two sides of a card. cards.css gives the web page the same look.

#import "style.typ": data, faint, ink

#let (width, height) = (data.width * 1mm, data.height * 1mm)
#let paper = rgb("#fcfaf5")
#let edge = 1.9mm
#let padding = 2mm
#let corner = 1.2mm
#let legible = 5pt
#let sizes = (9.5, 8.5, 7.75, 7, 6.5, 6, 5.5, 5.25, 5, 4.5, 4, 3.5, 3).map(size => size * 1pt)

#let tint(color, share) = std.color.mix((color, share), (paper, 100% - share), space: rgb)
#let shade(color, share) = std.color.mix((color, share), (ink, 100% - share), space: rgb)
#let caption(words, ..look) = text(size: 0.72em, weight: 700, tracking: 0.03em, ..look, upper(words))

// One line, made smaller until it fits.
#let squeezed(body) = layout(room => {
  let natural = measure(body).width
  let share = if natural > room.width { room.width / natural * 100% } else { 100% }
  scale(share, reflow: true, box(width: natural + 0.1pt, body))
})

// Sets a body in the largest size that fits, and leaves word if that is too small to read.
// The room that is left over is shared among its `gaps`, up to a point.
#let fitted(body, gaps, across, down, name, filler) = context {
  let sized(size, air: 0pt) = block(width: across, {
    set text(size)
    body(air)
  })
  let (size, spare) = (none, 0pt)
  for next in sizes {
    // Text shrinks both ways at once, so a size that is much too large rules out those near it.
    if size != none and (down - spare) * calc.pow(next / size, 2.5) > down and next != sizes.last() {
      continue
    }
    (size, spare) = (next, down - measure(sized(next)).height)
    if spare >= 0pt { break }
  }
  if size < legible [#metadata(name) <crowded>]
  let air = calc.max(0pt, calc.min(spare / gaps, 0.45 * size))
  filler(spare - air * gaps)
  // Clipped only where it must be, since in a picture each clip costs a mask as large as the page.
  place(block(width: across, height: down, clip: spare < 0pt, place(sized(size, air: air))))
}

#let stats(pairs, accent, across, air) = {
  let letters(words) = words.clusters().len()
  let share((label, value)) = calc.max(
    1, letters(value) / 4, ..label.split(" ").map(word => letters(word) / 10),
  )
  let rows = calc.min(calc.ceil(pairs.map(share).sum() * 10mm / across), pairs.len())
  for row in pairs.chunks(calc.ceil(pairs.len() / rows)) {
    block(below: 0.45em + air, grid(
      columns: row.map(pair => share(pair) * 1fr),
      column-gutter: 0.5mm,
      align: center + horizon,
      fill: (_, y) => if y == 0 { tint(accent, 18%) } else { accent },
      inset: (_, y) => (x: 0.1em, y: if y == 0 { 0.4em + air / 2 } else { 0.25em }),
      ..row.map(((_, value)) => text(if letters(value) > 4 { 1.25em } else { 1.7em }, weight: 700, value)),
      ..row.map(((label, _)) => par(leading: 0.2em, caption(label, size: 0.62em))),
    ))
  }
}

#let parts(list, color, accent, across, air) = context {
  let span = list.columns.len() + 1
  let row(place, (name, values, notes, aside)) = {
    let cell = grid.cell.with(fill: if calc.even(place) { tint(accent, 11%) })
    let words = {
      text(weight: 700, name)
      if notes != "" { "  " + box(text(0.85em, fill: color.darken(15%), notes)) }
      if aside != "" { "  " + box(text(0.85em, fill: faint, style: "italic", aside)) }
    }
    (cell(colspan: if values == () { span } else { 1 }, words), ..values.map(cell))
  }
  // The numbers must leave room for the names.
  let column(place, label) = measure(stack(
    caption(label),
    ..list.rows.map(((_, values, ..)) => values.at(place, default: "")),
  )).width + 0.7em.to-absolute()
  let needed = list.columns.enumerate().map(pair => column(..pair)).sum(default: 0pt)
  set text(0.7 * across / calc.max(needed, 0.7 * across) * 1em)
  grid(
    columns: (1fr,) + (auto,) * list.columns.len(),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    inset: (_, y) => (x: 0.35em, y: 0.3em + if y > 0 { air / 2 } else { 0pt }),
    ..(list.label, ..list.columns).map(label => caption(label, fill: color)),
    grid.hline(stroke: 0.6pt + accent),
    ..list.rows.enumerate().map(((place, part)) => row(place, part)).flatten(),
  )
}

// A frame in the card's colour, with a heading above a panel and the imprint below it.
#let side(card, heading, top, foot, panel) = {
  let (color, accent) = (rgb(card.color), rgb(card.accent))
  let bottom = if foot == none { edge } else { 3.6mm }
  let (across, down) = (width - 2 * edge, height - top - bottom)
  let fill = gradient.linear(shade(color, 15%), shade(color, 60%), angle: 20deg, space: rgb)
  set par(leading: 0.42em, spacing: 0.62em)
  set block(spacing: 0.62em)
  box(width: width, height: height, fill: fill, {
    let strip(tall, body) = box(width: across - 1mm, height: tall, align(horizon, body))
    set text(fill: white)
    place(dx: edge + 0.5mm, dy: 0.4mm, strip(top - 0.4mm, heading))
    place(dx: edge + 0.5mm, dy: height - bottom, strip(bottom - 0.6mm, foot))
    set text(fill: ink)
    place(dx: edge, dy: top, box(
      width: across,
      height: down,
      radius: corner,
      fill: paper,
      panel(color, accent, across, down),
    ))
  })
}

#let heading(card, size) = grid(
  columns: (1fr, auto),
  column-gutter: 2mm,
  align: horizon,
  squeezed(text(size, weight: 700, tracking: 0.02em, upper(card.title))),
  context {
    let words = text(6.5pt, weight: 700, fill: ink, tracking: 0.08em, upper(card.subtitle))
    let (slant, tall) = (1.4mm, size)
    let wide = calc.min(measure(words).width, width / 3) + 4 * slant
    box(width: wide, height: tall, {
      place(polygon(fill: rgb(card.accent), (slant, 0mm), (wide, 0mm), (wide - slant, tall), (0mm, tall)))
      pad(x: 2 * slant, box(height: tall, align(horizon, squeezed(words))))
    })
  },
)

// A name's initial in a hexagon, for a side that has neither a picture nor much to say.
#let crest(name, color, side) = box(width: side, height: side, {
  let hexagon(share, ..look) = polygon.regular(vertices: 6, size: side * share, ..look)
  let initial = upper(name.clusters().at(0, default: ""))
  set place(center + horizon)
  place(hexagon(1, stroke: 0.7pt + color))
  place(hexagon(0.9, fill: color.transparentize(80%)))
  place(text(side * 0.55, weight: 700, fill: color, initial))
})

#let ornament(card, across, spare) = if card.art == none and spare > 24mm {
  let side = calc.min(spare - 6mm, across * 0.7)
  place(bottom + center, dy: (side - spare) / 2, crest(card.title, rgb(card.accent), side))
} else if spare > 7mm {
  let words = if card.subtitle == "" { card.title } else { card.subtitle }
  let faded = text(26pt, weight: 700, fill: tint(rgb(card.accent), 20%), upper(words))
  place(bottom + right, box(width: across * 0.7, align(right, squeezed(faded))))
}

#let front(number) = {
  let card = data.faces.at(number)
  side(card, heading(card, 12pt), 8mm, none, (color, accent, across, down) => {
    let (x, y) = (0mm, 0mm)
    if card.art != none {
      if across > down { x = across * 0.27 } else { y = down * 0.4 }
      let (wide, tall) = if x > 0mm { (x, down) } else { (across, y) }
      let picture = image(card.art, width: wide, height: tall, fit: "cover")
      place(box(width: across, height: down, radius: corner, clip: true, picture))
    }
    let (across, down) = (across - x - 2 * padding, down - y - 2 * padding)
    let body(air) = {
      set block(spacing: 0.62em + air)
      for part in card.front {
        if part.shape == "Stats" { stats(part.pairs, accent, across, air) }
        if part.shape == "PartList" { parts(part, color, accent, across, air) }
        if part.shape == "Line" {
          block(inset: (x: 0.35em), caption(part.label, fill: color) + h(0.5em) + part.text)
        }
      }
      if card.text != "" { block(inset: (x: 0.35em), text(style: "italic", card.text)) }
    }
    let lines(part) = 1 + part.at("rows", default: part.at("pairs", default: ()).chunks(2)).len()
    let gaps = card.front.map(lines).sum(default: 0) + 1
    place(dx: x + padding, dy: y + padding, box(width: across, height: down, {
      fitted(body, gaps, across, down, ("front", number), ornament.with(card, across))
    }))
  })
}

#let emblem(words, color) = align(center + horizon, pad(4mm, squeezed(
  text(18pt, weight: 700, tracking: 0.06em, fill: tint(color, 55%), upper(words)),
)))

#let imprint = squeezed(text(4.5pt, data.imprint))

// What others see of a card in a hand.
#let hidden = side(data.blank, none, edge, imprint, (color, accent, across, down) => {
  place(rect(width: across, height: down, radius: corner, fill: shade(color, 70%)))
  let size = calc.min(across, down) * 0.5
  align(center + horizon, stack(
    spacing: size / 6,
    crest(data.title, accent, size),
    pad(x: 4mm, squeezed(text(15pt, weight: 700, tracking: 0.06em, fill: paper, upper(data.title)))),
  ))
})

#let back(number) = {
  if data.backs_alike { return hidden }
  let card = data.faces.at(number)
  side(card, heading(card, 8pt), 5.6mm, imprint, (color, accent, across, down) => {
    if card.back == () { return emblem(data.title, accent) }
    let body(air) = for (name, notes, words) in card.back {
      par(spacing: 0.62em + air, {
        text(weight: 700, fill: color, name) + "  "
        if notes != "" { text(fill: faint, style: "italic", "(" + notes + ") ") }
        words
      })
    }
    let (across, down) = (across - 2 * padding, down - 2 * padding)
    place(dx: padding, dy: padding, box(width: across, height: down, {
      fitted(body, card.back.len(), across, down, ("back", number), ornament.with(card, across))
    }))
  })
}
