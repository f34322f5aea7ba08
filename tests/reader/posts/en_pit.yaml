language: en
system: turns
fighters:
  wren: {name: Wren Halloway, aliases: [], side: a}
  osk: {name: Oskar Brandt, aliases: [the Bull], side: b}
abilities:
  jab: {name: Jab, aliases: [], kind: attack}
  hay: {name: Haymaker, aliases: [], kind: attack}
  spear: {name: Spear Thrust, aliases: [], kind: attack}
  net: {name: Net Throw, aliases: [], kind: attack}
  quake: {name: Earthshaker, aliases: [], kind: attack}
  spark: {name: Spark Lash, aliases: [], kind: attack}
  wind: {name: Second Wind, aliases: [], kind: action}
  iron: {name: Iron Skin, aliases: [], kind: action}
  salve: {name: Healing Salve, aliases: [Salve], kind: action}
posts:
  - id: 1
    actor: wren
    style: prose
    text: |
      They'd told her about the Haymaker. Everyone had, with relish: how it had killed a man in Dunmouth, how you could hear it from the street. Wren had nodded and gone on oiling her spear.

      Now she takes one careful step toward Brandt, sand squeaking under her heel, and thrusts the spear at his thigh. Just a question, really. She wants to see how he answers.
    right:
      steps: [{use: step, toward: osk}, {use: spear, target: osk}]
  - id: 2
    actor: osk
    style: summary
    text: |
      Oskar grins and lets his hide go grey and hard. Little fish has a pin. He flicks out his left to see if she flinches.

      [b]TL;DR[/b] - pops Iron Skin, jabs Wren. (Haymaker still on cooldown, 1 turn)
    right:
      steps: [{use: iron}, {use: jab, target: wren}]
  - id: 3
    actor: wren
    style: prose
    text: |
      His jab comes faster than anything that size has a right to, and she tries to duck under it. [i]Spark Lash won't get through that skin. Think.[/i]

      "Is that it? My gran hits harder, and she's been dead six years."

      The net is already off her shoulder. She throws the net at his legs, low and spinning.
    right:
      steps: [{use: defend}, {use: net, target: osk}]
  - id: 4
    actor: osk
    style: prose
    text: |
      I don't bother with the net. Let it hang. I don't throw the Haymaker either, though the crowd's begging for it.

      There's a thing my mother showed me, back in the quarry, about how stone listens if you ask it slow. I sink down on one knee, put both fists to the floor and begin charging Earthshaker.
    right:
      steps: [{use: charge, for: quake}]
  - id: 5
    actor: wren
    style: summary
    text: |
      The sand is [i]humming[/i]. Oh, that's not good. Wren cracks a whip of sparks across his face in the hope of breaking his concentration and scrambles backwards.

      ~ Main: Spark Lash
      ~ Minor: step away from Oskar
      ~ Items left: Salve x1
    right:
      steps: [{use: spark, target: osk}, {use: step, away: osk}]
  - id: 6
    actor: osk
    style: prose
    text: |
      The Spark Lash takes an eyebrow off. Worth it.

      "Should've run further, fish."

      I let Earthshaker go, all of it, straight through the floor at Halloway, and while the benches are still falling over I catch my Second Wind.
    right:
      steps: [{use: quake, target: wren}, {use: wind}]
  - id: 7
    actor: wren
    style: prose
    text: |
      For a while there was only the ceiling, and a great many pigeons leaving it. Something in her side grated when she breathed. She remembered her first bout, how she had won it with a single Spear Thrust and thought the trade an easy one.

      She thumbed the lid off the tin, smeared the salve over her ribs, and got up. Then, because he would never expect it, she ran at the Bull.
    right:
      steps: [{use: salve}, {use: run, toward: osk}]
