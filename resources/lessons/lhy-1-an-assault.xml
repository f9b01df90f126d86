<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="lhy" title="An Assault on a Hill">
  <notes>Fire markers, the pause, encirclement, assault values and the retreat.</notes>
  <hexmap columns="8" rows="8" labels="A1" top="flat" shifted="even"/>
  <terrain>
    <hexes type="hill" level="1" at="B3 B4 C3 C4 C5 D2 D3 D4 E3 E4"/>
    <hexes type="woods" at="A2 B1 B2 C2 C3"/>
    <hexes type="woods" at="A7 A8 B7 B8"/>
    <hexes type="woods" at="G2 H1 H2"/>
    <hexes type="improved-position" at="C5"/>
    <hexes type="road" at="F1 F2 F3 F4 F5 F6 F7 F8"/>
    <hexes type="wooden-building" at="G5"/>
    <hexes type="stone-building" at="G6"/>
    <hexside type="wall" between="G6 G7"/>
    <hexside type="wall" between="G6 H6"/>
  </terrain>
  <profile id="leader" name="Leader" kind="leader" assault="1" cohesion="7"/>
  <profile id="german-squad" name="German squad" kind="squad" assault="2" small-arms="1" range="10" cohesion="6"/>
  <profile id="mg" name="MG section" kind="mg" assault="1" small-arms="1" range="12" cohesion="6"/>
  <profile id="us-squad" name="US squad" kind="squad" assault="2" small-arms="1" range="8" cohesion="6"/>
  <profile id="section" name="Section" kind="section" assault="1" small-arms="0" range="8" cohesion="6"/>
  <side id="german" name="Germany" colour="#6b7580" edge="bottom">
    <group id="german-platoon" name="German 1st Platoon">
      <team id="steiner" profile="leader" name="Lt. Steiner" label="Steiner" hex="E6"/>
      <team id="german-2" profile="german-squad" name="German 2nd Squad" label="2nd" hex="E6"/>
      <team id="german-3" profile="german-squad" name="German 3rd Squad" label="3rd" cohesion="7" hex="B5"/>
      <team id="german-mg" profile="mg" name="MG section" label="MG" hex="E7"/>
    </group>
  </side>
  <side id="us" name="US Army" colour="#5f7a35" edge="top">
    <group id="us-platoon" name="American platoon">
      <team id="murphy" profile="leader" name="Lt. Murphy" label="Murphy" hex="C4"/>
      <team id="us-2" profile="us-squad" name="American 2nd Squad" label="2nd" hex="C5"/>
      <team id="us-c" profile="section" name="Section c" label="c" hex="C4"/>
      <team id="us-d" profile="section" name="Section d" label="d" hex="D4"/>
    </group>
  </side>
  <orders>
    <fire by="german-mg" on="D4"/>
    <assault by="german-3" on="C5"/>
    <assault by="steiner german-2" on="C5" path="D5"/>
    <fire by="us-d" on="D5"/>
    <move by="murphy us-c" path="C5"/>
  </orders>
  <history revision="1" seed="1" current="12">
    <comment text="The Germans want the dug-in squad on the hill. Nobody rolls a die until both sides have finished acting."/>
    <highlight team="us-2"/>
    <event type="stage" rule="lhy.activation" stage="activation" round="1" text="Actions and reactions"/>
    <event type="change" rule="lhy.fire" stage="activation" round="1" team="us-d" field="fire-markers" value="1" quiet="yes" text="Section d is under 1 fire marker."/>
    <event type="change" rule="lhy.fire" stage="activation" round="1" team="us-d" field="best-marker" value="100" quiet="yes" text="The highest fire marker on Section d is 0."/>
    <event type="note" rule="lhy.fire" stage="activation" round="1" team="german-mg" text="MG section puts a fire marker on D4: 0 (small arms 1, -1 uphill)."/>
    <comment text="Firing only places a marker, to be rolled later. But it works at once: a unit under fire shoots at -1."/>
    <highlight team="us-d"/>
    <event type="note" rule="lhy.fire.range" stage="activation" round="1" text="The range bands have not been entered, so the modifier for 3 hexes was left at zero."/>
    <event type="move" rule="lhy.assault.adjacent" stage="activation" round="1" team="german-3" path="B5 C5" facing="0" text="German 3rd Squad assaults from the next hex, and enters C5 at once."/>
    <comment text="A unit that starts next to the enemy goes straight in."/>
    <event type="status" rule="lhy.assault.pause" stage="activation" round="1" team="steiner" status="pausing" on="yes" quiet="yes" text="Lt. Steiner is under an assault arrow."/>
    <event type="move" rule="lhy.assault.pause" stage="activation" round="1" team="steiner" path="E6 D5" facing="0" text="Lt. Steiner closes on C5, and pauses in D5 under an assault arrow."/>
    <event type="status" rule="lhy.assault.pause" stage="activation" round="1" team="german-2" status="pausing" on="yes" quiet="yes" text="German 2nd Squad is under an assault arrow."/>
    <event type="move" rule="lhy.assault.pause" stage="activation" round="1" team="german-2" path="E6 D5" facing="0" text="German 2nd Squad closes on C5, and pauses in D5 under an assault arrow."/>
    <comment text="From two hexes away, units must pause next to the target. That gives the enemy time to react."/>
    <event type="note" rule="lhy.activation" stage="activation" round="1" group="us-platoon" text="US Army reacts."/>
    <event type="change" rule="lhy.fire" stage="activation" round="1" team="steiner" field="fire-markers" value="1" quiet="yes" text="Lt. Steiner is under 1 fire marker."/>
    <event type="change" rule="lhy.fire" stage="activation" round="1" team="steiner" field="best-marker" value="100" quiet="yes" text="The highest fire marker on Lt. Steiner is 0."/>
    <event type="change" rule="lhy.fire" stage="activation" round="1" team="german-2" field="fire-markers" value="1" quiet="yes" text="German 2nd Squad is under 1 fire marker."/>
    <event type="change" rule="lhy.fire" stage="activation" round="1" team="german-2" field="best-marker" value="100" quiet="yes" text="The highest fire marker on German 2nd Squad is 0."/>
    <event type="note" rule="lhy.fire" stage="activation" round="1" team="us-d" text="Section d puts a fire marker on D5: 0 (small arms 0, -1 under fire, +1 reaction at a mover)."/>
    <comment text="Section d gains 1 for a close, moving target, and loses 1 to the machine gun. Its marker will follow the Germans in."/>
    <event type="move" rule="lhy.reinforce" stage="activation" round="1" team="murphy" path="C4 C5" facing="0" text="Lt. Murphy reinforces C5."/>
    <event type="move" rule="lhy.reinforce" stage="activation" round="1" team="us-c" path="C4 C5" facing="0" text="Section c reinforces C5."/>
    <comment text="Lt. Murphy has seen the enemy act, so he may react too. He brings a section into the fight."/>
    <event type="stage" rule="lhy.assault.pause" stage="adjustment" round="1" text="Marker adjustment"/>
    <step n="1" after="0" question="feint" group="german-platoon" chosen="no">
      <event type="choice" rule="lhy.feint" stage="adjustment" round="1" group="german-platoon" text="Germany chose “Go in”."/>
      <event type="status" rule="lhy.assault.pause" stage="adjustment" round="1" team="steiner" status="pausing" on="no" quiet="yes" text="The assault arrow comes off Lt. Steiner."/>
      <event type="move" rule="lhy.assault.pause" stage="adjustment" round="1" team="steiner" path="D5 C5" facing="0" text="Lt. Steiner ends its pause, and enters C5."/>
      <event type="status" rule="lhy.assault.pause" stage="adjustment" round="1" team="german-2" status="pausing" on="no" quiet="yes" text="The assault arrow comes off German 2nd Squad."/>
      <event type="move" rule="lhy.assault.pause" stage="adjustment" round="1" team="german-2" path="D5 C5" facing="0" text="German 2nd Squad ends its pause, and enters C5."/>
      <event type="status" rule="lhy.encirclement" stage="adjustment" round="1" team="murphy" status="encircled" on="yes" quiet="yes" text="Lt. Murphy is encircled."/>
      <event type="status" rule="lhy.encirclement" stage="adjustment" round="1" team="us-2" status="encircled" on="yes" quiet="yes" text="American 2nd Squad is encircled."/>
      <event type="status" rule="lhy.encirclement" stage="adjustment" round="1" team="us-c" status="encircled" on="yes" quiet="yes" text="Section c is encircled."/>
      <event type="note" rule="lhy.encirclement" stage="adjustment" round="1" text="C5 is encircled: combat units have entered by hexsides that are not adjacent."/>
      <comment text="The pausing units could have feinted. They go in, by a hexside that is not next to the first squad's: that is worth +2."/>
      <event type="stage" rule="lhy.fire.resolution" stage="fire" round="1" text="Fire resolution"/>
      <event type="change" rule="lhy.fire" stage="fire" round="1" team="steiner" field="fire-markers" value="0" quiet="yes" text="Lt. Steiner is under 0 fire markers."/>
      <event type="change" rule="lhy.fire" stage="fire" round="1" team="steiner" field="best-marker" value="0" quiet="yes" text="Lt. Steiner has no fire marker left."/>
      <event type="change" rule="lhy.fire" stage="fire" round="1" team="german-2" field="fire-markers" value="0" quiet="yes" text="German 2nd Squad is under 0 fire markers."/>
      <event type="change" rule="lhy.fire" stage="fire" round="1" team="german-2" field="best-marker" value="0" quiet="yes" text="German 2nd Squad has no fire marker left."/>
    </step>
    <step n="2" after="1" roll="fire" team="german-3" dice="4">
      <event type="roll" rule="lhy.fire.resolution" stage="fire" round="1" team="german-3" dice="4" needs="8" successes="0" text="Fire in C5, at 0, totals 4: not above cohesion 7."/>
      <event type="change" rule="lhy.fire" stage="fire" round="1" team="us-d" field="fire-markers" value="0" quiet="yes" text="Section d is under 0 fire markers."/>
      <event type="change" rule="lhy.fire" stage="fire" round="1" team="us-d" field="best-marker" value="0" quiet="yes" text="Section d has no fire marker left."/>
    </step>
    <step n="3" after="2" roll="fire" team="us-d" dice="3">
      <event type="roll" rule="lhy.fire.resolution" stage="fire" round="1" team="us-d" dice="3" needs="7" successes="0" text="Fire in D4, at 0, totals 3: not above cohesion 6."/>
      <comment text="Now the markers are rolled. A total must be above the victim's cohesion, and neither is."/>
      <event type="stage" rule="lhy.result" stage="assault" round="1" text="Assault"/>
      <event type="note" rule="lhy.value" stage="assault" round="1" group="german-platoon" text="Germany attacks with 8: Lt. Steiner +1, German 2nd Squad +2, German 3rd Squad +2, better cohesion +1, encirclement +2."/>
      <event type="note" rule="lhy.value" stage="assault" round="1" group="us-platoon" text="US Army defends with 6: Lt. Murphy +1, American 2nd Squad +2, Section c +1, improved position +1, attacked from below +1."/>
      <comment text="Each side adds up its units and its advantages. 8 against 6 puts +2 on the attacker's one die."/>
    </step>
    <step n="4" after="3" roll="assault" group="german-platoon" dice="6">
      <event type="roll" rule="lhy.result" stage="assault" round="1" group="german-platoon" dice="6" needs="4" successes="1" text="The assault roll, at +2 (+8 attack, -6 defence), totals 8: the defender retreats and checks cohesion."/>
      <comment text="A total of 6 or more wins the hex."/>
      <quiz ask="retreat"/>
      <event type="stage" rule="lhy.retreat" stage="retreat" round="1" text="Retreat"/>
    </step>
    <step n="5" after="4" question="retreat" team="murphy" hex="C3" facing="0">
      <event type="move" rule="lhy.retreat" stage="retreat" round="1" team="murphy" path="C5 C4 C3" facing="0" text="Lt. Murphy retreats to C3."/>
    </step>
    <step n="6" after="5" question="retreat" team="us-2" hex="C3" facing="0">
      <event type="move" rule="lhy.retreat" stage="retreat" round="1" team="us-2" path="C5 C4 C3" facing="0" text="American 2nd Squad retreats to C3."/>
    </step>
    <step n="7" after="6" question="retreat" team="us-c" hex="C3" facing="0">
      <event type="move" rule="lhy.retreat" stage="retreat" round="1" team="us-c" path="C5 C4 C3" facing="0" text="Section c retreats to C3."/>
      <comment text="Losers go 2 to 4 hexes toward their own edge. Then each one rolls against its cohesion."/>
      <event type="stage" rule="lhy.cohesion" stage="cohesion" round="1" text="Cohesion and casualties"/>
    </step>
    <step n="8" after="7" roll="cohesion" team="murphy" dice="2">
      <event type="roll" rule="lhy.cohesion" stage="cohesion" round="1" team="murphy" dice="2" needs="7" at-most="yes" successes="1" text="Lt. Murphy passes its cohesion check, needing 7 or less."/>
    </step>
    <step n="9" after="8" roll="cohesion" team="us-2" dice="8">
      <event type="roll" rule="lhy.cohesion" stage="cohesion" round="1" team="us-2" dice="8" needs="6" at-most="yes" successes="0" text="American 2nd Squad fails its cohesion check, needing 6 or less."/>
      <event type="status" rule="lhy.cohesion" stage="cohesion" round="1" team="us-2" status="disrupted" on="yes" text="American 2nd Squad is disrupted."/>
      <comment text="The squad rolled over its cohesion, and is disrupted. A second failure would cost it a step."/>
    </step>
    <step n="10" after="9" roll="cohesion" team="us-c" dice="3">
      <event type="roll" rule="lhy.cohesion" stage="cohesion" round="1" team="us-c" dice="3" needs="6" at-most="yes" successes="1" text="Section c passes its cohesion check, needing 6 or less."/>
      <quiz ask="leader-loss"/>
      <event type="stage" rule="lhy.leader-loss" stage="leader-loss" round="1" text="Leader loss"/>
    </step>
    <step n="11" after="10" roll="leader-loss" team="steiner" dice="4">
      <event type="roll" rule="lhy.leader-loss" stage="leader-loss" round="1" team="steiner" dice="4" needs="11" successes="0" text="Lt. Steiner comes through: only 1 or 10 is a loss."/>
    </step>
    <step n="12" after="11" roll="leader-loss" team="murphy" dice="7">
      <event type="roll" rule="lhy.leader-loss" stage="leader-loss" round="1" team="murphy" dice="7" needs="11" successes="0" text="Lt. Murphy comes through: only 1 or 10 is a loss."/>
      <comment text="Win or lose, a leader in an assault is lost one time in five."/>
      <event type="stage" rule="lhy.regroup" stage="regroup" round="1" text="Outcome"/>
      <event type="status" rule="lhy.regroup" stage="regroup" round="1" team="steiner" status="regrouping" on="yes" text="Lt. Steiner is regrouping."/>
      <event type="status" rule="lhy.regroup" stage="regroup" round="1" team="german-2" status="regrouping" on="yes" text="German 2nd Squad is regrouping."/>
      <event type="status" rule="lhy.regroup" stage="regroup" round="1" team="german-3" status="regrouping" on="yes" text="German 3rd Squad is regrouping."/>
      <event type="status" rule="lhy.regroup" stage="regroup" round="1" team="murphy" status="regrouping" on="yes" text="Lt. Murphy is regrouping."/>
      <event type="status" rule="lhy.regroup" stage="regroup" round="1" team="us-c" status="regrouping" on="yes" text="Section c is regrouping."/>
      <event type="status" rule="lhy.encirclement" stage="regroup" round="1" team="murphy" status="encircled" on="no" quiet="yes" text="Lt. Murphy is no longer encircled."/>
      <event type="status" rule="lhy.encirclement" stage="regroup" round="1" team="us-2" status="encircled" on="no" quiet="yes" text="American 2nd Squad is no longer encircled."/>
      <event type="status" rule="lhy.encirclement" stage="regroup" round="1" team="us-c" status="encircled" on="no" quiet="yes" text="Section c is no longer encircled."/>
      <event type="note" rule="lhy.result" stage="regroup" round="1" group="german-platoon" outcome="attacker-wins" text="Germany wins the assault on C5."/>
      <comment text="After a total of 2 to 9, every undisrupted unit on both sides is regrouping, and cannot assault."/>
    </step>
    <step n="13" after="3" roll="assault" group="german-platoon" dice="3">
      <event type="roll" rule="lhy.result" stage="assault" round="1" group="german-platoon" dice="3" needs="4" successes="0" text="The assault roll, at +2 (+8 attack, -6 defence), totals 5: the attacker retreats and checks cohesion."/>
      <comment text="What if the die is a 3? The total is 5, and it is the Germans who retreat and check cohesion."/>
      <event type="stage" rule="lhy.retreat" stage="retreat" round="1" text="Retreat"/>
    </step>
    <step n="14" after="13" question="retreat" team="steiner" hex="B7" facing="0">
      <event type="move" rule="lhy.retreat" stage="retreat" round="1" team="steiner" path="C5 C6 C7 B7" facing="0" text="Lt. Steiner retreats to B7."/>
    </step>
    <step n="15" after="14" question="retreat" team="german-2" hex="B7" facing="0">
      <event type="move" rule="lhy.retreat" stage="retreat" round="1" team="german-2" path="C5 C6 C7 B7" facing="0" text="German 2nd Squad retreats to B7."/>
    </step>
    <step n="16" after="15" question="retreat" team="german-3" hex="B7" facing="0">
      <event type="move" rule="lhy.retreat" stage="retreat" round="1" team="german-3" path="C5 C6 C7 B7" facing="0" text="German 3rd Squad retreats to B7."/>
      <event type="stage" rule="lhy.cohesion" stage="cohesion" round="1" text="Cohesion and casualties"/>
    </step>
    <step n="17" after="16" roll="cohesion" team="steiner" dice="2">
      <event type="roll" rule="lhy.cohesion" stage="cohesion" round="1" team="steiner" dice="2" needs="7" at-most="yes" successes="1" text="Lt. Steiner passes its cohesion check, needing 7 or less."/>
    </step>
    <step n="18" after="17" roll="cohesion" team="german-2" dice="5">
      <event type="roll" rule="lhy.cohesion" stage="cohesion" round="1" team="german-2" dice="5" needs="6" at-most="yes" successes="1" text="German 2nd Squad passes its cohesion check, needing 6 or less."/>
    </step>
    <step n="19" after="18" roll="cohesion" team="german-3" dice="7">
      <event type="roll" rule="lhy.cohesion" stage="cohesion" round="1" team="german-3" dice="7" needs="7" at-most="yes" successes="1" text="German 3rd Squad passes its cohesion check, needing 7 or less."/>
      <event type="stage" rule="lhy.leader-loss" stage="leader-loss" round="1" text="Leader loss"/>
    </step>
    <step n="20" after="19" roll="leader-loss" team="steiner" dice="10">
      <event type="roll" rule="lhy.leader-loss" stage="leader-loss" round="1" team="steiner" dice="10" needs="11" successes="0" text="Lt. Steiner rolls 1 or 10."/>
      <event type="status" rule="lhy.leader-loss" stage="leader-loss" round="1" team="steiner" status="destroyed" on="yes" text="Lt. Steiner is lost."/>
      <comment text="And a 10 costs them their leader. Even at +2, an assault fails three times in ten."/>
    </step>
    <step n="21" after="20" roll="leader-loss" team="murphy" dice="7">
      <event type="roll" rule="lhy.leader-loss" stage="leader-loss" round="1" team="murphy" dice="7" needs="11" successes="0" text="Lt. Murphy comes through: only 1 or 10 is a loss."/>
      <event type="stage" rule="lhy.regroup" stage="regroup" round="1" text="Outcome"/>
      <event type="status" rule="lhy.regroup" stage="regroup" round="1" team="german-2" status="regrouping" on="yes" text="German 2nd Squad is regrouping."/>
      <event type="status" rule="lhy.regroup" stage="regroup" round="1" team="german-3" status="regrouping" on="yes" text="German 3rd Squad is regrouping."/>
      <event type="status" rule="lhy.regroup" stage="regroup" round="1" team="murphy" status="regrouping" on="yes" text="Lt. Murphy is regrouping."/>
      <event type="status" rule="lhy.regroup" stage="regroup" round="1" team="us-2" status="regrouping" on="yes" text="American 2nd Squad is regrouping."/>
      <event type="status" rule="lhy.regroup" stage="regroup" round="1" team="us-c" status="regrouping" on="yes" text="Section c is regrouping."/>
      <event type="status" rule="lhy.encirclement" stage="regroup" round="1" team="murphy" status="encircled" on="no" quiet="yes" text="Lt. Murphy is no longer encircled."/>
      <event type="status" rule="lhy.encirclement" stage="regroup" round="1" team="us-2" status="encircled" on="no" quiet="yes" text="American 2nd Squad is no longer encircled."/>
      <event type="status" rule="lhy.encirclement" stage="regroup" round="1" team="us-c" status="encircled" on="no" quiet="yes" text="Section c is no longer encircled."/>
      <event type="note" rule="lhy.result" stage="regroup" round="1" group="german-platoon" outcome="defender-wins" text="Germany loses the assault on C5."/>
    </step>
  </history>
</scenario>
