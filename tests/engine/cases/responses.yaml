# Triggers and priorities. Ada starts a bolt at Bo, which misses at 1 s. Cy is of her side, and Di of his.
extends: timeline
base:
  fighters: {cy: {side: red, at: [20, 0]}, di: {side: blue, at: [10, 1]}}
  declarations: {ada: {steps: [{id: a1, use: bolt, target: bo}]}}
  rulings: {length: 5}

cases:
  - name: of two events at one instant, that of the lowest id fires the response
    clauses: [T11]
    declarations:
      cy: {steps: [{id: c1, use: dart, target: bo}]}
      bo: {responses: [{id: r1, when: {event: attack}, steps: [{id: b1, use: dart, target: trigger}]}]}
    expect: {fighters: {ada: {health: 9}, cy: {health: 10}}}
  - name: two copies answer two attacks of one instant, and the master is asked about both
    clauses: [T11, T12]
    declarations:
      cy: {steps: [{id: c1, use: dart, target: bo}]}
      bo:
        responses:
          - {id: r1, when: {event: attack}, steps: [{id: b1, use: dart, target: trigger}]}
          - {id: r2, when: {event: attack}, steps: [{id: b2, use: dart, target: trigger}]}
    expect: {steps: {b1: {start: 0.5}, b2: {start: 0.7}}, fighters: {ada: {health: 9}, cy: {health: 9}}, questions: [priority r1, priority r2]}
  - name: one event fires all responses whose triggers differ, the highest priority first
    clauses: [T11, T12]
    declarations:
      bo:
        responses:
          - {id: r1, when: {event: attack}, priority: 0, steps: [{id: b1, use: shield}]}
          - {id: r2, when: {event: attack, by: ada}, priority: 1, steps: [{id: b2, use: shield}]}
    expect: {steps: {b2: {start: 0.5}, b1: {start: 0.75}}, questions: []}
  - name: an ally sets off only a response that names it
    clauses: [T11]
    declarations:
      cy:
        responses:
          - {id: r1, when: {event: attack}, steps: [{id: c1, use: shield}]}
          - {id: r2, when: {event: attack, by: ada}, steps: [{id: c2, use: shield}]}
    expect: {steps: {c1: {why: not_triggered}, c2: {start: 0.5}}}
  - name: a trigger's target matches only one that the step names
    clauses: [F2]
    declarations:
      ada: {steps: [{id: a1, use: mend}, {id: a2, use: mend, target: ada}]}
      bo: {responses: [{id: r1, when: {event: use, ability: mend, target: ada}, steps: [{id: b1, use: shield}]}]}
    expect: {steps: {b1: {start: 1.5}}}
  - name: a blocked attack is a miss and no hit
    clauses: [C7, T11]
    fighters: {bo: {conditions: {shielded: 1}, stats: {evasion: 0}}}
    declarations:
      di:
        responses:
          - {id: r1, when: {event: hit}, steps: [{id: d1, use: shield}]}
          - {id: r2, when: {event: miss, target: bo}, steps: [{id: d2, use: shield}]}
    expect: {steps: {d1: {why: not_triggered}, d2: {start: 1.5}}}
  - name: the blow that fells a fighter fires its response, and later events do not
    clauses: [T15, F2]
    fighters: {bo: {health: 1, stats: {evasion: 0}}}
    declarations:
      ada: {steps: [{id: a1, use: bolt, target: bo}, {id: a2, use: mend}, {id: a3, use: shield}]}
      bo:
        responses:
          - {id: r1, when: {event: hit}, steps: [{id: b1, use: shield}]}
          - {id: r2, when: {event: use, ability: shield}, steps: [{id: b2, use: shield}]}
    expect: {steps: {b1: {why: unable}, b2: {why: not_triggered}}}
  - name: within ignores the fallen until they are healed
    clauses: [F2]
    fighters: {cy: {health: 0, at: [11, 0]}}
    declarations:
      ada: {steps: [{id: a1, use: mend, target: cy}]}
      bo: {responses: [{id: r1, when: {event: within, metres: 2}, steps: [{id: b1, use: shield}]}]}
    expect: {steps: {b1: {start: 1.5}}}
  - name: leaving and coming back is a second event
    clauses: [F5]
    declarations:
      ada: {steps: [{id: a1, use: blink, to: [9, 0]}, {id: a2, use: blink, to: [0, 0]}, {id: a3, use: blink, to: [9, 0]}]}
      bo:
        responses:
          - {id: r1, when: {event: within, metres: 2}, steps: [{id: b1, use: shield}]}
          - {id: r2, when: {event: within, metres: 2}, steps: [{id: b2, use: shield}]}
    expect: {steps: {b1: {start: 0.75}, b2: {start: 1.25}}}
  - name: each distance is its own trigger, and watches only whom it names
    clauses: [T11]
    declarations:
      ada: {movement: {pace: fast, direction: [1, 0]}}
      bo:
        responses:
          - {id: r1, when: {event: within, metres: 1}, steps: [{id: b1, use: shield}]}
          - {id: r2, when: {event: within, metres: 7}, steps: [{id: b2, use: shield}]}
          - {id: r3, when: {event: within, metres: 4, by: cy}, steps: [{id: b3, use: shield}]}
    expect: {steps: {b1: {start: 3.5}, b2: {start: 1.5}, b3: {why: not_triggered}}}
  - name: each circumstance follows its own ruling, and never is an answer
    clauses: [T11, F5]
    declarations:
      bo:
        responses:
          - {id: r1, when: &bell {event: other, text: the bell rings}, steps: [{id: b1, use: shield}]}
          - {id: r2, when: *bell, steps: [{id: b2, use: shield}]}
          - {id: r3, when: *bell, steps: [{id: b3, use: shield}]}
    rulings: {responses: {r1: {at: null}, r2: {at: 0}, r3: {priority: 1}}}
    expect: {steps: {b1: {why: not_triggered}, b2: {start: 0.5}}, questions: [circumstance r3]}
  - name: instead spares the step under way
    clauses: [T11]
    declarations:
      bo: {steps: [{id: b1, use: mend}, {id: b2, use: mend}], responses: [{id: r1, when: {event: attack}, instead: true}]}
    expect: {steps: {b1: {outcome: done}, b2: {why: replaced}}, questions: [priority r1]}
  - name: a response ready as a step finishes goes first, and nobody is asked
    clauses: [T12, T15]
    abilities: {mend: {time: 0.5}}
    declarations:
      bo: {steps: [{id: b1, use: mend}, {id: b2, use: mend}], responses: [{id: r1, when: {event: attack}, steps: [{id: b3, use: shield}]}]}
    expect: {steps: {b3: {start: 0.5}, b2: {start: 0.75}}, questions: []}
  - name: an interrupted step is not refunded
    clauses: [T5, T12]
    declarations:
      bo:
        steps: [{id: b1, use: doom, target: ada}, {id: b2, use: bolt, target: ada}, {id: b3, use: shield}]
        responses: [{id: r1, when: {event: attack}, priority: 1, steps: [{id: b4, use: shield}]}]
    expect: {steps: {b1: {why: interrupted, start: 0}, b2: {why: no_concentration}, b3: {start: 0.75}}}
  - name: a list that can start no step interrupts nothing
    clauses: [T12]
    fighters: {ada: {stats: {evasion: 9}}}
    declarations:
      bo:
        steps: [{id: b1, use: doom, target: ada}]
        responses: [{id: r1, when: {event: attack}, priority: 1, steps: [{id: b2, use: doom, target: ada}, {id: b3, use: punch, target: ada}]}]
    expect: {steps: {b1: {end: 1}, b2: {why: no_concentration}, b3: {why: out_of_range}}}
  - name: a response of low priority ends a wait, and then the plan goes first
    clauses: [T12]
    declarations:
      bo:
        steps: [{id: b1, use: wait, seconds: 3}, {id: b2, use: mend}]
        responses: [{id: r1, when: {event: attack}, priority: -1, steps: [{id: b3, use: shield}]}]
    expect: {steps: {b1: {outcome: done, end: 0.5}, b2: {start: 0.5}, b3: {start: 1.5}}}
  - name: the plan does not end a response's wait
    clauses: [T12]
    declarations:
      bo:
        steps: [{id: b1, use: wait, seconds: 3}, {id: b2, use: mend}]
        responses: [{id: r1, when: {event: attack}, steps: [{id: b3, use: wait, seconds: 1}]}]
    expect: {steps: {b3: {start: 0.5, end: 1.5}, b2: {start: 1.5}}, questions: []}
  - name: a plan that comes into range interrupts a response of low priority
    clauses: [T12, T13]
    declarations:
      ada: {steps: [{id: a1, use: dart, target: bo}, {id: a2, use: mend}, {id: a3, use: blink, to: [9, 0]}]}
      bo:
        steps: [{id: b1, use: punch, target: ada}]
        responses: [{id: r1, when: {event: attack}, priority: -1, steps: [{id: b2, use: ritual}]}]
    expect: {steps: {b2: {why: interrupted, start: 0.5}, b1: {start: 1.45}}}
  - name: of movements ready together, that of the highest priority stands
    clauses: [F5]
    declarations:
      bo:
        responses:
          - {id: r1, when: {event: attack}, movement: {to: [10, 2]}}
          - {id: r2, when: {event: attack, by: ada}, priority: 1, movement: {to: [10, -2]}}
          - {id: r3, when: {event: attack, target: bo}, priority: 1, movement: {to: [12, 0]}}
    expect: {fighters: {bo: {at: [10, -2]}}}
