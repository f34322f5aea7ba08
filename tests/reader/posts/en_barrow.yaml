language: en
system: turns
fighters:
  hal: {name: Halvard Grimsson, aliases: [Hal], side: a}
  nim: {name: Nimue Ashby, aliases: [], side: a}
  w1: {name: Wight 1, aliases: [], side: b}
  w2: {name: Wight 2, aliases: [], side: b}
  king: {name: Barrow King, aliases: [], side: b}
abilities:
  cle: {name: Cleave, aliases: [], kind: attack}
  bash: {name: Shield Bash, aliases: [], kind: attack}
  mis: {name: Magic Missile, aliases: [], kind: attack}
  sun: {name: Sunburst, aliases: [], kind: attack}
  sling: {name: Sling Stone, aliases: [], kind: attack}
  bless: {name: Bless, aliases: [], kind: action}
  pot: {name: Healing Potion, aliases: [], kind: action}
  mir: {name: Mirror Image, aliases: [], kind: action}
posts:
  - id: 1
    actor: hal
    style: prose
    text: |
      Halvard had robbed eleven graves and been sorry about two. This one was shaping up to be the third. He stepped toward the first wight and brought the axe round in a Cleave that would have felled a birch.
    right:
      steps: [{use: step, toward: w1}, {use: cle, target: w1}]
  - id: 2
    actor: nim
    style: prose
    text: |
      I said not to touch the crown. I said it twice, in two languages.

      Sunburst would take too long, so I settle for blessing Hal, who doesn't deserve it, and then three darts of Magic Missile go whining off my fingertips into Wight 2.
    right:
      steps: [{use: bless, target: hal}, {use: mis, target: w2}]
  - id: 3
    actor: hal
    style: summary
    text: |
      Cold fingers scrape over the rim of his shield. He shoves back.

      [i]Rolling: block, then shield bash vs wight 1. 31/40 hp[/i]
    right:
      steps: [{use: defend}, {use: bash, target: w1}]
  - id: 4
    actor: nim
    style: prose
    text: |
      The King is getting up. It takes a while; there's a lot of him.

      "Hal, drink your potion and keep them off me!"

      I shut my eyes, think of noon in my father's barley field, and start gathering the light for a Sunburst.
    right:
      steps: [{use: charge, for: sun}]
  - id: 5
    actor: hal
    style: prose
    text: |
      For once he did as he was told. The healing potion went down in one swallow, tasting of pennies, and he walked toward the Barrow King with his arms spread wide, singing something filthy about the man's mother.
    right:
      steps: [{use: pot}, {use: walk, toward: king}]
  - id: 6
    actor: nim
    style: summary
    text: |
      Noon arrives, nine hundred years late.

      >> Sunburst on the King
      >> Mirror Image w/ my short action
    right:
      steps: [{use: sun, target: king}, {use: mir}]
  - id: 7
    actor: hal
    style: prose
    text: |
      Half blind from Nimue's Sunburst, he swung at the biggest shadow, and hoped. If there was any justice it was the King he was cleaving. No: he knew that stink. He set his feet and cleaved the Barrow King from the collarbone down.
    right:
      steps: [{use: cle, target: king}]
