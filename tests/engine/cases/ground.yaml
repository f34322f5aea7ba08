# G10. Ada's gust hits whatever it is aimed at. Bo stands 4 m east of her.
systems: [timeline, turns]
base:
  rules: {}
  abilities:
    gust: {kind: attack, time: 0.2, slot: free, pushes: 3}
  fighters:
    ada: {side: red}
    bo: {side: blue, at: [4, 0]}
    cy: {side: red, at: [4, -4]}
  declarations: {ada: {steps: [{id: a1, use: gust, target: bo}]}}

cases:
  - name: a step pushes once, however many blows it has
    clauses: [G10]
    abilities: {gust: {blows: 3}}
    expect: {fighters: {ada: {at: [0, 0]}, bo: {at: [7, 0]}}}

  - name: a miss pushes nobody
    clauses: [G10]
    rulings: {steps: {a1: {outcome: miss}}}
    expect: {fighters: {bo: {at: [4, 0]}}}

  - name: a pull stops 1 m short
    clauses: [G10]
    abilities: {gust: {kind: action, pushes: -10}}
    expect: {fighters: {bo: {at: [1, 0]}}}

  - name: a pull moves nobody within 1 m
    clauses: [G10]
    abilities: {gust: {pushes: -10}}
    fighters: {bo: {at: [0.5, 0]}}
    expect: {fighters: {bo: {at: [0.5, 0]}}}

  - name: a blast pushes all around its user, who stays
    clauses: [G10]
    abilities: {gust: {radius: 4, spares: nobody}}
    expect: {fighters: {ada: {at: [0, 0]}, bo: {at: [7, 0]}}}

  - name: pushes at one instant add as vectors
    clauses: [G10]
    rules: {system: timeline}
    declarations: {cy: {steps: [{id: c1, use: gust, target: bo}]}}
    expect: {fighters: {bo: {at: [7, 3]}}}

  - name: one who is pushed goes on from there, and dodges nothing by it
    clauses: [G10]
    rules: {system: timeline}
    abilities: {arrow: {kind: attack, time: 0.1, flight_time: 1, damage: 1}}
    declarations: {bo: {movement: {direction: [1, 0]}}, cy: {steps: [{id: c1, use: arrow, target: bo}]}}
    expect: {steps: {c1: {outcome: hit}}, fighters: {bo: {at: [11.5, 0]}}}

  - name: a late landing still pushes
    clauses: [G10]
    rules: {system: timeline}
    abilities: {gust: {flight_time: 5}}
    rulings: {length: 1}
    expect: {fighters: {bo: {at: [7, 0]}}}
