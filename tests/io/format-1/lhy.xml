<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="lhy" title="Every Feature">
  <notes>Every element and attribute of The Last Hundred Yards.</notes>
  <option name="edition" value="3.1"/>
  <option name="blind-hexes" value="1"/>
  <option name="fire-least" value="-3"/>
  <hexmap columns="10" rows="13" labels="A1" top="flat" shifted="even" first-column="2" first-row="0" prefix="2"/>
  <terrain>
    <default type="woods" cost="1" closed="vehicles"/>
    <hexes id="knoll" name="the knoll" type="hill" level="1" at="2D4 2D3 2E3"/>
    <hexes type="improved-position" at="2D4"/>
    <hexes type="urban-building" fire="-2" assault="1" sight="hinders" height="2" cover="no" urban="no" slow="no" at="2J9"/>
    <hexside id="yard" type="wall" between="2D4 2C4 2D4 2C3"/>
    <area id="copse" type="woods" level="1" points="6,1 8,1.5 7.5,3"/>
    <line id="lane" type="road" width="0.2" points="0,10 9,11.5"/>
  </terrain>
  <profile id="own" name="Own squad" label="Own" kind="squad" traits="panzerfaust" assault="2" small-arms="1" range="10" cohesion="6" disrupted-assault="1" disrupted-cohesion="5" section-assault="1"/>
  <profile id="mg" name="MG section" kind="mg" assault="1" small-arms="1" range="12" cohesion="6"/>
  <profile id="eastern-squad" name="Russian or Japanese squad" label="Squad" kind="squad" assault="2" small-arms="0" range="8" cohesion="7"/>
  <profile id="section" name="Section" kind="section" assault="1" small-arms="0" range="8" cohesion="6"/>
  <side id="ger" name="German" colour="#555555" edge="bottom" nationality="other">
    <group id="ger1" name="1st Platoon" company="2">
      <team id="chief" kind="leader" traits="leader" assault="1" cohesion="7" hex="2E5"/>
      <team id="g2" profile="own" hex="2E5"/>
      <team id="g3" profile="own" status="heroic" hex="2C4"/>
      <team id="mg" profile="mg" hex="2F6"/>
      <team id="track" kind="afv" traits="open-topped" assault="2" anti-tank="4" status="motion" hex="2H11" facing="60"/>
      <team id="rider" kind="section" aboard="track"/>
    </group>
  </side>
  <side id="ru" edge="top" nationality="russian">
    <group id="ru1" status="concealed">
      <team id="D4" profile="eastern-squad" hex="2D4"/>
      <team id="2D4" profile="section" hex="2D3"/>
      <team id="r3" profile="section" hex="2E3"/>
    </group>
  </side>
  <orders>
    <fire by="mg" on="r3" traits="enfilade"/>
    <assault by="g3" on="hex:2D4"/>
    <assault by="chief g2" on="D4" path="2E4"/>
    <fire by="r3" on="2E4"/>
    <move by="2D4" path="2D4"/>
    <move by="track" path="2H10 2H9" traits="allowed new-cycle"/>
  </orders>
  <history revision="1" seed="3" current="13">
    <comment text="The start."/>
    <arrow points="3.2,6 2.3,4.5"/>
    <highlight x="2.3" y="4.5" radius="0.6"/>
    <quiz ask="within" team="g3" band="assault"/>
    <step n="1" after="0" sight="no" team="track" other="r3" by="referee">
      <event type="note" rule="engine.referee" stage="activation" round="0" team="track" other="r3" sight="no" text="The referee rules that track and Section 2 cannot see each other."/>
      <event type="stage" rule="lhy.activation" stage="activation" round="1" text="Actions and reactions"/>
      <event type="change" rule="lhy.fire" stage="activation" round="1" team="r3" field="fire-markers" value="1" quiet="yes" text="Section 2 is under 1 fire marker."/>
      <event type="change" rule="lhy.fire" stage="activation" round="1" team="r3" field="best-marker" value="100" quiet="yes" text="The highest fire marker on Section 2 is 0."/>
      <event type="note" rule="lhy.fire" stage="activation" round="1" team="mg" text="MG section puts a fire marker on 2E3: 0 (small arms 1, +1 enfilade, -1 target concealed, -1 uphill)."/>
      <event type="note" rule="lhy.fire.range" stage="activation" round="1" text="The range bands have not been entered, so the modifier for 3 hexes was left at zero."/>
      <event type="move" rule="lhy.assault.adjacent" stage="activation" round="1" team="g3" path="2C4 2D4" facing="0" text="Own squad 2 assaults from the next hex, and enters 2D4 at once."/>
      <event type="status" rule="lhy.assault.pause" stage="activation" round="1" team="chief" status="pausing" on="yes" quiet="yes" text="chief is under an assault arrow."/>
      <event type="move" rule="lhy.assault.pause" stage="activation" round="1" team="chief" path="2E5 2E4" facing="0" text="chief closes on 2D4, and pauses in 2E4 under an assault arrow."/>
      <event type="status" rule="lhy.assault.pause" stage="activation" round="1" team="g2" status="pausing" on="yes" quiet="yes" text="Own squad 1 is under an assault arrow."/>
      <event type="move" rule="lhy.assault.pause" stage="activation" round="1" team="g2" path="2E5 2E4" facing="0" text="Own squad 1 closes on 2D4, and pauses in 2E4 under an assault arrow."/>
      <event type="note" rule="lhy.activation" stage="activation" round="1" group="ru1" text="ru reacts."/>
      <event type="change" rule="lhy.fire" stage="activation" round="1" team="chief" field="fire-markers" value="1" quiet="yes" text="chief is under 1 fire marker."/>
      <event type="change" rule="lhy.fire" stage="activation" round="1" team="chief" field="best-marker" value="100" quiet="yes" text="The highest fire marker on chief is 0."/>
      <event type="change" rule="lhy.fire" stage="activation" round="1" team="g2" field="fire-markers" value="1" quiet="yes" text="Own squad 1 is under 1 fire marker."/>
      <event type="change" rule="lhy.fire" stage="activation" round="1" team="g2" field="best-marker" value="100" quiet="yes" text="The highest fire marker on Own squad 1 is 0."/>
      <event type="note" rule="lhy.fire" stage="activation" round="1" team="r3" text="Section 2 puts a fire marker on 2E4: 0 (small arms 0, -1 under fire, +1 reaction at a mover)."/>
      <event type="move" rule="lhy.reinforce" stage="activation" round="1" team="2D4" path="2D3 2D4" facing="0" text="Section 1 reinforces 2D4."/>
      <event type="stage" rule="lhy.assault.pause" stage="adjustment" round="1" text="Marker adjustment"/>
    </step>
    <step n="2" after="1" question="feint" group="ger1" chosen="no">
      <event type="choice" rule="lhy.feint" stage="adjustment" round="1" group="ger1" text="German chose “Go in”."/>
      <event type="status" rule="lhy.assault.pause" stage="adjustment" round="1" team="chief" status="pausing" on="no" quiet="yes" text="The assault arrow comes off chief."/>
      <event type="move" rule="lhy.assault.pause" stage="adjustment" round="1" team="chief" path="2E4 2D4" facing="0" text="chief ends its pause, and enters 2D4."/>
      <event type="status" rule="lhy.assault.pause" stage="adjustment" round="1" team="g2" status="pausing" on="no" quiet="yes" text="The assault arrow comes off Own squad 1."/>
      <event type="move" rule="lhy.assault.pause" stage="adjustment" round="1" team="g2" path="2E4 2D4" facing="0" text="Own squad 1 ends its pause, and enters 2D4."/>
      <event type="status" rule="lhy.encirclement" stage="adjustment" round="1" team="D4" status="encircled" on="yes" quiet="yes" text="Russian or Japanese squad is encircled."/>
      <event type="status" rule="lhy.encirclement" stage="adjustment" round="1" team="2D4" status="encircled" on="yes" quiet="yes" text="Section 1 is encircled."/>
      <event type="note" rule="lhy.encirclement" stage="adjustment" round="1" text="2D4 is encircled: combat units have entered by hexsides that are not adjacent."/>
      <event type="stage" rule="lhy.activation" stage="activation" round="1" text="Actions and reactions"/>
      <event type="note" rule="lhy.activation" stage="activation" round="1" group="ger1" text="German begins a new activation cycle."/>
      <event type="move" rule="lhy.move" stage="activation" round="1" team="track" path="2H11 2H10 2H9" facing="60" text="track moves to 2H9."/>
      <event type="stage" rule="lhy.fire.resolution" stage="fire" round="1" text="Fire resolution"/>
      <event type="change" rule="lhy.fire" stage="fire" round="1" team="chief" field="fire-markers" value="0" quiet="yes" text="chief is under 0 fire markers."/>
      <event type="change" rule="lhy.fire" stage="fire" round="1" team="chief" field="best-marker" value="0" quiet="yes" text="chief has no fire marker left."/>
      <event type="change" rule="lhy.fire" stage="fire" round="1" team="g2" field="fire-markers" value="0" quiet="yes" text="Own squad 1 is under 0 fire markers."/>
      <event type="change" rule="lhy.fire" stage="fire" round="1" team="g2" field="best-marker" value="0" quiet="yes" text="Own squad 1 has no fire marker left."/>
    </step>
    <step n="3" after="2" roll="fire" team="g2" dice="9">
      <event type="roll" rule="lhy.fire.resolution" stage="fire" round="1" team="g2" dice="9" needs="8" successes="1" text="Fire in 2D4, at -1 (-1 leader), totals 8: above cohesion 6."/>
    </step>
    <step n="4" after="3" roll="chance" team="g2" dice="8">
      <event type="roll" rule="lhy.fire.victim" stage="fire" round="1" team="g2" dice="8" needs="11" successes="0" text="Units in 2D4 tie as the victim, and a die decides: 5 faces for each, in order."/>
      <event type="note" rule="lhy.fire.victim" stage="fire" round="1" team="g3" text="The fire in 2D4 falls on Own squad 2."/>
      <event type="change" rule="lhy.casualty" stage="fire" round="1" team="g3" field="steps" value="1" text="Own squad 2 takes a casualty, and becomes a section."/>
      <event type="status" rule="lhy.cohesion" stage="fire" round="1" team="g3" status="disrupted" on="yes" text="Own squad 2 is disrupted."/>
    </step>
    <step n="5" after="4" roll="cohesion" team="chief" dice="5">
      <event type="roll" rule="lhy.cohesion" stage="fire" round="1" team="chief" dice="5" needs="7" at-most="yes" successes="1" text="chief passes its cohesion check, needing 7 or less."/>
    </step>
    <step n="6" after="5" roll="cohesion" team="g2" dice="1">
      <event type="roll" rule="lhy.cohesion" stage="fire" round="1" team="g2" dice="1" needs="6" at-most="yes" successes="1" text="Own squad 1 passes its cohesion check, needing 6 or less."/>
      <event type="change" rule="lhy.fire" stage="fire" round="1" team="r3" field="fire-markers" value="0" quiet="yes" text="Section 2 is under 0 fire markers."/>
      <event type="change" rule="lhy.fire" stage="fire" round="1" team="r3" field="best-marker" value="0" quiet="yes" text="Section 2 has no fire marker left."/>
    </step>
    <step n="7" after="6" roll="fire" team="r3" dice="5">
      <event type="roll" rule="lhy.fire.resolution" stage="fire" round="1" team="r3" dice="5" needs="7" successes="0" text="Fire in 2E3, at 0, totals 5: not above cohesion 6."/>
      <event type="stage" rule="lhy.result" stage="assault" round="1" text="Assault"/>
      <event type="note" rule="lhy.value" stage="assault" round="1" group="ger1" text="German attacks with 6: chief +1, Own squad 1 +2, Own squad 2 +1, envelopment +2."/>
      <event type="note" rule="lhy.value" stage="assault" round="1" group="ru1" text="ru defends with 7: Russian or Japanese squad +2, Section 1 +1, better cohesion +1, improved position +1, attacked from below +1, concealed +1."/>
    </step>
    <step n="8" after="7" roll="assault" group="ger1" dice="10" by="player">
      <event type="roll" rule="lhy.result" stage="assault" round="1" group="ger1" dice="10" needs="7" successes="1" text="The assault roll, at -1 (+6 attack, -7 defence), totals 9: the defender retreats and checks cohesion."/>
      <event type="stage" rule="lhy.retreat" stage="retreat" round="1" text="Retreat"/>
    </step>
    <step n="9" after="8" question="retreat" team="D4" hex="2D2" facing="0">
      <event type="move" rule="lhy.retreat" stage="retreat" round="1" team="D4" path="2D4 2D3 2D2" facing="0" text="Russian or Japanese squad retreats to 2D2."/>
    </step>
    <step n="10" after="9" question="retreat" team="2D4" hex="2D2" facing="0">
      <event type="move" rule="lhy.retreat" stage="retreat" round="1" team="2D4" path="2D4 2D3 2D2" facing="0" text="Section 1 retreats to 2D2."/>
      <event type="stage" rule="lhy.cohesion" stage="cohesion" round="1" text="Cohesion and casualties"/>
    </step>
    <step n="11" after="10" roll="cohesion" team="D4" dice="7">
      <event type="roll" rule="lhy.cohesion" stage="cohesion" round="1" team="D4" dice="7" needs="7" at-most="yes" successes="1" text="Russian or Japanese squad passes its cohesion check, needing 7 or less."/>
    </step>
    <step n="12" after="11" roll="cohesion" team="2D4" dice="7">
      <event type="roll" rule="lhy.cohesion" stage="cohesion" round="1" team="2D4" dice="7" needs="6" at-most="yes" successes="0" text="Section 1 fails its cohesion check, needing 6 or less."/>
      <event type="status" rule="lhy.casualty" stage="cohesion" round="1" team="2D4" status="destroyed" on="yes" text="Section 1 takes a casualty, and is removed."/>
      <event type="stage" rule="lhy.leader-loss" stage="leader-loss" round="1" text="Leader loss"/>
    </step>
    <step n="13" after="12" roll="leader-loss" team="chief" dice="5" by="player">
      <event type="roll" rule="lhy.leader-loss" stage="leader-loss" round="1" team="chief" dice="5" needs="11" successes="0" text="chief comes through: only 1 or 10 is a loss."/>
      <event type="stage" rule="lhy.regroup" stage="regroup" round="1" text="Outcome"/>
      <event type="status" rule="lhy.regroup" stage="regroup" round="1" team="chief" status="regrouping" on="yes" text="chief is regrouping."/>
      <event type="status" rule="lhy.regroup" stage="regroup" round="1" team="g2" status="regrouping" on="yes" text="Own squad 1 is regrouping."/>
      <event type="status" rule="lhy.regroup" stage="regroup" round="1" team="D4" status="regrouping" on="yes" text="Russian or Japanese squad is regrouping."/>
      <event type="status" rule="lhy.regroup" stage="regroup" round="1" team="D4" status="concealed" on="no" quiet="yes" text="Russian or Japanese squad is no longer concealed."/>
      <event type="status" rule="lhy.encirclement" stage="regroup" round="1" team="D4" status="encircled" on="no" quiet="yes" text="Russian or Japanese squad is no longer encircled."/>
      <event type="status" rule="lhy.regroup" stage="regroup" round="1" team="2D4" status="concealed" on="no" quiet="yes" text="Section 1 is no longer concealed."/>
      <event type="status" rule="lhy.encirclement" stage="regroup" round="1" team="2D4" status="encircled" on="no" quiet="yes" text="Section 1 is no longer encircled."/>
      <event type="note" rule="lhy.result" stage="regroup" round="1" group="ger1" outcome="attacker-wins" text="German wins the assault on 2D4."/>
    </step>
  </history>
  <picture x="-0.5" y="0" width="10" depth="13.5">
    <data>iVBORw0KGgoAAAANSUhEUgAAAAQAAAADAQMAAACOOjyFAAAAA1BMVEWIqma4ZefsAAAAC0lEQVQI12NgAAEAAAYAAWb0yWwAAAAASUVORK5CYII=</data>
  </picture>
</scenario>
