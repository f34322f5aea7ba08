# Part H and the fine print. Timeline unless a case says otherwise; Ada hits whatever she aims at.
base:
  rules: {system: timeline}
  abilities:
    dart: {kind: attack, time: 0.2, damage: 1}
    shield: {time: 0.25, applies: [{condition: shielded}]}
  conditions: {shielded: {blocks: true}}
  fighters:
    ada: {side: red, stats: {accuracy: 3}}
    bo: {side: blue, at: [10, 0]}
    cy: {side: blue, at: [12, 0]}
  declarations: {ada: {steps: [{id: a1, use: dart, target: bo}]}}

cases:
  - name: strength 120 and a sword of 16 strike medium armour twice for 32
    clauses: [H1, H2, H3]
    rules: {system: turns, armour: percent}
    abilities: {dart: {damage: 16, blows: 2, scaling: [{to: damage, stat: strength, per: 5}]}}
    fighters: {ada: {stats: {strength: 120}}, bo: {health: 100, stats: {max_health: 100, armour: 20}}}
    expect: {steps: {a1: {damage: 64}}, fighters: {bo: {health: 36}}}
  - name: an area includes its edge and spares those beyond
    clauses: [H3, F4]
    abilities: {dart: {radius: 2}}
    fighters: {di: {at: [12.1, 0]}}
    expect: {fighters: {bo: {health: 9}, cy: {health: 9}, di: {health: 10}}}
  - name: a potion with one use cannot be taken again
    clauses: [H5]
    abilities: {dart: {uses: 1}}
    rounds:
      - expect: {fighters: {ada: {used: {dart: 1}}}}
      - expect: {steps: {a1: {why: no_uses}}, problems: [ada no_uses]}
  - name: a cool-down of one bars the next round
    clauses: [H5]
    abilities: {dart: {cooldown: 1}}
    rounds:
      - expect: {steps: {a1: {outcome: hit}}}
      - expect: {steps: {a1: {why: cooling_down}}}
      - expect: {steps: {a1: {outcome: hit}}}
  - name: a fallback stands in for the fallen
    clauses: [H6]
    fighters: {bo: {health: 0}}
    declarations: {ada: {steps: [{id: a1, use: dart, target: bo, fallback: cy}]}}
    expect: {fighters: {cy: {health: 9}}}
  - name: running spoils the aim
    clauses: [H7]
    rules: {pace_modifiers: {fast: {accuracy: -2}}}
    declarations: {ada: {movement: {pace: fast, away: bo}}}
    expect: {steps: {a1: {accuracy: 1}}}
  - name: higher dexterity goes first
    clauses: [H8, F3]
    rules: {system: turns, order_by: dexterity}
    fighters: {ada: {health: 1}, bo: {stats: {dexterity: 1}}}
    declarations: {bo: {steps: [{id: b1, use: dart, target: ada}]}}
    expect: {steps: {a1: {why: unable}}}
  - name: a fighter in a wait is not idle
    clauses: [F1, F5]
    abilities: {dart: {range: 1}}
    declarations:
      bo:
        steps: [{id: b1, use: wait, seconds: 9}]
        responses: [{id: r1, when: {event: within, metres: 10}, steps: [{id: b2, use: dart, target: trigger}]}]
    expect: {steps: {a1: {why: out_of_range}, b2: {why: out_of_time}}}
  - name: within sees an ambusher a millisecond after its attack starts, and once
    clauses: [F2, F5]
    declarations:
      ada: {conceal: stealth}
      bo:
        responses:
          - {id: r1, when: {event: within, metres: 10}, steps: [{id: b1, use: shield}]}
          - {id: r2, when: {event: within, metres: 10}, steps: [{id: b2, use: shield}]}
    expect: {steps: {b1: {start: 0.501}, b2: {why: not_triggered}}}
  - name: either flight key replaces both
    clauses: [F6]
    abilities: {dart: {flight_time: 2}}
    rulings: {steps: {a1: {as: {flight_speed: 20}}}}
    expect: {steps: {a1: {end: 0.7}}}
  - name: one quick enough to keep two metres hits with a range of two
    clauses: [T14]
    abilities: {dart: {range: 2, time: 1.013}}
    declarations:
      ada: {movement: {pace: fast, keep: 2, from: bo}}
      bo: {movement: {direction: [-1, 2]}}
    expect: {steps: {a1: {outcome: hit}}}
