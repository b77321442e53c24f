// What every document shares. All text comes from `data` as strings, which Typst never reads as markup.

#let data = json(bytes(sys.inputs.data))
#let ink = rgb("#171a20")
#let faint = rgb("#565d69")

#let styled(body) = {
  set text(font: "Fira Sans", stretch: 75%, fill: ink, number-type: "lining")
  body
}
