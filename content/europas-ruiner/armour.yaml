armour:
  Rock: {pansar: 5, text: A coat or plain clothes. It protects no better than nothing.}
  Fältrock: {pansar: 6, text: A field coat.}
  Slitet fältpansar: {pansar: 6, text: Worn field armour.}
  Mc-jacka: {pansar: 6, text: A biker's jacket., source: "7. Anarkister: Mc-knutte"}
  Kevlar: {pansar: 7, text: A kevlar suit.}
  Stridsdräkt: {pansar: 8, text: A battle suit.}
  Cyborgrustning:
    pansar: 10
    cyber_level: 3
    text: Powered armour. If hacked, it has Pansar 8.
    source: "3. Vapen- och pansarlistor; 2. Cybernetiska enheter"
    rules: |
      modify bearer.pansar at most 8 if hacked

equipment:
  Gasmask:
    text: Protects against gas.
    source: "3. Vapen- och pansarlistor"
    rules: |
      modify gas_proof(figure = bearer) to true

  Kravallsköld:
    text: A riot shield, for +1 Pansar.
    source: "3. Vapen- och pansarlistor"
    rules: |
      modify bearer.pansar by +1

  Cyberhjälm:
    text: A helmet with Gasmask, Telelänk and Cyberglasögon. If hacked, it shorts itself out.
    source: "5. Utrustning: Cyberhjälm"
    electronic: true
    cyber_level: 2
    rules: |
      grant [Gasmask, Telelänk, Cyberglasögon]
      modify built_in(gear = [Gasmask, Telelänk, Cyberglasögon]) to true if gear.bearer = bearer
      after Breach(device = self):
        do Eavesdrop(bearer)
        do Disable(self)
