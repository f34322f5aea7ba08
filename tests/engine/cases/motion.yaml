# Movement in Timeline, for 3 s. Everyone walks at 1.5 m/s. Curves are worked out by calculus.
extends: timeline
base:
  approximate: true
  rulings: {length: 3}

cases:
  - name: speed factors multiply, and invested strength counts
    clauses: [T14, C9, T6]
    conditions: {lame: {speed: 0.5}, swift: {speed: 3}}
    fighters: {ada: {conditions: {lame: 1, swift: 1}}}
    declarations: {ada: {invest: {strength: 5}, movement: {direction: [0, 1]}}}
    expect: {fighters: {ada: {at: [0, 9]}}}
  - name: the fastest mount counts, at most in full, and the pace multiplies it
    clauses: [T14, F4]
    conditions: {mule: {mount_speed: 2}}
    fighters: {ada: {conditions: {mule: 1, broom: 1}, stats: {riding: 9}}}
    declarations: {ada: {movement: {pace: fast, direction: [0, 1]}}}
    expect: {fighters: {ada: {at: [0, 30]}}}
  - name: no speed is negative
    clauses: [F4]
    fighters: {ada: {stats: {strength: -50}}}
    declarations: {ada: {movement: {away: bo}}}
    expect: {fighters: {ada: {at: [0, 0]}}}
  - name: from the very same spot, away is east
    clauses: [F4]
    fighters: {ada: {at: [10, 0]}}
    declarations: {ada: {movement: {keep: 2, from: bo}}}
    expect: {fighters: {ada: {at: [12, 0]}}}
  - name: one who is caught up with flees east from then on
    clauses: [T14, F4]
    fighters: {bo: {at: [0.9, 1.2]}}
    declarations: {ada: {movement: {pace: fast, keep: 0, from: bo}}, bo: {movement: {away: ada}}}
    expect: {fighters: {ada: {at: [4.8, 2.4]}, bo: {at: [4.8, 2.4]}}}
  - name: a stun stops a fighter where it stands
    clauses: [T15]
    declarations: {ada: {steps: [{id: a1, use: stun, target: bo}]}, bo: {movement: {pace: fast, direction: [0, 1]}}}
    expect: {fighters: {bo: {at: [10, 1.2]}}}
  - name: a movement goes on from where a teleport leaves it
    clauses: [T14]
    declarations: {ada: {movement: {to: [0, 0]}, steps: [{id: a1, use: blink, to: [0, 10]}]}}
    expect: {fighters: {ada: {at: [0, 5.875]}}}
  - name: nobody moves during late landings
    clauses: [T4, T14]
    abilities: {dart: {flight_time: 9}}
    declarations: {ada: {movement: {direction: [0, 1]}, steps: [{id: a1, use: dart, target: bo}]}}
    expect: {fighters: {ada: {at: [0, 4.5]}}}
  - name: a flight is measured at release
    clauses: [T7]
    abilities: {bolt: {flight_speed: 5}}
    declarations: {ada: {steps: [{id: a1, use: bolt, target: bo}]}, bo: {movement: {pace: fast, away: ada}}}
    expect: {steps: {a1: {end: 2.8}}}
  - name: a target that leaves the range spoils the blow
    clauses: [T13]
    fighters: {bo: {at: [1.5, 0]}}
    declarations: {ada: {steps: [{id: a1, use: punch, target: bo}, {id: a2, use: shield}]}, bo: {movement: {away: ada}}}
    expect: {steps: {a1: {why: out_of_range, start: 0}, a2: {start: 0.5}}}
  - name: one quick enough to keep two metres hits with a range of two
    clauses: [T14]
    abilities: {punch: {range: 2, time: 1.013}}
    declarations:
      ada: {movement: {pace: fast, keep: 2, from: bo}, steps: [{id: a1, use: punch, target: bo}]}
      bo: {movement: {direction: [-1, 2]}}
    rulings: {length: 9, steps: {a1: {outcome: hit}}}
    expect: {steps: {a1: {outcome: hit}}}
  - name: the quicker one closes in on the slower, who backs off all the while
    clauses: [T14]
    fighters: {bo: {at: [4, 0]}}
    declarations:
      ada: {movement: {pace: fast, keep: 1, from: bo}, steps: [{id: a1, use: punch, target: bo}]}
      bo: {movement: {keep: 5, from: ada}}
    expect: {steps: {a1: {start: 1.667}}, fighters: {ada: {at: [7.5, 0]}, bo: {at: [8.5, 0]}}}
  - name: two who want the same distance meet and stand
    clauses: [T14]
    declarations: {ada: {movement: {pace: fast, keep: 1, from: bo}}, bo: {movement: {keep: 1, from: ada}}}
    rulings: {length: 60}
    expect: {fighters: {ada: {at: [6, 0]}, bo: {at: [7, 0]}}}
  - name: between equals the distance stays once one of them has its way
    clauses: [T14]
    declarations: {ada: {movement: {keep: 1, from: bo}}, bo: {movement: {keep: 4, from: ada}}}
    expect: {fighters: {ada: {at: [4.5, 0]}, bo: {at: [8.5, 0]}}}
  - name: a pursuer at twice the speed catches up where the curve of pursuit says
    clauses: [T14]
    abilities: {punch: {range: 0}}
    declarations:
      ada: {movement: {pace: fast, keep: 0, from: bo}, steps: [{id: a1, use: punch, target: bo}]}
      bo: {movement: {direction: [0, 1]}}
    rulings: {length: 6}
    expect: {steps: {a1: {start: 4.444}}, fighters: {ada: {at: [10, 9]}}}
  - name: one who keeps a distance is drawn along a tractrix
    clauses: [T14]
    declarations: {ada: {movement: {pace: fast, keep: 10, from: bo}}, bo: {movement: {pace: fast, direction: [0, 1]}}}
    expect: {fighters: {ada: {at: [3.022, 1.837]}}}
  - name: one who keeps a distance is pushed aside by a passer-by
    clauses: [T14]
    fighters: {ada: {at: [8, 6]}, bo: {at: [0, 0]}}
    declarations: {ada: {movement: {pace: fast, keep: 10, from: bo}}, bo: {movement: {pace: fast, direction: [1, 0]}}}
    expect: {fighters: {ada: {at: [10.96, 9.806]}}}
  - name: the campaign's own speeds
    clauses: [T14]
    rules: {base_speed: 2, speed_per_strength: 0.2, pace_fast: 3, pace_normal: 2, riding_base: 2, riding_limit: 1.5}
    fighters: {bo: {conditions: {broom: 1}}}
    declarations: {ada: {movement: {pace: fast, direction: [0, 1]}}, bo: {movement: {direction: [0, 1]}}}
    expect: {fighters: {ada: {at: [0, 27]}, bo: {at: [10, 45]}}}
  - name: three in a ring end where steps of a millisecond bring them
    clauses: [T14]
    fighters: {ada: {at: [4, -5], stats: {strength: 18}}, bo: {at: [-1, -3], stats: {strength: 9}}, cy: {at: [6, -4], stats: {strength: 22}}}
    declarations: {ada: {movement: {keep: 1, from: cy}}, bo: {movement: {keep: 1, from: ada}}, cy: {movement: {keep: 2, from: bo}}}
    expect: {fighters: {ada: {at: [5.39, -3.40]}, bo: {at: [4.48, -3.84]}, cy: {at: [6.20, -2.81]}}}
  - name: a wide curve at a gallop is as exact as a tight one
    clauses: [T14]
    fighters: {ada: {stats: {strength: 290}}, bo: {at: [200, 0], stats: {strength: 290}}}
    declarations: {ada: {movement: {keep: 200, from: bo}}, bo: {movement: {direction: [0, 1]}}}
    rulings: {length: 2.5}
    expect: {fighters: {ada: {at: [13.284, 3.329]}}}
