<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="epic" title="An Epic Assault">
  <notes>Zones of control, nearest-first hits, support and the result roll.</notes>
  <table width="90" depth="60" units="cm"/>
  <terrain>
    <area id="wood" name="the wood" type="woods" points="57,19 64,17 68,22 66,30 59.5,29"/>
    <area id="scrub" type="scrub" points="18,36 28,34 32,40 27,46 19,44"/>
  </terrain>
  <profile id="heavy-infantry" name="Heavy infantry" kind="infantry" base="40x12mm" speed="15cm" armour="4+" cc="4+" ff="4+"/>
  <profile id="support-infantry" name="Heavy weapons" kind="infantry" base="40x12mm" speed="15cm" armour="4+" cc="5+" ff="3+"/>
  <profile id="line-infantry" name="Line infantry" kind="infantry" base="40x12mm" speed="15cm" armour="none" cc="6+" ff="5+"/>
  <profile id="battle-tank" name="Battle tank" kind="armoured-vehicle" base="18x26mm" traits="reinforced-armour" speed="20cm" armour="4+" cc="6+" ff="4+"/>
  <side id="blue" name="Strike force">
    <group id="strike" name="Heavy detachment" initiative="2+">
      <team id="a1" profile="heavy-infantry" label="Heavy" x="42" y="40" facing="0"/>
      <team id="a2" profile="heavy-infantry" label="Heavy" x="47" y="40" facing="0"/>
      <team id="a3" profile="support-infantry" label="Weapons" x="52" y="43" facing="0"/>
    </group>
  </side>
  <side id="red" name="Garrison">
    <group id="company" name="Infantry company" blast-markers="1">
      <team id="d1" profile="line-infantry" label="Line" x="42" y="27" facing="180"/>
      <team id="d2" profile="line-infantry" label="Line" x="47" y="27" facing="180"/>
      <team id="d3" profile="line-infantry" label="Line" x="44.5" y="23" facing="180"/>
      <team id="d4" profile="line-infantry" label="Line" x="44.5" y="19" facing="180"/>
      <team id="d5" profile="line-infantry" label="Line" x="44.5" y="14.5" facing="180"/>
      <team id="d6" profile="line-infantry" label="Line" x="44.5" y="11" facing="180"/>
    </group>
    <group id="tanks" name="Tank squadron">
      <team id="t1" profile="battle-tank" label="Tank" x="29" y="25" facing="115"/>
      <team id="t2" profile="battle-tank" label="Tank" x="23.5" y="23" facing="115"/>
    </group>
  </side>
  <orders>
    <assault by="strike" on="company"/>
  </orders>
  <history revision="1" seed="1" current="24">
    <comment text="Three units engage a company of six. The company has one blast marker, and tanks nearby."/>
    <event type="stage" rule="epic.action" stage="action" round="1" text="Engage"/>
    <event type="note" rule="epic.target" stage="action" round="1" team="a1" other="d1" group="strike" text="Heavy detachment is ordered to engage Infantry company."/>
    <step n="1" after="0" roll="action" group="strike" dice="4">
      <event type="roll" rule="epic.action" stage="action" round="1" group="strike" dice="4" needs="2" successes="1" text="Heavy detachment needs 2+, and passes its action test."/>
      <comment text="First comes the action test: initiative or more. A failure would mean a blast marker, and no assault."/>
      <event type="stage" rule="epic.charge" stage="charge" round="1" text="Charge"/>
    </step>
    <step n="2" after="1" question="tactic" group="strike" chosen="best">
      <event type="choice" rule="epic.charge" stage="charge" round="1" group="strike" text="Strike force chose “Each as suits it”."/>
    </step>
    <step n="3" after="2" question="charge" team="a1" x="42" y="28.2" facing="0">
      <event type="move" rule="epic.charge" stage="charge" round="1" team="a1" other="d1" path="42,40 42,28.2" facing="0" text="Heavy infantry 1 charges 11.80 cm, into contact with Line infantry 1."/>
      <comment text="A charge is one ordinary move. A unit that comes within 5 cm of an enemy has entered its zone of control, and must go on into contact."/>
    </step>
    <step n="4" after="3" question="charge" team="a2" x="47" y="28.2" facing="0">
      <event type="move" rule="epic.charge" stage="charge" round="1" team="a2" other="d2" path="47,40 47,28.2" facing="0" text="Heavy infantry 2 charges 11.80 cm, into contact with Line infantry 2."/>
    </step>
    <step n="5" after="4" question="charge" team="a3" x="52" y="33.357957" facing="0">
      <event type="move" rule="epic.charge" stage="charge" round="1" team="a3" path="52,43 52,33.357957" facing="0" text="Heavy weapons moves 9.64 cm."/>
      <comment text="This unit is better in a firefight, so it stops short. It stays within 5 cm of a friend, or it would be destroyed."/>
      <highlight team="a3"/>
      <event type="stage" rule="epic.counter-charge" stage="counter-charge" round="1" text="Counter-charge"/>
    </step>
    <step n="6" after="5" question="counter-charge" team="d3" x="44.5" y="23" facing="180" by="player"/>
    <step n="7" after="6" question="counter-charge" team="d4" x="44.5" y="19" facing="180" by="player"/>
    <step n="8" after="7" question="counter-charge" team="d5" x="44.5" y="14.5" facing="180" by="player"/>
    <step n="9" after="8" question="counter-charge" team="d6" x="44.5" y="11" facing="180" by="player">
      <event type="note" rule="epic.counter-charge" stage="counter-charge" round="1" group="company" text="No unit of Garrison counter-charges."/>
      <comment text="The defenders could now counter-charge 5 cm. These stay where they are."/>
      <quiz ask="attack"/>
      <event type="stage" rule="epic.attack" stage="attack" round="1" text="Attacks"/>
    </step>
    <step n="10" after="9" roll="attack" group="strike" dice="5 2">
      <event type="roll" rule="epic.attack" stage="attack" round="1" group="strike" dice="5 2" needs="4" successes="1" text="Heavy detachment in close combat, needing 4+: 1 hit."/>
    </step>
    <step n="11" after="10" roll="attack" group="strike" dice="4">
      <event type="roll" rule="epic.attack" stage="attack" round="1" group="strike" dice="4" needs="3" successes="1" text="Heavy detachment in the firefight, needing 3+: 1 hit."/>
      <event type="note" rule="epic.attack" stage="attack" round="1" team="d6" other="a1" text="Line infantry 6 does not attack: it is 16.00 cm from Heavy infantry 1, outside 15 cm by 1.00 cm."/>
    </step>
    <step n="12" after="11" roll="attack" group="company" dice="3 1">
      <event type="roll" rule="epic.attack" stage="attack" round="1" group="company" dice="3 1" needs="6" successes="0" text="Infantry company in close combat, needing 6+: 0 hits."/>
    </step>
    <step n="13" after="12" roll="attack" group="company" dice="5 2 4">
      <event type="roll" rule="epic.attack" stage="attack" round="1" group="company" dice="5 2 4" needs="5" successes="1" text="Infantry company in the firefight, needing 5+: 1 hit."/>
      <comment text="Each unit rolls one die: close combat if it is in contact, otherwise firefight. Nobody is removed until both sides have rolled."/>
      <event type="stage" rule="epic.allocate" stage="allocate" round="1" text="Allocate hits"/>
      <event type="hit" rule="epic.allocate" stage="allocate" round="1" team="d1" other="a1" text="Line infantry 1 takes a hit."/>
      <event type="hit" rule="epic.allocate" stage="allocate" round="1" team="d2" other="a2" text="Line infantry 2 takes a hit."/>
      <comment text="Hits go to the nearest first, one each. The attackers take one too."/>
      <quiz ask="allocate"/>
    </step>
    <step n="14" after="13" question="allocate" team="d1" group="strike" chosen="a1">
      <event type="choice" rule="epic.allocate" stage="allocate" round="1" team="d1" group="strike" text="Strike force, allocating a hit: Heavy infantry 1."/>
      <event type="hit" rule="epic.allocate" stage="allocate" round="1" team="a1" other="d1" text="Heavy infantry 1 takes a hit."/>
      <event type="stage" rule="epic.save" stage="save" round="1" text="Saves"/>
      <event type="status" rule="epic.save" stage="save" round="1" team="d1" status="destroyed" on="yes" text="Line infantry 1 has no save, and is destroyed."/>
      <event type="status" rule="epic.save" stage="save" round="1" team="d2" status="destroyed" on="yes" text="Line infantry 2 has no save, and is destroyed."/>
    </step>
    <step n="15" after="14" roll="save" team="a1" dice="5">
      <event type="roll" rule="epic.save" stage="save" round="1" team="a1" dice="5" needs="4" successes="1" text="Heavy infantry 1 needs 4+ for its armour, and saves 1 hit."/>
      <comment text="Next, other formations may join in with their firefight values."/>
      <quiz ask="support"/>
      <event type="stage" rule="epic.support" stage="support" round="1" text="Supporting fire"/>
    </step>
    <step n="16" after="15" roll="support" group="tanks" dice="2">
      <event type="roll" rule="epic.support" stage="support" round="1" group="tanks" dice="2" needs="4" successes="0" text="Tank squadron gives supporting fire, needing 4+: 0 hits."/>
      <event type="stage" rule="epic.result" stage="result" round="1" text="Result"/>
    </step>
    <step n="17" after="16" roll="result" group="strike" dice="2 3">
      <event type="roll" rule="epic.result" stage="result" round="1" group="strike" dice="2 3" needs="3" successes="1" text="Strike force scores 7: a die of 3, +2 for kills, +1 no blast markers, +1 enemy has more markers."/>
    </step>
    <step n="18" after="17" roll="result" group="company" dice="5 1">
      <event type="roll" rule="epic.result" stage="result" round="1" group="company" dice="5 1" needs="5" successes="1" text="Garrison scores 6: a die of 5, +1 more units."/>
      <comment text="Each side keeps its higher die. Every kill adds 1, and so does each advantage in numbers or blast markers."/>
      <event type="note" rule="epic.result" stage="result" round="1" group="strike" text="Strike force wins the roll by 1."/>
      <event type="stage" rule="epic.hack-down" stage="hack-down" round="1" text="Hack-down hits"/>
      <event type="note" rule="epic.hack-down" stage="hack-down" round="1" group="company" text="Garrison takes 1 hack-down hit, with no save."/>
      <event type="status" rule="epic.hack-down" stage="hack-down" round="1" team="d3" status="destroyed" on="yes" text="Line infantry 3 is hacked down."/>
      <comment text="The loser takes a hit for each point of the difference, with no save."/>
      <event type="stage" rule="epic.markers" stage="break" round="1" text="Markers and breaking"/>
      <event type="status" rule="epic.loser" stage="break" round="1" group="company" status="broken" on="yes" text="Infantry company has lost the assault, and breaks."/>
      <comment text="And it breaks, however narrowly it lost. It must now get more than 15 cm away."/>
      <event type="change" rule="epic.markers" stage="break" round="1" group="company" field="blast_markers" value="0" text="Infantry company loses its blast markers, and now counts as having one for each unit."/>
      <event type="change" rule="epic.loser" stage="break" round="1" group="tanks" field="blast_markers" value="1" text="Tank squadron was placed to support the losers, and takes 1 blast marker."/>
      <event type="stage" rule="epic.withdraw" stage="withdraw" round="1" text="Withdraw"/>
      <event type="note" rule="epic.withdraw" stage="withdraw" round="1" group="company" text="Infantry company withdraws, and must get more than 15 cm from the enemy."/>
    </step>
    <step n="19" after="18" question="withdraw" team="d6" x="43.272539" y="3.593017" facing="180">
      <event type="move" rule="epic.withdraw" stage="withdraw" round="1" team="d6" path="44.5,11 43.272539,3.593017" facing="180" text="Line infantry 6 withdraws 7.51 cm."/>
    </step>
    <step n="20" after="19" question="withdraw" team="d5" x="43.272539" y="7.093017" facing="180">
      <event type="move" rule="epic.withdraw" stage="withdraw" round="1" team="d5" path="44.5,14.5 43.272539,7.093017" facing="180" text="Line infantry 5 withdraws 7.51 cm."/>
    </step>
    <step n="21" after="20" question="withdraw" team="d4" x="43.272539" y="11.593017" facing="180">
      <event type="move" rule="epic.withdraw" stage="withdraw" round="1" team="d4" path="44.5,19 43.272539,11.593017" facing="180" text="Line infantry 4 withdraws 7.51 cm."/>
      <event type="stage" rule="epic.consolidate" stage="consolidate" round="1" text="Consolidate"/>
    </step>
    <step n="22" after="21" question="consolidate" team="a1" x="42" y="28.2" facing="0"/>
    <step n="23" after="22" question="consolidate" team="a2" x="47" y="28.2" facing="0"/>
    <step n="24" after="23" question="consolidate" team="a3" x="52" y="33.357957" facing="0">
      <event type="note" rule="epic.consolidate" stage="consolidate" round="1" group="strike" text="Heavy detachment holds its ground."/>
      <event type="stage" rule="epic.result" stage="outcome" round="1" text="Outcome"/>
      <event type="note" rule="epic.result" stage="outcome" round="1" group="strike" outcome="attacker-wins" text="Heavy detachment has won the assault."/>
      <comment text="The attrition house rule would have given the company blast markers instead. Press Ctrl+B to compare the two."/>
    </step>
    <step n="25" after="16" roll="result" group="strike" dice="1 1">
      <event type="roll" rule="epic.result" stage="result" round="1" group="strike" dice="1 1" needs="1" successes="2" text="Strike force scores 5: a die of 1, +2 for kills, +1 no blast markers, +1 enemy has more markers."/>
      <comment text="What if the attackers roll two ones?"/>
    </step>
    <step n="26" after="25" roll="result" group="company" dice="5 1">
      <event type="roll" rule="epic.result" stage="result" round="1" group="company" dice="5 1" needs="5" successes="1" text="Garrison scores 6: a die of 5, +1 more units."/>
      <event type="note" rule="epic.result" stage="result" round="1" group="company" text="Garrison wins the roll by 1."/>
      <event type="stage" rule="epic.hack-down" stage="hack-down" round="1" text="Hack-down hits"/>
      <event type="note" rule="epic.hack-down" stage="hack-down" round="1" group="strike" text="Strike force takes 1 hack-down hit, with no save."/>
    </step>
    <step n="27" after="26" question="remove" team="a1" chosen="a1">
      <event type="choice" rule="epic.hack-down" stage="hack-down" round="1" team="a1" text="Strike force, a hit with no save: Heavy infantry 1."/>
      <event type="status" rule="epic.hack-down" stage="hack-down" round="1" team="a1" status="destroyed" on="yes" text="Heavy infantry 1 is hacked down."/>
      <event type="stage" rule="epic.markers" stage="break" round="1" text="Markers and breaking"/>
      <event type="status" rule="epic.loser" stage="break" round="1" group="strike" status="broken" on="yes" text="Heavy detachment has lost the assault, and breaks."/>
      <comment text="They lost nobody in the fighting and killed two, yet it is they who break. That is what the house rule objects to."/>
      <event type="stage" rule="epic.withdraw" stage="withdraw" round="1" text="Withdraw"/>
      <event type="note" rule="epic.withdraw" stage="withdraw" round="1" group="strike" text="Heavy detachment withdraws, and must get more than 15 cm from the enemy."/>
    </step>
    <step n="28" after="27" question="withdraw" team="a3" x="58.924757" y="43.855358" facing="0">
      <event type="move" rule="epic.withdraw" stage="withdraw" round="1" team="a3" path="52,33.357957 58.924757,43.855358" facing="0" text="Heavy weapons withdraws 12.58 cm."/>
    </step>
    <step n="29" after="28" question="withdraw" team="a2" x="53.924757" y="38.697401" facing="0">
      <event type="move" rule="epic.withdraw" stage="withdraw" round="1" team="a2" path="47,28.2 53.924757,38.697401" facing="0" text="Heavy infantry 2 withdraws 12.58 cm."/>
      <event type="stage" rule="epic.consolidate" stage="consolidate" round="1" text="Consolidate"/>
      <event type="change" rule="epic.winner" stage="consolidate" round="1" group="company" field="blast_markers" value="3" text="Infantry company has won, and takes 2 blast markers for its losses."/>
    </step>
    <step n="30" after="29" question="consolidate" team="d3" x="44.5" y="23" facing="180"/>
    <step n="31" after="30" question="consolidate" team="d4" x="44.5" y="19" facing="180"/>
    <step n="32" after="31" question="consolidate" team="d5" x="44.5" y="14.5" facing="180"/>
    <step n="33" after="32" question="consolidate" team="d6" x="44.5" y="11" facing="180">
      <event type="note" rule="epic.consolidate" stage="consolidate" round="1" group="company" text="Infantry company holds its ground."/>
      <event type="stage" rule="epic.result" stage="outcome" round="1" text="Outcome"/>
      <event type="note" rule="epic.result" stage="outcome" round="1" group="strike" outcome="defender-wins" text="Heavy detachment has lost the assault."/>
    </step>
  </history>
</scenario>
