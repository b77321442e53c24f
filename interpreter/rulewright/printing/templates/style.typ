// What every document shares. All text comes from `data` as strings, which Typst never reads as markup.

#let data = json(bytes(sys.inputs.data))
#let ink = rgb("#171a20")
#let faint = rgb("#565d69")

#let styled(body) = {
  set text(font: "Fira Sans", stretch: 75%, fill: ink, number-type: "lining")
  // A word too long for any line may break anywhere.
  show regex("[\\p{Cased}0-9_]{30,}"): word => word.text.clusters().join(sym.zws)
  body
}
