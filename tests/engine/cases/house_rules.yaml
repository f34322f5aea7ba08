# Part H. Ada's dart hits whatever it is aimed at. Bo and Cy stand 2 m apart.
systems: [timeline, turns]
base:
  rules: {}
  abilities:
    dart: {kind: attack, time: 0.2, damage: 1, slot: free}
    potion: {heal: 1}
    blink: {time: 0.5, teleports: true}
  conditions: {shielded: {blocks: true}, mighty: {modifiers: {strength: 4}}}
  fighters:
    ada: {side: red, stats: {accuracy: 3}}
    bo: {side: blue, at: [10, 0]}
    cy: {side: blue, at: [12, 0]}
  declarations: {ada: {steps: [{id: a1, use: dart, target: bo}]}}

cases:
  - name: strength 120 and a sword of 16 strike medium armour twice for 32
    clauses: [H1, H2, H3]
    rules: {armour: percent}
    abilities: {dart: {damage: 16, blows: 2, scaling: [{to: damage, stat: strength, per: 5}]}}
    fighters: {ada: {stats: {strength: 120}}, bo: {stats: {max_health: 100, armour: 20}}}
    expect: {steps: {a1: {damage: 64, blows: [bo hit 32, bo hit 32]}}, fighters: {bo: {health: 36}}}
  - name: accuracy and healing grow with a stat and its modifiers, rounded down
    clauses: [H1]
    abilities: {dart: {scaling: [{to: accuracy, stat: strength, per: 5}]}, potion: {scaling: [{to: heal, stat: strength, times: 2, per: 5}]}}
    fighters: {ada: {health: 1, conditions: {mighty: null}}}
    declarations: {ada: {steps: [{id: a1, use: dart, target: bo}, {id: a2, use: potion}]}}
    expect: {steps: {a1: {accuracy: 4, damage: 1}}, fighters: {ada: {health: 5}}}
  - name: what a percentage leaves is rounded down, and over a hundred leaves nothing
    clauses: [H2]
    rules: {armour: percent}
    abilities: {dart: {damage: 9, radius: 2}}
    fighters: {bo: {stats: {armour: 35}}, cy: {stats: {armour: 150}}}
    expect: {steps: {a1: {blows: [bo hit 5, cy hit 0]}}}
  - name: armour lowers evasion
    clauses: [H2]
    rules: {mode: pve, armour_penalty: 0.5}
    abilities: {dart: {time: 1}}
    fighters: {bo: {stats: {armour: 3, evasion: 4}}}
    expect: {steps: {a1: {outcome: hit, evasion: 3}}}
  - name: an area includes its edge, and spares the user, the fallen and those beyond
    clauses: [H3, F4]
    abilities: {dart: {radius: 10}}
    fighters: {cy: {at: [20, 0]}, di: {at: [20.1, 0]}, ed: {at: [10, 1], health: 0}}
    expect: {steps: {a1: {blows: [bo hit 1, cy hit 1]}}}
  - name: an area may spare a whole side, or nobody
    clauses: [H3]
    abilities: {dart: {radius: 20}}
    fighters: {cy: {side: red}}
    rounds:
      - {rulings: {steps: {a1: {as: {spares: side}}}}, expect: {fighters: {ada: {health: 10}, bo: {health: 9}, cy: {health: 10}}}}
      - {rulings: {steps: {a1: {as: {spares: nobody}}}}, expect: {fighters: {ada: {health: 9}, bo: {health: 8}, cy: {health: 9}}}}
  - name: an area around a point must be in range, and may catch nobody
    clauses: [H3]
    abilities: {dart: {radius: 1, range: 5}}
    declarations: {ada: {steps: [{id: a1, use: dart, to: [5, 0]}, {id: a2, use: dart, to: [10, 0]}]}}
    expect: {steps: {a1: {outcome: miss, damage: 0}, a2: {why: out_of_range}}}
  - name: an area does not follow a target that teleports away from it
    clauses: [H3, T7]
    rules: {system: timeline}
    abilities: {dart: {radius: 2, flight_time: 1}}
    fighters: {di: {at: [50, 1]}}
    declarations: {bo: {steps: [{id: b1, use: blink, to: [50, 0]}]}}
    expect: {fighters: {bo: {health: 10}, cy: {health: 9}, di: {health: 10}}}
  - name: each named target is judged alone, up to the ability's number
    clauses: [H3]
    abilities: {dart: {max_targets: 2}}
    fighters: {bo: {conditions: {shielded: null}}, di: {}}
    declarations: {ada: {steps: [{id: a1, use: dart, target: bo, also: [bo, cy, di]}]}}
    expect: {steps: {a1: {outcome: hit, blows: [bo blocked 0, cy hit 1]}}}
  - name: a further target that is down or out of range is left out
    clauses: [H3]
    abilities: {dart: {max_targets: 4, range: 11}}
    fighters: {di: {health: 0}, ed: {}}
    declarations: {ada: {steps: [{id: a1, use: dart, target: bo, also: [cy, di, ed]}]}}
    expect: {steps: {a1: {blows: [bo hit 1, ed hit 1]}}}
  - name: two blows land at one instant, so one block stops both
    clauses: [H3, C7]
    abilities: {dart: {blows: 2}}
    fighters: {bo: {conditions: {shielded: null}}}
    expect: {steps: {a1: {blows: [bo blocked 0, bo blocked 0]}}}
  - name: one charge powers every blow
    clauses: [H3]
    rules: {system: turns}
    abilities: {dart: {radius: 2, preparation: 1, focus: {damage: 2}}}
    fighters: {ada: {charging: {for: dart, turns: 2}}}
    expect: {steps: {a1: {blows: [bo hit 3, cy hit 3]}}}
  - name: a potion with one use cannot be taken again
    clauses: [H5]
    abilities: {potion: {uses: 1}}
    declarations: {ada: {steps: [{id: a1, use: potion}, {id: a2, use: potion}]}}
    rounds:
      - expect: {steps: {a1: {outcome: done}, a2: {why: no_uses}}, fighters: {ada: {used: {potion: 1}}}, problems: [ada no_uses]}
      - expect: {steps: {a1: {why: no_uses}}}
  - name: a potion that there was no time to drink is not used up
    clauses: [H5, T4]
    rules: {system: timeline}
    abilities: {potion: {uses: 1, cooldown: 1}}
    declarations: {ada: {steps: [{id: a1, use: potion}]}}
    rounds:
      - {rulings: {length: 0.5}, expect: {steps: {a1: {why: out_of_time}}}}
      - expect: {steps: {a1: {outcome: done}}}
  - name: a cool-down of one bars the rest of this round and the next
    clauses: [H5]
    abilities: {dart: {cooldown: 1}}
    declarations: {ada: {steps: [{id: a1, use: dart, target: bo}, {id: a2, use: dart, target: bo}]}}
    rounds:
      - expect: {steps: {a1: {outcome: hit}, a2: {why: cooling_down}}, problems: [ada cooling_down]}
      - expect: {steps: {a1: {why: cooling_down}}, fighters: {ada: {cooldowns: {}}}}
      - expect: {steps: {a1: {outcome: hit}}}
  - name: an attack that passes blocks leaves them standing
    clauses: [H5]
    abilities: {dart: {passes_blocks: true}}
    fighters: {bo: {conditions: {shielded: null}}}
    expect: {fighters: {bo: {health: 9, conditions: {shielded: null}}}}
  - name: a teleport stops at its longest distance
    clauses: [H5]
    abilities: {blink: {teleport_range: 5}}
    declarations: {ada: {steps: [{id: a1, use: blink, to: [6, 8]}]}, bo: {steps: [{id: b1, use: blink, to: [10, 5]}]}}
    expect: {fighters: {ada: {at: [3, 4]}, bo: {at: [10, 5]}}, problems: [ada too_far]}
  - name: a fallback stands in only for the fallen, and only while it is up
    clauses: [H6]
    fighters: {bo: {health: 1}, cy: {health: 1}}
    declarations: {ada: {steps: [{id: a1, <<: &dart {use: dart, target: bo, fallback: cy}}, {id: a2, <<: *dart}, {id: a3, <<: *dart}]}}
    expect: {steps: {a3: {why: target_down}}, fighters: {bo: {health: 0}, cy: {health: 0}}}
  - name: a step waiting for its fallback's range goes back to a target that is healed
    clauses: [H6]
    rules: {system: timeline}
    abilities: {dart: {range: 10}}
    fighters: {bo: {health: 0}}
    declarations: {ada: {steps: [{id: a1, use: dart, target: bo, fallback: cy}]}, cy: {steps: [{id: c1, use: potion, target: bo}]}}
    expect: {steps: {a1: {outcome: hit, start: 1}}}
  - name: running spoils the aim, until a response changes the pace
    clauses: [H7]
    rules: {system: timeline, pace_modifiers: {fast: {accuracy: -2}}}
    declarations:
      ada:
        movement: {pace: fast, away: bo}
        responses: [{id: r1, when: {event: hit, by: ada}, movement: {away: bo}, steps: [{id: a2, use: dart, target: bo}]}]
    expect: {steps: {a1: {accuracy: 1}, a2: {accuracy: 3}}}
  - name: higher dexterity goes first
    clauses: [H8]
    rules: {system: turns, order_by: dexterity}
    fighters: {ada: {health: 1}, bo: {stats: {dexterity: 1}}}
    declarations: {bo: {steps: [{id: b1, use: dart, target: ada}]}}
    expect: {steps: {a1: {why: unable}}}
