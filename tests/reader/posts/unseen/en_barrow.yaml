language: en
system: timeline
fighters:
  edda: {name: Edda Thornwick, aliases: [], side: a}
  lucan: {name: Lucan Greymantle, aliases: [Luc], side: b}
abilities:
  thrust: {name: Spear Thrust, aliases: [Thrust], kind: attack}
  bash: {name: Shield Bash, aliases: [], kind: attack}
  javelin: {name: Javelin Throw, aliases: [Javelin], kind: attack}
  smite: {name: Radiant Smite, aliases: [Smite], kind: attack}
  shard: {name: Bone Shard, aliases: [], kind: attack}
  drain: {name: Life Drain, aliases: [Drain], kind: attack}
  hands: {name: Grasping Hands, aliases: [], kind: attack}
  guard: {name: Shield Block, aliases: [Block], kind: action}
  shroud: {name: Grave Shroud, aliases: [Shroud], kind: action}
  prayer: {name: Healing Prayer, aliases: [], kind: action}
  blink: {name: Shadow Step, aliases: [], kind: action}
posts:
  - id: 1
    actor: edda
    style: summary
    text: |
      He had dug up the whole north side of the barrow and stacked the turf neatly, which was just like him. Edda stood at the edge of the lantern light with the rain ticking on her helm. The Order had offered to send someone else. She almost wished she'd let them.

      "Put the spade down, Luc. She's been dead three years."

      When he didn't, she took a javelin from the sheaf on her back and let fly, then started up the slope behind her shield.

      [hr][b]Action:[/b] Javelin at Lucan
      [b]Movement:[/b] 5 metres towards him
      [b]Reaction:[/b] if he attacks, Shield Block
    right:
      steps: [{use: javelin, target: lucan}]
      responses: [{when: {event: attack, by: lucan}, steps: [{use: guard}]}]
      movement: {toward: lucan, metres: 5}
  - id: 2
    actor: lucan
    style: prose
    text: |
      Three years, two months and six days. You'd think a sister would keep count.

      The javelin quivers in the spoil heap beside my knee. A warning, or she's out of practice. I wipe my hands on my coat and pull the Grave Shroud around my shoulders, cold as a wet sheet. There are a great many people in this hill and most of them owe me a favour, so I stamp twice and send Grasping Hands up through the mud at Edda's ankles.

      "One more hour. That's all I'm asking."
    right:
      steps: [{use: shroud}, {use: hands, target: edda}]
  - id: 3
    actor: edda
    style: prose
    text: |
      Fingers closed around her boots, brown and thin as roots. One still wore a ring. Edda swallowed her gorge and tore loose a leg at a time, trying not to hear the snapping.

      [i]He used to cry when the cat caught birds.[/i]

      She would not smite him. Not yet, not while there was any other way. She pushed on up the hill toward Lucan and slammed her shield into his chest, meaning to put him on his back and sit on him until he saw sense.
    right:
      steps: [{use: bash, target: lucan}]
      movement: {toward: lucan}
  - id: 4
    actor: lucan
    style: summary
    text: |
      [quote]slammed her shield into his chest[/quote]
      I had forgotten how much of her there is. The shroud takes the worst of it and I still go over the wheelbarrow backwards. Right. No more standing near Edda.

      I scramble off round the far side of the pit, snatching a handful of somebody's ribs as I pass, and they leave my palm like darts.

      (( 2x Bone Shard on Edda, retreating 6m from her. 2 points in evasion. HP 16/20 ))
    right:
      steps: [{use: shard, target: edda}, {use: shard, target: edda}]
      movement: {away: edda, metres: 6}
      invest: {evasion: 2}
  - id: 5
    actor: edda
    style: summary
    text: |
      One splinter shattered on the rim of her shield. The other found the gap above her knee, and the leg went numb in a way that no clean wound ever did. She knelt, pulled it out, and said the words she had said over a hundred other people, never taking her eyes off him.

      "That was a person, Lucan. That was somebody's [i]grandmother[/i]."

      [hr][b]Action:[/b] Healing Prayer (self)
      [b]Movement:[/b] none
      [b]Reaction:[/b] if Lucan casts Life Drain, Radiant Smite on him
      [b]Other:[/b] on guard, Vigilance +2
    right:
      steps: [{use: prayer}]
      responses: [{when: {event: use, ability: drain, by: lucan}, steps: [{use: smite, target: lucan}]}]
      invest: {vigilance: 2}
      alert: true
  - id: 6
    actor: lucan
    style: prose
    text: |
      Grandfather, actually, going by the pelvis, but it doesn't seem the moment.

      Look at her, glowing away. All that life poured out on a scratched knee, when a cupful of it would finish what I came here to do. I swore I'd never use this on family. I've sworn a lot of things.

      I reach across the pit, find the warm thread of her pulse, and begin to drain the life out of her. Only a cupful. If she attacks, I'll Shadow Step before it lands.
    right:
      steps: [{use: drain, target: edda}]
      responses: [{when: {event: attack, by: edda}, steps: [{use: blink}]}]
  - id: 7
    actor: edda
    style: prose
    text: |
      Her smite split the standing stone where he had been. When the glare faded her hands looked ten years older, and that, at last, made it simple. Whoever was crouching over there by the coffin, he had stopped being her little brother some time ago and nobody had written to tell her.

      Edda levelled her spear and charged at him. There was no battle cry. She drove the point at his shoulder with both hands, just as the drillmaster had taught her, and followed it with a shield bash to the jaw.
    right:
      steps: [{use: thrust, target: lucan}, {use: bash, target: lucan}]
      movement: {toward: lucan}
  - id: 8
    actor: lucan
    style: summary
    text: |
      Oh, that's a lot of blood. I see it so seldom fresh.

      I fall into my own shadow and out of the one behind the hawthorn, minus a tooth. The stolen warmth is still cupped in my good hand and I will not spill it. I just need her to stay put. I ask the hill again, and this time I say please.

      (( Shadow Step, then Grasping Hands targeting Thornwick. Staying 8m away from her if I can. Accuracy +2. HP 6/20, this is going great ))
    right:
      steps: [{use: blink}, {use: hands, target: edda}]
      movement: {keep: 8, from: edda}
      invest: {accuracy: 2}
  - id: 9
    actor: edda
    style: summary
    text: |
      They had her to the waist this time. She didn't bother to struggle. Dawn was an hour off, but the Lady had never been particular about the hour, and Edda lifted her spear to the clouds and felt it answered.

      "I'm sorry. I miss her too."

      [hr][b]Action:[/b] Smite on Luc, 4 points into strength
      [b]Movement:[/b] can't, held
      [b]Reaction:[/b] none
    right:
      steps: [{use: smite, target: lucan}]
      invest: {strength: 4}
  - id: 10
    actor: lucan
    style: prose
    text: |
      White, and then the smell of burnt hawthorn. When I can see again my hand is open and there's nothing in it.

      I suppose I ought to be angry. Mostly I'm cold. I drag what's left of the shroud back over myself, more for a blanket than anything, and crawl toward Edda through the wet grass, because she's the only warm thing on this hill.

      "Eddie? Will you help me put the turf back?"
    right:
      steps: [{use: shroud}]
      movement: {toward: edda}
