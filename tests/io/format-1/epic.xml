<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="epic" title="Every Epic attribute">
  <option name="result" value="attrition"/>
  <table width="90" depth="60" units="cm"/>
  <terrain>
    <default type="scrub" cover="5+"/>
    <area id="w" type="woods" sight="blocks" cover="none" infantry="dangerous" vehicles="impassable" war-engines="open" points="5,5 20,5 20,20"/>
  </terrain>
  <profile id="titan" name="Titan" kind="war-engine" base="50mm" traits="reinforced-armour walker" speed="20" armour="4+" cc="3+" ff="3+" damage-capacity="6" damage="1" void-shields="1" critical="extra-damage">
    <weapon name="Fist" used-in="cc" extra-attacks="d3" damage="d3+1" traits="titan-killer"/>
  </profile>
  <profile id="heavy-infantry" name="Heavy infantry" kind="infantry" base="40x12mm" speed="15cm" armour="4+" cc="4+" ff="4+"/>
  <side id="a">
    <group id="g" initiative="1+" blast-markers="1" traits="know-no-fear" status="retaining">
      <team id="t" profile="titan" x="45" y="40" facing="0"/>
    </group>
  </side>
  <side id="b">
    <group id="h">
      <team id="u" profile="heavy-infantry" x="43" y="30" facing="180"/>
      <team id="v" profile="heavy-infantry" x="48" y="29" facing="180"/>
    </group>
  </side>
  <orders>
    <assault by="g" on="h"/>
  </orders>
  <history revision="1" seed="1" current="14">
    <event type="stage" rule="epic.action" stage="action" round="1" text="Engage"/>
    <event type="note" rule="epic.target" stage="action" round="1" team="t" other="u" group="g" text="g is ordered to engage h."/>
    <step n="1" after="0" roll="action" group="g" dice="6" by="player">
      <event type="roll" rule="epic.action" stage="action" round="1" group="g" dice="6" needs="3" successes="1" text="g needs 3+ (-1 blast markers, -1 retaining the initiative), and passes its action test."/>
      <event type="stage" rule="epic.charge" stage="charge" round="1" text="Charge"/>
    </step>
    <step n="2" after="1" question="tactic" group="g" chosen="best">
      <event type="choice" rule="epic.charge" stage="charge" round="1" group="g" text="a chose “Each as suits it”."/>
    </step>
    <step n="3" after="2" question="charge" team="t" x="44.076923" y="33.1" facing="0">
      <event type="move" rule="epic.charge" stage="charge" round="1" team="t" other="u" path="45,40 44.076923,33.1" facing="0" text="Titan charges 6.96 cm, into contact with Heavy infantry 1."/>
    </step>
    <step n="4" after="3" question="barge" team="t" chosen="no">
      <event type="choice" rule="epic.charge.barge" stage="charge" round="1" team="t" text="a chose “Stop here”."/>
      <event type="stage" rule="epic.counter-charge" stage="counter-charge" round="1" text="Counter-charge"/>
    </step>
    <step n="5" after="4" question="counter-charge" team="v" x="48" y="29" facing="180">
      <event type="note" rule="epic.counter-charge" stage="counter-charge" round="1" group="h" text="No unit of b counter-charges."/>
      <event type="stage" rule="epic.attack" stage="attack" round="1" text="Attacks"/>
    </step>
    <step n="6" after="5" question="split" team="t" chosen="0">
      <event type="choice" rule="epic.attack.war-engine" stage="attack" round="1" team="t" text="a chose “0”."/>
    </step>
    <step n="7" after="6" roll="amount" team="t" dice="4">
      <event type="roll" rule="epic.attack.extra" stage="attack" round="1" team="t" dice="4" needs="4" successes="1" text="Titan rolls 4 for its number of extra attacks (Fist)."/>
    </step>
    <step n="8" after="7" roll="attack" group="g" dice="1 1 1 1 1 1" by="player">
      <event type="roll" rule="epic.attack" stage="attack" round="1" group="g" dice="1 1 1 1 1 1" needs="3" successes="0" text="g in the firefight, needing 3+: 0 hits."/>
    </step>
    <step n="9" after="8" roll="attack" team="t" group="g" dice="1 1" by="player">
      <event type="roll" rule="epic.attack.extra" stage="attack" round="1" team="t" group="g" dice="1 1" needs="3" successes="0" text="g, extra attacks (Fist), needing 3+: 0 hits."/>
    </step>
    <step n="10" after="9" roll="attack" group="h" dice="1" by="player">
      <event type="roll" rule="epic.attack" stage="attack" round="1" group="h" dice="1" needs="4" successes="0" text="h in close combat, needing 4+: 0 hits."/>
    </step>
    <step n="11" after="10" roll="attack" group="h" dice="1" by="player">
      <event type="roll" rule="epic.attack" stage="attack" round="1" group="h" dice="1" needs="4" successes="0" text="h in the firefight, needing 4+: 0 hits."/>
      <event type="stage" rule="epic.result" stage="result" round="1" text="Result"/>
    </step>
    <step n="12" after="11" roll="result" group="g" dice="6 1" by="player">
      <event type="roll" rule="epic.result" stage="result" round="1" group="g" dice="6 1" needs="6" successes="1" text="a scores 8: 6, +1 more units, +1 over twice as many."/>
    </step>
    <step n="13" after="12" roll="result" group="h" dice="1 1" by="player">
      <event type="roll" rule="epic.result" stage="result" round="1" group="h" dice="1 1" needs="1" successes="2" text="b scores 2: 1, +1 no blast markers."/>
      <event type="note" rule="epic.result" stage="result" round="1" group="g" text="a wins the roll by 6."/>
      <event type="stage" rule="epic.markers" stage="break" round="1" text="Markers and breaking"/>
      <event type="change" rule="epic.attrition.markers" stage="break" round="1" group="h" field="blast_markers" value="6" text="h takes 6 blast markers for losing the roll."/>
      <event type="status" rule="epic.markers" stage="break" round="1" group="h" status="broken" on="yes" text="h breaks: it has reached its break point of 2 blast markers."/>
      <event type="change" rule="epic.markers" stage="break" round="1" group="h" field="blast_markers" value="0" text="h loses its blast markers, and now counts as having one for each unit."/>
      <event type="note" rule="epic.attrition.excess" stage="break" round="1" group="h" text="h has 4 blast markers more than break it: hits with no save."/>
      <event type="status" rule="epic.attrition.excess" stage="break" round="1" team="u" status="destroyed" on="yes" text="Heavy infantry 1 is lost to an excess blast marker."/>
      <event type="status" rule="epic.attrition.excess" stage="break" round="1" team="v" status="destroyed" on="yes" text="Heavy infantry 2 is lost to an excess blast marker."/>
      <event type="stage" rule="epic.consolidate" stage="consolidate" round="1" text="Consolidate"/>
    </step>
    <step n="14" after="13" question="consolidate" team="t" x="44.076923" y="33.1" facing="0">
      <event type="note" rule="epic.consolidate" stage="consolidate" round="1" group="g" text="g holds its ground."/>
      <event type="stage" rule="epic.result" stage="outcome" round="1" text="Outcome"/>
      <event type="note" rule="epic.result" stage="outcome" round="1" group="g" outcome="attacker-wins" text="g has won the assault."/>
    </step>
  </history>
</scenario>
