# How long a round lasts, what is left at its end, and what concentration pays for.
extends: timeline

cases:
  - name: waits alone finish nobody
    clauses: [T2]
    declarations: {ada: {steps: [{id: a1, use: wait, seconds: 1}]}}
    expect: {length: 3, shortest: null}
  - name: a response without a plan finishes nobody
    clauses: [T2]
    declarations: {ada: {responses: [{id: r1, when: {event: within, metres: 10}, steps: [{id: a1, use: shield}]}]}}
    expect: {length: 3, shortest: null, steps: {a1: {outcome: done}}}
  - name: a response's step counts as carried out, even a failed one
    clauses: [T2, F5]
    declarations:
      ada: {steps: [{id: a1, use: wait, seconds: 2}], responses: [{id: r1, when: {event: within, metres: 10}, steps: [{id: a2, use: shield}]}]}
    rulings: {steps: {a2: {outcome: miss}}}
    expect: {length: 0.75, shortest: 0.75}
  - name: one whose plan was lost by being unable is not finished
    clauses: [T2]
    fighters: {bo: {npc: true}}
    declarations: {ada: {steps: [{id: a1, use: shield}, {id: a2, use: ritual}]}, bo: {steps: [{id: b1, use: stun, target: ada}]}}
    rulings: {steps: {b1: {outcome: hit}}}
    expect: {length: 3, shortest: null}
  - name: a player once finished stays so
    clauses: [F5]
    rules: {min_length: 2}
    declarations: {ada: {steps: [{id: a1, use: shield}]}, bo: {steps: [{id: b1, use: doom, target: ada}]}}
    rulings: {steps: {b1: {outcome: hit}}}
    expect: {length: 2, shortest: 0.25, fighters: {ada: {health: 0}}}
  - name: an attack started at the last moment keeps a responder unfinished
    clauses: [T2, F1]
    fighters: {bo: {npc: true}}
    declarations:
      ada: {steps: [{id: a1, use: mend}], responses: [{id: r1, when: {event: attack}, movement: {away: trigger}}]}
      bo: {steps: [{id: b1, use: mend}, {id: b2, use: bolt, target: ada}]}
    expect: {length: 1.5, steps: {b2: {outcome: hit, end: 2}}, questions: [late_landing b2]}
  - name: ten seconds is the last moment to be finished
    clauses: [T2]
    declarations: {ada: {steps: [{id: a1, use: ritual}]}}
    rounds:
      - rulings: {steps: {a1: {as: {time: 10}}}}
        expect: {length: 10, shortest: 10}
      - rulings: {steps: {a1: {as: {time: 10.001}}}}
        expect: {length: 3, shortest: null, steps: {a1: {why: out_of_time}}}
  - name: with nobody finished in time, a longer least length holds
    clauses: [T2]
    rules: {min_length: 12}
    abilities: {ritual: {time: 11}}
    declarations: {ada: {steps: [{id: a1, use: ritual}]}}
    expect: {length: 12, shortest: 11}
  - name: the master's length is under no least length, and stopping early never lengthens
    clauses: [T2, T3]
    rules: {min_length: 3}
    declarations: {ada: {steps: [{id: a1, use: ritual}]}}
    rounds:
      - {rulings: {length: 1}, expect: {length: 1, shortest: null}}
      - {rulings: {length: 5}, expect: {length: 5, shortest: 2}}
      - {rulings: {stop_at: 5}, expect: {length: 3, shortest: 2}}
      - {rulings: {stop_at: 0}, expect: {length: 0, shortest: null, steps: {a1: {why: out_of_time, start: 0}}}}
  - name: an attack started at the last instant reveals, and its response is out of time
    clauses: [F1]
    declarations:
      ada: {steps: [{id: a1, use: mend}, {id: a2, use: dart, target: bo}]}
      bo: {responses: [{id: r1, when: {event: attack}, steps: [{id: b1, use: shield}]}]}
    rulings: {length: 1}
    expect: {steps: {a2: {why: out_of_time, start: 1, end: null}, b1: {why: out_of_time, start: null}}, fighters: {ada: {revealed: true}}}
  - name: late landings come in time order and set off nothing
    clauses: [T4]
    abilities: {bolt: {accuracy: 5}}
    fighters: {bo: {conditions: {shielded: 1}}}
    declarations:
      ada: {steps: [{id: a1, use: bolt, target: bo}, {id: a2, use: dart, target: bo}]}
      bo: {responses: [{id: r1, when: {event: hit}, steps: [{id: b1, use: shield}]}]}
    rulings: {length: 0.7}
    expect:
      steps: {a2: {outcome: blocked, end: 0.9}, a1: {outcome: hit}, b1: {why: not_triggered}}
      questions: [late_landing a1, late_landing a2]
  - name: only the next step of a list is out of range, and range is checked before cost
    clauses: [T13, F1]
    abilities: {punch: {cost: 9}}
    declarations: {ada: {steps: [{id: a1, use: punch, target: bo}, {id: a2, use: punch, target: bo}, {id: a3, use: shield}]}}
    expect: {steps: {a1: {why: out_of_range}, a2: {why: out_of_time}, a3: {why: out_of_time}}}
  - name: a fighter in a wait is not idle
    clauses: [F1, F5]
    declarations:
      bo: {steps: [{id: b1, use: wait, seconds: 9}], responses: [{id: r1, when: {event: within, metres: 10}, steps: [{id: b2, use: punch, target: trigger}]}]}
    expect: {steps: {b2: {why: out_of_time}}}
  - name: a fallen target comes before a ban, and a ban before range
    clauses: [F1]
    abilities: {punch: {tags: [spell]}}
    fighters: {ada: {conditions: {disarmed: null}}, cy: {health: 0}}
    declarations: {ada: {steps: [{id: a1, use: punch, target: cy}, {id: a2, use: punch, target: bo}]}}
    expect: {steps: {a1: {why: target_down}, a2: {why: forbidden}}}
  - name: a step waiting for range is given up when its target falls
    clauses: [T13, C8]
    fighters: {bo: {health: 1}, cy: {npc: true}}
    declarations: {ada: {steps: [{id: a1, use: punch, target: bo}, {id: a2, use: shield}]}, cy: {steps: [{id: c1, use: dart, target: bo}]}}
    expect: {steps: {a1: {why: target_down}, a2: {start: 0.4}}}
  - name: investments beyond the pool neither count nor are paid
    clauses: [T6]
    declarations: {ada: {invest: {accuracy: 3, evasion: 3}, steps: [{id: a1, use: doom, target: bo}]}}
    expect: {steps: {a1: {outcome: miss, accuracy: 3}}, problems: [ada over_concentration]}
  - name: investments may take the whole pool, and a wait costs nothing
    clauses: [T5, T6]
    declarations: {ada: {invest: {evasion: 5}, steps: [{id: a1, use: wait, seconds: 1}]}, bo: {steps: [{id: b1, use: bolt, target: ada}]}}
    expect: {steps: {a1: {outcome: done}, b1: {evasion: 8}}, problems: []}
  - name: each response need only fit beside the investments, but all draw on one pool
    clauses: [T5]
    declarations:
      ada: {steps: [{id: a1, use: doom, target: bo}], responses: [{id: r1, when: {event: miss, by: ada}, steps: [{id: a2, use: doom, target: bo}]}]}
    expect: {steps: {a2: {why: no_concentration}}, problems: []}
  - name: the pool is fixed as the round starts, with its modifiers
    clauses: [T5, C4]
    conditions: {dazzled: {modifiers: {concentration: -5}}}
    abilities: {dart: {applies: [{condition: dazzled}]}}
    declarations:
      ada: {steps: [{id: a1, use: doom, target: bo}, {id: a2, use: doom, target: bo}]}
      bo: {steps: [{id: b1, use: dart, target: ada}]}
    rulings: {length: 3, fighters: {ada: {modifiers: {concentration: 1}}}}
    expect: {steps: {a2: {start: 1}}, problems: []}
  - name: the campaign's own numbers for the length and for investments
    clauses: [T2, T6]
    rules: {patience: 0.5, fallback_length: 2, investment_gain: 2.5}
    declarations: {ada: {invest: {accuracy: 2}, steps: [{id: a1, use: bolt, target: bo}]}}
    expect: {length: 2, shortest: 1, steps: {a1: {accuracy: 8}}}
