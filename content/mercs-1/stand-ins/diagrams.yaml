# STAND-INS. The book shows no firing diagrams, so 2.0's serve. It does give the size of a blast.
patch:
  diagrams:
    Blast:
      text: A circle two cards across.
      source: Grenades
      assumption: It is a shade under two card lengths, so that a throw of one card can clear the thrower.
      radius: 3.9in
  tokens:
    Smoke Cloud: {diameter: 7.8in, assumption: It is as wide as a blast.}
