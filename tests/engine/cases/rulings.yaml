# The master's rulings on steps and fighters.
extends: timeline
base:
  declarations: {ada: {steps: [{id: a1, use: bolt, target: bo}]}}

cases:
  - name: a cancelled step costs no points and no time, and is no problem
    clauses: [C10, F6]
    declarations: {ada: {steps: [{id: a1, use: doom, target: bo}, {id: a2, use: doom, target: bo}]}}
    rulings: {steps: {a1: {outcome: cancelled}}}
    expect: {steps: {a1: {why: ruling, start: null}, a2: {outcome: miss, start: 0}}, problems: []}
  - name: a ruling comes before any other reason
    clauses: [C10]
    fighters: {bo: {health: 0}}
    declarations: {bo: {steps: [{id: b1, use: shield}], responses: [{id: r1, when: {event: hit}, steps: [{id: b2, use: shield}]}]}}
    rulings: {steps: {a1: {outcome: cancelled}, b1: {outcome: cancelled}, b2: {outcome: cancelled}}}
    expect: {steps: {a1: {why: ruling}, b1: {why: ruling}, b2: {why: ruling}}}
  - name: a step made to miss is still paid for
    clauses: [C10]
    declarations: {ada: {steps: [{id: a1, use: doom, target: bo}, {id: a2, use: doom, target: bo}]}}
    rulings: {steps: {a1: {outcome: miss, accuracy: 9}}}
    expect: {steps: {a1: {outcome: miss, damage: 0}, a2: {why: no_concentration}}}
  - name: a forced hit passes a shield, which stays, and a teleport
    clauses: [C10]
    fighters: {bo: {conditions: {shielded: 2}}}
    declarations: {bo: {steps: [{id: b0, use: wait, seconds: 0.5}, {id: b1, use: blink, to: [0, 5]}]}}
    rulings: {steps: {a1: {outcome: hit}}}
    expect: {steps: {a1: {outcome: hit}}, fighters: {bo: {health: 6, at: [0, 5], conditions: {shielded: 1}}}}
  - name: a forced hit must still be made
    clauses: [C10]
    abilities: {bolt: {range: 5}}
    rulings: {steps: {a1: {outcome: hit}}}
    expect: {steps: {a1: {why: out_of_range}}}
  - name: fixed damage is final, and needs a hit
    clauses: [C10]
    fighters: {bo: {stats: {armour: 3}}}
    rounds:
      - rulings: {steps: {a1: {damage: 2}}}
        expect: {steps: {a1: {outcome: miss, damage: 0}}}
      - rulings: {steps: {a1: {damage: 2, evasion: -1}}}
        expect: {steps: {a1: {outcome: hit, evasion: 3, damage: 2}}, fighters: {bo: {health: 8}}}
  - name: a step sent elsewhere flies there, and sets off that target's response
    clauses: [C10, F2]
    fighters: {cy: {at: [0, 20]}}
    declarations: {cy: {responses: [{id: r1, when: {event: attack, target: cy}, steps: [{id: c1, use: shield}]}]}}
    rulings: {steps: {a1: {target: cy}}}
    expect: {steps: {a1: {outcome: blocked, end: 1.5}}}
  - name: a rewrite holds for that step alone, and counts in the problems
    clauses: [C10, T5]
    declarations: {ada: {steps: [{id: a1, use: dart, target: bo}, {id: a2, use: dart, target: bo}, {id: a3, use: dart, target: bo}]}}
    rulings: {steps: {a1: {as: {damage: 3, cost: 4}}}}
    expect: {steps: {a1: {damage: 3}, a2: {damage: 1}, a3: {why: no_concentration}}, problems: [ada over_concentration]}
  - name: either flight key replaces both
    clauses: [F6]
    abilities: {bolt: {flight_speed: null, flight_time: 2}}
    rulings: {steps: {a1: {as: {flight_speed: 10}}}}
    expect: {steps: {a1: {end: 1.5}}}
  - name: a forced hit on no attack, and a miss or a rewrite of a wait, are ignored
    clauses: [F4, F6]
    declarations: {ada: {steps: [{id: a1, use: shield}, {id: a2, use: wait, seconds: 1}, {id: a3, use: other, text: sings}]}}
    rulings: {steps: {a1: {outcome: hit}, a2: {outcome: miss, as: {time: 5, cost: 9}}, a3: {outcome: miss}}}
    expect: {steps: {a1: {outcome: done}, a2: {outcome: done, end: 1.25}, a3: {outcome: failed, end: 2.25}}, problems: []}
  - name: the closing state is set last of all, and nothing ticks it
    clauses: [C10]
    rulings: {fighters: {ada: {after: {health: 3, revealed: false, conditions: {poisoned: 1}}}}}
    expect: {fighters: {ada: {health: 3, revealed: false, conditions: {poisoned: 1}, at: [0, 0]}}}
  - name: a waiver means nothing in Timeline
    clauses: [A11]
    rules: {mode: pve}
    abilities: {bolt: {range: 5}}
    rulings: {steps: {a1: {waive: true}}}
    expect: {steps: {a1: {why: out_of_range}}, problems: []}
